"""A table's rows by their columns, with their figures as the whole table shows them meant."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import Final

from rollick.core.text import listed, plain, quoted
from rollick.games.monopoly.boards.columns import FIGURE_COLUMNS, LADDER
from rollick.games.monopoly.boards.rows import TableRow
from rollick.games.monopoly.boards.words import CURRENCY, figure, is_blank

# What parts rents that share a field: 25/50/100.
_STEPS: Final = re.compile(rf"(?<=[\dx×€])(?:\s*[/|;、，]\s*|,\s+|\s*[-–→]\s*(?={CURRENCY}?\d))")
_DOTTED: Final = re.compile(r"(?<![\d.,])([1-9]\d{0,2})\.(\d{3})(?![\d.,])")
_SPACED: Final = re.compile(r"\D*\d{1,3}( \d{3})+(,00?)?\D*")
_WITH_UNIT: Final = re.compile(r"([^\d\s.,-]{0,3}) ?(\d[\d,]{0,12}(?:\.\d{1,3})?) ?([^\d\s]{0,5})")
_SCALES: Final = {"k": 1000, "m": 10**6, "万": 10**4, "萬": 10**4}
_ELSEWHERE: Final = re.compile(
    r"(?i)(see|voir|siehe|ver|véase)\b\D*\d?|[见見].*|\*+|[-–—/]+|nil|n\.a\.?|aucune?|keine?|ningun[oa]|[无無]"
)


class RowEntry:
    """One row, and what has been made of it so far."""

    def __init__(self, row: TableRow, columns: Sequence[str]) -> None:
        self.row = row
        self.width = len(columns)
        self.columns = {column: columns.index(column) for column in columns if column}
        self.values = {column: row.at(index) for column, index in self.columns.items()}
        self.name = self.values.get("name", "")
        self.word = self.values.get("type", "")
        self.kind = ""
        self.deck = self.given("deck")
        self.group = self.given("group")
        self.rents: list[str] = []
        self.troubles: list[tuple[str, str]] = []  # by the key at fault

    def given(self, column: str) -> str:
        text = self.values.get(column, "")
        points_away = column in FIGURE_COLUMNS and _ELSEWHERE.fullmatch(text)
        return "" if points_away or is_blank(text) else text

    def amount(self, column: str) -> int:
        """The figure there, if it is above 0."""
        return max(figure(self.given(column)) or 0, 0)

    @property
    def has_rent(self) -> bool:
        return any((figure(text) or 0) > 0 for text in self.rents)

    @property
    def has_ladder(self) -> bool:
        return len(self.rents) >= len(LADDER)

    def read_rents(self, needed: int = 1) -> list[str]:
        """A 0 in the last columns is padding, unless it is among the first `needed` rents."""
        shared = _steps(self.given("rent"))
        rents = [*shared, *(step for column in LADDER[1:] for step in _steps(self.given(column)))]
        kept = max(needed, len(shared))
        while rents and (not rents[-1] or (len(rents) > kept and figure(rents[-1]) == 0)):
            rents.pop()
        return rents


def _steps(text: str) -> list[str]:
    """The rents in one field: `25/50`, `[25, 50]`, `25 50` or `25,50`."""
    text = re.sub(r"^[\[({]\s*(.*?)\s*[\])}]$", r"\1", text[:500])
    if figure(text) is not None:
        return [text]
    for parts in (text.split(), text.split(",")):
        if len(parts) > 1 and all(figure(part) is not None for part in parts):
            return parts
    return _STEPS.split(text)


def _sums(entries: Sequence[RowEntry]) -> Iterator[tuple[RowEntry, str, str]]:
    for entry in entries:
        for column in FIGURE_COLUMNS:
            if text := entry.values.get(column):
                yield entry, column, plain(text)


def settle_figures(entries: Sequence[RowEntry], is_foreign: bool, notes: list[str]) -> None:
    """Spell out `1 200`, `1.200` and `60 zł`, where the rest of the table leaves no doubt."""
    for entry, column, text in _sums(entries):
        if _SPACED.fullmatch(text) and (column != "rent" or re.match(r"\D*\d\d? \d{3}\D*$", text)):
            entry.values[column] = re.sub(r"(?<=\d) (?=\d)", "", text)
    dotted = [found for *_, text in _sums(entries) if (found := _DOTTED.search(text))]
    if dotted and _dots_part_thousands(entries, len(dotted) > 1 or is_foreign):
        for entry, column, text in _sums(entries):
            entry.values[column] = _DOTTED.sub(r"\1\2", text)
        first = dotted[0]
        notes.append(f"A dot was taken to part thousands: {first[0]} is {first[1]},{first[2]}.")
    _drop_units(entries, notes)


def _dots_part_thousands(entries: Sequence[RowEntry], is_likely: bool) -> bool:
    texts = [text for *_, text in _sums(entries)]
    if any(
        re.search(r"\.(\d\d?|\d{4,})(?!\d)|\.\d{3} ?[kKmM]|^\D*\d+,\d{3}\D*$", t) for t in texts
    ):
        return False
    for entry in entries:  # after a rent of 500, 1.100 is not 1.1
        rents = entry.read_rents()
        for before, rent in pairwise(rents):
            if (found := _DOTTED.search(rent)) and (figure(before) or 0) > int(found[1]):
                return True
    is_likely = is_likely or any(re.search(r"€|,\d\d?\D*$", text) for text in texts)
    return is_likely and not any(re.search(r"\d{4}", text) for text in texts)


def _drop_units(entries: Sequence[RowEntry], notes: list[str]) -> None:
    """A unit is what several sums have: `6o` alone is a slip."""
    marked = [
        (entry, column, found, found[1] + found[3])
        for entry, column, text in _sums(entries)
        if figure(text) is None and (found := _WITH_UNIT.fullmatch(text))
    ]
    counts = Counter(unit for *_, unit in marked if unit and "%" not in unit)
    units = [unit for unit, count in counts.items() if count > 2]
    # An M alone is the sign of Monopoly money. Beside a k or in `1.5M`, it is millions.
    scaled = any(
        f[3].lower() in _SCALES and (f[3].lower() != "m" or "." in f[2]) for _, _, f, _ in marked
    )
    for entry, column, found, unit in marked if units else ():
        if scaled and (scale := _SCALES.get(found[3].lower())):
            entry.values[column] = f"{(Decimal(found[2].replace(',', '')) * scale).normalize():f}"
        elif unit in units:
            entry.values[column] = found[2]
    if units:
        how = "spelt out in full" if scaled else "read without it"
        notes.append(f"Sums marked {listed(map(quoted, units[:3]), 'or')} were {how}.")


def sum_in(text: str) -> str:
    """The one sum in `Pay £75` or `10% or $200`, if there is just one."""
    sums = {*re.findall(r"(?<![\d.,])\d+(?:,\d{3})*(?![\d.,]*\d|\s*%)", text[:500])}
    return sums.pop() if len(sums) == 1 else ""


def some_names(entries: Sequence[RowEntry]) -> str:
    """`'Go', 'Jail' and 5 more`."""
    names = list(dict.fromkeys(quoted(entry.name or entry.row.filled[0]) for entry in entries))
    return listed(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"])
