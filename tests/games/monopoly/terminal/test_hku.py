"""The HKU edition's dialogue, piped through the command."""

from tests.cli.calling import run, run_json

TWO = ("--player", "Ann", "--player", "Bo")
HKU = ("play", "hku-monopoly", *TWO, "--rule", "rounds=1", "--rule", "cash=1500")
PRESS = "Press the respective hotkey to choose your next action."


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
