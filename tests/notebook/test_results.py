import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import rollick
from tests.cli.calling import run_json

RECORD = Path(__file__).parent.parent / "fixtures/records/opoly-1.jsonl"


def rounded(data):
    """The last digit of a solved chain depends on how many threads NumPy has."""
    return json.loads(json.dumps(data), parse_float=lambda text: f"{float(text):.8g}")


@pytest.mark.parametrize(
    ("call", "command"),
    [
        (lambda: rollick.odds("opoly", rules={"size": 9}), "odds opoly --rule size=9"),
        (
            lambda: rollick.odds("monopoly", board="london", jail="long", land=39),
            "odds monopoly --board london --jail long --land 39",
        ),
        (
            lambda: rollick.advise("yahtzee", dice=np.array([1, 1, 3, 4, 6]), open="ones,chance"),
            "advise yahtzee --dice 11346 --open ones,chance",
        ),
        (
            lambda: rollick.advise("yahtzee", dice="11346", open=["chance"], need=20),
            "advise yahtzee --dice 11346 --open chance --need 20",
        ),
        (lambda: rollick.review(RECORD), ["review", RECORD]),
        (
            lambda: rollick.board_report(
                games=4, players=["bot:random"], against_rules={"rounds": 5}, workers=1
            ),
            "board report --games 4 --player bot:random --against-rule rounds=5 --workers 1",
        ),
    ],
    ids=["odds", "odds with options", "advise", "advise for a goal", "review", "board report"],
)
def test_a_function_returns_its_command_s_json(call, command):
    result = call()
    printed = run_json(*command.split() if isinstance(command, str) else command)
    assert rounded(result) == rounded(printed)
    assert type(result.to_dict()) is dict
    frame = pd.DataFrame(result.rows())
    assert len(frame) > 0
    assert not any(isinstance(cell, dict) for cell in frame.to_numpy().flat)


def test_a_game_in_hand_is_advised_and_reviewed_and_left_as_it_was(tmp_path):
    game = rollick.new_game("yahtzee", ["Ann"], draws=[1, 1, 3, 4, 6])
    game.play("roll")
    game.save(tmp_path / "game.jsonl")
    advice = rollick.advise(game)
    assert advice == rollick.advise(str(tmp_path / "game.jsonl"))
    assert advice.options == rollick.advise("yahtzee", dice=11346).options
    assert advice.rows()[0]["move"] == advice.options[0].move
    assert len(game.steps) == 2
    game.play("score yahtzee")
    (decision,) = rollick.review(game).rows()
    assert (decision["player"], decision["move"]) == ("Ann", "score yahtzee")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rollick.odds("monopoly", jale="long"), "no option 'jale'.*Did you mean 'jail'"),
        (lambda: rollick.odds("opoly", jail="long"), "opoly has no option 'jail'"),
        (lambda: rollick.advise("yahtzee", dice="11346", rerolls="x"), "rerolls cannot be 'x'"),
        (lambda: rollick.advise("yahtzee", dice=[1, 2]), "^dice: .* as in dice=11346.$"),
        (lambda: rollick.advise("yahtzee", goal="win", need=3), "^need cannot go with goal='win',"),
        (
            lambda: rollick.advise("yahtzee", position={}, open="c", upper=1, yahtzee_box=0),
            "^open, upper and yahtzee_box cannot go with position,",
        ),
        (lambda: rollick.advise("yatzee"), "no game 'yatzee'"),
        (lambda: rollick.advise("lost.jsonl"), "Cannot read"),
        (lambda: rollick.advise(rollick.new_game("yahtzee"), rules={}), "^rules cannot go with"),
        (lambda: rollick.review(7), "Give a Game"),
        (lambda: rollick.board_report(7), "A board is a file"),
        (lambda: rollick.board_report(players=9), "2 to 4 players"),
        (lambda: rollick.odds("opoly").rows("x"), "no table 'x'"),
        (lambda: rollick.simulate("opoly", games=1).rows("games"), "keep_games=True"),
    ],
)
def test_bad_input_is_explained(call, message):
    with pytest.raises(rollick.BadInput, match=message):
        call()


def test_a_simulation_s_rows():
    players = {"Ann": "bot:steady", "Bo": "bot:random"}
    result = rollick.simulate("yahtzee", players, games=5, seed=1, keep_games=True)
    assert result == rollick.simulate("yahtzee", players, games=5, seed=1)
    by_player, games = pd.DataFrame(result.rows()), pd.DataFrame(result.rows("games"))
    assert list(by_player.name) == ["Ann", "Bo"]
    assert [by_player.ci95_low[0], by_player.ci95_high[0]] == result.players[0].ci95
    assert games.player_1_score.mean() == by_player.scores_mean[1]
    assert [row["seat"] for row in result.rows("seats")] == [0, 1]
