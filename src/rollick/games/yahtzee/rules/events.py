"""What can happen in Yahtzee and in the duel, and how it is told."""

from rollick.core.events import Event
from rollick.core.text import listed
from rollick.games.yahtzee.rules.design import CardDesign, Dice


class Rolled(Event, frozen=True):
    seat: int
    dice: Dice  # all of them, as they now lie
    thrown: Dice  # those that were just thrown


class Kept(Event, frozen=True):
    seat: int
    dice: Dice


class Scored(Event, frozen=True):
    seat: int
    box: str  # its key. The duel's combinations have the official card's
    points: int
    joker: bool = False


class UpperBonusEarned(Event, frozen=True):
    seat: int
    points: int


class YahtzeeBonusEarned(Event, frozen=True):
    seat: int
    points: int


class Finished(Event, frozen=True):
    winners: tuple[int, ...]
    totals: tuple[int, ...]  # by seat


def spell_dice(dice: Dice) -> str:
    return " ".join(map(str, dice))


def in_words(count: int) -> str:
    """A number of dice or rerolls."""
    return ("no", "one", "two", "three", "four", "five", "six")[count]


def all_dice(count: int) -> str:
    return "both" if count == 2 else f"all {in_words(count)}"


def narrate(event: Event, names: tuple[str, ...], design: CardDesign) -> str:
    match event:
        case Rolled():
            whole = len(event.thrown) == len(event.dice)
            result = "" if whole else f" and has {spell_dice(event.dice)}"
            return f"{names[event.seat]} rolls {spell_dice(event.thrown)}{result}."
        case Kept(dice=()):
            return f"{names[event.seat]} keeps no dice."
        case Kept():
            return f"{names[event.seat]} keeps {spell_dice(event.dice)}."
        case Scored():
            title = design.titles[design.keys.index(event.box)]
            how = ", with a joker" if event.joker else ""
            return f"{names[event.seat]} scores {event.points} for {title}{how}."
        case UpperBonusEarned():
            return f"{names[event.seat]} earns the upper bonus of {event.points}."
        case YahtzeeBonusEarned():
            return f"{names[event.seat]} earns {event.points} for an extra Yahtzee."
        case Finished():
            return _result(event, names)
    raise TypeError(f"{event!r} is not a Yahtzee event.")


def _result(event: Finished, names: tuple[str, ...]) -> str:
    winners = listed([names[seat] for seat in event.winners])
    best = max(event.totals)
    if len(names) == 1:
        return f"{winners} finishes with {best} points."
    if len(event.winners) > 1:
        return f"{winners} tie with {best} points each."
    return f"{winners} wins with {best} points."
