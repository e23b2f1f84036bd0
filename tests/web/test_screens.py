"""What the page is told, beyond the prices: prompts, pictures, odds and the guide."""

import re

import pytest

import rollick
from rollick import catalog
from rollick.games.yahtzee.rules import duel, scoring
from rollick.web.frames import frame
from rollick.web.table import web_table
from tests.games.monopoly.tables import classic, hku, owned, play


def controls(game):
    return frame(game)["controls"]


def scene(name, **options):
    return web_table(name).scene(rollick.new_game(name, **options).state)


def entries(name, **options):
    return [entry for part in scene(name, **options)["guide"] for entry in part["entries"]]


def guide(name, board=None, **rules):
    found = entries(name, rules=rules, board=board)
    return " ".join(f"{entry['term']}: {entry['text']}" for entry in found)


def board_file(tmp_path, *utilities):
    cells = ['{ type = "go", name = "Go" }']
    cells += [
        f'{{ type = "utility", name = "{name}", price = 90, rent = {[4] * len(utilities)} }}'
        for name in utilities
    ]
    cells += ['{ type = "free_parking", name = "Rest" }'] * 12
    path = tmp_path / "board.toml"
    head = 'name = "Works"\nedition = "classic"\ncurrency = "kr"\n'
    path.write_text(f"{head}cells = [{', '.join(cells)}]", encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("tries", "prompt"),
    [
        (0, "In jail. Try 1 of 3 for a double."),
        (2, "In jail. Try 3 of 3 for a double: if it fails, you pay the $50 fine and move."),
    ],
)
def test_jail_says_which_try_it_is(tries, prompt):
    game = classic({"position": 10, "jailed": True, "jail_tries": tries})
    assert controls(game)["prompt"] == prompt


def test_an_offer_states_each_sides_interest():
    game = classic(deeds=owned(0, 39, mortgaged=True) | owned(1, 1, mortgaged=True) | owned(1, 3))
    play(game, "offer 1 give $5 get 3")
    assert controls(game)["interest"] is None
    play(game, "reject", "offer 1 give 39 $100 get 1")
    assert controls(game)["interest"] == {"from": 3, "to": 20}
    accept = controls(game)["actions"][0]
    assert (accept["label"], accept["cash"]) == ("Accept +$80", 80)


def test_hkus_build_stays_in_place_once_it_is_refused():
    game = hku({"cash": 70}, deeds=owned(0, 3), draws=[1, 2])
    play(game, "roll", "build 3")
    end, build = controls(game)["actions"]
    assert (end["move"], build["move"], build["label"]) == ("end", "build 3", "Build for $50")
    assert "Not enough cash" in build["reason"]


def test_assets_decide_where_rounds_are_limited():
    assert scene("hku-monopoly")["assets_decide"]
    assert scene("monopoly", rules={"rounds": 9})["assets_decide"]
    assert not scene("monopoly")["assets_decide"]


def test_each_cell_has_a_picture(tmp_path):
    pictures = [cell["picture"] for cell in scene("monopoly")["cells"]]
    assert [pictures[n] for n in (0, 2, 7, 12, 28)] == ["go", "chest", "card", "power", "water"]
    named = {
        "water": ["Wasserwerk", "Compagnie des eaux", "Aguas", "Vattenverket", "自來水廠"],
        "power": ["Elektrizitätswerk", "Électricité", "Elverket", "電力公司", "Water Power"],
        "utility": ["Gas Works", "Bureau de poste", "El Correo", "Air Mail"],
    }
    for picture, names in named.items():
        cells = scene("monopoly", board=board_file(tmp_path, *names))["cells"]
        assert {cell["name"]: cell["picture"] for cell in cells[1:-12]} == dict.fromkeys(
            names, picture
        )


def test_the_odds_count_arrests_at_the_jail(tmp_path):
    landing = web_table("monopoly").landing
    assert landing(classic().state)[10] == pytest.approx(0.0622, abs=1e-4)
    jailless = rollick.new_game("monopoly", board=board_file(tmp_path, "Gas"))
    for game in classic(), hku(), jailless:
        assert sum(landing(game.state)) == pytest.approx(1)


TERMS = {
    "monopoly": "Round,Double,Deed,Rent,Colour group,Auction,Hotel,Jail,Mortgage,Interest,Trade,"
    "Debt,Bankrupt,Assets,Roll,Undo",
    "hku-monopoly": "Round,Deed,Rent,House,Jail,Jail card,Bankrupt,Assets,Roll,Undo",
    "yahtzee": f"{','.join(scoring.TITLES)},Upper bonus,Joker,Keep,Roll,Undo",
    "yahtzee-duel": "Four of a Kind,Full House,Large Straight,Yahtzee,Roll",
    "opoly": "Reward,Lap,Double,Spin",
}


@pytest.mark.parametrize("name", TERMS)
def test_the_guide_defines_the_terms_and_the_terminal_says_the_same(name):
    assert set(TERMS[name].split(",")) <= {entry["term"] for entry in entries(name)}
    aim, presses, *rest = scene(name)["guide"]
    assert presses["title"] == "What to press"
    told = catalog.definition(name).guide_text()
    assert all(entry["text"] in told for part in (aim, *rest) for entry in part["entries"])


def test_the_guide_follows_the_rules_and_the_board(tmp_path):
    bare = {"auctions": False, "trading": False, "mortgages": False, "max_houses": 3}
    for text in guide("monopoly", **bare), guide("hku-monopoly"):
        assert not re.search(r"auction|trad|mortgag|interest|hotel|snake|\bpot\b", text, re.I)
    text = guide("monopoly", salary=75, cash=900, rounds=1, parking_pot=True, snake_eyes_bonus=40)
    assert all(fact in text for fact in ("$75", "$900", "after 1 round,", "the pot", "$40"))
    text = guide("monopoly", board_file(tmp_path, "Gas"))
    assert "1,500 kr" in text
    assert not re.search(r"\$|jail|house|colour group|railroad|tax", text, re.I)
    assert "cell 0 or 7," in guide("opoly", size=15)
    assert "joker" not in guide("yahtzee", joker="none").lower()
    assert "may go in any empty box" in guide("yahtzee", joker="free")
    assert "100" not in guide("yahtzee", yahtzee_bonus=False)
    assert "rising order" in guide("yahtzee-duel", ordered_straight=True)
    assert "for 1 roll each" in guide("yahtzee-duel", rolls=1)


def test_each_boxs_example_scores_what_it_says():
    for box, row in enumerate(scene("yahtzee")["boxes"]):
        points = scoring.OFFICIAL.points(tuple(sorted(row["dice"])))[box]
        assert points > 0
        assert re.search(rf"(score|:) {points}\b", row["text"])
        assert (len(row["dice"]), len(row["help"]) <= 26) == (5, True)


@pytest.mark.parametrize("ordered", [False, True])
def test_each_of_the_duels_examples_makes_its_combination(ordered):
    told = scene("yahtzee-duel", rules={"ordered_straight": ordered})
    assert [row["title"] for row in told["boxes"]] == told["combinations"]
    for row in told["boxes"]:
        box, points = duel.combination(tuple(row["dice"]), ordered)
        assert scoring.TITLES[box] == row["title"]
        assert f" {points} points" in row["text"]
