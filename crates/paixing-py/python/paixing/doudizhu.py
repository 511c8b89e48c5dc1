"""Dou Dizhu (斗地主): fewest plays, legal plays and open-hand endgames.

A hand is text ("33344BR"), 15 counts from 3 to the big joker, DouZero's integers or its 54-wide
row. `rules` is a preset's name or a `Rules`, by default "standard"; `allow` and `forbid` name kinds
and switches on top of it. Bad input raises ValueError.
"""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _native
from ._native import (
    ActionSpace,
    Rules,
    card_counts,
    card_text,
    douzero_array,
    douzero_cards,
    fewest_plays,
    left_after,
    plays_batch,
)
from ._records import Arrays, Record, adopt, ask
from ._types import Hand, Names

if TYPE_CHECKING:
    from numpy import int8, int64
    from numpy.typing import NDArray

__all__ = [
    "KINDS",
    "ActionArrays",
    "ActionSpace",
    "Classification",
    "Endgame",
    "Hint",
    "Play",
    "PlayArrays",
    "Plays",
    "Rules",
    "Split",
    "Turn",
    "WhatIf",
    "card_counts",
    "card_text",
    "classify",
    "douzero_array",
    "douzero_cards",
    "endgame",
    "fewest_plays",
    "left_after",
    "plays",
    "plays_batch",
    "split",
]

adopt(__name__, card_counts, card_text, douzero_array, douzero_cards)
adopt(__name__, fewest_plays, left_after, plays_batch)

#: The kinds of play, in the order that `PlayArrays.kind` numbers them.
KINDS: tuple[str, ...] = tuple(_native.kind_names())


@dataclass(frozen=True, repr=False)
class Play(Record):
    """One reading of some cards. `body` is the cards less the kickers."""

    kind: str
    cards: str
    body: str


@dataclass(frozen=True, repr=False)
class Hint(Play):
    """A legal play, and the fewest plays `left` after it."""

    left: int


@dataclass(frozen=True, repr=False)
class Turn(Play):
    """A play by a `seat`, counted from 1. A pass has "pass" for its kind and cards."""

    seat: int


@dataclass(frozen=True, repr=False)
class Split(Record):
    """The fewest plays that empty a hand, and their `count`."""

    count: int
    plays: list[Play]


@dataclass(frozen=True, repr=False)
class Plays(Record):
    """The legal plays, best first and without the pass. It can be used as its list."""

    plays: list[Hint]

    def __iter__(self) -> Iterator[Hint]:
        return iter(self.plays)

    def __len__(self) -> int:
        return len(self.plays)

    def __getitem__(self, place: int) -> Hint:
        return self.plays[place]


@dataclass(frozen=True, repr=False)
class Classification(Record):
    """What some cards can be read as, the reading that is played first. It is true if `legal`.

    Otherwise `reason` says why not, and `needs` lists any rules that would make it so.
    """

    legal: bool
    readings: list[Play]
    reason: str | None = None
    needs: list[str] | None = None

    def __bool__(self) -> bool:
        return self.legal


@dataclass(frozen=True, repr=False)
class WhatIf(Record):
    """Whether a lost position `wins` without the kind `forbid`, or with another seat to `lead`."""

    wins: bool | None
    forbid: str | None = None
    lead: int | None = None


@dataclass(frozen=True, repr=False)
class Endgame(Record):
    """The verdict for the first seat and its partner, whoever is to move.

    wins: whether they win with best play, or None if the time ran out.
    winning_plays: if they are to move, one play that wins, or all. "pass" can be among them.
    line: legal turns to the end, in which the winners never slip.
    advice: if they are to move, the first turn of `line`, even in a lost position.
    turn, winner: the seat to move, and the seat that has gone out.
    hands, after, played: the cards left, the play to beat, and the turns taken so far.
    what_if: with `diagnose`, in a lost position, the changes that were tried.
    """

    wins: bool | None
    winning_plays: list[str]
    line: list[Turn]
    advice: str | None
    turn: int | None
    winner: int | None
    hands: list[str]
    after: Turn | None
    played: list[Turn]
    what_if: list[WhatIf]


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


def split(
    hand: Hand,
    rules: str | Rules | None = None,
    *,
    allow: Names | None = None,
    forbid: Names | None = None,
) -> Split:
    """The fewest plays that empty a hand, and the plays."""
    return ask(Split, "split", {"hand": card_text(hand), **_rules(rules, allow, forbid)})


def plays(
    hand: Hand,
    after: Hand | None = None,
    *,
    rules: str | Rules | None = None,
    allow: Names | None = None,
    forbid: Names | None = None,
) -> Plays:
    """The legal leads, or the replies to `after`, each with the fewest plays left after it."""
    request = {"hand": card_text(hand), "after": _turn(after)}
    return ask(Plays, "plays", {**request, **_rules(rules, allow, forbid)})


def classify(
    play: Hand,
    *,
    hand: Hand | None = None,
    after: Hand | None = None,
    rules: str | Rules | None = None,
    allow: Names | None = None,
    forbid: Names | None = None,
) -> Classification:
    """What a play is, and whether it may be played from `hand` on `after`."""
    held = None if hand is None else card_text(hand)
    request = {"play": _turn(play), "hand": held, "after": _turn(after)}
    return ask(Classification, "classify", {**request, **_rules(rules, allow, forbid)})


def endgame(
    hands: str | Iterable[Hand],
    *,
    landlord: int | None = None,
    after: Hand | None = None,
    after_seat: int | None = None,
    played: Iterable[Hand] = (),
    all: bool = False,
    diagnose: bool = False,
    time_limit: float | None = 60,
    memory: int = 512,
    progress: Callable[[int], object] | None = None,
    rules: str | Rules | None = None,
    allow: Names | None = None,
    forbid: Names | None = None,
) -> Endgame:
    """Who wins with open hands and best play, and how.

    hands: two or three, in turn order with the first to move, or text like "9QQ / 339TTJA2".
    landlord: that seat, counted from 1. Three hands need it.
    after, after_seat: the play to beat, and who made it (by default, the last seat).
    played: the turns taken since then, each a play or "pass".
    all: find every winning play, not just one.
    diagnose: if it is lost, also try it without each kicker kind and with another lead.
    time_limit: the seconds after which `wins` is None. None is no limit.
    memory: the cap in megabytes. Reaching it slows the search and changes no answer.
    progress: called about 20 times a second with the number of positions searched.
    """
    longest = sys.float_info.max
    request = {
        "hands": hands if isinstance(hands, str) else [card_text(hand) for hand in hands],
        "landlord": landlord,
        "after": _turn(after),
        "after_seat": after_seat,
        "played": played if isinstance(played, str) else [_turn(turn) for turn in played],
        "all": bool(all),
        "diagnose": bool(diagnose),
        "time_limit": longest if time_limit is None else min(float(time_limit), longest),
        "memory": memory,
    }
    return ask(Endgame, "endgame", {**request, **_rules(rules, allow, forbid)}, progress)


def _turn(turn: Hand | None) -> str:
    """Text is left to the library, since it may be a pass or name a kind."""
    if turn is None:
        return ""
    return turn if isinstance(turn, str) else card_text(turn)


def _rules(
    rules: str | Rules | None, allow: Names | None, forbid: Names | None
) -> dict[str, object]:
    if rules is None and allow is None and forbid is None:
        return {}
    checked = Rules(rules, allow, forbid)
    return {"rules": checked.preset, "allow": checked.allow, "forbid": checked.forbid}
