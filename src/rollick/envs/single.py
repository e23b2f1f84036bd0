"""The Gymnasium environment: one agent, with bots in the other seats."""

from collections.abc import Sequence, Sized
from typing import Any, cast

import gymnasium
import numpy as np
from numpy.typing import NDArray

from rollick import catalog
from rollick.core.bots import BuiltInBot
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.game import Game
from rollick.envs.encoding import Encoding, Observation
from rollick.envs.episode import RENDER_MODES, Episode, usual_players
from rollick.simulation.plan import source_of, whole
from rollick.simulation.players import Player

_MASKED_IN_A_ROW = 1000
_DEALS = 100


class SeatEnv(gymnasium.Env[Observation, int]):
    """`opponents` are bots, by default one `bot:steady`. `Episode` has the other options.

    With no `seat`, the agent's is drawn for each game, or is the one to move in a position.
    A masked action changes nothing, and `info["illegal"]` says why.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str,
        opponents: Sequence[Player] | None = None,
        seat: int | None = None,
        **options: Any,
    ) -> None:
        definition = catalog.definition(name)
        position = options.get("position")
        if isinstance(opponents, str) or not isinstance(opponents, Sized | None):
            raise BadInput("opponents is a list, such as ['bot:steady', 'bot:random'].")
        if opponents is None:
            bot = f"bot:{catalog.usual_bot(name)}"
            opponents = [bot] * (usual_players(definition, position) - 1)
        self._name = name
        self._opponents = [source_of(name, opponent) for opponent in opponents]
        self._episode = episode = Episode(name, len(opponents) + 1, **options)
        if seat is None and position is not None:
            seat = episode.start.to_move
        self._fixed_seat = seat if seat is None else whole(seat, "seat", 0, len(opponents))
        self.seat = self._fixed_seat or 0  # in the game in play
        self.encoding = episode.encoding
        self.render_mode = episode.render_mode
        self.observation_space = self.encoding.observation_space()
        self.action_space = gymnasium.spaces.Discrete(len(self.encoding.actions))  # type: ignore[assignment]
        self._bots: dict[int, BuiltInBot] = {}
        self._masked = 0

    @property
    def game(self) -> Game:
        """The game in play, to view or save."""
        return self._episode.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._masked = 0
        for _ in range(_DEALS):  # a game can end before the agent has had a say
            self._deal()
            if not self._ended():
                return self._look()
        raise BadInput(f"Seat {self.seat} never gets a move. Choose another seat or position.")

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode, number = self._episode, self.encoding.number(action)
        before, refusal = episode.earned(self.seat), None
        try:
            if self._ended():
                raise IllegalMove("The game has ended. Call reset() for another.")
            move = self.encoding.move(self.game.state, number)
        except IllegalMove as error:
            self._masked, refusal = self._masked + 1, str(error)
        else:
            self._masked = 0
            episode.play(move)
            self._let_bots_play()
        observation, info = self._look()
        if refusal:
            info["illegal"] = refusal
        terminated = episode.terminated(self.seat)
        truncated = self._ended() and not terminated
        return observation, episode.earned(self.seat) - before, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, where sb3-contrib's MaskablePPO looks for it."""
        return self._episode.observe(self.seat)["action_mask"].astype(np.bool_)

    def render(self) -> Any:
        return self._episode.render()

    def _deal(self) -> None:
        count = len(self._episode.names)
        seed = int(self.np_random.integers(2**63))
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(count))
        self._episode.reset(seed)
        seats = [(self.seat + offset) % count for offset in range(1, count)]
        self._bots = {
            seat: source.make(self._name, seed, seat)
            for seat, source in zip(seats, self._opponents, strict=True)
        }
        self._let_bots_play()

    def _let_bots_play(self) -> None:
        state = self.game.state
        while state.to_move != self.seat and not self._ended():
            self._episode.play(self._bots[state.to_move].choose(state))

    def _ended(self) -> bool:
        episode = self._episode
        return episode.terminated(self.seat) or episode.cut_off or self._masked >= _MASKED_IN_A_ROW

    def _look(self) -> tuple[Observation, dict[str, Any]]:
        observation = self._episode.observe(self.seat)
        return observation, {"action_mask": observation["action_mask"].copy(), "seat": self.seat}


class SeatAccess(
    gymnasium.Wrapper[Observation, int, Observation, int], gymnasium.utils.RecordConstructorArgs
):
    """Goes outside the wrappers that `gymnasium.make` adds, which hide what `SeatEnv` offers."""

    def __init__(self, env: gymnasium.Env[Observation, int]) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        gymnasium.Wrapper.__init__(self, env)
        self._seat_env = cast(SeatEnv, env.unwrapped)

    @property
    def game(self) -> Game:
        return self._seat_env.game

    @property
    def seat(self) -> int:
        return self._seat_env.seat

    @property
    def encoding(self) -> Encoding:
        return self._seat_env.encoding

    def action_masks(self) -> NDArray[np.bool_]:
        return self._seat_env.action_masks()
