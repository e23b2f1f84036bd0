"""Games from other packages: broken ones, clashing ones, odd ones and ones that have gone."""

import io
import pickle
import shutil
import subprocess
import sys

import pytest

import rollick
from rollick import catalog, kit
from tests.cli import running
from tests.cli.calling import refusal, run, run_json
from tests.kit.packages import PIG_SOURCE, pig_with

BROKEN = {
    "ModuleNotFoundError": "import nowhere_to_be_found",
    "SyntaxError": "def",
    "SystemExit: 3": "import sys; sys.exit(3)",
    "AttributeError": "",
    "must be a Definition": "PIG = 7",
    "another name": pig_with("name='hog'"),
    "title must": pig_with("title=None"),
    "summary must": pig_with(r"summary='\x1b[2J'"),
    "seats must": pig_with("seats=range(0)"),
    "rules must": pig_with("rules={'goal': 1}"),
    "The rule goal must": pig_with("rules=(Rule('goal', 'number', 100, 'Wins', 1, 9),)"),
    "bots must": pig_with("bots={'random': 3}"),
    "rules_version must": pig_with("rules_version=0"),
    "commands must": pig_with("commands={'oink': print}"),
    "must return a State": pig_with("start=lambda setup: None"),
    "starting it raised ZeroDivisionError": pig_with("start=lambda setup: 1 / 0"),
}


def names():
    return [game.name for game in catalog.definitions()]


def python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).strip()


@pytest.mark.parametrize("words", BROKEN)
def test_a_broken_game_is_left_out_with_a_notice(site, words):
    site.install(BROKEN[words])
    site.install(pig_with("name='sow'"), name="sow", package="sound")
    assert names() == [*catalog.GAMES, "sow"]
    (notice,) = catalog.notices()
    assert "my-pig" in notice
    assert words in notice
    with pytest.raises(catalog.GameMissing) as missing:
        rollick.new_game("pig")
    assert (missing.value.game, str(missing.value)) == ("pig", notice)
    assert run("rules", "sow").stderr == ""


def test_notices_are_given_by_help_and_the_menu(site, monkeypatch):
    site.install("import sys; sys.exit()")
    monkeypatch.setattr("sys.stdin", io.StringIO("q\n"))
    assert run("--help").stderr == run().stderr == f"{catalog.notices()[0]}\n"


@pytest.mark.parametrize("name", ["two words", "../up", "-x", "x" * 41, "monopoly", "Yahtzee"])
def test_a_name_that_is_unusable_or_bundled(site, name):
    site.install(pig_with(f"name={name!r}"), name=name)
    assert names() == [*catalog.GAMES]
    assert "my-pig is left out" in catalog.notices()[0]
    assert catalog.definition("monopoly").title == "Monopoly"


def test_the_first_package_that_works_has_a_name(site):
    site.install("1 / 0", package="aa")
    site.install(pig_with("title='Third'"), package="cc")
    site.install(pig_with("title='Second'"), package="bb")
    assert catalog.definition("pig").title == "Second"
    assert "package cc is left out: the package bb has" in catalog.notices()[1]


def test_a_package_whose_entry_points_are_unreadable(site):
    (site.install("", package="bad") / "entry_points.txt").write_text("[rollick.games]\nnonsense")
    site.install(PIG_SOURCE)
    assert names()[-1] == "pig"
    assert "package bad is left out" in catalog.notices()[0]


def test_a_game_goes_without_a_faulty_part_or_a_clashing_command(site):
    commands = "{k: Command('Mine.', lambda: print('Oink')) for k in ('oink', 'play', 'board')}"
    changes = f"question='nowhere:ask', terminal=3, web=question, commands={commands}"
    site.install("from rollick.kit import Command\n" + pig_with(changes))
    assert run("rules", "pig").stderr.count("my-pig goes without") == 3
    assert (catalog.definition("pig").question, catalog.definition("pig").terminal) == (None, None)
    assert run("oink").stdout == "Oink\n"
    helped = run("--help")
    assert helped.stdout.count("Mine.") == 1
    assert helped.stderr.count("my-pig goes without its command") == 2


def test_what_it_prints_as_it_loads_stays_out_of_json(site):
    site.install(f"print('Hello')\n{PIG_SOURCE}")
    assert running.run_json("simulate", "pig", "--games", 40, "--workers", 2)["finished"] == 40


def test_a_bundled_game_looks_at_no_package_and_the_kit_is_light(site):
    site.install(PIG_SOURCE)
    code = """if 1:
        import atexit, sys, rollick.kit, rollick.cli
        heavy = {"rollick.plugins", "my_pig", "numpy", "starlette"}
        atexit.register(lambda: print(heavy & set(sys.modules)))
        rollick.cli.main("play opoly --player bot:random --seed 1".split())"""
    assert python(code).endswith("set()")


def test_a_package_may_ask_for_the_games_while_it_is_imported(site):
    site.install(f"from rollick import catalog\ncatalog.definitions()\n{PIG_SOURCE}")
    assert python("import my_pig; from rollick import catalog; print(catalog.notices())") == "[]"


PLAIN_BOT = """
class Plain:
    def __init__(self, generator): pass
    def choose(self, state): return 'hold' if state.at_stake else 'roll'
"""


@pytest.mark.parametrize(
    ("bots", "usual"),
    [("{}", "random"), ("{'random': RandomBot, 'plain': Plain}", "plain"), ("PIG.bots", "steady")],
)
def test_every_game_has_a_usual_bot(site, bots, usual):
    site.install(PLAIN_BOT + pig_with(f"bots={bots}, seats=range(5, 9)"))
    assert catalog.usual_bot("pig") == usual
    result = rollick.simulate("pig", games=5, workers=1)
    assert (result.finished, len(result.players)) == (5, 5)


def test_a_simulation_says_where_the_games_own_bot_was_refused(site):
    site.install(PIG_SOURCE.replace("min(20, needed)", "0"))
    with pytest.raises(rollick.IllegalMove, match=r"game 0 of seed 1.*Roll at.*\n.*check_game"):
        rollick.simulate("pig", games=1, seed=1, workers=1)


def test_a_game_with_no_encoding_is_told_what_it_lacks(site):
    envs = pytest.importorskip("rollick.envs")
    site.install(PIG_SOURCE)
    with pytest.raises(rollick.BadInput, match="pig has no encoding"):
        envs.gymnasium_env("pig")


def test_a_game_may_start_with_a_draw_and_have_moves_of_its_own(site, tmp_path):
    extras = """
from dataclasses import dataclass
from rollick.kit import Need

@dataclass(frozen=True)
class Loud(Move):
    times: int = 2

class Dealt(PigState):
    def parse(self, notation):
        return Loud("loud") if notation == "loud" else super().parse(notation)

def start(setup):
    state = Dealt(setup.names, 20)
    state.need = Need("tile", 1, (5, 7))
    return state

from dataclasses import replace
PIG = replace(PIG, start=start)
"""
    site.install(PIG_SOURCE + extras)
    game = rollick.new_game("pig", draws=[7])
    assert (game.view()["at_stake"], game.state.parse("loud").times) == (7, 2)
    catalog.begin(game.setup).save(tmp_path / "undealt.jsonl")
    assert rollick.load_game(tmp_path / "undealt.jsonl", draws=[5]).view()["at_stake"] == 5
    kit.check_game("pig", games=1)


def test_a_record_of_a_game_that_has_gone_says_so_and_is_kept(site, home):
    site.install(PIG_SOURCE)
    record = home / "saves" / "pig.jsonl"
    record.parent.mkdir()
    rollick.new_game("pig").save(record)
    content = record.read_bytes()
    assert run("saves").stdout.startswith("Pig, ")

    site.uninstall()
    assert "'pig' is not installed" in run("saves").stdout
    assert [save["game"] for save in run_json("saves")["saves"]] == ["pig"]
    for command in (["resume"], *([verb, record] for verb in ("resume", "show", "replay"))):
        assert "'pig' is not installed" in refusal(*command)
    with pytest.raises(catalog.GameMissing, match="not installed") as missing:
        rollick.load_game(record)
    assert pickle.loads(pickle.dumps(missing.value)).game == "pig"
    assert record.read_bytes() == content

    site.install(PIG_SOURCE)
    assert run("saves").stdout.startswith("Pig, ")


def test_a_game_that_crashes_on_its_record_hides_no_other_save(site, home):
    site.install(PIG_SOURCE)
    (home / "saves").mkdir()
    for name in ("pig", "opoly"):
        game = rollick.new_game(name, seed=1)
        game.play(game.moves()[0])
        game.save(home / "saves" / f"{name}.jsonl")
    site.install(PIG_SOURCE.replace("numbers[0]", "numbers[9]"))
    damages = {save["game"]: save["damage"] for save in run_json("saves")["saves"]}
    assert damages["opoly"] is None
    assert "IndexError" in damages[None]


def test_a_replay_names_the_moves_that_make_no_event_and_the_result(site, tmp_path):
    site.install(PIG_SOURCE.replace("self._tell(Held(self.to_move, self.at_stake))", "pass"))
    game = rollick.new_game("pig", ["Ann", "Bo"], rules={"goal": 5}, draws=[6])
    for move in ("roll", "hold"):
        game.play(move)
    game.save(tmp_path / "pig.jsonl")
    assert run("replay", tmp_path / "pig.jsonl").stdout.splitlines()[1:] == [
        "Ann rolls 6.",
        "Ann plays hold.",
        "Ann wins. Scores: Ann 6, Bo 0.",
    ]


def test_seat_counts_with_gaps_are_listed(site):
    site.install(pig_with("seats=range(2, 7, 2)"))
    with pytest.raises(rollick.BadInput, match="pig is for 2, 4 or 6 players, not 3"):
        rollick.new_game("pig", ["Ann", "Bo", "Cy"])


def test_help_loads_no_game_and_reads_no_metadata():
    code = """if 1:
        import atexit, sys, rollick.cli
        heavy = {"rollick.catalog", "rollick.games", "importlib.metadata", "msgspec"}
        atexit.register(lambda: print(heavy & set(sys.modules)))
        rollick.cli.main(["--help"])"""
    assert python(code).endswith("set()")


def test_a_game_is_found_in_an_archive(site, tmp_path, monkeypatch):
    site.install(PIG_SOURCE)
    archive = shutil.make_archive(tmp_path / "packages", "zip", site.folder)
    site.uninstall()
    assert "pig" not in names()
    monkeypatch.syspath_prepend(archive)
    site.forget()
    assert "pig" in names()
