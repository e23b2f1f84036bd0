"""Where each player's chance went: what the dice did to it, and what their decisions gave up."""

from dataclasses import dataclass
from math import ceil
from typing import cast

import numpy as np

from rollick.core.record import Step
from rollick.core.state import Move
from rollick.games.monopoly.analysis.grading import Comparison, compare
from rollick.games.monopoly.analysis.reasons import after_plan
from rollick.games.monopoly.judge import error, win_chances
from rollick.games.monopoly.judge.plans import open_groups
from rollick.games.monopoly.judge.ranking import is_fair
from rollick.games.monopoly.judge.rows import Doubles
from rollick.games.monopoly.rules.moves import ACCEPT, BANKRUPT, END, REJECT, RESIGN, ROLL, Offer
from rollick.games.monopoly.rules.state import MonopolyState
from rollick.games.monopoly.rules.table import TO_BID, TO_END

# Of a long game, the steps that are examined: its opening, its ending, and stretches between.
_OPENING, _ENDING, _STRETCHES, _STRETCH = 1500, 400, 10, 60
_NOTICED = 0.2  # of the judge's error: a turn without building that costs less is no neglect
_BATCH = 200  # positions judged at once


@dataclass
class Slip:
    """A costly decision. Turn after turn without building is one slip, told at its worst turn."""

    place: int
    worst: Comparison
    rounds: list[int]  # in which it was made
    spared: float = 1.0  # the share of the chance that is left after them all

    @property
    def loss(self) -> float:
        return self.worst.chance * (1 - self.spared) if self.rounds[1:] else self.worst.loss


class Ledger:
    """It is shown the state before each step of a replay, and then at its end."""

    def __init__(self, state: MonopolyState, steps: int) -> None:
        self._state = state
        self._steps = steps
        between = steps - _OPENING - _ENDING
        self._stride = max(_STRETCH, ceil(between / _STRETCHES))
        self._kept: dict[int, MonopolyState] = {}  # by place
        self._flips: list[int] = []  # the places where luck takes over, and leaves off, in turn
        self._slips: list[Slip] = []
        self._neglect: dict[int, Slip] = {}  # by seat
        self._ended: tuple[int, MonopolyState] | None = None  # a turn, until the dice next roll
        self._bids: dict[int, tuple[int, MonopolyState, Move]] = {}  # each seat's last word

    @property
    def is_sampled(self) -> bool:
        return self._stride > _STRETCH

    def keep(self, place: int) -> None:
        """Have the present position judged."""
        if place not in self._kept:
            kept = self._kept[place] = self._state.copy()
            if kept.phase == TO_END and kept.rules.builds_by_group:
                kept.apply(END)  # or houses that are never built would count as luck at every roll

    def before(self, place: int, step: Step, by_stand_in: bool) -> None:
        state, examined = self._state, self._examines(place)
        if (step.draw is not None or not examined) != len(self._flips) % 2:
            self.keep(place)
            self._flips.append(place)
        if state.phase != TO_BID or not state.auction or not state.auction.bid:
            self._close_auction()
        if step.draw is not None:
            self._close_turn()
        if step.seat is None or step.move is None or by_stand_in:
            return
        if (
            examined or state.offer is not None
        ):  # a trade may settle a game, and so is never skipped
            self._examine(place, step.seat, state.parse(step.move), examined)

    def close(self) -> tuple[dict[int, Doubles], Doubles, list[Slip]]:
        """The chances at each place that was kept, each seat's luck, and the slips in order."""
        self.keep(self._steps)
        self._close_auction()
        self._close_turn()
        states = list(self._kept.values())
        batches = [win_chances(states[at : at + _BATCH]) for at in range(0, len(states), _BATCH)]
        chances = dict(zip(self._kept, np.concatenate(batches), strict=True))
        luck = np.zeros(len(self._state.names))
        for start, stop in zip(self._flips[::2], [*self._flips[1::2], self._steps], strict=False):
            luck += chances[stop] - chances[start]
        slips = [slip for slip in self._slips if slip.loss >= error(slip.worst.state)]
        return chances, luck, sorted(slips, key=lambda slip: slip.place)

    def _examines(self, place: int) -> bool:
        ends = place < _OPENING or place >= self._steps - _ENDING
        return ends or (place - _OPENING) % self._stride < _STRETCH

    def _examine(self, place: int, seat: int, move: Move, examined: bool) -> None:
        state = self._state
        if move in (BANKRUPT, RESIGN) or not (examined or move == ACCEPT):
            return
        if move == REJECT and not _is_plainly_good(state):
            return  # better terms often follow a refusal, which the judge does not foresee
        if move.verb == "build":
            self._neglect.pop(seat, None)
        if seat != state.to_move:
            if move.verb == "build" and self._ended and self._ended[1].to_move == seat:
                self._ended = None  # it was not left undone after all
            elif isinstance(move, Offer):
                self._weigh(place, cast(MonopolyState, state.as_seen_by(seat)), move)
        elif state.phase == TO_BID:
            self._bids[seat] = place, state.copy(), move
        elif move == END and state.phase == TO_END:
            self._close_turn()
            self._ended = place, state.copy()
        elif move != ROLL or state.players[seat].jailed:
            self._weigh(place, state.copy(), move)

    def _weigh(self, place: int, state: MonopolyState, move: Move) -> None:
        found = compare(state, move)
        if found.loss >= error(state):
            self._slips.append(Slip(place, found, [state.round]))

    def _close_auction(self) -> None:
        while self._bids:
            self._weigh(*self._bids.popitem()[1])

    def _close_turn(self) -> None:
        if self._ended is None:
            return
        (place, state), self._ended = self._ended, None
        seat, could_build = state.to_move, bool(open_groups(state))
        # Where houses go up only on landing, each chance to build is a decision of its own.
        if not (could_build and state.rules.builds_by_group):
            self._neglect.pop(seat, None)
            if could_build or state.mortgages:
                self._weigh(place, state, END)
            return
        found = compare(state, END)
        if found.loss < _NOTICED * error(state):
            return
        slip = self._neglect.get(seat)
        if slip is None:
            slip = self._neglect[seat] = Slip(place, found, [])
            self._slips.append(slip)
        elif found.loss > slip.worst.loss:
            slip.place, slip.worst = place, found
        slip.rounds.append(state.round)
        slip.spared *= 1 - found.loss / found.chance


def _is_plainly_good(state: MonopolyState) -> bool:
    """Whether the open offer is clearly worth taking, and costs nothing at list prices."""
    assert state.offer is not None
    seat = state.to_move
    return after_plan(state, [ACCEPT]).score(seat) >= state.score(seat) and is_fair(
        state, state.offer
    )
