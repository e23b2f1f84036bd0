"""Why a request was turned down: a code for programs, and a sentence for people."""

from typing import Literal

from rollick.core.errors import IllegalMove, RollickError

Code = Literal[
    "invalid", "illegal", "stale", "forbidden", "missing", "too_big", "limit", "unavailable"
]

HTTP_STATUS: dict[Code, int] = {
    "invalid": 400,
    "forbidden": 403,
    "missing": 404,
    "illegal": 409,
    "stale": 409,
    "too_big": 413,
    "limit": 429,
    "unavailable": 503,
}


class Refusal(RollickError):
    def __init__(self, code: Code, reason: str) -> None:
        super().__init__(reason)
        self.code = code


def code_of(error: RollickError) -> Code:
    if isinstance(error, Refusal):
        return error.code
    return "illegal" if isinstance(error, IllegalMove) else "invalid"
