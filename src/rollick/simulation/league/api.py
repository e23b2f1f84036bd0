"""`rollick.tournament`."""

from collections.abc import Mapping

from rollick.catalog import BoardSource
from rollick.simulation.api import open_pool
from rollick.simulation.league.entries import Entries
from rollick.simulation.league.plan import GAMES_EACH, MEGABYTES, SECONDS_PER_MOVE, plan_league
from rollick.simulation.league.result import League
from rollick.simulation.league.running import play_league
from rollick.simulation.running import Interrupted


def tournament(
    game: str,
    entries: Entries,
    *,
    games: int = GAMES_EACH,
    seats: int | None = None,
    seconds_per_move: float = SECONDS_PER_MOVE,
    megabytes: int = MEGABYTES,
    seed: int | None = None,
    workers: int | None = None,
    rules: Mapping[str, object] | None = None,
    board: BoardSource | None = None,
    scorecard: BoardSource | None = None,
    scheduler: str | None = None,
) -> League:
    """Play a league, `games` to each entry, and return what `rollick tournament --json` prints.

    An entry is a folder of bots, a file, or any player that `simulate` takes. A dict of entries
    names them. One that fails forfeits, and raises nothing here. On Ctrl-C, the KeyboardInterrupt
    has what was played as its `result`.
    """
    plan = plan_league(
        game,
        entries,
        games=games,
        seats=seats,
        seconds_per_move=seconds_per_move,
        megabytes=megabytes,
        seed=seed,
        rules=rules,
        board=board,
        scorecard=scorecard,
    )
    with open_pool(workers, scheduler) as pool:
        league = play_league(plan, pool)
    if league.interrupted:
        raise Interrupted(league)
    return league
