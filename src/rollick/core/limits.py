"""The limits past which input is refused at once."""

from typing import Final

MAX_MONEY: Final = 1_000_000_000
MAX_ROUNDS: Final = 100_000
BOT_ROUNDS: Final = 500  # for bots left to themselves in a game that may never end
LEAGUE_ROUNDS: Final = 100  # a tournament's limit for such a game, after which the richest wins
MAX_LINE_BYTES: Final = 16 * 1024
MAX_FILE_BYTES: Final = 1024 * 1024  # a board, a position or a rules file
MAX_RECORD_BYTES: Final = 200 * 1024 * 1024
MIN_NAME_LENGTH: Final = 2
MAX_NAME_LENGTH: Final = 20
