from random import Random

import pytest

import rollick
from tests.games.monopoly.invariants import play_checked, random_rules, wild_move
from tests.games.monopoly.tables import NAMES


def play_wildly(name, seed):
    generator = Random(seed)
    seats = generator.randint(2, 8 if name == "monopoly" else 4)
    game = rollick.new_game(name, NAMES[:seats], rules=random_rules(generator, name), seed=seed)
    steady = rollick.new_bot(name, "steady")

    def choose(state):
        luck = generator.random()
        if luck < 0.2:
            move = state.parse(wild_move(generator, state))
            if state.refusal(move) is None:
                return move
        return generator.choice(state.moves()) if luck < 0.4 else steady.choose(state)

    return play_checked(game, choose)


@pytest.mark.parametrize(
    ("name", "reached"),
    [
        ("monopoly", {"accepted", "auction_won", "kept_mortgage", "sold", "went_bankrupt"}),
        ("hku-monopoly", {"accepted", "auction_won", "fell_into_debt", "built", "went_bankrupt"}),
    ],
)
def test_random_play_under_random_house_rules_breaks_no_invariant(name, reached):
    assert reached <= set().union(*(play_wildly(name, seed) for seed in range(60)))
