"""`rollick.simulate`."""

import warnings
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from rollick.catalog import BoardSource, FilePath
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.simulation.comparison import plan_against
from rollick.simulation.notices import clock_notice
from rollick.simulation.plan import Players, plan_from, timed
from rollick.simulation.playing import Outcome
from rollick.simulation.result import Result
from rollick.simulation.running import run
from rollick.simulation.workers import Workers

if TYPE_CHECKING:
    from rollick.simulation.cluster import Cluster

DEFAULT_GAMES = 1000


def simulate(
    game: str,
    players: Players | None = None,
    *,
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    workers: int | None = None,
    rules: Mapping[str, object] | None = None,
    board: BoardSource | None = None,
    scorecard: BoardSource | None = None,
    position: Mapping[str, Any] | None = None,
    record: FilePath | Game | None = None,
    max_rounds: int | None = None,
    against_rules: Mapping[str, object] | None = None,
    keep_games: bool = False,
    seconds_per_move: float | None = None,
    scheduler: str | None = None,
    on_game: Callable[[Outcome], None] | None = None,
) -> Result:
    """Play many games between bots, and return what `rollick simulate --json` prints.

    A player is `bot:steady`, `bot:my_file.py`, a function of the state, or a bot's class, partial
    or instance. A dict of players names them. `record`, a saved game or a `Game`, is where every
    game starts. `against_rules` plays each game again with those rules changed, and compares.
    `keep_games` keeps a row for each game, and `on_game` hears how each went, in order. Raises
    BadInput or BotFailed; on Ctrl-C, the KeyboardInterrupt has what was done as its `result`.
    """
    plan = plan_from(
        game,
        players,
        rules=rules,
        board=board,
        scorecard=scorecard,
        position=position,
        record=record,
        seed=seed,
        max_rounds=max_rounds,
    )
    plan = timed(plan, seconds_per_move)
    against = plan_against(plan, against_rules, max_rounds) if against_rules else None
    if notice := clock_notice(plan.setup.rules, (against or plan).setup.rules):
        warnings.warn(notice, stacklevel=2)
    with open_pool(workers, scheduler) as pool:
        return run(plan, games, pool, against=against, on_game=on_game, keep_games=keep_games)


def open_pool(workers: int | None, scheduler: str | None) -> "Workers | Cluster":
    if scheduler is None:
        return Workers(workers)
    if workers is not None:
        raise BadInput("A scheduler has its own workers. Give one or the other.")
    from rollick.simulation.cluster import Cluster

    return Cluster(scheduler)
