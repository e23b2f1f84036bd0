"""`rollick odds`"""

from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from rollick import catalog
from rollick.cli.options import (
    BoardFile,
    Force,
    GameName,
    Json,
    Output,
    Rules,
    RulesFile,
    game_options,
)
from rollick.cli.results import FIRST_SOLVE, deliver, result_file
from rollick.coaching import odds as lab
from rollick.core.errors import BadInput
from rollick.core.text import plain, quoted, searchable
from rollick.terminal.output import progress_bar

if TYPE_CHECKING:
    from rollick.terminal.reports.blocks import Blocks


def odds(
    game: GameName,
    rules: Rules = None,
    rules_file: RulesFile = None,
    board: BoardFile = None,
    jail: Annotated[
        str | None,
        typer.Option(
            metavar="short|long",
            help="Monopoly: pay to leave jail at once (the default), or roll for a double.",
        ),
    ] = None,
    jail_cards: Annotated[
        bool, typer.Option("--jail-cards", help="HKU Monopoly: players use their jail cards.")
    ] = False,
    land: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Monopoly: every level of one land, by name or cell."),
    ] = None,
    output: Output = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """The exact odds of a game, worked out from its rules. --output takes .txt, .json or .csv."""
    options = game_options(game, rules=rules, rules_file=rules_file, board=board)
    setup = catalog.make_setup(game, **options)
    if land is not None and setup.board is None:
        raise BadInput(f"{game} has no land. Leave --land out.")
    target = result_file(output, rules_file, board, force=force, has_rows=True)
    with progress_bar(FIRST_SOLVE) as progress:
        stay = jail and plain(jail).lower()
        found = lab.odds(setup, jail=stay, jail_cards=jail_cards, progress=progress)
    one_land = None
    if land is not None and isinstance(found, lab.MonopolyOdds):
        found = one_land = msgspec.structs.replace(found, lands=_named(found.lands, land))

    def report() -> "Blocks":
        from rollick.terminal.reports.odds import land_report, odds_report

        return land_report(one_land) if one_land else odds_report(found)

    deliver(found, report, as_json=as_json, output=target, rows=found.rows)


def _named(lands: list[lab.Land], name: str) -> list[lab.Land]:
    """The land on that cell or of that name, or failing those, all whose names hold it."""
    wanted = searchable(name)
    found = [land for land in lands if wanted in (str(land.cell), searchable(land.name))]
    found = found or [land for land in lands if wanted and wanted in searchable(land.name)]
    if not found:
        raise BadInput(
            f"This board has no land {quoted(name)}. Give its cell, or part of its name."
        )
    return found
