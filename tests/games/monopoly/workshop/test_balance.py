from itertools import pairwise
from random import Random

import pytest

from rollick.core.errors import BadInput
from rollick.games.monopoly.workshop.balance import balance, changes, pinned_cells
from rollick.games.monopoly.workshop.exact_figures import figures_of
from rollick.games.monopoly.workshop.findings import exact_findings
from rollick.games.monopoly.workshop.price_mending import scaled, with_even_paybacks
from rollick.games.monopoly.workshop.trials import Trials
from tests.games.monopoly.workshop.boards import (
    EDITIONS,
    SLIPS,
    bundled,
    edited,
    mispriced,
    with_rents,
)

QUICK = Trials(games=60, turns=20_000)


def rises(cell):
    return all(before < after for before, after in pairwise(cell.rents))


@pytest.mark.parametrize(("edition", "up", "down"), SLIPS)
def test_five_slips_are_mended_and_the_spread_is_back_within_the_bundled_one(edition, up, down):
    sound = bundled(edition)
    mended = with_even_paybacks(mispriced(sound, up, down))
    assert figures_of(mended).spread < figures_of(sound).spread
    assert exact_findings(figures_of(mended)) == []
    assert {change.figure for change in changes(sound.board, mended.board)} == {"rent"}
    assert len(changes(sound.board, mended.board)) <= 4
    assert all(map(rises, mended.board.cells))


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_even_board_is_left_alone(edition):
    even = with_even_paybacks(bundled(edition))
    assert with_even_paybacks(even) == even


def test_a_ladder_that_falls_is_made_to_rise_and_a_level_one_is_kept():
    design = edited(bundled("classic"), 21, rents=(18, 90, 250, 875, 700, 1050))
    cells = with_even_paybacks(edited(design, 5, rents=(25, 25, 25, 25))).board.cells
    assert cells[21].rents == (18, 90, 250, 700, 875, 1050)
    assert cells[5].rents == (25, 25, 25, 25)


@pytest.mark.parametrize("factor", [0.25, 0.61, 1.37, 4])
def test_scaled_rents_are_round_and_still_rise(factor):
    cells = scaled(bundled("classic"), factor, ()).board.cells
    assert all(map(rises, cells))
    assert all(rent < 20 or rent % 5 == 0 for cell in cells for rent in cell.rents)


@pytest.mark.slow
def test_a_target_is_met_on_fresh_seeds_and_pins_hold():
    design = bundled("classic")
    result = balance(design, QUICK, target=35, pins={1, 39})
    assert result.before.pace.length.value > 42
    assert abs(result.after.pace.length.value - 35) <= 5
    assert {change.cell for change in result.changes}.isdisjoint({1, 39})


@pytest.mark.slow
def test_a_target_past_the_limit_on_rounds_is_out_of_reach_and_bends_nothing():
    result = balance(bundled("hku"), QUICK, target=60)
    assert (result.reached, result.rent_factor) == (False, 1)
    assert "--rule rounds=60" in result.as_data()["notes"][-1]
    assert "Add the rule “Rounds” set to 60, here" in result.notes[-1].page


@pytest.mark.slow
def test_a_target_too_short_is_out_of_reach():
    result = balance(bundled("classic"), QUICK, target=3)
    assert result.reached is False
    assert "out of reach" in " ".join(result.as_data()["notes"])


def test_with_no_target_endless_games_are_made_to_end():
    result = balance(with_rents(bundled("classic"), 0.22), QUICK)
    assert result.before.pace.is_endless
    assert not result.after.pace.is_endless


def test_pins_by_number_or_by_name_as_it_is_typed():
    board = bundled("hku").board
    assert pinned_cells(board, ["39", "main library", "1,3"]) == {39, 11, 1, 3}
    with pytest.raises(BadInput, match="Main_Library"):
        pinned_cells(board, ["Main Libary"])
    with pytest.raises(BadInput, match="0 to 39"):
        pinned_cells(board, ["40"])


@pytest.mark.parametrize("seed", range(5))
def test_guessed_figures_in_no_order_are_evened_by_their_rents_alone(seed):
    design, guess = bundled("hku"), Random(seed).randrange
    for deed in design.layout.lands:
        design = edited(design, deed.cell, price=guess(60, 410, 10), rents=(guess(2, 60),))
    even = with_even_paybacks(design)
    assert {change.figure for change in changes(design.board, even.board)} == {"rent"}
    assert figures_of(even).spread < 4.5 < figures_of(design).spread
    assert exact_findings(figures_of(even)) == []


@pytest.mark.parametrize(
    ("edition", "cell", "rents"),
    [
        ("hku", 21, (0,)),
        ("classic", 21, (0, 90, 250, 700, 875, 1050)),
        ("classic", 21, (18, 90, 0, 700, 875, 1050)),
        ("classic", 21, (0,) * 6),
        ("classic", 5, (0, 50, 100, 200)),
        ("classic", 5, (0,) * 4),
        ("classic", 12, (0, 0)),
    ],
)
def test_a_rent_of_nothing_never_pays_back_and_is_mended(edition, cell, rents):
    sound = bundled(edition)
    design = edited(sound, cell, rents=rents)
    assert [(f.kind, f.cell) for f in exact_findings(figures_of(design))] == [
        ("never_pays_back", cell)
    ]
    mended = with_even_paybacks(design)
    assert exact_findings(figures_of(mended)) == []
    assert rises(mended.board.cells[cell])
    for now, usual in zip(
        mended.board.cells[cell].rents, sound.board.cells[cell].rents, strict=True
    ):
        assert usual / 3 < now < usual * 3
    assert with_even_paybacks(design, pins={cell}).board.cells[cell].rents == rents


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_board_with_no_rents_at_all_is_given_them(edition):
    design = bundled(edition)
    lands = [deed.cell for deed in design.layout.lands]
    for cell in lands:
        design = edited(design, cell, rents=(0,) * len(design.board.cells[cell].rents))
    assert [
        f.cell for f in exact_findings(figures_of(design)) if f.kind == "never_pays_back"
    ] == lands
    mended = with_even_paybacks(design)
    assert exact_findings(figures_of(mended)) == []
    assert all(mended.board.cells[n].rents[0] and rises(mended.board.cells[n]) for n in lands)


def test_a_railroads_later_rent_of_nothing_is_filled_in():
    design = edited(bundled("classic"), 5, rents=(25, 50, 0, 200))
    assert with_even_paybacks(design).board.cells[5].rents == (25, 50, 100, 200)
