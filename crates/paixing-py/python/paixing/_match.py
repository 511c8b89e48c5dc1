"""Duplicate matches between Dou Dizhu players."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Literal, Protocol, SupportsIndex, TypeAlias

from ._agent import Agent, settings
from ._base import Arrays
from ._native import Rules, douzero_cards, play_match
from ._types import Hand, Names, Weights

if TYPE_CHECKING:
    from numpy import int32, uint64
    from numpy.typing import NDArray

_POSITIONS = "landlord", "landlord_down", "landlord_up"


@dataclass(frozen=True, eq=False)
class SeatView:
    """All that the seat to move may know in a match. Cards and turns are text.

    role: Its place: the landlord, the seat after it, or the seat before it
    hand: Its cards
    played: Every turn since the landlord's first, passes included
    legal: Its legal turns, of which there are at least two, with a pass last
    kitty: The three cards that the landlord took
    kitty_left: Those of them that the landlord has not played
    unseen: The other two hands together
    holds: How many cards the landlord, the seat after it and the seat before it hold
    bombs: The bombs and rockets so far
    state: The network's 20 input words, as a row of `Observation.states`
    choices: Its three words for each of `legal`
    """

    role: Literal["landlord", "after", "before"]
    hand: str
    played: list[str]
    legal: list[str]
    kitty: str
    kitty_left: str
    unseen: str
    holds: list[int]
    bombs: int
    state: "NDArray[uint64]"
    choices: "NDArray[uint64]"

    def infoset(self) -> SimpleNamespace:
        """The same as DouZero's infoset, but without `all_handcards`, which shows every hand."""
        turns = [_integers(turn) for turn in self.played]
        by_seat = {position: turns[at::3] for at, position in enumerate(_POSITIONS)}
        previous, earlier = ([*turn] for turn in [[], [], *turns][:-3:-1])
        last_play = max((at for at, turn in enumerate(turns) if turn), default=0)
        return SimpleNamespace(
            player_position=_POSITIONS[len(turns) % 3],
            player_hand_cards=douzero_cards(self.hand),
            other_hand_cards=douzero_cards(self.unseen),
            three_landlord_cards=douzero_cards(self.kitty_left),
            num_cards_left_dict=dict(zip(_POSITIONS, self.holds, strict=True)),
            legal_actions=[_integers(turn) for turn in self.legal],
            card_play_action_seq=turns,
            last_move=[*(previous or earlier)],
            last_two_moves=[previous, earlier],
            last_move_dict={seat: [*own[-1]] if own else [] for seat, own in by_seat.items()},
            played_cards={
                seat: [card for turn in own for card in turn] for seat, own in by_seat.items()
            },
            last_pid=_POSITIONS[last_play % 3],
            bomb_num=self.bombs,
        )


def _integers(turn: str) -> list[int]:
    """DouZero's form of a turn, which may name its reading as in `KIND:BODY+KICKERS`."""
    return [] if turn == "pass" else douzero_cards(turn.rpartition(":")[2].replace("+", ""))


class DouZeroAgent(Protocol):
    """An agent as DouZero's environment takes it."""

    def act(self, infoset: Any, /) -> list[int]: ...


Player: TypeAlias = (
    Agent
    | Weights
    | Callable[[SeatView], SupportsIndex | Hand | None]
    | DouZeroAgent
    | Mapping[str, DouZeroAgent]
)


@dataclass(frozen=True)
class Estimate:
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float

    @property
    def low(self) -> float:
        """The interval's lower end."""
        return self.mean - self.margin

    @property
    def high(self) -> float:
        """The interval's upper end."""
        return self.mean + self.margin

    def __str__(self) -> str:
        return f"{self.mean:.3f} ± {self.margin:.3f}"


@dataclass(frozen=True, eq=False)
class Match(Arrays):
    """How the first player did in a duplicate match.

    win_rate: The share of the games that it won
    points: Its points a game, where a win is 2 and each bomb doubles it
    seed: The seed that was given, or else the one that was drawn
    deals: The seed of each deal, as `game` takes it
    scores: Its points in each deal, as the landlord and as the farmers; the shape is (deals, 2)
    """

    win_rate: Estimate
    points: Estimate
    seed: int
    deals: "NDArray[uint64]"
    scores: "NDArray[int32]"

    def __str__(self) -> str:
        landlord, farmers = (self.scores > 0).mean(0)
        return (
            f"wins {self.win_rate} ({landlord:.3f} as the landlord, {farmers:.3f} as the farmers)"
            f" and {self.points} points a game, in {len(self.deals)} deals"
        )


def match(
    first: Player,
    second: Player,
    deals: int = 1000,
    *,
    seed: int | None = None,
    rules: str | Rules | None = None,
    allow: Names | None = None,
    forbid: Names | None = None,
    threads: int | None = None,
) -> Match:
    """Plays each deal twice, with `first` as the landlord and then as both farmers.

    A player is an `Agent`; a `Network`, or a weights file's path or bytes; "hints", which plays the
    first hint; an agent of DouZero's, or a dict of them by position; or a function. That is given a
    `SeatView` on each turn that is not forced, and returns a turn in any form or its place in
    `legal`. A turn that is not legal raises ValueError.
    """
    players, rules = (_side(first), _side(second)), Rules(rules, allow, forbid)
    (wins, points), seed, seeds, scores = play_match(players, deals, seed, rules, threads)
    return Match(Estimate(*wins), Estimate(*points), seed, seeds, scores)


def _side(player: Any) -> object:
    """A player as `play_match` takes it."""
    if isinstance(player, Agent):
        return settings(player)
    if isinstance(player, Mapping):
        agents = [player[position] for position in _POSITIONS]
        return _side(lambda view: agents[len(view.played) % 3].act(view.infoset()))
    if hasattr(player, "act"):
        return _side(dict.fromkeys(_POSITIONS, player))
    if callable(player):
        return lambda fields: player(SeatView(**fields))
    if player is None:
        raise TypeError("a player cannot be None; the built-in one is Agent()")
    return None if player == "hints" else _side(Agent(weights=player))
