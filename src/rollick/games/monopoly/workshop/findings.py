"""The warnings: what is wrong with a board, in plain words, and what to do about it."""

from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median
from typing import Any, Final

from rollick.coaching.figures import percent
from rollick.core.text import counted, listed
from rollick.games.monopoly.analysis.odds import levels
from rollick.games.monopoly.boards.groups import strays
from rollick.games.monopoly.rules.board import STREET
from rollick.games.monopoly.workshop.advice import BALANCE, ControlAdvice, advice, rule
from rollick.games.monopoly.workshop.exact_figures import ExactFigures, LandFigures
from rollick.games.monopoly.workshop.playtest import IDEA_SEATS, Estimate, Playtest
from rollick.games.monopoly.workshop.price_check import (
    Slip,
    off_by,
    rent_level,
    round_price,
    slips,
    slowness,
)
from rollick.games.monopoly.workshop.trials import CUT_OFF
from rollick.games.monopoly.workshop.wording import counted_turns

BEST_MAX_HOUSES: Final = 3  # on the HKU rules, as benchmarks/max_houses.py finds
_DOMINANT: Final = 0.4  # of the games at a table of four, at the low end of its interval

TITLES: Final = {
    "bargain": "A bargain",
    "never_pays_back": "Never pays back",
    "falling_rent": "A rent that falls",
    "stray_street": "A street on its own",
    "unaffordable": "Too dear to buy",
    "unreachable": "Cannot be reached",
    "games_do_not_end": "Games do not end",
    "dominant_strategy": "A dominant strategy",
}


@dataclass(frozen=True)
class Finding:
    kind: str  # one of TITLES
    trouble: str
    remedy: str | ControlAdvice
    cell: int | None = None
    name: str | None = None

    @property
    def title(self) -> str:
        return TITLES[self.kind]

    @property
    def message(self) -> str:
        return f"{self.trouble} {self.remedy}"

    def as_data(self) -> dict[str, Any]:
        place = {} if self.cell is None else {"cell": self.cell, "name": self.name}
        return {"kind": self.kind, "message": self.message, "remedy": str(self.remedy), **place}


def exact_findings(figures: ExactFigures) -> list[Finding]:
    """What can be said at once, with no game played."""
    by_cell = groupby(slips(figures), key=lambda slip: slip.cell)
    found = [_of_slips(figures, list(cell_slips)) for _, cell_slips in by_cell]
    named = {finding.cell for finding in found}
    found += [f for f in _falling_rents(figures) if f.cell not in named]
    board = figures.design.board
    for cell, trouble, remedy in strays(board):
        found.append(Finding("stray_street", trouble, remedy, cell, board.cells[cell].name))
    return [*_all_round(figures), *found, *(_unreachable(figures, n) for n in figures.unreachable)]


def played_findings(figures: ExactFigures, test: Playtest) -> list[Finding]:
    found = [_endless(figures, test)] if test.pace.is_endless else []
    for idea, wins in test.ideas.items():
        if is_dominant(wins):
            found.append(_IDEAS[idea](figures, percent(wins.value, 0)))
    return found


def is_dominant(wins: Estimate) -> bool:
    return wins.low > _DOMINANT


def _of_slips(figures: ExactFigures, cell_slips: list[Slip]) -> Finding:
    land = figures.lands[cell_slips[0].cell]
    first, name, money = cell_slips[0], land.deed.name, figures.design.board.money
    if first.figure == "house_cost":
        side = "less" if first.favours_owner else "more"
        trouble = f"A house on {name} costs {money(first.now)}, far {side} than on its neighbours."
    elif first.level:
        side = "much" if first.favours_owner else "little"
        trouble = (
            f"{name} charges {money(first.now)} {_with(figures, first)},"
            f" far too {side} for land that costs {money(land.deed.price)}."
        )
    elif not first.now:
        trouble = f"{name} charges no rent, so it never pays back its {money(land.deed.price)}."
    else:
        verdict = "is a bargain" if first.favours_owner else "will hardly ever pay back"
        trouble = (
            f"{name} {verdict}: at {money(land.deed.price)} it earns its price in"
            f" {counted_turns(land.payback or 0)}, where a {land.deed.kind} here should take about"
            f" {(land.payback or 0) / slowness(figures)[first.cell]:,.0f}."
        )
    kind = "bargain" if first.favours_owner else "never_pays_back"
    return Finding(kind, trouble, _remedy(figures, cell_slips), first.cell, name)


def _remedy(figures: ExactFigures, cell_slips: list[Slip]) -> str:
    money = figures.design.board.money
    steps = []
    for slip in cell_slips:
        figure = f"{slip.figure.replace('_', ' ')} {_with(figures, slip) if slip.level else ''}"
        steps.append(f"its {figure.strip()} {money(slip.fair)}")
        if slip.figure == "rent" and figures.lands[slip.cell].deed.kind != STREET:
            steps[-1] = f"its first rent {slip.fair:,}, with the others in step"
    return f"Make {listed(steps)}."


def _with(figures: ExactFigures, slip: Slip) -> str:
    last = slip.level + 1 == len(figures.design.board.cells[slip.cell].rents)
    return "with a hotel" if last else f"with {counted(slip.level, 'house')}"


def _falling_rents(figures: ExactFigures) -> list[Finding]:
    found = []
    for index in figures.lands:
        cell = figures.design.board.cells[index]
        for before, after in pairwise(cell.rents):
            if after < before:
                trouble = f"The rents of {cell.name} fall from {before:,} to {after:,}."
                remedy = "Make each one higher than the one before, or owning more earns less."
                found.append(Finding("falling_rent", trouble, remedy, index, cell.name))
                break
    return found


def _all_round(figures: ExactFigures) -> list[Finding]:
    found = []
    if (factor := rent_level(figures)) != 1:
        kind, side, verb = ("never_pays_back", "low", "Multiply")
        if factor < 1:
            kind, side, verb = ("bargain", "high", "Divide")
        trouble = f"Rents are far too {side} for the prices, all round the board."
        found.append(Finding(kind, trouble, f"{verb} every rent by {off_by(factor):,.0f}."))
    prices = [land.deed.price for land in figures.lands.values()]
    cash, money = figures.design.layout.rules.cash, figures.design.board.money
    if prices and (usual := median(prices)) > cash:
        trouble = f"Most land costs more than the {money(cash)} that a player starts with."
        more_cash = rule("cash", round_price(7.5 * usual))
        remedy = advice("Lower the prices, or play with ", more_cash, ".")
        found.append(Finding("unaffordable", trouble, remedy))
    return found


def _unreachable(figures: ExactFigures, cell: int) -> Finding:
    name = figures.design.board.cells[cell].name
    return Finding(
        "unreachable",
        f"Once the game is under way, nobody can land on {name}.",
        "Every way to it is blocked by cells that send players elsewhere: move some of those.",
        cell,
        name,
    )


def _endless(figures: ExactFigures, test: Playtest) -> Finding:
    rules = figures.design.layout.rules
    remedy: str | ControlAdvice = advice("Raise the rents, as ", BALANCE, " does")
    if rules.builds_by_group and not rules.trading:
        remedy = "Allow trading, without which groups are seldom completed"
    elif rules.parking_pot or rules.go_landing_bonus or rules.snake_eyes_bonus:
        remedy = "Drop the house rules that hand out money, or raise the rents"
    return Finding(
        "games_do_not_end",
        f"{percent(test.pace.unfinished.value, 0)} of games are still going after {CUT_OFF}"
        " rounds, because players collect money faster than they lose it.",
        advice(remedy, ". Or stop the game at a limit, with ", rule("rounds", 60), "."),
    )


def _piling(figures: ExactFigures, share: str) -> Finding:
    rules = figures.design.layout.rules

    def cost_to_ruin(land: LandFigures) -> tuple[float, int]:
        ladder = levels(figures.odds, land.deed)
        ruinous = (level.cost for level in ladder if level.rent >= rules.cash)
        return next(ruinous, float("inf")), -land.bare.rent

    worst = min((land for land in figures.lands.values() if land.deed.max_houses), key=cost_to_ruin)
    way, most = "Limit the houses on a street: play with ", BEST_MAX_HOUSES
    if rules.max_houses <= BEST_MAX_HOUSES:
        way, most = "Lower the rents, or play with ", rules.max_houses - 1
    return Finding(
        "dominant_strategy",
        f"Each house doubles the rent, so one street can ruin anyone, and {worst.deed.name} does"
        " it most cheaply. A player who just piles houses on a few streets ruins most rivals"
        f" and wins, in {share} of {IDEA_SEATS}-player games.",
        advice(way, rule("max_houses", most), "."),
        worst.deed.cell,
        worst.deed.name,
    )


def _hoarding(figures: ExactFigures, share: str) -> Finding:
    return Finding(
        "dominant_strategy",
        f"A player who never buys anything wins {share} of {IDEA_SEATS}-player games.",
        "Make land worth owning: raise the rents, lower the prices, or play more rounds.",
    )


_IDEAS: Final = {"miser": _hoarding, "piler": _piling}
