"""Boards in JSON: Rollick's own data, or cells in whatever shape their program kept them."""

import re
from collections.abc import Iterator
from typing import Any, Final

from rollick.core.errors import BadInput
from rollick.core.files import parse_json
from rollick.core.text import listed, quoted
from rollick.games.monopoly.boards.cell_lists import ListedCell, joined, under_title
from rollick.games.monopoly.boards.cells import MAX_CELLS, MIN_CELLS
from rollick.games.monopoly.boards.columns import meaning_of
from rollick.games.monopoly.boards.data import SIZE_LIMIT
from rollick.games.monopoly.boards.faults import Faults
from rollick.games.monopoly.boards.fields import text_trouble
from rollick.games.monopoly.boards.rows import TableRow
from rollick.games.monopoly.boards.table import MAX_ROWS, read_table
from rollick.games.monopoly.boards.typed_table import MAX_COLUMNS
from rollick.games.monopoly.boards.vocabulary import is_go, spoken

_OF_A_CHECK: Final = ("ok", "faults", "notes")  # what `board check --json` adds
# A comment or a last comma, as JavaScript allows, unless it is within a string.
_SPARE: Final = re.compile(r'("(?:[^"\\\n]|\\.?)*+"?)|//.*|,(?=(?:\s|//.*)*+[]}])')
_DEEPEST: Final = 4
_LONGEST_FIELD: Final = 2000


def read_json(text: str, faults: Faults) -> dict[str, Any]:
    if len({*re.findall(r'([^"\n]{0,8})" ?:', text)}) > MAX_ROWS:
        raise faults.fatal(f"It has over {MAX_ROWS:,} different keys. Is this a board?")
    text = _SPARE.sub(lambda found: found[1] or "", text)
    lines = text.strip().split("\n")
    if len(lines) > 1 and all(line[:1] + line.rstrip()[-1:] == "{}" for line in lines):
        text = f"[{','.join(lines)}]"  # an object to a line
    try:
        value = parse_json(text, "The text")
    except BadInput as error:
        raise faults.fatal(str(error)) from None
    if isinstance(value, dict) and "edition" in value and isinstance(value.get("cells"), list):
        return {key: item for key, item in value.items() if key not in _OF_A_CHECK}
    if isinstance(value, list) and not any(isinstance(item, dict) for item in value):
        items = [item if isinstance(item, list) else [item] for item in value[:MAX_ROWS]]
        rows = [TableRow(0, [*map(_text, item[:MAX_COLUMNS])]) for item in items]
        return read_table([row for row in rows if row.filled], faults)
    found = list(_lists(value, "", _DEEPEST))
    if not found:
        raise faults.fatal("This JSON has no list of cells, each with a name and a type or price.")
    if sum(len(records) for _, records in found) > MAX_ROWS:
        raise faults.fatal(f"It has over {MAX_ROWS:,} cells, but {SIZE_LIMIT}.")
    found.sort(key=lambda pair: not any(map(is_go, pair[1][0].values.values())))
    lists = [under_title(records, key) for key, records in found]
    if walk := _walked(value, [record for records in lists for record in records]):
        faults.notes.append(f"The cells were put in the order of {quoted(walk[0])}.")
        found, lists = [*found, walk], [walk[1]]
    data = read_table(joined(lists), faults)
    if isinstance(value, dict) and all(key for key, _ in found):
        name = value.get("name")
        data["name"] = name if isinstance(name, str) and not text_trouble(name) else ""
        used = {"name", *(key for key, _ in found)}
        rest = [
            key
            for key, item in value.items()
            if key not in used and not [*_lists(item, key, _DEEPEST - 1)]
        ]
        if rest:
            faults.notes.append(
                f"Only the cells were read, and not {listed(map(quoted, rest[:10]), 'or')}."
            )
    return data


def _lists(value: object, key: str, depth: int) -> Iterator[tuple[str, list[ListedCell]]]:
    """Each list of cells within `value`, with the key that it is under."""
    if not isinstance(value, list | dict) or not depth:
        return
    pairs = [*value.items()] if isinstance(value, dict) else [("", item) for item in value]
    pairs = pairs[: MAX_ROWS + 1]
    records = [_record(label, item) for label, item in pairs if isinstance(item, dict)]
    records = [record for record in records if record.values]
    is_other = {"cards", "decks", "players", "groups", "colors", "colours"} & {*spoken(key).split()}
    if not is_other and sum(map(_is_cell, records)) * 2 > len(pairs) and _are_no_cards(records):
        yield key, [record for record in records if _is_named(record)]
        return
    title = next(
        (text for label, text in pairs if meaning_of(label) in ("name", "colour", "group")), ""
    )
    for label, item in pairs:
        yield from _lists(
            item,
            title if isinstance(title, str) and title and depth < _DEEPEST - 1 else label or key,
            depth - 1,
        )


def _meanings(record: ListedCell) -> set[str]:
    return {*map(meaning_of, record.values)}


def _is_named(record: ListedCell) -> bool:
    return bool({"name", "type", "?cell"} & _meanings(record))


def _is_cell(record: ListedCell) -> bool:
    meanings = _meanings(record)
    has_name = bool({"name", "?cell"} & meanings)
    return has_name and bool({"type", "price", "rent", "position", "tax"} & meanings)


def _are_no_cards(records: list[ListedCell]) -> bool:
    """Cards have names, types and amounts too."""
    has_deeds = any({"price", "rent"} & _meanings(record) for record in records)
    names = [text for r in records for key, text in r.values.items() if meaning_of(key) == "name"]
    return (
        has_deeds
        or any(is_go(name) for name in names if len(name) < 12)
        or all(map(_is_placed, records))
    )


def _is_placed(record: ListedCell) -> bool:
    return any(
        meaning_of(key) == "position" and text.isdecimal() for key, text in record.values.items()
    )


def _walked(value: object, records: list[ListedCell]) -> tuple[str, list[ListedCell]] | None:
    """The cells in the order of a list that refers to them by id or name, and that list's key."""
    by_id = {text: r for r in records for key, text in r.values.items() if key in ("id", "name")}
    for key, items in value.items() if isinstance(value, dict) else ():
        if not isinstance(items, list) or not MIN_CELLS <= len(items) <= MAX_CELLS:
            continue
        ids = [_text([*item.values()] if isinstance(item, dict) else item) for item in items]
        if all(id in by_id for id in ids):
            kept = [
                {k: v for k, v in by_id[id].values.items() if meaning_of(k) != "position"}
                for id in ids
            ]
            return key, [ListedCell(0, values) for values in kept]
    return None


def _record(label: str, item: dict[str, Any]) -> ListedCell:
    """An object's keys as headings. Its label is its position, or else perhaps its name."""
    values: dict[str, str] = {}
    if all(isinstance(value, dict | list) for value in item.values()):
        return ListedCell(0, values)  # it only holds others
    for key, value in [*item.items()][:MAX_COLUMNS]:
        if isinstance(value, list) and any(isinstance(inner, dict) for inner in value):
            if meaning_of(key) != "rent":
                continue
            value = [[*step.values()][-1] for step in value if isinstance(step, dict) and step]
        if not isinstance(value, dict):
            values[key] = _text(value)
        elif meaning_of(key) == "rent" and not any(
            meaning_of(f"rent {k}") == "rent1" for k in value
        ):
            values[key] = _text([*value.values()])
        else:
            for inner, part in [*value.items()][:MAX_COLUMNS]:
                is_own = meaning_of(inner) and not meaning_of(key) and inner not in item
                heading = inner if is_own else f"{key} {inner}"
                if isinstance(part, dict) and meaning_of(heading) == "rent":
                    part = [*part.values()]
                values.setdefault(heading, _text(part))
    meanings = {*map(meaning_of, values)}
    if label.isdecimal() and "position" not in meanings:
        values["Position"] = label
    elif label and "name" not in meanings and meanings & {"type", "price", "rent", "position"}:
        values["Name"] = label
    return ListedCell(0, values)


def _text(value: object) -> str:
    if isinstance(value, list):
        return " / ".join(_text(item) for item in value[:20] if not isinstance(item, list | dict))
    text = "" if value is None or isinstance(value, dict) else str(value)
    return " ".join(text[:_LONGEST_FIELD].split())
