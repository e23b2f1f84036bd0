"""`rollick board report`"""

from dataclasses import replace
from typing import Annotated

import typer

from rollick.cli.design_files import page_file
from rollick.cli.options import (
    Force,
    Json,
    Output,
    Rules,
    RulesFile,
    WorkerCount,
    option,
    typed_rules,
)
from rollick.core.files import shown
from rollick.games.monopoly.workshop.commands import designs
from rollick.games.monopoly.workshop.commands.designs import (
    BoardName,
    FixedSeed,
    Games,
)
from rollick.terminal.output import print_blocks, print_json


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
    players: Annotated[
        int | None, option("--players", "N", "How many sit at the table. By default, 4.")
    ] = None,
    bots: Annotated[
        list[str] | None,
        option("--player", "BOT", "Play with this bot, such as bot:mine.py. One for each seat."),
    ] = None,
    games: Games = None,
    seed: FixedSeed = 1,
    workers: WorkerCount = None,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Say whether a board makes a good game. With --output, write a page of charts too."""
    from rollick.games.monopoly.workshop.api import designs_named, seated
    from rollick.games.monopoly.workshop.report import report as report_on
    from rollick.games.monopoly.workshop.terminal import report_blocks

    board = designs.board_named(file)
    given = designs.given_rules(board, rules, rules_file)
    design, other, label = designs_named(board, given, against, typed_rules(against_rule))
    count, sources = seated(design, players, bots)
    reading = file, rules_file, against, *(bot.path for bot in sources)
    page = output and page_file(output, *reading, force=force)
    with designs.playing(count, games, seed, workers) as trials:
        result = report_on(design, replace(trials, bots=sources), other, label)
    if page:
        from rollick.games.monopoly.workshop.pages import report_page

        page.write(report_page(result).encode())
    if as_json:
        print_json(result.as_data())
        return
    print_blocks(report_blocks(result))
    if output:
        print(f"\nWrote {shown(output)}. Open it in a browser.")
