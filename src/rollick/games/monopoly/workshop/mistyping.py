"""What a mistyped figure was meant to be: a zero too many or too few, or two things swapped."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from math import log
from statistics import median
from typing import Final

Rents = tuple[int, ...]

SWAPPED: Final = "two figures swapped"

_STRAYS: Final = log(4)  # rents further than this from their expected run have a slip in them
_FITS: Final = log(3.3)  # the bundled boards' own rents stray by up to 3 times
_MOST_SLIPS: Final = 2  # in one list of rents
_MOST_ZEROS: Final = 3


def off_by(ratio: float) -> float:
    """The factor between two figures, whichever is the greater."""
    return max(ratio, 1 / ratio)


def rezeroed(figure: int) -> list[int]:
    """With zeros put on or taken off its end, or one put in or taken out anywhere."""
    digits = str(figure)
    powers = [10**zeros for zeros in range(1, _MOST_ZEROS + 1)]
    found = {figure * power for power in powers}
    found |= {figure // power for power in powers if figure % power == 0}
    for at in range(1, len(digits)):
        if figure >= 100:  # 1,050 is a likely figure, and 105 is not
            found.add(int(f"{digits[:at]}0{digits[at:]}"))
        if digits[at] == "0":
            found.add(int(digits[:at] + digits[at + 1 :]))
    return sorted(found - {0})


def transposed(figure: int) -> list[int]:
    """With two digits that stand together swapped."""
    d = str(figure)
    found = {int(d[:at] + d[at + 1] + d[at] + d[at + 2 :]) for at in range(len(d) - 1)}
    return sorted(other for other in found - {figure} if len(str(other)) == len(d))


def retyped(figure: int) -> list[int]:
    """What a round figure, such as a price, may have been meant for."""
    return rezeroed(figure) + [other for other in transposed(figure) if other % 10 == 0]


def awkwardness(figure: int) -> float:
    """A small handicap, so that of two figures that fit alike the rounder is chosen."""
    return 0.06 * len(str(figure).rstrip("0")) + 0.2 * (figure > 50 and figure % 5 != 0)


def nearest_retyped(figure: int, expected: float) -> int:
    return min(retyped(figure), key=lambda n: log(off_by(n / expected)) + awkwardness(n))


def slip_in(typed: int, meant: int) -> str:
    """The slip in words, or nothing if the one is no slip for the other."""
    if meant in rezeroed(typed):
        zeros = abs(len(str(typed)) - len(str(meant)))
        count = "a zero" if zeros == 1 else f"{zeros} zeros"
        return f"{count} too {'many' if typed > meant else 'few'}"
    return SWAPPED if meant in transposed(typed) else ""


def falls(rents: Sequence[float]) -> bool:
    return any(after < before for before, after in pairwise(rents))


def meant_rents(typed: Rents, expected: Sequence[float], twins: Sequence[Rents] = ()) -> Rents:
    """`typed` with its evident slips undone. `twins` are the rents of land at the same price."""

    def errors(rents: Rents) -> list[float]:
        # The 0 stands for the price, which the rents as a whole have to suit.
        return [0.0, *(log(rent / usual) for rent, usual in zip(rents, expected, strict=True))]

    def stray(rents: Rents) -> float:
        return max(errors(rents)) - min(errors(rents))

    def misfit(rents: Rents) -> float:
        centre = median(found := errors(rents))
        return sum(abs(error - centre) for error in found) + falls(rents)

    for twin in twins:
        differs_once = sum(a != b for a, b in zip(typed, twin, strict=True)) == 1 < len(typed)
        if (
            differs_once
            and twin in _one_slip_away(typed, True)
            and misfit(twin) < misfit(typed) - 0.2
        ):
            return twin
    rents = typed
    for _ in range(_MOST_SLIPS):
        is_falling = falls(rents)
        if not is_falling and stray(rents) <= _STRAYS:
            break
        options = _one_slip_away(rents, is_falling)
        best = min(options, key=lambda option: misfit(option) + sum(map(awkwardness, option)))
        if not is_falling and len(rents) > 1 and misfit(rents) - misfit(best) < _FITS:
            break
        rents = best
        if not falls(rents) and stray(rents) <= _FITS:
            return rents
    return typed


def _one_slip_away(rents: Rents, with_swaps: bool) -> Iterator[Rents]:
    for level, rent in enumerate(rents):
        for other in rezeroed(rent) + transposed(rent) * with_swaps:
            yield (*rents[:level], other, *rents[level + 1 :])
    for power in (10**zeros for zeros in range(1, _MOST_ZEROS + 1)):
        yield tuple(rent * power for rent in rents)
        if not any(rent % power for rent in rents):
            yield tuple(rent // power for rent in rents)
    for a, b in combinations(range(len(rents) * with_swaps), 2):
        swapped = (*rents[:a], rents[b], *rents[a + 1 : b], rents[a], *rents[b + 1 :])
        if not falls(swapped):
            yield swapped
