"""A board that renames its corners is played, and explained, in those names."""

import rollick
from rollick import catalog
from rollick.core.guide import as_text
from rollick.core.question import ask
from rollick.games.monopoly.boards import board_to_data
from rollick.games.monopoly.rules.guide import cell_guide, guide


def school():
    board = board_to_data(rollick.new_game("monopoly").state.board)
    for cell, name in {0: "Start", 10: "Detention", 30: "Caught running"}.items():
        board["cells"][cell]["name"] = name
    position = {"players": [{"position": 27}, {}]}
    return rollick.new_game(
        "monopoly", ["Go", "jail"], board=board, position=position, draws=[1, 2]
    )


def test_the_guide_uses_the_boards_names():
    layout = school().state.layout
    text = as_text(guide(layout))
    assert "jail" not in text.lower()
    assert "Everyone starts on Start" in text
    assert "Start bankrupt" not in text
    assert cell_guide(layout)["go_to_jail"] == (
        "Stop here and you go straight to Detention, collecting nothing from Start."
    )


def test_so_do_the_log_and_the_prompt_but_players_keep_their_names():
    game = school()
    assert game.narrate(game.play("roll")[-1]) == "Go goes to Detention."
    question = ask(catalog.definition("monopoly"), game.state)
    assert question.prompt == "In Detention for now."


def test_a_usual_name_that_is_only_spelt_otherwise_is_no_new_name():
    text = as_text(guide(rollick.new_game("hku-monopoly").state.layout))
    assert "Go To Jail" in text
    assert "Go_To_Jail" not in text
