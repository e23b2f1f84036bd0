"""Figures that wreck a game are named, and those that were mistyped are mended."""

from dataclasses import replace

import pytest

from rollick.games.monopoly.boards import board_from_data, board_to_edit
from rollick.games.monopoly.workshop.balance import balance
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import figures_of
from rollick.games.monopoly.workshop.findings import exact_findings
from rollick.games.monopoly.workshop.price_mending import with_even_paybacks
from rollick.games.monopoly.workshop.report import report
from rollick.games.monopoly.workshop.trials import Trials
from tests.games.monopoly.workshop.boards import EDITIONS, bundled, edited


def warnings(design):
    return exact_findings(figures_of(design))


def classic(**settings):
    return Design.of(replace(bundled("classic").board, **settings))


def with_card(**card):
    data = board_to_edit(bundled("classic").board)
    data["decks"][0]["cards"][0] = card
    return Design.of(board_from_data(data))


def all_round(design, figure, factor):
    for index, cell in enumerate(design.board.cells):
        design = edited(design, index, **{figure: round(getattr(cell, figure) * factor)})
    return design


def test_a_ruinous_tax_is_named_and_the_verdict_follows():
    made = report(edited(bundled("classic"), 4, tax=2000), Trials(games=4, turns=2000))
    assert made.verdict == "This board has 1 problem."
    assert [(f.name, f.remedy) for f in made.findings] == [("Income Tax", "Make its tax $200.")]


@pytest.mark.parametrize(
    ("design", "kind", "remedy"),
    [
        (bundled("classic", cash=15_000), "too_much_money", "cash=1500."),
        (bundled("hku", cash=150), "unaffordable", "cash=1500."),
        (bundled("hku", salary=2000, go_landing_bonus=True), "too_much_money", "salary=200."),
        (bundled("hku", salary=20), "too_little_money", "salary=200."),
        (bundled("classic", snake_eyes_bonus=5000), "too_much_money", "snake_eyes_bonus=500."),
        (bundled("classic", go_landing_bonus=2000), "too_much_money", "go_landing_bonus=200."),
        (bundled("classic", max_houses=1), "too_few_houses", "max_houses=3"),
        (bundled("hku", rounds=3), "too_short", "rounds=30."),
        (classic(houses=3), "too_few_houses", "32"),
        (classic(jail_fine=5000), "ruinous_charge", "$50."),
        (with_card(effect="pay", amount=1500), "ruinous_charge", "$150."),
        (with_card(effect="pay_each", amount=500), "ruinous_charge", "$50."),
        (with_card(effect="collect", amount=2000), "too_much_money", "$200."),
        (with_card(effect="collect_from_each", amount=500), "too_much_money", "$50."),
        (with_card(effect="repairs", per_house=250, per_hotel=100), "ruinous_charge", "$25."),
        (with_card(effect="repairs", per_house=25, per_hotel=1000), "ruinous_charge", "$100."),
        (with_card(effect="nearest_utility", multiplier=100), "ruinous_charge", "10 times"),
        (with_card(effect="nearest_railroad", multiplier=20), "ruinous_charge", "2 times"),
        (all_round(bundled("hku"), "price", 10), "never_pays_back", "every price by 10."),
        (all_round(classic(), "house_cost", 10), "never_pays_back", "every house cost by 10."),
        (all_round(classic(), "house_cost", 0.1), "bargain", "every house cost by 10."),
        (edited(bundled("hku"), 39, price=1700, rents=(200,)), "unaffordable", "its price"),
    ],
)
def test_a_figure_that_wrecks_the_game_gets_one_warning_with_what_would_fit(design, kind, remedy):
    (finding,) = warnings(design)
    assert finding.kind == kind
    assert remedy in str(finding.remedy)


@pytest.mark.parametrize("edition", [*EDITIONS, "london"])
@pytest.mark.parametrize("factor", [1, 10, 500])
def test_a_board_at_any_scale_raises_no_alarm(edition, factor):
    design = bundled(edition, cash=1500 * factor, salary=200 * factor, snake_eyes_bonus=True)
    for figure in ("price", "house_cost", "tax"):
        design = all_round(design, figure, factor)
    for index, cell in enumerate(design.board.cells):
        design = edited(design, index, rents=tuple(rent * factor for rent in cell.rents))
    assert warnings(design) == []


@pytest.mark.parametrize(
    ("edition", "cells", "figures"),
    [
        ("classic", [5], {"rents": (25, 50, 1000, 200)}),
        ("classic", [5, 15, 25, 35], {"rents": (25, 50, 1000, 200)}),
        ("classic", [5, 15, 25, 35], {"rents": (25, 50, 100, 2000)}),
        ("classic", [15], {"rents": (250, 50, 100, 200)}),
        ("classic", [15], {"rents": (25, 50, 100, 20)}),
        ("classic", [15], {"rents": (25, 100, 50, 200)}),
        ("classic", [12], {"rents": (4, 100)}),
        ("classic", [12], {"rents": (10, 4)}),
        ("classic", [21], {"rents": (18, 90, 250, 700, 875, 150)}),
        ("classic", [21], {"rents": (18, 90, 520, 700, 875, 1050)}),
        ("classic", [21], {"rents": (18, 900, 250, 70, 875, 1050)}),
        ("classic", [21], {"price": 2200, "rents": (180, 900, 2500, 7000, 8750, 10500)}),
        ("classic", [3], {"rents": (4, 20, 60, 180, 320, 45)}),
        ("classic", [9], {"price": 12}),
        ("classic", [24], {"price": 420}),
        ("classic", [21, 23, 24], {"house_cost": 1500}),
        ("classic", [38], {"tax": 1000}),
        ("hku", [20], {"house_cost": 15}),
        ("hku", [21], {"rents": (180,)}),
        ("hku", [4], {"tax": 2000}),
    ],
)
def test_a_slip_is_mended_to_what_was_meant_and_nothing_else_moves(edition, cells, figures):
    design = sound = bundled(edition)
    for cell in cells:
        design = edited(design, cell, **figures)
    assert [finding.cell for finding in warnings(design)] == cells
    assert with_even_paybacks(design) == with_even_paybacks(sound)


@pytest.mark.parametrize("figure", ["price", "house_cost"])
def test_a_zero_too_many_all_round_is_taken_off(figure):
    assert with_even_paybacks(all_round(classic(), figure, 10)) == with_even_paybacks(classic())


def test_balancing_says_what_it_mended_and_leaves_a_pinned_slip():
    design = edited(edited(classic(), 5, rents=(25, 50, 1000, 200)), 4, tax=2000)
    made = balance(edited(design, 38, tax=1000), Trials(games=8, turns=4000), pins={38})
    assert made.notes[:2] == [
        "Income Tax had a zero too many in its tax: 2,000 for 200.",
        "Reading Railroad had a zero too many in its rent with 3 owned: 1,000 for 100.",
    ]
    assert [(c.cell, c.after) for c in made.changes if c.figure == "tax"] == [(4, 200)]
    assert [finding.cell for finding in made.after.findings] == [38]
