"""Warnings of sums that wreck a game: taxes, cards, the fine, the bank's stock and house rules.

Each is held against the board's own scale. docs/board-report.md gives the reason for each limit.
"""

from collections.abc import Iterator
from statistics import median
from typing import Final

from rollick.core.text import counted, quoted
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Card
from rollick.games.monopoly.rules.house_rules import MEAN_ROLL
from rollick.games.monopoly.workshop.control_advice import advice, rule
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.finding import Finding
from rollick.games.monopoly.workshop.mistyping import nearest_retyped, off_by
from rollick.games.monopoly.workshop.price_check import round_price
from rollick.games.monopoly.workshop.scale import (
    CASH_IN_PRICES,
    OFF_ALL_ROUND,
    USUAL_SIZE,
    Scale,
    scale_of,
)

_RIVALS: Final = 3
_FEW_HOUSES: Final = 4
_FEW_HOTELS: Final = 2
_HIGHEST_ROLL: Final = 12
_MOST_TIMES_THE_RENT: Final = 5
_MOST_SALARY: Final = 4.0  # in prices
_LEAST_SALARY: Final = 1 / 8
_LEAST_STOCK: Final = 16
_HOUSES_TO_RUIN: Final = 3
_RUINOUS_RENT: Final = 2  # in prices


def money_findings(design: Design) -> list[Finding]:
    scale = scale_of(design)
    checks = (_cash, _salary, _bonuses, _rounds, _building, _jail_fine, _cards)
    return [finding for check in checks for finding in check(design, scale)]


def _fitting(now: int, usual: float) -> int:
    """The figure without its slipped zero, if that is near the usual one."""
    meant = nearest_retyped(now, usual) if now else 0
    return meant if meant and off_by(meant / usual) <= 2 else round_price(usual)


def _lap(design: Design) -> float:
    """How many usual laps this board's is. A shorter one is given no stricter limits."""
    return max(1, len(design.board.cells) / USUAL_SIZE)


def _beside_land(design: Design, scale: Scale) -> str:
    return f"where land costs about {design.board.money(round_price(scale.price))}"


def _beside_cash(design: Design) -> str:
    return f"and a player starts with {design.board.money(design.layout.rules.cash)}"


def _cash(design: Design, scale: Scale) -> Iterator[Finding]:
    cash, usual = design.layout.rules.cash, CASH_IN_PRICES * scale.price
    money, fitting = design.board.money, rule("cash", _fitting(cash, usual))
    if scale.price > cash:
        trouble = f"Most land costs more than the {money(cash)} that a player starts with."
        yield Finding(
            "unaffordable", trouble, advice("Lower the prices, or play with ", fitting, ".")
        )
    elif cash > OFF_ALL_ROUND * usual * _lap(design):
        trouble = (
            f"The starting cash is {money(cash)}, {_beside_land(design, scale)},"
            " so no price or rent matters."
        )
        yield Finding("too_much_money", trouble, advice("Play with ", fitting, "."))


def _salary(design: Design, scale: Scale) -> Iterator[Finding]:
    salary = design.layout.rules.salary
    if salary > _MOST_SALARY * scale.price * _lap(design):
        kind, result = "too_much_money", "players collect money faster than rents can take it"
    elif salary < _LEAST_SALARY * scale.price and design.layout.lands:
        kind, result = "too_little_money", "players cannot earn back what they spend"
    else:
        return
    yield Finding(
        kind,
        f"The salary is {design.board.money(salary)}, {_beside_land(design, scale)}, so {result}.",
        advice("Play with ", rule("salary", _fitting(salary, scale.price)), "."),
    )


def _bonuses(design: Design, scale: Scale) -> Iterator[Finding]:
    rules = design.layout.rules
    for key, deed, bonus in (
        ("go_landing_bonus", "landing on Go", rules.go_landing_bonus),
        ("snake_eyes_bonus", "snake eyes", rules.snake_eyes_bonus),
    ):
        if bonus >= scale.purse and bonus != rules.salary:  # a second salary is judged as the first
            yield Finding(
                "too_much_money",
                f"The bonus for {deed} is {design.board.money(bonus)}, {_beside_cash(design)},"
                " so one lucky roll decides the game.",
                advice("Play with ", rule(key, _fitting(bonus, 1.5 * scale.price)), "."),
            )


def _rounds(design: Design, scale: Scale) -> Iterator[Finding]:
    rounds, lap = design.layout.rules.rounds, len(design.board.cells) // MEAN_ROLL
    if rounds is not None and rounds < lap:
        yield Finding(
            "too_short",
            f"The game stops after {counted(rounds, 'round')}, before a lap of the board is done.",
            advice("Play with ", rule("rounds", 6 * lap), "."),
        )


def _building(design: Design, scale: Scale) -> Iterator[Finding]:
    board, rules = design.board, design.layout.rules
    streets = [deed for deed in design.layout.lands if deed.kind == model.STREET]
    if not rules.builds_by_group or not streets:
        return
    result = "so rents stay too low to put anyone out"
    least = min(_LEAST_STOCK, len(streets) * min(rules.max_houses, _HOUSES_TO_RUIN))
    if board.houses < least:
        trouble = f"The bank has {counted(board.houses, 'house')}, {result}."
        yield Finding("too_few_houses", trouble, f"Give it {2 * least}.")
    if rules.rounds is None and rules.max_houses < _HOUSES_TO_RUIN:
        top = median(deed.rent(rules.max_houses, len(deed.group), 0) for deed in streets)
        if top < _RUINOUS_RENT * scale.price:
            more, limit = rule("max_houses", _HOUSES_TO_RUIN), rule("rounds", 60)
            yield Finding(
                "too_few_houses",
                f"A street takes at most {counted(rules.max_houses, 'house')}, {result}.",
                advice("Play with ", more, ", or stop the game with ", limit, "."),
            )


def _jail_fine(design: Design, scale: Scale) -> Iterator[Finding]:
    layout, fine, money = design.layout, design.board.jail_fine, design.board.money
    if fine > scale.most_to_pay and layout.jail is not None and not layout.rules.jail_skips_a_turn:
        yield Finding(
            "ruinous_charge",
            f"The jail fine is {money(fine)}, {_beside_cash(design)}, so jail can ruin anyone.",
            f"Make the fine {money(_fitting(fine, scale.price / 4))}.",
        )


def _cards(design: Design, scale: Scale) -> Iterator[Finding]:
    for index, deck in enumerate(design.board.decks):
        for number, card in enumerate(deck.cards if index in design.layout.decks else (), start=1):
            for kind, does, remedy in _card_troubles(card, design, scale):
                result = "ruin anyone" if kind == "ruinous_charge" else "decide the game"
                trouble = (
                    f"Card {number} of {quoted(deck.name)} {does}, {_beside_cash(design)},"
                    f" so one draw can {result}."
                )
                yield Finding(kind, trouble, remedy)


def _card_troubles(card: Card, design: Design, scale: Scale) -> Iterator[tuple[str, str, str]]:
    """The kind of each, what the card does, and the remedy."""
    money, rules = design.board.money, design.layout.rules
    hotels = rules.builds_by_group and rules.max_houses == model.HOTEL
    for effect, figure, times, does in (
        (model.COLLECT, card.amount, 1, "pays {}"),
        (model.COLLECT_FROM_EACH, card.amount, _RIVALS, "collects {} from each player"),
        (model.PAY, card.amount, 1, "takes {}"),
        (model.PAY_EACH, card.amount, _RIVALS, "takes {} for each other player"),
        (model.REPAIRS, card.per_house, min(_FEW_HOUSES, 4 * rules.max_houses), "takes {} a house"),
        (model.REPAIRS, card.per_hotel, _FEW_HOTELS * hotels, "takes {} a hotel"),
    ):
        gives = effect in (model.COLLECT, model.COLLECT_FROM_EACH)
        total = figure * times
        if effect == card.effect and (total >= scale.purse if gives else total > scale.most_to_pay):
            remedy = f"Make it {money(_fitting(figure, 0.6 * scale.price / times))}."
            kind = "too_much_money" if gives else "ruinous_charge"
            yield kind, does.format(money(figure)), remedy
    if card.effect == model.NEAREST_RAILROAD and card.multiplier > _MOST_TIMES_THE_RENT:
        rents = (max(deed.rents) for deed in design.layout.lands if deed.kind == model.RAILROAD)
        if card.multiplier * max(rents, default=0) > scale.most_to_pay:
            yield "ruinous_charge", f"takes {card.multiplier} times a rent", "Make it 2 times."
    if card.effect == model.NEAREST_UTILITY and card.multiplier * _HIGHEST_ROLL > scale.most_to_pay:
        remedy = f"Make it {_fitting(card.multiplier, scale.price / 20)} times."
        yield "ruinous_charge", f"takes {card.multiplier} times the dice", remedy
