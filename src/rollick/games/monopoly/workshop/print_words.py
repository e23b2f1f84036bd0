"""Every fixed word of the print-out, and the designer's own in its place."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Final

from rollick.core.text import plain

# A paragraph of the rule sheet is replaced whole, under this and its heading: `Rule: Auction`.
RULE: Final = "Rule: "

# A house rule in words, by its key and whether it is on.
HOUSE_RULE_WORDS: Final[dict[tuple[str, bool], str]] = {
    ("cash", True): "Each player starts with {amount}.",
    ("rounds", True): "The game ends after round {number}.",
    ("rounds", False): "The game goes on until one player is left.",
    ("salary", True): "Reaching or passing {name} pays {amount}.",
    ("salary", False): "Passing {name} pays nothing.",
    ("max_houses", True): "The most houses on a street is {number}.",
    ("max_houses", False): "Nobody may build.",
    ("auctions", True): "Land that is not bought is auctioned.",
    ("auctions", False): "There are no auctions.",
    ("trading", True): "Players may trade.",
    ("trading", False): "There is no trading.",
    ("mortgages", True): "Land may be mortgaged.",
    ("mortgages", False): "There are no mortgages.",
    ("parking_pot", True): "Taxes and fines go into a pot, won by whoever stops on {name}.",
    ("pot", True): "The pot starts with {amount}.",
    ("go_landing_bonus", True): "Stopping exactly on {name} pays {amount} more.",
    ("snake_eyes_bonus", True): "Rolling two ones pays {amount}.",
    ("no_rent_in_jail", True): "A player in {name} collects no rent.",
    ("lap_before_buying", True): "Nobody buys land until they have been once round the board.",
    ("minutes", True): "After {number} minutes, finish the round. The richest player wins.",
    ("short_game", True): "Deal three deeds each. The first bankruptcy ends the game.",
}

# Each group's phrases are parted by bars. A blank in braces stands for a figure or a name.
_GROUPS: Final = (
    # The board
    "Collect {amount}|Pay {amount}|Just visiting|Chance|Community Chest|Income Tax|Luxury Tax",
    # Deeds
    "Title deed|Price|Rent|Whole group|With 1 house|With {number} houses|With a hotel"
    "|With 1 deed|With {number} deeds|{number} × roll|A house costs|Mortgage value|Mortgaged"
    "|To lift the mortgage|No rent is paid.|Each further house doubles the rent.",
    # Cards
    "Collect {amount} from each player.|Pay each player {amount}."
    "|Pay {per_house} for each house and {per_hotel} for each hotel.|Advance to {name}."
    "|Go back 1 cell.|Go back {number} cells.|Go forward 1 cell.|Go forward {number} cells."
    "|Ride on to the next railroad. If it has an owner, pay {number} times the rent."
    "|Head for the next utility. If it has an owner, roll and pay {number} times the dice."
    "|Off to {name}, with no salary on the way.|Keep this card: it frees you from {name} once."
    "|Miss your next turn.|Nothing happens.",
    # The rule sheet's headings
    "How to play|Setting up|House rules|Players|Banknotes|Each player|In all|Cards|Houses"
    "|Rounds played|The aim, and a turn|Round the board|Land and rent|Building|Jail|Raising money"
    "|Losing and winning|Cell|Round|Bank|Go|Double|Snake eyes|Miss a turn|Tax|Free Parking"
    "|Land|Deed|Street|Colour group|Railroad|Utility|Auction|House|Hotel|Build evenly|Sell"
    "|Shortage|Go To Jail|Jail card|Mortgage|Interest|Trade|Receiving mortgaged land"
    "|Debt|Bankrupt|Resign|Calling time|Assets",
    # Margins, and how to print
    "The board|Title deeds|Backs|Houses, hotels and tokens|Cut along the dashes."
    "|Fold each token along the dots, so that it stands."
    "|Cut along the dashes, and glue each piece over the grey strip that has the same number."
    "|Print at 100%. Thick paper suits the board, the deeds and the cards."
    "|Print pages {pages} on one side."
    "|From page {number}, print on both sides, flipping on the long edge."
    "|This page is blank, so that fronts and backs line up.",
)
WORDS: Final = (*"|".join(_GROUPS).split("|"), *HOUSE_RULE_WORDS.values())

_BLANK: Final = re.compile(r"\{(\w+)\}")


def is_known(english: str) -> bool:
    """Whether the print-out has this word or phrase."""
    key = _key(english)
    if key in _phrases() or key.startswith(f"{_key(RULE)} "):
        return True
    return _phrase_in(english.strip()) is not None


@dataclass(frozen=True)
class Wording:
    key: str  # in a board's `words`, as the designer spelt it
    english: str
    own: str
    is_paragraph: bool


class Phrasebook:
    """A board's `words`. It notes what it is asked for, which is the list for people to fill in."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self._own = {_key(english): own for english, own in words.items() if own.strip()}
        self._spelt = {_key(english): english for english in words}
        self._asked: dict[str, str] = {}  # a phrase of WORDS, or a rule, and its English

    def own(self, phrase: str) -> str:
        """The designer's words for it, or none."""
        return self._own.get(_key(phrase), "")

    def say(self, phrase: str, **blanks: object) -> str:
        """A figure that the designer's phrase has no blank for follows it, so none is lost."""
        self._asked.setdefault(phrase, phrase)
        english = _filled(phrase, blanks)
        if blanks and (for_this_figure := self.own(english)):
            return _filled(_with_blanks_of(phrase, for_this_figure), blanks)
        if not (own := self.own(phrase)):
            return english
        own = _with_blanks_of(phrase, own)
        left = [blanks[name] for name in _BLANK.findall(phrase) if f"{{{name}}}" not in own]
        return " ".join([_filled(own, blanks), *map(str, left)])

    def reword(self, english: str) -> str:
        """`say`, for a phrase that comes with its blanks filled. Any other text is left alone."""
        found = _phrase_in(english)
        if found is None:
            return english
        said = self.say(found[0], **found[1])
        return english if said == _filled(*found) else said  # with its own full stop

    def name(self, term: str) -> str:
        """For a heading, or the name of a cell or a deck, which may not be a fixed word."""
        if phrase := _phrases().get(_key(term)):
            self._asked.setdefault(phrase, phrase)
        return (phrase and self.own(phrase)) or term

    def listed(self) -> list[Wording]:
        """What was asked for: the phrases in their order, then the rules."""
        rules = [key for key in self._asked if key.startswith(RULE)]
        return [
            Wording(self._spelt.get(_key(key), key), self._asked[key], self.own(key), key in rules)
            for key in (*WORDS, *rules)
            if key in self._asked
        ]

    def rule(self, heading: str, english: str) -> str:
        self._asked.setdefault(RULE + heading, english)
        return self.own(RULE + heading) or english


def _key(phrase: str) -> str:
    """`Collect`, `COLLECT` and `Collect {amount}.` alike."""
    return " ".join(re.findall(r"[^\W_]+", _BLANK.sub("", plain(phrase).casefold())))


def _with_blanks_of(phrase: str, own: str) -> str:
    """Translators translate the blanks too: `{Zahl}` stands for the `{number}` that is missing."""
    names = _BLANK.findall(phrase)
    missing = (f"{{{name}}}" for name in names if f"{{{name}}}" not in own)
    return re.sub(
        r"\{([^{}]+)\}",
        lambda blank: blank[0] if blank[1] in names else next(missing, blank[0]),
        own,
    )


def _filled(phrase: str, blanks: Mapping[str, object]) -> str:
    return _BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), phrase)


@cache
def _phrases() -> dict[str, str]:
    return {_key(phrase): phrase for phrase in WORDS}


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    """The wordiest first, since `Pay {amount}` would match any that begins with `Pay`."""

    def pattern(phrase: str) -> re.Pattern[str]:
        parts = _BLANK.split(phrase.removesuffix("."))
        parts[::2] = map(re.escape, parts[::2])
        parts[1::2] = [
            f"(?P<{name}>.+?)" if name == "name" else rf"(?P<{name}>\S*?\d.*?)"
            for name in parts[1::2]
        ]
        return re.compile("".join(parts) + r"\.?", re.IGNORECASE)

    return [(each, pattern(each)) for each in sorted(WORDS, key=lambda each: -len(_key(each)))]


def _phrase_in(english: str) -> tuple[str, dict[str, str]] | None:
    for phrase, pattern in _patterns():
        if found := pattern.fullmatch(english):
            return phrase, found.groupdict()
    return None
