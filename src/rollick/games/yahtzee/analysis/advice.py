"""What `rollick advise` says of Yahtzee, and the options that describe a turn."""

from functools import partial
from typing import Annotated, cast

from rollick.coaching.flags import Flag, refuse
from rollick.core.draws import parse_dice
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.state import dice as throw
from rollick.games.yahtzee.analysis.situation import situation
from rollick.games.yahtzee.rules.events import in_words
from rollick.games.yahtzee.rules.positions import show_dice
from rollick.games.yahtzee.rules.state import YahtzeeState

_flag = partial(
    Flag, elsewhere="{flags} cannot go with {game}: that is for the full game of Yahtzee."
)
_DICE = _flag("11346", "Yahtzee: the dice showing.")
_REROLLS = _flag("N", "Yahtzee: rerolls left, 0, 1 or 2 (the default).")
_OPEN = _flag("ones,chance", "Yahtzee: the open boxes. By default, all.", sets_up=True)
_UPPER = _flag("N", "Yahtzee: the total of the filled upper boxes.", sets_up=True)
_YAHTZEE_BOX = _flag("0|50", "Yahtzee: what that box holds, if filled.", sets_up=True)


def advise(
    game: Game,
    progress: Progress | None,
    *,
    dice: Annotated[str | None, _DICE] = None,
    rerolls: Annotated[int | None, _REROLLS] = None,
    open: Annotated[list[str] | None, _OPEN] = None,
    upper: Annotated[int | None, _UPPER] = None,
    yahtzee_box: Annotated[int | None, _YAHTZEE_BOX] = None,
) -> object:
    state = cast(YahtzeeState, game.state).copy()
    card = {"--open": open, "--upper": upper, "--yahtzee-box": yahtzee_box}
    if game.steps:
        refuse(card, "a game that has begun")
    elif game.setup.position is not None:
        refuse(card, "--position, which holds the card itself")
    elif any(value is not None for value in card.values()):
        boxes = None if open is None else ",".join(open)
        state = situation((), None, boxes, upper or 0, yahtzee_box, state.scoring)
    _show(state, dice, rerolls)

    from rollick.games.yahtzee.analysis import coach  # it brings in NumPy

    return coach.advise(state, progress)


def _show(state: YahtzeeState, dice: str | None, rerolls: int | None) -> None:
    """Lay the dice of the options on a card that has none."""
    count = state.design.dice
    example = f"--dice {'113462'[:count]}"
    if state.dice:
        refuse({"--dice": dice, "--rerolls": rerolls}, "a turn whose dice are already rolled")
    elif dice is not None:
        try:
            roll = parse_dice(dice, throw(state.design.dice))
        except BadInput as error:
            raise BadInput(
                f"--dice: {error} Write {in_words(count)} dice, as in {example}."
            ) from None
        state.need = None
        show_dice(state, roll, rerolls)
    elif rerolls not in (None, state.design.rerolls):
        raise BadInput(f"--rerolls needs the dice too, as in {example}.")
