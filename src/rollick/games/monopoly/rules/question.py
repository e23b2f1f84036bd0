"""Monopoly's question of the moment, and what can be done with each land meanwhile."""

from dataclasses import replace

from rollick.core.question import Option, Question
from rollick.core.state import NOBODY, Move
from rollick.games.monopoly.rules import moves, table
from rollick.games.monopoly.rules.layout import Deed
from rollick.games.monopoly.rules.naming import with_jail
from rollick.games.monopoly.rules.narration import describe_jail_try
from rollick.games.monopoly.rules.options import option, refused
from rollick.games.monopoly.rules.rulebook import auction, debt, mortgage
from rollick.games.monopoly.rules.state import MonopolyState


def question(state: MonopolyState) -> Question:
    if state.out_of_turn:
        return Question(f"It is {state.names[state.current]}'s turn.", ())
    return _QUESTIONS[state.phase](state)


def land(state: MonopolyState) -> dict[int, tuple[Option, ...]]:
    """The options on each cell that the seat to move owns."""
    deeds = state.deeds_of(state.to_move)
    return {deed.cell: _options(state, *_on_land(state, deed)) for deed in deeds}


def waiting_land(state: MonopolyState, seat: int) -> dict[int, tuple[Option, ...]]:
    """The same for a seat that is not to move. While it can do nothing, each is refused."""
    reason = state.waiting_refusal(seat)
    if reason is None:
        seen = state.as_seen_by(seat)
        assert isinstance(seen, MonopolyState)
        return land(seen)
    return {
        deed.cell: tuple(refused(state, move, reason) for move in _on_land(state, deed))
        for deed in state.deeds_of(seat)
    }


def _on_land(state: MonopolyState, deed: Deed) -> list[Move]:
    cell = deed.cell
    verbs = []
    if state.mortgaged[cell]:
        verbs.append("unmortgage")
    else:
        if deed.max_houses:
            verbs.append("build")
        if state.houses[cell] and state.rules.builds_by_group:
            verbs.append("sell")
        elif state.rules.mortgages:
            verbs.append("mortgage")
    return [moves.on_land(verb, cell) for verb in verbs]


def _options(state: MonopolyState, *answers: Move) -> tuple[Option, ...]:
    return tuple(option(state, move) for move in answers)


def _to_roll(state: MonopolyState) -> Question:
    player = state.players[state.to_move]
    if not player.jailed:
        prompt = "A double, so another roll." if state.doubles else "Time to roll."
        return Question(prompt, _options(state, moves.ROLL))
    ways = [moves.ROLL, moves.PAY_FINE] + [moves.USE_CARD] * bool(player.jail_cards)
    where = with_jail("In jail.", state.board)
    chance = describe_jail_try(player.jail_tries, state.layout)
    return Question(f"{where} {chance}", _options(state, *ways))


def _to_buy(state: MonopolyState) -> Question:
    deed = state.deed(state.players[state.current].position)
    walks_away = not state.rules.auctions and state.refusal(moves.END) is None
    otherwise = moves.END if walks_away else moves.DECLINE
    return Question(f"{deed.name} is for sale.", _options(state, moves.BUY, otherwise))


def _to_end(state: MonopolyState) -> Question:
    player = state.players[state.to_move]
    prompt = (
        with_jail("In jail for now.", state.board) if player.jailed else "Ready to end the turn."
    )
    answers = _options(state, moves.END)
    if state.rules.builds_by_group or state.owner[player.position] != state.to_move:
        return Question(prompt, answers)
    deed = state.deed(player.position)
    if deed.max_houses:  # even once it is refused, or End turn would slide under the finger
        build = option(state, moves.on_land("build", deed.cell))
        answers += (replace(build, label=f"Build for {state.board.money(deed.house_cost)}"),)
        if build.refusal is None:
            prompt = f"A house can go up on {deed.name}."
    return Question(prompt, answers)


def _to_use_card(state: MonopolyState) -> Question:
    prompt = with_jail("Sent to jail!", state.board)
    return Question(prompt, _options(state, moves.USE_CARD, moves.GO_TO_JAIL))


def _to_bid(state: MonopolyState) -> Question:
    sale = auction.under_way(state)
    lot = state.deed(sale.cell).name if sale.lot == "land" else f"a {sale.lot}"
    return Question(
        f"Auction of {lot}.", _options(state, moves.bid(auction.least_bid(state)), moves.PASS)
    )


def _to_place(state: MonopolyState) -> Question:
    sites = [move for move in state.moves() if isinstance(move, moves.LandMove)]
    prompt = f"Place the {auction.under_way(state).lot} won at auction."
    named = (replace(option(state, at), label=state.deed(at.cell).name) for at in sites)
    return Question(prompt, tuple(named))


def _to_reply(state: MonopolyState) -> Question:
    prompt = f"{state.names[state.proposers[-1]]} offers a trade."
    return Question(prompt, _options(state, moves.ACCEPT, moves.REJECT))


def _to_receive(state: MonopolyState) -> Question:
    cell = mortgage.received_cell(state)
    assert cell is not None
    prompt = f"{state.deed(cell).name} came with a mortgage."
    return Question(prompt, _options(state, moves.on_land("unmortgage", cell), moves.PASS))


def _in_debt(state: MonopolyState) -> Question:
    due = state.debt()
    assert due is not None
    money = state.board.money
    whom = "the bank" if due.creditor == NOBODY else state.names[due.creditor]
    short = money(due.amount - state.players[due.seat].cash)
    advice = "Selling everything would not cover it." if debt.is_hopeless(state) else ""
    prompt = f"{money(due.amount)} is owed to {whom}. {advice or f'Raise {short} more.'}"
    return Question(prompt, _options(state, moves.BANKRUPT))


_QUESTIONS = {
    table.TO_ROLL: _to_roll,
    table.TO_BUY: _to_buy,
    table.TO_END: _to_end,
    table.TO_USE_CARD: _to_use_card,
    table.TO_BID: _to_bid,
    table.TO_PLACE: _to_place,
    table.TO_REPLY: _to_reply,
    table.TO_RECEIVE: _to_receive,
    table.IN_DEBT: _in_debt,
}
