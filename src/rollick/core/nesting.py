"""Refusing, unparsed, TOML and JSON that nest more than any of Rollick's files has need to.

tomllib's memory grows with the square of a dotted key's length, and by a kilobyte for each table,
which takes two bytes to ask for.
"""

import re
from typing import NamedTuple

MAX_DEPTH = 32
MAX_TABLES = 50_000

# An unclosed string matches too, so that the search never goes over the same text twice.
STRING_OR_COMMENT = (
    r'#.*|"""(?:[^\\"]|\\[\s\S]?|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r"""|"(?:[^"\\\n]|\\.?)*+"?|'[^'\n]*+'?"""
)
_MARKS = re.compile(rf"{STRING_OR_COMMENT}|[\[\]{{}}.,=\n]")


class Excess(NamedTuple):
    trouble: str
    line: int


def excess(text: str) -> Excess | None:
    """Where `text` goes past a limit, if it does."""
    depth = dots = tables = 0
    for found in _MARKS.finditer(text):
        mark = found[0]
        if mark[0] in "#\"'":
            continue
        dots = dots + 1 if mark == "." else 0
        depth += (mark in "[{") - (mark in "]}")
        tables += mark in "[{."
        if dots >= MAX_DEPTH:
            trouble = f"This key has far too many dots. The limit is {MAX_DEPTH} parts."
        elif depth > MAX_DEPTH:
            trouble = f"These brackets nest far too deeply. The limit is {MAX_DEPTH} levels."
        elif tables > MAX_TABLES:
            trouble = f"There are far too many tables and lists. The limit is {MAX_TABLES:,}."
        else:
            continue
        return Excess(trouble, text.count("\n", 0, found.start()) + 1)
    return None
