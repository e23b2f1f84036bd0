import json

import pytest

import rollick
from tests.cli import running
from tests.cli.calling import refusal, run, run_json
from tests.coaching.playing import played


def advise(arguments):
    return run_json("advise", "yahtzee", *arguments.split())


def saved(game, folder):
    game.save(folder / "game.jsonl")
    return folder / "game.jsonl"


def test_every_move_is_ranked_by_the_points_to_come():
    options = advise("--dice 11346 --rerolls 1 --open chance --upper 44 --yahtzee-box 0")["options"]
    assert (options[0]["move"], options[0]["expected"]) == ("keep 4 6", pytest.approx(20.5))
    assert len(options) == 3 * 2**3
    assert [o["expected"] for o in options] == sorted(
        (o["expected"] for o in options), reverse=True
    )
    assert all(o["loss"] == pytest.approx(20.5 - o["expected"]) for o in options)


def test_a_forced_joker_has_one_move_with_both_bonuses():
    asked = "--dice 66666 --rerolls 0 --open sixes,chance --upper 44 --yahtzee-box 50"
    (only,) = advise(asked)["options"]
    assert only["move"] == "score sixes"
    assert "bonus of 135" in advise(asked)["explanation"]


def test_the_report_explains_the_best_move_and_lists_the_rest():
    text = run("advise", "yahtzee", "--dice", "1, 1, 3, 4, 6").stdout
    assert "Best: keep 4, for 249.88 points still to come.\nIt aims at " in text
    assert "score 0 in Small Straight" in text.splitlines()[-1]


def test_a_record_a_position_and_options_agree(tmp_path):
    game = rollick.new_game("yahtzee", draws=[4, 4, 4, 1, 2, 1, 1, 3, 4, 6])
    for move in ("roll", "score fours"):
        game.play(move)
    position = tmp_path / "position.json"
    position.write_text(json.dumps(game.view()))
    game.play("roll")
    record = saved(game, tmp_path)
    expected = run_json("advise", record)
    assert expected["upper"] == 12
    assert run_json("advise", "yahtzee", record) == expected
    assert run_json("advise", "yahtzee", "--record", record) == expected
    assert run_json("advise", "yahtzee", "--position", position, "--dice", "11346") == expected
    assert advise(f"--dice 11346 --upper 12 --open {','.join(expected['open'])}") == expected


def test_a_record_stopped_at_a_draw_values_the_dice_kept(tmp_path):
    game = rollick.new_game("yahtzee", draws=[1, 1, 3, 4, 6])
    game.play("roll")
    game.decide("keep 3 4")
    (only,) = run_json("advise", saved(game, tmp_path))["options"]
    assert (only["move"], only["expected"]) == ("keep 3 4", pytest.approx(249.874488))


def test_other_games_get_the_coach(tmp_path):
    said = run("advise", saved(rollick.new_game("opoly", ["Ann"]), tmp_path)).stdout
    assert said.startswith("Ann is to move.\nThere is nothing to decide")


def test_monopoly_is_advised_from_a_position_a_record_or_its_start(tmp_path):
    position = tmp_path / "position.json"
    deeds = {cell: {"owner": 0} for cell in ("16", "18", "19")}
    position.write_text(json.dumps({"players": [{}, {}, {"bankrupt": True}], "deeds": deeds}))
    advice = run_json("advise", "monopoly", "--position", position)
    assert advice["win_chances"][0] > advice["win_chances"][1] > advice["win_chances"][2] == 0
    assert {option["move"].split()[0] for option in advice["options"]} == {"roll", "build"}
    assert run_json("advise", "hku-monopoly")["options"][0]["move"] == "roll"
    record = saved(rollick.new_game("monopoly", ["Ann", "Bo"]), tmp_path)
    assert "Best: roll." in run("advise", record).stdout
    assert "a game of monopoly" in refusal("advise", "yahtzee", record)
    assert "--rule cannot go with" in refusal("advise", record, "--rule", "cash=1")


def test_a_finished_game_is_sent_to_review(tmp_path):
    assert "rollick review" in refusal("advise", saved(played("opoly", ["random"]), tmp_path))


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("yahtzee --dice 11346 --yahtzee-box 50", "both open and filled"),
        ("yahtzee --dice 11346 --open ones,twos,threes,fours,fives --upper 7", "cannot make"),
        ("yahtzee --dice 11346 --open chanse", "Did you mean 'chance'?"),
        ("yahtzee --dice 11346 --rerolls 3", "0 to 2"),
        ("yahtzee --dice 11347", "1 to 6"),
        ("yahtzee --rerolls 0", "needs the dice"),
        ("yatzee", "Did you mean 'yahtzee'?"),
        ("opoly", "needs a position"),
        ("opoly --dice 11346", "--dice cannot go with opoly"),
        ("yahtzee --goal win --need 3", "--need cannot go with --goal win,"),
        ("", "Name a game"),
    ],
)
def test_bad_input_is_refused_with_the_reason(arguments, reason):
    assert reason in refusal("advise", *arguments.split())


def test_an_impossible_position_is_refused_before_any_solving(tmp_path):
    asked = "advise", "yahtzee", "--dice", "11346", "--upper", "7"
    assert "impossible" in running.refusal(*asked, env={"ROLLICK_HOME": str(tmp_path)})
    assert not list(tmp_path.iterdir())
