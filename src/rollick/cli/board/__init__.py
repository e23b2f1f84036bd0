"""`rollick board`: the board designer's tools, one module to a command."""

import typer

from rollick.cli.board.check import check
from rollick.cli.board.convert import convert
from rollick.cli.board.new import new

app = typer.Typer(help="Design your own Monopoly board.", no_args_is_help=True)
app.command()(new)
app.command()(check)
app.command()(convert)
