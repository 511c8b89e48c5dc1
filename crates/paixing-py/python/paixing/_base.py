"""What all results share."""

import dataclasses
import math
import sys
from typing import TYPE_CHECKING, Any

from ._native import completed

if TYPE_CHECKING:
    from numpy import bool_, int64
    from numpy.typing import NDArray

#: The classes that the native half makes answers of, by name.
CLASSES: dict[str, type] = {}


class _Plain:
    """Has the ordinary `__dict__`, which `Record` hides."""


@dataclasses.dataclass(frozen=True, repr=False)
class Record(_Plain):
    """A result. Its fields are the keys of the command's JSON, with defaults for any left out."""

    _attributes = vars(_Plain)["__dict__"]

    if not TYPE_CHECKING:

        @property
        def __dict__(self):
            """A copy of the fields, since a small record may be shared with other answers."""
            return completed(self).copy()

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON object, as plain dicts and lists."""
        fields, values = self.__dataclass_fields__, completed(self).items()
        return {fields[name].metadata.get("key", name): _plain(value) for name, value in values}

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in completed(self).items())
        return f"{type(self).__name__}({fields})"

    def __getstate__(self) -> dict[str, Any]:
        return completed(self)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        completed(self).update(fields)


@dataclasses.dataclass(frozen=True, eq=False)
class Arrays:
    """The result of a batch. Two are equal if all their arrays are."""

    def __eq__(self, other: object) -> bool:
        import numpy

        if type(other) is not type(self):
            return NotImplemented
        return all(map(numpy.array_equal, vars(self).values(), vars(other).values()))


def unpack_bits(sets: "NDArray[int64]", count: int) -> "NDArray[bool_]":
    """The lowest `count` bits of each number, as bools along one more axis."""
    import numpy

    octets = sets.astype("<i8", copy=False)[..., None].view(numpy.uint8)
    return numpy.unpackbits(octets, axis=-1, count=count, bitorder="little").view(numpy.bool_)


def _plain(value: object) -> object:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value.to_dict() if isinstance(value, Record) else value


def adopt(module: str, *members: Any) -> None:
    """Makes functions and classes belong to a public module, for `help` and for pickles."""
    for member in members:
        member.__module__ = module
        if isinstance(member, type):
            CLASSES[member.__name__] = member


def seconds(limit: float | None) -> float:
    """A time limit as a question takes it, which is always a finite number."""
    return sys.float_info.max if limit is None or limit == math.inf else limit
