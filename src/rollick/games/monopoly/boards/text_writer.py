"""A board as a table: the rows of a spreadsheet, a CSV file or a board.txt."""

import csv
import io
from typing import Final

from rollick.core.text import without_formulas
from rollick.games.monopoly.boards.cells import usual_house_cost, usual_tax
from rollick.games.monopoly.boards.columns import FOUR_COLUMNS, LADDER, heading_of
from rollick.games.monopoly.boards.data import UNNAMED
from rollick.games.monopoly.boards.groups import groups_of
from rollick.games.monopoly.boards.lines import join_line
from rollick.games.monopoly.boards.text_file import NAME_COMMENT
from rollick.games.monopoly.boards.words import CHANCE, COMMUNITY_CHEST, NUMBERED_KINDS, currency_in
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Board, Cell
from rollick.games.monopoly.rules.house_rules import MEAN_ROLL

Values = dict[str, str | int]

_COLUMNS: Final = (*FOUR_COLUMNS, *LADDER[1:], "house_cost", "group", "colour", "deck")
_DECK_TYPES: Final = {CHANCE: "chance", COMMUNITY_CHEST: "community_chest"}

_HELP: Final = """\
# A Rollick board, for the HKU rules. Change it in any text editor, then run:
#   rollick board check FILE
#   rollick play hku-monopoly --board FILE
#
# One line to a cell, clockwise from Go, 12 to 120 of them:  type name price rent
#
# type   0 land, 1 Go, 2 tax, 3 Chance, 4 Jail, 5 Go To Jail
# name   any text, with spaces if you like
# price  what land costs, or what a tax takes (if unused: 20, or 25 for Luxury_Tax)
# rent   what a visitor pays; each house doubles it
#
# -1 fills an unused figure. One Chance card leads 5/8 of the way round the board,
# so the cell there cannot be a Chance.
# To name the board, add a line such as:  # Board name: Our Town
"""


def render_txt(board: Board) -> str:
    lines = [_HELP]
    if board.name != UNNAMED:
        lines.append(f"{NAME_COMMENT} {board.name}\n")
    for cell in map(_as_hku_land, board.cells):
        word = NUMBERED_KINDS.index(cell.kind) if cell.kind in NUMBERED_KINDS else cell.kind
        tax = 0 if cell.tax == usual_tax(cell.name, model.HKU) else cell.tax
        price, rent = cell.price or tax or -1, cell.rents[0] if cell.rents else -1
        lines.append(join_line(str(word), cell.name, price, rent))
    return "\n".join(lines) + "\n"


def _as_hku_land(cell: Cell) -> Cell:
    """The nearest that a table with one column of rents comes to a railroad or a utility."""
    if cell.kind not in (model.RAILROAD, model.UTILITY):
        return cell
    rent = cell.rents[0] * (MEAN_ROLL if cell.kind == model.UTILITY else 1)
    return Cell(model.STREET, cell.name, cell.price, (rent,))


def render_csv(board: Board) -> str:
    cells = board.cells if board.edition == model.CLASSIC else tuple(map(_as_hku_land, board.cells))
    records = [cell_values(cell, index, board) for index, cell in enumerate(cells)]
    colours = {group.name: group.colour for group in board.groups}
    recoloured = groups_of(board.cells, {}) != board.groups
    for record, cell in zip(records, cells, strict=True):
        if recoloured and cell.group:
            record["colour"] = colours[cell.group]
        if "deck" in record:  # the deck itself cannot come along
            record["type"] = _DECK_TYPES[CHANCE]
            del record["deck"]
    file = io.StringIO()
    writer = csv.writer(file)
    header, *rows = table_rows(records, board.edition)
    if sign := currency_in([board.currency]):
        header[header.index(heading_of("price"))] = f"{heading_of('price')} ({sign})"
    writer.writerows(map(without_formulas, [header, *rows]))
    if board.name != UNNAMED:
        # Always in quotes, so that no spreadsheet finds a formula after a semicolon in it.
        csv.writer(file, quoting=csv.QUOTE_ALL).writerow([f"{NAME_COMMENT} {board.name}"])
    return file.getvalue()


def cell_values(cell: Cell, index: int, board: Board) -> Values:
    """The cell by column. On the HKU rules, a usual house cost is left to its default."""
    values: Values = {"type": cell.kind, "name": cell.name, "price": cell.price or cell.tax}
    # A railroad's last columns are often padded with 0, so real ones have to share a field.
    looks_padded = cell.kind != model.STREET and cell.rents[1:] and not cell.rents[-1]
    if board.edition == model.CLASSIC and len(cell.rents) <= len(LADDER) and not looks_padded:
        values |= zip(LADDER, cell.rents, strict=False)
    elif cell.rents:
        values["rent"] = "/".join(map(str, cell.rents)) if cell.rents[1:] else cell.rents[0]
    if board.edition == model.HKU and cell.kind == model.STREET:
        values["type"] = "land"
    usual = board.edition == model.HKU and usual_house_cost(index, len(board.cells))
    values["house_cost"] = 0 if cell.house_cost == usual else cell.house_cost
    values["group"] = cell.group
    if cell.deck in _DECK_TYPES:
        values["type"] = _DECK_TYPES[cell.deck]
    else:
        values["deck"] = cell.deck
    return {column: value for column, value in values.items() if value or column in LADDER}


def table_rows(records: list[Values], edition: str) -> list[list[str | int]]:
    """A header and a row to each record, in the edition's columns and any others in use."""
    used = {*FOUR_COLUMNS, *(column for record in records for column in record)}
    if edition == model.CLASSIC:
        used |= {*LADDER, "house_cost", "group"}
    columns = [column for column in _COLUMNS if column in used]
    header: list[str | int] = [heading_of(column) for column in columns]
    return [header, *([record.get(column, "") for column in columns] for record in records)]
