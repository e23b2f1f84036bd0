"""`rollick board`: the board designer's tools, one module to a command."""

import typer

from rollick.cli.board.balance import balance
from rollick.cli.board.check import check
from rollick.cli.board.convert import convert
from rollick.cli.board.new import new
from rollick.cli.board.print import print_board
from rollick.cli.board.report import report

app = typer.Typer(help="Design your own Monopoly board.", no_args_is_help=True)
app.command()(new)
app.command()(check)
app.command()(convert)
app.command()(report)
app.command()(balance)
app.command("print")(print_board)
