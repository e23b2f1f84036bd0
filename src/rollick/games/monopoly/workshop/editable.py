"""A board's file for a person to edit."""

from rollick.games.monopoly.boards import render_board
from rollick.games.monopoly.rules.board import Board


def editable_file(board: Board, format: str) -> bytes:
    """As `render_board`, but a workbook lists the print-out's words, ready to translate."""
    if format != "xlsx":
        return render_board(board, format)
    from rollick.games.monopoly.boards.xlsx_file import render_xlsx
    from rollick.games.monopoly.workshop.design import Design
    from rollick.games.monopoly.workshop.printing.page import words_to_fill

    wordings = words_to_fill(Design.of(board))
    return render_xlsx(board, {each.key: each.english * each.is_paragraph for each in wordings})
