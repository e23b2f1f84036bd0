"""What games between bots say of a design: its length, its fairness and its room for skill."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Final

from rollick.core.text import listed
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.trials import CUT_OFF, Played, Trials
from rollick.simulation.intervals import wilson
from rollick.simulation.result import Distribution

# One idea is always tried at the same table, so that the verdict on it does not vary by option.
IDEA_SEATS: Final = 4
_IDEA_GAMES: Final = 200
_IDEA_TURNS: Final = 50_000
_DUEL_GAMES: Final = 300
_DUEL_TURNS: Final = 30_000  # `expert` thinks for longer than `steady`


@dataclass(frozen=True)
class Estimate:
    value: float
    ci95: tuple[float, float] | None  # None where the games are too few to tell
    games: int

    @classmethod
    def share(cls, count: float, games: int) -> "Estimate":
        low, high = wilson(count, games)
        return cls(count / (games or 1), (low, high), games)

    @classmethod
    def median(cls, sample: Distribution) -> "Estimate":
        ends = sample.median_ci95
        return cls(sample.median, (ends[0], ends[1]) if ends else None, sample.count)

    @property
    def low(self) -> float:
        return self.ci95[0] if self.ci95 else float("-inf")

    @property
    def high(self) -> float:
        return self.ci95[1] if self.ci95 else float("inf")


@dataclass(frozen=True)
class Pace:
    """How games between `steady` bots go. A game that is cut off counts as that long."""

    players: int
    games: int
    rounds: Distribution
    length: Estimate  # the median of `rounds`
    unfinished: Estimate
    at_limit: Estimate  # the share that the rule `rounds` ends
    with_knockout: Estimate
    first_knockout: Estimate | None  # its median round, in the games that have one
    seats: list[Estimate]  # each one's share of the finished games
    bots: list[str]  # those that were named, to play in place of `steady`

    @property
    def between(self) -> str:
        return listed(self.bots) or f"{self.players} steady bots"

    @property
    def is_endless(self) -> bool:
        return self.unfinished.value > 0.1 and self.unfinished.low > 0.05


@dataclass(frozen=True)
class Playtest:
    seed: int
    pace: Pace
    expert: Estimate | None  # its share of the finished games against one `steady`
    # The games won by `miser`, and those won by `piler` with most of its rivals bankrupt.
    ideas: dict[str, Estimate]

    def as_data(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            "max_rounds": CUT_OFF,
            **asdict(self.pace),
            "expert_beats_steady": self.expert and asdict(self.expert),
            "one_idea_wins": {idea: asdict(wins) for idea, wins in self.ideas.items()},
        }


def pace_of(design: Design, played: Played) -> Pace:
    result = played.result
    assert result.rounds is not None
    games, knockouts = result.games, result.first_knockout
    limit = design.layout.rules.rounds
    at_limit = sum(
        game.finished and game.rounds == limit and _standing(game.scores) > 1
        for game in played.outcomes
    )
    return Pace(
        players=len(result.seats),
        games=games,
        rounds=result.rounds,
        length=Estimate.median(result.rounds),
        unfinished=Estimate.share(games - result.finished, games),
        at_limit=Estimate.share(at_limit, games),
        with_knockout=Estimate.share(knockouts.count if knockouts else 0, games),
        first_knockout=Estimate.median(knockouts) if knockouts else None,
        seats=[
            Estimate.share(min(seat.win_rate * games, result.finished), result.finished)
            for seat in result.seats
            if result.finished
        ],
        bots=[player.name for player in result.players] if played.by_named_bots else [],
    )


def playtest(design: Design, trials: Trials, played: Played) -> Playtest:
    """`played` is the design's own games. The rest are played here."""
    duels = trials.at_most(_DUEL_GAMES, _DUEL_TURNS) if trials.turns else trials
    duel = duels.part(0, 0.7).play(design, ["expert", "steady"]).result
    return Playtest(
        seed=trials.seed,
        pace=pace_of(design, played),
        expert=Estimate.share(duel.players[0].wins, duel.finished) if duel.finished else None,
        ideas=try_ideas(design, trials.part(0.7, 1)),
    )


def try_ideas(design: Design, trials: Trials) -> dict[str, Estimate]:
    trials = replace(trials, games=_IDEA_GAMES).at_most(_IDEA_GAMES, _IDEA_TURNS)
    rivals = ["steady"] * (IDEA_SEATS - 1)
    miser = trials.part(0, 0.5).play(design, ["miser", *rivals]).result
    ideas = {"miser": Estimate.share(miser.players[0].wins, miser.games)}
    rules = design.layout.rules
    if rules.max_houses and not rules.builds_by_group:
        ideas["piler"] = routs(trials.part(0.5, 1).play(design, ["piler", *rivals]))
    return ideas


def routs(played: Played) -> Estimate:
    """The share of games that the first bot wins with most of its rivals bankrupt."""
    won = (game for game in played.outcomes if game.winners == (0,))
    count = sum(_standing(game.scores) <= len(game.scores) / 2 for game in won)
    return Estimate.share(count, len(played.outcomes))


def _standing(assets: tuple[int, ...]) -> int:
    return sum(worth > 0 for worth in assets)
