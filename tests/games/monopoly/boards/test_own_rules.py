"""A board's rules and words: in its files, and wherever it is taken."""

import io
from dataclasses import replace

import openpyxl
import pytest

import rollick
from rollick.games.monopoly.boards import (
    BadBoard,
    board_from_data,
    board_to_data,
    bundled_board,
    losses,
    parse_board,
    parse_with_notes,
    render_board,
)
from rollick.games.monopoly.boards.bundled import BUNDLED
from rollick.games.monopoly.workshop.design import Design
from rollick.terminal.setup_form import SetupForm
from tests.cli.calling import refusal, run, run_json

CLASSIC, HKU = bundled_board("classic"), bundled_board("hku")
RULES = {"cash": 2000, "rounds": None, "auctions": False, "go_landing_bonus": True}
WORDS = {"Rent": "Loyer", "Title deed": '=Titre "de" propriété', "Rule: Go": "起点", "Word": "Mot"}
OURS = replace(CLASSIC, rules=RULES | {"snake_eyes_bonus": 1}, words=WORDS)


def workbook(**sheets):
    book = openpyxl.load_workbook(io.BytesIO(render_board(CLASSIC, "xlsx")))
    for title, rows in sheets.items():
        if title in book:
            del book[title]
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def faults(content, name):
    with pytest.raises(BadBoard) as error:
        parse_board(content, name)
    return [(fault.reference or fault.line, fault.message) for fault in error.value.faults]


@pytest.mark.parametrize("format", ["toml", "xlsx"])
def test_rules_and_words_are_written_back(format):
    copy = parse_board(render_board(OURS, format), f"a.{format}")
    assert repr(copy) == repr(OURS)  # in which a bonus of 1 is not `true`
    assert copy.word("TITLE DEED") == WORDS["Title deed"]


@pytest.mark.parametrize("format", ["txt", "csv"])
def test_a_plain_table_says_that_it_would_lose_them(format):
    lost = losses(replace(HKU, rules={"cash": 9, "rounds": 5}, words={"Rent": "Loyer"}), format)
    assert lost == ["the house rules cash and rounds", "your own words for 'Rent'"]


def test_a_board_without_them_has_neither_key():
    assert not {"rules", "words"} & set(board_to_data(CLASSIC))


@pytest.mark.parametrize(
    "rows",
    [
        [
            ["Starting cash:", "£2,000"],
            ["Rounds", "No limit"],
            ["AUCTIONS", "n"],
            ["Go bonus", True],
        ],
        [["cash=2000"], ["rounds = none"], ["auctions=off"], ["go-landing-bonus=yes"]],
        [
            ["How we play"],
            [],
            [None, "Rule", "Value", "Why"],
            [None, "Cash", 2000.0, "Quicker"],
            [None, "Salary"],
            [None, "# Trading", "no"],
            [None, "Rounds", "none"],
            [None, "Auctions", False],
            [None, "Go landing bonus", "Yes"],
        ],
    ],
)
def test_a_rules_sheet_is_read_as_people_type_it(rows):
    assert parse_board(workbook(Rules=rows), "a.xlsx").rules == RULES


@pytest.mark.parametrize("header", [[], [["Our words"], ["English", "Français"]]])
def test_a_words_sheet_needs_no_header(header):
    rows = [*header, ["Rent", "Loyer"], ["Price"], ["Hotel", 5]]
    assert parse_board(workbook(words=rows), "a.xlsx").words == {"Rent": "Loyer", "Hotel": "5"}


def test_a_sheet_of_prose_is_passed_over():
    rows = [["Auctions", "We hold them only on Sundays"], ["Be kind", "Always"], ["No phones"]]
    board, notes = parse_with_notes(workbook(Rules=rows), "a.xlsx")
    assert board == CLASSIC
    assert any("'Rules' is passed over" in note for note in notes)


def test_each_fault_of_a_sheet_has_its_place():
    rows = [["Rule", "Value"], ["Csah", 1], ["Rounds", 0], ["Trading", "no"], ["trades", "yes"]]
    found = faults(workbook(Rules=rows, Words=[["Rent", "a"], ["RENT", "b"]]), "a.xlsx")
    assert [place for place, _ in found] == ["Rules!B2", "Rules!B3", "Rules!B5", "Words!B2"]
    assert "Did you mean 'cash'?" in found[0][1]
    assert "given twice" in found[2][1]


def test_each_fault_of_a_toml_table_has_its_line():
    text = render_board(HKU, "toml").decode()
    last = text.count("\n")
    text += '[rules]\ncash = "lots"\nparking_pot = true\njail_fine = 9\n[words]\n"Title deed" = 3\n'
    lines, messages = zip(*faults(text.encode(), "a.toml"), strict=True)
    assert [line - last for line in lines] == [2, 3, 4, 6]
    for words, message in zip(
        ("whole", "no Free Parking", "setting", "text"), messages, strict=True
    ):
        assert words in message


def test_rules_may_be_typed_above_the_cells():
    text = render_board(HKU, "toml").decode().replace("\nname =", "\n[rules]\ncash = 9\nname =", 1)
    assert parse_board(text.encode(), "a.toml") == replace(HKU, rules={"cash": 9})
    text = text.replace("price = 400", "price = 0")
    assert faults(text.encode(), "a.toml")[0][0] == text[: text.index("price = 0")].count("\n") + 1


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_bytes(render_board(replace(HKU, rules={"cash": 700, "rounds": 3}), "toml"))
    return path


def test_given_rules_override_the_boards_and_a_record_keeps_the_outcome(file, tmp_path):
    game = rollick.new_game("hku-monopoly", board=file, rules={"Rounds": 8})
    (tmp_path / "game.jsonl").write_bytes(game.record())
    design = Design.of(parse_board(file.read_bytes(), file.name), {"rounds": 8})
    for rules in (
        game.setup.rules,
        rollick.load_game(tmp_path / "game.jsonl").setup.rules,
        design.rules,
    ):
        assert (rules["cash"], rules["rounds"]) == (700, 8)


@pytest.mark.parametrize("command", [["odds"], ["simulate", "--games", 2, "--workers", 1]])
def test_commands_play_by_them(file, command):
    rules = run_json(*command, "hku-monopoly", "--board", file, "--rule", "cash=5")["rules"]
    assert (rules["cash"], rules["rounds"]) == (5, 3)


def test_the_terminal_does_not_ask_for_them(file):
    form = SetupForm("hku-monopoly", None, {}, file)
    form.check(("rounds", "cash"))
    assert [form.is_open(key) for key in ("rounds", "cash", "salary")] == [False, False, True]


def test_each_bundled_board_is_listed_as_it_is():
    for name, listed in BUNDLED.items():
        assert (bundled_board(name).edition, bundled_board(name).name) == listed


def test_london_is_the_classic_game_in_other_words():
    def figures(board):
        cells = [replace(cell, name="", group="") for cell in board.cells]
        return cells, [replace(card, text="") for deck in board.decks for card in deck.cards]

    london = bundled_board("london")
    assert figures(london) == figures(CLASSIC)
    assert london.money(london.cells[39].price) == "£400"
    assert london.decks[0].cards[4].text.endswith("Advance to Mayfair.")
    assert board_from_data(board_to_data(london)) == london


def test_london_is_taken_by_name_unless_a_file_has_it(tmp_path):
    assert rollick.new_game("monopoly", board="London").state.board.name == "London"
    assert "a board for monopoly" in refusal("odds", "hku-monopoly", "--board", "london")
    (tmp_path / "london").write_bytes(render_board(CLASSIC, "toml"))
    assert run_json("odds", "monopoly", "--board", "london", cwd=tmp_path)["board"] == CLASSIC.name


def test_london_can_be_checked_and_copied(tmp_path):
    assert run_json("board", "check", "london")["name"] == "London"
    run("board", "convert", "london", "ours.xlsx", cwd=tmp_path)
    assert parse_board((tmp_path / "ours.xlsx").read_bytes(), "a.xlsx") == bundled_board("london")


def test_an_unknown_word_is_a_note_with_a_suggestion(tmp_path):
    board = replace(HKU, words={"RENT": "Loyer", "Title ded": "Titre"})
    (tmp_path / "a.toml").write_bytes(render_board(board, "toml"))
    [note] = run_json("board", "check", tmp_path / "a.toml")["notes"]
    assert note.endswith("Did you mean 'Title deed'?")


def test_an_environment_takes_its_rules_and_sees_missed_turns():
    from rollick.envs.episode import Episode

    data = board_to_data(HKU) | {"rules": {"cash": 700}}
    usual = Episode("hku-monopoly", 2, board=data)
    data["decks"][0]["cards"][0] = {"effect": "miss_turn"}
    ours = Episode("hku-monopoly", 2, board=data)
    assert ours.start.setup.rules["cash"] == 700
    sizes = [
        each.encoding.observe(each.start.state, 0)["observation"].size for each in (usual, ours)
    ]
    assert sizes[1] == sizes[0] + 2


def test_a_rule_of_the_other_edition_is_not_taken_for_a_slip():
    with pytest.raises(BadBoard, match="short_game is only for the classic rules"):
        board_from_data(board_to_data(HKU) | {"rules": {"Short game": True}})
    with pytest.raises(rollick.BadInput, match=r"no rule 'short_game'. Choose from cash"):
        rollick.new_game("hku-monopoly", ["Ann", "Bo"], rules={"short_game": True})
