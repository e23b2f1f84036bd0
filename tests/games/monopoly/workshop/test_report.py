import json
from statistics import fmean, median

import pytest

from rollick.core.errors import BadInput
from rollick.games.monopoly.workshop.comparison import compare
from rollick.games.monopoly.workshop.exact_figures import figures_of
from rollick.games.monopoly.workshop.playtest import pace_of
from rollick.games.monopoly.workshop.report import report
from rollick.games.monopoly.workshop.trials import CUT_OFF, Trials
from rollick.simulation import Workers
from tests.games.monopoly.workshop import boards
from tests.games.monopoly.workshop.boards import bundled


def test_payback_on_a_plain_ring_is_price_over_rent_times_its_cells():
    figures = figures_of(boards.made_of(*map(boards.street, "ABCDEFGHIJK")))
    assert figures.paybacks == pytest.approx([100 / 8 * 12] * 11)
    assert figures.spread == pytest.approx(1)


def test_orange_is_the_classic_group_that_pays_back_soonest_once_built():
    groups = figures_of(bundled("classic")).groups[:8]
    assert min(groups, key=lambda group: group.developed_payback).name == "Orange"


def test_endless_games_stop_at_the_budget_with_any_number_of_workers():
    design = bundled("classic", salary=100_000)
    alone = Trials(turns=10_000).play(design).outcomes
    with Workers(2, patience=0) as workers:
        assert Trials(turns=10_000, workers=workers).play(design).outcomes == alone
    assert [game.rounds for game in alone] == [CUT_OFF] * 8  # two turns of the seating


def test_the_pace_is_that_of_the_games():
    design = bundled("hku")
    played = Trials(games=41).play(design)
    pace = pace_of(design, played)
    assert pace.length.value == median(game.rounds for game in played.outcomes)
    assert pace.with_knockout.value == fmean(bool(g.first_knockout) for g in played.outcomes)
    assert sum(seat.value for seat in pace.seats) == pytest.approx(1)
    assert pace.at_limit.value > 0.8


def compared(design, other, games=60):
    trials = Trials(games=games)
    return compare(figures_of(design), trials.play(design), other, "it", trials)


def test_a_design_against_itself_differs_in_no_game():
    comparison = compared(bundled("classic"), bundled("classic"), games=10)
    assert {tuple(one.change.ci95) for one in comparison.differences.values()} == {(0, 0)}
    assert "not clearly longer or shorter" in comparison.answer


def test_a_comparison_finds_a_known_difference():
    comparison = compared(bundled("hku", max_houses=0), bundled("hku", max_houses=0, rounds=15))
    assert comparison.differences["rounds"].change.value == -15
    assert "games are 50% shorter" in comparison.answer


def test_one_game_on_a_board_with_no_land_gives_strict_json():
    design = boards.made_of(*[{"type": "tax"}] * 11)
    data = report(design, Trials(games=1), against=design).as_data()
    assert json.loads(json.dumps(data, allow_nan=False))["payback_spread"] is None


@pytest.mark.parametrize("options", [{"games": 0}, {"players": 5}, {"players": -1}])
def test_impossible_trials_are_refused(options):
    with pytest.raises(BadInput):
        Trials(**options).play(bundled("hku"))
