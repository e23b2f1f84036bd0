import dataclasses
import sys
from contextlib import suppress

import pytest

import rollick
from rollick.simulation import user_bots
from rollick.simulation.guard import MOVES_A_TURN, BotFailed
from rollick.simulation.user_bots import load_bot
from tests.simulation.bot_files import bot_file


def first_choice(label, game="yahtzee"):
    return load_bot(game, label, seed=1, seat=0).choose(rollick.new_game(game).state)


@pytest.mark.parametrize("answer", ["state.moves()[0]", "'roll'", "' ROLL '"])
def test_a_bot_answers_with_a_move_or_its_notation(tmp_path, answer):
    assert str(first_choice(bot_file(tmp_path, f"return {answer}"))) == "roll"


def test_a_path_may_hold_a_colon_as_on_windows(tmp_path):
    (tmp_path / "C:").mkdir()
    assert str(first_choice(bot_file(tmp_path / "C:", "return 'roll'"))) == "roll"


def test_a_file_with_one_bot_needs_no_class_name(tmp_path):
    assert str(first_choice(bot_file(tmp_path, "return 'roll'").removesuffix(":Mine"))) == "roll"


def test_a_file_may_use_dataclasses_and_the_files_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", list(user_bots.sys.path))
    (tmp_path / "my_openings.py").write_text("FIRST = 'roll'")
    (tmp_path / "random.py").write_text(
        "from __future__ import annotations\nimport dataclasses, my_openings\n"
        "@dataclasses.dataclass\nclass Mine:\n    move: str = my_openings.FIRST\n"
        "    def choose(self, state): return self.move\n"
        "if __name__ == '__main__': raise SystemExit\n",
        encoding="utf-8-sig",
    )
    assert str(first_choice(f"{tmp_path / 'random.py'}:Mine")) == "roll"


def test_an_edited_file_is_read_again(tmp_path):
    first_choice(bot_file(tmp_path, "return 'roll'"))
    with pytest.raises(BotFailed, match="'spin'"):
        first_choice(bot_file(tmp_path, "return 'spin'"))


def test_an_installed_bot_is_found_by_its_entry_point(tmp_path, monkeypatch):
    bot_file(tmp_path, "return state.moves()[-1]", "shipped_bots.py")
    package = tmp_path / "shipped-1.0.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: shipped\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text("[rollick.bots]\nlast = shipped_bots:Mine\n")
    monkeypatch.syspath_prepend(tmp_path)
    here, there = (
        rollick.simulate("yahtzee", ["bot:last"], games=4, seed=1, workers=n) for n in (1, 2)
    )
    assert here == there
    assert here.finished == 4
    with pytest.raises(rollick.BadInput, match="Did you mean 'last'"):
        load_bot("yahtzee", "lsat")


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        ("class Mine:\n  def choose(s, x): pass", "Mien", "no class 'Mien'.*Mine"),
        ("class Mine: pass", "Mine", "is not a bot"),
        ("\ndef broken(:", "Mine", r"syntax error \(.*mine.py, line 2\)"),
        ("\n\nimport no_such_thing", "Mine", r"ModuleNotFoundError.*mine.py, line 3"),
        ("raise SystemExit(3)", "Mine", "tried to exit"),
        (None, "Mine", "Cannot read"),
    ],
)
def test_a_file_that_cannot_be_used_is_explained(tmp_path, source, name, message):
    if source:
        (tmp_path / "mine.py").write_text(source)
    with pytest.raises(rollick.BadInput, match=message):
        load_bot("yahtzee", f"{tmp_path / 'mine.py'}:{name}")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", r"raised ZeroDivisionError: division by zero \(.*mine.py, line 6\)"),
        ("return random.choice([])", r"raised IndexError.*mine.py, line 6"),
        ("sys.exit(0)", "tried to exit"),
        ("return self.choose(state)", "RecursionError"),
        ("pass", "returned nothing, which is not a move.* could have played 'roll'"),
        ("return 'score chance'", "illegal move 'score chance': A turn starts with a roll"),
        ("return 'dance'", "illegal move 'dance'.* could have played 'roll'"),
        ("raise ValueError('\\x1b[2J')", r"ValueError: \\x1b\[2J"),
    ],
)
def test_a_failure_names_the_bot_and_the_position(tmp_path, body, message):
    label = bot_file(tmp_path, body)
    with pytest.raises(BotFailed, match=message) as caught:
        first_choice(label)
    assert caught.value.bot == label
    assert label in str(caught.value)
    assert caught.value.position["to_move"] == 0


def test_a_bot_that_never_ends_its_turn_is_stopped(tmp_path):
    label = bot_file(tmp_path, "return 'unmortgage 1' if state.mortgaged[1] else 'mortgage 1'")
    game = rollick.new_game(
        "monopoly", rules={"cash": 10**6}, position={"deeds": {"1": {"owner": 0}}}
    )
    bot = load_bot("monopoly", label)

    def play_on():
        for _ in range(MOVES_A_TURN + 1):
            game.play(bot.choose(game.state))

    with pytest.raises(BotFailed, match="did not end a turn"):
        play_on()


def wreck(thing, seen):
    """Change all that plain assignment can, as deep as it goes."""
    if id(thing) in seen or isinstance(thing, str | int | float | type) or callable(thing):
        return
    seen[id(thing)] = thing
    if isinstance(thing, list | tuple | set | dict):
        for part in list(thing.values() if isinstance(thing, dict) else thing):
            wreck(part, seen)
        if not isinstance(thing, tuple):
            thing.clear()
        return
    for name in dir(thing):
        if not name.startswith("__"):
            with suppress(Exception):
                wreck(getattr(thing, name), seen)
            with suppress(AttributeError, TypeError, dataclasses.FrozenInstanceError):
                setattr(thing, name, None)


class Careful:
    def choose(self, state):
        return state.moves()[0]


class Careless:
    def choose(self, state):
        move = str(state.moves()[0])
        if state.turns % 5 == 0:
            wreck(state, {})
        return move


@pytest.mark.parametrize("game", ["hku-monopoly", "monopoly", "yahtzee", "yahtzee-duel"])
def test_whatever_a_bot_does_to_its_state_the_game_is_the_same(game):
    careful, careless = [], []
    for bot, games in (Careful, careful), (Careless, careless):
        options = {"games": 2, "seed": 1, "workers": 1, "max_rounds": 5}
        rollick.simulate(game, [bot, "bot:steady"], **options, on_game=games.append)
    assert careful == careless


def test_what_a_bot_prints_goes_to_standard_error(tmp_path, capsys):
    first_choice(bot_file(tmp_path, "print('hmm')\nreturn 'roll'"))
    assert capsys.readouterr() == ("", "hmm\n")


def test_a_bot_that_asks_gets_its_own_seeded_stream(tmp_path, capsys):
    label = bot_file(tmp_path, "pass")
    with (tmp_path / "mine.py").open("a") as file:
        file.write("    def __init__(self, rng): print(rng.random())\n")
    for seed, seat in (1, 0), (1, 0), (1, 1), (2, 0):
        load_bot("yahtzee", label, seed=seed, seat=seat)
    first, again, *others = capsys.readouterr().err.split()
    assert first == again
    assert len({first, *others}) == 3


def test_a_home_folder_that_does_not_exist_is_a_file_that_cannot_be_read():
    with pytest.raises(rollick.BadInput, match="Cannot read"):
        load_bot("opoly", "~no-such-user/bot.py")


def test_a_time_limit_stops_a_bot_even_inside_one_call_to_c(tmp_path):
    body = "if state.round == 3: sum(range(10**10))\nreturn state.moves()[0]"
    players = ["bot:steady", f"bot:{bot_file(tmp_path, body)}"]
    with pytest.raises(
        rollick.BotFailed, match=r"round 3, passed its time limit of 0.3 s"
    ) as caught:
        rollick.simulate("yahtzee", players, seed=1, workers=1, seconds_per_move=0.3)
    assert "mine.py, line 6" in str(caught.value) or sys.platform == "win32"
    assert rollick.load_game(caught.value.record).view() == caught.value.position


def test_a_time_limit_that_is_kept_changes_nothing(tmp_path):
    players = ["bot:steady", f"bot:{bot_file(tmp_path, 'return random.choice(state.moves())')}"]
    options = {"games": 4, "seed": 1, "workers": 1}
    timed = rollick.simulate("yahtzee", players, **options, seconds_per_move=60)
    assert timed == rollick.simulate("yahtzee", players, **options)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "utf-8-sig"])
def test_a_file_may_be_a_notebooks_cell_as_windows_saves_it(tmp_path, encoding):
    text = "%%writefile class/al.py\r\ndef choose(state):\r\n    raise ValueError('café')\r\n"
    (tmp_path / "al.py").write_bytes(text.encode(encoding))
    with pytest.raises(BotFailed, match=r"café \(.*al.py, line 3"):
        first_choice(str(tmp_path / "al.py"))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def my_bot(state): ...", "a function named choose, not 'my_bot'"),
        ("def choose(state): return 0", "returned the int '0'"),
        ("def choose(state): return state.cash", "in the dict state.view()"),
        ("def choose(state): return state.score('0')", "use int(key)"),
        ("def choose(state): return state.view()['players']['0']", "not str (al.py, line 1).\n"),
        ("class Mine:\n def choose(state): ...", "choose(self, state) in a class"),
        ("class Mine:\n def __init__(s, n): ...\n def choose(s, x): ...", "the others defaults"),
        ("def choose(state): return len(3)", "has no len() (al.py, line 1).\n"),
    ],
)
def test_a_first_bots_slip_is_explained(tmp_path, source, words):
    (tmp_path / "al.py").write_text(source)
    with pytest.raises(rollick.RollickError) as raised:
        first_choice(str(tmp_path / "al.py"))
    assert words in f"{raised.value}\n".replace(str(tmp_path / "al"), "al")


def test_a_notebook_is_not_taken_for_a_bots_name(tmp_path):
    (tmp_path / "al.ipynb").touch()
    with pytest.raises(rollick.BadInput, match=r"is no \.py file.*%%writefile"):
        first_choice(str(tmp_path / "al.ipynb"))


def test_a_file_may_try_its_bot_out_as_it_loads(tmp_path):
    (tmp_path / "al.py").write_text(
        "import rollick\ndef choose(state): return state.moves()[-1]\n"
        "assert rollick.simulate('yahtzee', [choose], games=2, workers=2).finished == 2\n"
    )
    assert str(first_choice(str(tmp_path / "al.py"))) == "roll"
