"""The PettingZoo environment: an agent in every seat."""

from typing import Any

from gymnasium import spaces
from gymnasium.utils import seeding
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from rollick import catalog
from rollick.core.errors import RollickError
from rollick.core.game import Game
from rollick.envs.canvas import Pixels
from rollick.envs.encoding import Observation
from rollick.envs.episode import RENDER_MODES, Episode, usual_players
from rollick.simulation.plan import whole


class TableEnv(AECEnv):  # type: ignore[misc]
    """`players` is how many, by default two or the position's. `Episode` has the other options.

    A masked action raises IllegalMove, and changes nothing.
    """

    def __init__(self, name: str, players: int | None = None, **options: Any) -> None:
        super().__init__()
        definition = catalog.definition(name)
        if players is None:
            players = usual_players(definition, options.get("position"))
        count = whole(players, "players", definition.seats[0], definition.seats[-1])
        self._episode = episode = Episode(name, count, **options)
        self.encoding = episode.encoding
        self.render_mode = episode.render_mode
        self.metadata = {
            "name": f"rollick_{name.replace('-', '_')}_v{self.encoding.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = list(episode.names)
        self.observation_spaces = {a: self.encoding.observation_space() for a in episode.names}
        self.action_spaces = {a: spaces.Discrete(len(self.encoding.actions)) for a in episode.names}
        self._seats = {agent: seat for seat, agent in enumerate(episode.names)}
        self._seeds, _ = seeding.np_random()

    @property
    def game(self) -> Game:
        """The game in play, to view or save."""
        return self._episode.game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds, _ = seeding.np_random(int(seed))
        episode = self._episode
        episode.reset(int(self._seeds.integers(2**63)))
        self.agents = [a for a, seat in self._seats.items() if not episode.terminated(seat)]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self.agent_selection = episode.names[self.game.state.to_move]

    def observe(self, agent: str) -> Observation:
        return self._episode.observe(self._seats[agent])

    def step(self, action: int | None) -> None:
        episode, state = self._episode, self.game.state
        if not self.agents:
            raise RollickError("The game has ended. Call reset() for another.")
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        seats = {agent: self._seats[agent] for agent in self.agents}
        before = {agent: episode.earned(seat) for agent, seat in seats.items()}
        episode.play(self.encoding.move(state, action))
        self._cumulative_rewards[mover] = 0.0
        for agent, seat in seats.items():
            self.rewards[agent] = episode.earned(seat) - before[agent]
            self.terminations[agent] = episode.terminated(seat)
            self.truncations[agent] = episode.cut_off and not self.terminations[agent]
        self._accumulate_rewards()
        if not state.over:
            self.agent_selection = episode.names[state.to_move]
        self._deads_step_first()

    def render(self) -> str | Pixels | None:
        return self._episode.render()

    def close(self) -> None:
        """There is nothing to release."""
