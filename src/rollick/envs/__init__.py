"""PettingZoo and Gymnasium environments for any game with an encoding (the `rl` extra)."""

from typing import Any

try:
    import gymnasium

    from rollick.envs.aec import TableEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "rollick.envs needs PettingZoo and Gymnasium, which are in Rollick's rl extra:"
        ' pip install ".[rl]" in its folder, or pip install gymnasium pettingzoo.',
        name=error.name,
    ) from None

from rollick import catalog
from rollick.envs.episode import learnable_games
from rollick.envs.single import SeatAccess, SeatEnv

__all__ = ["gymnasium_env", "pettingzoo_env"]


def pettingzoo_env(name: str, **options: Any) -> TableEnv:
    """An AEC environment with an agent in every seat. `TableEnv` has the options."""
    return TableEnv(name, **options)


def gymnasium_env(name: str, **options: Any) -> SeatEnv:
    """An environment for one agent among bots. `SeatEnv` has the options."""
    env = SeatEnv(name, **options)
    env.spec = gymnasium.envs.registration.EnvSpec(
        _id(name), _ENTRY_POINT, kwargs={"name": name, **options}
    )
    return env


def _id(name: str) -> str:
    return f"rollick/{name}-v{catalog.definition(name).encoding_version}"


_ENTRY_POINT = f"{SeatEnv.__module__}:{SeatEnv.__name__}"
_OUTERMOST = SeatAccess.wrapper_spec()
# No encoding is imported until its environment is made.
for _name in (*(game.name for game in learnable_games()), *catalog.SHORT_NAMES):
    gymnasium.register(
        _id(_name),
        _ENTRY_POINT,
        kwargs={"name": _name},
        additional_wrappers=(_OUTERMOST,),
    )
