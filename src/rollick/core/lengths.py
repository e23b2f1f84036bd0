"""How long a game may be made to last, as plain choices for a menu or a lobby."""

from msgspec import Struct

from rollick.core.definition import Definition, load
from rollick.core.rules import RuleValue


class Length(Struct, frozen=True):
    label: str  # as in `Short game`
    # Every length of a game sets the same rules, so choosing one undoes any other.
    rules: dict[str, RuleValue]
    typical: str  # as in `about 45 minutes`


def lengths(definition: Definition, seats: int) -> list[Length]:
    """The choices for a table of that size, the default rules first. Most games have none."""
    return [] if definition.lengths is None else list(load(definition.lengths)(seats))
