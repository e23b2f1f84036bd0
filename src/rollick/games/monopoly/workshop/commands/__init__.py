"""`rollick board`: the board designer's tools, one module to a command."""

import typer

from rollick.games.monopoly.workshop.commands.balance import balance
from rollick.games.monopoly.workshop.commands.check import check
from rollick.games.monopoly.workshop.commands.convert import convert
from rollick.games.monopoly.workshop.commands.new import new
from rollick.games.monopoly.workshop.commands.print import print_board
from rollick.games.monopoly.workshop.commands.report import report

app = typer.Typer(help="Design your own Monopoly board.", no_args_is_help=True)
app.command()(new)
app.command()(check)
app.command()(convert)
app.command()(report)
app.command()(balance)
app.command("print")(print_board)
