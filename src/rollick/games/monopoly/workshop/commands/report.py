"""`rollick board report`"""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollick.cli.design_files import page_file
from rollick.cli.options import Force, Json, Output, Rules, RulesFile
from rollick.core.files import read_bytes, rough_text, shown
from rollick.core.text import listed
from rollick.games.monopoly.workshop.commands import designs
from rollick.games.monopoly.workshop.commands.designs import (
    BoardName,
    FixedSeed,
    Games,
    Seats,
    WorkerCount,
)
from rollick.terminal.output import print_blocks, print_json

if TYPE_CHECKING:
    from rollick.games.monopoly.rules.board import Board
    from rollick.games.monopoly.workshop.design import Design


def report(
    file: BoardName = designs.DEFAULT_BOARD,
    rules: Rules = None,
    rules_file: RulesFile = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="OTHER", help="Compare with another board, or a TOML file of rules."),
    ] = None,
    against_rule: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="Compare with this rule changed. Repeatable."),
    ] = None,
    players: Seats = 4,
    games: Games = None,
    seed: FixedSeed = 1,
    workers: WorkerCount = None,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Say whether a board makes a good game. With --output, write a page of charts too."""
    from rollick.games.monopoly.workshop.design import Design
    from rollick.games.monopoly.workshop.report import report as report_on
    from rollick.games.monopoly.workshop.terminal import report_blocks

    board = designs.board_named(file)
    given = designs.given_rules(board, rules, rules_file)
    design = Design.of(board, given)
    other, label = None, ""
    if against or against_rule:
        other, label = _other(design, given, against, against_rule or [])
    page = output and page_file(output, file, rules_file, against, force=force)
    with designs.playing(players, games, seed, workers) as trials:
        result = report_on(design, trials, other, label)
    if page:
        from rollick.games.monopoly.workshop.pages import report_page

        page.write(report_page(result).encode())
    if as_json:
        print_json(result.as_data())
        return
    print_blocks(report_blocks(result))
    if output:
        print(f"\nWrote {shown(output)}. Open it in a browser.")


def _other(
    design: "Design", given: dict[str, object], against: str | None, changes: list[str]
) -> tuple["Design", str]:
    """The design to compare with, which keeps whatever it does not change, and its label."""
    from rollick.core.rules import spell
    from rollick.games.monopoly.workshop.design import Design

    board = _board_in(against) if against else None
    rules_file = Path(against) if against and board is None else None
    changed = designs.given_rules(board or design.board, changes, rules_file)
    other = Design.of(board or design.board, given | changed)
    names = [f"{key}={spell(other.rules[key])}" for key in changed]
    if against and (board or not names):
        names.insert(0, shown(Path(against).name))
    return other, listed(names)


def _board_in(name: str) -> "Board | None":
    """None if the file holds rules. A rules file has settings only, and a board has cells."""
    from rollick.games.monopoly.boards import parse_board

    if board := designs.bundled(name):
        return board
    content = read_bytes(Path(name))
    if Path(name).suffix.lower() not in (".xlsx", ".ods", ".csv", ".json"):
        lines = re.findall(r"(?m)^\s*([^#\s].*)", rough_text(content))
        is_toml = name.lower().endswith(".toml") or all("=" in x or x[0] == "[" for x in lines)
        if is_toml and not any(re.match(r"[\[\"']*cells\b", line) for line in lines):
            return None
    return parse_board(content, name)
