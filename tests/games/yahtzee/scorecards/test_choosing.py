"""A card goes wherever Yahtzee does."""

import json

import pytest

import rollick
from rollick import BadInput
from tests.cli import running
from tests.cli.calling import refusal, run, run_json
from tests.games.yahtzee.cards import SHORT, SHORT_TOML
from tests.web.harness import played


@pytest.fixture
def card(tmp_path):
    path = tmp_path / "short.toml"
    path.write_text(SHORT_TOML, "utf-8")
    return path


def header(game):
    return json.loads(game.record().splitlines()[0])


def test_a_record_holds_the_whole_card(card, tmp_path):
    game = played("yahtzee", ["Ann"], scorecard=card)
    game.save(tmp_path / "game.jsonl")
    card.unlink()
    assert header(game)["board"] == SHORT
    assert rollick.load_game(tmp_path / "game.jsonl").view() == game.view()
    assert run("show", tmp_path / "game.jsonl").stdout.startswith("Kort spel på två: won by Ann")


@pytest.mark.parametrize(("name", "boxes"), [("yatzy", 15), ("kniffel", 13), ("yacht", 12)])
def test_a_bundled_card_has_a_short_name(name, boxes):
    game = played(name, ["Ann"])
    assert game.record() == played("yahtzee", ["Ann"], scorecard=name.upper()).record()
    assert len(game.view()["players"][0]["boxes"]) == boxes


def test_the_official_card_is_in_no_record():
    game = rollick.new_game("yahtzee", scorecard="yahtzee")
    assert header(game) == header(rollick.new_game("yahtzee"))
    assert header(game)["board"] is None
    assert header(game)["rules"] == {"joker": "forced", "yahtzee_bonus": True}


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        ("yatzy", {"rules": {"joker": "free"}}, "Yatzy cannot be played with joker=free. Only the"),
        ("yacht", {"rules": {"yahtzee_bonus": True}}, "Only the official card"),
        ("yatzy", {"scorecard": "yacht"}, "yatzy has its own scorecard"),
        ("yatzy", {"scorecard": "yahtzee"}, "yatzy has its own scorecard"),
        ("yahtzee", {"scorecard": "yatzee"}, "no scorecard or file 'yatzee'. Did you mean"),
        ("yahtzee", {"scorecard": 5}, "by its name or its file"),
        ("yahtzee", {"scorecard": {"boxes": {1, 2}}}, "boxes|Box 1"),
        ("yahtzee", {"board": "yatzy"}, "It takes a scorecard"),
        ("monopoly", {"scorecard": "yatzy"}, "It takes a board"),
        ("yahtzee-duel", {"scorecard": "yatzy"}, "not played on a scorecard"),
    ],
)
def test_what_does_not_go_together_is_refused(game, options, reason):
    with pytest.raises(BadInput, match=reason):
        rollick.new_game(game, **options)


def test_the_rules_are_the_cards_own(card):
    told = run("rules", "kniffel").stdout
    assert "without the rule for a second Kniffel" in told
    assert "joker" not in told.lower()
    assert "roll 4 dice" in run_json("rules", "yahtzee", "--scorecard", card)["how_to_play"]


def test_the_commands_take_a_card(card):
    given = ("yahtzee", "--scorecard", card)
    mean = run_json("odds", *given)["mean"]
    result = run_json(
        "simulate", *given, "--player", "bot:expert", "--games", 200, "--seed", 1, "--workers", 1
    )
    low, high = result["players"][0]["scores"]["ci95"]
    assert low < mean < high
    assert run_json("advise", *given, "--dice", "1234")["options"][0]["move"] == "score run"
    assert "also being read" in refusal("odds", *given, "--output", card, "--force")


def test_a_simulation_goes_by_its_cards_name():
    told = str(rollick.simulate("yacht", games=2, seed=1, workers=1))
    assert told.startswith("Yacht: 2 games")
    assert "joker" not in told


def test_a_record_of_another_card_is_not_taken_for_a_short_names(tmp_path):
    rollick.new_game("yacht").save(tmp_path / "game.jsonl")
    assert "is a game of Yacht, not of yatzy" in refusal("advise", "yatzy", tmp_path / "game.jsonl")
    for name in ("yacht", "yahtzee"):
        assert rollick.simulate(name, record=tmp_path / "game.jsonl", games=1, workers=1).games == 1


def test_the_menu_offers_the_bundled_cards_and_the_folders_own(card):
    assert "y: Yacht for" in running.run(keys=["5c", "1", "1", "Ann", "q"]).stdout
    card.rename(card.with_name("scorecard.toml"))
    told = running.run(keys=["5", "y", "1", "1", "Ann", "q"], cwd=card.parent).stdout
    assert "5a: Yatzy" in told
    assert "6s: Sexor for" in told


def test_an_environment_takes_a_card(card):
    gymnasium = pytest.importorskip("gymnasium")
    from rollick.envs import pettingzoo_env

    env = pettingzoo_env("yahtzee", scorecard=card)
    env.reset(seed=1)
    assert env.game.setup.board == SHORT
    yacht = gymnasium.make("rollick/yacht-v1")
    yacht.reset(seed=1)
    assert yacht.unwrapped.game.setup.board["name"] == "Yacht"
