"""One line of a board.txt, where only spaces part a name from its figures."""

import re
from typing import Final

from rollick.core.text import plain, quoted
from rollick.games.monopoly.boards.table import TableRow
from rollick.games.monopoly.boards.words import (
    CURRENCY,
    cell_type,
    figure,
    is_blank,
    looks_like_figure,
)
from rollick.games.monopoly.rules.board import LAND, TAX

_QUOTED: Final = re.compile(r"""(?:"((?:[^"]|"")*)"|“([^”]*)”|'(.*?)'|‘(.*?)’)(?=\s|$)""")
_USE_QUOTES: Final = 'Put the name in "quotes" to show where it ends.'


def words_of(text: str) -> list[str]:
    """The words, with `$ 60`, `60 €` and a `1 200` whose gap is unbreakable each kept as one."""
    if re.search(r"[ \t]\S+$", text.rstrip()):  # plain gaps part the figures
        text = re.sub(r"(?<=\d)[\u00a0\u202f\u2009](?=\d{3}\b)", ",", text)
    text = re.sub(rf"(?<!\S)({CURRENCY})\s+(?=\d)", r"\1", text) if _sign_leads(text) else text
    text = re.sub(rf"(?<=\d)\s+({CURRENCY})(?!\S)", r"\1", text)
    return re.findall(r"[^ \t\u00a0\u2000-\u200a\u202f\u3000]+", text)


def _sign_leads(text: str) -> bool:
    return not re.search(rf"\d\s+{CURRENCY}\s*$", text)


def split_line(number: int, line: str) -> TableRow:
    """The line as type, name, price and rent."""
    word, rest = _split_type(line.strip())
    kind = (cell_type(word) or ("", ""))[0]
    if found := _QUOTED.match(rest):
        figures = words_of(re.split("[#＃]", rest[found.end() :])[0])
        if all(looks_like_figure(text) or is_blank(text) for text in figures):
            name = found[found.lastindex or 0]
            row = TableRow(number, [word, name.replace('""', '"') if found[1] else name, *figures])
            if len(figures) > 2:
                row.refusal = "This line has more figures than a price and a rent. Remove the rest."
            return row
    rest = _without_comment(rest, kind)
    words = words_of(rest)
    count = _figure_count(words, kind)
    name, figures = words[: len(words) - count], words[len(words) - count :]
    return TableRow(
        number, [word, " ".join(name), *figures], refusal=_doubt(kind, name, figures, rest)
    )


def _split_type(line: str) -> tuple[str, str]:
    """The type, which may be several words such as `Go To Jail`, and the rest."""
    for count in (3, 2, 1):
        parts = line.split(maxsplit=count)
        word = " ".join(parts[:count])
        if count == 1 or (cell_type(word) and word.replace(" ", "").isalpha()):
            break
    return word, "".join(parts[count:])


def _trailing_figures(words: list[str]) -> int:
    """How many of the last two words are figures."""
    last = [looks_like_figure(word) for word in reversed(words[-2:])]
    return [*last, False].index(False)


def _without_comment(text: str, kind: str) -> str:
    """A `#` opens a comment, unless it stands within a name, as in `Pier #9`."""
    ends_in_figures = _trailing_figures(text.split()) == 2
    for count, mark in enumerate(re.finditer(r"(?<![^\s\d])[#＃]", text)):
        before, after = text[: mark.start()], text[mark.end() :]
        figures = _trailing_figures(words_of(before))
        if figures == 2 or count > 20:
            return before
        if before[-1:].isdigit():
            continue
        if kind in LAND or (ends_in_figures and not figures):
            within_name = re.match(r"\S|\s\d", after) or (kind in LAND and not figures)
        else:
            within_name = after[:1].isdigit() and not figures
        if not within_name:
            return before
    return text


def _figure_count(words: list[str], kind: str) -> int:
    count = _trailing_figures(words)
    if count == 1 and kind not in (*LAND, TAX) and len(words) > 1:
        # A cell that takes no figure keeps a plain number in its name: `Cell Block 9`.
        return 0 if plain(words[-1]).isdecimal() and figure(words[-1]) else 1
    return count


def _doubt(kind: str, name: list[str], figures: list[str], text: str) -> str:
    """Why the line cannot be read with confidence, if it cannot."""
    whole = quoted(" ".join(name + figures))
    if kind in LAND and len(figures) < 2:
        if figures and is_blank(figures[0]):
            return f"{quoted(' '.join(name))} has no price or rent. Give it both."
        return f"Land ends in its price and its rent, such as 200 25, but this reads {whole}."
    if kind == TAX and name and len(figures) < 2 and re.match(r"\W?\d.*\D|\d+\D", name[-1]):
        return f"The tax must be a whole number, not {quoted(name[-1])}. {_USE_QUOTES}"
    price, rent, *_ = [figure(text) or 0 for text in figures] + [0, 0]
    if kind == TAX and price > 0 and rent > 0 and price != rent:
        return (
            f"The tax in {whole} could be {price} or {rent}. Write -1 for the rent. {_USE_QUOTES}"
        )
    if kind in LAND and len(name) > 1 and looks_like_figure(name[-1]):
        if rent > price > 0 or figures[0].startswith("0") or is_blank(name[-1]):
            return f"{whole} seems to have a figure too many. {_USE_QUOTES}"
    elif kind in LAND and rent > price > 0 and re.fullmatch(r"[^\t]* \S+\t+\S+\s*", text):
        return f"{whole} seems to lack its price or its rent. {_USE_QUOTES}"
    return ""


def join_line(word: str, name: str, price: int, rent: int) -> str:
    """A line that reads back the same, with its name in quotes only if it must be."""
    line = f"{word} {name} {price} {rent}"
    row = split_line(0, line)
    if row.fields == [word, name, str(price), str(rent)] and not row.refusal:
        return line
    doubled = name.replace('"', '""')
    return f'{word} "{doubled}" {price} {rent}'
