import subprocess

import pytest

from rollick import BadInput, catalog
from rollick.cli.options import game_options
from tests.cli import running
from tests.cli.calling import refusal, run, run_json
from tests.cli.running import COMMAND


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("heading", ["", "[rules]\r\n"])
def test_a_rules_file_as_people_save_it(tmp_path, encoding, heading):
    path = tmp_path / "rules.toml"
    path.write_bytes(
        f"{heading}Cash = 900\r\nparking-pot = true\r\nsalary = 1\r\n".encode(encoding)
    )
    given = game_options("monopoly", rules=["Salary = $1,000"], rules_file=path)
    assert given["rules"] == {"cash": 900, "parking_pot": True, "salary": 1000}


@pytest.mark.parametrize(
    ("option", "content", "reason"),
    [
        ("rules_file", "csah = 1", "Did you mean 'cash'"),
        ("rules_file", "cash = 1\n[rules]\nCash = 2", "given twice"),
        ("rules_file", "cash 1", "line 1"),
        ("position", '{"to_move": ', "line 1"),
        ("position", '{"to_move": NaN}', "NaN"),
        ("position", "to_move = inf", "infinity"),
    ],
)
def test_a_bad_file_is_named(tmp_path, option, content, reason):
    path = tmp_path / "mine.txt"
    path.write_text(content)
    with pytest.raises(BadInput, match=rf"mine\.txt.*{reason}"):
        game_options("monopoly", **{option: path})


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("ply", "Did you mean 'play'"),
        ("play", "Missing argument"),
        ("play monoply", "Did you mean 'monopoly'"),
        ("play opoly --seed x", "--seed"),
        ("play opoly --rule size", "KEY=VALUE"),
        ("play hku-monopoly --player Ann", "2 to 4 players"),
        ("play hku-monopoly --board missing.txt", "missing.txt"),
        ("play hku-monopoly --rule parking_pot=true", "no Free Parking"),
        ("play yahtzee --player bot:stedy", "steady"),
        ("resume", "no unfinished game"),
    ],
)
def test_a_bad_option_is_refused_before_any_question(arguments, reason):
    refused = run(*arguments.split(), status=2)
    assert reason in refused.stderr
    assert refused.stdout == ""


def test_an_impossible_position_names_its_file(tmp_path):
    path = tmp_path / "start.json"
    path.write_text('{"players": [{"position": 99}]}')
    assert "start.json: The position" in refusal("play", "hku-monopoly", "--position", path)
    path.write_text('{"players": [{"name": "A"}, {"name": "Bo"}]}')
    assert "start.json: A name" in refusal("play", "hku-monopoly", "--position", path)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_rules_lists_every_rule(game):
    said = run("rules", game).stdout
    assert all(f"\n{rule.key}=" in said for rule in catalog.definition(game).rules)
    assert catalog.definition(game).guide_text().splitlines()[0] in said


def test_rules_as_json():
    assert run_json("rules", "opoly")["rules"][0]["default"] == 20


def test_version_and_help():
    assert running.run("--version").stdout.endswith(
        ("(pure Python engine)\n", "(compiled engine)\n")
    )
    assert "simulate" in running.run("--help").stdout


def test_a_closed_pipe_is_no_error_to_report():
    bots = ["--player", "bot:steady"] * 2
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "play", "monopoly", *bots], **pipes) as game:
        game.stdout.close()
        assert b"Error" not in game.stderr.read()
    assert game.returncode == 1


def test_a_name_with_spaces_wants_quotes():
    assert "goes in quotes" in run("board", "check", "My", "board.xlsx", status=2).stderr


def test_the_menu_offers_real_dice(tmp_path):
    keys = ["yahtzee", "real dice, people only", 1, "Ann", "33344", "fh", "q"]
    assert "Ann scores 25 for Full House." in running.run(keys=keys, cwd=tmp_path).stdout


@pytest.mark.parametrize("keys", [["q"], ["monopoly", "q"], ["monopoly", "l", "Quit"]])
def test_the_menu_can_be_left_at_any_of_its_choices(keys):
    assert "not one of the choices" not in run(keys=keys).stdout
    assert run_json("saves")["saves"] == []


def test_the_menu_seats_a_person_with_bots_on_the_folders_board(tmp_path):
    land = "".join(f"0 Street_{number} 100 5\n" for number in range(1, 12))
    (tmp_path / "board.txt").write_text(f"1 Go -1 -1\n{land}")
    keys = ["hku-monopoly", 1, 2, 1, "Ann", 2, 1, 3, 1500, 1, "q"]
    assert "You have arrived at" in run(keys=keys, cwd=tmp_path).stdout
    (save,) = run_json("saves")["saves"]
    assert save["players"] == ["Ann", "Steady", "Steady 2"]
    assert "Street 11" in run("show", save["file"]).stdout
    resumed = run(keys=[6, "q"]).stdout
    assert "6: Resume HKU Monopoly" in resumed
    assert ">> Player Ann's turn!" in resumed
