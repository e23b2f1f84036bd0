"""What the page is told about a draft, ready to show, so that it needs to know no rule."""

from dataclasses import replace
from typing import Any, Final

from rollick import catalog
from rollick.coaching.figures import percent
from rollick.core.errors import BadInput
from rollick.games.monopoly.boards import FORMATS, BadBoard, Fault, bundled_board, losses
from rollick.games.monopoly.boards.cells import KEYS
from rollick.games.monopoly.boards.words import CHANCE, COMMUNITY_CHEST
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.web.scene import board_scene
from rollick.games.monopoly.workshop import wording
from rollick.games.monopoly.workshop.advice import on_the_page
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import figures_of
from rollick.games.monopoly.workshop.finding import Finding
from rollick.games.monopoly.workshop.findings import exact_findings
from rollick.games.monopoly.workshop.web.draft import Draft, design_of, row_of

_TYPES: Final = {
    model.STREET: "Street",
    model.RAILROAD: "Railroad",
    model.UTILITY: "Utility",
    model.CARD: "Card",
    model.TAX: "Tax",
    model.GO: "Go",
    model.JAIL: "Jail",
    model.GO_TO_JAIL: "Go to jail",
    model.FREE_PARKING: "Parking",
}
_RENT_HELP: Final = {
    model.RAILROAD: "The rent with one of its group owned, with two, and so on.",
    model.UTILITY: "Times the roll, with one of its group owned, with two, and so on.",
}
_STREET_RENT_HELP: Final = {
    model.CLASSIC: "Six rents with spaces between: bare, with 1 to 4 houses, with a hotel.",
    model.HKU: "One rent, which each house doubles.",
}


def editions() -> dict[str, Any]:
    """For each edition, its rules and its types of cell, each with its fields and an example."""
    return {edition: _edition(edition) for edition in (model.CLASSIC, model.HKU)}


def _edition(edition: str) -> dict[str, Any]:
    game = catalog.definition(GAME_OF_EDITION[edition])
    cells = (*bundled_board(edition).cells, *bundled_board(model.CLASSIC).cells)
    rent_help = _RENT_HELP | {model.STREET: _STREET_RENT_HELP[edition]}
    types = [
        {
            "type": kind,
            "label": label,
            "fields": KEYS.get(kind, ()),
            "rent_help": rent_help.get(kind, ""),
            "example": row_of(next(cell for cell in cells if cell.kind == kind), 0),
        }
        for kind, label in _TYPES.items()
    ]
    return {
        "title": game.title,
        "summary": game.summary,
        "seats": list(game.seats),
        "rules": game.rules,
        "types": types,
        "decks": [CHANCE, COMMUNITY_CHEST],
    }


def feedback(draft: Draft) -> dict[str, Any]:
    """Every fault. With none, the drawn board, its exact figures and its warnings."""
    try:
        design = design_of(draft)
    except BadBoard as error:
        return {"faults": [*map(_fault, error.faults)], "warnings": [], "figures": None}
    except BadInput as error:
        return {"faults": [{"text": str(error), "cell": None}], "warnings": [], "figures": None}
    figures = figures_of(design)
    endings = figures.odds.endings
    paybacks = {cell: wording.turns(land.payback) for cell, land in figures.lands.items()}
    return {
        "faults": [],
        "warnings": [warning(finding) for finding in exact_findings(figures)],
        "figures": {
            "scene": board_scene(design.layout),
            "landing": endings,
            "odds": [percent(share) for share in endings],
            "paybacks": [paybacks.get(cell, "") for cell in range(len(draft.rows))],
            "spread": wording.spread_fact(figures).note,
            "groups": design.board.groups,
            "cards": [[deck.name, [c.text for c in deck.cards]] for deck in design.board.decks],
        },
    }


def _fault(fault: Fault) -> dict[str, Any]:
    return {"text": fault.message, "cell": fault.cell, "key": fault.key}


def warning(finding: Finding) -> dict[str, Any]:
    return {"text": for_the_page(finding).message, "cell": finding.cell}


def for_the_page(finding: Finding) -> Finding:
    return replace(finding, remedy=on_the_page(finding.remedy))


def formats(design: Design) -> dict[str, Any]:
    """What each kind of file would lose, or why it cannot be written."""
    found: dict[str, Any] = {}
    for format in FORMATS:
        try:
            found[format] = {"loses": losses(design.board, format), "refusal": None}
        except BadInput as error:
            found[format] = {"loses": [], "refusal": str(error)}
    return {"formats": found, "house_rules": design.house_rules}
