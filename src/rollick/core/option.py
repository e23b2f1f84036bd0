"""A move as it is put to a person, in any front end."""

from dataclasses import dataclass

from rollick.core.state import Move


@dataclass(frozen=True)
class Option:
    move: Move
    label: str  # short enough for a phone's button
    refusal: str | None = None
    cash: int | None = None  # the change in the mover's cash; None if none, or not yet known
    warning: str | None = None  # what else the move sets off, to be read before it is made
    price: str = ""  # the money in `label`, such as `+$30`, for a list that names its own rows
