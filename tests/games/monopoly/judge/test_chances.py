from dataclasses import replace
from random import Random

import numpy as np
import pytest

import rollick
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from rollick.games.monopoly.boards import bundled_board
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.judge import network, roughness, win_chances
from rollick.games.monopoly.judge.network import Verdicts
from rollick.games.monopoly.judge.rows import row_of
from rollick.games.monopoly.rules.board import CLASSIC, HKU
from rollick.games.monopoly.rules.rulebook import debt
from tests.games.monopoly.odd_boards import bare_board, table_on
from tests.games.monopoly.tables import NAMES, classic, hku, owned, play

ORANGE, RED = (16, 18, 19), (21, 23, 24)


def chances(game):
    return win_chances([game.state])[0]


def rounds_of(start, game, seed):
    """The table at the start of each round of a game of experts, and at its end."""
    table, draws = start.copy(), RandomDraws(seed)
    bots = [rollick.new_bot(game, "expert", seed=1) for _ in table.players]
    while not table.over and table.round < 200:
        yield table.copy()
        play_out(table, bots, draws, table.round)
    yield table


def test_the_weights_are_small():
    assert network.WEIGHTS.stat().st_size < 500_000


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_a_new_game_is_about_even(seats):
    found = chances(rollick.new_game("monopoly", NAMES[:seats]))
    assert found.sum() == pytest.approx(1)
    assert found == pytest.approx(1 / seats, abs=0.07)


def test_cash_a_group_and_houses_each_add_to_the_chance():
    tables = [
        classic({}, {}, {}),
        classic({"cash": 2000}, {}, {}),
        classic({"cash": 2000}, {}, {}, deeds=owned(0, *ORANGE)),
        classic({"cash": 2000}, {}, {}, deeds=owned(0, *ORANGE, houses=3)),
    ]
    found = [chances(game)[0] for game in tables]
    assert found == sorted(set(found))


def test_a_rival_who_is_coming_up_to_hotels_is_worse_off():
    def at(cell):
        deeds = owned(1, *ORANGE, houses=5) | owned(0, *RED, houses=4)
        return chances(classic({"cash": 200, "position": cell}, {"cash": 200}, deeds=deeds))[0]

    assert at(11) < at(20) - 0.05


def test_the_currency_makes_no_difference():
    board = bundled_board(HKU)
    cells = [
        replace(
            c,
            price=c.price * 10,
            rents=tuple(10 * r for r in c.rents),
            tax=c.tax * 10,
            house_cost=c.house_cost * 10,
        )
        for c in board.cells
    ]
    usual = table_on(board, 3)
    dear = table_on(replace(board, cells=tuple(cells)), 3, cash=15000, salary=2000)
    for table in (usual, dear):
        table.hand_over(6, 1)
        table.players[0].cash //= 2
    assert win_chances([dear]) == pytest.approx(win_chances([usual]), abs=0.005)


def test_a_finished_game_is_exact_and_so_is_its_last_move():
    game = hku({"cash": 900}, {"cash": 901, "position": 8}, rules={"rounds": 1}, draws=[4, 6, 1, 1])
    play(game, "roll", "end", "roll")
    assert chances(game).tolist() == [0, 1]
    play(game, "end")
    assert chances(game).tolist() == [0, 1]


def test_the_lead_counts_for_more_once_time_is_called():
    game = classic({"cash": 2200}, {}, {})
    before = chances(game)[0]
    game.call_time()
    assert before < 0.6 < 0.9 < chances(game)[0]


def test_a_debt_that_cannot_be_paid_is_already_lost():
    deeds = owned(1, *ORANGE, houses=5) | owned(0, 1)
    game = classic({"cash": 50, "position": 12}, {}, {}, deeds=deeds, draws=[1, 3])
    play(game, "roll")
    assert not game.over
    assert chances(game)[0] == 0
    assert chances(game)[1] > 0.8


@pytest.mark.parametrize(
    ("game", "rules"),
    [("monopoly", {}), ("monopoly", {"short_game": True}), ("hku-monopoly", {"mortgages": True})],
)
def test_its_arrays_agree_with_the_rules(game, rules):
    for table in rounds_of(rollick.new_game(game, NAMES[:4], rules=rules, seed=3).state, game, 3):
        seen = Verdicts(table.layout, [row_of(table)]).positions
        unit, seats = seen.figures.unit, range(4)
        assert seen.assets[0] * unit == pytest.approx([table.score(s) for s in seats], abs=0.1)
        assert seen.means[0] * unit == pytest.approx([debt.means(table, s) for s in seats], abs=0.1)
        rents = [table.rent(deed.cell) for deed in table.layout.lands]
        assert seen.rent[0] * unit == pytest.approx(rents, rel=1e-5)


@pytest.mark.slow
@pytest.mark.parametrize("edition", [CLASSIC, HKU])
def test_it_predicts_better_than_assets(edition):
    start, judged, assets = table_on(bundled_board(edition), 4), [], []
    for seed in range(60):
        *tables, end = rounds_of(start, GAME_OF_EDITION[edition], f"test/{seed}")
        if end.over:
            winner, tables = end.winners[0], tables[Random(seed).randrange(3) :: 3]
            judged += win_chances(tables)[:, winner].tolist()
            assets += [[t.score((winner + n) % 4) for n in range(4)] for t in tables]
    shares = np.array(assets) / np.max(assets, axis=1, keepdims=True)
    by_assets = [-np.log(shares[:, 0] ** p / (shares**p).sum(axis=1)).mean() for p in range(1, 9)]
    assert -np.log(judged).mean() < min(by_assets)


def test_it_says_when_it_is_rough():
    assert roughness(classic().state) is None
    assert roughness(hku().state) is None
    assert "far more cash" in roughness(classic({"cash": 10**6}).state)
    assert "never end" in roughness(classic(rules={"trading": False}).state)
    assert "salary" in roughness(classic(rules={"salary": 5000}).state)
    assert "very little land" in roughness(table_on(bare_board(40)))
