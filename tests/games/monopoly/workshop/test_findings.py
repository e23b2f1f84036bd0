import pytest

from rollick.games.monopoly.boards import parse_with_notes, render_board
from rollick.games.monopoly.boards.from_places import board_from_names
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.exact_figures import figures_of
from rollick.games.monopoly.workshop.findings import BEST_MAX_HOUSES, exact_findings
from rollick.games.monopoly.workshop.report import report
from rollick.games.monopoly.workshop.trials import Trials
from tests.games.monopoly.workshop import boards
from tests.games.monopoly.workshop.boards import (
    EDITIONS,
    SLIPS,
    bundled,
    edited,
    mispriced,
    with_rents,
)


def found(design):
    return {finding.cell: finding for finding in exact_findings(figures_of(design))}


def kinds(design, **options):
    return [finding.kind for finding in report(design, Trials(games=20, **options)).findings]


@pytest.mark.parametrize("edition", EDITIONS)
def test_sound_boards_raise_no_alarm(edition):
    assert found(bundled(edition)) == {}
    for count in (2, 8, 22, 50):
        assert found(Design.of(board_from_names([f"P{n}" for n in range(count)], edition))) == {}


@pytest.mark.parametrize(("edition", "up", "down"), SLIPS)
def test_five_prices_off_by_ten_are_named_and_no_others(edition, up, down):
    findings = found(mispriced(bundled(edition), up, down))
    expected = dict.fromkeys(up, "never_pays_back") | dict.fromkeys(down, "bargain")
    assert {cell: finding.kind for cell, finding in findings.items()} == expected
    for cell, finding in findings.items():
        original = bundled(edition).board.cells[cell]
        assert finding.name == original.name
        assert finding.remedy == f"Make its price ${original.price}."


def test_a_price_five_times_too_high_is_not_taken_for_a_slipped_zero():
    assert found(edited(bundled("classic"), 21, price=1100))[21].remedy == "Make its price $230."


@pytest.mark.parametrize(
    ("figures", "kind", "remedy"),
    [
        ({"rents": (180, 90, 250, 700, 875, 1050)}, "bargain", "its rent $18"),
        ({"rents": (18, 90, 250, 700, 875, 10500)}, "bargain", "its rent with a hotel $1,050"),
        ({"rents": (18, 90, 25, 700, 875, 1050)}, "never_pays_back", "its rent with 2 houses $250"),
        ({"rents": (18, 90, 250, 875, 700, 1050)}, "falling_rent", "higher than the one before"),
        ({"house_cost": 1500}, "never_pays_back", "its house cost $150"),
    ],
)
def test_the_figure_at_fault_is_the_one_in_the_remedy(figures, kind, remedy):
    (finding,) = found(edited(bundled("classic"), 21, **figures)).values()
    assert (finding.cell, finding.kind) == (21, kind)
    assert remedy in finding.remedy


def test_rents_that_are_wrong_all_round_get_one_warning():
    (finding,) = found(with_rents(bundled("hku"), 10)).values()
    assert (finding.cell, finding.kind) == (None, "bargain")


def test_land_that_nobody_can_afford():
    assert found(bundled("hku", cash=100))[None].kind == "unaffordable"


def test_cells_behind_a_wall_cannot_be_reached():
    design = boards.walled_off()
    findings = found(design)
    assert findings[18].kind == "unreachable"
    assert findings[18].name == "Beyond"
    assert 17 not in findings  # nobody stays on it, but a twelve from the last street gets there
    assert figures_of(design).as_data()["cells"][18]["payback_turns"] is None


def test_a_card_cell_that_always_moves_players_on_is_still_reached():
    deck = {"name": "Out", "cards": [{"effect": "advance", "cell": 0}]}
    streets = map(boards.street, "ABCDEFGHIJ")
    design = boards.made_of(*streets, {"type": "card", "deck": "Out"}, decks=[deck])
    assert figures_of(design).odds.landing[11] == 0
    assert figures_of(design).unreachable == []


@pytest.mark.slow
def test_unlimited_doubling_is_dominant_and_the_recommended_limit_is_not():
    assert kinds(bundled("hku")) == ["dominant_strategy"]
    assert kinds(bundled("hku", max_houses=BEST_MAX_HOUSES)) == []


@pytest.mark.slow
def test_the_classic_board_plays_well():
    assert kinds(bundled("classic")) == []


def test_never_buying_is_dominant_where_houses_only_lose_money():
    findings = report(with_rents(bundled("hku", max_houses=2), 0.1), Trials(games=5)).findings
    assert any("never buys" in finding.message for finding in findings)


def test_games_that_do_not_end():
    assert "games_do_not_end" in kinds(bundled("classic", salary=5000), turns=10_000)


@pytest.mark.parametrize(
    ("usual", "typed", "is_slip"),
    [
        ("Red", "Redd", True),
        ("Red", "Rde", True),
        ("Old Town", "Old Twon", True),
        ("Red", "Teal", False),
        ("Zone A", "Zone B", False),
        ("Group 1", "Group 2", False),
        ("East End", "West End", False),
    ],
)
def test_a_mistyped_group_is_named(usual, typed, is_slip):
    content = render_board(bundled("classic").board, "csv").decode().replace(",Red", f",{usual}")
    before, _, after = content.rpartition(f",{usual}")
    board, notes = parse_with_notes(f"{before},{typed}{after}".encode(), "board.csv")
    named = [f for f in exact_findings(figures_of(Design.of(board))) if f.kind == "stray_street"]
    assert [finding.name for finding in named] == ["Illinois Avenue"] * is_slip
    assert notes == [finding.message for finding in named]
    assert all(f"'{usual}'" in note for note in notes)
