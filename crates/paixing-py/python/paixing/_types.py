"""The types of arguments."""

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, Protocol, SupportsIndex, TypeAlias

from ._native import Network


class ArrayLike(Protocol):
    """An array of whole numbers, or whatever `numpy.asarray` makes one of."""

    def __array__(self) -> Any: ...


class PlayLike(Protocol):
    """One of our records of a play, such as a `Hint`."""

    @property
    def body(self) -> str: ...


#: Text, or a vector of numbers.
Plain: TypeAlias = str | Sequence[SupportsIndex]
#: Cards or tiles in any form, a list of their names among them.
Hand: TypeAlias = Plain | Sequence[str] | PlayLike | ArrayLike
#: A row for each of many hands.
Batch: TypeAlias = Sequence[Hand | None] | ArrayLike
#: One name, several with commas between them, or a collection.
Names: TypeAlias = str | Iterable[str]
#: A riichi log: its path, its bytes, gzipped or not, or its text.
Log: TypeAlias = str | PathLike[str] | bytes | bytearray
#: A Dou Dizhu network: its weights file's path or bytes, or the network once it is loaded.
Weights: TypeAlias = str | PathLike[str] | bytes | bytearray | Network
