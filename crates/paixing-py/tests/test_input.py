"""Every form of a hand gives one answer, and what is no hand is refused with its cause."""

import numpy as np
import pytest

import paixing
from common import DECK, WALL, deal
from paixing import doudizhu, mahjong

INTEGERS = ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "longlong", ">i2", ">u4", ">i8"]
SOLVERS = [
    pytest.param(doudizhu.fewest_plays, doudizhu.card_text, deal(DECK, 17, 700), id="fewest"),
    pytest.param(mahjong.shanten, mahjong.tile_text, deal(WALL, 14, 700), id="shanten"),
    pytest.param(mahjong.best_score, mahjong.tile_text, deal(WALL, 50, 700), id="best"),
]


class Tensor:
    def __init__(self, array):
        self.array = array

    def __array__(self, dtype=None, copy=None):
        return self.array


def layouts(array):
    """The same numbers, laid out in memory in many ways."""
    yield array
    yield np.asfortranarray(array)
    yield np.repeat(np.repeat(array, 2, axis=0), 3, axis=1)[::2, ::3]
    yield np.hstack([array, array])[:, : array.shape[1]]
    yield array[::-1, ::-1].copy()[::-1, ::-1]
    yield np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)
    packed = np.zeros(array.shape, [("pad", "u1"), ("count", array.dtype)])
    packed["count"] = array
    yield packed["count"]


@pytest.mark.parametrize(("solve", "text", "counts"), SOLVERS)
def test_every_type_and_layout(solve, text, counts):
    expected = [solve(text(row)) for row in counts]
    for dtype in INTEGERS:
        for array in layouts(counts.astype(dtype)):
            assert solve(array).tolist() == expected
            assert solve(array[5]) == expected[5]
    texts = [text(row) for row in counts]
    for batch in [
        *(counts.tolist(), list(counts), tuple(map(tuple, counts)), counts.astype(object)),
        *(texts, np.array(texts), np.array(texts, object), Tensor(counts), memoryview(counts)),
    ]:
        assert solve(batch).tolist() == expected
    for hand in counts[0].tolist(), tuple(counts[0]), Tensor(counts[0]), np.array(texts)[0]:
        assert (type(solve(hand)), solve(hand)) == (int, expected[0])


@pytest.mark.parametrize(("solve", "text", "counts"), SOLVERS)
def test_shapes(solve, text, counts):
    assert (solve(counts.reshape(7, 100, -1)) == solve(counts).reshape(7, 100)).all()
    assert solve(counts[:0]).shape == (0,)
    assert solve(counts[:1]).shape == (1,)
    assert solve(np.broadcast_to(counts[0], counts.shape)).tolist() == [solve(counts[0])] * 700
    for wrong in counts[:, 1:], counts.T, counts[:, :0], counts[0, 1:], [0] * 500:
        with pytest.raises(ValueError, match="numbers"):
            solve(wrong)


@pytest.mark.parametrize(("solve", "text", "counts"), SOLVERS)
@pytest.mark.parametrize(
    ("dtype", "number"),
    [("i1", -1), ("i2", 256), ("i2", -256), ("u2", 257), ("i8", 2**32 + 1), ("u8", 2**63)],
)
def test_no_number_wraps_round(solve, text, counts, dtype, number):
    counts = counts.astype(dtype)
    counts[[333, 334, 600], 2] = number
    for batch in *layouts(counts), counts.tolist():
        with pytest.raises(ValueError, match=f"^row 333: {number} is out of range") as caught:
            solve(batch)
        assert caught.value.row == 333
        with pytest.raises(ValueError, match=f"^{number} is out of range"):
            solve(batch[333])


@pytest.mark.parametrize(("solve", "text", "counts"), SOLVERS)
def test_what_is_no_hand(solve, text, counts):
    nested = []
    nested.append(nested)
    for wrong in 7, 1.5, b"33", {"3"}, counts / 1, counts[0] / 1, [*counts[0, 1:], 0.5], nested:
        with pytest.raises(TypeError):
            solve(wrong)
    with pytest.raises(TypeError, match="row 1"):
        solve([counts[0], None])
    with pytest.raises(ValueError, match="out of range"):
        solve([10**30] * counts.shape[1])
    with pytest.raises(ValueError, match="surrogate"):
        solve("\ud800")
    for threads in 0, -1:
        with pytest.raises(ValueError, match="threads"):
            solve(counts, threads=threads)


def test_douzeros_forms():
    cards = [3, 3, 3, 10, 11, 12, 13, 14, 17, 20, 30]
    assert doudizhu.card_text(cards) == doudizhu.card_text("333TJQKA2XD") == "333TJQKA2BR"
    assert doudizhu.douzero_cards("R B 2 A K Q J 10 333") == cards
    row = doudizhu.douzero_array(cards)
    assert row.nonzero()[0].tolist() == [0, 1, 2, 28, 32, 36, 40, 44, 48, 52, 53]
    assert doudizhu.douzero_cards(row) == doudizhu.douzero_cards(row.astype(bool)) == cards
    assert doudizhu.fewest_plays([]) == doudizhu.fewest_plays("") == 0
    # These lists of cards are as long as a vector of counts, and as a 54-wide row.
    for counts in *deal(DECK, 15, 50), DECK:
        assert doudizhu.card_counts(doudizhu.douzero_cards(counts)).tolist() == list(counts)


def test_tile_ids():
    assert mahjong.tile_text(mahjong.from_tile_ids([0, 3, 16, 52, 135])) == "115m5p7z"
    assert mahjong.from_tile_ids(range(136)).tolist() == WALL
    assert mahjong.from_tile_ids(np.zeros((3, 0), int)).tolist() == [[0] * 34] * 3
    ids = np.argsort(np.random.default_rng(0).random((99, 136)))[:, :34]
    expected = [np.bincount(row // 4, minlength=34).tolist() for row in ids]
    assert mahjong.from_tile_ids(ids).tolist() == expected
    assert mahjong.from_tile_ids([[], *ids.tolist()]).tolist() == [[0] * 34, *expected]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: doudizhu.fewest_plays("77777K"), '^five 7s in "77777K"; the deck has four$'),
        (lambda: doudizhu.fewest_plays(["3", "77777K"]), '^row 1: five 7s in "77777K"'),
        (lambda: doudizhu.fewest_plays([4] * 15), "joker"),
        (lambda: doudizhu.fewest_plays([3, 15]), "15 is not one of DouZero's cards"),
        (lambda: doudizhu.fewest_plays([3] * 5), "five 3s"),
        (lambda: doudizhu.fewest_plays([0, 1] + [0] * 52), "54-wide encoding from column 0"),
        (lambda: doudizhu.fewest_plays([2] + [0] * 53), "54-wide"),
        (lambda: doudizhu.fewest_plays("3", rules="noip"), "noip"),
        (lambda: doudizhu.split("3", forbid="single"), "single"),
        (lambda: doudizhu.plays("3", allow="bomb", forbid=["bomb"]), "bomb"),
        (lambda: doudizhu.plays("3", after="34"), "34 is not a play"),
        (lambda: doudizhu.plays_batch(["3", "4"], ["5", "34"]), "row 1: 34 is not a play"),
        (lambda: doudizhu.plays_batch(["3", "4"], ["5"]), r"\[2\] and \[1\] rows"),
        (lambda: doudizhu.left_after("33", ["3", "4"]), "row 1: the hand lacks 4"),
        (lambda: doudizhu.left_after("3333BR", ["3333BR"]), "rocket-kickers"),
        (lambda: doudizhu.left_after("33", ["single:33"]), "33 is not a single"),
        (lambda: doudizhu.left_after("3334", ["33+34"]), "34 is not a play"),
        (lambda: doudizhu.endgame(["3", "4", "5"]), "landlord"),
        (lambda: doudizhu.endgame(["3", "4"], time_limit=-1), "-1"),
        (lambda: doudizhu.endgame(["3", "4"], memory=-1), "memory"),
        (lambda: mahjong.shanten("123m"), "3k"),
        (lambda: mahjong.shanten([5] + [0] * 33), "1m"),
        (lambda: mahjong.shanten("2m", players=3), "2m"),
        (lambda: mahjong.shanten("1m", players=-4), "players"),
        (lambda: mahjong.shanten("11m", melds="111m"), "1m"),
        (lambda: mahjong.best_score(dora="11111m"), "dora"),
        (lambda: mahjong.best_score(["", "1111m"], indicators="1m"), "row 1: .*1m"),
        (lambda: mahjong.best(top=10_001), "10001"),
        (lambda: mahjong.analyze("1m", draws=200), "200 draws"),
        (lambda: mahjong.analyze("1m", draws=2.5), "draws"),
        (lambda: mahjong.acceptance_batch(["1m", "11m"]), "row 1: 2 tiles"),
        (lambda: mahjong.discards_batch(["11m", "1m"]), "row 1: 1 tiles"),
        (lambda: mahjong.from_tile_ids([136]), "136"),
        (lambda: mahjong.from_tile_ids([[1], [7, 7]]), "row 1: the tile id 7 is given twice"),
        (lambda: mahjong.count_winning_hands(forms="pairs"), "pairs"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_messages_in_chinese():
    paixing.set_lang("zh")
    try:
        with pytest.raises(ValueError, match=r"^第 1 行：.*张"):
            doudizhu.fewest_plays(["3", "77777"])
    finally:
        paixing.set_lang("en")
