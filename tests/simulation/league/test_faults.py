import re
import sys
from pathlib import Path

import pytest

import rollick
from rollick.simulation.league.refereeing import LOG_BYTES
from tests.simulation.league.classes import bot, by_name, hand_in, league_of

WHEN = "if state.round == 3 and state.to_move == 0: "
# The body of each `choose`, the kind of its fault, and words of its message.
MISTAKES = {
    "raises": ("1 / 0", "error", "ZeroDivisionError"),
    "illegal": ("return 'fly'", "move", "illegal move 'fly'"),
    "nothing": ("return", "move", "returned nothing"),
    "quits": ("exit()", "error", "tried to exit"),
    "interrupts": ("raise KeyboardInterrupt", "error", "KeyboardInterrupt"),
    "asks": ("input('Move? ')", "error", "nobody to ask"),
    "recurses": ("return self.choose(state)", "error", "RecursionError"),
    "exits": ("os._exit(3)", "crash", "exit status 3"),
    "killed": ("os.kill(os.getpid(), 15)", "crash", "brought its process down"),
}


@pytest.fixture(scope="module")
def mistakes(tmp_path_factory):
    files = {f"{name}.py": bot(WHEN + body) for name, (body, *_) in MISTAKES.items()}
    folder = hand_in(tmp_path_factory.mktemp("class"), files | {"sound.py": bot()})
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROLLICK_HOME", str(tmp_path_factory.mktemp("home")))
        return by_name(league_of(folder, games=2, seats=2))


@pytest.mark.parametrize("name", MISTAKES)
def test_a_fault_forfeits_one_game_and_has_its_line_and_a_record(mistakes, name):
    _, kind, words = MISTAKES[name]
    entry = mistakes[name]
    [fault] = entry.faults
    assert (entry.games, entry.forfeits, entry.withdrawn, fault.kind) == (2, 1, False, kind)
    assert words in fault.message
    assert f"{name}.py{'' if name == 'killed' else ', line 5'}" in fault.message
    state = rollick.load_game(fault.record).state
    assert (state.round, state.to_move) == (3, 0)
    assert not mistakes["sound"].forfeits


def test_the_others_play_the_same_game_however_a_rival_fails(tmp_path):
    def sound_entrys_lot(mistake):
        files = {"al.py": bot("return random.choice(state.moves())"), "bo.py": bot(WHEN + mistake)}
        league = league_of(hand_in(tmp_path, files), game="monopoly", games=2, rules={"rounds": 9})
        return by_name(league)["al"]

    assert sound_entrys_lot("1 / 0") == sound_entrys_lot("os._exit(0)")


@pytest.mark.parametrize(
    "body", ["sum(range(10**10))", "__import__('time').sleep(60)"], ids=["in C", "asleep"]
)
def test_a_move_that_passes_its_time_is_stopped(tmp_path, body):
    hand_in(tmp_path, {"slow.py": bot(WHEN + body)})
    standings = by_name(league_of(tmp_path, "bot:random", games=2, seconds_per_move=0.3))
    [fault] = standings["slow"].faults
    assert (fault.kind, fault.count, standings["random"].games) == ("time", 1, 2)
    assert fault.line == (None if sys.platform == "win32" else 5)


def test_memory_is_charged_to_the_entry_that_holds_it(tmp_path):
    hog = bot("if state.to_move == 0 and len(K) < 12: K.append(b'x' * 10**7)", top="K = []")
    lean = "self.table = getattr(self, 'table', None) or b'x' * 4 * 10**7"  # for one game only
    hand_in(tmp_path, {"hog.py": hog, "lean.py": bot(lean)})
    standings = by_name(league_of(tmp_path, games=2, megabytes=60))
    assert [fault.kind for fault in standings["hog"].faults] == ["memory"]
    assert not standings["lean"].forfeits


def test_an_entry_that_cannot_load_or_keeps_failing_is_withdrawn(tmp_path):
    files = {
        "typo.py": bot("if True pass"),
        "lacks/bot.py": bot(top="import util"),
        "lacks/util.py": "\n\nimport no_such_library",
        "none.py": "",
        "always.py": bot("1 / 0"),
        "starts.py": bot() + "    def __init__(self, name): ...",
        "sometimes.py": bot(WHEN + "1 / 0"),
    }
    league = league_of(hand_in(tmp_path, files), *["bot:steady"] * 4, games=12)
    standings = by_name(league)
    assert [entry.withdrawn for entry in league.standings] == [False] * 5 + [True] * 5
    assert {(e.games, e.forfeits, e.wins) for e in league.standings[5:]} == {(4, 4, 0)}
    assert {entry.games for entry in league.standings[:5]} == {12}
    assert standings["sometimes"].forfeits == 3
    assert "typo.py, line 5" in standings["typo"].faults[0].message
    assert re.search(r"bot.py, line 2.*util.py, line 3", standings["bot"].faults[0].message)
    assert "no bot in it" in standings["none"].faults[0].message


def test_each_entry_prints_to_a_capped_log_of_its_own(tmp_path, capfd):
    files = {
        "loud.py": bot("print('la' * 5000); os.write(2, b'raw')"),
        "soft.py": bot(top="print('\\x1b[2J é'); os.system('echo shell')"),
        "dies.py": bot(WHEN + "print('last words'); os._exit(1)"),
        "mute.py": bot("sys.stdout.close()"),
    }
    standings = by_name(league_of(hand_in(tmp_path, files), games=4))
    loud, soft, dies = (
        Path(standings[name].log).read_text("utf-8") for name in ("loud", "soft", "dies")
    )
    assert LOG_BYTES < len(loud) < LOG_BYTES + 100
    assert "la\nraw" in loud
    assert set(soft.splitlines()) == {"\\x1b[2J é", "shell"}
    assert dies.count("last words") == 1
    assert standings["mute"].log is None
    assert capfd.readouterr() == ("", "")


def test_entries_share_no_modules_globals_folder_or_random_numbers(tmp_path):
    body = """\
        import lazy
        assert (helper.OWNER, lazy.OWNER, Path.cwd().name) == (ME, ME, "inner" if SEEN else ME)
        assert common.OWNERS <= {ME} and getattr(math, "owner", ME) == ME
        assert getattr(builtins, "owner", ME) == ME
        assert state.round == 1 or (random.random(), numpy.random.random()) == SEEN[-1]
        os.chdir(Path(__file__).parent / "inner")
        common.OWNERS.add(ME)
        math.owner = builtins.owner = ME
        random.seed(ME), numpy.random.seed(len(ME))
        SEEN.append((random.random(), numpy.random.random()))
        random.seed(ME), numpy.random.seed(len(ME))"""
    files = {"common.py": "OWNERS = set()"}
    for name in ("al", "bob"):
        top = "import builtins, math, numpy, common, helper; from pathlib import Path"
        top += f"; ME, SEEN = {name!r}, []"
        own = f"OWNER = {name!r}"
        files |= {f"{name}/{file}": own for file in ("helper.py", "lazy.py", "inner/keep.txt")}
        files[f"{name}/bot.py"] = bot(body, top)
    league = league_of(hand_in(tmp_path, files))
    assert [entry.faults for entry in league.standings] == [[], []]


def test_a_bot_is_asked_out_of_turn_under_the_same_limits(tmp_path):
    early = """
    def out_of_turn(self, state):
        if state.round == 8 and self.has_mortgaged: os._exit(1)
        for move in state.moves():
            if move.verb == "mortgage":
                self.has_mortgaged = True
                return move
    has_mortgaged = False
"""
    buys = bot(
        "return min(state.moves(), key=lambda move: move.verb not in ('buy', 'roll', 'end'))"
    )
    hand_in(tmp_path, {"al.py": buys + early})
    league = league_of(tmp_path, "bot:steady", game="monopoly", games=1)
    [fault] = by_name(league)["al"].faults
    game = rollick.load_game(fault.record)
    assert (fault.kind, fault.line, game.state.round) == ("crash", 9, 8)
    assert game.to_move != fault.seat
    assert any(str(step.move).startswith("mortgage") for step in game.history)


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_a_crash_is_seen_though_a_fork_of_the_bot_lives_on(tmp_path):
    hand_in(
        tmp_path, {"al.py": bot("if not os.fork(): __import__('time').sleep(900)\nos._exit(1)")}
    )
    [entry] = league_of(tmp_path, games=1).standings
    assert [fault.kind for fault in entry.faults] == ["crash"]
