"""Any game whose definition has an encoding gets its environments."""

import subprocess
import sys
from dataclasses import replace

import pytest

pytest.importorskip("gymnasium")
pytest.importorskip("pettingzoo")

from rollick import catalog
from rollick.envs import gymnasium_env, pettingzoo_env
from rollick.envs.encoding import Encoding
from rollick.games.opoly.definition import OPOLY


class SpinEncoding(Encoding):
    def __init__(self, state):
        super().__init__(state, ["spin"])

    def _features(self, state, seat):
        return {"position": [state.position / state.size]}

    def _move(self, state, action):
        return state.moves()[action]

    def _legal(self, state):
        return [0]


def test_a_game_for_one_with_no_picture_is_played_to_its_end(monkeypatch):
    opoly = replace(OPOLY, encoding=SpinEncoding, encoding_version=2)
    monkeypatch.setattr(catalog, "definition", lambda name: opoly)
    assert pettingzoo_env("opoly").possible_agents == ["player_0"]
    env = gymnasium_env("opoly", render_mode="rgb_array")
    env.reset(seed=1)
    while not env.step(0)[2]:
        assert env.render().shape == (384, 384, 3)
    assert (env.spec.id, env.game.over) == ("rollick/opoly-v2", True)


def test_an_encoding_is_not_imported_until_it_is_used():
    code = (
        "import dataclasses; from rollick.games.opoly import definition as opoly;"
        "opoly.OPOLY = dataclasses.replace(opoly.OPOLY, encoding='no_such_module:Encoding');"
        "import rollick.games.yahtzee.envs.encoding, gymnasium;"
        "gymnasium.make('rollick/yahtzee-v1'); print(gymnasium.spec('rollick/opoly-v1').name)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "opoly\n", done.stderr
