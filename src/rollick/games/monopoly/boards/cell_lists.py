"""Several lists of cells, such as the streets and the railroads, joined as one table."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rollick.games.monopoly.boards.columns import meaning_of
from rollick.games.monopoly.boards.rows import TableRow
from rollick.games.monopoly.boards.typed_table import MAX_COLUMNS
from rollick.games.monopoly.boards.vocabulary import colour_named, land_named, spoken
from rollick.games.monopoly.boards.words import folded, is_blank, looks_like_figure


class ListedCell(NamedTuple):
    line: int
    values: dict[str, str]  # by heading


def under_title(records: list[ListedCell], title: str) -> list[ListedCell]:
    """A list's title may say what its rows do not: `Railroads`, or `Brown`."""
    meanings = {meaning_of(heading) for record in records for heading in record.values}
    said = {}
    if (kind := land_named(title)) and "type" not in meanings and len(spoken(title).split()) < 3:
        said["Type"] = kind
    elif (colour := colour_named(title, within=True)) and not {"group", "colour"} & meanings:
        said["Group"] = colour.title()
    return [ListedCell(record.line, record.values | said) for record in records]


def joined(lists: Sequence[list[ListedCell]], line: int = 0) -> list[TableRow]:
    """A header and its rows. A later list adds to the rows that have the same names."""
    headings: dict[str, str] = {}  # by meaning, so that `Cost` here is `Price` there
    rows: list[ListedCell] = []
    named: dict[str, list[ListedCell]] = defaultdict(list)
    for records in lists:
        added = []
        for record in records:
            values = _by_meaning(record.values)
            for key, (heading, _) in values.items():
                if len(headings) < MAX_COLUMNS:
                    headings.setdefault(key, heading)
            given = {key: text for key, (_, text) in values.items() if not is_blank(text)}
            name = folded(given.get("name", ""))
            for earlier in named[name][:4]:
                earlier.values.update(given | earlier.values)
            if not named[name]:
                added.append((name, ListedCell(record.line, given)))
        for name, row in added:
            rows.append(row)
            named[name] += [row] * bool(name)
    table = [TableRow(row.line, [row.values.get(key, "") for key in headings]) for row in rows]
    return [row for row in (TableRow(line, [*headings.values()]), *table) if row.filled]


def _by_meaning(values: dict[str, str]) -> dict[str, tuple[str, str]]:
    found: dict[str, tuple[str, str]] = {}
    has_name = any(meaning_of(heading) == "name" for heading in values)
    for heading, text in values.items():
        key = meaning_of(heading)
        is_wordy = text and not looks_like_figure(text)
        if not has_name and (key == "?cell" or land_named(heading)) and is_wordy:
            key, heading, has_name = "name", "Name", True
        found[heading if key[:1] in ("", "?") or key in found else key] = heading, text
    return found
