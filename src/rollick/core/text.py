"""Reading what people type, and quoting it back safely."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

_WHOLE_NUMBER = re.compile(r"([+-]?)(?:HK|US)?[$£€¥]?\s*(\d{1,3}(?:[,_ ]\d{3})+|\d+)(?:\.00?)?")
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_ODD_PLURALS = {
    "box": "boxes",
    "die": "dice",
    "entry": "entries",
    "tax": "taxes",
    "utility": "utilities",
}
_LONGEST_NUMBER = 60
_LONGEST_QUOTE = 40


def plain(text: str) -> str:
    """`text` trimmed, with full-width characters and odd spaces in their usual form."""
    return unicodedata.normalize("NFKC", text).replace("\u2212", "-").strip("\ufeff").strip()


def tidy(text: str) -> str:
    """`text` with single spaces, and each accent joined to its letter."""
    spaced = text.replace("\ufeff", "").replace("\u200b", "")
    return unicodedata.normalize("NFC", " ".join(spaced.split()))


def searchable(name: str) -> str:
    """`Main_Library` and `main library` alike, to match a name with what was typed."""
    return plain(name).casefold().replace("_", " ")


def whole_number(text: str) -> int | None:
    """The number in `1500` or `$1,500`, full-width or not; None for anything else."""
    text = plain(text)
    found = _WHOLE_NUMBER.fullmatch(text) if len(text) <= _LONGEST_NUMBER else None
    return int(found[1] + re.sub(r"\D", "", found[2])) if found else None


def is_control(character: str) -> bool:
    """Whether a terminal would act on `character`, or fail on it, and not show it."""
    category = unicodedata.category(character)
    return category in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_CONTROLS


def printable(text: str) -> str:
    """`text` with each control character spelt out."""
    if text.isprintable():
        return text
    return "".join(ascii(c)[1:-1] if is_control(c) else c for c in text)


def is_formula(field: str) -> bool:
    """Whether a spreadsheet would run this CSV field, if it had no apostrophes in front."""
    return field.lstrip("'").startswith(_FORMULA_SIGNS)


def without_formulas(row: Iterable[object]) -> list[object]:
    """A CSV row whose text stays text in a spreadsheet."""
    return [f"'{field}" if isinstance(field, str) and is_formula(field) else field for field in row]


def quoted(value: object) -> str:
    """A user's value, short and harmless, for a message."""
    try:
        text = str(value)
    except (ValueError, RecursionError):  # Python will not spell a huge or deeply nested value
        text = "..."
    return f"'{printable(text[:_LONGEST_QUOTE])}{'...' if len(text) > _LONGEST_QUOTE else ''}'"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def plural(noun: str, number: int) -> str:
    """The noun as it follows that number."""
    return noun if number == 1 else _ODD_PLURALS.get(noun, f"{noun}s")


def counted(number: int, noun: str) -> str:
    """`1 house`, `2 boxes`, `1,000 games`."""
    return f"{number:,} {plural(noun, number)}"


def nearest(word: object, known: Iterable[str]) -> str | None:
    """The one of `known` that `word` may be a slip for."""
    close = difflib.get_close_matches(quoted(word)[1:-1].lower(), list(known), n=1, cutoff=0.65)
    return close[0] if close else None


def suggestion(word: object, known: Iterable[str]) -> str:
    """A sentence that names the likeliest of `known`, or failing that, all of them."""
    known = list(known)
    close = nearest(word, known)
    return f"Did you mean '{close}'?" if close else f"Choose from {listed(known, 'or')}."
