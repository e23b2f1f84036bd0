"""Fitting a name into a box in SVG, which cannot wrap text by itself."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import ceil, sqrt
from typing import Final

LEADING: Final = 1.15
_SHRINK: Final = 0.94
_SMALLEST_UNCUT: Final = 0.6  # of the largest size
_VOWELS: Final = "aeiouyаеиоуыэюяαεηιουω"
_WIDE: Final = "[\u2e80-\ua4cf\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff]"
# A line may break after a space or a hyphen, and between Chinese or Japanese characters,
# but not before their closing marks.
_WORD: Final = re.compile(rf"{_WIDE}[，。、！？：；）」』]? *|(?:(?!{_WIDE})[^ -])+-* *|[ -]+")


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


@lru_cache(4096)
def _advance(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0.0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.25 if unicodedata.category(character) == "So" else 1.0
    if character in "fijlrtI .,:;'!()-/|":
        return 0.34
    if character in "mwMW@%&":
        return 0.94
    if character in "—…œæŒÆЖШЩЮФМЫжшщюфы":
        return 1.0
    return 0.76 if character.isupper() else 0.6 if character.isascii() else 0.68


@lru_cache(1024)
def fitted(text: str, across: float, down: float, largest: float) -> FittedText:
    """The largest size that fits. A word is hyphenated only if it would otherwise be tiny."""
    words = _WORD.findall(text)
    uncut = (across / (width(word.rstrip()) or 1) * 0.999 for word in words)
    whole = (
        size
        for word, size in zip(words, uncut, strict=True)
        if size >= _SMALLEST_UNCUT * largest or _is_figure(word)
    )
    by_area = sqrt(across * down / LEADING / (width(text.replace(" ", "")) or 1))
    size = min([largest, by_area, *whole])
    while True:
        lines = _wrapped(words, across / size)
        if len(lines) * LEADING * size <= down and max(map(width, lines)) * size <= across:
            return FittedText(lines, size)
        size *= _SHRINK


def _wrapped(words: list[str], room: float) -> list[str]:
    lines = [""]
    for word in words:
        for number, piece in enumerate(_pieces(word, room)):
            if lines[-1] and (number or width(lines[-1] + piece.rstrip()) > room):
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


def _is_figure(word: str) -> bool:
    """An amount, which would be misread if it were cut."""
    return re.fullmatch(r"\D{0,4}\d[\d,]{0,24}\W*", word) is not None


def _pieces(word: str, room: float) -> list[str]:
    """`word` in about equal parts that each fit a line."""
    pieces = []
    while (needed := width(word.rstrip())) > room:
        share = needed / ceil(needed / max(room - width("-"), 1))
        ends = [
            (end, reach)
            for end, reach in enumerate(accumulate(map(_advance, word.rstrip()[:-1])), start=1)
            if reach + width("-") <= room and not unicodedata.category(word[end]).startswith("M")
        ]
        if not ends:
            break
        end = min(ends, key=lambda at: abs(at[1] - share) + _awkwardness(word, at[0]))[0]
        # Scripts without spaces, such as Thai, take no hyphen.
        pieces.append(word[:end] + "-" * (not "\u0e00" <= word[end] <= "\u109f"))
        word = word[end:]
    return [*pieces, word]


def _awkwardness(word: str, end: int) -> float:
    """In ems. In most languages a syllable may begin with a consonant and then a vowel."""
    first, second = (unicodedata.normalize("NFD", c.lower())[0] for c in f"{word} "[end : end + 2])
    paired = f"{word[end - 1].lower()}{first}" in ("ch", "sh", "th", "ph", "ck")
    return 0 if first not in _VOWELS and second in _VOWELS and not paired else 4
