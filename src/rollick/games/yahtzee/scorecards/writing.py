"""A card as a file, with enough comments to edit it by."""

from typing import Any

import tomlkit

from rollick.games.yahtzee.rules.design import CardDesign
from rollick.games.yahtzee.rules.design_data import DICE_ALLOWED, MOST_BOXES, ROLLS_ALLOWED

_CARD = """\
# A Rollick scorecard. Change it in any text editor, and then run:
#   rollick scorecard check FILE
#   rollick odds yahtzee --scorecard FILE
#   rollick play yahtzee --scorecard FILE

name = {name}
dice = {dice}   # {dice_allowed}
rolls = {rolls}  # in a turn, the first included: {rolls_allowed}

# Extra points once the face boxes total so much. A card need not have this line.
{bonus}

# 1 to {most_boxes} boxes, and a turn for each. A box has a key of its own, and may have a name in
# any language. It has one of these conditions, or none:
#   face = 6              scores the sum of the sixes, and takes no points
#   alike = [3, 2]        at least three alike, and two alike of another face
#   run = 4               four numbers in a row
#   faces = [1, 2, 3]     these faces are among the dice
# A roll that misses the condition scores 0. One that meets it scores:
#   points = 25           so many
#   points = "sum"        the sum of all the dice
#   points = "matched"    the sum of the dice that meet the condition, chosen to score most
boxes = [
{boxes}
]
"""


def render_card(design: CardDesign) -> str:
    bonus = f"upper_bonus = {_table({'at': design.bonus_at, 'points': design.bonus_points})}"
    return _CARD.format(
        name=_value(design.name),
        dice=design.dice,
        dice_allowed=f"{DICE_ALLOWED[0]} to {DICE_ALLOWED[-1]}",
        rolls=design.rolls,
        rolls_allowed=f"{ROLLS_ALLOWED[0]} to {ROLLS_ALLOWED[-1]}",
        bonus=bonus if design.bonus_at else "# upper_bonus = { at = 63, points = 35 }",
        most_boxes=MOST_BOXES,
        boxes="\n".join(f"    {_table(box.data())}," for box in design.boxes),
    )


def _table(values: dict[str, Any]) -> str:
    return f"{{ {', '.join(f'{key} = {_value(value)}' for key, value in values.items())} }}"


def _value(value: Any) -> str:
    return str(tomlkit.item(value).as_string())
