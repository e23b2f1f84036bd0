import csv
import json
import signal
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from rollick.simulation.league import playing
from tests.cli.calling import refusal, run, run_json
from tests.cli.running import COMMAND
from tests.kit.packages import PIG_SOURCE
from tests.simulation.league.classes import FICKLE, bot, by_name, hand_in, league_of


@pytest.mark.slow
def test_the_same_seed_gives_the_same_league_on_any_number_of_workers(tmp_path):
    hand_in(tmp_path, FICKLE)
    one, three = (league_of(tmp_path, games=15, seats=3, workers=count) for count in (1, 3))
    assert one == three
    assert by_name(one)["fails"].withdrawn
    assert one.standings != league_of(tmp_path, games=15, seats=3, seed=2).standings


def test_luck_cancels_between_equal_bots():
    league = league_of(*["bot:steady"] * 6, game="monopoly", games=4)
    assert league.rules["rounds"] == 100
    assert {(entry.games, entry.win_rate) for entry in league.standings} == {(4, 0.25)}
    assert all(len(entry.could_be_luck) == 5 for entry in league.standings)


@pytest.mark.parametrize(("game", "seats"), [("yahtzee", 1), ("yatzy", 2), ("yahtzee", 3)])
def test_the_better_bot_comes_first(game, seats):
    league = league_of("bot:random", "bot:steady", game=game, seats=seats, games=30)
    assert league.changed_rules == []
    best, worst = league.standings
    assert (best.name, best.could_be_luck, best.games) == ("steady", [], 30)
    assert best.ci95[0] <= best.win_rate <= best.ci95[1]
    assert best.rating + worst.rating == pytest.approx(3000, abs=0.2)
    assert league.head_to_head[0].ahead == league.head_to_head[1].behind > 25


@pytest.mark.parametrize("game", ["opoly", "yahtzee-duel"])
def test_a_game_of_pure_chance_is_level(game):
    league = league_of("bot:random", "bot:steady", "bot:expert", game=game)
    assert {(entry.rank, entry.win_rate) for entry in league.standings} == {(1, 0.5)}


def test_an_installed_game_ends_though_its_bots_would_not(site, tmp_path, monkeypatch):
    # The worker imports this game before it plays, which is the only way to lower its cap.
    site.install(f"{PIG_SOURCE}\nimport {playing.__name__} as cap\ncap.MOST_MOVES = 300\n")
    hand_in(tmp_path, dict.fromkeys(("al.py", "bo.py"), bot("return 'roll'")))
    monkeypatch.setattr(playing, "MOST_MOVES", playing.MOST_MOVES)  # to put it back here
    league = league_of(tmp_path, game="pig", games=2)
    assert (league.games, league.cut_off) == (2, 2)
    assert "2 games would not end" in str(league)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.words, self.links = set(), [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for key, value in attributes if key in ("href", "src")]

    def handle_data(self, data):
        self.words.append(data)


def test_every_form_of_the_result_keeps_names_as_text(tmp_path):
    name = "=1+1 & [bold]'x'" + "<img src=x>" * (sys.platform != "win32")
    hand_in(tmp_path, {f"class/{name}.py": bot("raise ValueError('<script>\\x1b[2J')")})
    command = (
        "tournament",
        "yahtzee",
        "class",
        "bot:steady",
        "bot:random",
        "--games",
        3,
        "--seed",
        1,
    )
    printed = run(*command, cwd=tmp_path).stdout
    assert f"{name} forfeited 3 of 3 games" in printed
    assert "\x1b" not in printed
    result = run_json(*command, "--output", "league.html", cwd=tmp_path)
    assert [entry["name"] for entry in result["standings"]] == ["steady", "random", name]
    page = Page((tmp_path / "league.html").read_text("utf-8"))
    assert name in page.words
    assert not page.tags & {"img", "script", "link"}
    assert set(page.links) == {"#faults-3"}
    rows = list(csv.DictReader(run(*command, "--csv", cwd=tmp_path).stdout.splitlines()))
    assert (rows[2]["name"], rows[2]["forfeits"]) == (f"'{name}", "3")
    assert "being read" in refusal(
        *command, "--output", f"class/{name}.py", "--force", cwd=tmp_path
    )


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
def test_ctrl_c_reports_what_was_played(tmp_path):
    hand_in(tmp_path, {"al.py": bot()})
    with subprocess.Popen(
        [*COMMAND, "tournament", "yahtzee", tmp_path, "bot:steady", "--games", "1000000", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "Playing" in process.stderr.readline()  # said after the first table
        process.send_signal(signal.SIGINT)
        league = json.loads(process.communicate()[0])
    assert (process.returncode, league["interrupted"]) == (130, True)
    assert {entry["games"] for entry in league["standings"]} == {league["games"]} != {0}
