"""The types of arguments."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol, SupportsIndex, TypeAlias


class ArrayLike(Protocol):
    """An integer array, or whatever `numpy.asarray` makes one of."""

    def __array__(self) -> Any: ...


#: Text, or a vector of numbers.
Plain: TypeAlias = str | Sequence[SupportsIndex]
#: Cards or tiles in any form.
Hand: TypeAlias = Plain | ArrayLike
#: A row for each of many hands.
Batch: TypeAlias = Sequence[Hand | None] | ArrayLike
#: One name, several with commas between them, or a collection.
Names: TypeAlias = str | Iterable[str]
