"""Which `max_houses` makes the best game of HKU Monopoly, at tables of four.

The best limit is the one that leaves most room for skill, among those where no single idea
dominates and where, even among experts, few games put somebody out in their first half.
"""

import argparse

from rollick.games.monopoly.boards import bundled_board
from rollick.games.monopoly.rules.board import HKU
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.findings import is_dominant
from rollick.games.monopoly.workshop.playtest import routs
from rollick.games.monopoly.workshop.trials import Trials
from rollick.simulation import Workers

LIMITS = (1, 2, 3, 4, 5, 6, 30)
MOST_EARLY_KNOCKOUTS = 0.1
COLUMNS = (
    "`max_houses`",
    "Piling up houses ruins most rivals and wins",
    "Someone is out by half-time",
    "Someone is out by the end",
    "One `expert` beats three `steady`",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    games = parser.parse_args().games
    print("|", " | ".join(COLUMNS), "|\n|" + " ---: |" * len(COLUMNS))
    skill_by_limit = {}
    with Workers() as workers:
        trials = Trials(games=games, turns=None, workers=workers)
        for limit in LIMITS:
            design = Design.of(bundled_board(HKU), {"max_houses": limit})
            half_time = (design.layout.rules.rounds or 0) / 2
            piling = routs(trials.play(design, ["piler", *["steady"] * 3]))
            experts = trials.play(design, ["expert"] * 4).outcomes
            knockouts = [game.first_knockout for game in experts if game.first_knockout]
            early = sum(round_ <= half_time for round_ in knockouts) / games
            skill = trials.play(design, ["expert", *["steady"] * 3]).result.players[0].win_rate
            shares = (piling.value, early, len(knockouts) / games, skill)
            print(f"| {limit} |", " | ".join(f"{share:.0%}" for share in shares), "|", flush=True)
            if not is_dominant(piling) and early <= MOST_EARLY_KNOCKOUTS:
                skill_by_limit[limit] = skill
    print(f"\nBest: max_houses={max(skill_by_limit, key=skill_by_limit.__getitem__)}")


if __name__ == "__main__":
    main()
