"""The two presets of the rules, and the house rules that players may lay over them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final

from rollick.core.errors import BadInput
from rollick.core.limits import MAX_MONEY, MAX_ROUNDS
from rollick.core.rules import Rule, RuleValue
from rollick.games.monopoly.rules.board import CLASSIC, FREE_PARKING, HKU, HOTEL, JAIL, Board

DOUBLES_TO_JAIL: Final = 3
DEEDS_DEALT: Final = 3  # to each player, in the short game
MEAN_ROLL: Final = 7
MOST_SEATS: Final = 8
OFFERS_A_TURN: Final = 10
RULES_VERSION: Final = 2
_MOST_MINUTES: Final = 24 * 60
_SNAKE_EYES_BONUS: Final = 500
# The kind of cell that a rule needs, and its name.
_NEEDS: Final = {"parking_pot": (FREE_PARKING, "Free Parking"), "no_rent_in_jail": (JAIL, "Jail")}


@dataclass(frozen=True, slots=True)
class Rules:
    # What players may set.
    cash: int
    rounds: int | None
    salary: int
    max_houses: int
    auctions: bool
    trading: bool
    mortgages: bool
    parking_pot: bool
    go_landing_bonus: int
    snake_eyes_bonus: int
    no_rent_in_jail: bool
    lap_before_buying: bool
    minutes: int | None
    short_game: bool = False

    # What follows from those.
    pot: int = 0  # at the start
    houses_to_hotel: int = HOTEL - 1
    jail_tries: int = 3

    # What version 1 of the rules lacks.
    pays_clockwise: bool = True  # else a card's payments are queued from seat 0
    bidders_raise_cash: bool = True

    # What tells the editions apart. The defaults are the classic game's.
    doubles_roll_again: bool = True
    jail_skips_a_turn: bool = False  # else a prisoner pays, uses a card or rolls a double
    cards_are_replaced: bool = False
    # Houses need a whole group, rise evenly to a hotel, can run out and can be sold.
    # Otherwise they go up only where the owner has just landed, and each doubles the rent.
    builds_by_group: bool = True
    creditor_takes_land: bool = True  # else bankruptcy is instant, and the bank takes it
    house_value: int | None = None  # among assets; None is what it cost


_PRESETS: Final[dict[str, dict[str, Any]]] = {
    CLASSIC: {},
    HKU: {
        "doubles_roll_again": False,
        "jail_skips_a_turn": True,
        "cards_are_replaced": True,
        "builds_by_group": False,
        "creditor_takes_land": False,
        "house_value": 50,
    },
}
_SHORT_GAME: Final = {"houses_to_hotel": 3, "jail_tries": 1}
_VERSION_1: Final = {"pays_clockwise": False, "bidders_raise_cash": False}


def _bonus(key: str, help: str, usual: str, least: int = 0) -> Rule:
    return Rule(key, "bonus", False, help, least, MAX_MONEY, usual=usual)


def _house_rules(rounds: int | None, max_houses: int, dealing: bool) -> tuple[Rule, ...]:
    hotel = " (5 is a hotel)" if max_houses == HOTEL else ""
    return (
        Rule("cash", "number", 1500, "What each player starts with", 1, MAX_MONEY),
        Rule("rounds", "number", rounds, "Turns each, before the richest wins", 1, MAX_ROUNDS),
        Rule("salary", "number", 200, "Paid for reaching or passing Go", 0, MAX_MONEY),
        Rule("max_houses", "number", max_houses, f"Most houses on a street{hotel}", 0, max_houses),
        Rule("auctions", "switch", dealing, "Land that is not bought is auctioned"),
        Rule("trading", "switch", dealing, "Players may trade land, cash and jail cards"),
        Rule("mortgages", "switch", dealing, "Land may be mortgaged for half its price"),
        # From 2, since 0 and 1 mean off and on.
        _bonus(
            "parking_pot",
            "Taxes and fines go into a pot for whoever lands on Free Parking. An amount starts it",
            "an empty pot",
            least=2,
        ),
        _bonus("go_landing_bonus", "Extra pay for landing exactly on Go", "a second salary"),
        _bonus("snake_eyes_bonus", "Paid for rolling two ones", str(_SNAKE_EYES_BONUS)),
        Rule("no_rent_in_jail", "switch", False, "A player in jail collects no rent"),
        Rule("lap_before_buying", "switch", False, "No buying or bidding until you have passed Go"),
        Rule("minutes", "number", None, "Minutes of play, before the last round", 1, _MOST_MINUTES),
    )


HOUSE_RULES: Final = {
    HKU: _house_rules(rounds=30, max_houses=30, dealing=False),
    CLASSIC: (
        *_house_rules(rounds=None, max_houses=HOTEL, dealing=True),
        Rule(
            "short_game",
            "switch",
            False,
            "The official short game: deeds are dealt, and the first bankruptcy ends it",
        ),
    ),
}


def rules_for(
    board: Board, settled: Mapping[str, RuleValue], version: int = RULES_VERSION
) -> Rules:
    """The board's preset under the settled house rules. Refuses one that cannot apply to it."""
    values: dict[str, Any] = {**settled, **_PRESETS[board.edition]}
    customary = {"go_landing_bonus": values["salary"], "snake_eyes_bonus": _SNAKE_EYES_BONUS}
    for key, amount in customary.items():
        if isinstance(values[key], bool):
            values[key] = amount if values[key] else 0
    if not isinstance(values["parking_pot"], bool):
        values.update(pot=values["parking_pot"], parking_pot=True)
    if values.get("short_game"):
        values.update(_SHORT_GAME)
    if version == 1:
        values.update(_VERSION_1)
    for key in _NEEDS:
        if values[key] and (trouble := misfit(key, board)):
            raise BadInput(trouble)
    return Rules(**values)


def misfit(key: str, board: Board) -> str | None:
    """Why that rule cannot be switched on for this board."""
    if key in _NEEDS and board.first(_NEEDS[key][0]) is None:
        return f"The rule {key} cannot apply: this board has no {_NEEDS[key][1]} cell."
    return None
