"""What both kinds of environment share: the game in play, its rewards, and how it ends."""

from collections.abc import Mapping
from typing import Any

from rollick import catalog
from rollick.catalog import BoardSource
from rollick.core.definition import Definition, load
from rollick.core.draws import RandomDraws
from rollick.core.errors import BadInput, RollickError
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.state import Move
from rollick.core.text import listed, quoted
from rollick.envs.canvas import Pixels
from rollick.envs.encoding import Encoding, Observation
from rollick.simulation.guard import MOVES_A_TURN
from rollick.simulation.plan import cut_off

RENDER_MODES = ["ansi", "human", "rgb_array"]
_REWARDS = ("win", "score")


def learnable_games() -> list[Definition]:
    return [game for game in catalog.definitions() if game.encoding]


def usual_players(game: Definition, position: Mapping[str, Any] | None) -> int:
    """As many as the position has, or else as near to two as the game allows."""
    listed_there = len((position or {}).get("players") or ())
    return listed_there or min(game.seats, key=lambda count: abs(count - 2))


class Episode:
    """One game at a time, from a fixed setup."""

    def __init__(
        self,
        name: str,
        seats: int,
        *,
        rules: Mapping[str, object] | None = None,
        board: BoardSource | None = None,
        scorecard: BoardSource | None = None,
        position: Mapping[str, Any] | None = None,
        max_rounds: int | None = None,
        reward: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        definition = catalog.definition(name)
        if not definition.encoding:
            others = listed((game.name for game in learnable_games()), "or")
            lack = "decisions to learn" if name in catalog.BUNDLED else "encoding in its Definition"
            raise BadInput(f"{name} has no {lack}. Choose {others}.")
        catalog.check_seat_count(name, seats)
        if reward not in (None, *_REWARDS):
            raise BadInput(f"reward is {listed(_REWARDS, 'or')}, not {quoted(reward)}.")
        if render_mode not in (None, *RENDER_MODES):
            modes = listed(RENDER_MODES, "or")
            raise BadInput(f"render_mode is {modes}, not {quoted(render_mode)}.")
        self.names = [f"player_{seat}" for seat in range(seats)]
        setup = catalog.make_setup(
            name, self.names, rules=rules, board=board, scorecard=scorecard, position=position
        )
        self.start = catalog.begin(setup, RandomDraws(0))  # seeded, so that it can be pickled
        self.encoding: Encoding = load(definition.encoding)(self.start.state)
        self.encoding.version = definition.encoding_version
        self.render_mode = render_mode
        self._by_score = reward == "score" or (reward is None and seats == 1)
        rounds = cut_off(setup, max_rounds)
        self._last_round = self.start.state.round - 1 + rounds if rounds else float("inf")
        self._game: Game | None = None
        self._events: list[Event] = []
        self._moves_this_turn = 0

    @property
    def game(self) -> Game:
        if self._game is None:
            raise RollickError("No game has begun. Call reset() first.")
        return self._game

    def reset(self, seed: int) -> None:
        self._game = Game(self.start.setup, self.start.state.copy(), RandomDraws(seed))
        self._events = self._game.deal()
        self._moves_this_turn = 0

    def play(self, move: Move) -> None:
        turns = self.game.state.turns
        events = self.game.play(move)
        self._moves_this_turn = self._moves_this_turn + 1 if self.game.state.turns == turns else 0
        if self.render_mode in ("ansi", "human"):
            self._events += events
        if self.render_mode == "human":
            self.render()

    def observe(self, seat: int) -> Observation:
        return self.encoding.observe(self.game.state, seat)

    def earned(self, seat: int) -> float:
        """All that `seat` has been rewarded so far. A step's reward is the change in this."""
        state = self.game.state
        if self._by_score:
            return float(state.score(seat))
        return 1 / len(state.winners) if seat in state.winners else 0.0

    def terminated(self, seat: int) -> bool:
        """Whether the rules have ended the game for `seat`."""
        return self.game.over or self.encoding.is_out(self.game.state, seat)

    @property
    def cut_off(self) -> bool:
        """Whether the game is stopped here, though by the rules it would go on."""
        too_long = self.game.state.round > self._last_round
        return not self.game.over and (too_long or self._moves_this_turn >= MOVES_A_TURN)

    def render(self) -> str | Pixels | None:
        """What has happened since the last call, in sentences; or a picture of the table."""
        if self.render_mode == "rgb_array":
            return self.encoding.picture(self.game.state)
        story = "".join(f"{self.game.narrate(event)}\n" for event in self._events)
        self._events = []
        if self.render_mode == "human":
            print(story, end="")
        return story if self.render_mode == "ansi" else None
