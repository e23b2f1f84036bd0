"""The simulator's loop skips steps that a game with a record takes, and must end the same way."""

from random import Random

import pytest

import rollick
from rollick.core.bots import RelayBot
from rollick.core.draws import RandomDraws
from rollick.core.playout import play_out
from rollick.simulation.plan import plan_from
from rollick.simulation.playing import GameRunner
from tests.games.monopoly.tables import classic, owned


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("monopoly", ["steady"] * 4, {}),
        ("monopoly", ["steady"] * 3, {"short_game": True, "parking_pot": True}),
        ("monopoly", ["steady", "random"], {"rounds": 40}),
        ("hku-monopoly", ["steady"] * 3, {"auctions": True, "mortgages": True}),
    ],
)
def test_bots_that_play_game_after_game_play_each_as_new_bots_would(game, players, rules):
    plan = plan_from(game, [f"bot:{name}" for name in players], rules=rules, seed=5)
    runner = GameRunner(plan)
    for index in range(12):
        quick, recorded = runner.play(index), GameRunner(plan).record(index).state
        scores = tuple(recorded.score(seat) for seat in quick.seats)
        assert (quick.turns, quick.scores) == (recorded.turns, scores)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("end", "Roll the dice first"),
        ("build 1", "whole colour group"),
        ("mortgage 39", "do not own"),
        ("bid 10", "No auction"),
        ("buy", "no land to buy"),
    ],
)
def test_every_move_is_still_checked(move, reason):
    state = classic(deeds=owned(0, 1)).state
    before = state.view()
    bot = RelayBot(Random(0), lambda table: table.parse(move))
    with pytest.raises(rollick.IllegalMove, match=reason):
        play_out(state, [bot, bot], RandomDraws(1), last_round=1)
    assert state.view() == before


def test_a_printed_state_says_where_to_look():
    assert "round 1, seat 0 to move. Its view()" in str(classic().state)
