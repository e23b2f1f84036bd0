import csv
import io
from statistics import fmean, stdev

import pytest

import rollick
from rollick.simulation import Interrupted
from rollick.simulation.differences import GAME_MEASURES, Pairs
from rollick.simulation.playing import Outcome
from tests.cli.calling import run
from tests.simulation.bot_files import bot_file


def first(state):
    return state.moves()[0]


def simulated(**options):
    options = {"games": 12, "seed": 1, "workers": 1, "rules": {"rounds": 6}} | options
    return rollick.simulate("hku-monopoly", [first, "bot:steady"], **options)


def test_each_side_is_the_simulation_that_its_rules_would_give():
    both = simulated(against_rules={"Cash": "3,000"})
    assert both == simulated(against_rules={"cash": 3000}, workers=2)
    these, those = [], []
    against = both.pop("against")
    assert both == simulated(on_game=these.append)
    assert against.result == simulated(rules={"rounds": 6, "cash": 3000}, on_game=those.append)
    assert against.label == "cash=3000"

    changes = [b.scores[0] - a.scores[0] for a, b in zip(these, those, strict=True)]
    score = against.players[0].mean_score
    assert score.change.value == pytest.approx(fmean(changes))
    reach = 2.201 * stdev(changes) / 12**0.5  # Student's t for 11 degrees of freedom
    assert score.change.ci95[1] - score.change.value == pytest.approx(reach, rel=1e-3)
    assert not score.could_be_luck
    assert against.differences["rounds"].could_be_luck


@pytest.mark.parametrize(("unlike", "is_luck"), [(0, True), (5, True), (6, False)])
def test_a_handful_of_unlike_pairs_could_be_luck(unlike, is_luck):
    pairs, game = Pairs(GAME_MEASURES), Outcome(0, True, 9, 18, None, (0,), (0, 1), (5, 3))
    for number in range(1000):
        pairs.add(game, game._replace(rounds=10) if number < unlike else game)
    assert pairs.differences()["rounds"].could_be_luck is is_luck
    assert "first_knockout" not in pairs.differences()


def test_a_share_cannot_change_by_more_than_all():
    pairs, game = Pairs(GAME_MEASURES), Outcome(0, True, 9, 18, None, (0,), (0, 1), (5, 3))
    for finished in True, False, False:
        pairs.add(game, game._replace(finished=finished))
    assert pairs.differences()["unfinished"].change.ci95[1] == 1


def test_ctrl_c_leaves_whole_pairs():
    def impatient(state):
        impatient.starts += state.turns == 0 and str(state.moves()[0]) == "roll"
        if impatient.starts > 20:
            raise KeyboardInterrupt
        return state.moves()[0]

    impatient.starts = 0
    with pytest.raises(Interrupted, match=r"The bot impatient was thinking \(.*, line") as caught:
        rollick.simulate("yahtzee", [impatient], against_rules={"joker": "none"}, workers=1)
    result = caught.value.result
    assert 0 < result.games == result.against.games == result.against.result.games


def test_a_failure_on_the_other_side_has_that_side_s_record():
    def poor(state):
        assert state.view()["players"][0]["cash"] < 5000
        return state.moves()[0]

    with pytest.raises(rollick.BotFailed) as caught:
        rollick.simulate(
            "hku-monopoly", [poor, poor], against_rules={"cash": 9000}, max_rounds=1, workers=1
        )
    assert rollick.load_game(caught.value.record).setup.rules["cash"] == 9000


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"against_rules": {"rounds": 6}}, "nothing to compare.*rounds=6"),
        ({"against_rules": {"rouns": 5}}, "Did you mean 'rounds'"),
        ({"against_rules": "rounds=5"}, "are a dict"),
    ],
)
def test_what_cannot_be_compared_is_explained(options, message):
    with pytest.raises(rollick.BadInput, match=message):
        simulated(**options)


def test_the_command_reports_the_difference_and_writes_both_sides(tmp_path):
    command = ["simulate", "hku-monopoly", "--games", 8, "--seed", 1, "--rule", "rounds=4"]
    command += ["--player", "=Al=bot:steady", "--player", "bot:steady"]
    done = run(*command, "--against-rule", "rounds=2", "--output", tmp_path / "games.csv")
    assert "more than luck would explain" in done.stdout.splitlines()[-1]
    assert "mean length in rounds -2.0" in done.stdout
    rows = list(csv.DictReader(io.StringIO((tmp_path / "games.csv").read_text())))
    assert [(row["side"], row["rounds"]) for row in rows] == [("this", "4"), ("other", "2")] * 8
    assert "'=Al" in {row["winner"] for row in rows}


def test_a_round_limit_is_suggested_when_many_games_go_unfinished():
    command = ["simulate", "monopoly", "--games", 2, "--max-rounds", 3]
    assert "--rule rounds=3" in run(*command).stdout
    assert "--rule rounds=3" in run(*command, "--json").stderr
    assert "--rule" not in str(rollick.simulate("yahtzee", games=2, max_rounds=3))
    assert "--rule" not in str(simulated())


def test_a_board_report_is_played_by_the_bots_named(tmp_path):
    label = "bot:" + bot_file(tmp_path, "return state.moves()[0]")
    options = {"games": 4, "seed": 1, "workers": 1, "rules": {"rounds": 6}}
    report = rollick.board_report("hku-monopoly", players=[f"Al={label}", "bot:steady"], **options)
    assert report.simulation.bots == ["Al", "bot:steady"]
    rates = [seat.win_rate for seat in simulated(games=4).seats]
    assert [seat.value for seat in report.simulation.seats] == rates
    assert "4 games between Al and bot:steady" in str(report)
