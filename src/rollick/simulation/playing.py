"""Game i of a plan: played at full speed for its outcome, or move by move for its record."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from rollick import catalog
from rollick.core.bots import BuiltInBot, RelayBot
from rollick.core.draws import RandomDraws
from rollick.core.game import Game
from rollick.core.playout import play_out
from rollick.core.state import Move, State
from rollick.simulation.guard import OnMove
from rollick.simulation.plan import SimulationPlan
from rollick.simulation.process_state import seed_shared_generators, users_code_isolated
from rollick.simulation.user_bots import loaded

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
        players = range(len(plan.bots))
        shifts = players if plan.rotates else range(1)
        self._starts = [plan.begin(shift).state for shift in shifts]
        self._seatings = [plan.seating(shift) for shift in shifts]
        self._seats = [tuple(map(seating.index, players)) for seating in self._seatings]
        self._users_bots = [bot for bot in plan.bots if not bot.built_in]
        self._players_left = catalog.definition(plan.setup.game).players_left
        first = self._starts[0].round
        self._last_round = first - 1 + plan.max_rounds if plan.max_rounds else _NO_CUT

    def play(self, index: int, on_move: OnMove | None = None) -> Outcome:
        """Play game `index`. `on_move` hears each move that a user's bot makes."""
        shift = self.plan.shift(index)
        start, seats = self._starts[shift], self._seats[shift]
        state, bots = start.copy(), self._bots(index, on_move)
        draws = RandomDraws(self._seed(index))
        knockout = self._play_to_knockout(state, bots, draws)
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
        remaining = iter(users_moves)

        def recite(state: State) -> Move:
            notation = next(remaining, None)
            if notation is None:
                raise _ScriptEnded
            return state.parse(notation)

        plan, script = self.plan, RelayBot(Random(0), recite)
        sources = [plan.bots[player] for player in self._seatings[plan.shift(index)]]
        bots = [
            source.make(plan.setup.game, self._seed(index), seat) if source.built_in else script
            for seat, source in enumerate(sources)
        ]
        return self._drive(index, bots)

    def _seed(self, index: int) -> str:
        return f"{self.plan.seed}/game {index}"

    def _bots(self, index: int, on_move: OnMove | None = None) -> list[BuiltInBot]:
        plan, seed = self.plan, self._seed(index)
        if self._users_bots:
            for bot in self._users_bots:
                loaded(bot)  # before the seeding, since its file may import NumPy
            seed_shared_generators(seed)
        return [
            plan.bots[player].make(plan.setup.game, seed, seat, on_move)
            for seat, player in enumerate(self._seatings[plan.shift(index)])
        ]

    def _play_to_knockout(
        self, state: State, bots: list[BuiltInBot], draws: RandomDraws
    ) -> int | None:
        players_left = self._players_left
        if players_left is None:
            return None
        at_first = players_left(state)
        for round_ in range(state.round, self._last_round + 1):
            play_out(state, bots, draws, round_)
            if players_left(state) < at_first:
                return round_
            if state.over:
                break
        return None

    def _drive(self, index: int, bots: list[BuiltInBot]) -> Game:
        game = self.plan.begin(self.plan.shift(index))
        game.draws = RandomDraws(self._seed(index))
        with suppress(_ScriptEnded):
            while not game.over and game.state.round <= self._last_round:
                if game.state.need is None:
                    game.decide(bots[game.state.to_move].choose(game.state))
                else:
                    game.resolve(game.draws.draw(game.state.need))
        return game


class _ScriptEnded(Exception):
    pass
