"""Whole dialogues, piped through the real command."""

import json

import pytest

from tests.cli.running import refusal, run, run_json

TWO = ("--player", "Ann", "--player", "Bo")
HKU = ("play", "hku-monopoly", *TWO, "--rule", "rounds=1", "--rule", "cash=1500")
PRESS = "Press the respective hotkey to choose your next action."


def test_opoly_sample_run():
    played = run("play", "opoly", "--draws", "1 4 5 2 5 4 4 2 3 4 3 4", keys=[17])
    cells = (0, 1, 5, 10, 12, 0, 4, 8, 10, 13, 0, 3, 7)
    rewards = (100,) * 5 + (400,) * 5 + (900, 900, 1800)
    assert played.stdout.splitlines() == [
        "Enter an int > 3 - the size of the board",
        "Board Size: 17",
        *(f"{'*' * c}o{'*' * (16 - c)} {r}" for c, r in zip(cells, rewards, strict=True)),
        "game over",
        "rounds of play: 12",
        "final reward: 1800",
    ]
    assert played.stderr == ""


def test_a_bad_line_gets_its_reason_and_the_question_again():
    typed = b"3\nten\n\n10001\n" + b"9" * 40_000 + b"\n\xff\xfe\n" + "１７\r\n".encode()
    said = run("play", "opoly", "--seed", 1, keys=typed).stdout
    assert said.count("Enter an int > 3") == 7
    for reason in ("from 4 to 10,000, not '3'", "16 KB", "not UTF-8", "Board Size: 17"):
        assert reason in said


def test_a_lost_opoly_says_that_the_goal_is_out_of_reach(tmp_path):
    position = tmp_path / "p.toml"
    position.write_text("size = 9\n[[players]]\nposition = 6\nreward = -600000\n")
    said = run("play", "opoly", "--position", position, "--draws", 1).stdout
    assert said.endswith("final reward: -1200000\nthe goal is out of reach\n")


def test_the_duel():
    rolls = ["1,2,3,4,5", "1 2 3", "1;1;2;2;4", "66666", "１，２，２，４，６"]
    lines = run("play", "yahtzee-duel", keys=[2, *rolls]).stdout.splitlines()
    ask = "Enter the roll results separated by commas for roll {} for player {}.".format
    assert lines == [
        "Welcome to Yahtzee!",
        "Enter the number of rolls for each player in the game",
        *(ask(1, 1), ask(1, 2), "This roll takes 5 numbers, not 3.", ask(1, 2)),
        *(ask(2, 1), ask(2, 2)),
        "Player 1 scored the following: Large Straight, Yahtzee",
        "Player 2 did not score any points",
        "Player 1 is the winner by a score of 90-0!",
    ]


def test_the_program_rolls_the_duel_when_told_to():
    duel = ("play", "yahtzee-duel", "--rule", "rolls=1")
    assert run(*duel, "--draws", "2 2 3 3 3 1 1 1 4 4").stdout.endswith("tie at 25-25!\n")
    assert "Enter the" not in run(*duel, "--roll").stdout


def test_hku_dialogue():
    keys = [1, 1500, 5, 2, "A", "ABC", "ABC", "DEF", 1, 1, 1, 2, 3, 1, 7, 2]
    said = run("play", "hku-monopoly", "--draws", "2 3 1 4", keys=keys).stdout
    expected = f"""\
Number of rounds for each player (must be an integer):
Initial Cash (must be positive):
Number of Players (2-4):
Number of Players (2-4):
Player 1 name: (between 2-20 characters):
Player 2 name: (between 2-20 characters):
>> Player ABC's turn!
{PRESS}
1: Roll dice
2: Check game status
>> You rolled 5!
>> You have arrived at MTR_Exit_A1 which has no owner with the price of 200
1: Buy land
3: End Round
>> You have bought MTR_Exit_A1 for 200
1: Build property
>> You have built a house on MTR_Exit_A1!
>> MTR_Exit_A1 currently has 1 house.
>> Player: ABC
>> Your Position: 5
>> Your Money: 1250
>> Jail card: 0
>> Your Land(properties): MTR_Exit_A1(1)
>> Player DEF's turn!
>> MTR_Exit_A1 is owned by ABC
>> You have paid 50 to ABC
>> Your remaining balance is 1450
1: Check game status
2: End Round
'7' is not one of the choices. Enter 1 or 2.
>> The winner is ABC"""
    lines = iter(said.splitlines())
    assert [line for line in expected.splitlines() if line not in lines] == []
    assert said.isascii()
    assert "\x1b" not in said


def test_hku_keys_stay_in_place_when_cash_is_short():
    said = run(*HKU, "--rule", "cash=10", "--draws", "2 3 2 3", keys=[1, 1, 3, 1, 3]).stdout
    assert f"and you have $10.\n{PRESS}\n1: Buy land" in said
    assert said.endswith(">> The winners are Ann, Bo\n")


def test_hku_ending_on_unowned_land_opens_an_auction():
    keys = [1, 3, "p", 30, 2, 1, 3]
    view = run_json(*HKU, "--rule", "auctions=true", "--draws", "2 3 2 3", keys=keys)
    assert view["deeds"]["5"]["owner"] == 1
    assert view["players"][1]["cash"] == 1470


def test_hku_asks_nothing_new_before_a_bot_rolls():
    players = ("--player", "Ann", "--player", "bot:steady")
    said = run("play", "hku-monopoly", *players, "--draws", "2 3 1 2", keys=[1, 900, 1, 3]).stdout
    assert "undo" not in said
    assert ">> Steady buys KK_Leung" in said


def test_own_dice_are_asked_for_and_cards_are_not():
    view = run_json(*HKU, "--own-dice", "--draws", 4, keys=[1, "7 0", "3 4", 2, 1, "46", 2])
    assert [(p["position"], p["cash"]) for p in view["players"]] == [(7, 1650), (10, 1500)]


@pytest.mark.parametrize("game", ["opoly", "hku-monopoly", "monopoly", "yahtzee-duel", "yahtzee"])
def test_bots_play_through_and_the_record_agrees(game, tmp_path):
    bots = ("--player", "bot:steady") * (1 if game == "opoly" else 2)
    rounds = ("--rule", "rounds=20") * ("monopoly" in game)
    record = tmp_path / "game.jsonl"
    view = run_json("play", game, *bots, *rounds, "--seed", 1, "--save", record)
    assert view["over"]
    assert run_json("show", record) == view
    assert view["players"][0]["name"] in run("replay", record).stdout
    assert str(view["players"][0].get("total", "")) in run("show", record).stdout


def test_bots_that_cannot_finish_are_stopped():
    bots = ("--player", "bot:steady") * 2
    played = run("play", "monopoly", *bots, "--rule", "cash=1000000000", "--seed", 1, "--json")
    assert json.loads(played.stdout)["round"] == 501
    assert "500 rounds with no winner" in played.stderr


def test_a_users_bot_that_fails_is_named_and_must_be_named_again(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Bad:\n    def choose(self, state): return 'keep 1'\n"
        "class Good:\n    def choose(self, state): return state.moves()[-1]\n"
    )
    said = refusal("play", "yahtzee", "--player", "bot:mine.py:Bad", cwd=tmp_path)
    for part in ("mine.py:Bad", "starts with a roll", '"to_move": 0', "rollick resume"):
        assert part in said
    assert "--player bot:mine.py:Bad" in refusal("resume", cwd=tmp_path)
    assert run_json("resume", "--player", "bot:mine.py:Good", cwd=tmp_path)["over"]


def test_draws_that_run_out_or_cannot_be():
    opoly = ("play", "opoly", "--rule", "size=20", "--draws")
    assert "draws ran out" in run(*opoly, "1 2", status=1).stderr
    assert "must be 1 to 5" in refusal(*opoly, "6")
    assert "not a whole number" in refusal(*opoly, "one")


def test_the_coach_speaks_before_each_decision():
    said = run("play", "monopoly", *TWO, "--coach", "--draws", "1 2", keys=[1, "q"]).stdout
    assert "Coach:" in said.partition("lands on Baltic Avenue")[2]


def test_a_console_without_unicode():
    players = ("--player", "陳大文", "--player", "[red]Bo")
    ascii_only = {"PYTHONIOENCODING": "ascii"}
    said = run("play", "monopoly", *players, "--draws", "1 2", keys=["o", "q"], env=ascii_only)
    assert "???, $1,500" in said.stdout
    assert "[red]Bo" in said.stdout
    view = run_json("show", run_json("saves")["saves"][0]["file"], env=ascii_only)
    assert view["players"][0]["name"] == "陳大文"
