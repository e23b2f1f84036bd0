"""Knowing by its content a file that a person wrote for Rollick, mistakes and all."""

import ast
import difflib
import re
import warnings
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from rollick import catalog
from rollick.core.definition import FileKind, load
from rollick.core.files import read_opening, rough_text
from rollick.core.rules import rule_key

_PYTHON = re.compile(r"^(?:import|from|def|class) \w", re.MULTILINE)
_TOML_KEY = re.compile(r"""^[ \t]*+\[{0,2} *+["']?(\w[\w -]*+)["']?[ \t]*+[=.\]]""", re.MULTILINE)
_JSON_MARK = re.compile(r'"((?:[^"\\\n]|\\.)*+)"?(\s*+:)?|[\[\]{}]')
_MOST_KEYS = 100


def handiwork(path: Path) -> str | None:
    """What the file is, such as `a board`. None for anything else, an earlier result included."""
    content = read_opening(path)
    text = rough_text(content)
    if not text.strip():
        return None
    suffixes = {path.suffix.lower(), path.resolve().suffix.lower()}
    if suffixes & {".py", ".pyw"} or _is_python(text):
        return "Python source"
    if text.lstrip().startswith("{"):
        # A result shares some of a position's keys, but always has others too.
        keys, known = _json_keys(text), _position_keys()
        return "a position" if keys and all(_is_among(key, known) for key in keys) else None
    for kind in _games_files():
        if kind.test and load(kind.test)(content):
            return kind.name
    return _toml_kind(text, named_so=".toml" in suffixes)


def _games_files() -> list[FileKind]:
    return [*dict.fromkeys(kind for game in catalog.definitions() for kind in game.files)]


def _is_python(text: str) -> bool:
    if re.match(r"#!.*python", text):
        return True
    try:
        with warnings.catch_warnings(action="ignore"):
            return bool(_PYTHON.search(text) and ast.parse(text))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False


def _toml_kind(text: str, named_so: bool) -> str | None:
    lines = [line for line in map(str.strip, text.split("\n")) if line and line[0] != "#"]
    if not lines:  # every setting is commented out
        return "a rules file" if named_so else None
    if not (named_so or any(re.match(r"\[|[^=:]*=", line) for line in lines[:2])):
        return None
    keys = [*dict.fromkeys(map(rule_key, _TOML_KEY.findall(text)))][:_MOST_KEYS]
    rules = {rule.key for game in catalog.definitions() for rule in game.rules}
    kinds: dict[str, Collection[str]] = {
        **{kind.name: kind.keys for kind in _games_files()},
        "a position": _position_keys() - rules,
        "a rules file": {"rules", *rules},
    }
    exact = (kind for kind, known in kinds.items() if any(key in known for key in keys))
    near = (kind for kind, known in kinds.items() if any(_is_among(key, known) for key in keys))
    return next(exact, None) or next(near, None)


def _json_keys(text: str) -> list[str]:
    """Those of the outermost object, even if it is not quite JSON."""
    depth, keys = 0, []
    for found in _JSON_MARK.finditer(text):
        depth += (found[0] in "[{") - (found[0] in "]}")
        if depth == 1 and found[2]:
            keys.append(found[1])
    return keys[:_MOST_KEYS]


def _position_keys() -> set[str]:
    """A position has the shape of a view."""
    keys: set[str] = set()
    for game in catalog.definitions():
        with suppress(Exception):  # an installed game may need a position, and stops no other
            keys.update(catalog.new_game(game.name).view())
    return keys


def _is_among(key: str, known: Collection[str]) -> bool:
    """Allowing for a slip of the finger."""
    return bool(difflib.get_close_matches(key[:40].lower(), known, n=1, cutoff=0.82))
