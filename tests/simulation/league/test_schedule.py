from collections import Counter
from itertools import combinations

import pytest

import rollick
from rollick.simulation.league.schedule import STAND_IN, DealtDraws, tables


@pytest.mark.parametrize("seats", [1, 2, 3, 4, 8])
@pytest.mark.parametrize(("entries", "games"), [(1, 5), (3, 1), (5, 7), (8, 16), (11, 30)])
def test_each_entry_plays_its_games_and_every_seat_alike(entries, seats, games):
    sat = Counter()
    for table in tables(entries, seats, games, seed=1):
        real = [entry for entry in table.members if entry != STAND_IN]
        assert len(set(real)) == len(real) >= min(entries, seats)
        for game in range(len(table.deals)):
            for seating in table.seatings(game):
                assert len(seating) == seats
                counted = [(s, m) for s, m in enumerate(seating) if m not in table.guests]
                sat.update((table.members[member], seat) for seat, member in counted)
    for entry in range(entries):
        times = [sat[entry, seat] for seat in range(seats)]
        assert sum(times) == games
        assert max(times) - min(times) <= 1


@pytest.mark.parametrize(("entries", "seats"), [(30, 4), (10, 4), (5, 4), (6, 2), (7, 2)])
def test_every_pair_meets_about_equally_often(entries, seats):
    met = Counter()
    for table in tables(entries, seats, 200, seed=1):
        met.update(combinations(sorted(table.members), 2))
    assert len(met) == entries * (entries - 1) // 2
    assert max(met.values()) - min(met.values()) <= 3


def test_a_guest_takes_the_place_of_a_withdrawn_entry():
    table = next(tables(6, 4, 4, seed=1))
    gone = table.members[2]
    after = table.without({gone}, 6, seed=1)
    assert after.guests == {2}
    assert len({*after.members} - {gone}) == 4


def test_one_seats_choices_shift_nobodys_dice():
    def first_rolls(rerolls):
        state, deal, rolls = rollick.new_game("yahtzee", ["Al", "Bo"]).state, DealtDraws("x"), {}
        while not state.over:
            if state.need:
                dice = deal.draw(state)
                if state.turns:
                    rolls.setdefault((state.round, state.to_move), dice)
                state.resolve(dice)
                continue
            keeps = [move for move in state.moves() if move.verb == "keep"]
            scores = [move for move in state.moves() if move.verb != "keep"]
            state.apply(keeps[0] if rerolls and keeps else scores[0])
        return rolls

    eager, lazy = first_rolls(True), first_rolls(False)
    assert len(lazy) == 25
    assert eager == lazy
    assert len(set(lazy.values())) > 20
