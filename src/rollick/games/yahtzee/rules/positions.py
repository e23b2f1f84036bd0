"""Starting positions of the full game and the duel, and why some are impossible."""

from collections.abc import Sequence
from typing import Any

from rollick.core.decoding import shaped
from rollick.core.errors import BadInput, IllegalMove
from rollick.core.position import PlayerShape, PositionShape, check_seats, impossible
from rollick.core.setup import Setup
from rollick.core.text import counted, listed, quoted
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.design import FACES, CardDesign, Dice
from rollick.games.yahtzee.rules.duel import DuelState
from rollick.games.yahtzee.rules.moves import parse_box
from rollick.games.yahtzee.rules.scoring import (
    DICE,
    YAHTZEE,
    YAHTZEE_BONUS,
    YAHTZEE_POINTS,
    Scoring,
    boxes_in,
)
from rollick.games.yahtzee.rules.state import YahtzeeState

# The fields typed Any are those of a view that follow from the rest, and they are not read.


class _Player(PlayerShape, kw_only=True):
    boxes: dict[str, int] | None = None
    extra_yahtzees: int | None = None
    total: int | None = None
    upper_total: Any = None
    upper_bonus: Any = None
    yahtzee_bonus: Any = None


class _Position(PositionShape, kw_only=True):
    players: tuple[_Player, ...] = ()
    dice: Dice | None = None
    rerolls: int | None = None
    kept: Any = None
    offers: Any = None
    joker: Any = None
    round: Any = None


class _Duellist(PlayerShape, kw_only=True):
    rolls: tuple[Dice, ...] = ()
    combinations: tuple[str, ...] | None = None
    total: int | None = None
    points: Any = None


class _DuelPosition(PositionShape, kw_only=True):
    players: tuple[_Duellist, ...] = ()
    round: Any = None
    rounds: Any = None


def place(state: YahtzeeState, setup: Setup) -> None:
    """Put a new game in `setup.position`, or raise BadInput."""
    position = shaped(setup.position, _Position, "The position")
    check_seats(position, position.players, setup)
    for seat, player in enumerate(position.players):
        state.cards[seat] = _card(player, state.names[seat], state.scoring)
    _seat(state, position.to_move, [card.filled for card in state.cards], len(state.design.boxes))
    show_dice(state, position.dice or (), position.rerolls)


def place_duel(state: DuelState, setup: Setup) -> None:
    """Put a new duel in `setup.position`, or raise BadInput."""
    position = shaped(setup.position, _DuelPosition, "The position")
    check_seats(position, position.players, setup)
    for player, hand, name in zip(position.players, state.hands, state.names, strict=False):
        if len(player.rolls) > state.rolls:
            made = counted(len(player.rolls), "roll")
            raise impossible(f"{name} has made {made}, but the rule rolls is {state.rolls}")
        for roll in player.rolls:
            _check_roll(roll, DICE)
            hand.add(roll, state.ordered_straight)
        scored = hand.combinations()
        if player.combinations is not None and sorted(player.combinations) != sorted(scored):
            raise impossible(
                f"{name}'s combinations do not match the rolls, which make"
                f" {listed(scored) or 'none'}"
            )
        _check_total(player.total, hand.total, name)
    _seat(state, position.to_move, [len(hand.rolls) for hand in state.hands], state.rolls)


def show_dice(state: YahtzeeState, dice: Sequence[int], rerolls: int | None) -> None:
    """Put the seat to move in mid-turn, or with no dice leave it to roll."""
    most = state.design.rerolls
    rerolls = most if rerolls is None else rerolls
    if not 0 <= rerolls <= most:
        allowed = f"0 to {most}" if most else "0"
        raise impossible(f"a turn has {allowed} rerolls left, not {quoted(rerolls)}")
    if dice:
        _check_roll(dice, state.design.dice)
        state.dice, state.rerolls = tuple(sorted(dice)), rerolls


def named_box(name: str, design: CardDesign) -> int:
    try:
        return parse_box(name, design)
    except IllegalMove as error:
        raise BadInput(str(error)) from None


def _seat(state: YahtzeeState | DuelState, seat: int | None, played: list[int], most: int) -> None:
    """Unless the position says otherwise, the first of those who have played least is to move."""
    if min(played) == most:
        raise impossible("that game is over")
    seat = played.index(min(played)) if seat is None else seat
    if played[seat] == most:
        raise impossible(f"{state.names[seat]} is to move but has no turn left")
    state.to_move, state.round, state.turns = seat, played[seat] + 1, sum(played)


def _check_roll(roll: Sequence[int], count: int) -> None:
    if len(roll) != count:
        raise impossible(f"a roll is {count} dice, not {len(roll)}")
    for die in roll:
        if die not in FACES:
            raise impossible(f"a die shows 1 to 6, not {quoted(die)}")


def _check_total(given: int | None, total: int, name: str) -> None:
    if given not in (None, total):
        raise impossible(f"{name}'s points add up to {total}, but total is {quoted(given)}")


def _card(player: _Player, name: str, scoring: Scoring) -> Scorecard:
    design = scoring.design
    card = Scorecard(design)
    for key, held in (player.boxes or {}).items():
        box = named_box(key, design)
        if not card.open >> box & 1:
            raise impossible(f"{name}'s box {design.keys[box]} is given twice")
        if held not in design.possible_points(box):
            raise impossible(f"no roll scores {quoted(held)} in {name}'s box {design.keys[box]}")
        card.fill(box, held)
    most = _most_extra_yahtzees(card, scoring)
    if player.extra_yahtzees is not None:
        if not 0 <= player.extra_yahtzees <= most:
            raise impossible(
                f"{name}'s extra_yahtzees is {quoted(player.extra_yahtzees)}, but those boxes and"
                f" rules allow {f'0 to {most}' if most else 'none'}: each needs {YAHTZEE_POINTS}"
                " in the Yahtzee box, and another box that five alike have filled"
            )
        card.extra_yahtzees = player.extra_yahtzees
    elif player.total is not None:
        extras, rest = divmod(player.total - card.total, YAHTZEE_BONUS)
        card.extra_yahtzees = extras if 0 <= extras <= most and not rest else 0
    _check_total(player.total, card.total, name)
    return card


def _most_extra_yahtzees(card: Scorecard, scoring: Scoring) -> int:
    """How many filled boxes could hold a Yahtzee that earned the bonus."""
    if not scoring.earns_extras(card.boxes):
        return 0
    design, fives = scoring.design, [(face,) * DICE for face in FACES]
    lines = [line for dice in fives for line in (design.points(dice), scoring.points(dice, 0))]
    others = boxes_in(design.all_boxes & ~card.open & ~(1 << YAHTZEE))
    return sum(any(line[box] == card.boxes[box] for line in lines) for box in others)
