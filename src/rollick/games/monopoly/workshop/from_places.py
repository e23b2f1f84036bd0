"""A complete board from a list of places."""

from rollick.games.monopoly.boards.from_places import MAX_NAMES, MIN_NAMES, board_from_names

__all__ = ["MAX_NAMES", "MIN_NAMES", "board_from_names"]
