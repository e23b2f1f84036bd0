"""What a simulation found, in the shape of its JSON."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate, count
from math import ceil, sqrt

from rollick import catalog
from rollick.core.document import AttributeDict, Document, Row, flat
from rollick.core.errors import BadInput
from rollick.core.rules import RuleValue
from rollick.simulation.differences import Difference
from rollick.simulation.intervals import mean_interval, median_ranks, wilson
from rollick.simulation.plan import SimulationPlan
from rollick.simulation.tally import Sample, Tally

_MOST_BINS = 40
_TAIL = 0.01


class Bin(AttributeDict):
    low: int
    high: int  # included
    count: int


class Distribution(AttributeDict):
    count: int
    mean: float
    ci95: list[float] | None  # of the mean
    sd: float
    min: int
    p10: int
    p25: int
    median: int
    p75: int
    p90: int
    max: int
    median_ci95: list[int] | None
    histogram: list[Bin]  # equal bins, which may leave out up to 1% at each end
    below: int  # how many lie outside them
    above: int

    def __repr__(self) -> str:
        figures = f"mean {self.mean:,.1f}, median {self.median:,}, {self.min:,} to {self.max:,}"
        return f"<Distribution of {self.count:,}: {figures}>"


class PlayerResult(AttributeDict):
    name: str
    plays_for: str | None  # whose seat it took, in a position or a record
    wins: float
    win_rate: float
    ci95: list[float]
    mean_score: float | None
    scores: Distribution | None


class SeatResult(AttributeDict):
    seat: int
    win_rate: float
    ci95: list[float]


class PlayerChange(AttributeDict):
    name: str
    win_rate: Difference
    mean_score: Difference


class Against(AttributeDict):
    label: str  # the rules that differ
    rules: dict[str, RuleValue]
    games: int  # pairs of them
    differences: dict[str, Difference]
    players: list[PlayerChange]
    result: "Result"

    @property
    def measured(self) -> list[Difference]:
        wins = [player.win_rate for player in self.players]
        return [*wins, *(player.mean_score for player in self.players), *self.differences.values()]


class Result(Document):
    """A distribution is None where there was nothing to count.

    A comparison adds `against`, and a board that makes a game of its own adds `variant`.
    """

    _report = "rollick.terminal.reports.simulation:simulation_report"
    _main_tables = ("players",)

    game: str
    seed: int
    rules: dict[str, RuleValue]
    max_rounds: int | None
    seats_rotate: bool
    interrupted: bool
    games: int
    finished: int
    unfinished_rate: float
    unfinished_ci95: list[float]
    shared_wins: int
    turns: int
    players: list[PlayerResult]
    seats: list[SeatResult]
    rounds: Distribution | None  # of all games, those cut off counted at the cut
    finished_rounds: Distribution | None
    first_knockout: Distribution | None  # its round, in the games that had one

    def rows(self, table: str | None = None) -> list[Row]:
        """`players`, `seats`, `games` or `differences`, for `pandas.DataFrame(result.rows())`."""
        if table == "games" and "_games" not in vars(self):
            raise BadInput("A row for each game is kept only by simulate(..., keep_games=True).")
        return super().rows(table)

    def _keep(self, games: list[Row]) -> None:
        vars(self)["_games"] = games  # beside the keys, which are the JSON's

    def _tables(self) -> dict[str, Iterable[Row]]:
        tables = super()._tables() | {"games": vars(self).get("_games", ())}
        if "against" in self:
            tables["differences"] = map(flat, self.against.measured)
        return tables

    def _gist(self) -> str:
        rates = ", ".join(f"{player.name} {player.win_rate:.1%}" for player in self.players)
        return f"{self.game}, {self.games:,} games, seed {self.seed}; {rates}"


def summarise(plan: SimulationPlan, tally: Tally, interrupted: bool = False) -> Result:
    games = tally.games
    unfinished = games - tally.finished_rounds.count
    seat_wins = [wins / tally.whole_win for wins in tally.seat_wins]
    result = Result(
        game=plan.setup.game,
        seed=plan.seed,
        rules=dict(plan.setup.rules),
        max_rounds=plan.max_rounds,
        seats_rotate=plan.rotates,
        interrupted=interrupted,
        games=games,
        finished=games - unfinished,
        unfinished_rate=unfinished / (games or 1),
        unfinished_ci95=wilson(unfinished, games),
        shared_wins=tally.shared,
        turns=tally.turns,
        players=[_player(plan, tally, player) for player in range(len(plan.bots))],
        seats=[
            SeatResult(seat=seat, win_rate=wins / (games or 1), ci95=wilson(wins, games))
            for seat, wins in enumerate(seat_wins)
        ],
        rounds=describe(tally.rounds),
        finished_rounds=describe(tally.finished_rounds),
        first_knockout=describe(tally.first_knockout),
    )
    setup = plan.setup
    if setup.board is not None and catalog.definition(setup.game).variant:
        played = catalog.variant(setup.game, setup.board)
        result["variant"] = {"title": played.title, "fixed_rules": list(played.fixed_rules)}
    return result


def describe(sample: Sample) -> Distribution | None:
    if sample.ends is None:
        return None
    size, (least, most) = sample.count, sample.ends
    mean = sample.total / size
    sd = sqrt((size * sample.squares - sample.total**2) / (size * (size - 1))) if size > 1 else 0.0
    values = sorted(sample.counts)
    reached = list(accumulate(sample.counts[value] for value in values))

    def ranked(rank: float) -> int:
        return max(least, values[bisect_left(reached, ceil(rank))])

    ranks = median_ranks(size)
    low, high = (values[bisect_left(reached, size * share)] for share in (_TAIL, 1 - _TAIL))
    bins = _histogram(sample, low, high)
    below = sum(sample.counts[value] for value in values if value < bins[0].low)
    return Distribution(
        count=size,
        mean=mean,
        ci95=mean_interval(mean, sd, size),
        sd=sd,
        min=least,
        p10=ranked(size / 10),
        p25=ranked(size / 4),
        median=ranked(size / 2),
        p75=ranked(size * 3 / 4),
        p90=ranked(size * 9 / 10),
        max=most,
        median_ci95=[ranked(rank) for rank in ranks] if ranks else None,
        histogram=bins,
        below=below,
        above=size - below - sum(each.count for each in bins),
    )


def _player(plan: SimulationPlan, tally: Tally, player: int) -> PlayerResult:
    wins = tally.wins[player] / tally.whole_win
    scores = describe(tally.scores[player])
    return PlayerResult(
        name=plan.names[player],
        plays_for=None if plan.rotates else plan.setup.names[player],
        wins=wins,
        win_rate=wins / (tally.games or 1),
        ci95=wilson(wins, tally.games),
        mean_score=scores.mean if scores else None,
        scores=scores,
    )


def _histogram(sample: Sample, least: int, most: int) -> list[Bin]:
    """Bins of the least round width that spans `least` to `most` in few enough."""
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in widths if most // width - least // width < _MOST_BINS)
    counts = dict.fromkeys(range(least // width, most // width + 1), 0)
    for value, times in sample.counts.items():
        if value // width in counts:
            counts[value // width] += times
    return [Bin(low=n * width, high=(n + 1) * width - 1, count=c) for n, c in counts.items()]
