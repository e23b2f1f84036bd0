"""Which of the installed packages offer games."""

import os
import sys
from contextlib import suppress
from functools import cache
from importlib.machinery import PathFinder
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

ENTRY_POINTS = "rollick.games"


@cache
def offers() -> "dict[str, dict[str, EntryPoint | None]]":
    """Each name, in order, with the packages that offer it. No package's code is run."""
    if not _any_may_offer():
        return {}
    from importlib.metadata import distributions

    found: dict[str, dict[str, EntryPoint | None]] = {}
    for package in distributions():
        try:
            for entry in package.entry_points.select(group=ENTRY_POINTS):
                found.setdefault(entry.name, {}).setdefault(str(package.name), entry)
        except Exception:  # `entry_points()` would fail for all packages, over one's bad file
            with suppress(Exception):
                if ENTRY_POINTS in (package.read_text("entry_points.txt") or ""):
                    found.setdefault("", {})[str(package.name)] = None
    return {name: dict(sorted(found[name].items())) for name in sorted(found)}


def _any_may_offer() -> bool:
    """A glance that takes a tenth as long as `importlib.metadata`, which settles any doubt."""
    finders = [each for each in sys.meta_path if hasattr(each, "find_distributions")]
    if finders != [PathFinder]:
        return True
    for place in sys.path:
        try:
            names = os.listdir(place or ".")  # noqa: PTH208 - quicker
        except NotADirectoryError:  # an archive
            return True
        except OSError:
            continue
        for name in names:
            if name.lower().endswith(("dist-info", "egg-info")):
                with suppress(OSError):
                    if ENTRY_POINTS.encode() in Path(place, name, "entry_points.txt").read_bytes():
                        return True
    return False
