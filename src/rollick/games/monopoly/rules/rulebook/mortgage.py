"""Mortgaging land, lifting a mortgage, and receiving land that has one."""

from rollick.games.monopoly.rules.events import KeptMortgage, Mortgaged, Unmortgaged
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.pieces import ReceivedMortgage
from rollick.games.monopoly.rules.rulebook import money
from rollick.games.monopoly.rules.table import TO_RECEIVE, Table


def mortgage_refusal(table: Table, deed: Deed) -> str | None:
    if not table.rules.mortgages:
        return "This game is played without mortgages."
    if table.mortgaged[deed.cell]:
        return f"{deed.name} is already mortgaged."
    if table.is_built_on(deed.group):
        return f"{deed.name} cannot be mortgaged while it or its group has buildings."
    return None


def mortgage(table: Table, deed: Deed) -> None:
    table.set_mortgaged(deed.cell, True)
    table.players[table.to_move].cash += deed.mortgage
    if table.events is not None:
        table.events.append(Mortgaged(table.to_move, deed.cell, deed.mortgage))


def lifting_cost(table: Table, deed: Deed) -> int:
    """The mortgage and its interest, which someone who has just received the land has paid."""
    if table.phase == TO_RECEIVE and received_cell(table) == deed.cell:
        return deed.mortgage
    return deed.mortgage + deed.interest


def lift_refusal(table: Table, deed: Deed) -> str | None:
    if not table.mortgaged[deed.cell]:
        return f"{deed.name} is not mortgaged."
    cost = lifting_cost(table, deed)
    if table.players[table.to_move].cash < cost:
        return money.shortfall(table, cost, f"lifting the mortgage on {deed.name}")
    return None


def lift(table: Table, deed: Deed, cost: int) -> None:
    table.set_mortgaged(deed.cell, False)
    table.players[table.to_move].cash -= cost
    if table.events is not None:
        table.events.append(Unmortgaged(table.to_move, deed.cell, cost))


def interest_on(table: Table, cells: tuple[int, ...]) -> int:
    """What whoever receives `cells` owes the bank at once."""
    interest = 0
    for cell in cells:
        if table.mortgaged[cell]:
            interest += table.deed(cell).interest
    return interest


def queue_received(table: Table, cells: tuple[int, ...]) -> None:
    """The new owners of those of `cells` that are mortgaged decide on each next, in board order."""
    if table.agenda:  # a creditor in debt may have traded land on before deciding on it
        table.agenda = [
            business
            for business in table.agenda
            if not (isinstance(business, ReceivedMortgage) and business.cell in cells)
        ]
    for cell in sorted(cells, reverse=True):
        if table.mortgaged[cell]:
            table.agenda.insert(0, ReceivedMortgage(table.owner[cell], cell))


def received_cell(table: Table) -> int | None:
    """The land that the seat to move is deciding on."""
    business = table.agenda[0] if table.phase == TO_RECEIVE else None
    return business.cell if isinstance(business, ReceivedMortgage) else None


def decide_on_received(table: Table, lifts: bool) -> None:
    business = table.agenda.pop(0)
    assert isinstance(business, ReceivedMortgage)
    if lifts:
        deed = table.deed(business.cell)
        lift(table, deed, deed.mortgage)
    elif table.events is not None:
        table.events.append(KeptMortgage(business.seat, business.cell))
