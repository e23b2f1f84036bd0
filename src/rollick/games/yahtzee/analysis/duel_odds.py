"""The duel's exact odds, counted in whole numbers over every possible roll."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import combinations, product
from math import prod, sqrt

from rollick.games.yahtzee.rules.design import FACES
from rollick.games.yahtzee.rules.duel import COMBINATIONS, combination
from rollick.games.yahtzee.rules.scoring import DICE, TITLES

_ROLLS: int = len(FACES) ** DICE


@dataclass(frozen=True)
class DuelOdds:
    """One player's odds. Combinations go by the names in the dialogue."""

    rolls: int
    per_roll: dict[str, float]  # each combination's chance in one roll
    combinations: dict[str, float]  # its chance in the whole duel
    scores: dict[int, float]  # each total's chance, lowest total first
    mean: float
    sd: float
    tie: float

    @property
    def win(self) -> float:
        return (1 - self.tie) / 2


def duel_odds(rolls: int, ordered_straight: bool = False) -> DuelOdds:
    ways: dict[int, Counter[int]] = {box: Counter() for box in COMBINATIONS}
    for roll in product(FACES, repeat=DICE):
        box, points = combination(roll, ordered_straight)
        if points:
            ways[box][points] += 1
    made = _chance_of_each_set({box: ways[box].total() for box in COMBINATIONS}, rolls)

    scores: dict[int, float] = defaultdict(float)
    for boxes, chance in made.items():
        # Which roll makes a combination first is independent of what else is made.
        share = chance / prod(ways[box].total() for box in boxes)
        for picks in product(*(ways[box].items() for box in boxes)):
            scores[sum(points for points, _ in picks)] += share * prod(n for _, n in picks)
    mean = sum(total * chance for total, chance in scores.items())
    return DuelOdds(
        rolls=rolls,
        per_roll={TITLES[box]: ways[box].total() / _ROLLS for box in COMBINATIONS},
        combinations={
            TITLES[box]: 1 - sum(chance for boxes, chance in made.items() if box not in boxes)
            for box in COMBINATIONS
        },
        scores={total: scores[total] for total in sorted(scores) if scores[total]},
        mean=mean,
        sd=sqrt(sum((total - mean) ** 2 * chance for total, chance in scores.items())),
        tie=sum(chance**2 for chance in scores.values()),
    )


def _chance_of_each_set(ways: dict[int, int], rolls: int) -> dict[tuple[int, ...], float]:
    """The chance that exactly these combinations are made, by inclusion and exclusion."""
    sets = _subsets(COMBINATIONS)
    blanks = _ROLLS - sum(ways.values())
    within = {boxes: (blanks + sum(ways[box] for box in boxes)) ** rolls for boxes in sets}
    return {
        boxes: sum((-1) ** (len(boxes) - len(part)) * within[part] for part in _subsets(boxes))
        / within[COMBINATIONS]
        for boxes in sets
    }


def _subsets(boxes: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [part for size in range(len(boxes) + 1) for part in combinations(boxes, size)]
