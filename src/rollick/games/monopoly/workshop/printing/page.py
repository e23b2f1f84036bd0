"""The print-out, as one HTML page that needs no other file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from math import ceil
from typing import Any, Final, TypeVar

from jinja2 import ChoiceLoader, Environment, PackageLoader

from rollick import catalog
from rollick.core.errors import BadInput
from rollick.games.monopoly.workshop import pages
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.print_words import Phrasebook, Wording
from rollick.games.monopoly.workshop.printed_cells import drawings
from rollick.games.monopoly.workshop.printing import cutouts
from rollick.games.monopoly.workshop.printing.choices import POSTER, Choices
from rollick.games.monopoly.workshop.printing.money import NOTES_A_SHEET, banknotes
from rollick.games.monopoly.workshop.printing.pictures import Picture
from rollick.games.monopoly.workshop.printing.rule_sheet import rule_sheet

T = TypeVar("T")

_CELLS_A_SHEET: Final = 7  # along a side, which leaves each wide enough for a token
_COLUMNS: Final = 3  # of deeds, cards and banknotes
_DEEDS_A_SHEET: Final = 9
_CARDS_A_SHEET: Final = 18
_BUILDINGS_A_SHEET: Final = 120  # under the tokens


@dataclass(frozen=True)
class Sheet:
    kind: str
    items: Sequence[Any] = ()  # row by row. None is a gap.
    back: bool = False


@dataclass(frozen=True)
class Pictures:
    centre: Picture | None = None
    photos: Mapping[int, Picture] = field(default_factory=dict)  # by cell


@cache
def _templates() -> Environment:
    shared = pages.templates()
    assert shared.loader
    templates = shared.overlay(loader=ChoiceLoader([PackageLoader(__package__), shared.loader]))
    templates.filters = {**shared.filters, "breakable": _breakable}
    return templates


def print_page(
    design: Design, choices: Choices | None = None, pictures: Pictures | None = None
) -> str:
    words = Phrasebook(design.board.words)
    return _rendered(design, choices or Choices(), pictures or Pictures(), words)


def words_to_fill(design: Design) -> list[Wording]:
    """Each phrase on this board's print-out."""
    words = Phrasebook(design.board.words)
    _rendered(design, Choices(), Pictures(), words)
    words.say("This page is blank, so that fronts and backs line up.")
    return words.listed()


def _rendered(design: Design, choices: Choices, pictures: Pictures, words: Phrasebook) -> str:
    design = replace(design, board=cutouts.with_own_names(design.board, words))
    board, layout = design.board, design.layout
    players = choices.players
    if players is None:
        players = catalog.definition(design.game).seats[-1]
    catalog.check_seat_count(design.game, players)
    across = choices.sheets or max(2, ceil(len(board.cells) / 4 / _CELLS_A_SHEET - 0.5))
    notes = banknotes(layout, players)
    deeds = [cutouts.title_deed(deed, layout, words) for deed in layout.lands]
    cards = [
        cutouts.printed_card(card, number, board, words)
        for number, deck in enumerate(board.decks)
        for card in deck.cards
    ]
    tiles = [Sheet("tile", divmod(n, across)) for n in range(across**2 * (across > 1))]
    every_note = [kind for kind, note in enumerate(notes) for _ in range(note.total)]
    buildings = _batches(cutouts.buildings(layout), _BUILDINGS_A_SHEET) or [[]]
    one_sided = {
        "board": [Sheet(POSTER)] if choices.paper == POSTER else [Sheet("board"), *tiles],
        "money": [Sheet("money", batch) for batch in _batches(every_note, NOTES_A_SHEET)],
        "pieces": [
            Sheet("buildings" if number else "pieces", batch)
            for number, batch in enumerate(buildings)
        ],
    }
    two_sided = {
        "deeds": _with_backs("deeds", deeds, _DEEDS_A_SHEET),
        "cards": _with_backs("cards", cards, _CARDS_A_SHEET),
    }
    singles = [sheet for part in choices.parts for sheet in one_sided.get(part, [])]
    doubles = [sheet for part in choices.parts for sheet in two_sided.get(part, [])]
    if doubles and len(singles) % 2:
        singles.append(Sheet("blank"))
    rules = rule_sheet(design, players, words) if "rules" in choices.parts else []
    if not (singles or doubles or rules):
        raise BadInput(f"This board has no {' or '.join(choices.parts)} to print.")
    # A photo that several cells share is held once.
    held = list(dict.fromkeys(pictures.photos.values()))
    return (
        _templates()
        .get_template("print.html")
        .render(
            board=board,
            paper=choices.paper,
            say=words.say,
            drawings=drawings(layout),
            captions=[cutouts.caption(cell, layout, words) for cell in board.cells],
            centre=pictures.centre,
            held=held,
            photos={cell: held.index(photo) for cell, photo in pictures.photos.items()},
            sheets=singles + doubles,
            advice=_advice(choices, len(singles), len(doubles), words),
            across=across,
            players=players,
            notes=notes,
            rules=rules,
            rounds=layout.rules.rounds,
            STACK=cutouts.STACK,
        )
    )


def _advice(choices: Choices, singles: int, doubles: int, words: Phrasebook) -> str:
    lines = [words.say("Print at 100%. Thick paper suits the board, the deeds and the cards.")]
    if singles and choices.paper != POSTER:
        span = f"1–{singles}" if singles > 1 else "1"
        lines.append(words.say("Print pages {pages} on one side.", pages=span))
    if doubles:
        both = "From page {number}, print on both sides, flipping on the long edge."
        lines.append(words.say(both, number=singles + 1))
    return " ".join(lines)


def _batches(items: list[T], size: int) -> list[list[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _with_backs(kind: str, items: list[T], size: int) -> list[Sheet]:
    """A sheet that is flipped on its long edge has each of its rows reversed."""
    sheets = []
    for batch in _batches(items, size):
        rows = _batches([*batch, *[None] * (-len(batch) % _COLUMNS)], _COLUMNS)
        backs = [item for row in rows for item in reversed(row)]
        sheets += [Sheet(kind, batch), Sheet(kind, backs, back=True)]
    return sheets


def _breakable(text: str) -> str:
    """Soft hyphens in any word that is too long for a column of the rule sheet."""
    return re.sub(
        r"[^\W\d_\u2e80-\U0003ffff]{40,}",
        lambda word: "\xad".join(re.findall(".{1,8}", word[0])),
        text,
    )
