"""The lengths on offer. Their turns are measured, and the pace of a turn is assumed."""

from dataclasses import dataclass

from rollick.core.lengths import Length
from rollick.core.rules import RuleValue

# For people on a screen that does the banking, with thinking, auctions and trades spread over all.
_CLASSIC_TURN, _HKU_TURN = 30, 20  # seconds


@dataclass(frozen=True)
class Measured:
    label: str
    rules: dict[str, RuleValue]
    turns: tuple[int, ...]  # the median, from two seats up, as benchmarks/lengths.py prints it


CLASSIC = (
    Measured("Full game", {"short_game": False}, (148, 175, 184, 197, 217, 238, 250)),
    Measured("Short game", {"short_game": True}, (104, 78, 75, 75, 80, 78, 78)),
)
HKU = (
    Measured("30 rounds", {"rounds": 30}, (60, 90, 115)),
    Measured("15 rounds", {"rounds": 15}, (30, 45, 60)),
)


def classic(seats: int) -> list[Length]:
    return _lengths(CLASSIC, (30, 60, 90), _CLASSIC_TURN, seats)


def hku(seats: int) -> list[Length]:
    return _lengths(HKU, (10, 20), _HKU_TURN, seats)


def _lengths(
    games: tuple[Measured, ...], limits: tuple[int, ...], pace: int, seats: int
) -> list[Length]:
    """A time limit cuts the first of `games` short, on average half a round after it is up."""
    place = min(max(seats - 2, 0), len(games[0].turns) - 1)  # a lobby may still have one seat
    minutes = [game.turns[place] * pace / 60 for game in games]
    lengths = [
        Length(game.label, game.rules | {"minutes": None}, _about(typical))
        for game, typical in zip(games, minutes, strict=True)
    ]
    for limit in limits:
        typical = min(minutes[0], limit + seats / 2 * pace / 60)
        rules = games[0].rules | {"minutes": limit}
        lengths.append(Length(f"{limit}-minute limit", rules, _about(typical)))
    return lengths


def _about(minutes: float) -> str:
    """No finer than the pace is known."""
    if minutes < 97.5:
        return f"about {max(5, 5 * round(minutes / 5))} minutes"
    return f"about {max(2, round(minutes / 30) / 2):g} hours"
