"""The two editions, as the catalog knows them."""

from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from rollick.core.bots import BuiltInBot, RandomBot
from rollick.core.definition import Definition
from rollick.core.errors import BadInput
from rollick.core.files import shown
from rollick.core.setup import Setup
from rollick.games.monopoly.board import CLASSIC, HKU, Board
from rollick.games.monopoly.bots.steady import Steady
from rollick.games.monopoly.bots.steady_hku import HkuSteady
from rollick.games.monopoly.formats import board_from_data, board_to_data, bundled_board, read_board
from rollick.games.monopoly.layout import lay_out
from rollick.games.monopoly.position import set_position
from rollick.games.monopoly.rules import HOUSE_RULES, rules_for
from rollick.games.monopoly.state import MonopolyState

GAME_OF_EDITION = {HKU: "hku-monopoly", CLASSIC: "monopoly"}


def _of_edition(board: Board, edition: str, source: str) -> Board:
    if board.edition != edition:
        raise BadInput(
            f"{source} is a board for {GAME_OF_EDITION[board.edition]}."
            f" Play that game on it, not {GAME_OF_EDITION[edition]}."
        )
    return board


def _read_board(edition: str, path: Path | None) -> dict[str, Any]:
    if path is None:
        return board_to_data(bundled_board(edition))
    return board_to_data(_of_edition(read_board(path), edition, shown(path)))


def _start(edition: str, setup: Setup) -> MonopolyState:
    if setup.board is None:
        raise BadInput("The board is missing.")
    board = _of_edition(board_from_data(setup.board), edition, "This")
    state = MonopolyState(setup.names, lay_out(board, rules_for(board, setup.rules)))
    if setup.position is not None:
        set_position(state, setup)
    return state


# The experts bring in the odds, which a game without them need not wait for.
def _expert(generator: Random) -> BuiltInBot:
    from rollick.games.monopoly.bots.expert import Expert

    return Expert(generator)


def _hku_expert(generator: Random) -> BuiltInBot:
    from rollick.games.monopoly.bots.expert_hku import HkuExpert

    return HkuExpert(generator)


HKU_MONOPOLY = Definition(
    name=GAME_OF_EDITION[HKU],
    title="HKU Monopoly",
    summary="Quick Monopoly on a campus, where each house doubles the rent",
    how_to_play="""\
Roll two dice and move clockwise. Doubles mean nothing. Reaching or passing Go pays 200.
Buy the unowned land that you land on, or leave it with the bank. On another's land, pay the rent.
On your own land, even just bought, you may build. A house costs 50, 100, 150 or 200, by the \
quarter of the board, and each house doubles the rent.
Chance draws one of seven cards. Go To Jail ends your turn and skips your next one, unless you \
use a jail card.
If you cannot pay, you are bankrupt, and your land returns to the bank. The last player standing \
wins. After the last round the greatest assets win: cash, the price of each land, and 50 a \
house.""",
    seats=range(2, 5),
    rules=HOUSE_RULES[HKU],
    start=partial(_start, HKU),
    bots={"random": RandomBot, "steady": HkuSteady, "expert": _hku_expert},
    read_board=partial(_read_board, HKU),
)

MONOPOLY = Definition(
    name=GAME_OF_EDITION[CLASSIC],
    title="Monopoly",
    summary="The official game, with auctions, trades, mortgages and hotels",
    how_to_play="""\
Roll two dice and move clockwise. A double rolls again, and a third double goes to jail. Reaching \
or passing Go pays 200.
Buy the unowned land that you land on, or it is auctioned. On another's land, pay the rent, which \
doubles on a bare street of a complete colour group.
With a whole group you may build, evenly, up to four houses and then a hotel. The bank has 32 \
houses and 12 hotels, and buys them back at half price.
Before each roll, and before you end your turn, you may build, sell, mortgage, lift a mortgage \
(with 10% interest) and offer trades.
To leave jail, pay 50 or use a card and then roll, or try for a double. The third failure pays 50 \
and moves.
If you owe more than your cash, sell, mortgage or trade to raise it. If you cannot, you are \
bankrupt and your creditor takes what you have. The last player standing wins, or with a limit on \
rounds, the greatest assets.""",
    seats=range(2, 9),
    rules=HOUSE_RULES[CLASSIC],
    start=partial(_start, CLASSIC),
    bots={"random": RandomBot, "steady": Steady, "expert": _expert},
    read_board=partial(_read_board, CLASSIC),
)
