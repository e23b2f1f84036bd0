import json
import random
import signal

import pytest

import rollick
from rollick import catalog
from rollick.simulation import GameRunner, Interrupted, plan_from
from tests.simulation.bot_files import bot_file

PAIR = ["bot:steady", "bot:random"]
AHEAD = {"players": [{"name": "Ann", "cash": 5}, {"name": "Bo", "cash": 9000}]}


def played(game, players=None, **options):
    outcomes = []
    options = {"seed": 1, "workers": 1, **options}
    return rollick.simulate(game, players, on_game=outcomes.append, **options), outcomes


@pytest.mark.parametrize("game", catalog.GAMES)
def test_each_game_is_the_one_that_its_record_tells(game, tmp_path):
    players = PAIR[: catalog.definition(game).seats[-1]]
    _, outcomes = played(game, players, games=4)
    runner = GameRunner(plan_from(game, players, seed=1))
    for outcome in outcomes:
        runner.record(outcome.game).save(tmp_path / "game.jsonl")
        told = rollick.load_game(tmp_path / "game.jsonl")
        assert (told.over, told.state.turns) == (outcome.finished, outcome.turns)
        assert outcome.scores == tuple(told.state.score(seat) for seat in outcome.seats)
        assert told.winners == sorted(outcome.seats[player] for player in outcome.winners)
        assert [f"bot:{told.setup.players[seat].bot}" for seat in outcome.seats] == players


def test_the_result_is_its_json_with_attributes_too():
    result, _ = played("yahtzee", ["bot:steady", "bot:random", "bot:steady"], games=6)
    assert result.players[0].win_rate == result["players"][0]["win_rate"]
    assert result == result.to_dict() == json.loads(json.dumps(result))
    assert type(result.to_dict()["players"][0]) is dict
    assert [p.name for p in result.players] == ["bot:steady", "bot:random", "bot:steady (2)"]
    assert result.turns == 6 * 3 * 13


def test_seats_rotate_and_wins_follow_the_player():
    result, outcomes = played("yahtzee", PAIR, games=20)
    assert [outcome.seats for outcome in outcomes] == [(0, 1), (1, 0)] * 10
    assert [player.win_rate for player in result.players] == [1, 0]
    assert [seat.win_rate for seat in result.seats] == [0.5, 0.5]


def test_a_shared_win_is_split():
    result, outcomes = played("yahtzee-duel", games=200, rules={"rolls": 1})
    ties = sum(len(outcome.winners) == 2 for outcome in outcomes)
    alone = sum(outcome.winners == (0,) for outcome in outcomes)
    assert result.shared_wins == ties > 100
    assert result.players[0].win_rate == (alone + ties / 2) / 200


def test_a_game_cut_off_is_nobodys_win():
    result, _ = played("monopoly", games=5, max_rounds=3)
    assert (result.finished, result.turns, result.rounds.max) == (0, 5 * 4 * 3, 3)
    assert [player.win_rate for player in result.players] == [0] * 4
    assert result.finished_rounds is None


@pytest.mark.parametrize(
    ("game", "rules", "cut"),
    [
        ("monopoly", {}, 500),
        ("monopoly", {"rounds": 600}, None),
        ("hku-monopoly", {}, None),
        ("yahtzee-duel", {"rolls": 600}, None),
        ("opoly", {}, None),
    ],
)
def test_only_a_game_that_might_never_end_is_cut_off_unasked(game, rules, cut):
    assert plan_from(game, rules=rules).max_rounds == cut


def test_a_game_that_ends_in_the_last_round_allowed_is_finished():
    assert played("yahtzee", games=2, max_rounds=13)[0].finished == 2
    assert played("yahtzee", games=2, max_rounds=12)[0].finished == 0


def test_the_first_knockout_is_the_round_in_the_record():
    plan = plan_from("monopoly", seed=1, rules={"cash": 300})
    runner = GameRunner(plan)
    game = plan.begin(0)
    for step in runner.record(0).history:
        round_ = game.state.round
        game.redo(step)
        if game.state.standing < 4:
            break
    assert runner.play(0).first_knockout == round_


def test_opoly_agrees_with_its_exact_odds():
    from rollick.coaching.odds import odds

    exact = odds(catalog.make_setup("opoly"))
    low, high = played("opoly", games=4000)[0].players[0].ci95
    assert low <= exact.win <= high


def test_a_seed_is_chosen_and_reported():
    first = rollick.simulate("opoly", games=20)
    assert first == rollick.simulate("opoly", games=20, seed=first.seed)
    assert first != rollick.simulate("opoly", games=20, seed=first.seed + 1)


def test_from_a_position_each_chance_belongs_to_its_seat():
    result, outcomes = played("hku-monopoly", position=AHEAD, games=20, rules={"rounds": 3})
    assert [(p.plays_for, p.win_rate) for p in result.players] == [("Ann", 0), ("Bo", 1)]
    assert {outcome.seats for outcome in outcomes} == {(0, 1)}


def test_seats_that_a_position_leaves_out_are_numbered():
    result, _ = played("hku-monopoly", ["bot:steady"] * 3, position=AHEAD, games=1)
    assert [player.plays_for for player in result.players] == ["Ann", "Bo", "Player 3"]


def test_a_record_is_taken_up_in_mid_turn_and_even_at_a_draw(tmp_path):
    game = rollick.new_game("yahtzee", ["Ann", "Bo"], draws=[6] * 5)
    game.play("roll")
    game.save(tmp_path / "game.jsonl")
    runner = GameRunner(plan_from("yahtzee", record=tmp_path / "game.jsonl", seed=1))
    assert {runner.record(n).view()["players"][0]["boxes"]["yahtzee"] for n in range(3)} == {50}
    game.decide("keep 6")
    assert played("yahtzee", record=game, games=3)[0].finished == 3


def test_the_code_that_a_record_names_is_never_run(tmp_path):
    (tmp_path / "named.py").write_text("raise SystemExit")
    game = rollick.new_game("yahtzee", [f"bot:{tmp_path / 'named.py'}:Bot", "bot:random"])
    result, _ = played("yahtzee", record=game, games=1)
    assert [player.name for player in result.players] == PAIR


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": 0}, "Games must be"),
        ({"games": 2.5}, "Games must be"),
        ({"workers": 0}, "Workers must be"),
        ({"max_rounds": 100_001}, "100,000"),
        ({"seed": "one"}, "A seed is a whole number"),
        ({"players": "bot:steady"}, "players is a list"),
        ({"players": ["random", "Ann"]}, "Write bot:random"),
        ({"players": ["bot:stedy"] * 2}, "Did you mean 'steady'"),
        ({"players": ["bot:steady"]}, "2 to 8 players, not 1"),
        ({"players": ["bot:steady"] * 10}, "2 to 8 players, not 10. A tournament takes"),
        ({"players": [object()] * 2}, "a class with choose"),
        ({"position": [1]}, "A position is a table"),
        ({"record": rollick.new_game("opoly")}, "a game of opoly"),
        ({"record": rollick.new_game("monopoly"), "rules": {"cash": 1}}, "its own rules"),
        ({"record": rollick.new_game("monopoly"), "players": PAIR * 2}, "has 2 players"),
    ],
)
def test_bad_options_are_refused(options, message):
    with pytest.raises(rollick.BadInput, match=message):
        rollick.simulate("monopoly", **options)


def test_ctrl_c_gives_the_games_so_far_as_if_only_they_were_asked_for():
    heard = []

    def press(outcome):
        heard.append(outcome)
        if outcome.game == 30:
            signal.raise_signal(signal.SIGINT)

    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(Interrupted) as caught:
        rollick.simulate("opoly", games=10**6, seed=1, workers=1, on_game=press)
    signal.signal(signal.SIGINT, usual)
    partial = caught.value.result
    assert partial == played("opoly", games=len(heard))[0] | {"interrupted": True}


def test_a_bots_use_of_random_leaves_the_callers_alone(tmp_path):
    label = bot_file(tmp_path, "return random.choice(state.moves())")
    before = random.getstate()
    played("yahtzee", [f"bot:{label}"], games=2)
    assert random.getstate() == before


@pytest.mark.parametrize("workers", [1, 2])
def test_a_failure_comes_with_a_record_even_if_the_bot_is_not_repeatable(tmp_path, workers):
    label = bot_file(
        tmp_path,
        """\
        if state.round == 4 and state.to_move == 1:
            raise ValueError(state.view())
        return random.SystemRandom().choice(state.moves())""",
    )
    with pytest.raises(rollick.BotFailed, match="game 1 of seed 1") as caught:
        played("yahtzee", [f"bot:{label}", "bot:random"], games=50, workers=workers)
    error = caught.value
    game = rollick.load_game(error.record)
    assert (error.bot, game.view()) == (label, error.position)
    assert (game.to_move, game.state.round) == (1, 4)
    assert str(game.view()["players"][0]["boxes"]) in str(error)
    assert str(error.record) in str(error)
