"""The course of a turn: the roll, the business that it brings, and who goes next."""

from rollick.games.monopoly.rules.events import (
    GameEnded,
    MissedTurn,
    Rolled,
    StayedInJail,
    TurnBegan,
)
from rollick.games.monopoly.rules.house_rules import DOUBLES_TO_JAIL
from rollick.games.monopoly.rules.pieces import (
    Business,
    Debt,
    EndOfTurn,
    ForcedSale,
    ReceivedMortgage,
)
from rollick.games.monopoly.rules.rulebook import auction, buying, cards, debt, jail, landing, money
from rollick.games.monopoly.rules.table import (
    DRAWING_CARD,
    OVER,
    SETTLED,
    TO_BUY,
    TO_END,
    TO_PLACE,
    TO_RECEIVE,
    TO_ROLL,
    TURN_OVER,
    Table,
)


def begin(table: Table, seat: int) -> None:
    table.current = table.to_move = seat
    table.doubles = table.built = 0
    table.rolls_again = True
    table.phase = TO_ROLL
    if table.proposers:
        table.proposers = []
    if table.events is not None:
        table.events.append(TurnBegan(seat, table.round))
    if table.rules.jail_skips_a_turn and table.players[seat].jailed:
        table.rolls_again = False
        table.phase = TO_END
        if table.events is not None:
            table.events.append(StayedInJail(seat))


def roll(table: Table, dice: tuple[int, ...]) -> None:
    first, second = dice
    table.dice = dice
    table.rolls_again = False
    if table.events is not None:
        fined = first != second and jail.is_last_try(table)
        table.events.append(Rolled(table.current, dice, fined=fined))
    if first == second:
        if not _moves_on_double(table, first):
            return
    elif table.players[table.current].jailed:
        jail.fail_to_roll_out(table)
        return
    landing.advance(table, first + second)


def _moves_on_double(table: Table, face: int) -> bool:
    """All that a double does first. Returns whether the token then moves."""
    if face == 1:
        money.collect(table, table.current, table.rules.snake_eyes_bonus, "snake_eyes")
    if table.players[table.current].jailed:
        jail.release(table)
    elif table.rules.doubles_roll_again:
        table.doubles += 1
        if table.doubles >= DOUBLES_TO_JAIL:
            if table.layout.jail is not None:  # with no jail, a third double only ends the rolling
                jail.lock_up(table, for_doubles=True)
            return False
        table.rolls_again = True
    return True


def end(table: Table) -> None:
    """Pass the dice. A missed turn asks nothing of its player, but counts as their turn."""
    seat = table.current
    # Where jail skips a turn, the end of any but the turn of the arrest serves the sentence.
    if table.rules.jail_skips_a_turn and table.players[seat].jailed and table.phase != TURN_OVER:
        jail.release(table)
    table.turns += 1
    while True:
        seat += 1
        if seat == len(table.players):
            if table.time_called or table.round == table.rules.rounds:
                _finish(table)
                return
            table.round += 1
            seat = 0
        player = table.players[seat]
        if player.bankrupt:
            continue
        if not player.turns_to_miss:
            begin(table, seat)
            return
        player.turns_to_miss -= 1
        table.turns += 1
        if table.events is not None:
            table.events.append(MissedTurn(seat, table.round))


def walk_away(table: Table) -> None:
    """End the turn in place of declining the land, which is first put up for auction."""
    buying.decline(table)
    table.agenda.append(EndOfTurn(table.current))


def resign(table: Table, phase: str) -> None:
    """The seat to move drops whatever they were asked, and goes bankrupt."""
    seat = table.to_move
    table.offer = None
    if seat == table.current:
        table.for_sale = False
    debt.go_bankrupt(table, seat, resigned=True)
    if phase == TO_PLACE or table.is_decided():
        table.auction = None
    elif table.auction is not None:
        table.auction.bidders.remove(seat)


def proceed(table: Table) -> None:
    """Carry on until a seat must decide, a draw is needed or the game is over."""
    while True:
        if table.phase == SETTLED:
            if table.auction is not None:
                auction.call_next(table, table.auction)
            elif table.agenda:
                _see_to(table, table.agenda[0])
            else:
                table.to_move = table.current
                table.phase = TO_BUY if table.for_sale else TO_ROLL if table.rolls_again else TO_END
                return
        elif table.phase == DRAWING_CARD and table.need is None:
            cards.reach_for_card(table)
        elif table.phase == TURN_OVER:
            end(table)
        else:
            return


def _see_to(table: Table, business: Business) -> None:
    if isinstance(business, Debt):
        debt.collect(table, business)
    elif isinstance(business, ReceivedMortgage):
        table.ask(business.seat, TO_RECEIVE)
    elif isinstance(business, ForcedSale):
        table.agenda.pop(0)
        buying.put_up_for_auction(table, business.cell, business.seat)
    elif isinstance(business, EndOfTurn):
        table.agenda.pop(0)
        if table.is_decided():
            table.turns += 1
            _finish(table)
        else:
            end(table)
    else:
        table.agenda.pop(0)
        jail.release(table)
        landing.advance(table, table.dice[0] + table.dice[1])


def _finish(table: Table) -> None:
    table.finish(table.leaders(table.live_seats()))
    table.phase = OVER
    if table.events is not None:
        assets = table.score(table.winners[0]) if table.standing > 1 else None
        table.events.append(GameEnded(table.winners, assets))
