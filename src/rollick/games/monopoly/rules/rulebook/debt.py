"""Owing more than one's cash: raising the rest, or going bankrupt."""

from rollick.games.monopoly.rules.events import FellIntoDebt, WentBankrupt
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.pieces import BANK, Business, Debt, EndOfTurn, ForcedSale
from rollick.games.monopoly.rules.rulebook import building, jail, money, mortgage
from rollick.games.monopoly.rules.table import IN_DEBT, Table


def raisable(table: Table, land: list[Deed]) -> int:
    """What selling every building on `land` and mortgaging all of it would bring in."""
    total = 0
    mortgages = table.rules.mortgages
    for deed in land:
        if table.mortgaged[deed.cell]:
            continue
        houses = table.houses[deed.cell]
        if houses:
            if not table.rules.builds_by_group:
                continue  # they cannot be sold, so the land cannot be mortgaged either
            total += deed.pieces(houses) * deed.house_resale
        if mortgages:
            total += deed.mortgage
    return total


def means(table: Table, seat: int) -> int:
    """The most that `seat` could pay, short of trading."""
    return table.players[seat].cash + raisable(table, table.deeds_of(seat))


def total_owed(table: Table, seat: int) -> int:
    return sum([due.amount for due in table.agenda if isinstance(due, Debt) and due.seat == seat])


def pay_what_is_covered(table: Table) -> None:
    debt = table.debt()
    while debt is not None and table.players[debt.seat].cash >= debt.amount:
        table.agenda.pop(0)
        money.pay(table, debt.seat, debt.creditor, debt.amount, debt.reason)
        debt = table.debt()


def collect(table: Table, debt: Debt) -> None:
    """Settle `debt`, which is the next business, or leave its debtor to move."""
    if table.players[debt.seat].cash >= debt.amount:
        pay_what_is_covered(table)
    elif not table.rules.creditor_takes_land and means(table, debt.seat) < debt.amount:
        go_bankrupt(table, debt.seat)
    else:
        if table.events is not None and table.announced_debt is not debt:
            table.events.append(FellIntoDebt(debt.seat, _creditor(debt), debt.amount))
        table.announced_debt = debt
        table.ask(debt.seat, IN_DEBT)


def is_hopeless(table: Table) -> bool:
    """Whether selling and mortgaging everything would not cover the open debt."""
    debt = table.debt()
    return debt is not None and means(table, debt.seat) < debt.amount


def next_debt(table: Table, seat: int) -> Debt | None:
    for due in table.agenda:
        if isinstance(due, Debt) and due.seat == seat:
            return due
    return None


def go_bankrupt(table: Table, seat: int, resigned: bool = False) -> None:
    debt = next_debt(table, seat) or Debt(seat, BANK, 0, "resigned")
    player = table.players[seat]
    land = table.deeds_of(seat)
    for deed in land:
        if not table.houses[deed.cell]:
            continue
        if table.rules.builds_by_group:
            building.sell_down(table, deed, 0)
        else:
            building.set_houses(table, deed.cell, 0)
    cells = tuple([deed.cell for deed in land])
    heir = _creditor(debt) if table.rules.creditor_takes_land else None
    if table.events is not None:
        creditor, cards = _creditor(debt), len(player.jail_cards)
        table.events.append(
            WentBankrupt(seat, creditor, debt.amount, player.cash, cells, cards, heir, resigned)
        )
    money.transfer(table, seat, debt.creditor, player.cash, debt.reason)
    player.bankrupt = True
    table.standing -= 1
    player.jailed = False
    player.jail_tries = 0
    player.turns_to_miss = 0
    table.agenda = [business for business in table.agenda if not _lapses(business, seat)]

    if heir is not None:
        _leave_to_creditor(table, seat, heir, cells)
    else:
        _leave_to_bank(table, seat, cells)
    player.jail_cards = []
    if table.is_decided():
        table.agenda = [EndOfTurn(seat)]  # the game is won, and nothing else matters
    elif seat == table.current:
        table.agenda.append(EndOfTurn(seat))


def _leave_to_creditor(table: Table, seat: int, creditor: int, cells: tuple[int, ...]) -> None:
    table.players[creditor].jail_cards += table.players[seat].jail_cards
    for cell in cells:
        table.hand_over(cell, creditor)
    if not table.is_decided():
        mortgage.queue_received(table, cells)
        money.charge(table, creditor, BANK, mortgage.interest_on(table, cells), "interest")


def _leave_to_bank(table: Table, seat: int, cells: tuple[int, ...]) -> None:
    for card in table.players[seat].jail_cards:
        jail.return_card(table, card)
    for cell in reversed(cells):
        table.hand_over(cell, BANK)
        table.set_mortgaged(cell, False)
        if table.rules.creditor_takes_land:
            table.agenda.insert(0, ForcedSale(seat, cell))


def _lapses(business: Business, bankrupt: int) -> bool:
    return business.seat == bankrupt or (
        isinstance(business, Debt) and business.creditor == bankrupt
    )


def _creditor(debt: Debt) -> int | None:
    return None if debt.creditor == BANK else debt.creditor
