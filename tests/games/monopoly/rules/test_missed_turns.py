from random import Random

import pytest

import rollick
from rollick import catalog
from rollick.games.monopoly.analysis.coach import hints
from rollick.games.monopoly.analysis.review import review
from rollick.games.monopoly.bots.expert_odds import turns_left
from rollick.games.monopoly.rules.guide import guide
from rollick.games.monopoly.terminal.standings import standings
from tests.games.monopoly.invariants import play_checked, random_rules
from tests.games.monopoly.tables import NAMES, cash, each, owned, play

GAMES = pytest.mark.parametrize("name", ["monopoly", "hku-monopoly"])
MISS = [1, 1, 1]  # two ones from Go reach a Chance on the HKU board, and a chest on the classic


def board_of(name):
    """The standard board, where every deck is two cards that cost a turn, and one that pays."""
    board = catalog.board_data(name, None)
    cards = [{"effect": "miss_turn"}, {"effect": "Skip a turn"}, {"effect": "pay", "amount": 1}]
    return board | {"decks": [deck | {"cards": cards} for deck in board["decks"]]}


def start(name, *players, draws=(), rules=None, **position):
    position = {"players": players, **position}
    names = NAMES[: len(players)]
    return rollick.new_game(
        name, names, board=board_of(name), position=position, draws=draws, rules=rules
    )


def told(game, *moves):
    return [game.narrate(event) for event in play(game, *moves)]


@GAMES
def test_the_card_skips_the_next_turn_and_no_more(name):
    game = start(name, {"position": 4}, {"position": 34}, draws=[1, 2, 1, 2, 4, 4, 6])
    assert told(game, "roll")[-1] == "Ann draws from Chance: Miss your next turn."
    assert each(game, "turns_to_miss") == [1, 0]
    assert told(game, "end", "roll", "end")[-2:] == [
        "Round 2: Ann misses a turn.",
        "Round 2: Bo's turn.",
    ]
    assert (each(game, "turns_to_miss"), game.state.turns) == ([0, 0], 3)
    assert told(game, "roll", "end")[-1] == "Round 3: Ann's turn."


def test_a_double_still_rolls_again_and_each_card_costs_a_turn():
    game = start("monopoly", {}, {}, draws=[*MISS, 2, 3, 2])
    play(game, "roll", "roll")
    assert each(game, "turns_to_miss") == [2, 0]


@GAMES
def test_when_everyone_misses_the_round_passes(name):
    game = start(name, {"turns_to_miss": 1}, {"turns_to_miss": 2}, draws=[4, 6])
    assert told(game, "roll", "end")[-4:] == [
        "Round 1: Bo misses a turn.",
        "Round 2: Ann misses a turn.",
        "Round 2: Bo misses a turn.",
        "Round 3: Ann's turn.",
    ]
    assert [len(player.assets) for player in review(game, None, set()).players] == [3, 3]


@GAMES
def test_the_last_round_can_be_missed(name):
    players = {"turns_to_miss": 5, "cash": 9}, {"turns_to_miss": 5}
    game = start(name, *players, draws=[4, 6], rules={"rounds": 2})
    assert turns_left(game.state, 1) == 0
    play(game, "roll", "end")
    assert (game.over, game.state.round, list(game.winners)) == (True, 2, [1])
    assert [len(player.assets) for player in review(game, None, set()).players] == [3, 3]


@GAMES
def test_a_missed_turn_serves_no_time_in_jail(name):
    game = start(name, {}, {"jailed": True, "turns_to_miss": 1}, draws=[4, 6])
    play(game, "roll", "end")
    assert (game.to_move, each(game, "jailed")) == (0, [False, True])
    assert each(game, "jail_tries") == [0, 0]


@GAMES
def test_rent_is_still_collected(name):
    game = start(name, {}, {"turns_to_miss": 1}, draws=[1, 2], deeds=owned(1, 3))
    play(game, "roll")
    assert cash(game) == [1496, 1504]


def test_a_bankrupt_has_nothing_to_miss():
    game = start("hku-monopoly", {"turns_to_miss": 2, "cash": 1}, {}, {}, draws=[1, 3])
    play(game, "roll")
    assert (each(game, "bankrupt")[0], each(game, "turns_to_miss")) == (True, [0, 0, 0])


def test_copies_undo_and_records_keep_it(tmp_path):
    game = start("hku-monopoly", {}, {"turns_to_miss": 1}, draws=MISS)
    play(game, "roll")
    before, twin = game.view(), game.copy()
    (tmp_path / "game.jsonl").write_bytes(game.record())
    play(game, "end")
    assert each(game, "turns_to_miss") == [0, 0]
    game.undo()
    assert game.view() == twin.view() == rollick.load_game(tmp_path / "game.jsonl").view() == before


def test_an_impossible_position_is_refused():
    with pytest.raises(rollick.BadInput, match="no card of this board costs a turn"):
        rollick.new_game("monopoly", position={"players": [{"turns_to_miss": 1}, {}]})
    with pytest.raises(rollick.BadInput, match="bankrupt, and so has no turns to miss"):
        start("monopoly", {}, {}, {"bankrupt": True, "turns_to_miss": 1})


def test_the_guide_the_standings_and_the_coach_tell_of_it():
    game = start("hku-monopoly", {}, {}, draws=MISS)
    play(game, "roll")
    assert "Miss a turn" in str(guide(game.state.layout))
    assert "Miss a turn" not in str(guide(rollick.new_game("hku-monopoly").state.layout))
    assert "misses 1 turn" in standings(game.state, 70)[1].plain
    assert any("You miss 1 turn" in hint for hint in hints(game.state, None))


@GAMES
@pytest.mark.parametrize("bot", ["random", "steady", "expert"])
def test_bots_break_no_invariant(name, bot):
    kinds = set()
    for seed in range(4):
        rules = random_rules(Random(seed), name) | {"rounds": 25}
        game = rollick.new_game(name, NAMES[:3], board=board_of(name), rules=rules, seed=seed)
        bots = [rollick.new_bot(name, bot, seed=seed, seat=seat) for seat in range(3)]
        kinds |= play_checked(game, lambda state, bots=bots: bots[state.to_move].choose(state))
    assert "missed_turn" in kinds
