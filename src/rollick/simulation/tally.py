"""Running totals of games. They are all integers, so they add up the same in any order."""

from collections import Counter
from math import lcm

from rollick.simulation.playing import Outcome

_DIGITS_KEPT = 4


class Sample:
    """Whole numbers in bounded space: exact sums, and counts to four significant digits."""

    def __init__(self) -> None:
        self.count = self.total = self.squares = 0
        self.counts: Counter[int] = Counter()
        self.ends: tuple[int, int] | None = None  # the least and the most

    def extend(self, values: list[int]) -> None:
        for value, times in Counter(values).items():
            self.count += times
            self.total += value * times
            self.squares += value * value * times
            step = 10 ** max(0, len(str(abs(value))) - _DIGITS_KEPT)
            self.counts[value - value % step] += times
        self._reach(values)

    def merge(self, other: "Sample") -> None:
        self.count += other.count
        self.total += other.total
        self.squares += other.squares
        self.counts.update(other.counts)
        self._reach(list(other.ends or ()))

    def _reach(self, values: list[int]) -> None:
        if values:
            values = [*values, *(self.ends or ())]
            self.ends = min(values), max(values)


class Tally:
    def __init__(self, players: int) -> None:
        self.whole_win = lcm(*range(1, players + 1))  # so that any split of a win is whole
        self.turns = self.shared = 0
        self.wins = [0] * players
        self.seat_wins = [0] * players
        self.scores = [Sample() for _ in range(players)]
        self.rounds = Sample()
        self.finished_rounds = Sample()
        self.first_knockout = Sample()

    @property
    def games(self) -> int:
        return self.rounds.count

    def extend(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            self.turns += outcome.turns
            self.shared += len(outcome.winners) > 1
            for player in outcome.winners:
                share = self.whole_win // len(outcome.winners)
                self.wins[player] += share
                self.seat_wins[outcome.seats[player]] += share
        for player, scores in enumerate(self.scores):
            scores.extend([outcome.scores[player] for outcome in outcomes])
        self.rounds.extend([outcome.rounds for outcome in outcomes])
        self.finished_rounds.extend([outcome.rounds for outcome in outcomes if outcome.finished])
        self.first_knockout.extend([o.first_knockout for o in outcomes if o.first_knockout])

    def merge(self, other: "Tally") -> None:
        self.turns += other.turns
        self.shared += other.shared
        for place, scores in enumerate(self.scores):
            self.wins[place] += other.wins[place]
            self.seat_wins[place] += other.seat_wins[place]
            scores.merge(other.scores[place])
        self.rounds.merge(other.rounds)
        self.finished_rounds.merge(other.finished_rounds)
        self.first_knockout.merge(other.first_knockout)
