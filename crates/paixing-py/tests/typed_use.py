"""What a user's type checker sees. mypy checks this file; it is never run."""

import numpy as np
from numpy.typing import NDArray
from typing_extensions import assert_type

from paixing import contest, doudizhu, mahjong, riichi
from paixing.doudizhu import *  # noqa: F403

assert_type(split("3").count, int)  # noqa: F405
assert_type(doudizhu.fewest_plays("333BR", rules="contest"), int)
assert_type(doudizhu.fewest_plays([3, 3, 20]), int)
assert_type(doudizhu.fewest_plays(["33", "44"]), NDArray[np.int8])
assert_type(doudizhu.left_after([3, 4], [[3], []]), NDArray[np.int8])
assert_type(doudizhu.split(np.zeros(15, np.int8)).plays[0].cards, str)
assert_type(doudizhu.endgame(["3", "4"]).wins, bool | None)
assert_type(doudizhu.ActionSpace(["3", None]).mask(np.zeros((2, 15), int)), NDArray[np.bool_])
assert_type(mahjong.shanten("1m"), int)
assert_type(mahjong.best_score(seen="", dora=""), int)
assert_type(mahjong.analyze("1m", draws=3).win, float | None)
assert_type(contest.solve("mahjong", "1\n0\n0\n"), list[int])
assert_type(riichi.score("123456789m23455p", "2p", riichi=True).points, int)
assert_type(riichi.score_batch(["123456789m23455p"], ["2p"], seat="S").points, NDArray[np.int32])
