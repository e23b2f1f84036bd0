"""`rollick board check`"""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollick.cli.options import Json
from rollick.core.errors import BadInput
from rollick.core.files import read_bytes, shown
from rollick.core.text import counted, listed
from rollick.terminal.output import for_shell

if TYPE_CHECKING:
    from rollick.games.monopoly.rules.board import Board


def check(
    file: Annotated[
        Path, typer.Argument(help="A board: text, TOML, CSV, .xlsx, .ods, JSON or Markdown.")
    ],
    as_json: Json = False,
) -> None:
    """Say whether a board can be played, or list every fault with its line."""
    from rollick.games.monopoly.boards import BadBoard, Fault, board_to_data, parse_with_notes
    from rollick.games.monopoly.boards.bundled import located
    from rollick.games.monopoly.workshop.findings import figure_findings
    from rollick.games.monopoly.workshop.unknown_words import unknown_words

    try:
        board, notes = parse_with_notes(read_bytes(located(file)), str(file))
    except BadInput as error:
        notes = error.notes if isinstance(error, BadBoard) else []
        if as_json:
            faults = error.faults if isinstance(error, BadBoard) else [Fault(str(error))]
            found = [fault._asdict() for fault in faults]
            print(json.dumps({"ok": False, "faults": found, "notes": notes}))
        elif notes:
            print(*notes, sep="\n", file=sys.stderr)
        raise
    notes += unknown_words(board)
    warnings = figure_findings(board)
    if as_json:
        said = {"notes": notes, "warnings": [warning.as_data() for warning in warnings]}
        print(json.dumps({"ok": True, "faults": [], **said, **board_to_data(board)}))
    else:
        print(f"{shown(file)} can be played: {summary(board)}.", *notes, sep="\n")
        for warning in warnings:
            print(f"Warning: {warning.message}")
        print(next_steps(board, file))


def summary(board: "Board") -> str:
    """`40 cells for the HKU rules, with 29 streets and 7 cards`."""
    from rollick.games.monopoly.rules.board import HKU, RAILROAD, STREET, UTILITY

    kinds = Counter(cell.kind for cell in board.cells)
    counts = {kind: kinds[kind] for kind in (STREET, RAILROAD, UTILITY)}
    counts["card"] = sum(len(deck.cards) for deck in board.decks)
    parts = [counted(n, noun) for noun, n in counts.items() if n]
    rules = "HKU" if board.edition == HKU else board.edition
    return f"{len(board.cells)} cells for the {rules} rules, with {listed(parts) or 'no land'}"


def next_steps(board: "Board", file: Path) -> str:
    from rollick.games.monopoly.definition import GAME_OF_EDITION

    return f"To play it: rollick play {GAME_OF_EDITION[board.edition]} --board {for_shell(file)}"
