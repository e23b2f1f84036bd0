"""What the page is told about a draft, ready to show, so that it needs to know no rule."""

from dataclasses import replace
from typing import Any, Final

from rollick import catalog
from rollick.coaching.figures import percent
from rollick.core.errors import BadInput
from rollick.core.toml_lines import Route
from rollick.games.monopoly.boards import FORMATS, board_to_edit, bundled_board, losses
from rollick.games.monopoly.boards.bundled import BUNDLED
from rollick.games.monopoly.boards.cards import EFFECTS
from rollick.games.monopoly.boards.cells import KEYS
from rollick.games.monopoly.boards.data import SETTINGS, UNNAMED
from rollick.games.monopoly.boards.words import CHANCE, COMMUNITY_CHEST
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.web.scene import board_scene
from rollick.games.monopoly.workshop import wording
from rollick.games.monopoly.workshop.control_advice import on_the_page
from rollick.games.monopoly.workshop.exact_figures import figures_of
from rollick.games.monopoly.workshop.finding import Finding
from rollick.games.monopoly.workshop.findings import exact_findings
from rollick.games.monopoly.workshop.web.draft import TYPES, Draft, appraised, data_of, row_of
from rollick.games.monopoly.workshop.web.unfinished import draft_losses

_EFFECTS: Final = {
    model.COLLECT: "Collect from the bank",
    model.PAY: "Pay the bank",
    model.COLLECT_FROM_EACH: "Collect from each player",
    model.PAY_EACH: "Pay each player",
    model.REPAIRS: "Pay for repairs",
    model.ADVANCE: "Advance to a cell",
    model.MOVE: "Move on or back",
    model.NEAREST_RAILROAD: "Go to the next railroad",
    model.NEAREST_UTILITY: "Go to the next utility",
    model.GO_TO_JAIL: "Go to jail",
    model.JAIL_CARD: "Get out of jail",
    model.MISS_TURN: "Miss a turn",
    model.NOTHING: "Only a message or a dare",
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
        for kind, label in TYPES.items()
    ]
    usual = model.Board(UNNAMED, edition, ())
    return {
        "title": game.title,
        "summary": game.summary,
        "seats": list(game.seats),
        "rules": game.rules,
        "types": types,
        "decks": [CHANCE, COMMUNITY_CHEST],
        "effects": [
            {"effect": effect, "label": _EFFECTS[effect], "fields": keys}
            for effect, (keys, _) in EFFECTS.items()
        ],
        "usual": {key: str(getattr(usual, key)) for key in SETTINGS},
        "boards": {
            name: game.title if name == edition else board.title
            for name, board in BUNDLED.items()
            if board.edition == edition
        },
    }


def feedback(draft: Draft) -> dict[str, Any]:
    """Every fault. With none, the drawn board, its exact figures and its warnings."""
    design, faults = appraised(draft)
    if not design:
        groups = [group["name"] for group in data_of(draft)["groups"]]
        told = [_fault(route, message, groups) for route, message in faults]
        told.sort(key=lambda fault: fault["cell"] or 0)
        return {"faults": told, "warnings": [], "figures": None}
    figures = figures_of(design)
    endings, ids = figures.odds.endings, [row.id for row in draft.rows]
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
            # As they are played, with whatever an empty field stands for.
            "rows": [*map(row_of, design.board.cells, ids)],
            "decks": _decks(design.board, ids),
        },
    }


def _decks(board: model.Board, ids: list[int]) -> list[dict[str, Any]]:
    decks: list[dict[str, Any]] = board_to_edit(board)["decks"]
    for card in (card for deck in decks for card in deck["cards"] if "cell" in card):
        card["cell"] = ids[card["cell"]]
    return decks


def _fault(route: Route, message: str, groups: list[str]) -> dict[str, Any]:
    """Its `route` is the way to the value in a TOML board, but a group goes by its name."""
    part, index = (*route, None, None)[:2]
    if part == "groups" and isinstance(index, int) and index < len(groups):
        route = (part, groups[index], *route[2:])
    on_board = part == "cells" and isinstance(index, int)
    key = next((step for step in reversed(route) if isinstance(step, str)), None)
    return {"text": message, "cell": index if on_board else None, "key": key, "route": route}


def warning(finding: Finding) -> dict[str, Any]:
    return {"text": for_the_page(finding).message, "cell": finding.cell}


def for_the_page(finding: Finding) -> Finding:
    return replace(finding, remedy=on_the_page(finding.remedy))


def formats(draft: Draft) -> dict[str, Any]:
    """What each kind of file would lose, or why it cannot be written."""
    design, _ = appraised(draft)
    found: dict[str, Any] = {}
    for format in FORMATS:
        try:
            lost = losses(design.board, format) if design else draft_losses(draft, format)
            found[format] = {"loses": lost, "refusal": None}
        except BadInput as error:
            found[format] = {"loses": [], "refusal": str(error)}
    return {"formats": found, "house_rules": design.house_rules if design else []}
