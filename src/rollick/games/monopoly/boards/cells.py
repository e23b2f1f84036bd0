"""A board's cells, from plain data and back."""

from typing import Any, Final

from rollick.core.text import nearest, quoted, suggestion
from rollick.games.monopoly.boards.fields import Fields, likeliest, named
from rollick.games.monopoly.boards.groups import USUAL_GROUP
from rollick.games.monopoly.boards.words import TYPE_WORDS, cell_type, folded
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Cell

MIN_CELLS: Final = 12
MAX_CELLS: Final = 120
MAX_RENT: Final = 1_000_000

KEYS: Final = {
    model.STREET: ("group", "price", "rent", "house_cost"),
    model.RAILROAD: ("group", "price", "rent"),
    model.UTILITY: ("group", "price", "rent"),
    model.TAX: ("tax",),
    model.CARD: ("deck",),
}
_ANY_KEY: Final = (*KEYS[model.STREET], "tax", "deck")
_USUAL_NAMES: Final = {
    model.GO: "Go",
    model.TAX: "Tax",
    model.JAIL: "Jail",
    model.GO_TO_JAIL: "Go To Jail",
    model.FREE_PARKING: "Free Parking",
}
_USUAL_TAXES: Final = {model.HKU: (20, 25), model.CLASSIC: (200, 100)}  # any other; Luxury Tax


def usual_house_cost(index: int, size: int) -> int:
    """50, 100, 150 or 200, by the quarter of the board."""
    return 50 * (1 + index * 4 // size)


def usual_tax(name: str, edition: str) -> int:
    return _USUAL_TAXES[edition or model.HKU][folded(name) == "luxurytax"]


def read_cells(board: Fields, edition: str, listed_groups: list[str]) -> tuple[Cell, ...]:
    """A cell whose type cannot be read keeps its place, with no kind."""
    items = board.items("cells")
    groups = _GroupNames(listed_groups)
    cells = []
    for index, data in enumerate(items):
        fields = Fields(data, ("cells", index), "this cell", board.faults)
        cells.append(_cell(fields, edition, usual_house_cost(index, len(items)), groups))
    return tuple(cells)


class _GroupNames:
    """Gives each group one spelling. If the file lists its groups, another name is a slip."""

    def __init__(self, listed: list[str]) -> None:
        self.closed = bool(listed)
        self.known = list(listed)

    def of(self, cell: Fields, kind: str) -> str:
        name = cell.text("group", USUAL_GROUP.get(kind, ""))
        if not name or (known := named(name, self.known)):
            return name and (known or "")
        if self.closed and name != USUAL_GROUP.get(kind):
            hint = f"{likeliest(name, self.known)} If it is new or renamed, list it with them."
            cell.fault("group", f"{quoted(name)} is not among the board's groups.{hint}")
        else:
            self.known.append(name)
        return name


def _cell(fields: Fields, edition: str, house_cost: int, groups: _GroupNames) -> Cell:
    word = fields.data.get("type")
    kind, deck = (isinstance(word, str | int) and cell_type(quoted(word)[1:-1])) or ("", "")
    if name := fields.text("name", ""):
        fields.subject = quoted(name)
    fields.allow(("type", "name", *(KEYS.get(kind, ()) if kind else _ANY_KEY)))
    if kind == model.CARD:
        deck = fields.text("deck", deck or name or None)
    name = fields.text("name", None if kind in model.LAND else _USUAL_NAMES.get(kind, deck))
    if not kind and fields.text("type"):
        hint = _type_hint(word, fields.faults.types_from_list)
        fields.fault("type", f"{quoted(word)} is not a type of cell. {hint}")
    if kind == model.TAX:
        return Cell(kind, name, tax=fields.number("tax", usual_tax(name, edition)))
    if kind not in model.LAND:
        return Cell(kind, name, deck=deck)
    return Cell(
        kind,
        name,
        price=fields.number("price"),
        rents=fields.numbers("rent", MAX_RENT),
        house_cost=fields.number("house_cost", house_cost) if kind == model.STREET else 0,
        group=groups.of(fields, kind),
    )


def _type_hint(word: object, types_from_list: bool) -> str:
    if nearest(word, TYPE_WORDS):
        return suggestion(word, TYPE_WORDS)
    if types_from_list:
        return "Choose one from the list."
    return (
        "Use 0 land, 1 go, 2 tax, 3 chance, 4 jail or 5 go_to_jail,"
        " or railroad, utility, community_chest or free_parking."
    )


def cell_to_data(cell: Cell) -> dict[str, Any]:
    values = {
        "type": cell.kind,
        "name": cell.name,
        "group": cell.group,
        "price": cell.price,
        "rent": cell.rents[0] if len(cell.rents) == 1 else list(cell.rents),
        "house_cost": cell.house_cost,
        "tax": cell.tax,
        "deck": cell.deck,
    }
    return {key: value for key, value in values.items() if value or (key == "rent" and cell.rents)}
