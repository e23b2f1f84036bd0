import copy
import pickle
import subprocess
import sys
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from rich.rule import Rule

import rollick
from rollick import catalog
from rollick.notebook.blocks import as_html
from rollick.terminal.charts import Bar, Bars, Histogram, Lines
from tests.games.yahtzee.cards import SHORT

NASTY = "<b x='\"&>"


class Page(HTMLParser):
    """What a browser would make of a display."""

    def __init__(self, shown):
        super().__init__()
        self.text, self.tags, self._open = "", [], []
        self.feed(shown if isinstance(shown, str) else shown._repr_html_())
        assert not self._open
        assert not {"b", "script", "style"} & {tag for tag, _ in self.tags}

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._open.append(tag)

    def handle_endtag(self, tag):
        assert self._open.pop() == tag
        self.text += "|" * (tag in ("td", "th"))

    def handle_data(self, data):
        self.text += data

    def all(self, wanted):
        return [attributes for tag, attributes in self.tags if tag == wanted]


def new_game(name, **options):
    players = [NASTY, "Bo"][: catalog.definition(name).seats[-1]]
    return rollick.new_game(name, players, seed=1, **options)


@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_game_draws_itself_from_start_to_end_and_names_stay_text(name):
    game = new_game(name, rules={"rounds": 3} if "monopoly" in name else {})
    bot = rollick.new_bot(name, "steady", seed=1)
    while not game.over:
        if len(game.history) % 9 == 0:
            before = game.record()
            assert str(game.moves()[0]) in Page(game).text
            assert game.record() == before
        game.play(bot.choose(game.state))
    page = Page(game)
    assert "game over" in page.text
    assert NASTY in page.text
    assert not page.all("pre")
    assert repr(game).startswith(f"<Game of {name}: {NASTY}")


def test_a_game_that_waits_for_a_draw_says_so():
    game = new_game("monopoly")
    game.decide("roll")
    assert "waits for a die" in Page(game).text


def test_the_board_shows_owners_buildings_and_mortgages():
    deeds = {"1": {"owner": 1, "houses": 5}, "3": {"owner": 1, "houses": 4}}
    deeds["5"] = {"owner": 0, "mortgaged": True}
    game = new_game("monopoly", board="london", position={"deeds": deeds})
    text = Page(game).text
    assert "Cell 1, Old Kent Road: Bo's" in text
    assert (text.count("A hotel"), text.count("4 houses"), text.count("mortgaged")) == (1, 4, 1)
    assert "Bo|£1,500|" in text


def test_a_card_of_one_s_own_is_drawn_with_what_the_dice_would_score():
    card = SHORT | {"boxes": [SHORT["boxes"][0] | {"name": NASTY}, *SHORT["boxes"][1:]]}
    game = rollick.new_game("yahtzee", ["Al", "Bo"], scorecard=card, draws=[6, 6, 1, 1] * 2)
    for move in "roll", "score sixes", "roll":
        game.play(move)
    text = Page(game).text
    assert f"{NASTY}|12|(+32)|Bonus at 12|20|0 so far|Two Pairs||(+14)|" in text
    assert "Total|32|0|⚀⚀⚅⚅ 1 reroll left" in text


def test_a_board_s_own_words_stay_text():
    board = catalog.board_data("hku-monopoly", None)
    board["name"] = board["cells"][1]["name"] = NASTY
    assert f"Cell 1, {NASTY}" in Page(rollick.new_game("hku-monopoly", board=board)).text


def test_a_game_with_no_drawing_of_its_own_gets_the_plain_one(monkeypatch):
    game = new_game("opoly")
    plain = replace(catalog.definition("opoly"), notebook=None)
    monkeypatch.setattr(catalog, "definition", lambda name: plain)
    page = Page(game)
    assert page.all("pre")
    assert NASTY in page.text
    assert "position 0, reward 100" in page.text


def test_a_simulation_draws_its_report_and_has_a_short_repr():
    result = rollick.simulate("yahtzee", {NASTY: "bot:steady", "Bo": "bot:random"}, games=9, seed=1)
    page = Page(result)
    assert f"{NASTY}|100.0%|" in page.text
    assert len(page.all("svg")) == 2
    assert repr(result) == f"<Result: yahtzee, 9 games, seed 1; {NASTY} 100.0%, Bo 0.0%>"
    assert len(repr(result.players)) < 600
    assert str(result).startswith("Yahtzee: 9 games, seed 1\n")


@pytest.mark.parametrize("name", catalog.GAMES)
def test_odds_and_reviews_draw_themselves_and_survive_copying(name):
    small = {"scorecard": SHORT} if name == "yahtzee" else {}
    game, bot = new_game(name, **small), rollick.new_bot(name, "random", seed=1)
    while not game.over and len(game.history) < 30:
        game.play(bot.choose(game.state))
    for result in rollick.odds(name, **small), rollick.review(game):
        page = Page(result)
        assert page.all("svg") or page.all("table")
        assert not page.all("pre")
        assert "add --" not in page.text
        assert len(repr(result)) < 250
        for twin in pickle.loads(pickle.dumps(result)), copy.deepcopy(result):
            assert twin == result
            assert Page(twin).text == page.text


def test_a_board_report_draws_its_heat_map():
    report = rollick.board_report("hku-monopoly", games=4, workers=1)
    assert "Cell 39," in Page(report).text
    assert report.verdict in Page(report).text
    assert repr(report) == f"<BoardReport: {report.name}. {report.verdict}>"


def test_charts_are_to_scale():
    low, high = Page(as_html([Histogram([0.25, 0.75], tail=0)])).all("rect")
    assert float(high["height"]) == pytest.approx(3 * float(low["height"]), abs=0.3)
    (line, _) = Page(as_html([Lines({NASTY: [0, 10, 5]})])).all("polyline")
    first, top, half = (float(point.split(",")[1]) for point in line["points"].split()[1:])
    assert top < half == (first + top) / 2
    assert "width:25.0%" in as_html([Bars([Bar(NASTY, 1, "1")], full=4)])


@pytest.mark.parametrize(
    "block",
    [Lines({}), Lines({"Al": [], "Bo": [3]}), Histogram([0]), Histogram([1]), Bars([]), Rule("x")],
)
def test_an_odd_block_is_still_drawn(block):
    assert Page(as_html([block, "after"])).text.endswith("after")


def test_displays_cost_nothing_until_one_is_drawn():
    script = (
        "import sys, rollick; repr(rollick.new_game('monopoly'));"
        "repr(rollick.simulate('opoly', games=2));"
        "print([m for m in sys.modules if m.startswith(('rollick.notebook', 'rich', 'pandas'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_a_hint_names_the_keyword_and_not_the_option():
    result = rollick.simulate("monopoly", ["bot:random"] * 2, games=2, seed=1, max_rounds=5)
    for shown in Page(result).text, str(result):
        assert 'such as rules={"rounds": 5}, each ends' in shown
