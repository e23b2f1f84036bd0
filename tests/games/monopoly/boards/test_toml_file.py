import json

import pytest
import tomlkit

from rollick.games.monopoly.boards import bundled_board, render_board
from tests.games.monopoly.boards.samples import FIXTURES, faults_of, island, parse

ISLAND = (FIXTURES / "island.toml").read_text(encoding="utf-8")
LAYOUTS = {
    "inline": ISLAND,
    "blocks": tomlkit.dumps(island()),
    "awkward": ISLAND.replace('"Island"', '"""\\\n  [Is] # \\\n  land\\\n"""').replace(
        "cells = [", "cells = [  # ], {\n\n"
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("right", "wrong", "reason"),
    [
        ("jail_fine", "jail_fien", "Did you mean 'jail_fine'?"),
        ("price = 400", "prise = 400", "Did you mean 'price'?"),
        ("tax = 45", "amount = 45", "Did you mean 'tax'?"),
        ('colour = "#123"', 'color = "#123"', "Did you mean 'colour'?"),
        ("per_hotel", '"per hotel"', "Did you mean 'per_hotel'?"),
        ('effect = "jail_card"', 'efect = "jail_card"', "Did you mean 'effect'?"),
        ("1700", "-17", "at least 0"),
        ('"Cove"', "“Cove”", "straight quotes"),
        ('"Cove"', "Cove", "not valid TOML"),
    ],
)
def test_a_slip_is_one_fault_with_its_line(layout, right, wrong, reason):
    text = LAYOUTS[layout].replace(right, wrong)
    (fault,) = faults_of(text, "board.toml")
    assert reason in fault.message
    assert fault.line == text[: text.index(wrong)].count("\n") + 1


@pytest.mark.parametrize(
    "text", ["a." * 400_000 + "a = 1", "a = " + "[" * 5000, "a = " + "9" * 5000]
)
def test_toml_built_to_be_costly_is_refused(text):
    assert faults_of(text, "board.toml")[0].line == 1


def test_toml_saved_as_txt_is_still_toml():
    assert parse(ISLAND, "island.toml.txt") == parse(ISLAND, "island.toml")


def test_card_text_follows_an_edit():
    text = render_board(bundled_board("classic"), "toml").decode()
    text = text.replace("amount = 150", "amount = 1500").replace("Boardwalk", "Quay")
    cards = parse(text.replace('"$"', '"£"'), "board.toml").decks[0].cards
    assert cards[4].text == "Advance to Quay."
    assert cards[12].text.endswith("Collect £1,500.")


def test_a_board_as_it_is_copied_from_a_chat():
    board, data = parse(ISLAND, "a.toml"), json.dumps(island(), indent=1)
    assert parse(f"```toml\n{ISLAND}```\n", "a.toml") == board
    assert parse(f"```json\n{data}\n```", "a.txt") == board
    assert parse(f"// ours\n{data[:-2]}, // the end\n}}", "a.json") == board
    assert parse(data.replace("Island", "a, ] // b"), "a.json").name == "a, ] // b"
    assert "unusual space" in faults_of(ISLAND.replace(" = ", " =\xa0"), "a.toml")[0].message


def test_a_line_break_in_a_text_is_a_space():
    broken = ISLAND.replace("A pearl! ", "A pearl!\\n\\t")
    assert broken != ISLAND
    assert parse(broken, "a.toml") == parse(ISLAND, "a.toml")


def test_a_dotted_figure_says_why_it_is_in_doubt():
    (fault,) = faults_of(ISLAND.replace("1700", '"1.700"'), "a.toml")
    assert "could be a decimal point, so leave it out." in fault.message
