"""Balancing a board: even payback by the exact odds, then its length by playing it."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from math import log, sqrt
from typing import Any, Final

from rollick.core.errors import BadInput
from rollick.core.limits import MAX_ROUNDS
from rollick.core.text import counted, listed, quoted, whole_number
from rollick.games.monopoly.boards.fields import likeliest
from rollick.games.monopoly.boards.words import folded
from rollick.games.monopoly.rules.board import Board
from rollick.games.monopoly.workshop.control_advice import ControlAdvice, advice, rule
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import ExactFigures, figures_of
from rollick.games.monopoly.workshop.finding import Finding
from rollick.games.monopoly.workshop.findings import exact_findings, figure_named, played_findings
from rollick.games.monopoly.workshop.playtest import Pace, Playtest, pace_of, try_ideas
from rollick.games.monopoly.workshop.price_check import StrayFigure
from rollick.games.monopoly.workshop.price_mending import scaled, slips_to_mend, with_even_paybacks
from rollick.games.monopoly.workshop.trials import CUT_OFF, Trials
from rollick.simulation.plan import whole

_REACH: Final = 4.0  # rents are multiplied or divided by no more, or it is another board
_CLOSE: Final = 0.1  # a length within this share of the target meets it
_HALVINGS: Final = 6
_PROBE_GAMES: Final = 300
_PROBE_TURNS: Final = 90_000
_CHECK_GAMES: Final = 500
_CHECK_TURNS: Final = 150_000


@dataclass(frozen=True)
class BalanceChange:
    cell: int
    name: str
    figure: str  # price, rent, house_cost or tax
    before: int | tuple[int, ...]
    after: int | tuple[int, ...]


@dataclass(frozen=True)
class Assessment:
    """A design's figures, on seeds that the search never saw."""

    figures: ExactFigures
    pace: Pace
    findings: list[Finding]

    def as_data(self) -> dict[str, Any]:
        return {
            "payback_spread": self.figures.spread,
            **asdict(self.pace),
            "warnings": [finding.as_data() for finding in self.findings],
        }


@dataclass(frozen=True)
class Balanced:
    before: Assessment
    after: Assessment
    changes: list[BalanceChange]
    rent_factor: float  # applied to every rent that is not pinned, for the length
    target: int | None
    pins: list[int]
    slips: list[StrayFigure]  # those of the hand that were put right

    @property
    def design(self) -> Design:
        return self.after.figures.design

    @property
    def reached(self) -> bool | None:
        return None if self.target is None else _meets(self.after.pace, self.target)

    @property
    def notes(self) -> list[str | ControlAdvice]:
        """What was mistyped, and what became of the length, in sentences."""
        notes: list[str | ControlAdvice] = [*_slip_notes(self.before.figures.design, self.slips)]
        if self.rent_factor != 1:
            aim = "so that games end" if self.target is None else "for the length"
            notes.append(f"Rents were multiplied by about {self.rent_factor:.2g} {aim}.")
        if self.target is None:
            return notes
        target, limit = self.target, self.design.layout.rules.rounds
        typical = f"a typical game lasts {counted(round(self.after.pace.length.value), 'round')}"
        if self.reached:
            return [*notes, f"The target of {counted(target, 'round')} is met: {typical}."]
        notes.append(f"The target of {counted(target, 'round')} is out of reach: {typical}.")
        if limit is not None and target > limit:
            way = f"The rules stop every game after {limit}. Add "
            return [*notes, advice(way, rule("rounds", target), ", here and when you play.")]
        if target < self.after.pace.length.value:
            way = "To stop every game by then, play with "
            return [*notes, advice(way, rule("rounds", target), ".")]
        way = "For longer games, try more starting money, with "
        return [*notes, advice(way, rule("cash"), ".")]

    def as_data(self) -> dict[str, Any]:
        return {
            "changes": [asdict(change) for change in self.changes],
            "pinned": self.pins,
            "rent_factor": self.rent_factor,
            "target_rounds": self.target,
            "target_reached": self.reached,
            "notes": [str(note) for note in self.notes],
            "before": self.before.as_data(),
            "after": self.after.as_data(),
        }


def pinned_cells(board: Board, pins: Iterable[str]) -> set[int]:
    """The cells that `pins` name or number. A name that repeats pins every cell that has it."""
    cells: set[int] = set()
    for pin in pins:
        number = whole_number(pin)
        named = {n for n, cell in enumerate(board.cells) if cell.name == pin} or {
            n for n, cell in enumerate(board.cells) if folded(pin) == folded(cell.name) != ""
        }
        if number is not None and 0 <= number < len(board.cells):
            named.add(number)
        if not named and "," in pin:
            named = pinned_cells(board, filter(None, map(str.strip, pin.split(","))))
        if not named:
            ways = ["a name", f"a number from 0 to {len(board.cells) - 1}"]
            hint = likeliest(pin, [cell.name for cell in board.cells])
            hint = hint or f" Give {listed(ways, 'or')}."
            raise BadInput(f"Cannot pin {quoted(pin)}: the board has no such cell.{hint}")
        cells |= named
    return cells


def balance(
    design: Design, trials: Trials, target: int | None = None, pins: Collection[int] = ()
) -> Balanced:
    """`target` is the median length wanted, in rounds."""
    trials.check(design)
    if target is not None:
        whole(target, "The target in rounds", 1, MAX_ROUNDS)
    even = with_even_paybacks(design, pins)
    probes = trials.at_most(_PROBE_GAMES, _PROBE_TURNS) if trials.turns else trials
    search = _Search(even, pins, replace(probes, seed=trials.seed + 1).part(0, 0.6))
    factor = search.to_end_games() if target is None else search.to_length(target)
    tuned = search.design_at(factor)
    checks = trials.at_most(_CHECK_GAMES, _CHECK_TURNS) if trials.turns else trials
    before = _assess(design, checks.part(0.6, 0.8))
    after = before if tuned == design else _assess(tuned, checks.part(0.8, 1))
    factor = 1.0 if tuned == even else factor
    changed = changes(design.board, tuned.board)
    slips = [slip for slip in slips_to_mend(design, pins) if slip.cause]
    return Balanced(before, after, changed, factor, target, sorted(pins), slips)


def _slip_notes(design: Design, slips: Iterable[StrayFigure]) -> Iterator[str]:
    for (cell, figure, cause), alike in groupby(slips, key=lambda s: (s.cell, s.figure, s.cause)):
        first, *rest = together = list(alike)
        name = design.board.cells[cell].name
        what = f"{figure}s" if rest else figure_named(design, first)
        typed, meant = ([f"{getattr(s, key):,}" for s in together] for key in ("now", "fair"))
        yield f"{name} had {cause} in its {what}: {listed(typed)} for {listed(meant)}."


def changes(before: Board, after: Board) -> list[BalanceChange]:
    found = []
    for index, (old, new) in enumerate(zip(before.cells, after.cells, strict=True)):
        one_rent = len(old.rents) == 1
        for figure, was, now in (
            ("price", old.price, new.price),
            ("rent", old.rents[0], new.rents[0]) if one_rent else ("rent", old.rents, new.rents),
            ("house_cost", old.house_cost, new.house_cost),
            ("tax", old.tax, new.tax),
        ):
            if was != now:
                found.append(BalanceChange(index, old.name, figure, was, now))
    return found


def _assess(design: Design, trials: Trials) -> Assessment:
    figures = figures_of(design)
    pace = pace_of(design, trials.part(0, 0.7).play(design))
    test = Playtest(trials.seed, pace, None, try_ideas(design, trials.part(0.7, 1)))
    return Assessment(figures, pace, [*exact_findings(figures), *played_findings(figures, test)])


def _miss(pace: Pace, target: int) -> float:
    return abs(log(pace.length.value / target))


def _meets(pace: Pace, target: int) -> bool:
    return abs(pace.length.value - target) <= _CLOSE * target and pace.length.value < CUT_OFF


class _Search:
    """Looks for the factor on every rent that gives a length. Higher rents end games sooner."""

    def __init__(self, design: Design, pins: Collection[int], trials: Trials) -> None:
        self._design, self._pins, self._trials = design, pins, trials
        self._paces: dict[float, Pace] = {}

    def design_at(self, factor: float) -> Design:
        return self._design if factor == 1 else scaled(self._design, factor, self._pins)

    def pace_at(self, factor: float) -> Pace:
        if factor not in self._paces:
            step, design = 1 / (_HALVINGS + 2), self.design_at(factor)
            trials = self._trials.part(len(self._paces) * step, (len(self._paces) + 1) * step)
            self._paces[factor] = pace_of(design, trials.play(design))
        return self._paces[factor]

    def to_end_games(self) -> float:
        if not self.pace_at(1).is_endless:
            return 1
        steps = (1.5, 2, 3, _REACH)
        return next((step for step in steps if self.pace_at(step).unfinished.value < 0.05), 1)

    def to_length(self, target: int) -> float:
        limit = self._design.layout.rules.rounds
        start = self.pace_at(1)
        if (limit is not None and target > limit) or _miss(start, target) < _CLOSE / 2:
            return 1
        low, high = (1.0, _REACH) if start.length.value > target else (1 / _REACH, 1.0)
        if self._is_long(high if low == 1 else low, target) != (low == 1):
            for _ in range(_HALVINGS):
                middle = sqrt(low * high)
                low, high = (middle, high) if self._is_long(middle, target) else (low, middle)
        ending = [factor for factor, pace in self._paces.items() if not pace.is_endless] or [1]
        best = min(ending, key=lambda f: (_miss(self._paces[f], target), abs(log(f))))
        # A board is not bent out of shape for a gain that nobody would notice.
        gain = _miss(start, target) - _miss(self._paces[best], target)
        return best if gain > _CLOSE or _meets(self._paces[best], target) or start.is_endless else 1

    def _is_long(self, factor: float, target: int) -> bool:
        pace = self.pace_at(factor)
        return pace.is_endless or pace.length.value >= target
