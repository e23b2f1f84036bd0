"""Every bundled game passes the checks that are offered to authors, and a few more."""

import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollick
from rollick import catalog, conformance, kit
from tests.games.monopoly.invariants import bank_pays

pytestmark = pytest.mark.parametrize("name", catalog.GAMES)

VERBS = "roll spin keep score end buy build sell bid offer give get card pass yahtzee ones"
WORDS = st.sampled_from([*VERBS.split(), *f"0 1 3 6 40 -1 $5 $ １ ² 1e9 {'9' * 20}".split()])


def short(name):
    return {rule.key: 12 for rule in catalog.definition(name).rules if rule.key == "rounds"}


def start(name, seed):
    return rollick.new_game(name, rules=short(name), seed=seed)


def moments(name, seed):
    return conformance.Trial(catalog.definition(name), seed, short(name)).moments()


@pytest.mark.slow
def test_it_conforms(name):
    assert {"random", "steady", "expert"} <= set(catalog.definition(name).bots)
    kit.check_game(name, rules=short(name), unlisted=["bid"])


def test_a_brief_game_conforms(name):
    kit.check_game(name, rules=dict.fromkeys(short(name), 4), unlisted=["bid"], games=1)


@given(text=st.text() | st.lists(WORDS, max_size=7).map(" ".join))
def test_any_text_is_a_move_or_a_clear_refusal(name, text):
    game = start(name, 0)
    game.play(game.moves()[0])
    steps = len(game.steps)
    assert conformance.is_refused(game, text) == (len(game.steps) == steps)


def test_a_saved_game_loads_to_the_same_view(name, tmp_path):
    *_, (game, _) = moments(name, 0)
    game.save(tmp_path / "game.jsonl")
    assert rollick.load_game(tmp_path / "game.jsonl").view() == game.view()
    assert game.to_move is None


def test_a_move_can_be_undone_just_when_no_draw_followed(name):
    for game, _ in moments(name, 2):
        if game.steps and game.steps[-1].draw is None:
            assert game.can_undo
        elif game.steps:
            with pytest.raises(rollick.IllegalMove, match="cannot be undone"):
                game.undo()


@pytest.mark.parametrize("seed", range(3))
def test_money_is_conserved_apart_from_the_bank(name, seed):
    ledger = None
    for game, events in moments(name, seed):
        money = sum(player.get("cash", 0) for player in game.view()["players"])
        ledger = money if ledger is None else ledger + sum(map(bank_pays, events))
        assert money == ledger


def test_a_deep_copy_of_a_game_its_moves_and_a_bot_is_their_equal(name):
    game, bot = start(name, 5), rollick.new_bot(name, "random", seed=5)
    twin, moves, other = copy.deepcopy((game, game.moves(), bot))
    assert moves == game.moves()
    for _ in range(8):
        assert twin.play(other.choose(twin.state)) == game.play(bot.choose(game.state))


def test_a_copy_cannot_load_the_real_dice(name):
    future = start(name, 0).state.copy()
    future.apply(future.moves()[0])
    with pytest.raises(AttributeError):
        future.need.choices = future.need.choices[-1:]
