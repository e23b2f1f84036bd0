"""What Monopoly land brings in over the long run, in a round: a turn of every opponent."""

from functools import lru_cache

from rollick.games.monopoly.analysis.odds import Odds, solve
from rollick.games.monopoly.rules.board import STREET, Board
from rollick.games.monopoly.rules.layout import Deed, Layout
from rollick.games.monopoly.rules.state import MonopolyState


@lru_cache(maxsize=16)
def _odds(layout: Layout) -> Odds:
    return solve(layout)


def earning(state: MonopolyState, deed: Deed, houses: int | None = None) -> float:
    """The mean rent of owned land, as it stands or with `houses`, were it not mortgaged."""
    houses = state.houses[deed.cell] if houses is None else houses
    held = state.held(state.owner[deed.cell], deed.group)
    return _odds(state.layout).rent_per_turn(deed, houses, held) * (state.standing - 1)


def income(state: MonopolyState, seat: int) -> float:
    """The mean rent of all that `seat` owns."""
    working = [deed for deed in state.deeds_of(seat) if not state.mortgaged[deed.cell]]
    return sum(earning(state, deed) for deed in working)


def whole_groups(state: MonopolyState, seat: int) -> list[str]:
    """The colour groups that `seat` holds all of, on rules where that matters."""
    names = [
        state.board.cells[deed.cell].group
        for deed in state.deeds_of(seat)
        if deed.kind == STREET and state.held(seat, deed.group) == len(deed.group)
    ]
    return list(dict.fromkeys(names)) if state.rules.builds_by_group else []


def mean_money(board: Board, amount: float) -> str:
    """`$1.25`, in the board's currency. From 100 up, the cents are left off."""
    if amount >= 100:
        return board.money(round(amount))
    whole, cents = divmod(round(amount * 100), 100)
    before, figure, after = board.money(whole).partition(str(whole))
    return f"{before}{figure}.{cents:02}{after}"
