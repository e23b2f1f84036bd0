import random
import threading
from dataclasses import dataclass
from functools import partial

import pytest

import rollick
from rollick.core.setup import Seat, seats_for
from rollick.simulation import plan_from
from tests.simulation.bot_files import bot_file


class Picker:
    """Its memory would change its play, if it outlived a game."""

    def __init__(self, place=0, seen=None, rng=None):
        self.place, self.seen, self.rng = place, [] if seen is None else seen, rng

    def choose(self, state):
        self.seen.append(state.turns)
        return state.moves()[(self.place + len(self.seen)) % len(state.moves())]


@dataclass(frozen=True, slots=True)
class Frozen:
    share: float

    def choose(self, state):
        return state.moves()[-1]


def pick(state, place=-1):
    return state.moves()[place]


def picker(place):
    def choose(state):
        return state.moves()[place]

    return choose


def scores(player, games=6, workers=1):
    played = []
    rollick.simulate(
        "yahtzee", [player], games=games, seed=1, workers=workers, on_game=played.append
    )
    return [game.scores[0] for game in played]


def test_an_instance_and_a_partial_start_every_game_afresh():
    instance = Picker()
    assert scores(instance) == scores(partial(Picker, seen=[])) == scores(Picker)
    assert instance.seen == []
    assert scores(partial(Picker, 1)) == scores(Picker(1).choose) != scores(Picker)


def test_every_kind_plays_the_same_on_workers():
    def local(state, rng):
        return rng.choice(state.moves())

    module = Picker(2, rng=random)
    players = [local, lambda s: s.moves()[0], module, partial(Picker, seen=[]), partial(pick)]
    here, there = (rollick.simulate("yahtzee", players, games=5, seed=1, workers=n) for n in (1, 2))
    assert here == there
    assert here.finished == 5


def test_an_instance_s_generator_follows_the_game():
    class Chancer:
        def __init__(self, rng):
            self.rng = rng

        def choose(self, state):
            return self.rng.choice(state.moves())

    expected = scores(Chancer)
    assert scores(Chancer(random.Random())) == expected
    assert scores(lambda state, rng: rng.choice(state.moves())) == expected
    assert scores(rollick.new_bot("yahtzee", "random")) == scores("bot:random")


@pytest.mark.parametrize(
    ("player", "name"),
    [
        (Picker, "Picker"),
        (partial(Picker, 2, seen=[]), "Picker(2, seen=...)"),
        (Picker(3), "Picker(place=3)"),
        (Picker(3).choose, "Picker(place=3)"),
        (Frozen(0.1 + 0.2), "Frozen(share=0.3)"),
        (pick, "pick"),
        (partial(pick, place=0), "pick(place=0)"),
        (picker(1), "choose(place=1)"),
        (lambda state, n=4: None, "lambda(n=4)"),
    ],
)
def test_a_sweep_has_telling_names(player, name):
    plan = plan_from("yahtzee", [player])
    assert plan.names == [f"bot:{name}"]
    assert plan.setup.names[0].lower() == name.partition("(")[0].lower()


@pytest.mark.parametrize(
    ("player", "seat"),
    [
        ("bot:class/alice.py", Seat("Alice", "class/alice.py")),
        ("bot:C:\\class\\alice.PY", Seat("Alice", "C:\\class\\alice.PY")),
        ("bot:zoe\u0308 (1).py", Seat("Zoë 1", "zoe\u0308 (1).py")),
        ("bot:class/alice.py:Shark", Seat("Shark", "class/alice.py:Shark")),
        ("Alice=bot:x.py", Seat("Alice", "x.py")),
        ("Mr A = bot:steady", Seat("Mr A", "steady")),
        ("bot:a=bot:bo.py", Seat("Bo", "a=bot:bo.py")),
        ("E=mc2", Seat("E=mc2")),
    ],
)
def test_a_bot_s_seat_is_named(player, seat):
    assert seats_for([player]) == (seat,)


def test_a_given_name_is_kept_clear_of_the_bots_own():
    assert [s.name for s in seats_for(["bot:al.py", "Al=bot:steady"])] == ["Al 2", "Al"]


def test_names_reach_the_result():
    for players in ["Ann=bot:steady", "Bo=bot:random"], {"Ann": "bot:steady", "Bo": pick}:
        result = rollick.simulate("yahtzee", players, games=1, workers=1)
        assert [player.name for player in result.players] == ["Ann", "Bo"]
    with pytest.raises(rollick.BadInput, match="'Ann' is taken"):
        plan_from("yahtzee", ["Ann=bot:steady", "Ann=bot:random"])
    with pytest.raises(rollick.BadInput, match=r"Write Ann=bot:ann\.py"):
        plan_from("yahtzee", ["Ann=ann.py"])


def test_a_file_may_hold_a_function(tmp_path):
    (tmp_path / "al.py").write_text("def choose(state): return state.moves()[-1]")
    label = bot_file(tmp_path, "return state.moves()[-1]")
    assert scores(f"bot:{tmp_path / 'al.py'}") == scores(f"bot:{label}")


def test_what_cannot_play_is_explained():
    for player in 7, int, partial(dict):
        with pytest.raises(rollick.BadInput, match="or a function of the state"):
            scores(player)
    with pytest.raises(rollick.BotFailed, match=r"as it started.*lock"):
        scores(Picker(rng=threading.Lock()))


@pytest.mark.parametrize("position", [None, {"players": [{}, {}, {}]}])
def test_a_sweep_may_be_keyed_by_what_could_not_name_a_seat(position):
    players = dict.fromkeys([5, "reserve=200, boldness=0.75", "a\x1b"], "bot:random")
    result = rollick.simulate("yahtzee", players, position=position, games=1, workers=1)
    *names, cleaned = (player.name for player in result.players)
    assert names == ["5", "reserve=200, boldness=0.75"]
    assert cleaned.isprintable()


def test_only_a_twin_goes_without_a_chart_of_its_scores():
    players = {"Al": "bot:random", "Al (2)": "bot:random", "Bo (1)": "bot:random"}
    report = str(rollick.simulate("yahtzee", players, games=4, seed=1, workers=1))
    assert [f"scores of {name}" in report for name in players] == [True, False, True]


def test_a_number_is_not_a_list_of_players():
    with pytest.raises(rollick.BadInput, match="a list of names"):
        rollick.new_game("yahtzee", 3)
