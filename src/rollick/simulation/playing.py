"""Game i of a plan: played at full speed for its outcome, or move by move for its record."""

import operator
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from threading import get_ident
from typing import TYPE_CHECKING, Any, NamedTuple

from rollick import catalog
from rollick.core.bots import BuiltInBot, Interjections, RelayBot
from rollick.core.draws import RandomDraws
from rollick.core.game import Game
from rollick.core.playout import play_out, play_to_knockout
from rollick.core.state import Move, State
from rollick.simulation.guard import WAITS, OnMove, asked
from rollick.simulation.plan import SimulationPlan
from rollick.simulation.process_state import seed_shared_generators, users_code_isolated
from rollick.simulation.user_bots import loaded

if TYPE_CHECKING:
    from rollick.simulation.watch import Slate

_NO_CUT = 2**30


class Outcome(NamedTuple):
    """How one game went. Players are counted in the order given, wherever they sat."""

    game: int
    finished: bool
    rounds: int  # the last one played
    turns: int
    first_knockout: int | None  # the round in which someone was first knocked out
    winners: tuple[int, ...]
    seats: tuple[int, ...]  # of each player
    scores: tuple[int, ...]  # of each player


class GameRunner:
    """Plays any game of one plan, in this process."""

    def __init__(self, plan: SimulationPlan) -> None:
        self.plan = plan
        self.slate: Slate | None = None  # on which users' bots are timed
        players = range(len(plan.bots))
        shifts = players if plan.rotates else range(1)
        self._starts = [plan.begin(shift).state for shift in shifts]
        self._seatings = [plan.seating(shift) for shift in shifts]
        self._seats = [tuple(map(seating.index, players)) for seating in self._seatings]
        self._users_bots = [player for player in players if not plan.bots[player].built_in]
        self._players_left = catalog.definition(plan.setup.game).players_left
        # By thread and shift. A Dask worker's threads share a runner, and a bot keeps its plans.
        self._reused: dict[tuple[int, int], list[BuiltInBot]] = {}
        first = self._starts[0].round
        self._last_round = first - 1 + plan.max_rounds if plan.max_rounds else _NO_CUT

    def play(self, index: int, on_move: OnMove | None = None) -> Outcome:
        """Play game `index`. `on_move` hears each move that a user's bot makes."""
        shift = self.plan.shift(index)
        start, seats = self._starts[shift], self._seats[shift]
        state, bots = start.copy(), self._bots(index, on_move)
        draws = RandomDraws(self._seed(index))
        knockout = None
        if self._players_left:
            knockout = play_to_knockout(state, bots, draws, self._last_round, self._players_left)
        play_out(state, bots, draws, self._last_round)
        return Outcome(
            index,
            state.over,
            state.round if state.over else self._last_round,
            state.turns - start.turns,
            knockout,
            tuple(sorted([self._seatings[shift][seat] for seat in state.winners])),
            seats,
            tuple([state.score(seat) for seat in seats]),
        )

    def record(self, index: int, on_move: OnMove | None = None) -> Game:
        """The same game as `play`, with its history."""
        with users_code_isolated():
            return self._drive(index, self._bots(index, on_move))

    def retrace(self, index: int, users_moves: list[str]) -> Game:
        """Game `index` as far as the users' bots got, without running their code again."""
        plan, script = self.plan, _Script(users_moves)
        sources = [plan.bots[player] for player in self._seatings[plan.shift(index)]]
        bots = [
            source.make(plan.setup.game, self._seed(index), seat) if source.built_in else script
            for seat, source in enumerate(sources)
        ]
        return self._drive(index, bots)

    def _seed(self, index: int) -> str:
        return f"{self.plan.seed}/game {index}"

    def _bots(self, index: int, on_move: OnMove | None = None) -> list[BuiltInBot]:
        plan, seed, shift = self.plan, self._seed(index), self.plan.shift(index)
        if self.slate:
            self.slate.new_game(index)
        key = get_ident(), shift
        if key in self._reused:
            return self._reused[key]
        if self._users_bots:
            for player in self._users_bots:  # before the seeding, since a file may import NumPy
                self._clock(player, loading=True)(loaded, plan.bots[player])
            seed_shared_generators(seed)
        seating = enumerate(self._seatings[shift])
        bots = [self._bot(player, seed, seat, on_move) for seat, player in seating]
        if all(bot.reusable for bot in bots):  # making and seeding them costs as much as 20 turns
            self._reused[key] = bots
        return bots

    def _bot(self, player: int, seed: str, seat: int, on_move: OnMove | None) -> BuiltInBot:
        source, game = self.plan.bots[player], self.plan.setup.game
        if self.slate is None or source.built_in:
            return source.make(game, seed, seat, on_move)
        bot = self._clock(player, loading=True)(source.make, game, seed, seat, on_move)
        clock = self._clock(player, loading=False)
        early = partial(clock, bot.out_of_turn) if bot.acts_out_of_turn else None
        return RelayBot(bot.generator, partial(clock, bot.choose), early)

    def _clock(self, player: int, loading: bool) -> Callable[..., Any]:
        """What calls a function of that player's, with the arguments that follow it."""
        return partial(self.slate.run, player, loading) if self.slate else operator.call

    def _drive(self, index: int, bots: list[BuiltInBot]) -> Game:
        game = self.plan.begin(self.plan.shift(index))
        game.draws = RandomDraws(self._seed(index))
        interjections = Interjections(bots)
        with suppress(_ScriptEnded):
            while not game.over and game.state.round <= self._last_round:
                if game.state.need is not None:
                    game.resolve(game.draws.draw(game.state.need))
                elif early := interjections.next(game.state):
                    game.decide(early[1], seat=early[0])
                else:
                    game.decide(bots[game.state.to_move].choose(game.state))
        return game


class _Script(BuiltInBot):
    """Gives the users' bots' answers again, in all of their seats."""

    def __init__(self, answers: list[str]) -> None:
        super().__init__(Random(0))
        self.acts_out_of_turn = True
        self._answers = deque(answers)

    def choose(self, state: State) -> Move:
        return state.parse(self._next())

    def out_of_turn(self, state: State) -> Move | None:
        if not self._answers or self._answers[0] != asked(state.to_move):
            return None  # this seat's bot has no such method
        self._answers.popleft()
        answer = self._next()
        return None if answer == WAITS else state.parse(answer)

    def _next(self) -> str:
        if not self._answers:
            raise _ScriptEnded
        return self._answers.popleft()


def last_asked(game: Game, users_moves: list[str]) -> State:
    """What the bot that never answered was shown, in the game that `retrace` gave for those."""
    seats = range(len(game.setup.players))
    waiting = next((seat for seat in seats if users_moves[-1:] == [asked(seat)]), None)
    return game.state if waiting is None else game.state.as_seen_by(waiting)


class _ScriptEnded(Exception):
    pass
