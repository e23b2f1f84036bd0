"""What the print-out says, in English and in the designer's words."""

import re
import tomllib
from dataclasses import replace
from html import unescape

import pytest

from rollick.games.monopoly.boards import board_from_data, board_to_data, bundled_board
from rollick.games.monopoly.boards.cards import EFFECTS, card_effect_text
from rollick.games.monopoly.rules.board import Card
from rollick.games.monopoly.rules.house_rules import HOUSE_RULES
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.print_words import WORDS, Phrasebook, is_known
from rollick.games.monopoly.workshop.printing.choices import Choices
from rollick.games.monopoly.workshop.printing.cutouts import caption
from rollick.games.monopoly.workshop.printing.page import print_page, words_to_fill
from rollick.games.monopoly.workshop.printing.rule_sheet import house_rules
from tests.cli.calling import refusal, run
from tests.games.monopoly.workshop.boards import bundled
from tests.games.monopoly.workshop.printing.games import awkward


def text_of(design, *parts):
    body = print_page(design, Choices.of("a4", parts or None)).partition("<body>")[2]
    return " ".join(unescape(re.sub("<[^>]*>", " ", body)).split())


def worded(design, words):
    board = board_from_data(board_to_data(design.board) | {"words": words})
    return Design.of(board, design.rules)


def test_deeds_follow_the_rules_in_force():
    classic = text_of(bundled("classic"), "deeds")
    assert "With a hotel $2,000" in classic
    assert "Mortgage value $175 To lift the mortgage $193" in classic
    limited = text_of(bundled("hku", max_houses=3), "deeds")
    assert "With 3 houses" in limited
    assert not re.search("With 4 houses|Mortgage", limited)


def test_a_card_shows_its_amount_once():
    assert "your birthday! Collect €75." in text_of(awkward(12, "hku"), "cards")
    assert text_of(bundled("hku"), "cards").count("$150") == 1


def test_the_rule_sheet_is_for_this_board():
    design = awkward(12, "classic", rules={"cash": 2000, "auctions": False})
    sheet = text_of(design, "rules")
    assert "Each player starts with €2,000. There are no auctions." in sheet
    assert "you go straight to The Dungeon, collecting nothing from Départ" in sheet
    assert not re.search(r"(?i)jail|=|Auction Land|Free Parking", sheet)


@pytest.mark.parametrize("edition", HOUSE_RULES)
def test_every_house_rule_has_a_sentence(edition):
    for rule in HOUSE_RULES[edition]:
        usual = awkward(12, edition).rules[rule.key]
        values = (
            [not usual]
            if isinstance(usual, bool)
            else [3, *[0] * (rule.key in ("salary", "max_houses"))]
        )
        for value in values:
            design = awkward(12, edition, rules={rule.key: value})
            (sentence,) = house_rules(design, Phrasebook({}))
            assert not re.search("[{_=]|True", sentence)


def test_the_pots_first_amount_is_printed():
    design = awkward(12, "classic", rules={"parking_pot": 500})
    assert "500" in house_rules(design, Phrasebook({}))[1]


@pytest.mark.parametrize(
    "design",
    [
        bundled("classic", cash=99, parking_pot=True, snake_eyes_bonus=True),
        bundled("hku", no_rent_in_jail=True),
        awkward(12, "classic"),
    ],
)
def test_with_the_list_filled_in_no_english_is_left(design):
    board = design.board
    decks = [replace(d, cards=tuple(replace(c, text="字") for c in d.cards)) for d in board.decks]
    design = Design(replace(board, decks=tuple(decks)), design.rules)
    keys = [wording.key for wording in words_to_fill(design)]
    assert all(map(is_known, keys))
    left = text_of(worded(design, dict.fromkeys(keys, "字")))
    names = " ".join(each.name for each in (board, *board.cells, *board.groups, *board.decks))
    assert {word for word in re.findall("[A-Za-z]{2,}", left) if word not in names} == set()


@pytest.mark.parametrize("effect", EFFECTS)
@pytest.mark.parametrize("steps", [-2, -1, 1, 2])
def test_whatever_a_card_does_can_be_reworded(effect, steps):
    english = card_effect_text(Card(effect, "", amount=5, steps=steps), bundled_board("london"))
    assert Phrasebook(dict.fromkeys(WORDS, "字")).reword(english).startswith("字")


def test_a_word_is_known_whatever_its_case_and_keeps_its_figure():
    words = {"RENT": "Loyer", "collect": "Recevez", "With {number} houses": "{number} 間屋"}
    words |= {"With 4 houses": "Complet", "Rule: Auction": "Aux {enchères} <b>!"}
    words |= {"Jail": "Prison"}
    text = text_of(worded(bundled("classic"), words))
    for said in ("Loyer $2 ", "Recevez $200", "3 間屋 $90", "Complet $160", "Aux {enchères} <b>!"):
        assert said in text
    assert "jail" not in text.lower().replace("go to jail", "")
    assert not is_known("Rnet")


def test_the_command_lists_the_words_as_a_board_takes_them(tmp_path):
    listed = run("board", "print", "london", "--list-words", cwd=tmp_path).stdout
    words = tomllib.loads(listed)["words"]
    assert words["Rent"] == words["Rule: Auction"] == ""
    filled = worded(Design.of(bundled_board("london")), words | {"Rent": "Miete"})
    assert filled.board.words == {"Rent": "Miete"}
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--parts", "deeds,mony"], "Did you mean 'money'?"),
        (["--paper", "poster", "--parts", "deeds"], "A poster is the board alone"),
        (["--players", 5], "2 to 4 players"),
    ],
)
def test_refusals(tmp_path, options, cause):
    assert cause in refusal("board", "print", *options, cwd=tmp_path)


@pytest.mark.parametrize(("name", "said"), [("Jail", "Just visiting"), ("Jail/Just Visiting", "")])
def test_the_jail_says_just_visiting_once(name, said):
    layout = bundled("classic").layout
    assert caption(replace(layout.board.cells[10], name=name), layout, Phrasebook({})) == said
