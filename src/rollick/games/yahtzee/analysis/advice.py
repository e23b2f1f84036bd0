"""What `rollick advise` says of Yahtzee, and the options that describe a turn."""

from functools import partial
from typing import Annotated, cast

from rollick.coaching.flags import BadOption, Flag, Named, refuse
from rollick.core.draws import parse_dice
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.progress import Progress
from rollick.core.state import dice as throw
from rollick.core.text import plain, quoted, suggestion
from rollick.games.yahtzee.analysis.situation import read_boxes, situation
from rollick.games.yahtzee.rules.design import CardDesign
from rollick.games.yahtzee.rules.events import in_words
from rollick.games.yahtzee.rules.positions import show_dice
from rollick.games.yahtzee.rules.scoring import boxes_in
from rollick.games.yahtzee.rules.state import YahtzeeState

_flag = partial(
    Flag, elsewhere="{flags} cannot go with {game}: that is for the full game of Yahtzee."
)
_DICE = _flag("11346", "Yahtzee: the dice showing.")
_REROLLS = _flag("N", "Yahtzee: rerolls left. By default, all of a turn's.")
_OPEN = _flag("1s,fh,chance", "Yahtzee: the open boxes. By default, all.", sets_up=True)
_FILLED = _flag("6s,y", "Yahtzee: the filled boxes, in place of --open.", sets_up=True)
_UPPER = _flag("N", "Yahtzee: the total of the filled upper boxes.", sets_up=True)
_YAHTZEE_BOX = _flag("0|50", "Yahtzee: what that box holds, if filled.", sets_up=True)
_NEED = _flag("N", "Yahtzee: play for the best chance of at least N more points.")
_GOAL = _flag("points|win", "Yahtzee: play for the best mean score (the default), or to win.")
_GOALS = ("points", "win")
_TO_WIN = Named("goal", "win")


def advise(
    game: Game,
    progress: Progress | None,
    *,
    dice: Annotated[str | None, _DICE] = None,
    rerolls: Annotated[int | None, _REROLLS] = None,
    open: Annotated[list[str] | None, _OPEN] = None,
    filled: Annotated[list[str] | None, _FILLED] = None,
    upper: Annotated[int | None, _UPPER] = None,
    yahtzee_box: Annotated[int | None, _YAHTZEE_BOX] = None,
    need: Annotated[int | None, _NEED] = None,
    goal: Annotated[str | None, _GOAL] = None,
) -> object:
    state = cast(YahtzeeState, game.state).copy()
    card = {"open": open, "filled": filled, "upper": upper, "yahtzee_box": yahtzee_box}
    if game.steps:
        refuse(card, "a game that has begun")
    elif game.setup.position is not None:
        refuse(card, Named("position"), ", which holds the card itself")
    elif any(value is not None for value in card.values()):
        boxes = _open_boxes(state.design, open, filled)
        state = situation((), None, boxes, upper or 0, yahtzee_box, state.scoring)
    _show(state, dice, rerolls)
    to_win = _is_to_win(state, goal, need)

    from rollick.games.yahtzee.analysis import coach  # it brings in NumPy

    if need is not None:
        return coach.advise_to_reach(state, need, progress)
    return coach.advise_to_win(state, progress) if to_win else coach.advise(state, progress)


def _open_boxes(design: CardDesign, open: list[str] | None, filled: list[str] | None) -> str | None:
    if filled is None:
        return None if open is None else ",".join(open)
    refuse({"open": open}, Named("filled"), ", which leaves the other boxes open")
    left = design.all_boxes ^ read_boxes(",".join(filled), design)
    return ",".join(design.keys[box] for box in boxes_in(left))


def _is_to_win(state: YahtzeeState, goal: str | None, need: int | None) -> bool:
    word = "points" if goal is None else plain(goal).lower()
    if word not in _GOALS:
        raise BadInput(f"There is no goal {quoted(goal)}. {suggestion(word, _GOALS)}")
    if need is not None and need < 0:
        raise BadOption(Named("need"), f" is how many more points to score, so not {quoted(need)}.")
    if word == "win":
        refuse({"need": need}, _TO_WIN, ", which works out what is needed itself")
        if len(state.cards) == 1:
            raise BadOption(
                _TO_WIN,
                " needs the rivals' cards, from a position or a saved game. To beat a score that"
                " you know, use ",
                Named("need"),
                ".",
            )
    return word == "win"


def _show(state: YahtzeeState, dice: str | None, rerolls: int | None) -> None:
    """Lay the dice of the options on a card that has none."""
    count = state.design.dice
    example = Named("dice", int("113462"[:count]))
    if state.dice:
        refuse({"dice": dice, "rerolls": rerolls}, "a turn whose dice are already rolled")
    elif dice is not None:
        try:
            roll = parse_dice(dice, throw(state.design.dice))
        except BadInput as error:
            remedy = f"Write {in_words(count)} dice, as in "
            raise BadOption(Named("dice"), f": {error} {remedy}", example, ".") from None
        state.need = None
        show_dice(state, roll, rerolls)
    elif rerolls not in (None, state.design.rerolls):
        raise BadOption(Named("rerolls"), " needs the dice too, as in ", example, ".")
