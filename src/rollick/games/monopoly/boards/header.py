"""Finding a table's header among its titles, and settling what each column holds."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Final, NamedTuple

from rollick.core.text import listed, quoted
from rollick.games.monopoly.boards.columns import (
    FIGURE_COLUMNS,
    LADDER,
    header_columns,
    heading_of,
    meaning_of,
    misspelt,
)
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.rows import TableRow
from rollick.games.monopoly.boards.typed_table import MAX_COLUMNS
from rollick.games.monopoly.boards.vocabulary import (
    colour_named,
    is_colour_code,
    is_go,
    spoken,
    type_meant,
)
from rollick.games.monopoly.boards.words import cell_type, figure, is_blank, looks_like_figure

_SAMPLE: Final = 150  # rows that are looked at: more than a board has
_LONGEST_PREAMBLE: Final = 50
_MOST_TYPES: Final = 12


class Header(NamedTuple):
    rows: list[int]  # their indexes
    row: TableRow  # with the words of both, if there are two


def find_header(rows: Sequence[TableRow]) -> Header | None:
    """The row, or the two, that name the most columns before the cells begin."""
    best, most = None, 0
    for index, row in enumerate(rows[:_LONGEST_PREAMBLE]):
        choices = [Header([index], row)]
        below = rows[index + 1] if index + 1 < len(rows) else None
        if below and len(row.filled) > 1 and _only_headings(row) and _only_headings(below):
            choices.append(Header([index, index + 1], _joined(row, below)))
        for choice in choices:
            if (known := len({*(header_columns(choice.row.fields) or ())} - {""})) > most:
                best, most = choice, known
        figures = sum(map(looks_like_figure, row.filled[1:MAX_COLUMNS]))
        is_cell = figures > 1 and (most > 2 or cell_type(row.filled[0]))
        if is_cell and not (best and index in best.rows):
            break
    if best and len(best.rows) == 2 and _known(rows[best.rows[1]]) == most:
        best = Header(best.rows[1:], rows[best.rows[1]])
    if best and len(best.rows) == 1 and (after := rows[best.rows[0] + 1 :][:1]):
        under = enumerate(after[0].fields[:MAX_COLUMNS])
        if all(text == best.row.at(n) or len(spoken(text)) == 0 for n, text in under):
            return Header([*best.rows, best.rows[0] + 1], _joined(best.row, after[0]))  # units
    return best


def _known(row: TableRow) -> int:
    return len({*(header_columns(row.fields) or ())} - {""})


def _only_headings(row: TableRow) -> bool:
    texts = row.filled[:MAX_COLUMNS]
    return not any(is_go(text) or (figure(text) or 0) > len(LADDER) for text in texts)


def _joined(upper: TableRow, lower: TableRow) -> TableRow:
    """`Rent` over `1`, `2` and `3` heads all three."""
    width = min(max(len(upper.fields), len(lower.fields)), MAX_COLUMNS)
    span, fields = "", []
    for index in range(width):
        above, below = upper.at(index), lower.at(index)
        span = above or span
        choices = [f"{span} {below}", below, above] if below and below != above else [above]
        fields.append(next(filter(meaning_of, choices), f"{above} {below}").strip())
    return TableRow(lower.line, fields, lower.sheet)


def headed_columns(header: TableRow, rows: Sequence[TableRow], faults: Faults) -> list[str]:
    """Each column's meaning, by its heading and by what is under it."""
    columns = header_columns(header.fields) or []
    under = [_under(rows, index) for index in range(len(columns))]
    _settle_doubts(columns, header.fields, under)
    _find_by_content(columns, header, rows[:_SAMPLE], faults.notes)
    _drop_look_alikes(columns, rows)
    for index, (column, heading) in enumerate(zip(columns, header.fields, strict=False)):
        if column and (first := columns.index(column)) < index:
            columns[index] = ""
            holds = _holds_types if column == "type" else _has_sums
            is_sum = column in FIGURE_COLUMNS
            if (is_sum or column == "type") and holds(under[index]) > holds(under[first]):
                columns[first], columns[index] = "", column
            elif is_sum and _has_sums(under[index]) and under[index] != under[first]:
                both = f"{quoted(header.fields[first])} and {quoted(heading)}"
                faults.add_at(header.place(index), f"{both} head the same thing. Keep one.")
        elif not column and (meant := misspelt(heading, columns)):
            hint = f"Did you mean {quoted(heading_of(meant))}?"
            faults.add_at(header.place(index), f"There is no column {quoted(heading)}. {hint}")
            columns[index] = meant
    return columns


def _under(rows: Sequence[TableRow], index: int) -> list[str]:
    return [row.at(index) for row in rows[:_SAMPLE] if not is_blank(row.at(index))]


def _has_sums(texts: Sequence[str]) -> bool:
    return any(figure(text) != 0 and re.search(r"\d", text) for text in texts)


def _holds_types(texts: Sequence[str]) -> bool:
    return sum(not text.isdigit() and bool(type_meant(text)) for text in texts) * 2 > len(texts)


def _holds_colours(texts: Sequence[str]) -> bool:
    return sum(bool(colour_named(text) or is_colour_code(text)) for text in texts) * 3 > len(texts)


def _repeats(texts: Sequence[str]) -> bool:
    return len(set(texts)) * 4 <= len(texts) * 3


def _holds_positions(texts: Sequence[str]) -> bool:
    numbers = [number for number in map(figure, texts) if number is not None]
    return len(set(numbers)) * 5 >= len(texts) * 4 > 0


def _settle_doubts(columns: list[str], headings: Sequence[str], under: Sequence[list[str]]) -> None:
    """`Space` heads names in one file, types in another, and positions in a third."""
    doubts = [meaning_of(heading) for heading in headings[: len(columns)]]
    cells = [index for index, doubt in enumerate(doubts) if doubt == "?cell"]
    for index in cells:
        columns[index] = ""
    for index in sorted(cells, key=lambda n: -len(set(under[n]))):
        texts = under[index]
        choices = {
            "position": _holds_positions(texts),
            "type": _holds_types(texts)
            and _repeats(texts)
            and ("name" in columns or len({*texts}) <= _MOST_TYPES),
            "name": True,
        }
        meant = next(meaning for meaning, fits in choices.items() if fits)
        columns[index] = meant * (meant not in columns)
    for index, (doubt, texts) in enumerate(zip(doubts, under, strict=True)):
        meant = ""
        if (doubt == "?number" or not (index or headings[0])) and _holds_positions(texts):
            meant = "position"
        elif doubt == "?value":
            is_rare = sum(bool(figure(text)) for text in texts) * 3 < max(map(len, under))
            meant = "tax" * (is_rare and _has_sums(texts)) if "price" in columns else "price"
        elif (
            doubt == "?house"
            and _repeats(texts)
            and all(figure(t) == 0 or (figure(t) or 0) > 5 for t in texts)
        ):
            meant = "house_cost" * _has_sums(texts)
        elif doubt == "action" and "name" not in columns:
            meant = "name"
        if meant and meant not in columns:
            columns[index] = meant


def _find_by_content(
    columns: list[str], header: TableRow, rows: Sequence[TableRow], notes: list[str]
) -> None:
    """What a board needs may stand under a heading that is not known."""
    guess = guessed_columns(rows) or []
    wanted = {"type", "name", "price", "rent"}
    if "rent1" in guess and not {*LADDER[1:5]} <= {*columns}:
        wanted |= {*LADDER}
    if "rent1" in guess or "rent1" in columns:
        wanted.add("group")
    if not any(map(is_go, rows[0].fields if rows else ())):
        wanted.add("position")
    found = []
    for index, (column, meant) in enumerate(zip(columns, guess, strict=False)):
        is_known = column or re.search("mortgage|hypot|hipot|抵押|rank", spoken(header.at(index)))
        if meant in wanted and meant not in columns and not is_known:
            columns[index] = meant
            found.append(f"{quoted(header.at(index))} as {heading_of(meant)}")
    if found:
        notes.append(f"These columns were read by their content: {listed(found)}.")


def _drop_look_alikes(columns: list[str], rows: Sequence[TableRow]) -> None:
    if {"group", "rent"} <= {*columns}:
        group, rent = columns.index("group"), columns.index("rent")
        pairs = [(figure(row.at(group)), figure(row.at(rent))) for row in rows[:_SAMPLE]]
        if sum(bool(bare and whole == 2 * bare) for whole, bare in pairs) * 2 > len(pairs):
            columns[group] = ""  # the rent with a whole group
            columns[:] = ["group" if column == "colour" else column for column in columns]
    if "rent5" in columns and not {*LADDER[1:5]} & {*columns}:
        columns[columns.index("rent5")] = ""  # a hotel's cost, or how many stand there


def guessed_columns(rows: Sequence[TableRow]) -> list[str] | None:
    """The columns of a table that has no header, if their contents show the names."""
    rows = rows[:_SAMPLE]
    width = min(max((len(row.fields) for row in rows), default=0), MAX_COLUMNS)
    under = [_under(rows, index) for index in range(width)]
    columns = [""] * width

    def take(meaning: str, choices: Sequence[int]) -> None:
        if free := [index for index in choices if not columns[index]]:
            columns[free[0]] = meaning

    full = [n for n in range(width) if len(under[n]) * 2 > len(rows)]
    wordy = [n for n in full if sum(map(looks_like_figure, under[n])) * 2 < len(under[n])]
    types = {
        n: sum(map(bool, map(type_meant, under[n])))
        for n in wordy
        if _repeats(under[n]) and not _holds_colours(under[n])
    }
    take("type", [n for n in sorted(types, key=lambda n: -types[n]) if types[n] * 3 > len(rows)])
    take("name", sorted(wordy, key=lambda n: -sum(map(len, set(under[n])))))
    steady = [n for n in full if len(under[n]) == len(rows) == len({*map(figure, under[n])})]
    take("position", [n for n in steady if all(0 <= (figure(t) or 0) <= _SAMPLE for t in under[n])])
    take("group", [n for n in full if _holds_colours(under[n])])
    _guess_figures(rows, columns)
    return columns if "name" in columns and {"price", "rent"} & {*columns} else None


def _guess_figures(rows: Sequence[TableRow], columns: list[str]) -> None:
    """Six figures that rise are a street's rents, and its price is the greatest of the others."""
    sums = [
        [
            0 if column else figure(row.at(n).replace(".", "")) or 0
            for n, column in enumerate(columns)
        ]
        for row in rows
    ]
    steps = len(LADDER)
    rising = [
        [row for row in sums if all(0 < a < b for a, b in pairwise(row[start : start + steps]))]
        for start in range(len(columns) - steps + 1)
    ]
    streets = max(rising, key=len, default=[])
    if len(streets) * 4 > len(rows):
        start = rising.index(streets)
        columns[start : start + steps] = LADDER
    else:
        streets = [row for row in sums if sum(amount > 0 for amount in row) > 1]
        if not streets and len(paid := {row.index(max(row)) for row in sums if any(row)}) == 1:
            columns[paid.pop()] = "price"
    others = {
        n: amounts
        for n, column in enumerate(columns)
        if not column and streets and min(amounts := [row[n] for row in streets]) > 0
    }
    if not others:
        return
    price, *rest = sorted(others, key=lambda n: -sum(others[n]))
    if "rent" not in columns:
        if len(rest) == 1 and sum(others[rest[0]]) * 2 < sum(others[price]):
            columns[price], columns[rest[0]] = "price", "rent"
    elif all(len(set(others[n])) <= len(set(others[price])) for n in rest):
        columns[price] = "price"
        # What is not a mortgage, at half the price, is the cost of a house.
        if costs := [n for n in rest if [2 * amount for amount in others[n]] != others[price]]:
            columns[min(costs, key=lambda n: len(set(others[n])))] = "house_cost"


def columns_note(header: TableRow | None, columns: Sequence[str]) -> list[str]:
    """What was passed over, or with no header, what was guessed."""
    if not header:
        meanings = (f"{n} as {heading_of(c)}" for n, c in enumerate(columns, start=1) if c)
        return [f"There is no header, so the columns were read by content: {listed(meanings)}."]
    pairs = zip(header.fields, columns, strict=False)
    unused = [quoted(heading) for heading, column in pairs if heading and not column]
    if len(unused) > 3:
        return [f"The columns {listed(unused)} are not part of a board."]
    return [f"The column {heading} is not part of a board." for heading in unused]


def is_foreign(header: TableRow | None, columns: Sequence[str]) -> bool:
    """Whether the price is headed in French, German or Spanish."""
    pairs = zip(header.fields if header else (), columns, strict=False)
    return any(
        c == "price" and re.search("prix|cout|preis|kosten|precio|coste", spoken(text))
        for text, c in pairs
    )
