"""Dou Dizhu (斗地主): fewest plays, legal plays and open-hand endgames.

A hand is text ("33344BR"), 15 counts from 3 to the big joker, DouZero's integers or its 54-wide
row. `rules` is a preset's name or a `Rules`, by default "standard"; `allow` and `forbid` name kinds
and switches on top of it. Bad input raises ValueError.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _native
from ._agent import Agent
from ._base import Arrays, adopt
from ._games import Observation, Outcomes, input_bits
from ._generated import doudizhu as _questions
from ._generated.doudizhu import *
from ._match import Estimate, Match, SeatView, match
from ._native import (
    ActionSpace,
    Games,
    Network,
    Rules,
    card_counts,
    card_text,
    douzero_array,
    douzero_cards,
    fewest_plays,
    left_after,
    plays_batch,
)

if TYPE_CHECKING:
    from numpy import int8, int64
    from numpy.typing import NDArray

__all__ = [
    "KINDS",
    "ActionArrays",
    "ActionSpace",
    "Agent",
    "Estimate",
    "Games",
    "Match",
    "Network",
    "Observation",
    "Outcomes",
    "PlayArrays",
    "Rules",
    "SeatView",
    "card_counts",
    "card_text",
    "douzero_array",
    "douzero_cards",
    "fewest_plays",
    "input_bits",
    "left_after",
    "match",
    "plays_batch",
]
__all__ += _questions.__all__

adopt(__name__, card_counts, card_text, douzero_array, douzero_cards)
adopt(__name__, Agent, fewest_plays, left_after, plays_batch)
adopt(__name__, Estimate, Match, Observation, Outcomes, SeatView, input_bits, match)

#: The kinds of play, in the order that `PlayArrays.kind` numbers them.
KINDS: tuple[str, ...] = tuple(_native.kind_names())


@dataclass(frozen=True, eq=False)
class PlayArrays(Arrays):
    """The plays of many hands. Those of hand i are rows `offsets[i]:offsets[i + 1]`, best first.

    `cards` is (M, 15) counts, `kind` a place in `KINDS`, `rank` the column of the body's lowest
    card, and `left` the fewest plays after it.
    """

    offsets: "NDArray[int64]"
    cards: "NDArray[int8]"
    kind: "NDArray[int8]"
    rank: "NDArray[int8]"
    left: "NDArray[int8]"


@dataclass(frozen=True, eq=False)
class ActionArrays(Arrays):
    """The legal `ids` of many hands, and the fewest plays `left` after each.

    Those of hand i are `offsets[i]:offsets[i + 1]`, from low to high.
    """

    offsets: "NDArray[int64]"
    ids: "NDArray[int64]"
    left: "NDArray[int8]"
