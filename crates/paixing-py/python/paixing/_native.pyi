from collections.abc import Callable, Iterable, Sequence
from typing import Any, SupportsIndex, TypeAlias, TypeVar, final, overload

from numpy import bool_, float32, int8, int32, int64, uint64
from numpy.typing import NDArray
from typing_extensions import Self

from ._types import ArrayLike, Batch, Hand, Log, Names, Plain, Weights
from .contest import Report, Validation
from .doudizhu import ActionArrays, Observation, Outcomes, PlayArrays
from .mahjong import Acceptance
from .riichi import Replay, Scores

__all__ = [
    "VERSION",
    "ActionSpace",
    "Games",
    "Network",
    "QuickScore",
    "Rules",
    "acceptance_batch",
    "action_names",
    "ask",
    "best_action",
    "best_score",
    "card_counts",
    "card_text",
    "completed",
    "count_winning_hands",
    "decision_arrays",
    "discards_batch",
    "douzero_array",
    "douzero_cards",
    "fewest_plays",
    "from_tile_ids",
    "generate_file",
    "kind_names",
    "lazy",
    "left_after",
    "play_match",
    "plays_batch",
    "replay_batch",
    "run_command",
    "score_batch",
    "set_lang",
    "shanten",
    "solve_file",
    "stress_test",
    "tile_counts",
    "tile_names",
    "tile_text",
    "validate_file",
    "yaku_names",
]

_Rules: TypeAlias = str | Rules | None
_Recipe: TypeAlias = tuple[int | None, int | None, int | None, str | None]
_Rows: TypeAlias = Hand | Batch
_Numbers: TypeAlias = SupportsIndex | Sequence[SupportsIndex] | ArrayLike
_Words: TypeAlias = _Numbers | Sequence[str]
_Class = TypeVar("_Class", bound=type)

VERSION: str

def set_lang(lang: str) -> None:
    """Words the messages about bad input in English ("en", the default) or Chinese ("zh")."""

def run_command(arguments: Sequence[str]) -> int: ...
def ask(
    question: str,
    argument: object,
    options: tuple[object, ...],
    progress: Callable[[int], object] | None = None,
    weights: Weights | None = None,
) -> Any: ...
def completed(record: object) -> dict[str, Any]: ...
def lazy(answer: _Class) -> _Class: ...
def solve_file(game: str, file: bytes, rules: Rules, threads: int | None) -> list[int]: ...
def generate_file(game: str, recipe: _Recipe, seed: int) -> str: ...
def validate_file(game: str, file: bytes, limits: bool) -> Validation: ...
def stress_test(
    game: str,
    program: Callable[[str], tuple[str, str | None]],
    rules: Rules,
    recipe: _Recipe,
    files: int | None,
    seed: int,
) -> Report: ...
def kind_names() -> list[str]: ...
def tile_names() -> list[str]: ...

@final
class Rules:
    """Which plays are legal: a preset, with kinds and switches allowed or forbidden on top."""

    def __new__(
        cls, preset: _Rules = None, allow: Names | None = None, forbid: Names | None = None
    ) -> Self: ...
    @property
    def preset(self) -> str: ...
    @property
    def allow(self) -> list[str]: ...
    @property
    def forbid(self) -> list[str]: ...
    @property
    def most_cards(self) -> int: ...
    def allows(self, name: str) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __getnewargs__(self) -> tuple[str, list[str], list[str]]: ...

@final
class ActionSpace:
    """A framework's numbering of actions: the id of each is its place in `actions`."""

    def __new__(
        cls,
        actions: Batch,
        rules: _Rules = None,
        *,
        allow: Names | None = None,
        forbid: Names | None = None,
    ) -> Self: ...
    @property
    def actions(self) -> list[str | None]: ...
    @property
    def rules(self) -> Rules: ...
    def legal_ids(self, hand: Hand, after: Hand | None = None) -> NDArray[int64]:
        """The ids of one hand's legal actions, from low to high."""

    def mask(
        self, hands: _Rows, after: _Rows | None = None, *, threads: int | None = None
    ) -> NDArray[bool_]:
        """A bool for each id that says whether it is legal. A batch gives a row for each hand."""

    def legal_batch(
        self, hands: _Rows, after: _Rows | None = None, *, threads: int | None = None
    ) -> ActionArrays:
        """The legal ids of every hand, with the fewest plays left after each."""

    def __len__(self) -> int: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __getnewargs__(self) -> tuple[list[str | None], Rules]: ...

# The type of an array does not say whether it is one hand or a batch, so its answer is `Any`.
@overload
def fewest_plays(  # type: ignore[overload-overlap]
    hand: Plain,
    rules: _Rules = None,
    *,
    allow: Names | None = None,
    forbid: Names | None = None,
    threads: int | None = None,
) -> int:
    """The fewest plays that empty a hand, or each hand of a batch."""

@overload
def fewest_plays(
    hand: Sequence[Hand],
    rules: _Rules = None,
    *,
    allow: Names | None = None,
    forbid: Names | None = None,
    threads: int | None = None,
) -> NDArray[int8]: ...
@overload
def fewest_plays(
    hand: ArrayLike,
    rules: _Rules = None,
    *,
    allow: Names | None = None,
    forbid: Names | None = None,
    threads: int | None = None,
) -> Any: ...
def left_after(
    hand: _Rows,
    actions: Batch,
    rules: _Rules = None,
    *,
    allow: Names | None = None,
    forbid: Names | None = None,
    threads: int | None = None,
) -> NDArray[int8]:
    """The fewest plays left after each of `actions`, in their order. Passes are allowed."""

def best_action(
    hand: Hand,
    turns: Iterable[Hand],
    kitty_left: Hand,
    actions: Iterable[Hand],
    rules: Rules,
    agent: tuple[Network, bool, float],
) -> int: ...
def play_match(
    players: tuple[object, object],
    deals: int,
    seed: int | None,
    rules: Rules,
    threads: int | None,
) -> tuple[list[tuple[float, float]], int, NDArray[uint64], NDArray[int32]]: ...

@final
class Network:
    """A trained Dou Dizhu network, from a weights file's path or bytes, or the built-in one."""

    def __new__(cls, weights: Weights | None = None) -> Self: ...
    @property
    def width(self) -> int: ...
    @property
    def depth(self) -> int: ...
    @property
    def head(self) -> int: ...
    def evaluate(
        self, observation: Observation, *, threads: int | None = None
    ) -> tuple[NDArray[float32], NDArray[float32]]:
        """The logit and the value of every choice."""

    def __bytes__(self) -> bytes: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Games:
    """Dou Dizhu games without bids that take their turns together, for training a player."""

    def __new__(
        cls,
        count: int,
        seed: int | None = None,
        threads: int | None = None,
        rules: str | Rules | None = None,
        *,
        allow: Names | None = None,
        forbid: Names | None = None,
        for_points: float = 0.0,
        strong_landlord: float = 0.0,
        without_history: float = 0.0,
        without_kitty: float = 0.0,
    ) -> Self: ...
    @property
    def seed(self) -> int: ...
    def observe(self, *, open_hands: bool = False) -> Observation:
        """Each mover's inputs and legal choices, and only on request the hands it cannot see."""

    def step(self, choices: Sequence[SupportsIndex] | ArrayLike) -> Outcomes:
        """Makes a move in every game, given its place in that game's own list."""

    def __len__(self) -> int: ...

def plays_batch(
    hands: _Rows,
    after: _Rows | None = None,
    *,
    rules: _Rules = None,
    allow: Names | None = None,
    forbid: Names | None = None,
    threads: int | None = None,
) -> PlayArrays:
    """Every legal play of every hand, with the fewest plays left after it."""

def card_text(hand: Hand) -> str:
    """One hand, in any form, as text like "33344BR"."""

def douzero_cards(hand: Hand) -> list[int]:
    """One hand, in any form, as DouZero's sorted integers."""

def card_counts(hands: _Rows, *, threads: int | None = None) -> NDArray[int8]:
    """A hand, an action or a batch as counts: 15 for each, from 3 to the big joker."""

def douzero_array(hands: _Rows, *, threads: int | None = None) -> NDArray[int8]:
    """A hand, an action or a batch in the 54-wide encoding of DouZero and RLCard."""

@overload
def shanten(  # type: ignore[overload-overlap]
    hand: Plain, *, melds: Names | None = None, players: int = 4, threads: int | None = None
) -> int:
    """One less than the tiles missing from the nearest winning hand: -1 has won, 0 is ready."""

@overload
def shanten(
    hand: Sequence[Hand],
    *,
    melds: Names | None = None,
    players: int = 4,
    threads: int | None = None,
) -> NDArray[int8]: ...
@overload
def shanten(
    hand: ArrayLike, *, melds: Names | None = None, players: int = 4, threads: int | None = None
) -> Any: ...
@overload
def best_score(
    seen: Plain | None = None,
    dora: Plain | None = None,
    *,
    hand: Plain | None = None,
    indicators: Plain | None = None,
    melds: Names | None = None,
    players: int = 4,
    threads: int | None = None,
) -> int:
    """The best score among the nearest winning hands still possible, or 0 if none is left."""

@overload
def best_score(
    seen: _Rows | None = None,
    dora: _Rows | None = None,
    *,
    hand: _Rows | None = None,
    indicators: _Rows | None = None,
    melds: Names | None = None,
    players: int = 4,
    threads: int | None = None,
) -> Any: ...
def acceptance_batch(
    hands: _Rows,
    seen: _Rows | None = None,
    *,
    melds: Names | None = None,
    players: int = 4,
    threads: int | None = None,
) -> Acceptance:
    """What each hand of 3k+1 tiles accepts, as (N,) arrays."""

def discards_batch(
    hands: _Rows,
    seen: _Rows | None = None,
    *,
    melds: Names | None = None,
    players: int = 4,
    threads: int | None = None,
) -> Acceptance:
    """What each hand of 3k+2 tiles accepts after discarding each kind, as (N, 34) arrays."""

def count_winning_hands(
    tiles: Hand | None = None, *, forms: Names | None = None, players: int = 4
) -> int:
    """How many distinct 14-tile hands win, among those within `tiles`."""

def tile_text(tiles: Hand) -> str:
    """Tiles, as text in any notation or as 34 counts, in mpsz notation like "123m55z"."""

def tile_counts(tiles: _Rows, *, threads: int | None = None) -> NDArray[int8]:
    """Tiles or a batch as counts: 34 for each, 1m-9m, 1p-9p, 1s-9s and 1z-7z."""

def from_tile_ids(
    ids: Sequence[SupportsIndex] | Batch, *, threads: int | None = None
) -> NDArray[int8]:
    """The counts of tiles given by their ids, 0 to 135 with four to a kind."""

@final
class QuickScore:
    """Wraps the generated `riichi.score`, and answers plain calls by a shorter way."""

    def __new__(cls, general: Callable[..., object]) -> Self: ...
    def __call__(self, *args: object, **kwargs: object) -> Any: ...

def yaku_names() -> list[str]: ...
def score_batch(
    hands: _Rows,
    win: _Words,
    *,
    melds: _Rows | None = None,
    reds: _Rows | None = None,
    seat: _Words | None = None,
    round: _Words | None = None,
    indicators: _Rows | None = None,
    ura: _Rows | None = None,
    norths: _Numbers | None = None,
    tsumo: _Numbers | None = None,
    riichi: _Numbers | None = None,
    double_riichi: _Numbers | None = None,
    ippatsu: _Numbers | None = None,
    chankan: _Numbers | None = None,
    rinshan: _Numbers | None = None,
    last: _Numbers | None = None,
    first: _Numbers | None = None,
    players: _Numbers | None = None,
    rules: str | None = None,
    allow: Names | None = None,
    forbid: Names | None = None,
    threads: int | None = None,
) -> Scores:
    """The value of each of many wins, as (N,) arrays."""

# Riichi logs

def replay_batch(
    logs: Iterable[Log],
    *,
    rules: str | None = None,
    allow: Names | None = None,
    forbid: Names | None = None,
    threads: int | None = None,
) -> list[Replay | ValueError]: ...
def decision_arrays(
    logs: Log | Iterable[Log],
    seat: int | None,
    rules: str | None,
    allow: Names | None,
    forbid: Names | None,
    threads: int | None,
) -> dict[str, Any]: ...
def action_names() -> list[str]: ...
