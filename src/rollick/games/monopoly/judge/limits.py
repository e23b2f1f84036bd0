"""How far the judge can be trusted."""

from typing import Final

from rollick.games.monopoly.judge.figures import figures_of
from rollick.games.monopoly.rules.table import TO_BID, TO_BUY, TO_REPLY, Table

ASSUMES: Final = "The chances assume that everyone plays about as well as the expert bot."
# A smaller difference between two options may be the judge's own mistake. It is surer of houses
# than of land, which can set off trades that it does not foresee. See benchmarks/judge_error.py.
ERROR: Final = 0.03
_ERROR_OVER_LAND: Final = 0.06
OVER_LAND: Final = (TO_BUY, TO_BID, TO_REPLY)

# What the training games covered. Money is in mean prices of land.
_CELLS: Final = range(16, 81)
_LEAST_LANDS: Final = 8
_MOST_CASH: Final = 40
_MOST_SALARY: Final = 2.5
_LAST_ROUND: Final = 160


def error(table: Table) -> float:
    """The least difference between the seat's options to go by. Where it is rough, twice that."""
    return (_ERROR_OVER_LAND if table.phase in OVER_LAND else ERROR) * (
        2 if roughness(table) else 1
    )


def roughness(table: Table) -> str | None:
    """Why the position is outside what the judge was checked on, as a sentence."""
    reason = None if table.over else _board_reason(table) or _game_reason(table)
    return None if reason is None else f"The chances are rough: {reason}."


def _board_reason(table: Table) -> str | None:
    layout = table.layout
    if len(layout.deeds) not in _CELLS:
        return f"the judge knows boards of {_CELLS[0]} to {_CELLS[-1]} cells"
    if len(layout.lands) < _LEAST_LANDS:
        return "this board has very little land"
    figures = figures_of(layout)
    bare = [figures.earning(deed, 0, 1) for deed in layout.lands]
    if not 0.02 < sum(bare) < 0.3:
        return "rents on this board are unusual for its prices"
    if not -0.1 < figures.wage < _MOST_SALARY / 2:
        return "the salary or the taxes are unusual for this board's prices"
    return None


def _game_reason(table: Table) -> str | None:
    cash = sum(player.cash for player in table.players) / table.standing
    if cash > _MOST_CASH * table.layout.usual_price:
        return "the players have far more cash than in most games"
    endless = table.rules.rounds is None
    if endless and (table.round > _LAST_ROUND or not table.rules.trading):
        return "games like this one often never end"
    return None
