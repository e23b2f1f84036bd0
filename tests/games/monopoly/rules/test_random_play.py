from random import Random

import pytest

import rollick
from rollick import catalog
from rollick.core.replay import replay
from tests.games.monopoly.invariants import play_checked, random_rules, wild_move
from tests.games.monopoly.tables import NAMES


def start(name, generator, seed):
    rules = random_rules(generator, name)
    if name == "monopoly":
        rules["short_game"] = generator.random() < 0.3
        rules["parking_pot"] = generator.choice([False, True, 500])
    seats = generator.randint(2, 8 if name == "monopoly" else 4)
    return rollick.new_game(name, NAMES[:seats], rules=rules, seed=seed)


def play_wildly(name, seed):
    generator = Random(seed)
    game = start(name, generator, seed)
    steady = rollick.new_bot(name, "steady")

    def anything(state):
        move = state.parse(wild_move(generator, state))
        if generator.random() < 0.5 and state.refusal(move) is None:
            return move
        return generator.choice(state.moves() or [None])

    def choose(state):
        luck, seat = generator.random(), generator.randrange(len(state.names))
        if luck < 0.0005:
            game.call_time()
        elif luck < 0.003 and state.refusal(state.parse("resign")) is None:
            return "resign"
        elif luck < 0.15 and not state.waiting_refusal(seat):
            move = anything(state.as_seen_by(seat))
            return (move, seat) if move else steady.choose(state)
        return anything(state) if luck < 0.45 else steady.choose(state)

    def choose_and_check_undo(state):
        choice = choose(state)
        if generator.random() < 0.03:
            twin = game.copy()
            twin.decide(*choice) if isinstance(choice, tuple) else twin.decide(choice)
            twin.undo()
            assert twin.view() == game.view()
        return choice

    kinds = play_checked(game, choose_and_check_undo)
    again = replay(game.record(), "it", catalog.begin)
    assert (again.damage, again.game.view()) == (None, game.view())
    moves = [step.move.split()[0] for step in game.history if step.move]
    return kinds | set(moves) | {"call_time" for step in game.history if step.call_time}


@pytest.mark.parametrize(
    ("name", "reached"),
    [("monopoly", {"kept_mortgage", "sold"}), ("hku-monopoly", {"fell_into_debt", "built"})],
)
def test_random_play_under_random_house_rules_breaks_no_invariant(name, reached):
    reached |= {"accepted", "auction_won", "went_bankrupt", "counter", "resign", "call_time"}
    assert reached <= set().union(*(play_wildly(name, seed) for seed in range(40)))
