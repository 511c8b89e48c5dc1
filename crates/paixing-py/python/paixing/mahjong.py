"""Mahjong: shanten, acceptance, odds, and the best winning hands by the contest's score.

Tiles are text in any notation ("123m55z"), or 34 counts in the order of `TILES`. `seen` is the
tiles that can no longer be drawn. `dora` are the tiles themselves; each of the `indicators` is seen
and makes the next tile dora. `melds` are the player's own, such as "123m 555z 1111p". Bad input
raises ValueError.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from . import _native
from ._native import (
    acceptance_batch,
    best_score,
    count_winning_hands,
    discards_batch,
    from_tile_ids,
    shanten,
    tile_counts,
    tile_text,
)
from ._records import Arrays, Record, adopt, ask
from ._types import Hand, Names

if TYPE_CHECKING:
    from numpy import bool_, int8, int16, int64
    from numpy.typing import NDArray

__all__ = [
    "TILES",
    "Acceptance",
    "Analysis",
    "Best",
    "Discard",
    "Factors",
    "Forms",
    "Group",
    "Score",
    "Target",
    "Widening",
    "WinningHand",
    "acceptance_batch",
    "analyze",
    "best",
    "best_score",
    "count_winning_hands",
    "discards_batch",
    "from_tile_ids",
    "score",
    "shanten",
    "tile_counts",
    "tile_text",
]

adopt(__name__, acceptance_batch, best_score, count_winning_hands, discards_batch)
adopt(__name__, from_tile_ids, shanten, tile_counts, tile_text)

#: The 34 kinds, in the order of counts.
TILES: tuple[str, ...] = tuple(_native.tile_names())

#: Where no batch is meant, a list of strings is joined, as in JSON.
_Tiles: TypeAlias = Hand | Sequence[str]


@dataclass(frozen=True, repr=False)
class Group(Record):
    """A run, triplet, kong, pair or single in a winning hand."""

    kind: str
    tiles: list[str]
    melded: bool = False


@dataclass(frozen=True, repr=False)
class Factors(Record):
    """What each kind in `tiles` brings to a score: `ways` is C(`unseen`, `needed`)."""

    tiles: list[str]
    unseen: list[int]
    needed: list[int]
    ways: list[int]
    dora: list[int]


@dataclass(frozen=True, repr=False)
class WinningHand(Record):
    """A winning hand without its melds. The `score` is the contest's, not riichi points."""

    score: int
    form: str
    tiles: str


@dataclass(frozen=True, repr=False)
class Score(WinningHand):
    """A winning hand with the reasons for its score, which is `ways` × 2**`dora` × `bonus`."""

    ways: int
    dora: int
    bonus: int
    sets: list[Group]
    factors: Factors


@dataclass(frozen=True, repr=False)
class Target(Score):
    """A winning hand, with the tiles to `draw` and the held tiles to `discard`."""

    draw: list[str]
    discard: list[str]


@dataclass(frozen=True, repr=False)
class Best(Record):
    """The best `hands`, and how many tiles each is `missing`: None if no winning hand is left."""

    missing: int | None
    hands: list[Target]


@dataclass(frozen=True, repr=False)
class Forms(Record):
    """The shanten for each form. The special forms need 13 or 14 tiles in hand."""

    regular: int
    seven_pairs: int | None = field(metadata={"key": "seven-pairs"})
    thirteen_orphans: int | None = field(metadata={"key": "thirteen-orphans"})


@dataclass(frozen=True, repr=False)
class Widening(Record):
    """A `draw` that keeps the shanten but, with `discard`, makes the hand accept more tiles."""

    draw: str
    copies: int
    discard: str
    accepted: int


@dataclass(frozen=True, repr=False, kw_only=True)
class _Prospects(Record):
    win: float | None = None
    ready: float | None = None
    win_by_draw: list[float] | None = None
    ready_by_draw: list[float] | None = None
    widening: list[Widening] | None = None


@dataclass(frozen=True, repr=False)
class Discard(_Prospects):
    """A discard, and the hand that it leaves.

    accepts, accepted: the kinds that lower the shanten with their unseen copies, and the sum.
    win, ready: with `draws`, the chance of winning and of being ready; None if left unrated.
    win_by_draw, ready_by_draw: the same within 1, 2, … draws.
    widening: with `widening`, the draws that widen the acceptance.
    """

    tile: str
    shanten: int
    accepts: dict[str, int]
    accepted: int


@dataclass(frozen=True, repr=False)
class Analysis(_Prospects):
    """A hand of 3k+2 tiles has `discards`, best first. One of 3k+1 has a `Discard`'s figures."""

    shanten: int
    forms: Forms
    hand: str
    unseen: int
    discards: list[Discard] | None = None
    accepts: dict[str, int] | None = None
    accepted: int | None = None
    draws: int | None = None
    detours: int | None = None


@dataclass(frozen=True, eq=False)
class Acceptance(Arrays):
    """The `shanten` of many hands, the `kinds` that lower it, and the unseen copies `accepted`.

    Bit i of `kinds` stands for `TILES[i]`.
    """

    shanten: "NDArray[int8]"
    accepted: "NDArray[int16]"
    kinds: "NDArray[int64]"

    def mask(self) -> "NDArray[bool_]":
        """`kinds` spread out along one more axis, of 34 bools."""
        import numpy

        octets = self.kinds.astype("<i8", copy=False)[..., None].view(numpy.uint8)
        bits = numpy.unpackbits(octets, axis=-1, count=len(TILES), bitorder="little")
        return bits.view(numpy.bool_)


def best(
    hand: _Tiles = "",
    top: int = 1,
    *,
    seen: _Tiles | None = None,
    dora: _Tiles | None = None,
    indicators: _Tiles | None = None,
    melds: Names | None = None,
    players: int = 4,
) -> Best:
    """The `top` best among the nearest winning hands that the unseen tiles can still supply."""
    request = _request(hand, seen, dora, indicators, melds, players)
    return ask(Best, "best", {**request, "top": top})


def score(
    hand: _Tiles,
    *,
    seen: _Tiles | None = None,
    dora: _Tiles | None = None,
    indicators: _Tiles | None = None,
    melds: Names | None = None,
    players: int = 4,
) -> Score:
    """The contest's score of one winning hand, given without its melds, factor by factor."""
    return ask(Score, "score", _request(hand, seen, dora, indicators, melds, players))


def analyze(
    hand: _Tiles,
    *,
    seen: _Tiles | None = None,
    draws: int | None = None,
    detours: int = 0,
    rate: Literal["auto", "keep", "charge", "all"] = "auto",
    widening: bool = False,
    dora: _Tiles | None = None,
    indicators: _Tiles | None = None,
    melds: Names | None = None,
    players: int = 4,
    progress: Callable[[int], object] | None = None,
) -> Analysis:
    """Shanten, acceptance, discards and odds.

    draws: give the chances of winning by self-draw, and of being ready, within this many draws.
        Any complete hand wins; riichi's yaku and furiten are not asked for.
    detours: how many exchanges that do not lower the shanten are allowed, for a better wait.
    rate: which discards get chances. "keep" is those that keep the shanten, "charge" is all with
        a lost step using up a detour, and "auto" is "all" up to 2-shanten and "keep" above.
    widening: also list the draws that widen the acceptance.
    progress: called about 20 times a second with the number of positions searched.
    """
    request = _request(hand, seen, dora, indicators, melds, players)
    request.update(draws=draws, detours=detours, rate=rate, widening=bool(widening))
    return ask(Analysis, "analyze", request, progress)


def _request(
    hand: _Tiles,
    seen: _Tiles | None,
    dora: _Tiles | None,
    indicators: _Tiles | None,
    melds: Names | None,
    players: int,
) -> dict[str, object]:
    given = {"hand": hand, "seen": seen, "dora": dora, "indicators": indicators}
    texts = {key: _text(tiles) for key, tiles in given.items() if tiles is not None}
    return {**texts, "melds": melds, "players": players}


def _text(tiles: Any) -> object:
    is_list = isinstance(tiles, list | tuple)
    is_text = isinstance(tiles, str) or (is_list and all(isinstance(part, str) for part in tiles))
    return tiles if is_text else tile_text(tiles)
