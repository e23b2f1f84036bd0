"""Who sits with whom, and the dice that they are dealt."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import blake2s
from itertools import combinations, permutations
from random import Random

from rollick.core.draws import stream
from rollick.core.state import Need, State

STAND_IN = -1  # in place of an entry, where there are too few
_SOLO_DEALS = 4  # to a table
_NUMBERS_A_HASH = 8


@dataclass(frozen=True)
class ScheduledTable:
    """Some entries, and the games that they play together. Its members count from 0."""

    members: tuple[int, ...]  # the entries
    guests: frozenset[int]  # the members who only make up the numbers
    deals: tuple[int, ...]  # of each game, which fixes its dice
    solo: bool = False  # then each member plays each deal alone

    def seatings(self, game: int) -> list[tuple[int, ...]]:
        """The member in each seat. They move one seat along from game to game."""
        size = len(self.members)
        if self.solo:
            return [(member,) for member in range(size)]
        return [tuple((seat - game) % size for seat in range(size))]

    def without(self, withdrawn: Set[int], entries: int, seed: int) -> "ScheduledTable":
        """Guests take the places of the withdrawn, or those who meet them would win more easily."""
        vacant = [place for place, entry in enumerate(self.members) if entry in withdrawn]
        if not vacant:
            return self
        generator = stream(seed, f"guests {self.deals[0]} {self.members}")
        free = [
            each for each in range(entries) if each not in withdrawn and each not in self.members
        ]
        members = list(self.members)
        for place, guest in zip(vacant, _shuffled(free, generator), strict=False):
            members[place] = guest
        return replace(self, members=tuple(members), guests=self.guests.union(vacant))


def tables(entries: int, seats: int, games: int, seed: int) -> Iterator[ScheduledTable]:
    """Enough for each entry to play exactly `games`, and each seat as often as the next."""
    if seats == 1:
        everyone = (*range(entries), *[STAND_IN] * (entries == 1))
        for first in range(0, games, _SOLO_DEALS):
            deals = tuple(range(first, min(first + _SOLO_DEALS, games)))
            yield ScheduledTable(
                everyone, frozenset(range(entries, len(everyone))), deals, solo=True
            )
        return
    mixer = _Mixer(entries, seats, stream(seed, "tables"))
    whole, rest = divmod(games, seats)
    yield from mixer.tables(range(whole), seats)
    yield from mixer.tables(range(whole, whole + bool(rest)), rest)


class _Mixer:
    """Seats everyone once for each deal, so that every pair meets about equally often."""

    def __init__(self, entries: int, seats: int, generator: Random) -> None:
        self._entries, self._seats, self._generator = entries, seats, generator
        self._met = [[0] * entries for _ in range(entries)]

    def tables(self, deals: range, games: int) -> Iterator[ScheduledTable]:
        seats, waiting = self._seats, list[int]()
        for deal in deals:
            # Those left over from the last deal come first, and so must not come again too soon.
            line = waiting + sorted(
                _shuffled(range(self._entries), self._generator), key=waiting.__contains__
            )
            groups = [line[first : first + seats] for first in range(0, len(line), seats)]
            waiting = groups.pop() if len(groups[-1]) < seats else []
            self._mix(groups)
            yield from (self._table(group, [], deal, games) for group in groups)
            if waiting and (self._entries < seats or deal == deals[-1]):
                yield self._table(waiting, self._guests(waiting), deal, games)
                waiting = []

    def _mix(self, groups: list[list[int]]) -> None:
        """Swap entries between tables for as long as that brings together those who met less."""
        met, improved = self._met, True
        while improved:
            improved = False
            for one, other in combinations(groups, 2):
                for here in range(self._seats):
                    for there in range(self._seats):
                        a, b = one[here], other[there]
                        if a in other or b in one:
                            continue
                        gain = sum([met[a][c] - met[b][c] for c in one if c != a])
                        gain += sum([met[b][c] - met[a][c] for c in other if c != b])
                        if gain > 0:
                            one[here], other[there], improved = b, a, True

    def _guests(self, group: list[int]) -> list[int]:
        others = _shuffled(
            [each for each in range(self._entries) if each not in group], self._generator
        )
        others.sort(key=lambda other: sum(self._met[other][entry] for entry in group))
        return (others + [STAND_IN] * self._seats)[: self._seats - len(group)]

    def _table(self, group: list[int], guests: list[int], deal: int, games: int) -> ScheduledTable:
        for one, other in permutations(group, 2):
            self._met[one][other] += 1
        members = _shuffled(group + guests, self._generator)
        places = frozenset(place for place, entry in enumerate(members) if entry in guests)
        return ScheduledTable(tuple(members), places, (deal,) * games)


def _shuffled(entries: range | list[int], generator: Random) -> list[int]:
    # random() is the one method whose sequence Python promises to keep across versions.
    return sorted(entries, key=lambda _: generator.random())


class DealtDraws:
    """Draws that belong to a seat and a round, so that no choice of anyone's shifts later dice."""

    def __init__(self, seed: str) -> None:
        self._seed = seed
        self._counts: dict[tuple[int, int, str], int] = {}
        self._known = _known_draws(seed)

    def draw(self, state: State) -> tuple[int, ...]:
        need = state.need
        assert need
        occasion = state.round, state.to_move, need.kind
        self._counts[occasion] = count = self._counts.get(occasion, 0) + 1
        known = self._known.get((occasion, count))
        if known is None or known[0] is not need:
            key = f"{self._seed}/{state.round}/{state.to_move}/{need.kind}/{count}"
            known = self._known[occasion, count] = need, _drawn(key, need)
        return known[1]


@lru_cache(maxsize=1)
def _known_draws(seed: str) -> dict[object, tuple[Need, tuple[int, ...]]]:
    """One deal is played many times running, and hashing is as dear as a move."""
    return {}


def _drawn(key: str, need: Need) -> tuple[int, ...]:
    numbers, bits = [], 0
    for place in range(need.count):
        if place % _NUMBERS_A_HASH == 0:
            bits = int.from_bytes(blake2s(f"{key}/{place}".encode()).digest())
        bits, index = divmod(bits, len(need.choices))
        numbers.append(need.choices[index])
    return tuple(numbers)
