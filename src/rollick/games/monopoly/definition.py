"""The two editions, as the catalog knows them."""

from functools import cache, partial
from operator import attrgetter
from pathlib import Path
from random import Random
from typing import Any

from rollick.core.bots import BuiltInBot
from rollick.core.definition import BoardKind, BotMaker, BundledBoard, Definition, FileKind, load
from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.core.guide import as_text
from rollick.core.rules import RuleValue, settle_rules
from rollick.core.setup import Setup
from rollick.core.state import State
from rollick.games.monopoly.boards import (
    board_from_data,
    board_to_data,
    bundled_board,
    parse_board,
    read_board,
)
from rollick.games.monopoly.boards.bundled import BUNDLED
from rollick.games.monopoly.rules.board import CLASSIC, HKU, Board
from rollick.games.monopoly.rules.house_rules import (
    HOUSE_RULES,
    MOST_SEATS,
    RULES_VERSION,
    rules_for,
)

GAME_OF_EDITION = {HKU: "hku-monopoly", CLASSIC: "monopoly"}


def _of_edition(board: Board, edition: str, source: str) -> Board:
    if board.edition != edition:
        raise BadInput(
            f"{source} is a board for {GAME_OF_EDITION[board.edition]}."
            f" Play that game on it, not {GAME_OF_EDITION[edition]}."
        )
    return board


def _bundled(name: str) -> dict[str, Any]:
    return board_to_data(bundled_board(name))


def _other_boards(edition: str) -> dict[str, BundledBoard]:
    return {
        name: BundledBoard(board.title, partial(_bundled, name))
        for name, board in BUNDLED.items()
        if board.edition == edition and name != edition
    }


def _board_rules(edition: str, data: dict[str, Any]) -> dict[str, RuleValue]:
    if "rules" not in data:  # which spares most games reading their board twice
        return {}
    return _of_edition(board_from_data(data), edition, "This").rules


def _read_board(edition: str, path: Path | None) -> dict[str, Any]:
    if path is None:
        return _bundled(edition)
    return board_to_data(_of_edition(read_board(path), edition, shown(path)))


def _parse_board(content: bytes, filename: str) -> dict[str, Any]:
    return board_to_data(parse_board(content, filename))


# The rules and the bots are imported when a game needs them, so that the menu need not wait.
def _start(edition: str, setup: Setup) -> State:
    from rollick.games.monopoly.rules.layout import lay_out
    from rollick.games.monopoly.rules.state import MonopolyState

    if setup.board is None:
        raise BadInput("The board is missing.")
    board = _of_edition(board_from_data(setup.board), edition, "This")
    rules = rules_for(board, setup.rules, setup.rules_version)
    state = MonopolyState(setup.names, lay_out(board, rules))
    if setup.position is not None:
        from rollick.games.monopoly.rules.position import set_position

        set_position(state, setup)
    elif rules.short_game:
        from rollick.games.monopoly.rules.rulebook import deal

        deal.begin(state)
    return state


@cache
def _how_to_play(edition: str) -> str:
    from rollick.games.monopoly.rules.guide import guide
    from rollick.games.monopoly.rules.layout import lay_out

    board = bundled_board(edition)
    return as_text(guide(lay_out(board, rules_for(board, settle_rules(HOUSE_RULES[edition], {})))))


def _bot(address: str) -> BotMaker:
    return partial(_seated, f"{_HERE}.bots.{address}")


def _seated(address: str, generator: Random) -> BuiltInBot:
    bot: BuiltInBot = load(address)(generator)
    return bot


_HERE = __package__
_SHARED_PARTS: dict[str, Any] = {
    "rules_version": RULES_VERSION,
    "parse_board": _parse_board,
    "board_kind": BoardKind(files="A spreadsheet, .toml or .txt file of your own places."),
    "question": f"{_HERE}.rules.question:question",
    "coach": f"{_HERE}.analysis.coach:hints",
    "review": f"{_HERE}.analysis.review:review",
    "grader": f"{_HERE}.analysis.grading:grade_move",
    "chances": f"{_HERE}.analysis.coach:chances",
    "adviser": f"{_HERE}.analysis.coach:advise",
    "odds": f"{_HERE}.analysis.game_odds:odds",
    "reports": f"{_HERE}.terminal.reports",
    "notebook": f"{_HERE}.workshop.notebook:drawing",
    "encoding": f"{_HERE}.envs.encoding:MonopolyEncoding",
    "players_left": attrgetter("standing"),
    "files": (FileKind("a board", test=f"{_HERE}.boards.detection:is_like_a_board"),),
}

HKU_MONOPOLY = Definition(
    name=GAME_OF_EDITION[HKU],
    title="HKU Monopoly",
    summary="Quick Monopoly on a campus, where each house doubles the rent",
    how_to_play=partial(_how_to_play, HKU),
    seats=range(2, 5),
    rules=HOUSE_RULES[HKU],
    start=partial(_start, HKU),
    bots={
        "random": _bot("player:CoinTosser"),
        "steady": _bot("steady_hku:HkuSteady"),
        "expert": _bot("expert_hku:HkuExpert"),
        "master": _bot("master:Master"),
    },
    compiled_bots=("random", "steady", "expert"),
    read_board=partial(_read_board, HKU),
    board_rules=partial(_board_rules, HKU),
    boards=_other_boards(HKU),
    lengths=f"{_HERE}.lengths:hku",
    terminal=f"{_HERE}.terminal.hku:HkuScreen",
    web=f"{_HERE}.web.table:HKU_TABLE",
    **_SHARED_PARTS,
)

MONOPOLY = Definition(
    name=GAME_OF_EDITION[CLASSIC],
    title="Monopoly",
    summary="The official game, with auctions, trades, mortgages and hotels",
    how_to_play=partial(_how_to_play, CLASSIC),
    seats=range(2, MOST_SEATS + 1),
    rules=HOUSE_RULES[CLASSIC],
    start=partial(_start, CLASSIC),
    bots={
        "random": _bot("player:CoinTosser"),
        "steady": _bot("steady:Steady"),
        "expert": _bot("expert:Expert"),
        "master": _bot("master:Master"),
    },
    compiled_bots=("random", "steady", "expert"),
    read_board=partial(_read_board, CLASSIC),
    board_rules=partial(_board_rules, CLASSIC),
    boards=_other_boards(CLASSIC),
    lengths=f"{_HERE}.lengths:classic",
    terminal=f"{_HERE}.terminal.screen:MonopolyScreen",
    web=f"{_HERE}.web.table:TABLE",
    **_SHARED_PARTS,
)
