"""Going to jail, and the ways out."""

from rollick.games.monopoly.rules.events import Jailed, LeftJail, StayedInJail, UsedJailCard
from rollick.games.monopoly.rules.pieces import BANK, JailRoll
from rollick.games.monopoly.rules.rulebook import money
from rollick.games.monopoly.rules.table import TO_USE_CARD, TURN_OVER, Table


def arrest(table: Table) -> None:
    """Go To Jail, by its cell or by a card."""
    if table.rules.jail_skips_a_turn and table.players[table.current].jail_cards:
        table.ask(table.current, TO_USE_CARD)
    else:
        lock_up(table, for_doubles=False)


def lock_up(table: Table, for_doubles: bool) -> None:
    jail = table.layout.jail
    assert jail is not None
    player = table.players[table.current]
    player.position = jail
    player.jailed = True
    table.rolls_again = False
    table.doubles = 0
    if table.rules.jail_skips_a_turn:
        table.phase = TURN_OVER
    if table.events is not None:
        table.events.append(Jailed(table.current, for_doubles))


def release(table: Table) -> None:
    player = table.players[table.current]
    player.jailed = False
    player.jail_tries = 0
    if table.events is not None:
        table.events.append(LeftJail(table.current))


def is_last_try(table: Table) -> bool:
    """Whether failing to roll a double now would cost the fine."""
    player = table.players[table.current]
    return player.jailed and player.jail_tries + 1 >= table.rules.jail_tries


def fail_to_roll_out(table: Table) -> None:
    player = table.players[table.current]
    if not is_last_try(table):
        player.jail_tries += 1
        if table.events is not None:
            table.events.append(StayedInJail(table.current, player.jail_tries))
    else:
        table.agenda.append(JailRoll(table.current))
        money.charge(table, table.current, BANK, table.board.jail_fine, "fine")


def fine_refusal(table: Table) -> str | None:
    player = table.players[table.current]
    if not player.jailed:
        return "You are not in jail."
    if player.cash < table.board.jail_fine:
        return money.shortfall(table, table.board.jail_fine, "the fine")
    return None


def pay_fine(table: Table) -> None:
    money.pay(table, table.current, BANK, table.board.jail_fine, "fine")
    release(table)


def card_refusal(table: Table) -> str | None:
    player = table.players[table.current]
    if not player.jailed:
        return "You are not in jail."
    return None if player.jail_cards else "You have no get out of jail card."


def use_card(table: Table) -> None:
    player = table.players[table.current]
    return_card(table, player.jail_cards.pop(0))
    if table.events is not None:
        table.events.append(UsedJailCard(table.current))
    if player.jailed:
        release(table)
    else:
        table.phase = TURN_OVER


def return_card(table: Table, card: tuple[int, int]) -> None:
    if not table.rules.cards_are_replaced:
        table.piles[card[0]].used.append(card[1])
