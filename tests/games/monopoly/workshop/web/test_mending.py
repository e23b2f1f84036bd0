"""Files that open for mending, drafts that are saved with their faults, and what has changed."""

import re
from copy import deepcopy
from dataclasses import replace

import pytest

from rollick.games.monopoly.boards import bundled_board, parse_board, render_board
from rollick.games.monopoly.boards.cards import EFFECTS
from tests.games.monopoly.workshop.web.test_routes import board_of, opened, post, started

UNTIDY = """\
Type,Name,Price,Rent,Drawn by
go,Go,,,Ann
land,Mill Lane,60,4,Ann
land,Canal Walk,free,6,Bo
zzz,Toll Gate,75,,Bo
land,Market Square,100,8,Ann
jail,Jail,,,Cy
land,Museum,140,10,Cy
land,Harbour,160,12,Bo
land,High Street,180,14,Ann
land,The Pier,200,16,Bo
land,The Park,220,18,Cy
land,The Crescent,240,20,Ann
"""


def faults_of(served, draft):
    return [fault["route"] for fault in post(served, "check", draft).json()["faults"]]


def sheet_of(served, text, **query):
    return served.http.post("/api/workshop/sheet", params=query, content=text.encode()).json()


def classic_with(served, old, new):
    content = render_board(bundled_board("classic"), "toml").decode()
    assert old in content
    return opened(served, content.replace(old, new, 1).encode(), "a.toml").json()


def test_a_faulty_file_keeps_its_figures_and_its_notes(served):
    answer = opened(served, UNTIDY.encode(), "town.csv").json()
    draft, rows = answer["draft"], answer["draft"]["rows"]
    assert any("Drawn by" in note for note in answer["notes"])
    assert (rows[2]["price"], rows[2]["rent"]) == ("free", "6")
    rows[2]["price"], rows[3]["type"] = "80", "tax"
    assert board_of(served, draft).cells[3].tax == 75


def test_a_street_typed_as_a_card_waits_for_its_type(served):
    baltic = 'name = "Baltic Avenue"'
    draft = classic_with(served, f'"street", {baltic}', f'"chance", {baltic}')["draft"]
    assert ["cells", 3, "type"] in faults_of(served, draft)
    draft["rows"][3]["type"] = "street"
    assert board_of(served, draft) == bundled_board("classic")


def test_a_misspelt_group_opens_and_is_told_of(served):
    answer = classic_with(served, 'group = "Brown"', 'group = "Brwon"')
    assert answer["draft"]["rows"][1]["group"] == "Brwon"
    assert "Did you mean 'Brown'?" in answer["notes"][-1]


@pytest.mark.parametrize(
    ("old", "new", "route"),
    [
        ('"#955436"', '"brwn"', ["groups", "Brown", "colour"]),
        ("jail_fine = 50", 'jail_fine = "lots"', ["jail_fine"]),
        ("steps = -3", "steps = -300", ["decks", 0, "cards"]),
        ("[[decks]]", '[rules]\ncash = "lots"\n[[decks]]', ["rules", "cash"]),
    ],
)
def test_a_fault_outside_the_cells_opens_and_says_where_it_is(served, old, new, route):
    (found,) = faults_of(served, classic_with(served, old, new)["draft"])
    assert found[: len(route)] == route


def test_a_person_settles_what_the_columns_mean(served):
    text = UNTIDY.replace("free", "80").replace("zzz", "tax")
    first = sheet_of(served, text)["sheet"]
    assert (first["columns"], first["in_doubt"]) == (["type", "name", "price", "rent", None], True)
    assert first["grid"][first["header_rows"][0]][4] == "Drawn by"
    assert "Drawn by" in sheet_of(served, text, columns="type,name,price,rent,")["notes"][0]
    draft = sheet_of(served, text, columns="type,name,price,rent,group")["draft"]
    assert board_of(served, draft).cells[1].group == "Ann"
    nameless = sheet_of(served, text, columns="type,,price,rent,")
    assert nameless["sheet"]["columns"][1] is None
    assert nameless["sheet"]["faults"] or faults_of(served, nameless["draft"])


def test_our_own_file_leaves_nothing_in_doubt(served):
    text = render_board(bundled_board("hku"), "csv").decode()
    assert sheet_of(served, text)["sheet"]["in_doubt"] is False
    swapped = text.replace("Name,Price", "Price,Name")
    assert sheet_of(served, swapped)["sheet"]["in_doubt"] is True


@pytest.mark.parametrize("format", ["toml", "xlsx", "csv"])
def test_a_draft_with_faults_is_saved_and_opens_with_them(served, format):
    draft = started(served)
    draft["rows"][1]["price"] = "lots"
    draft["rows"][6]["rent"] = "6 30 ninety 270 400 550"
    if format != "csv":
        draft |= {"jail_fine": "x", "rules": {"cash": 2000}, "words": {"Rent": "Loyer"}}
        draft["decks"] = post(served, "check", started(served)).json()["figures"]["decks"]
        draft["decks"][1]["cards"].append({"effect": "pay", "amount": "much"})
        assert post(served, "formats", draft).json()["formats"][format]["loses"] == []
    again = opened(served, post(served, f"file/{format}", draft).content, f"a.{format}").json()
    assert faults_of(served, again["draft"]) == faults_of(served, draft) != []
    for row, copy in zip(draft["rows"], again["draft"]["rows"], strict=True):
        assert all(copy[key] == typed for key, typed in row.items() if typed)


def test_a_format_says_what_it_would_lose_of_a_faulty_draft(served):
    draft = started(served) | {"jail_fine": "x"}
    formats = post(served, "formats", draft).json()["formats"]
    assert "the board's jail fine" in formats["csv"]["loses"]
    assert "has faults" in formats["txt"]["refusal"]


@pytest.mark.parametrize("format", ["toml", "xlsx"])
def test_a_boards_rules_and_words_go_up_and_come_down(served, format):
    board = replace(bundled_board("london"), rules={"cash": 2000}, words={"Rent": "Loyer"})
    draft = opened(served, render_board(board, format), f"a.{format}").json()["draft"]
    assert (draft["rules"], draft["words"]) == (board.rules, board.words)
    assert parse_board(post(served, f"file/{format}", draft).content, f"a.{format}") == board


def test_london_and_every_effect_are_offered(served):
    classic = served.http.get("/api/workshop/editions").json()["classic"]
    assert [each["effect"] for each in classic["effects"]] == list(EFFECTS)
    assert classic["boards"]["london"] == "London"
    assert board_of(served, started(served, board="london")) == bundled_board("london")


def test_an_empty_field_is_answered_with_what_it_plays(served):
    draft = started(served)
    draft["rows"][4]["tax"] = draft["rows"][39]["house_cost"] = ""
    rows = post(served, "check", draft).json()["figures"]["rows"]
    assert (rows[4]["tax"], rows[39]["house_cost"]) == ("200", "200")


def test_the_usual_cards_made_a_boards_own_are_the_same_cards(served):
    draft = started(served)
    draft["rows"].insert(20, draft["rows"].pop(39))
    decks = post(served, "check", draft).json()["figures"]["decks"]
    assert board_of(served, draft | {"decks": decks}) == board_of(served, draft)


def test_changes_are_told_by_place_and_not_by_position(served):
    earlier = started(served)
    earlier["decks"] = post(served, "check", earlier).json()["figures"]["decks"]
    draft = deepcopy(earlier) | {"rules": {"cash": 2000}}
    rows = draft["rows"]
    rows[1]["price"], rows[3]["price"] = "70", "$60"
    rows.insert(30, rows.pop(8))
    del rows[4]
    draft["decks"][0]["cards"].append({"effect": "miss_turn"})
    assert post(served, "changes", {"draft": draft, "earlier": earlier}).json()["changes"] == [
        ["Mediterranean Avenue", "Price", "60", "70"],
        ["Vermont Avenue", "Moved", "cell 8", "cell 29"],
        ["Income Tax", "Removed", "cell 4", "none"],
        ["House rules", "Cash", "1500", "2000"],
        ["Chance", "Card", "none", "Miss your next turn."],
    ]


def test_one_payback_is_not_told_as_a_range(served):
    draft = started(served, "hku")
    for row in draft["rows"][2:]:
        if row["type"] == "street":
            row["type"] = "free_parking"
    spread = post(served, "check", draft).json()["figures"]["spread"]
    assert re.fullmatch(r"land earns its price in [\d,]+ turns", spread)


def test_a_sheets_summary_counts_cells_and_not_the_cards_in_the_decks(served):
    sheet = sheet_of(served, "Name,Price,Rent\nMill,60,4\nQuay,100,6\n")["sheet"]
    assert sheet["summary"].endswith(" card cells.")
