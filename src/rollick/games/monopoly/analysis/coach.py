"""The judge's view of a position: every option ranked, and the best one explained."""

from collections.abc import Iterator
from typing import cast

import msgspec
import numpy as np

from rollick.coaching.caution import Caution
from rollick.coaching.chances import Chances
from rollick.coaching.figures import percent
from rollick.coaching.hints import hints as hints_for
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.state import Move
from rollick.core.text import counted, listed
from rollick.games.monopoly.analysis.earnings import mean_money
from rollick.games.monopoly.analysis.labels import label
from rollick.games.monopoly.analysis.odds import next_roll
from rollick.games.monopoly.analysis.reasons import after_plan, reasons, trade_facts
from rollick.games.monopoly.judge import ASSUMES, Choice, error, ranked, roughness, win_chances
from rollick.games.monopoly.judge.offers import most_to_pay
from rollick.games.monopoly.judge.rows import Doubles
from rollick.games.monopoly.rules import moves
from rollick.games.monopoly.rules.moves import Bid, Goods, Offer
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.rules.table import TO_BUY, TO_END, TO_REPLY, TO_ROLL

Sentences = Iterator[str]

_NO_TRADE = "No trade is in sight that would clearly help you and might be accepted."
_CLOSE = 1 / 3  # of the error, which allows for the judge at its worst
_NOTHING = moves.ROLL, moves.END, moves.DECLINE, moves.REJECT  # they leave things as they are


class AdvisedMove(msgspec.Struct, frozen=True):
    move: str  # its notation
    plan: list[str]  # that move, and those that should follow it
    label: str  # the plan, for people
    win_chance: float  # of the seat to move. An offer's allows for a refusal
    loss: float  # how much less than after the best


class Advice(msgspec.Struct, frozen=True):
    game: str
    to_move: int | None
    names: list[str]
    win_chances: list[float]  # by seat
    options: list[AdvisedMove]  # best first
    hints: list[str]
    rough: bool


def advise(game: Game, progress: Progress | None) -> Advice:
    state = cast(MonopolyState, game.state)
    choices, now = _choices(state), chances(state, progress)
    own = [float(choice.chances[state.to_move]) for choice in choices]
    options = [
        AdvisedMove(
            str(each.move), list(map(str, each.plan)), label(state, each.plan), mine, own[0] - mine
        )
        for each, mine in zip(choices, own, strict=True)
    ]
    return Advice(
        game=game.setup.game,
        to_move=game.to_move,
        names=list(state.names),
        win_chances=choices[0].chances.tolist() if choices else now.win_chances,
        options=options,
        hints=list(map(str, _hints(state, choices))) if choices else hints_for(game),
        rough=now.rough,
    )


def chances(state: MonopolyState, progress: Progress | None) -> Chances:
    rough = roughness(state)
    return Chances(win_chances([state])[0].tolist(), _note(state), rough is not None)


def hints(state: MonopolyState, progress: Progress | None) -> Sentences:
    return _hints(state, _choices(state))


def weigh_offer(state: MonopolyState, draft: Move | None) -> list[str]:
    """An offer or a counter that is being composed, for both sides. With none yet, one to make."""
    if not isinstance(draft, Offer) or draft.give == draft.get == Goods():
        offers = [
            choice for choice in _choices(state, is_trading=True) if choice.if_accepted is not None
        ]
        idea = f"You could {label(state, offers[0].plan)}." if offers else _NO_TRADE
        return [idea, "Choose what changes hands, and the coach values it for both sides."]
    if refusal := state.refusal(draft):
        return [refusal]
    asked, rough = after_plan(state, [draft]), roughness(state)
    return [_balance(asked, state.to_move), *trade_facts(asked), *([rough] if rough else [])]


def _choices(state: MonopolyState, *, is_trading: bool = False) -> list[Choice]:
    """The best plan that begins with each move. A trade is told only if its gain is sure."""
    seat, choices = state.to_move, ranked(state, with_offers=is_trading or not _was_refused(state))
    enough = _as_it_is(state, choices)[seat] + error(state)
    best: dict[str, Choice] = {}
    for choice in choices:
        if choice.if_accepted is None or choice.if_accepted[seat] >= enough:
            best.setdefault(str(choice.move), choice)
    return list(best.values())


def _was_refused(state: MonopolyState) -> bool:
    """This round. Advice to try again at once would keep a learner from ever rolling."""
    return state.phase != TO_REPLY and any(
        (answer.round, answer.proposer, answer.accepted) == (state.round, state.to_move, False)
        for answer in state.answers
    )


def _as_it_is(state: MonopolyState, choices: list[Choice]) -> Doubles:
    idle = [choice.chances for choice in choices if choice.move in _NOTHING]
    return idle[0] if idle else np.asarray(win_chances([state])[0])


def _hints(state: MonopolyState, choices: list[Choice]) -> Sentences:
    best, seat = choices[0], state.to_move
    then = after_plan(state, best.plan)
    yield _recommendation(state, choices)
    # A trade is a balance, so no side of it may be left out.
    if state.phase == TO_REPLY:
        yield Caution(" ".join([_balance(state, seat), *trade_facts(state)]))
    if best.if_accepted is not None:
        change = _change(then, seat, _as_it_is(state, choices), best.if_accepted)
        yield Caution(" ".join([f"If yours is accepted, {change}.", *trade_facts(then)]))
        instead = next(choice for choice in choices if choice.if_accepted is None)
        yield f"Otherwise it is best to {label(state, instead.plan)}."
    elif state.phase != TO_REPLY and (why := " ".join(reasons(state, best))):
        yield why
    if state.phase in (TO_ROLL, TO_END) and best.if_accepted is None:
        yield from _missing_land(state)
    if missed := state.players[seat].turns_to_miss:
        yield f"You miss {counted(missed, 'turn')} before you roll again, and still collect rent."
    if state.phase in (TO_ROLL, TO_BUY, TO_END):
        spends = best.move not in _NOTHING and best.if_accepted is None
        yield _risk(then if spends else state, seat)
    yield Caution(_note(state)) if roughness(state) else _note(state)


def _recommendation(state: MonopolyState, choices: list[Choice]) -> str:
    best, seat = choices[0], state.to_move
    chance, words = best.chances[seat], label(state, best.plan)
    if isinstance(last := best.plan[-1], Bid) and best.limit and best.limit > last.amount:
        words += f", and go up to {state.board.money(best.limit)}"
    if len(choices) == 1:
        return f"Best: {words}. Your chance of winning is {percent(chance)}."
    other = next((each for each in choices[1:] if each.move in _NOTHING), choices[1])
    theirs = other.chances[seat]
    close = " It is a close call." if chance - theirs < _CLOSE * error(state) else ""
    then = "then" if best.acceptance is None else "then, allowing for a refusal,"
    return (
        f"Best: {words}. Your chance of winning is {then} {percent(chance)}, against"
        f" {percent(theirs)} if you {label(state, other.plan)}.{close}"
    )


def _missing_land(state: MonopolyState) -> Sentences:
    """The chances count on a fair trade being made, so one that gains nothing is still told."""
    if (found := most_to_pay(state)) is not None:
        land = [state.board.cells[cell] for cell in found.get.cells]
        yield (
            f"{state.names[found.seat]}'s {listed(cell.name for cell in land)} would complete"
            f" {land[0].group}. You could pay up to about {state.board.money(found.give.cash)}"
            " and be no worse off."
        )


def _balance(asked: MonopolyState, seat: int) -> str:
    answers = {choice.move: choice.chances for choice in ranked(asked, with_offers=False)}
    return f"With this trade, {_change(asked, seat, answers[moves.REJECT], answers[moves.ACCEPT])}."


def _change(asked: MonopolyState, seat: int, old: Doubles, new: Doubles) -> str:
    """In the chances of `seat`, and of the other party to the open offer."""
    other = asked.proposers[-1] if seat == asked.to_move else asked.to_move
    yours, theirs = (f"from {percent(old[s])} to {percent(new[s])}" for s in (seat, other))
    return f"your chance goes {yours}, and {asked.names[other]}'s {theirs}"


def _risk(state: MonopolyState, seat: int) -> str:
    roll = next_roll(state, seat)
    if not roll.mean_rent:
        return "On your next roll, no rent can fall due."
    opening = f"On your next roll, rent averages {mean_money(state.board, roll.mean_rent)}"
    if not roll.short_of_cash:
        highest = state.board.money(max(outcome.rent for outcome in roll.outcomes))
        return f"{opening}, and your cash covers even the highest, {highest}."
    danger = f"The chance of a rent beyond your cash is {percent(roll.short_of_cash)}"
    if roll.cannot_pay == roll.short_of_cash:
        danger = f"The chance of a rent that you cannot pay is {percent(roll.cannot_pay)}"
    elif roll.cannot_pay:
        danger += f", and of one that you cannot pay at all, {percent(roll.cannot_pay)}"
    else:
        danger += ", but you could raise the rest"
    return Caution(f"{opening}. {danger}.")


def _note(state: MonopolyState) -> str:
    return " ".join(filter(None, (ASSUMES, roughness(state))))
