"""The cards that come with the game, and finding a card by its name or its file."""

import os
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Final

import msgspec

from rollick.core.errors import BadInput
from rollick.core.files import read_bytes
from rollick.core.text import counted, quoted, suggestion
from rollick.games.yahtzee.rules.design import CardDesign, as_key
from rollick.games.yahtzee.rules.design_data import design_from
from rollick.games.yahtzee.rules.scoring import OFFICIAL

# By the name of each one's file.
SUMMARIES: Final = {
    "yatzy": "The Nordic card: fifteen boxes, with pairs, and a bonus of 50.",
    "kniffel": "The plain German game, without the rule for a second Kniffel.",
    "yacht": "The forerunner: twelve boxes, and no bonus.",
}
NAMES: Final = ("yahtzee", "official", *SUMMARIES)
USUAL_FILE: Final = "scorecard.toml"


@cache
def bundled_card(name: str) -> CardDesign:
    """One of NAMES."""
    if name not in SUMMARIES:
        return OFFICIAL
    import tomllib  # slow to import, and the official card does without it

    return design_from(tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8")))


def named_card(path: Path) -> CardDesign | None:
    """The bundled card that `path` names, unless there is such a file."""
    if os.path.isfile(path):  # noqa: PTH113 - never raises
        return None
    if (name := as_key(str(path))) in NAMES:
        return bundled_card(name)
    if path.stem == str(path) and not os.path.lexists(path):
        raise BadInput(f"There is no scorecard or file {quoted(path)}. {suggestion(name, NAMES)}")
    return None


def find_card(path: Path) -> CardDesign:
    """Raises BadScorecard with every fault, or BadInput if the file cannot be opened."""
    from rollick.games.yahtzee.scorecards.reading import read_card

    return named_card(path) or read_card(read_bytes(path), str(path)).design


def recorded_card(data: dict[str, Any] | None) -> CardDesign:
    """The card that a setup holds. Games on the same one share what it has worked out."""
    if data is None:
        return OFFICIAL
    try:
        spelt = msgspec.json.encode(data)
    except (TypeError, ValueError, OverflowError, RecursionError):
        return design_from(data)  # which says what is wrong
    return _decoded(spelt)


@lru_cache(maxsize=64)
def _decoded(spelt: bytes) -> CardDesign:
    return design_from(msgspec.json.decode(spelt))


def summary_of(design: CardDesign) -> str:
    """A line for a heading."""
    name = design.name.lower()
    is_bundled = name in SUMMARIES and design == bundled_card(name)
    return SUMMARIES[name] if is_bundled else f"{outline(design)}."


def outline(design: CardDesign) -> str:
    """`5 dice, 3 rolls a turn and 15 boxes, with a bonus of 50 at 63`."""
    bonus = f", with a bonus of {design.bonus_points:,} at {design.bonus_at:,}"
    return (
        f"{design.dice} dice, {counted(design.rolls, 'roll')} a turn and"
        f" {counted(len(design.boxes), 'box')}{bonus if design.bonus_points else ''}"
    )
