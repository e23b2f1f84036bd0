"""Text in the old encodings that spreadsheets and editors still save in.

A board has too few accents for a statistical detector, which takes Western files for others. So a
file stays Western unless it has a word that no Western language would, and another reading fits.
"""

import re
from typing import Final

from rollick.core.files import decode_text, encoding_of

_WESTERN: Final = (
    *("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúüºª", "áâãàçéêíóôõúºª", "àèéìòù", "àçèéíïòóúü"),
    *("æøåéóü", "åäöéšž", "áðéíóúýþæö", "äöõüšž", "áéèëíïóöúü"),
)
_CENTRAL: Final = (
    *("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
)
_OTHERS: Final = (
    ("cp1250", "Central European (Windows-1250)", _CENTRAL),
    ("iso8859_2", "Central European (ISO 8859-2)", _CENTRAL),
    ("cp1254", "Turkish (Windows-1254)", ("çğıİöşüâîû",)),
    ("mac_roman", "Mac Roman", ("".join(_WESTERN),)),
)
# Each with the first bytes of its everyday characters.
_EASTERN: Final = (
    ("gbk", "Simplified Chinese (GBK)", rb"[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]"),
    ("cp950", "Traditional Chinese (Big5)", rb"[\xa1-\xc6]."),
)
_LETTER: Final = r"[^\W\d_¹²³¼½¾]"
_SIGN: Final = r"[^\w\0-\x7f\s’‘´–—…“”«»]|[¹³¼¾ƒˆˇ]"
# What no language has: a sign within a word, or a capital after a small letter.
_GARBLED: Final = re.compile(
    rf"[\x80-\x9f\ufffd]|(?<![l])·{_LETTER}|{_LETTER}(?![·®™°])({_SIGN}){_LETTER}"
    rf"|(?![¡¿„•·€])({_SIGN}){_LETTER}{{2}}|{_LETTER}{{3}}[¹³¿±§ˆ‡]|[a-z][À-ÞŠŽŒŸ]"
)
_NOT_WESTERN: Final = re.compile(
    r"ì\w|ù\w|è[aeiíkouy]|ê[bdkz]|ñ(?![aeiouáéíóú])\w|õ(?!e)|œ(?![iul])|\wþ|ý\w*ý|ý\b|ø[ií]"
    r"|[^\Waeiou]š[^\Waeiou]"
)
_ENOUGH: Final = 8  # letters of another script to tell it by


def guessed_text(content: bytes, source: str = "") -> tuple[str, str]:
    """The text, and a note on its encoding unless that is Unicode. Raises NotText."""
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        if encoding_of(content) == "utf-8" and b"\0" not in content:
            if found := _other_script(content) or _other_alphabet(content):
                return decode_text(content.decode(found[0]).encode(), ""), _note(found[1])
            return decode_text(content, source), _note("Western (Windows-1252)")
    return decode_text(content, source), ""


def _note(encoding: str) -> str:
    return f"The text was read as {encoding}. If a name looks wrong, save the file as UTF-8."


def _sample(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)[:20_000]
    except UnicodeDecodeError:
        return ""


def _other_script(content: bytes) -> tuple[str, str] | None:
    words = re.findall(r"[^\W\d_]*[^\0-\x7f][^\W\d_]*", _sample(content, "cp1251")[:5000])
    russian = [w for w in words if re.fullmatch("[А-ЯЁІЇЄ]?[а-яёіїє]+|[А-ЯЁ]+|[№«»–—]", w)]
    is_russian = len(russian) >= 0.9 * len(words) and sum(map(len, russian)) >= _ENOUGH
    if is_russian and any(len(word) > 2 and word[-1].islower() for word in russian):
        return "cp1251", "Cyrillic (Windows-1251)"
    for encoding, name, everyday in _EASTERN:
        runs = re.findall(r"[^\0-\x7f]+", _sample(content, encoding))
        letters = "".join(runs)
        usual = sum(bool(re.fullmatch(everyday, c.encode(encoding), re.S)) for c in letters)
        if usual >= max(_ENOUGH, 0.8 * len(letters), 1.5 * len(runs)):
            return encoding, name
    return None


def _other_alphabet(content: bytes) -> tuple[str, str] | None:
    western = content[:20_000].decode("cp1252", "replace")
    words = {word.lower() for word in re.findall(rf"{_LETTER}+", western) if not word.isascii()}
    is_odd = any(_NOT_WESTERN.search(word) or _misfits(word, _WESTERN) for word in words)
    if not is_odd and not _GARBLED.search(western):
        return None
    fits: dict[tuple[str, str], int] = {}
    for encoding, name, alphabets in _OTHERS:
        text = _sample(content, encoding)
        if text and not _GARBLED.search(text) and not _has_stray_capital(text):
            misfits = _misfits(text, alphabets)
            if misfits * 5 <= len(_accents(text)):
                fits[encoding, name] = misfits
    # A Turkish ş is a Romanian ţ, and much the commoner.
    best = min(fits, key=lambda f: (fits[f], f[0] != "cp1254" or "þ" not in western), default=None)
    if best and best[0] == "mac_roman" and not re.search(rb"[\x80-\x9f\xa7]", content):
        return None  # where a Mac keeps all its small accented letters
    return best


def _has_stray_capital(text: str) -> bool:
    return any(a.islower() and b.isupper() for a, b in re.findall(r"(?=(\w)([^\0-\x7f]))", text))


def _accents(text: str) -> set[str]:
    return {c if c == "İ" else c.lower() for c in {*text} if c.isalpha() and not c.isascii()}


def _misfits(text: str, alphabets: tuple[str, ...]) -> int:
    """How many of its letters are foreign to the language that suits it best."""
    accents = _accents(text)
    return min(len(accents - {*alphabet}) for alphabet in alphabets)
