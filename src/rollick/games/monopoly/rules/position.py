"""Setting the table from a written position, and refusing an impossible one."""

from typing import Annotated, Any

import msgspec

from rollick.core.decoding import Shape, shaped
from rollick.core.limits import MAX_MONEY, MAX_ROUNDS
from rollick.core.position import PlayerShape, PositionShape, check_seats, impossible
from rollick.core.setup import Setup
from rollick.core.text import counted, quoted, suggestion, whole_number
from rollick.games.monopoly.rules.board import JAIL_CARD, MISS_TURN
from rollick.games.monopoly.rules.rulebook import building, turn
from rollick.games.monopoly.rules.table import Table

Money = Annotated[int, msgspec.Meta(ge=0, le=MAX_MONEY)]
Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_ROUNDS)]


class _Player(PlayerShape, kw_only=True):
    cash: Money | None = None
    position: Count | None = None
    jailed: bool = False
    jail_tries: Count = 0
    jail_cards: Count | None = None
    jail_card_decks: tuple[str, ...] = ()
    bankrupt: bool = False
    lapped: bool = False
    turns_to_miss: Annotated[int, msgspec.Meta(ge=0, le=1000)] = 0  # after any that now begins
    assets: Any = None  # a view's, and worked out afresh


class _Deed(Shape, kw_only=True):
    owner: Count
    houses: Count = 0
    mortgaged: bool = False


class _Position(PositionShape, kw_only=True):
    players: tuple[_Player, ...] = ()
    deeds: dict[str, _Deed] | None = None
    round: Annotated[int, msgspec.Meta(ge=1, le=MAX_ROUNDS)] = 1
    time_called: bool = False
    pot: Money | None = None
    used_cards: dict[str, list[Count]] = msgspec.field(default_factory=dict)
    # A view's account of the turn in progress. A position starts a turn, so it has no use for them.
    turn: Any = None
    last_round: Any = None
    phase: Any = None
    dice: Any = None
    bank: Any = None
    auction: Any = None
    offer: Any = None
    debt: Any = None
    received: Any = None


def set_position(table: Table, setup: Setup) -> None:
    position = shaped(setup.position, _Position, "The position")
    check_seats(position, position.players, setup)
    for seat, player in enumerate(position.players):
        _seat_player(table, seat, player)
    _stack_decks(table, position.used_cards)
    _deal_jail_cards(table, position.players)
    for key, deed in (position.deeds or {}).items():
        _lay_deed(table, key, deed)
    _check_buildings(table)

    if table.rules.rounds is not None and position.round > table.rules.rounds:
        rounds = counted(table.rules.rounds, "round")
        raise impossible(f"round is {position.round}, in a game of {rounds}")
    if position.pot and not table.rules.parking_pot:
        raise impossible("there is a pot, but the rule parking_pot is off")
    table.round = position.round
    table.time_called = position.time_called
    if position.pot is not None:
        table.pot = position.pot
    live = table.live_seats()
    table.standing = len(live)
    if len(live) < 2:
        raise impossible("fewer than two players are not bankrupt, so the game is over")
    if table.is_decided():
        raise impossible("a player is bankrupt, so the short game is over")
    seat = live[0] if position.to_move is None else position.to_move
    if seat not in live:
        raise impossible(f"to_move is {seat}, who is bankrupt")
    turn.begin(table, seat)


def _seat_player(table: Table, seat: int, given: _Player) -> None:
    field = f"players[{seat}]"
    player, jail, size = table.players[seat], table.layout.jail, len(table.board.cells)
    if given.bankrupt:
        if given.cash or given.jailed or given.jail_cards or given.jail_card_decks:
            raise impossible(f"{field} is bankrupt, and so has no cash or cards, and is not jailed")
        player.cash = 0
    elif given.cash is not None:
        player.cash = given.cash
    if given.jailed:
        if jail is None:
            raise impossible(f"{field} is jailed, but this board has no jail")
        if given.position not in (None, jail):
            raise impossible(f"{field} is jailed, so their position must be the jail, cell {jail}")
        player.position = jail
    elif given.position is not None:
        if given.position >= size:
            raise impossible(f"{field}.position is {given.position}, but cells are 0 to {size - 1}")
        player.position = given.position
    rules = table.rules
    most_tries = rules.jail_tries - 1 if given.jailed and not rules.jail_skips_a_turn else 0
    if given.jail_tries > most_tries:
        raise impossible(f"{field}.jail_tries is {given.jail_tries}, but at most {most_tries} here")
    if given.turns_to_miss and given.bankrupt:
        raise impossible(f"{field} is bankrupt, and so has no turns to miss")
    if given.turns_to_miss and not table.board.has_card(MISS_TURN):
        raise impossible(f"{field} has turns_to_miss, but no card of this board costs a turn")
    player.turns_to_miss = given.turns_to_miss
    player.jailed = given.jailed
    player.jail_tries = given.jail_tries
    player.bankrupt = given.bankrupt
    player.lapped = given.lapped


def _deck_named(table: Table, name: str, field: str) -> int:
    names = [deck.name for deck in table.board.decks]
    for spelling in (str, lambda text: text.lower().replace("_", " ")):
        for number, known in enumerate(names):
            if spelling(known) == spelling(name):
                return number
    hint = suggestion(name, names).rstrip(".?")
    raise impossible(f"{field} names {quoted(name)}, which is no deck. {hint}")


def _stack_decks(table: Table, used_cards: dict[str, list[int]]) -> None:
    for name, used in used_cards.items():
        pile = table.piles[_deck_named(table, name, "used_cards")]
        if used and table.rules.cards_are_replaced:
            raise impossible("used_cards lists cards, but on these rules they are replaced")
        if len(set(used)) < len(used) or not set(used) <= set(pile.unseen):
            raise impossible(f"used_cards repeats a card of {quoted(name)}, or has one it lacks")
        pile.used += used
        pile.unseen = tuple(number for number in pile.unseen if number not in used)


def _deal_jail_cards(table: Table, players: tuple[_Player, ...]) -> None:
    """Cards whose deck is named are dealt first, and the rest from whichever deck has one."""
    for seat, given in enumerate(players):
        field = f"players[{seat}].jail_card_decks"
        if given.jail_cards is not None and len(given.jail_card_decks) > given.jail_cards:
            raise impossible(f"{field} lists more cards than jail_cards")
        for name in given.jail_card_decks:
            _deal_jail_card(table, seat, [_deck_named(table, name, field)])
    for seat, given in enumerate(players):
        for _ in range((given.jail_cards or 0) - len(given.jail_card_decks)):
            _deal_jail_card(table, seat, list(range(len(table.piles))))


def _deal_jail_card(table: Table, seat: int, decks: list[int]) -> None:
    for deck in decks:
        pile = table.piles[deck]
        for number in pile.unseen:
            if table.board.decks[deck].cards[number - 1].effect == JAIL_CARD:
                table.players[seat].jail_cards.append((deck, number))
                if not table.rules.cards_are_replaced:
                    pile.unseen = tuple(other for other in pile.unseen if other != number)
                return
    raise impossible(f"players[{seat}].jail_cards needs more jail cards than the decks have left")


def _lay_deed(table: Table, key: str, given: _Deed) -> None:
    cell = whole_number(key)
    if cell is None or not 0 <= cell < len(table.board.cells):
        raise impossible(f"deeds has {quoted(key)}, but cells are 0 to {len(table.owner) - 1}")
    field = f"deeds[{cell}], {table.board.cells[cell].name},"
    deed = table.layout.deeds[cell]
    if deed is None:
        raise impossible(f"{field} is not land")
    if table.owner[cell] >= 0:
        raise impossible(f"{field} is listed twice")
    if given.owner >= len(table.players):
        raise impossible(f"{field} has owner {given.owner}, but there is no such seat")
    if table.players[given.owner].bankrupt:
        raise impossible(f"{field} has an owner who is bankrupt")
    if given.houses > deed.max_houses:
        raise impossible(f"{field} can hold at most {counted(deed.max_houses, 'house')}")
    if given.houses not in deed.levels():
        raise impossible(f"{field} has {given.houses} houses, but a hotel, 5, follows the third")
    if given.mortgaged and not table.rules.mortgages:
        raise impossible(f"{field} is mortgaged, but the rule mortgages is off")
    table.hand_over(cell, given.owner)
    table.set_mortgaged(cell, given.mortgaged)
    building.set_houses(table, cell, given.houses)


def _check_buildings(table: Table) -> None:
    for deed in table.layout.lands:
        if not table.houses[deed.cell]:
            continue
        field = f"deeds[{deed.cell}], {deed.name}, has houses"
        if table.held(table.owner[deed.cell], deed.group) < len(deed.group):
            raise impossible(f"{field}, but its owner lacks the whole group")
        if any(table.mortgaged[cell] for cell in deed.group):
            raise impossible(f"{field}, but it or its group is mortgaged")
        if table.houses[deed.cell] > deed.level_above(min(table.houses[c] for c in deed.group)):
            raise impossible(f"{field} that are not built evenly across its group")
    if table.houses_left < 0:
        raise impossible(f"deeds uses more than the bank's {counted(table.board.houses, 'house')}")
    if table.hotels_left < 0:
        raise impossible(f"deeds uses more than the bank's {counted(table.board.hotels, 'hotel')}")
