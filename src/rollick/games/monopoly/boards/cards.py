"""A board's decks and cards, from plain data and back."""

import re
from dataclasses import replace
from typing import Any, Final

from rollick.core.text import counted, quoted, suggestion
from rollick.games.monopoly.boards.fields import Fields, likeliest, named
from rollick.games.monopoly.boards.targets import cells_named
from rollick.games.monopoly.boards.words import folded
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Board, Card, Deck

MAX_CARDS: Final = 1000  # in all of a board's decks
_MAX_TEXT: Final = 300
_MAX_MULTIPLIER: Final = 100

# Each effect: the keys that it takes, and what its card says unless the file has better.
EFFECTS: Final = {
    model.COLLECT: (("amount",), "Collect {amount}."),
    model.PAY: (("amount",), "Pay {amount}."),
    model.COLLECT_FROM_EACH: (("amount",), "Collect {amount} from each player."),
    model.PAY_EACH: (("amount",), "Pay each player {amount}."),
    model.REPAIRS: (
        ("per_house", "per_hotel"),
        "Pay {per_house} for each house and {per_hotel} for each hotel.",
    ),
    model.ADVANCE: (("cell",), "Advance to {cell}."),
    model.MOVE: (("steps",), "Go {steps}."),
    model.NEAREST_RAILROAD: (
        ("multiplier",),
        "Ride on to the next railroad. If it has an owner, pay {multiplier} times the rent.",
    ),
    model.NEAREST_UTILITY: (
        ("multiplier",),
        "Head for the next utility. If it has an owner, roll and pay {multiplier} times the dice.",
    ),
    model.GO_TO_JAIL: ((), "Off to {jail}, with no salary on the way."),
    model.JAIL_CARD: ((), "Keep this card: it frees you from {jail} once."),
    model.MISS_TURN: ((), "Miss your next turn."),
    model.NOTHING: ((), "Nothing happens."),
}
CARD_KEYS: Final = ("amount", "cell", "steps", "multiplier", "per_house", "per_hotel")
_EFFECT_BY_WORD: Final = (
    {effect.replace("_", ""): effect for effect in EFFECTS}
    | {
        f"{verb}{article}{turn}": model.MISS_TURN
        for verb in ("miss", "skip", "lose")
        for article in ("", "a", "one", "next", "yournext")
        for turn in ("turn", "go")
    }
    | dict.fromkeys(("none", "noeffect", "text"), model.NOTHING)
)
_USUAL_MULTIPLIER: Final = {model.NEAREST_RAILROAD: 2, model.NEAREST_UTILITY: 10}

# `{amount}` in a card's text stands for its figure. A further `{` in front keeps it as written.
_BLANK: Final = re.compile(rf"\{{(\{{*)({'|'.join(CARD_KEYS)})\}}")


def read_decks(fields: Fields, board: Board) -> tuple[Deck, ...]:
    """The decks of `board`, which has its cells already."""
    decks: list[Deck] = []
    room = MAX_CARDS
    for index, data in enumerate(fields.items("decks")):
        deck = Fields(data, ("decks", index), f"deck {index + 1}", fields.faults)
        deck.allow(("name", "cards"))
        name = deck.text("name")
        if name and named(name, [other.name for other in decks]):
            deck.fault("name", f"There are two decks named {quoted(name)}. Rename one.")
        items = deck.items("cards")
        if (room := room - len(items)) < 0:
            raise fields.faults.fatal(f"The decks are over the limit of {MAX_CARDS:,} cards.")
        cards = []
        for number, item in enumerate(items):
            subject = f"card {number + 1} of {quoted(name) if name else deck.subject}"
            card = Fields(item, (*deck.route, "cards", number), subject, fields.faults)
            cards.append(_card(card, board))
        decks.append(Deck(name, tuple(cards)))
    return tuple(decks)


def _card(fields: Fields, board: Board) -> Card:
    """A card that cannot be read keeps its place, with no effect."""
    effect = _EFFECT_BY_WORD.get(folded(word := fields.text("effect", "")), "")
    keys = EFFECTS[effect][0] if effect else CARD_KEYS
    fields.allow(("effect", *keys, "text"))
    if not effect:
        if not word:
            hint = "Give it one, or 'nothing' if it is only to be read."
            fields.fault("effect", f"{fields.subject} has no effect. {hint}")
        else:
            hint = suggestion(word, EFFECTS)
            fields.fault("effect", f"{quoted(word)} is not something a card can do. {hint}")
        return Card("", "")
    figures = {key: _figure(fields, key, effect, board) for key in keys}
    if any(fields.faults.covers((*fields.route, key)) for key in keys):
        return Card("", "")
    card = Card(effect, "", **figures)
    own = fields.text("text", "", _MAX_TEXT * 2)
    text = _filled(own, card, board) if own else card_effect_text(card, board)
    if len(text) > _MAX_TEXT:
        limit = f"is over the limit of {_MAX_TEXT} characters"
        fields.fault("text", f"The text of {fields.subject} {limit}. Shorten it.")
    return replace(card, text=text)


def _figure(fields: Fields, key: str, effect: str, board: Board) -> int:
    if key == "cell":
        return _target(fields, board)
    if key == "steps":
        return _steps(fields, len(board.cells))
    if key == "multiplier":
        return fields.number(key, _USUAL_MULTIPLIER[effect], most=_MAX_MULTIPLIER)
    if key == "per_hotel":
        return fields.number(key, 0 if board.edition == model.HKU else None, least=0)
    return fields.number(key, least=0)


def _target(fields: Fields, board: Board) -> int:
    """A cell by its number, or by a name that leads to it alone."""
    name, names = fields.data.get("cell"), [cell.name for cell in board.cells]
    if isinstance(name, str) and not name.strip().isdecimal():
        found = cells_named(name, names)
        if len(found) == 1:
            return found[0]
        trouble = f"is no cell.{likeliest(name, names) or ' Name the cell that it should lead to.'}"
        if found:
            first = quoted(f"{name} (1 of {len(found)})")
            trouble = f"names several cells. Give its number, or say which, as in {first}."
        fields.fault("cell", f"{fields.subject} leads to {quoted(name)}, which {trouble}")
        return 0
    cell = fields.number("cell", least=0)
    if cell >= len(board.cells) > 0:
        cells = f"The cells are numbered 0 to {len(board.cells) - 1}."
        fields.fault("cell", f"{fields.subject} leads to cell {cell}, off the board. {cells}")
    return cell


def _steps(fields: Fields, size: int) -> int:
    steps = fields.number("steps", least=-(10**9))
    if not 0 < abs(steps) < size:
        allowed = f"Use 1 to {size - 1}, with a minus sign to go back."
        fields.fault("steps", f"{fields.subject} cannot move {counted(steps, 'step')}. {allowed}")
    return steps


def _shown(key: str, card: Card, board: Board) -> str:
    if key == "cell":
        return board.cells[card.cell].name if card.cell < len(board.cells) else ""
    if key == "steps":
        return f"{'back' if card.steps < 0 else 'forward'} {counted(abs(card.steps), 'cell')}"
    return str(card.multiplier) if key == "multiplier" else board.money(getattr(card, key))


def _filled(text: str, card: Card, board: Board) -> str:
    return _BLANK.sub(lambda at: at[0][1:] if at[1] else _shown(at[2], card, board), text)


def card_effect_text(card: Card, board: Board) -> str:
    """What the card does, with its figures and the board's own names, whatever its text says."""
    before, jail, after = EFFECTS[card.effect][1].partition("{jail}")
    return _filled(before, card, board) + (jail and board.called(model.JAIL, "jail")) + after


def card_to_data(card: Card) -> dict[str, Any]:
    figures = {key: getattr(card, key) for key in EFFECTS[card.effect][0]}
    return {"effect": card.effect, **figures, "text": _BLANK.sub(r"{\g<0>", card.text)}


def card_to_edit(card: Card, board: Board) -> dict[str, Any]:
    """The card's data with blanks in its text, so that the text follows a changed figure."""
    data = card_to_data(card)
    if card_effect_text(card, board) == card.text:
        del data["text"]
        return data
    text = data["text"]
    for key in EFFECTS[card.effect][0]:
        shown = re.escape(_shown(key, card, board))
        text = re.sub(rf"(?<!\w){shown}(?![.,]?\w)", f"{{{key}}}", text, count=1)
    if _filled(text, card, board) == card.text:
        data["text"] = text
    return data
