"""All that decides a tournament's games, checked before any is played."""

from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from rollick import catalog
from rollick.catalog import BoardSource
from rollick.core.errors import BadInput
from rollick.core.limits import LEAGUE_ROUNDS
from rollick.core.setup import Setup
from rollick.simulation import process_state
from rollick.simulation.league.entries import Entries, LeagueEntry, LeftOut, find_entries
from rollick.simulation.plan import checked_seconds, settled_seed, usual_seats, whole
from rollick.simulation.watch import BotLimits

GAMES_EACH = 200
SECONDS_PER_MOVE = 1.0
MEGABYTES = 1000
MAX_GAMES = 10**9


@dataclass(frozen=True)
class LeaguePlan:
    setup: Setup  # its seats are named alike at every table
    entries: tuple[LeagueEntry, ...]
    left_out: LeftOut
    games: int  # for each entry
    seed: int
    limits: BotLimits

    @property
    def seats(self) -> int:
        return len(self.setup.players)


def plan_league(
    game: str,
    entries: Entries,
    *,
    games: int,
    seats: int | None,
    seconds_per_move: float,
    megabytes: int,
    seed: int | None,
    rules: Mapping[str, object] | None,
    board: BoardSource | None,
    scorecard: BoardSource | None = None,
) -> LeaguePlan:
    if process_state.is_watched:  # a script among the entries would start tournaments without end
        raise BadInput("An entry cannot hold a tournament of its own.")
    catalog.definition(game)
    found, left_out = find_entries(game, entries)
    seats = usual_seats(game, len(found)) if seats is None else whole(seats, "Seats", 1, 1000)
    catalog.check_seat_count(game, seats)
    names = [f"Player {number}" for number in range(1, seats + 1)]
    setup = catalog.make_setup(game, names, rules=rules, board=board, scorecard=scorecard)
    if setup.may_never_end:
        setup = msgspec.structs.replace(setup, rules=setup.rules | {"rounds": LEAGUE_ROUNDS})
    return LeaguePlan(
        catalog.begin(setup).setup,
        tuple(found),
        left_out,
        whole(games, "Games", 1, MAX_GAMES),
        settled_seed(seed),
        BotLimits(checked_seconds(seconds_per_move), whole(megabytes, "Megabytes", 1, 2**30)),
    )
