"""What a simulation has to say besides its figures."""

from collections.abc import Mapping, Sequence

from rollick.core.limits import LEAGUE_ROUNDS
from rollick.core.rules import RuleValue
from rollick.core.text import listed
from rollick.simulation.players import MAKE_IT_PYTHON
from rollick.simulation.result import Result

_MANY_UNFINISHED = 0.1
_MOST_LISTED = 8


def clock_notice(*sides: Mapping[str, RuleValue]) -> str | None:
    """Where any of those rules limits the time played."""
    minutes = next(filter(None, (rules.get("minutes") for rules in sides)), None)
    if minutes is None:
        return None
    return (
        f"A simulation has no clock, so minutes={minutes} has no effect on it."
        " To limit the games, give rounds."
    )


def unread_notice(files: Sequence[str]) -> str | None:
    """Of what a class handed in that is not Python."""
    notice = f"Not entered, since a bot is a .py file: {_some(files)}. {MAKE_IT_PYTHON}"
    return notice if files else None


def skipped_notice(files: Sequence[str]) -> str | None:
    return f"Taken for helpers, and not entered: {_some(files)}." if files else None


def _some(files: Sequence[str]) -> str:
    more = len(files) - _MOST_LISTED
    return listed([*files[:_MOST_LISTED], *[f"{more} more"] * (more > 0)])


def round_limit_hint(result: Result) -> str | None:
    """Where many games were cut off, in a game that has a limit on rounds to set."""
    if result.unfinished_rate < _MANY_UNFINISHED or result.rules.get("rounds", 0) is not None:
        return None
    rounds = min(LEAGUE_ROUNDS, result.max_rounds or LEAGUE_ROUNDS)
    return (
        f"{result.unfinished_rate:.0%} of the games have no winner. With a round limit, such as"
        f" --rule rounds={rounds}, each ends and whoever leads then wins."
    )
