"""How many turns each of Monopoly's lengths takes between `steady` bots, for each size of table.

uv run python benchmarks/lengths.py

The medians go into games/monopoly/lengths.py. A game that reaches the bots' limit on rounds counts
as that long.
"""

import argparse
from statistics import median_low, quantiles

from rollick import catalog
from rollick.core.draws import RandomDraws
from rollick.core.limits import BOT_ROUNDS
from rollick.core.playout import play_out
from rollick.core.state import State
from rollick.games.monopoly.lengths import CLASSIC, HKU


def turns_of(game: str, start: State, seed: int) -> int:
    state, seats = start.copy(), range(len(start.names))
    bots = [catalog.new_bot(game, "steady", seed=seed, seat=seat) for seat in seats]
    play_out(state, bots, RandomDraws(seed), BOT_ROUNDS)
    return state.turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for each figure")
    seeds = range(parser.parse_args().games)
    print("| Game | Length | Seats | Median turns | Middle half | In the menu |")
    print("| --- | --- | ---: | ---: | ---: | ---: |")
    for game, lengths in (("monopoly", CLASSIC), ("hku-monopoly", HKU)):
        for length in lengths:
            for seats, listed in zip(catalog.definition(game).seats, length.turns, strict=True):
                setup = catalog.make_setup(game, ["bot:steady"] * seats, rules=length.rules)
                start = catalog.begin(setup).state
                turns = [turns_of(game, start, seed) for seed in seeds]
                low, _, high = quantiles(turns)
                figures = (seats, median_low(turns), f"{low:.0f} to {high:.0f}", listed)
                print("|", " | ".join(map(str, (game, length.label, *figures))), "|", flush=True)


if __name__ == "__main__":
    main()
