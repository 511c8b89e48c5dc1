"""Batches agree with single calls, and behave among threads, forks and signals."""

import concurrent.futures
import itertools
import multiprocessing
import os
import signal
import threading
import time

import numpy as np
import pytest

from common import DECK, HARD_DEAL, WALL, deal
from paixing import contest, doudizhu, mahjong

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and POSIX timers")
HANDS = deal(DECK, 20, 100_000)


def test_threads_change_nothing():
    tiles = deal(WALL, 14, 30_000)
    assert (doudizhu.fewest_plays(HANDS) == doudizhu.fewest_plays(HANDS, threads=1)).all()
    assert (mahjong.shanten(tiles, threads=3) == mahjong.shanten(tiles, threads=1)).all()
    assert mahjong.discards_batch(tiles) == mahjong.discards_batch(tiles, threads=1)
    assert doudizhu.plays_batch(HANDS[:5000]) == doudizhu.plays_batch(HANDS[:5000], threads=1)
    assert doudizhu.plays_batch(HANDS[:9]) != doudizhu.plays_batch(HANDS[1:10])


def test_the_first_bad_row_is_named():
    hands = HANDS.copy()
    hands[77_777, 0], hands[77_778, 0], hands[78_000:, 0] = 5, -1, 9
    with pytest.raises(ValueError, match=r"^row 77777: five 3s"):
        doudizhu.fewest_plays(hands)


def test_answers_can_be_negated():
    assert (-doudizhu.fewest_plays(["34"])).tolist() == [-2]
    left = doudizhu.left_after("34", ["3", "pass", [], None, "3"])
    assert (-left).tolist() == [-1, -2, -2, -2, -1]


def test_a_score_is_exact_or_overflows():
    dora = "1111m9999m1111p9999p1111s9999s1111222233334444555566667777z"
    score = 1_308_622_848 << 56
    assert mahjong.best_score(dora=dora) == mahjong.best(dora=dora).hands[0].score == score
    with pytest.raises(OverflowError, match=f"row 1: the score {score}"):
        mahjong.best_score(dora=["", dora])


@pytest.mark.parametrize(
    ("table", "box"),
    [
        ({"melds": ["111m", "789p"]}, [1] + [4] * 14 + [3] * 3 + [4] * 16),
        ({"players": 3}, [4] + [0] * 7 + [4] * 26),
    ],
)
def test_table_options(table, box):
    hands = deal([*box[:-1], 0], 7, 200)
    shanten = mahjong.shanten(hands, **table)
    accepts = mahjong.acceptance_batch(hands, "77z", **table)
    scores = mahjong.best_score("7z", "1s", hand=hands, indicators="7z", **table)
    masks = accepts.mask()
    for at, hand in enumerate(hands):
        analysis = mahjong.analyze(hand, seen=["7z", "7z"], **table)
        assert analysis.shanten == shanten[at] == accepts.shanten[at]
        assert analysis.accepted == accepts.accepted[at]
        assert [*analysis.accepts] == [*itertools.compress(mahjong.TILES, masks[at])]
        best = mahjong.best(hand, seen="7z", dora="1s", indicators="7z", **table)
        assert best.hands[0].score == scores[at]


def test_melds_can_hold_the_last_copy():
    assert (mahjong.shanten("1m"), mahjong.shanten("1m", melds="111m")) == (0, 1)


def test_python_threads_share_an_array():
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(doudizhu.fewest_plays, [HANDS] * 8))
    assert (np.array(answers) == doudizhu.fewest_plays(HANDS)).all()


@posix_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_workers_after_the_parent_has_used_threads(method):
    expected = doudizhu.fewest_plays(HANDS, threads=2)
    with multiprocessing.get_context(method).Pool(2) as pool:
        answers = pool.map_async(doudizhu.fewest_plays, [HANDS] * 2).get(timeout=60)
    assert (np.array(answers) == expected).all()


def endless(row, count):
    return np.broadcast_to(np.array(row, np.uint8), (count, len(row)))


#: Each would take a minute or more.
LONG_CALLS = {
    "fewest_plays": lambda: doudizhu.fewest_plays(endless(deal(DECK, 48, 1)[0], 10**9)),
    "best_score": lambda: mahjong.best_score(hand=endless([1] * 13 + [0] * 21, 10**8)),
    "endgame": lambda: doudizhu.endgame(HARD_DEAL, landlord=1, all=True, time_limit=None),
    "generate": lambda: contest.generate("mahjong", cases=10**8, style="hard"),
    "match": lambda: doudizhu.match(doudizhu.Agent(), "hints", 10**6),
    "match with search": lambda: doudizhu.match(doudizhu.Agent(think=60), "hints"),
    "match with a function": lambda: doudizhu.match(lambda view: 0, "hints", 10**7),
}


@posix_only
@pytest.mark.parametrize("call", LONG_CALLS)
def test_a_long_call_releases_the_gil_and_stops_at_ctrl_c(call):
    # The timer's thread can send the signal only if the call has released the GIL.
    timer = threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT))
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    start = time.monotonic()
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            LONG_CALLS[call]()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, previous)
    assert time.monotonic() - start < 10


def test_the_time_limit_gives_no_verdict():
    counts = []
    answer = doudizhu.endgame(
        HARD_DEAL, landlord=1, all=True, time_limit=0.4, progress=counts.append
    )
    assert (answer.wins, answer.winning_plays, answer.line) == (None, [], [])
    assert counts
    assert counts == sorted(counts)


def test_progress_can_stop_the_odds():
    with pytest.raises(ZeroDivisionError):
        mahjong.analyze("23578m159p49s1367z", draws=17, detours=1, progress=lambda _: 1 / 0)
