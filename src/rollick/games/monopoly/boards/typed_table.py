"""A file's table and what was made of it, for an editor in which to mend it."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from rollick.games.monopoly.boards.words import cell_type
from rollick.games.monopoly.rules.board import CARD

MAX_COLUMNS: Final = 100

# What a column can mean, and its label in a menu.
COLUMN_MEANINGS: Final = {
    "position": "Position",
    "type": "Type",
    "name": "Name",
    "group": "Group",
    "colour": "Colour",
    "price": "Price",
    "rent": "Rent",
    "rent1": "1 house",
    "rent2": "2 houses",
    "rent3": "3 houses",
    "rent4": "4 houses",
    "rent5": "Hotel",
    "house_cost": "House cost",
    "tax": "Tax",
    "deck": "Deck",
    "action": "What happens there",
}


class Source(NamedTuple):
    """Where a field came from."""

    sheet: str  # "" in a text file
    line: int  # or a spreadsheet's row, from 1
    column: int  # from 0


@dataclass
class TypedRow:
    """A cell with every field as it was typed, also those that its type has no use for."""

    type: str = ""  # a kind of cell, or else the word that is none
    name: str = ""
    group: str = ""
    price: str = ""
    rent: list[str] = field(default_factory=list)
    house_cost: str = ""
    tax: str = ""
    deck: str = ""
    # By the keys of COLUMN_MEANINGS. Rents that share a field have only `rent`, and a cell that
    # was added to the file's own has none.
    sources: dict[str, Source] = field(default_factory=dict)


@dataclass
class TypedTable:
    """A file's table, as far as it is known."""

    grid: list[list[str]] = field(default_factory=list)  # without blank rows and comments
    lines: list[int] = field(default_factory=list)  # where each of those rows is in the file
    header_rows: list[int] = field(default_factory=list)  # indexes in `grid`
    columns: list[str | None] = field(default_factory=list)  # None for one that is passed over
    rows: list[TypedRow] = field(default_factory=list)  # in the board's order


def typed_row(cell: object) -> TypedRow:
    """A cell of a board's plain data, whatever is wrong with it."""
    values = cell if isinstance(cell, dict) else {}
    keys = ("type", "name", "group", "price", "house_cost", "tax", "deck")
    texts = {key: str(values.get(key, "")) for key in keys}
    rent = values.get("rent", [])
    rents = [str(step) for step in (rent if isinstance(rent, list) else [rent])]
    row = TypedRow(rent=rents, sources={}, **texts)
    row.type, deck = cell_type(row.type) or (row.type, "")
    if row.type == CARD:
        row.deck = row.deck or deck or row.name
    return row
