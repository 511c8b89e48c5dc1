"""Sends a question to the library as JSON, and builds a typed record from the answer."""

import dataclasses
import json
import operator
import typing
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from . import _native

R = TypeVar("R", bound="Record")
_BLUEPRINTS: dict[type, _native.Blueprint] = {}


@dataclasses.dataclass(frozen=True, repr=False)
class Record:
    """A result. Its fields are the keys of the command's JSON, with defaults for any left out."""

    def to_dict(self) -> dict[str, Any]:
        """The command's JSON object, as plain dicts and lists."""
        keys = {field.name: _key(field) for field in dataclasses.fields(self)}
        return {keys.get(name, name): _plain(value) for name, value in vars(self).items()}

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


@dataclasses.dataclass(frozen=True, eq=False)
class Arrays:
    """The result of a batch. Two are equal if all their arrays are."""

    def __eq__(self, other: object) -> bool:
        import numpy

        if type(other) is not type(self):
            return NotImplemented
        return all(map(numpy.array_equal, vars(self).values(), vars(other).values()))


def _key(field: "dataclasses.Field[Any]") -> str:
    return str(field.metadata.get("key", field.name))


def _plain(value: object) -> object:
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return value.to_dict() if isinstance(value, Record) else value


def _describe(hint: Any) -> object:
    """A type, in the form that a `Blueprint` takes."""
    arguments = typing.get_args(hint)
    if typing.get_origin(hint) is list:
        return [_describe(arguments[0])]
    if type(None) in arguments:
        return _describe(arguments[0])
    if arguments or not issubclass(hint, Record):
        return int if hint is int else None
    hints, fields = typing.get_type_hints(hint), dataclasses.fields(hint)
    return hint, [(_key(field), field.name, _describe(hints[field.name])) for field in fields]


def from_json(record: type[R], answer: str) -> R:
    """The record for an answer, built as its class's type hints say."""
    if record not in _BLUEPRINTS:
        _BLUEPRINTS[record] = _native.Blueprint(_describe(record))
    built: R = _BLUEPRINTS[record].build(answer)
    return built


def _json_value(value: Any) -> object:
    """Takes NumPy's scalars, and collections other than lists."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if isinstance(value, Iterable) else operator.index(value)


to_json = json.JSONEncoder(default=_json_value, allow_nan=False, ensure_ascii=False).encode


def ask(
    record: type[R],
    question: str,
    request: dict[str, object],
    progress: Callable[[int], object] | None = None,
) -> R:
    """The answer to a question of the command's, whose options are the keys of `request`."""
    return from_json(record, _native.ask(question, to_json(request), progress))


def adopt(module: str, *functions: object) -> None:
    """Makes native functions belong to a public module, for `help` and for pickles."""
    for function in functions:
        function.__module__ = module
