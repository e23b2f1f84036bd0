"""The warnings: what is wrong with a board, in plain words, and what to do about it."""

from itertools import groupby, pairwise
from typing import Final

from rollick.coaching.figures import percent
from rollick.core.text import counted, listed
from rollick.games.monopoly.analysis.odds import levels
from rollick.games.monopoly.boards.groups import strays
from rollick.games.monopoly.rules.board import STREET, UTILITY, Board, Cell
from rollick.games.monopoly.workshop.control_advice import BALANCE, ControlAdvice, advice, rule
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import ExactFigures, LandFigures, figures_of
from rollick.games.monopoly.workshop.finding import Finding
from rollick.games.monopoly.workshop.mistyping import SWAPPED, falls, off_by
from rollick.games.monopoly.workshop.money_check import money_findings
from rollick.games.monopoly.workshop.playtest import IDEA_SEATS, Estimate, Playtest
from rollick.games.monopoly.workshop.price_check import (
    EVEN,
    StrayFigure,
    mended,
    round_price,
    slips,
    slowness,
)
from rollick.games.monopoly.workshop.scale import scale_of
from rollick.games.monopoly.workshop.trials import CUT_OFF
from rollick.games.monopoly.workshop.wording import counted_turns

BEST_MAX_HOUSES: Final = 3  # on the HKU rules, as benchmarks/max_houses.py finds
_DOMINANT: Final = 0.4  # of the games at a table of four, at the low end of its interval


def exact_findings(figures: ExactFigures) -> list[Finding]:
    """What can be said at once, with no game played."""
    by_cell = groupby(slips(figures), key=lambda slip: slip.cell)
    found = [_of_slips(figures, list(cell_slips)) for _, cell_slips in by_cell]
    named = {finding.cell for finding in found}
    found += [f for f in (*_falling_rents(figures), *_too_dear(figures)) if f.cell not in named]
    board = figures.design.board
    for cell, trouble, remedy in strays(board):
        found.append(Finding("stray_street", trouble, remedy, cell, board.cells[cell].name))
    found += [_unreachable(figures, cell) for cell in figures.unreachable]
    return [*_all_round(figures), *money_findings(figures.design), *found]


def figure_findings(board: Board) -> list[Finding]:
    """The exact findings on the board's own rules, but those that reading its file has noted."""
    return [f for f in exact_findings(figures_of(Design.of(board))) if f.kind != "stray_street"]


def played_findings(figures: ExactFigures, test: Playtest) -> list[Finding]:
    found = [_endless(figures, test)] if test.pace.is_endless else []
    for idea, wins in test.ideas.items():
        if is_dominant(wins):
            found.append(_IDEAS[idea](figures, percent(wins.value, 0)))
    return found


def is_dominant(wins: Estimate) -> bool:
    return wins.low > _DOMINANT


def _of_slips(figures: ExactFigures, cell_slips: list[StrayFigure]) -> Finding:
    first, money = cell_slips[0], figures.design.board.money
    cell = figures.design.board.cells[first.cell]
    name = cell.name
    if first.figure == "tax":
        trouble = (
            f"{name} takes {money(first.now)}, and a player starts with"
            f" {money(figures.design.layout.rules.cash)}, so one landing can ruin anyone."
        )
        return Finding("ruinous_charge", trouble, _remedy(figures, cell_slips), first.cell, name)
    land = figures.lands[first.cell]
    in_a_list = first.figure == "rent" and first.cause and len(cell.rents) > 1
    if in_a_list and falls(cell.rents) and (cell.kind != STREET or first.cause == SWAPPED):
        meant = mended(figures.design, cell_slips).board.cells[first.cell].rents
        remedy = f"Make each one higher than the one before: {' '.join(map(str, meant))}."
        return Finding("falling_rent", _fall(cell), remedy, first.cell, name)
    if first.figure == "price" and off_by(slowness(figures).get(first.cell, 1)) <= EVEN:
        kind = "bargain" if first.favours_owner else "unaffordable"
        trouble = f"{name} costs {money(first.now)}, which looks like {first.cause}."
        return Finding(kind, trouble, _remedy(figures, cell_slips), first.cell, name)
    if in_a_list or first.cause == SWAPPED:
        trouble = (
            f"{name} has {first.now:,} for its {figure_named(figures.design, first)},"
            f" which looks like {first.cause}."
        )
    elif first.figure == "house_cost":
        side = "less" if first.favours_owner else "more"
        trouble = f"A house on {name} costs {money(first.now)}, far {side} than on its neighbours."
    elif first.level:
        side = "much" if first.favours_owner else "little"
        trouble = (
            f"{name} charges {money(first.now)} {_with(figures.design, first)},"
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


def _remedy(figures: ExactFigures, cell_slips: list[StrayFigure]) -> str:
    money = figures.design.board.money
    steps = []
    for slip in cell_slips:
        kind = figures.design.board.cells[slip.cell].kind
        if slip.figure == "rent" and kind != STREET and not slip.cause:
            steps.append(f"its first rent {slip.fair:,}, with the others in step")
        else:
            is_multiple = slip.figure == "rent" and kind == UTILITY
            fair = f"{slip.fair:,} times the roll" if is_multiple else money(slip.fair)
            steps.append(f"its {figure_named(figures.design, slip)} {fair}")
    return f"Make {listed(steps)}."


def figure_named(design: Design, slip: StrayFigure) -> str:
    """`house cost`, or `rent with 2 houses`."""
    return f"rent {_with(design, slip)}" if slip.level else slip.figure.replace("_", " ")


def _with(design: Design, slip: StrayFigure) -> str:
    cell = design.board.cells[slip.cell]
    if cell.kind != STREET:
        return f"with {slip.level + 1} owned"
    last = slip.level + 1 == len(cell.rents)
    return "with a hotel" if last else f"with {counted(slip.level, 'house')}"


def _falling_rents(figures: ExactFigures) -> list[Finding]:
    remedy = "Make each one higher than the one before, or owning more earns less."
    return [
        Finding("falling_rent", _fall(cell), remedy, index, cell.name)
        for index, cell in enumerate(figures.design.board.cells)
        if falls(cell.rents)
    ]


def _fall(cell: Cell) -> str:
    before, after = next(pair for pair in pairwise(cell.rents) if falls(pair))
    return f"The rents of {cell.name} fall from {before:,} to {after:,}."


def _too_dear(figures: ExactFigures) -> list[Finding]:
    """Land whose rents suit its price, but whose price suits nobody's purse."""
    design, scale = figures.design, scale_of(figures.design)
    money, cash = design.board.money, design.layout.rules.cash
    return [
        Finding(
            "unaffordable",
            f"{deed.name} costs {money(deed.price)}, and a player starts with {money(cash)}.",
            f"Make its price {money(round_price(2 * scale.price))} or so, with its rents in step.",
            deed.cell,
            deed.name,
        )
        for deed in design.layout.lands
        if deed.price > scale.purse and "price" not in scale.factors and scale.price <= cash
    ]


def _all_round(figures: ExactFigures) -> list[Finding]:
    found = []
    for figure, factor in scale_of(figures.design).factors.items():
        name, others = figure.replace("_", " "), "rents" if figure == "price" else "prices"
        side, verb = ("low", "Multiply") if factor > 1 else ("high", "Divide")
        kind = "bargain" if (factor < 1) == (figure == "rent") else "never_pays_back"
        trouble = f"{name.capitalize()}s are far too {side} for the {others}, all round the board."
        found.append(Finding(kind, trouble, f"{verb} every {name} by {off_by(factor):,.0f}."))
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
    cause = "because players collect money faster than they lose it"
    if test.pace.bots:
        cause = "which may be these bots' doing: those that never trade seldom finish"
        remedy = "See whether the board is to blame, with a report that names no bots"
    return Finding(
        "games_do_not_end",
        f"{percent(test.pace.unfinished.value, 0)} of games are still going after {CUT_OFF}"
        f" rounds, {cause}.",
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
