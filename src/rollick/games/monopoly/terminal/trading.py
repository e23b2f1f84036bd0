"""Composing a trade by ticking land off a list, and reading one."""

import re
from dataclasses import replace

from rollick.core.errors import BadInput
from rollick.core.limits import MAX_MONEY
from rollick.core.state import Move
from rollick.core.text import plain
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.moves import Goods
from rollick.games.monopoly.rules.narration import describe_goods, describe_interest
from rollick.games.monopoly.rules.rulebook import legality, mortgage, trade
from rollick.games.monopoly.rules.table import Table
from rollick.games.monopoly.terminal.deeds import holdings
from rollick.terminal.choices import NO, YES, Choice, find
from rollick.terminal.dialogue import number_within
from rollick.terminal.display import Prompt
from rollick.terminal.screen import Screen

_CARD = -1  # a jail card, among cells


def is_possible(table: Table) -> bool:
    """Whether the seat to move may make an offer, and anything but cash could change hands."""
    return legality.offering_refusal(table) is None and any(
        _items(table, seat) for seat in table.live_seats()
    )


def compose(screen: Screen, table: Table) -> Move | None:
    """An offer that the rules allow, or None if the player thinks better of it."""
    others = table.live_seats(table.to_move)[1:]
    back = Choice[int | None]("0", "Back", None)
    partner: int | None = others[0]
    if len(others) > 1:
        choices = [Choice[int | None](str(n), table.names[s], s) for n, s in enumerate(others, 1)]
        partner = screen.pick(
            ["Trade with whom?"],
            [*choices, back],
            usual=back,
            page=lambda width, height: holdings(table, width),
        )
    while partner is not None:
        name = table.names[partner]
        get = _goods(screen, table, partner, f"do you want from {name}")
        give = _goods(screen, table, table.to_move, f"do you give {name}")
        if get == give == Goods():
            break
        offer = moves.offer(partner, give, get)
        refusal = table.refusal(offer)
        steps = [Choice("1", "Make the offer", "offer", YES)] * (refusal is None)
        steps += [Choice("2", "Change it", "change"), Choice("0", "Cancel", "cancel", NO)]
        lines = [*_terms(table, name, give, get), *([refusal] if refusal else [])]
        step = screen.pick(lines, steps)
        if step != "change":
            return offer if step == "offer" else None
    return None


def terms_offered(table: Table) -> list[str]:
    """The open offer, as the one who must answer sees it."""
    assert table.offer is not None
    return _terms(table, table.names[table.proposers[-1]], table.offer.get, table.offer.give)


def _terms(table: Table, other: str, give: Goods, get: Goods) -> list[str]:
    dues = [
        ("you", mortgage.interest_on(table, get.cells)),
        (other, mortgage.interest_on(table, give.cells)),
    ]
    gives, gets = describe_goods(give, table.board), describe_goods(get, table.board)
    return [f"You give {gives}, and get {gets}.{describe_interest(dues, table.board)}"]


def _items(table: Table, seat: int) -> list[int]:
    return trade.tradable(table, seat) + [_CARD] * len(table.players[seat].jail_cards)


def _goods(screen: Screen, table: Table, seat: int, wish: str) -> Goods:
    goods = Goods()
    choices = [
        Choice(str(number), _label(table, item), item)
        for number, item in enumerate(_items(table, seat), start=1)
    ]
    if choices:
        line = f"What {wish}? Type numbers or names, or Enter for none."
        question = Prompt([line], [str(choice) for choice in choices])
        goods = screen.ask(question, lambda answer: _ticked(answer, choices))
    cash = table.players[seat].cash
    if not cash:
        return goods
    line = f"How much cash {wish}, up to {table.board.money(cash)}? Enter for none."
    amount = screen.ask(
        Prompt([line]),
        lambda answer: number_within(answer, 0, min(cash, MAX_MONEY)) if plain(answer) else 0,
    )
    return replace(goods, cash=amount)


def _label(table: Table, item: int) -> str:
    if item == _CARD:
        return "Jail card"
    place = table.board.cells[item]
    notes = [place.group, "mortgaged" * table.mortgaged[item]]
    return place.name + (f" ({', '.join(filter(None, notes))})" if any(notes) else "")


def _ticked(answer: str, choices: list[Choice[int]]) -> Goods:
    text = plain(answer)
    separators = r"[\s,;、]+" if re.fullmatch(r"[\d\s,;、]*", text) else r"\s*[,;、]\s*"
    ticked = {find(word, choices) for word in re.split(separators, text) if word not in ("", "0")}
    items = [choice.value for choice in ticked if choice is not None]
    if None in ticked:
        raise BadInput(f"Type numbers from 1 to {len(choices)}, or names with commas between.")
    return Goods(tuple(sorted(item for item in items if item != _CARD)), 0, items.count(_CARD))
