"""The words and figures of a board file, as people write them."""

import re
from collections.abc import Iterable
from typing import Final

from rollick.core.text import plain, whole_number
from rollick.games.monopoly.rules import board as model

CHANCE: Final = "Chance"
COMMUNITY_CHEST: Final = "Community Chest"

# A board.txt numbers its types in this order.
NUMBERED_KINDS: Final = (
    model.STREET,
    model.GO,
    model.TAX,
    model.CARD,
    model.JAIL,
    model.GO_TO_JAIL,
)

# Each type of cell: its kind, the name of its deck, and its other words, folded.
_TYPES: Final = (
    (model.STREET, "", "0 land property 地产 地產 土地"),
    (model.GO, "", "1 start 起点 起點"),
    (model.TAX, "", "2 税 稅"),
    (model.CARD, CHANCE, "3 chance 机会 機會"),
    (model.JAIL, "", "4 prison justvisiting injail 监狱 監獄"),
    (model.GO_TO_JAIL, "", "5 gotoprison 入狱 入獄"),
    (model.CARD, COMMUNITY_CHEST, "communitychest chest 命运 命運"),
    (model.CARD, "", ""),
    (model.RAILROAD, "", "railroads railway railways station stations"),
    (model.UTILITY, "", "utilities"),
    (model.FREE_PARKING, "", "parking"),
)
_TYPE_BY_WORD: Final = {
    word: (kind, deck)
    for kind, deck, words in _TYPES
    for word in (kind.replace("_", ""), *words.split())
    if word != model.CARD
} | {model.CARD: (model.CARD, "")}
TYPE_WORDS: Final = (
    *("land", "go", "tax", "chance", "jail", "go_to_jail", "free_parking", "community_chest"),
    *("street", "railroad", "utility", "card", "property", "station"),
)

_EDITIONS: Final = {
    "hku": model.HKU,
    "hkumonopoly": model.HKU,
    "classic": model.CLASSIC,
    "monopoly": model.CLASSIC,
}

SIGNS: Final = "£€¥₹₩₪₽₺₱₫฿₴₦"
CURRENCY: Final = rf"(?:(?:HK|US|NT|[ACRS])?\$|[{SIGNS}元]|HKD|USD|EUR|GBP|CHF|RMB)"
_BLANKS: Final = ("", "-", "--", "–", "—", "$-", "n/a", "na", "none", "null", "nan")


def folded(text: str) -> str:
    """`Light_Blue`, `light-blue` and `LIGHT BLUE` alike."""
    return re.sub(r"[\s_]+|(?<=\w)-(?=\w)", "", plain(text).casefold())


def cell_type(word: str) -> tuple[str, str] | None:
    """The kind that a type's word or number means, and the deck that it implies."""
    return _TYPE_BY_WORD.get(folded(word)) or _TYPE_BY_WORD.get(str(whole_number(word)))


def edition_named(word: str) -> str | None:
    """The edition, by its own name or its game's."""
    return _EDITIONS.get(folded(word))


def figure(text: str) -> int | None:
    """The whole number in `$1,200`, `60.0`, `60,- €` or `4x`. `1.200` could be two, so is none."""
    text = re.sub(CURRENCY, "", plain(text), count=1).strip()
    text = re.sub(r"^['=]|\"|\s*[x×]( dice| roll)?$", "", text).replace("–", "-")
    text = re.sub(r"(?<=\d)[,.:]--?$", ",00", text)  # no cents, as on a German or Swedish price tag
    if re.fullmatch(r"-?\d(\.\d{1,12})?[eE]\+?0?\d", text):  # a spreadsheet's 1.2E+03
        return int(float(text)) if float(text).is_integer() else None
    if re.fullmatch(r"-?\d{1,3}((\.\d{3})+,00?|(\.\d{3}){2,})", text):
        text = text.replace(".", "")
    text = re.sub(r"(?<=\d)['’](?=\d{3})", ",", re.sub(r",00?$", "", text))
    return whole_number(re.sub(r"^-\s+", "-", text))


def currency_in(texts: Iterable[str]) -> str:
    """The sign that these figures, headings or number formats agree on, unless it is a dollar."""
    # A number format spells a pound as `[$£-809]`.
    signs = {sign for text in texts for sign in re.findall(rf"[{SIGNS}]|(?<!\[)\$", plain(text))}
    return signs.pop() if len(signs) == 1 and "$" not in signs else ""


def is_blank(text: str) -> bool:
    """Whether a table's field says that there is no figure here."""
    return folded(text) in _BLANKS or figure(text) == -1


def looks_like_figure(text: str) -> bool:
    """Whether a word was meant as a figure, even if it is no good as one."""
    pattern = rf"[-+–]?{CURRENCY}? ?-?\.?\d[\d.,' ]*{CURRENCY}?|[-–—]"
    return re.fullmatch(pattern, plain(text)) is not None
