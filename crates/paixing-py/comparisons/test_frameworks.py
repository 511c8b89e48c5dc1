"""Our plays and encodings beside those of RLCard, DouZero and OpenSpiel themselves."""

import collections
import pickle
import random

import numpy as np
import pyspiel
from douzero.env import env as douzero
from douzero.env.move_generator import MovesGener
from rlcard.envs.doudizhu import _cards2array as rlcard_array
from rlcard.games.doudizhu import Game
from rlcard.games.doudizhu.utils import ACTION_2_ID, ID_2_ACTION

from common import DECK, deal
from paixing import doudizhu


def test_legal_plays_are_rlcards_at_every_turn_of_1000_games():
    space, choices, game = doudizhu.ActionSpace(ID_2_ACTION), random.Random(1), Game()
    game.np_random.seed(1)
    for _ in range(1000):
        state, _ = game.init_game()
        while not game.is_over():
            recent = [action for _, action in state["trace"][-2:] if action != "pass"]
            hand, after = state["current_hand"], recent[-1] if recent else None
            theirs = sorted(state["actions"])
            ours = [play.cards for play in doudizhu.plays(hand, after)]
            assert sorted(ours + ["pass"] * bool(after)) == theirs
            assert space.legal_ids(hand, after).tolist() == sorted(map(ACTION_2_ID.get, theirs))
            state, _ = game.step(choices.choice(theirs))


def test_the_standard_preset_is_rlcards_action_list():
    assert doudizhu.ActionSpace(ID_2_ACTION).mask(DECK).sum() == len(ID_2_ACTION) - 1
    assert {play.cards for play in doudizhu.plays(DECK)} == set(ID_2_ACTION) - {"pass"}
    some = ID_2_ACTION[::-7]
    assert (doudizhu.douzero_array(some) == [rlcard_array(action) for action in some]).all()


def test_leads_are_douzeros_as_a_set():
    crowded = deal([4] * 6 + [0] * 6 + [4, 1, 1], 20, 300)
    for counts in [*deal(DECK, 20, 1000), *deal(DECK, 17, 300), *crowded]:
        hand = doudizhu.douzero_cards(counts)
        theirs = {tuple(sorted(move)) for move in MovesGener(hand).gen_moves()}
        ours = doudizhu.plays_batch(hand, rules="douzero").cards
        assert {tuple(doudizhu.douzero_cards(cards)) for cards in ours} == theirs


def test_left_after_rates_douzeros_feature_rows():
    np.random.seed(2)
    env, choices = douzero.Env("wp"), random.Random(2)
    for _ in range(30):
        seen, is_over = env.reset(), False
        while not is_over:
            hand, actions = env.infoset.player_hand_cards, seen["legal_actions"]
            rests = [collections.Counter(hand) - collections.Counter(cards) for cards in actions]
            expected = [doudizhu.fewest_plays([*rest.elements()], "douzero") for rest in rests]
            assert doudizhu.left_after(hand, actions, "douzero").tolist() == expected

            # A feature row begins with the hand and ends with the action.
            rows = seen["x_batch"].astype(np.int8)
            assert (rows[:, :54] == doudizhu.douzero_array(hand)).all()
            assert doudizhu.left_after(rows[:, :54], rows[:, -54:], "douzero").tolist() == expected
            seen, _, is_over, _ = env.step(choices.choice(actions))


def openspiel_deal(game, choices):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(choices.choice(state.legal_actions()))
    state.apply_action(3)  # The highest bid ends the auction.
    return state


def openspiel_table(game):
    state = openspiel_deal(game, random.Random(0))
    return [state.action_to_string(0, id) for id in range(game.num_distinct_actions())]


def test_the_openspiel_preset_is_its_action_table():
    table = openspiel_table(pyspiel.load_game("dou_dizhu"))
    assert table[:4] == ["Pass", "Bid 1", "Bid 2", "Bid 3"]
    theirs = {bytes(counts) for counts in doudizhu.card_counts(table[4:])}
    ours = {bytes(counts) for counts in doudizhu.plays_batch(DECK, rules="openspiel").cards}
    assert ours == theirs
    assert len(ours) == 25_661

    space = doudizhu.ActionSpace(table, "openspiel")
    assert space.legal_ids(DECK).tolist() == list(range(4, len(table)))
    assert pickle.loads(pickle.dumps(space)) == space


def test_legal_ids_are_openspiels_but_for_its_two_faults():
    game, choices = pyspiel.load_game("dou_dizhu"), random.Random(3)
    table = openspiel_table(game)
    space = doudizhu.ActionSpace(table, "openspiel")
    for _ in range(300):
        state, turns = openspiel_deal(game, choices), []
        while not state.is_terminal():
            hand = state.observation_string(state.current_player()).split()[2]
            after = next((table[id] for id in reversed(turns[-2:]) if id), None)
            ours, theirs = set(space.legal_ids(hand, after)), set(state.legal_actions())
            # It lets a bomb beat the rocket, and omits chains that start on a rank held four times.
            assert theirs <= ours or after == "(BWJ)(CJ)"
            assert all(hand.count(table[id][0]) == 4 for id in ours - theirs)
            turns.append(choices.choice(sorted(ours & theirs)))
            state.apply_action(turns[-1])
