"""Composing an offer or a counter by ticking land off a list, and reading one."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Literal, cast

from rollick.core.errors import BadInput
from rollick.core.limits import MAX_MONEY
from rollick.core.state import Move
from rollick.core.text import plain
from rollick.games.monopoly.bots.haggling import terms
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.board import Board
from rollick.games.monopoly.rules.moves import Goods, Offer
from rollick.games.monopoly.rules.narration import describe_goods, describe_interest
from rollick.games.monopoly.rules.rulebook import legality, mortgage, trade
from rollick.games.monopoly.rules.state import MonopolyState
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
        with _coached(screen, table, None):
            partner = screen.pick(
                ["Trade with whom?"],
                [*choices, back],
                usual=back,
                page=lambda width, height: holdings(table, width),
            )
    if partner is None:
        return None
    start = _turned_down(screen, table, partner) or moves.offer(partner, Goods(), Goods())
    return _drafted(screen, table, start)


def counter(screen: Screen, table: Table) -> Move | None:
    """A counter to the open offer, starting from its terms."""
    assert table.offer is not None
    return _drafted(screen, table, moves.counter(table.offer.get, table.offer.give))


def _turned_down(screen: Screen, table: Table, partner: int) -> Offer | None:
    """The offer that `partner` has just rejected, to be improved on."""
    last = screen.game.history[-2:]
    if screen.dialogue.live and [step.seat for step in last] == [table.to_move, partner]:
        made, answer = (table.parse(str(step.move)) for step in last)
        if isinstance(made, Offer) and answer == moves.REJECT:
            return moves.offer(partner, made.give, made.get)
    return None


def _drafted(screen: Screen, table: Table, offer: Offer) -> Move | None:
    partner = trade.addressed(table, offer).seat
    name = table.names[partner]
    is_built_in = screen.game.setup.players[partner].bot in screen.definition.bots
    bot = screen.bots.get(partner) if is_built_in else None
    step = "change"
    while step != "cancel":
        said = []
        if step == "change":
            offer = _changed(screen, table, offer, "get", partner, f"do you want from {name}")
            offer = _changed(screen, table, offer, "give", table.to_move, f"do you give {name}")
            if offer.get == offer.give == Goods():
                break
        elif step == "ask" and bot is not None:
            answer = terms(bot, table, offer)
            offer, said = answer.offer or offer, [screen.said(partner, answer.words)]
        refusal = table.refusal(offer)
        steps = [Choice("1", f"Make the {offer.verb}", "offer", YES)] * (refusal is None)
        steps.append(Choice("2", "Change it", "change"))
        steps += [Choice("3", 'Ask "What would you take?"', "ask")] * (bot is not None)
        lines = [*said, *_terms(table, name, offer.give, offer.get), *filter(None, [refusal])]
        with _coached(screen, table, offer):
            if refusal is None:
                screen.coach()
            step = screen.pick(lines, [*steps, Choice("0", "Cancel", "cancel", NO)])
        if step == "offer":
            return offer
        if step == "change" and offer.verb == "offer" and not screen.dialogue.live:
            offer = moves.offer(partner, Goods(), Goods())  # piped games count on a blank for none
    return None


@contextmanager
def _coached(screen: Screen, table: Table, draft: Offer | None) -> Iterator[None]:
    """Meanwhile, a hint is about the draft."""

    def weigh() -> list[str]:
        from rollick.games.monopoly.analysis.coach import weigh_offer  # it brings in NumPy

        return weigh_offer(cast(MonopolyState, table), draft)

    screen.draft_hints = weigh
    try:
        yield
    finally:
        screen.draft_hints = None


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


def _changed(
    screen: Screen, table: Table, draft: Offer, side: Literal["give", "get"], seat: int, wish: str
) -> Offer:
    """The draft with new goods from `seat`. Enter alone keeps what there was."""

    def drafted(goods: Goods) -> Offer:
        return replace(draft, give=goods) if side == "give" else replace(draft, get=goods)

    before = draft.give if side == "give" else draft.get
    goods, board = replace(before, cash=0), table.board
    choices = [
        Choice(str(number), _label(table, item), item)
        for number, item in enumerate(_items(table, seat), start=1)
    ]
    if choices:
        line = f"What {wish}? Type numbers or names{_enter(goods, board)}"
        question, kept = Prompt([line], [str(choice) for choice in choices]), goods
        with _coached(screen, table, draft):
            goods = screen.ask(
                question, lambda text: _ticked(text, choices) if plain(text) else kept
            )
    cash = table.players[seat].cash
    if not cash:
        return drafted(goods)
    usual = min(before.cash, cash)
    line = f"How much cash {wish}, up to {board.money(cash)}?"
    with _coached(screen, table, drafted(replace(goods, cash=usual))):
        amount = screen.ask(
            Prompt([f"{line} Enter for {board.money(usual) if usual else 'none'}."]),
            lambda text: number_within(text, 0, min(cash, MAX_MONEY)) if plain(text) else usual,
        )
    return drafted(replace(goods, cash=amount))


def _enter(kept: Goods, board: Board) -> str:
    if kept == Goods():
        return ", or Enter for none."
    return f", 0 for none, or Enter for {describe_goods(kept, board)}."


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
