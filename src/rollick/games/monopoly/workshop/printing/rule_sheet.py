"""The rule sheet: the game's guide, with what a table needs and a screen does by itself."""

from itertools import groupby

from rollick.core.guide import Entry, Guide, Section, section
from rollick.core.text import listed
from rollick.games.monopoly.rules import board as model
from rollick.games.monopoly.rules.board import Board
from rollick.games.monopoly.rules.guide import usual_guide
from rollick.games.monopoly.rules.house_rules import HOUSE_RULES
from rollick.games.monopoly.rules.naming import with_names
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.print_words import HOUSE_RULE_WORDS, Phrasebook
from rollick.games.monopoly.workshop.printing.cutouts import STACK, buildings


def rule_sheet(design: Design, players: int, words: Phrasebook) -> Guide:
    """Setting up comes first, then the aim, then any house rules."""
    setup = _setting_up(design, players)
    own = {entry.term for entry in setup.entries if entry.term}
    parts = [
        Section(part.title, tuple(entry for entry in part.entries if entry.term not in own))
        for part in usual_guide(design.layout)
    ]
    sheet = [_reworded(part, design.board, words) for part in (setup, *parts)]
    if told := house_rules(design, words):
        sheet.insert(2, section(words.say("House rules"), *told))
    return sheet


def _setting_up(design: Design, players: int) -> Section:
    board, rules = design.board, design.layout.rules
    cards = "Shuffle each deck, and lay it face down. " + (
        "Shuffle a card back in once it is obeyed."
        if rules.cards_are_replaced
        else "Draw from the top, and put a card under its deck once it is obeyed."
    )
    return section(
        "Setting up",
        Entry(
            "Players",
            f"There are pieces for {players}. You need two dice. Each player takes a token, and"
            " the banknotes in the table below. Roll to see who starts, and take turns clockwise.",
        ),
        Entry(
            "Bank",
            "One player also looks after the bank: the rest of the money, the buildings and the"
            " unsold deeds. It never runs dry: if its notes run out, write more on paper.",
        ),
        Entry("Cards", cards) if board.decks else None,
        Entry(
            "Houses",
            f"Put them on their street. A piece marked {STACK} stands for {STACK} houses. If the"
            " pieces run out, use coins.",
        )
        if "stack" in buildings(design.layout)
        else None,
        Entry("Mortgaged", "Turn a deed over while its land is mortgaged.")
        if rules.mortgages
        else None,
    )


def _reworded(part: Section, board: Board, words: Phrasebook) -> Section:
    """Lines with no heading of their own are one paragraph, under the section's."""
    decks = [deck.name for deck in board.decks]

    def heading(english: str) -> str:
        said = words.name(english)
        return said if words.own(english) else with_names(said, board)

    def told(entry: Entry) -> Entry:
        text = with_names(entry.text, board)
        if entry.term == listed(decks):
            return Entry(", ".join(decks), words.rule("Drawing a card", text))
        return Entry(entry.term and heading(entry.term), words.rule(entry.term or part.title, text))

    entries: list[Entry] = []
    for headed, run in groupby(part.entries, lambda entry: bool(entry.term)):
        lines = list(run)
        entries += lines if headed else [Entry(None, " ".join(line.text for line in lines))]
    return section(heading(part.title), *map(told, entries))


def house_rules(design: Design, words: Phrasebook) -> list[str]:
    """A sentence for each rule that is not as the edition has it."""
    board = design.board
    places = {
        "parking_pot": board.called(model.FREE_PARKING, "Free Parking"),
        "no_rent_in_jail": board.called(model.JAIL, "jail"),
    }
    usual = {rule.key: rule.default for rule in HOUSE_RULES[board.edition]}
    sentences = []
    for (key, on), phrase in HOUSE_RULE_WORDS.items():
        value = getattr(design.layout.rules, key) or 0
        if bool(value) == on and value != (usual.get(key) or 0):
            name = places.get(key, board.called(model.GO, "Go"))
            sentences.append(words.say(phrase, name=name, amount=board.money(value), number=value))
    return sentences
