"""Board files. Every format reads into the one model of `board.py`."""

from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from rollick.core.files import decode_text, parse_toml, read_bytes
from rollick.games.monopoly.board import Board, Card, Cell, Deck, Group
from rollick.games.monopoly.formats.faults import BadBoard, Fault

__all__ = [
    "BadBoard",
    "Fault",
    "board_from_data",
    "board_to_data",
    "bundled_board",
    "parse_board",
    "read_board",
]


@cache
def bundled_board(edition: str) -> Board:
    return read_board(Path(__file__).parent.parent / "boards" / f"{edition}.toml")


def read_board(path: Path) -> Board:
    return parse_board(read_bytes(path), str(path))


def parse_board(content: bytes, filename: str) -> Board:
    return board_from_data(parse_toml(decode_text(content, filename), filename))


def board_to_data(board: Board) -> dict[str, Any]:
    data = asdict(board)
    data["cells"] = [
        {{"kind": "type", "rents": "rent"}.get(k, k): v for k, v in cell.items() if v}
        for cell in data["cells"]
    ]
    return data


def board_from_data(data: Any) -> Board:
    def cell(type: str, rent: Any = (), **rest: Any) -> Cell:
        return Cell(type, rents=(rent,) if isinstance(rent, int) else tuple(rent), **rest)

    def card(effect: str, text: str = "", **rest: Any) -> Card:
        return Card(effect, text.format(**rest) or effect, **rest)

    decks = (Deck(d["name"], tuple(card(**c) for c in d["cards"])) for d in data["decks"])
    parts = {
        "cells": tuple(cell(**c) for c in data["cells"]),
        "groups": tuple(Group(**g) for g in data.get("groups", ())),
        "decks": tuple(decks),
    }
    return Board(**{**data, **parts})
