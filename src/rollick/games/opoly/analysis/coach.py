"""Opoly has no decisions, so its coach says what the next spin may do."""

from collections.abc import Iterator

from rollick.coaching.figures import percent
from rollick.core.progress import Progress
from rollick.core.text import listed
from rollick.games.opoly.rules.state import SPINNER, OpolyState, advance, doubles, is_won


def hints(state: OpolyState, progress: Progress | None) -> Iterator[str]:
    ends = {
        spin: advance(state.size, state.position, state.reward, state.turns + 1, spin)
        for spin in SPINNER.choices
    }
    winning = [str(spin) for spin, (_, reward) in ends.items() if is_won(reward)]
    doubling = [str(spin) for spin, (cell, _) in ends.items() if doubles(state.size, cell)]
    spins = winning or doubling
    effect = "wins" if winning else f"doubles your {'debt' if state.reward < 0 else 'reward'}"
    if spins:
        chance = percent(len(spins) / len(ends), 0)
        yield f"There is nothing to decide. A spin of {listed(spins, 'or')} {effect} ({chance})."
    else:
        yield f"There is nothing to decide, and no spin from here {effect}."
