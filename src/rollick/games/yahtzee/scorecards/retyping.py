"""TOML as people type it, put straight: curly or missing quotes, full-width signs, lost commas."""

import json
import re
from collections.abc import Iterator
from typing import Final

from rollick.core.text import plain, tidy

_SIGNS: Final = r"\[\]{}=,:［］｛｝【】＝，、：#＃\n"
_GAP: Final = r"(?:[^\S\n]|[\u200b\ufeff])"
_ENDS: Final = rf"(?={_GAP}*+(?:[{_SIGNS}]|\Z))"
_TOKEN: Final = re.compile(
    rf"""
    (?P<idle>{_GAP}++|[#＃].*|```.*)
    |(?P<exact>\"\"\"[\s\S]{{0,200}}?\"\"\"|'''[\s\S]{{0,200}}?''')
    |["“”„＂«](?P<double>(?:[^"\\\n]|\\.){{0,200}}?)["“”＂»]{_ENDS}
    |['‘’‚](?P<single>[^'\n]{{0,200}}?)['‘’]{_ENDS}
    |(?P<figures>[0-9]++(?:[ ]*+,[ ]*+[0-9]++)++){_ENDS}
    |(?P<sign>[{_SIGNS}])
    |(?P<bare>[^{_SIGNS}]++)
    """,
    re.VERBOSE,
)
_USUAL_SIGNS: Final = {"【": "[", "】": "]", "、": ",", ":": "=", "：": "=", "\n": "\n"}


def retyped(text: str, *, joined: bool) -> str:
    """Every line keeps its number. If `joined`, each `{ ... }` goes on one line, as TOML asks."""
    written: list[str] = []
    brackets: list[str] = []
    last, breaks = "\n", 0
    for token in _tokens(text):
        if last == "=" and token[0].isdigit():  # `alike = 2, 2` or `at = 1,000`
            token = f'"{token}"'
        in_table = brackets[-1:] == ["{"]
        if token == "\n" and joined and in_table:
            breaks += 1
        elif token == "\n":
            written.append("\n" * (1 + breaks))
            last, breaks = last if brackets else token, 0
        else:
            if brackets and last not in "[{=," and token not in "]}=,":
                written.append(",")
            elif (last, token) == (",", "}"):
                del written[~written[::-1].index(",")]
            if token in "[{":
                brackets.append(token)
            elif token in "]}":
                del brackets[-1:]
            written.append(last := token)
    return "".join(written)


def _tokens(text: str) -> Iterator[str]:
    for found in _TOKEN.finditer(text):
        kind = found.lastgroup or ""
        word = found[kind]
        if kind == "sign":
            yield _USUAL_SIGNS.get(word) or plain(word)
        elif kind == "double":
            yield f'"{word}"'
        elif kind == "single":
            yield json.dumps(word, ensure_ascii=False)
        elif kind == "bare":
            yield _bare(tidy(word))
        elif kind in ("exact", "figures"):
            yield word


def _bare(word: str) -> str:
    """In quotes, unless it is a dotted key, or has a quote that nothing closes."""
    as_it_is = re.fullmatch(r"[A-Za-z_]+\.[A-Za-z_]+", word) or re.search(r"^['‘’]|[\"“”„]", word)
    return word if as_it_is else json.dumps(word, ensure_ascii=False)
