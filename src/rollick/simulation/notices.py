"""What a simulation has to say besides its figures."""

from rollick.core.limits import LEAGUE_ROUNDS
from rollick.simulation.result import Result

_MANY_UNFINISHED = 0.1


def round_limit_hint(result: Result) -> str | None:
    """Where many games were cut off, in a game that has a limit on rounds to set."""
    if result.unfinished_rate < _MANY_UNFINISHED or result.rules.get("rounds", 0) is not None:
        return None
    rounds = min(LEAGUE_ROUNDS, result.max_rounds or LEAGUE_ROUNDS)
    return (
        f"{result.unfinished_rate:.0%} of the games have no winner. With a round limit, such as"
        f" --rule rounds={rounds}, each ends and whoever leads then wins."
    )
