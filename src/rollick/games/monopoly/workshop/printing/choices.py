"""What people choose about a print-out."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from rollick.core.errors import BadInput
from rollick.core.text import quoted, suggestion

POSTER: Final = "poster"
PAPERS: Final = ("a4", "letter", POSTER)
PARTS: Final = ("board", "money", "pieces", "deeds", "cards", "rules")  # in the order printed
MAX_SHEETS: Final = 6


@dataclass(frozen=True)
class Choices:
    paper: str = PAPERS[0]
    parts: tuple[str, ...] = PARTS
    sheets: int | None = None  # across the full-size board; None is what its cells need
    players: int | None = None  # None is as many as the edition seats

    @classmethod
    def of(
        cls,
        paper: str,
        parts: Iterable[str] | None = None,
        sheets: int | None = None,
        players: int | None = None,
    ) -> "Choices":
        """From what was typed. With no `parts`, all that the paper takes."""
        paper = _one_of(paper, PAPERS, "paper")
        possible = PARTS[:1] if paper == POSTER else PARTS
        named = possible if parts is None else [_one_of(part, PARTS, "part") for part in parts]
        if not named:
            raise BadInput("Choose at least one part to print.")
        if paper == POSTER and (set(named) != set(possible) or sheets):
            raise BadInput(
                "A poster is the board alone, on one page. Print other parts and sheets on a4"
                " or letter."
            )
        if sheets is not None and not 1 <= sheets <= MAX_SHEETS:
            raise BadInput(f"The board may be 1 to {MAX_SHEETS} sheets across.")
        return cls(paper, tuple(part for part in PARTS if part in named), sheets, players)


def _one_of(typed: str, known: tuple[str, ...], what: str) -> str:
    if (word := typed.strip().lower()) not in known:
        raise BadInput(f"There is no {what} {quoted(typed)}. {suggestion(word, known)}")
    return word
