"""A workbook's Rules and Words sheets: a name in one column, and its value in the next."""

import re
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from rollick.core.text import quoted
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.own_rules import is_like_a_rule
from rollick.games.monopoly.boards.table import TableRow
from rollick.games.monopoly.boards.words import folded

_RULE_HEADINGS: Final = (
    *("rule", "rules", "houserule", "houserules", "setting", "key", "name"),
    *("règle", "regel", "regla", "规则", "規則"),
)
_VALUE_HEADINGS: Final = (
    *("value", "values", "setting", "amount", "setto"),
    *("valeur", "wert", "valor", "值"),
)
_WORD_HEADINGS: Final = (
    *("english", "englishword", "word", "words", "phrase", "original", "from"),
    *("anglais", "englisch", "inglés", "英文"),
)


class _Pair(NamedTuple):
    row: TableRow
    column: int  # of the name
    name: str
    value: str


def rules_in(rows: Sequence[TableRow], faults: Faults) -> dict[str, str]:
    """A sheet of that name may as well hold rules in prose, and is then passed over."""
    pairs, headed = _pairs(
        rows,
        lambda pair: folded(pair.name) in _RULE_HEADINGS and folded(pair.value) in _VALUE_HEADINGS,
    )
    like_rules = sum(is_like_a_rule(pair.name) and len(pair.value.split()) < 3 for pair in pairs)
    if headed or like_rules * 2 >= max(len(pairs), 1):
        return _table("rules", pairs, faults)
    if rows:
        faults.notes.append(
            f"The sheet {quoted(rows[0].sheet)} is passed over. To play by it, head two columns"
            " Rule and Value, and give a row to each rule, such as Cash and 2000."
        )
    return {}


def words_in(rows: Sequence[TableRow], faults: Faults) -> dict[str, str]:
    pairs, _ = _pairs(rows, lambda pair: folded(pair.name) in _WORD_HEADINGS)
    return _table("words", pairs, faults)


def _pairs(
    rows: Sequence[TableRow], is_header: Callable[[_Pair], bool]
) -> tuple[list[_Pair], bool]:
    """The rows that give a value, below any header, and whether there is one."""
    filled = [(row, next(n for n, text in enumerate(row.fields) if text)) for row in rows]
    pairs = [pair for row, column in filled if (pair := _pair(row, column)).value]
    for header in pairs[:3]:
        if is_header(header):
            below = (_pair(row, header.column) for row in rows if row.line > header.row.line)
            return [pair for pair in below if pair.value and pair.name[:1] != "#"], True
    return [pair for pair in pairs if pair.name[:1] != "#"], False


def _pair(row: TableRow, column: int) -> _Pair:
    name, value = row.at(column), row.at(column + 1)
    if not value and (typed := re.fullmatch(r"([^=]+)=([^=]+)", name)):  # as after --rule
        name, value = typed[1].strip(), typed[2].strip()
    return _Pair(row, column, name, value)


def _table(key: str, pairs: Sequence[_Pair], faults: Faults) -> dict[str, str]:
    table: dict[str, str] = {}
    for row, column, name, value in pairs:
        if name in table:
            faults.add_at(row.place(column), f"{quoted(name)} is given twice. Remove one.")
            continue
        table[name] = value
        faults.places[key, name] = row.place(column + 1)
        if trouble := row.troubles.get(column + 1):
            faults.add((key, name), trouble)
    return table
