"""Checking plain data against a shape, with errors that name the field."""

import re
from typing import Any, TypeVar

import msgspec
import msgspec.inspect

from rollick.core.errors import BadInput
from rollick.core.text import printable, quoted, suggestion

T = TypeVar("T")

_PLAIN_WORDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table of keys",
    "null": "nothing",
}


class Shape(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    """The base of data that people write, where a misspelt key must not pass in silence."""


def shaped(data: object, shape: type[T], what: str) -> T:
    """`data` as `shape`. `what` opens the message of a BadInput: `The position`."""
    try:
        return msgspec.convert(data, shape, str_keys=True)
    except msgspec.ValidationError as error:
        raise BadInput(f"{what} {_explain(str(error), shape)}") from None
    except (RecursionError, UnicodeError, OverflowError):
        raise BadInput(f"{what} holds a value that cannot be read.") from None


def _explain(message: str, shape: type) -> str:
    problem, _, path = message.partition(" - at `")
    path = path.rpartition("$")[2].strip(".`")
    where = f" at {printable(path)}" if path else ""
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        hint = suggestion(unknown[1], _keys_at(msgspec.inspect.type_info(shape), path))
        return f"has an unknown key {quoted(unknown[1])}{where}. {hint}"
    problem = re.sub(r"`([\w |]+)`", lambda found: _in_words(found[1]), problem)
    return f"is wrong{where}: {printable(problem[:1].lower() + problem[1:200])}."


def _in_words(types: str) -> str:
    return " or ".join(_PLAIN_WORDS.get(name, name) for name in types.split(" | "))


def _keys_at(info: Any, path: str) -> list[str]:
    """The keys that the struct at `path`, such as `players[0]`, may have."""
    fields = _fields_within(info)
    for key in re.findall(r"[a-z_]+", path):
        fields = _fields_within(fields.get(key))
    return list(fields)


def _fields_within(info: Any) -> dict[str, Any]:
    match info:
        case msgspec.inspect.StructType():
            return {field.encode_name: field.type for field in info.fields}
        case msgspec.inspect.CollectionType():
            return _fields_within(info.item_type)
        case msgspec.inspect.DictType():
            return _fields_within(info.value_type)
        case msgspec.inspect.UnionType():
            return {key: type for part in info.types for key, type in _fields_within(part).items()}
    return {}
