"""Fitting a name into a box in SVG, which cannot wrap text by itself."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Final

LEADING: Final = 1.15
_SHRINK: Final = 0.94
_SMALLEST_UNCUT: Final = 0.6  # of the largest size
_WIDE: Final = "[\u2e80-\ua4cf\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff]"
# A line may break after a space or a hyphen, and between Chinese or Japanese characters.
_WORD: Final = re.compile(rf"{_WIDE} *|(?:(?!{_WIDE})[^ -])+-* *|[ -]+")


@dataclass(frozen=True)
class FittedText:
    lines: list[str]
    size: float

    @property
    def baselines(self) -> list[tuple[str, float]]:
        """Each line, and how far below the middle of the block it stands."""
        middle = (len(self.lines) - 1) / 2
        return [
            (line, ((row - middle) * LEADING + 0.35) * self.size)
            for row, line in enumerate(self.lines)
        ]


def spaced(name: str) -> str:
    """`Main_Library` as it should be read."""
    return name.replace("_", " ").strip() or name


def width(text: str) -> float:
    """In ems, of bold Helvetica or its likes. It errs on the wide side."""
    return sum(map(_advance, text))


def _advance(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0.0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.25 if unicodedata.category(character) == "So" else 1.0
    if character in "fijlrtI .,:;'!()-/|":
        return 0.34
    if character in "mwMW@%&":
        return 0.94
    return 0.75 if character.isupper() else 0.6 if character.isascii() else 0.68


def fitted(text: str, across: float, down: float, largest: float) -> FittedText:
    """The largest size that fits. A word is cut only if it would otherwise be tiny."""
    words = _WORD.findall(text)
    uncut = (across / (width(word.rstrip()) or 1) * 0.999 for word in words)
    size = min([largest, *(size for size in uncut if size >= _SMALLEST_UNCUT * largest)])
    while True:
        lines = _wrapped(words, across / size)
        if len(lines) * LEADING * size <= down:
            return FittedText(lines, size)
        size *= _SHRINK


def _wrapped(words: list[str], room: float) -> list[str]:
    lines = [""]
    for word in words:
        for piece in word if width(word.rstrip()) > room else [word]:
            if lines[-1] and width(lines[-1] + piece.rstrip()) > room:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]
