"""The names that course sites give to what students hand in: whose it is, and its own name."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

_MOODLE = r"(?P<student>.+)_(?P<number>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)"
_CANVAS = r"(?P<student>[^_]+)(?:_LATE|_late)?_(?P<number>\d{3,})_\d{5,}_(?P<file>.+)"
_BLACKBOARD = r".*_(?P<student>[^_]+)_attempt_(?P<number>[\d-]{19})_?(?P<file>.*)"
_SITES = [re.compile(pattern) for pattern in (_MOODLE, _CANVAS, _BLACKBOARD)]
_HANDED_IN_AGAIN = re.compile(r"-\d+$")


class HandIn(NamedTuple):
    student: str
    number: str  # which tells two students of one name apart


def hand_in_of(names: Sequence[str]) -> HandIn | None:
    """`names` are a file's folders and its own name, any of which a site may have made."""
    found = next(filter(None, map(_parsed, names)), None)
    return found and HandIn(found["student"], found["number"])


def own_stem(path: Path) -> str:
    """What the student called the file, without its ending."""
    found = _parsed(path.stem)
    return _HANDED_IN_AGAIN.sub("", found["file"]) if found else path.stem


def renamed_beside(path: Path) -> dict[str, Path]:
    """The Python files that were handed in with it, by the names that it imports them by."""
    if hand_in := hand_in_of([path.name]):
        with suppress(OSError):
            near = sorted(file for file in path.parent.iterdir() if hand_in.number in file.name)
            return {
                own_stem(file): file
                for file in near
                if file.suffix.lower() == ".py" and hand_in_of([file.name]) == hand_in
            }
    return {}


def _parsed(name: str) -> re.Match[str] | None:
    return next(filter(None, (site.fullmatch(name) for site in _SITES)), None)
