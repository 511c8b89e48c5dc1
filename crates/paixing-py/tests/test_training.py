"""`Games`, matches, and networks of the user's own."""

import pickle
import struct
import subprocess
import zlib

import numpy as np
import pytest

from common import DECK, SCRIPT
from paixing import doudizhu

POSITION = "3456777899JAA22R", ["4", "6", "K", "A"]
SHARES = "for_points", "strong_landlord", "without_history", "without_kitty"


def random_choices(seen, rng):
    return rng.integers(np.diff(seen.offsets))


def bit(seen, word, place):
    return doudizhu.input_bits(seen.states)[:, 64 * word + place]


@pytest.fixture
def contrary(tmp_path):
    """A weights file of the built-in network with its logits and values turned upside down."""
    file = bytearray(bytes(doudizhu.Network()))
    outputs = np.frombuffer(file, "<f4")[-2 * doudizhu.Network().head - 64 :]
    outputs[outputs != 0] *= -1
    file[12:16] = struct.pack("<I", zlib.adler32(file[16:]))
    (path := tmp_path / "contrary 网.bin").write_bytes(file)
    return path


@pytest.mark.parametrize("rules", ["standard", "douzero"])
def test_the_games_are_those_of_the_referee_and_of_advise(rules):
    games, network = doudizhu.Games(8, seed=1, rules=rules), doudizhu.Network()
    rng, endings = np.random.default_rng(1), 0
    deals, played = [None] * 8, [[] for _ in range(8)]
    for _ in range(120):
        seen = games.observe(open_hands=True)
        logits, _ = network.evaluate(seen)
        choices = random_choices(seen, rng)
        outcomes = games.step(choices)
        for at, (start, end) in enumerate(zip(seen.offsets, seen.offsets[1:], strict=False)):
            hands = list(map(doudizhu.card_text, [seen.hands[at], *seen.other_hands[at]]))
            if not played[at]:
                kitty = doudizhu.input_bits(seen.states[at, 5:6])[:60].reshape(15, 4).sum(1)
                deals[at] = hands, doudizhu.card_text(kitty)
            deal, kitty = deals[at]
            if not deal:
                continue
            legal = [doudizhu.card_text(cards) or "pass" for cards in seen.cards[start:end]]
            advice = doudizhu.advise(hands[0], played[at], kitty=kitty, rules=rules)
            assert sorted(legal) == sorted(play.cards for play in advice.plays)
            assert len(legal) > 1 and seen.roles[at] == len(played[at]) % 3
            if not advice.plays[0].certain:
                assert legal[logits[start:end].argmax()] == advice.plays[0].cards
            played[at].append(legal[choices[at]])
            if legal.count(played[at][-1]) > 1:  # Text would not tell which reading it was.
                deals[at] = None, None
                continue
            for _ in range(1, outcomes.turns[at]):
                (forced,) = doudizhu.game(deal, played=played[at], rules=rules).legal_turns
                played[at].append(forced)
            game = doudizhu.game(deal, played=played[at], rules=rules)
            assert outcomes.done[at] == (game.phase == "over")
            if outcomes.done[at]:
                points = game.score.points[0] // (2 if game.score.spring else 1)
                assert outcomes.points[at] == points
                assert abs(points) == 2 << outcomes.bombs[at]
                endings += 1
        played = [[] if done else turns for done, turns in zip(outcomes.done, played, strict=True)]
    assert endings > 15


def test_a_seed_gives_the_same_games_whatever_the_threads_or_the_count():
    options = dict.fromkeys(SHARES, 0.5) | {"seed": 2}
    one, many = (doudizhu.Games(3000, threads=threads, **options) for threads in (1, 4))
    few, rng = doudizhu.Games(70, **options), np.random.default_rng(2)
    for _ in range(60):
        seen = one.observe(open_hands=True)
        assert seen == many.observe(open_hands=True)
        assert np.array_equal(few.observe().states, seen.states[:70])
        choices = random_choices(seen, rng)
        assert one.step(choices) == many.step(choices)
        few.step(choices[:70].tolist())
    fresh = doudizhu.Games(3)
    assert fresh.observe() == doudizhu.Games(3, fresh.seed).observe() != doudizhu.Games(3).observe()


def test_the_open_hands_come_only_on_request_and_arrays_stay_as_they_were():
    games = doudizhu.Games(100, seed=3)
    games.step(np.zeros(100, np.uint8))
    seen, opened = games.observe(), games.observe(open_hands=True)
    assert seen.open_hands is None and seen.other_hands is None
    assert np.array_equal(seen.states, opened.states)
    assert ((opened.hands + opened.other_hands.sum(1)) <= DECK).all()
    kept = pickle.loads(pickle.dumps(seen))
    outcomes = games.step(np.diff(seen.offsets) - 1)
    assert seen == kept != games.observe()
    assert (outcomes.turns >= 1).all() and not outcomes.done.any()


def test_a_bomb_is_reported_once():
    games, rng, bombs = doudizhu.Games(200, seed=4), np.random.default_rng(4), 0
    for _ in range(50):
        seen = games.observe()
        choices = random_choices(seen, rng)
        cards = seen.cards[seen.offsets[:-1] + choices]
        size = cards.sum(1)
        is_bomb = (size == 4) & (cards.max(1) == 4) | (size == 2) & cards[:, 13:].all(1)
        assert np.array_equal(games.step(choices).doubled, is_bomb)
        bombs += is_bomb.sum()
    assert bombs > 10


def test_each_variety_has_its_share():
    def first_turns(**shares):
        return doudizhu.Games(4000, seed=5, **shares).observe()

    plain = first_turns()
    assert not bit(plain, 12, 47).any() and not bit(plain, 12, 48).any()
    assert plain.states[:, 5].all()
    assert bit(first_turns(for_points=0.3), 12, 47).mean() == pytest.approx(0.3, abs=0.03)
    assert bit(first_turns(without_history=1), 12, 48).all()
    assert not first_turns(without_kitty=1).states[:, 5].any()
    jokers = (seen.hands[:, 13:].mean() for seen in (first_turns(strong_landlord=1), plain))
    assert next(jokers) > next(jokers) + 0.08


@pytest.mark.parametrize(
    ("choices", "error", "message"),
    [
        ([0, 0], ValueError, "2 choices for 3 games"),
        ([], ValueError, "0 choices"),
        ([0, 0, -1], ValueError, "row 2: the choice is -1"),
        ([0, 2**32, 0], ValueError, "row 1"),
        (np.array([0, 2**64 - 1, 0], np.uint64), ValueError, "row 1"),
        ([0.0, 1.0, 0.0], TypeError, "integers"),
        ([True, False, True], TypeError, "integers"),
        ([[0], [0], [0]], TypeError, "vector"),
        (0, TypeError, "vector"),
        (None, TypeError, "vector"),
    ],
)
def test_a_bad_choice_raises_and_changes_nothing(choices, error, message):
    games, twin = doudizhu.Games(3, seed=6), doudizhu.Games(3, seed=6)
    with pytest.raises(error, match=message):
        games.step(choices)
    with pytest.raises(ValueError) as refusal:
        games.step(np.diff(games.observe().offsets) - [1, 1, 0])
    assert (refusal.value.code, refusal.value.row) == ("bad-choice", 2)
    for _ in range(100):
        assert games.step([0, 1, 0]) == twin.step(np.array([0, 9, 1, 9, 0], ">i2")[::2])
    assert games.observe() == twin.observe()


@pytest.mark.parametrize(
    "options",
    [{"count": 0}, {"count": 10**12}, {"seed": -1}, {"threads": 0}, {"for_points": float("nan")}],
)
def test_bad_options_are_refused(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        doudizhu.Games(**{"count": 1} | options)


def test_a_match_has_the_scores_of_its_deals_and_their_intervals():
    result = doudizhu.match(doudizhu.Agent(), "hints", 60, seed=1, threads=1)
    assert result == doudizhu.match(doudizhu.Network(), "hints", 60, seed=1, threads=3)
    assert result.win_rate.low > 0.6 and result.points.low > 0
    for estimate, scores in (result.win_rate, result.scores > 0), (result.points, result.scores):
        samples = scores.mean(1)
        assert estimate.mean == pytest.approx(samples.mean())
        assert estimate.margin == pytest.approx(1.96 * samples.std(ddof=1) / 60**0.5)
    reverse = doudizhu.match("hints", doudizhu.Agent(), 60, seed=1)
    assert np.array_equal(reverse.scores, -result.scores[:, ::-1])
    assert not set(result.deals) & set(doudizhu.match("hints", "hints", 60, seed=2).deals)
    assert doudizhu.match("hints", "hints", 9).win_rate == doudizhu.Estimate(0.5, 0)


def test_a_function_sees_its_seat_and_may_answer_in_any_form():
    network, openings = doudizhu.Network(), []

    def by_place(view):
        offsets = np.array([0, len(view.legal)])
        seen = doudizhu.Observation(view.state[None], view.choices, offsets, None)
        openings.extend([view.hand] if not view.played else [])
        return network.evaluate(seen)[0].argmax()

    def by_text(view):
        return view.legal[by_place(view)]

    ours = doudizhu.match(network, "hints", 8, seed=3)
    for function in by_place, by_text:
        assert doudizhu.match(function, "hints", 8, seed=3) == ours
    assert openings[0] == doudizhu.game(seed=int(ours.deals[0]), landlord=1).hands[0]
    assert doudizhu.match(by_text, network, 3).points.mean == 0


@pytest.mark.parametrize(
    ("function", "error", "message"),
    [
        (lambda view: 1 / 0, ZeroDivisionError, "division"),
        (lambda view: None, ValueError, "player 2, in the deal of seed"),
        (lambda view: view.unseen[0] * 4 + "BR", ValueError, "player 2"),
        (lambda view: len(view.legal), ValueError, "choice"),
        (lambda view: -1, ValueError, "choice"),
        (lambda view: "z", ValueError, "z"),
        (lambda view: 0.5, TypeError, "float"),
        (None, TypeError, "None"),
        (7, TypeError, "int"),
        ("no such file", FileNotFoundError, "no such file"),
    ],
)
def test_a_bad_player_stops_the_match(function, error, message):
    with pytest.raises(error, match=message):
        doudizhu.match("hints", function, 5, seed=1)


def test_weights_are_used_wherever_they_are_given(contrary):
    hand, turns = "3455789TJQKAA222R", {"seed": 7, "bids": [3], "played": ["3"], "budget": 0}
    usual = doudizhu.advise(*POSITION), doudizhu.bid(hand), doudizhu.review(**turns)
    for weights in contrary, str(contrary), contrary.read_bytes(), doudizhu.Network(contrary):
        assert doudizhu.advise(*POSITION, weights=weights).advice == usual[0].plays[-1].cards
    assert doudizhu.bid(hand, weights=contrary) != usual[1]
    assert doudizhu.review(**turns, weights=contrary) != usual[2]
    assert doudizhu.advise(*POSITION) == usual[0]
    agent = pickle.dumps(doudizhu.Agent(weights=contrary))
    assert doudizhu.match(contrary, "hints", 10, seed=1).win_rate.mean < 0.2
    contrary.unlink()
    assert doudizhu.match(pickle.loads(agent), "hints", 10, seed=1).win_rate.mean < 0.2


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ("ddz advise 3456777899JAA22R --played 4/6/K/A", ""),
        ("ddz advise --played 4/6/K/A --threads 2 --batch", "3456777899JAA22R\n" * 300),
        ("ddz bid 3455789TJQKAA222R", ""),
        ("ddz review --seed 7 --bids 3 --played 3 --budget 0", ""),
        ("ddz play --seed 7 --landlord 1", "hint\n"),
        ("ddz botzone", '{"requests":[{"own":%s,"bid":[]}],"responses":[]}' % [*range(37, 54)]),
        ("serve", '{"ask":"doudizhu.bid","hand":"3455789TJQKAA222R"}\n'),
    ],
    ids=lambda text: text[:12],
)
def test_every_command_of_the_player_takes_weights(arguments, text, contrary):
    def run(*more):
        command = [SCRIPT, *arguments.split(), *more]
        return subprocess.run(command, input=text.encode(), capture_output=True)

    usual, other = run(), run("--weights", contrary)
    assert (usual.returncode, other.returncode) == (0, 0)
    assert usual.stdout != other.stdout
    contrary.write_bytes(contrary.read_bytes()[:-1])
    refused = run("--weights", contrary)
    assert (refused.returncode, refused.stdout) == (1, b"")
    assert f"{contrary}: the weights file is damaged".encode() in refused.stderr


def test_a_file_that_is_no_network_is_refused(contrary):
    file = contrary.read_bytes()
    for content, code in [
        (b"", "foreign-weights"),
        (b"PK\x03\x04", "foreign-weights"),
        (file[:1000], "damaged-weights"),
        (file.replace(b"\n", b"\r\n"), "damaged-weights"),
        (file[:8] + b"\x02" + file[9:], "weights-version"),
    ]:
        contrary.write_bytes(content)
        with pytest.raises(ValueError, match=contrary.name) as refusal:
            doudizhu.advise(*POSITION, weights=contrary)
        assert refusal.value.code == code
    with pytest.raises(OSError):
        doudizhu.Agent(weights=contrary.parent)


def test_an_observation_that_does_not_add_up_is_refused():
    seen = doudizhu.Games(2, seed=1).observe()
    for states, offsets in [
        (seen.states[:1], seen.offsets),
        (seen.states[:, :5], seen.offsets),
        (seen.states, seen.offsets + np.array([0, 999, 0])),
        (seen.states, seen.offsets - 1),
    ]:
        with pytest.raises(ValueError):
            doudizhu.Network().evaluate(doudizhu.Observation(states, seen.choices, offsets, None))
