"""What a game asks the seat to move, worded once for every front end."""

from dataclasses import dataclass

from msgspec import Struct

from rollick.core.definition import Definition, load
from rollick.core.state import Move, State


@dataclass(frozen=True)
class Option:
    move: Move
    label: str  # short enough for a phone's button
    refusal: str | None = None
    cash: int | None = None  # the change in the mover's cash; None if none, or not yet known
    warning: str | None = None  # what else the move sets off, to be read before it is made
    price: str = ""  # the money in `label`, such as `+$30`, for a list that names its own rows


class Question(Struct, frozen=True):
    prompt: str  # names nobody as the mover, since the whole table reads it
    options: tuple[Option, ...]


def option_for(
    state: State, move: Move, label: str, *, cash: int | None = None, warning: str | None = None
) -> Option:
    """`move` with the rules' refusal, if any. A refused move has no cost or warning."""
    refusal = state.refusal(move)
    return Option(move, label, refusal) if refusal else Option(move, label, None, cash, warning)


def ask(definition: Definition, state: State) -> Question:
    """The game's own question, or else a plain one. It is empty during a draw, and once over."""
    if state.over or state.need is not None:
        return Question("", ())
    if definition.question is None:
        return Question("Time to move.", tuple(Option(m, _label(m)) for m in state.moves()))
    question: Question = load(definition.question)(state)
    return question


def _label(move: Move) -> str:
    """`roll` becomes `Roll`, but `e2e4` and `x` are notation, in which case may matter."""
    notation = str(move)
    word = notation.partition(" ")[0]
    return notation[0].upper() + notation[1:] if len(word) > 1 and word.isalpha() else notation
