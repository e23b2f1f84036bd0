import msgspec
import pytest

import rollick
from rollick.web.frames import live_frame
from tests.games.monopoly.rules.test_building import one_house_left


def waiting(game, desks):
    return msgspec.json.encode(live_frame(game, desks)["waiting"])


def test_others_cash_decides_whether_the_last_house_is_auctioned():
    desks, drawn = {}, []
    for cash in (1500, 0):
        game = one_house_left({"cash": cash})
        game.state.to_move = game.state.current = 2
        drawn.append(waiting(game, desks))
    assert [b"Bid $50 for house" in each for each in drawn] == [True, False]


@pytest.mark.parametrize(
    ("name", "rules"),
    [("monopoly", {}), ("monopoly", {"short_game": True, "cash": 4000}), ("hku-monopoly", {})],
)
def test_a_desk_that_was_kept_is_the_one_that_would_be_drawn(name, rules):
    game = rollick.new_game(name, ["Ann", "Bo", "Cy"], rules=rules, seed=2)
    bot, desks, kept = rollick.new_bot(name, "steady", seed=1), {}, 0
    while not game.over and len(game.steps) < 500:
        before = dict(desks)
        assert waiting(game, desks) == waiting(game, {})
        kept += sum(desks[seat] is desk for seat, desk in before.items())
        game.play(bot.choose(game.state))
    assert kept > 100
