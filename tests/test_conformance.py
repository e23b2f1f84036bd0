"""What every game in the catalog must do, under seeded random play."""

import copy
import json
from collections import deque
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollick
from rollick import catalog
from rollick.core.text import printable
from tests.games.monopoly.invariants import bank_pays

pytestmark = pytest.mark.parametrize("name", catalog.GAMES)

WORDS = st.sampled_from(
    [
        "roll",
        "spin",
        "keep",
        "score",
        "end",
        "buy",
        "build",
        "sell",
        "bid",
        "offer",
        "give",
        "get",
        "card",
        "pass",
        "yahtzee",
        "ones",
        "0",
        "1",
        "3",
        "6",
        "40",
        "-1",
        "$5",
        "$",
        "１",
        "²",
        "1e9",
        "99999999999999999999",
    ]
)


def start(name, seed):
    definition = catalog.definition(name)
    seats = Random(seed).choice(definition.seats[:4])
    rules = {rule.key: 12 for rule in definition.rules if rule.key == "rounds"}
    return rollick.new_game(name, [f"Seat {n}" for n in range(seats)], rules=rules, seed=seed)


def moments(name, seed):
    """The game before each of its moves, and the events that led there."""
    game, generator, events = start(name, seed), Random(seed), []
    for _ in range(20_000):
        yield game, events
        if game.over:
            return
        events = game.play(generator.choice(game.moves()))
    pytest.fail("The game does not end.")


@pytest.mark.parametrize("seed", range(3))
def test_each_move_on_offer_is_accepted_and_copies_are_independent(name, seed):
    for game, _ in moments(name, seed):
        before = game.view()
        for move in game.moves():
            assert game.state.parse(str(move)) == move
            game.copy().play(str(move))
        assert game.view() == before


def test_a_copy_plays_on_as_the_original_does(name):
    game, generator = start(name, 0), Random(0)
    twins = deque(maxlen=8)  # each is followed for a while, as what it lacks may not show at once
    for _ in range(20_000):
        if game.over:
            return
        twins.append(game.copy())
        move = generator.choice(game.moves())
        events = game.play(move)
        after = game.view(), game.moves(), game.steps
        for twin in twins:
            assert twin.play(move) == events
            assert (twin.view(), twin.moves(), twin.steps) == after
    pytest.fail("The game does not end.")


def test_a_refused_move_changes_nothing(name):
    seen = {"fly", ""}
    refusals = 0
    for game, _ in moments(name, 1):
        on_offer = {str(move) for move in game.moves()}
        seen |= on_offer
        before = game.view(), game.record()
        for notation in sorted(seen - on_offer)[:40]:
            if not notation.startswith("bid"):  # bids go beyond the moves on offer
                with pytest.raises(rollick.IllegalMove, match=r"\w+ \w+"):
                    game.play(notation)
                refusals += 1
        assert (game.view(), game.record()) == before
    assert refusals


@given(text=st.text() | st.lists(WORDS, max_size=7).map(" ".join))
def test_any_text_is_a_move_or_a_clear_refusal(name, text):
    game = start(name, 0)
    game.play(game.moves()[0])
    steps = len(game.steps)
    try:
        game.play(text)
    except rollick.IllegalMove as refusal:
        assert (len(game.steps), printable(str(refusal))) == (steps, str(refusal))  # noqa: PT017
    else:
        assert len(game.steps) > steps


@pytest.mark.parametrize("seed", range(3))
def test_a_record_replays_to_the_same_view(name, seed, tmp_path):
    for number, (game, _) in enumerate(moments(name, seed)):
        if number % 25 == 0 or game.over:
            game.save(tmp_path / "game.jsonl")
            assert rollick.load_game(tmp_path / "game.jsonl").view() == game.view()


def test_undo_restores_the_view_whenever_no_draw_followed(name):
    for game, _ in moments(name, 2):
        for move in game.moves()[:3]:
            twin = game.copy()
            twin.play(move)
            if twin.steps[-1].draw is None:
                twin.undo()
                assert twin.view() == game.view()
            else:
                with pytest.raises(rollick.IllegalMove, match="cannot be undone"):
                    twin.undo()


@pytest.mark.parametrize("seed", range(3))
def test_views_and_events_are_plain_and_money_is_conserved_apart_from_the_bank(name, seed):
    ledger = None
    for game, events in moments(name, seed):
        view = game.view()
        assert json.loads(json.dumps(view)) == view
        assert (view["game"], view["to_move"], view["over"]) == (name, game.to_move, game.over)
        for event in events:
            assert json.dumps(event.view())
            assert game.narrate(event).isprintable()
        money = sum(player.get("cash", 0) for player in view["players"])
        ledger = money if ledger is None else ledger + sum(map(bank_pays, events))
        assert money == ledger
    assert (game.to_move, game.moves()) == (None, [])


@pytest.mark.parametrize("bot", ["random", "steady", "expert"])
def test_each_bot_plays_a_whole_game_without_changing_the_state(name, bot):
    game = start(name, 5)
    player = rollick.new_bot(name, bot, seed=5)
    while not game.over:
        before = game.view()
        move = player.choose(game.state)
        assert game.view() == before
        game.play(move)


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
