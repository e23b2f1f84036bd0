"""Bots playing a design, within a budget of turns so that endless games cannot run away with it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Final

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.draws import seat_stream
from rollick.core.limits import BOT_ROUNDS
from rollick.games.monopoly.boards import board_to_data
from rollick.games.monopoly.bots.one_idea import Miser, Piler
from rollick.games.monopoly.workshop.design import Design
from rollick.simulation import Outcome, Result, Workers, plan_from, run
from rollick.simulation.plan import whole
from rollick.simulation.result import summarise
from rollick.simulation.tally import Tally
from rollick.simulation.user_bots import BotSource

CUT_OFF: Final = BOT_ROUNDS
MAX_GAMES: Final = 1_000_000  # every outcome is kept, for pairing
_ONE_IDEA: Final = {"miser": Miser, "piler": Piler}


@dataclass(frozen=True)
class Played:
    result: Result
    outcomes: list[Outcome]
    by_named_bots: bool


@dataclass(frozen=True)
class Trials:
    """How games are played. The same seed gives the same games, with any number of workers."""

    players: int = 4
    games: int = 1000
    turns: int | None = 300_000  # no further game counts once this many have been played
    seed: int = 1
    workers: Workers = field(default_factory=lambda: Workers(1))
    on_progress: Callable[[float], None] = lambda share: None  # of one call of `play`
    bots: tuple[BotSource, ...] = ()  # one for each of the players, in place of `steady`

    def check(self, design: Design) -> None:
        whole(self.games, "Games", 1, MAX_GAMES)
        catalog.check_seat_count(design.game, self.players)

    def part(self, start: float, end: float) -> "Trials":
        """The same, but its progress fills only that stretch of the whole."""
        return replace(self, on_progress=lambda s: self.on_progress(start + s * (end - start)))

    def at_most(self, games: int, turns: int) -> "Trials":
        return replace(self, games=min(games, self.games), turns=min(turns, self.turns or turns))

    def play(self, design: Design, bots: Sequence[str] = ()) -> Played:
        """Games between `bots`, by default its own, or else all `steady`."""
        self.check(design)
        sources = [(_OneIdea if bot in _ONE_IDEA else BotSource)(bot, True) for bot in bots]
        sources = sources or [*self.bots] or [BotSource("steady", True)] * self.players
        plan = plan_from(
            design.game,
            sources,
            rules=design.rules,
            board=board_to_data(design.board),
            seed=self.seed,
            max_rounds=CUT_OFF,
        )
        outcomes: list[Outcome] = []
        turns = 0

        def note(outcome: Outcome) -> None:
            nonlocal turns
            outcomes.append(outcome)
            turns += outcome.turns
            spent = turns / self.turns if self.turns else 0.0
            self.on_progress(min(1.0, max(spent, len(outcomes) / self.games)))
            if spent >= 1 and len(outcomes) % len(sources) == 0:  # each bot has had each seat
                raise _Spent

        with suppress(_Spent):
            run(plan, self.games, self.workers, on_game=note)
        tally = Tally(len(sources))
        tally.extend(outcomes)
        return Played(summarise(plan, tally), outcomes, by_named_bots=bool(self.bots) and not bots)


class _Spent(Exception):
    pass


class _OneIdea(BotSource):
    def make(
        self, game_name: str, seed: int | str | None, seat: int, on_move: object = None
    ) -> BuiltInBot:
        return _ONE_IDEA[self.label](seat_stream(seed, seat))
