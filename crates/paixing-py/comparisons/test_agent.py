"""The agent inside DouZero's and RLCard's own loops."""

import copy
import pickle
import random
import types

import numpy as np
import pytest
import rlcard
from douzero.env.env import deck
from douzero.env.game import GameEnv
from rlcard.agents import RandomAgent
from rlcard.utils import tournament

from paixing import doudizhu

SEATS = "landlord", "landlord_down", "landlord_up"
PUBLIC = "player_hand_cards", "card_play_action_seq", "three_landlord_cards", "legal_actions"


def start(players, cards):
    env = GameEnv(dict(zip(SEATS, players, strict=True)))
    parts = cards[:20], cards[20:37], cards[37:], cards[17:20]
    env.card_play_init(dict(zip((*SEATS, "three_landlord_cards"), map(sorted, parts), strict=True)))
    return env


class Blindfolded:
    """Shows the agent only what its seat may see, and checks that its action is legal."""

    def act(self, infoset):
        public = types.SimpleNamespace(**{name: getattr(infoset, name) for name in PUBLIC})
        action = doudizhu.Agent().act(public)
        assert action in infoset.legal_actions
        assert action == doudizhu.Agent().act(infoset)
        return action


class Showy:
    """Plays as many cards as it can, which finds the planes that DouZero misjudges."""

    def act(self, infoset):
        return max(infoset.legal_actions, key=len)


def test_it_plays_only_legal_actions_and_needs_no_hidden_card():
    rng = random.Random(1)
    for game in range(150):
        cards = rng.sample(deck, 54)
        if game % 2:  # A deck that is hardly shuffled gives planes and bombs.
            cards = sorted(deck, key=lambda card: (card * game) % 31 + 2 * rng.random())
        players = [Showy()] * 3
        players[game % 3] = players[game // 3 % 3] = Blindfolded()
        env = start(players, cards)
        while not env.game_over:
            env.step()


def test_it_goes_on_after_a_reply_that_only_douzero_allows():
    hands = "666777888345TTJJQQ22", "333444555AAA9KKK2", "678999TTJJQQKA2BR"
    cards = [card for hand in hands for card in doudizhu.douzero_cards(hand)]
    script = iter(["666777888345", "333444555AAA"])
    scripted = types.SimpleNamespace(act=lambda _: doudizhu.douzero_cards(next(script)))
    env = start([scripted, scripted, Blindfolded()], cards)
    env.step(), env.step()
    env.players = dict.fromkeys(SEATS, Blindfolded())
    while not env.game_over:
        env.step()


@pytest.mark.parametrize("goal", ["win", "points"])
def test_it_beats_random_farmers_in_rlcards_tournament(goal):
    np.random.seed(1)
    env = rlcard.make("doudizhu", config={"seed": 1})
    agent = pickle.loads(pickle.dumps(doudizhu.Agent(goal)))
    env.set_agents([agent, RandomAgent(env.num_actions), RandomAgent(env.num_actions)])
    assert tournament(env, 40)[0] > 0.85


@pytest.mark.parametrize("options", [{"goal": "adp"}, {"think": -1}, {"think": float("nan")}])
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        doudizhu.Agent(**options)


def test_a_match_gives_douzeros_agents_the_infosets_of_their_own_environment():
    rng, infosets = random.Random(2), []

    def act(infoset):
        infosets.append(infoset)
        return rng.choice(infoset.legal_actions)

    agent = types.SimpleNamespace(act=act)
    doudizhu.match(agent, dict.fromkeys(SEATS, agent), 3, seed=2, rules="douzero")
    deals = doudizhu.match("hints", "hints", 3, seed=2).deals
    openings = [at for at, infoset in enumerate(infosets) if not infoset.card_play_action_seq]
    for seed, first, end in zip(deals, openings[::2], openings[1::2], strict=True):
        hands = doudizhu.game(seed=int(seed), landlord=1).hands
        cards = dict(zip(SEATS, map(doudizhu.douzero_cards, hands), strict=True))
        turns = iter(copy.deepcopy(infosets[end - 1].card_play_action_seq))
        env = GameEnv(dict.fromkeys(SEATS, types.SimpleNamespace(act=lambda _, t=turns: next(t))))
        env.card_play_init(
            cards | {"three_landlord_cards": [*infosets[first].three_landlord_cards]}
        )
        for infoset in infosets[first:end]:
            while len(env.card_play_action_seq) < len(infoset.card_play_action_seq):
                env.step()
            ours, theirs = dict(vars(infoset)), dict(vars(env.game_infoset))
            del theirs["all_handcards"]
            for fields in ours, theirs:
                fields["legal_actions"] = set(map(tuple, fields["legal_actions"]))
                fields["other_hand_cards"] = sorted(fields["other_hand_cards"])
            assert ours == theirs
