"""One copy of what many rooms hold alike, since most are on the same few boards."""

from functools import lru_cache
from typing import Any, Final

import msgspec

_BOARDS_KEPT: Final = 8


def shared_board(board: dict[str, Any] | None) -> dict[str, Any] | None:
    """An equal board, which nobody may change."""
    return board and _decoded(msgspec.json.encode(board))


def shared_json(value: object) -> msgspec.Raw:
    return _raw(msgspec.json.encode(value))


@lru_cache(maxsize=_BOARDS_KEPT)
def _decoded(board: bytes) -> dict[str, Any]:
    return msgspec.json.decode(board, type=dict[str, Any])


@lru_cache(maxsize=_BOARDS_KEPT)
def _raw(text: bytes) -> msgspec.Raw:
    return msgspec.Raw(text)
