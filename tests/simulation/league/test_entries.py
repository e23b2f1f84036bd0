from functools import partial
from pathlib import Path

import pytest

import rollick
from rollick.simulation.league.entries import find_entries
from tests.cli.calling import refusal, run
from tests.simulation.league.classes import FIRST, bot, by_name, hand_in, league_of


def test_a_folder_as_a_class_hands_it_in(tmp_path):
    files = {
        "Alice B. (2).py": bot(top="import helpers, tools.odds"),
        "helpers.py": "import deeper\ndef choose(state): ...",
        "deeper.py": "",
        "tools/odds.py": "",
        "bo.py": f"def choose(state):\n    {FIRST}",
        "cy.py": bot(),
        "di.py": "from cy import Bot\nclass Mine(Bot):\n    reserve = 3",
        "empty.py": "",
        "eve/bot.py": bot(top="from base import Bot as Base"),
        "eve/base.py": bot(),
        "eve/try_it.py": "import bot",
        "eve/test_bot.py": "import bot\nclass Fake:\n    def choose(self, state): ...",
        "fay/BOT.PY": bot(),
        "gus/bot.py": bot(),
        "gus/venv/pyvenv.cfg": "",
        "gus/venv/lib/thing.py": bot(),
        "__init__.py": "",
        "__MACOSX/cy.py": "",
        "._cy.py": b"\0\5",
        "notes.txt": "",
    }
    entries, left_out = find_entries("yahtzee", [hand_in(tmp_path, files), "bot:steady"])
    names = ["Alice B. (2)", "bo", "cy", "di", "empty", "eve/bot", "BOT", "gus/bot", "steady"]
    assert [entry.name for entry in entries] == names
    assert [entry.shown_as for entry in entries] == [*names[:6], "fay/BOT", *names[7:]]
    assert (len(left_out.skipped), left_out.unread) == (7, [])


# What each site makes of a file's name, for a student who has that number.
SITES = {
    "Moodle": "{student}_{number}_assignsubmission_file/{file}",
    "Moodle, flat": "{student}_{number}_assignsubmission_file_{file}",
    "Canvas": "{student}_LATE_{number}_7654321_{file}",
    "Blackboard": "Bot_homework_{student}_attempt_2026-10-01-23-58-{number:.2}_{file}",
}


@pytest.mark.sample(site=["Canvas"])
@pytest.mark.parametrize("site", SITES)
def test_a_download_from_a_course_site_keeps_each_students_files_together(tmp_path, site):
    handed_in = {
        ("al", "1111", "main.py"): bot("assert base.OWNER == 'al'", top="import base"),
        ("al", "1111", "base.py"): bot(top="OWNER = 'al'"),
        ("al", "1111", "report.pdf"): "",
        ("bo", "2222", "random.py"): bot("assert base.OWNER == 'bo'", top="import base"),
        ("bo", "2222", "base.py"): "OWNER = 'bo'",
        ("cy", "3333", "one.py"): bot(),
        ("cy", "3333", "two.py"): bot(),
        ("di", "4444", "bot.docx"): "",
    }
    files = {
        SITES[site].format(student=student, number=number, file=file): content
        for (student, number, file), content in handed_in.items()
    }
    league = league_of(hand_in(tmp_path, files), games=1)
    faults = {entry.shown_as: entry.faults for entry in league.standings}
    assert faults == {"al": [], "bo": [], "cy/one": [], "cy/two": []}
    assert league.unread == [str(tmp_path / list(files)[-1])]
    assert "4444" not in str(league).partition("Not entered")[0]


def test_students_of_one_name_are_shown_apart(tmp_path):
    files = {f"Al Wu_{number}_assignsubmission_file/bot.py": bot() for number in (1, 2)}
    entries, _ = find_entries("yahtzee", hand_in(tmp_path, files))
    assert [entry.shown_as + ".py" for entry in entries] == list(files)


def test_whoever_hands_in_no_python_file_is_not_passed_over_in_silence(tmp_path):
    unread = ["bo.ipynb", "cy.py.txt", "di/homework.ZIP"]
    others = ["al.ipynb", "eve.zip", "eve/tries.ipynb", "data/scores.csv", "notes.txt"]
    hand_in(tmp_path / "class", dict.fromkeys(unread + others, ""))
    command = "tournament", "yahtzee", "class", "--games", 1, "--workers", 1
    assert "holds no bot. Not entered, since" in refusal(*command, cwd=tmp_path)
    hand_in(tmp_path / "class", {"al.py": bot(), "eve/bot.py": ""})
    said = run(*command, "--output", "league.html", cwd=tmp_path).stderr
    names = [str(Path("class", name)) for name in unread]
    notice = f"a bot is a .py file: {names[0]}, {names[1]} and {names[2]}."
    assert notice in said.splitlines()[0]
    assert notice in (tmp_path / "league.html").read_text("utf-8")
    assert said.splitlines()[-1] == "1 entry forfeited games, and 1 was withdrawn."


def test_entries_of_one_name_are_told_apart(tmp_path):
    hand_in(tmp_path, {"two.py": bot()})
    two = f"bot:{tmp_path}/two.py"
    asked = ["bot:steady", "bot:steady", f"{two}:A", f"{two}:B", f"Al={two}"]
    names = [entry.name for entry in find_entries("yahtzee", asked)[0]]
    assert names == ["steady", "steady (2)", "two:A", "two:B", "Al"]


@pytest.mark.parametrize(
    ("entries", "options", "words"),
    [
        ([], {}, "1 to 500 entries"),
        (["steady"], {}, "write bot:steady"),
        (["nowhere"], {}, "nowhere is neither a folder"),
        (["nobody.py"], {}, "Cannot read nobody.py"),
        (["class.zip"], {}, "Unpack class.zip"),
        (["."], {}, "holds no bot"),
        (["bot:stedy"], {}, "Did you mean 'steady'"),
        ([3], {}, "not '3'"),
        (["bot:steady"], {"seats": 9}, "1 to 8 players, not 9"),
        (["bot:steady"], {"games": 0}, "Games must be"),
        (["bot:steady"], {"seconds_per_move": float("nan")}, "above 0"),
    ],
)
def test_what_cannot_be_played_is_refused(tmp_path, monkeypatch, entries, options, words):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(rollick.BadInput, match=words):
        rollick.tournament("yahtzee", entries, **options)


def test_files_in_any_encoding_and_of_any_layout_play(tmp_path):
    text = bot("assert len(WORD) == 4", top="WORD = 'café'").replace("\n", "\r\n")
    files = {f"{code}.py": text.encode(code) for code in ("utf-8-sig", "utf-16", "cp1252")}
    files |= {
        "gbk.py": bot(top="# 骰子游戏").encode("gbk"),
        "random.py": bot("return random.choice(state.moves())"),
        "rollick.py": f"import rollick\ndef choose(state):\n    {FIRST}",
        "uses.py": bot("rollick.new_game", top="import rollick"),
        "two.py": bot("1 / 0") + bot().replace("class Bot", "class Better"),
        "al/al.py": bot("open('weights.txt')", top="from . import near; import shared"),
        "al/near.py": "# é".encode("cp1252"),
        "al/weights.txt": "",
        "shared.py": "",
        "main.py": bot(top="print(1)") + "if __name__ == '__main__':\n    input()",
    }
    league = league_of(hand_in(tmp_path, files), games=1)
    assert [entry.faults for entry in league.standings] == [[]] * 10
    assert not list(tmp_path.rglob("__pycache__"))


def test_what_new_bot_gives_can_be_entered():
    league = league_of(*(rollick.new_bot("yahtzee", name) for name in ("random", "steady")))
    assert [(entry.name, entry.forfeits) for entry in league.standings] == [
        ("SteadyBot", 0),
        ("RandomBot", 0),
    ]


def test_the_verdict_on_two_entries_agrees_with_their_head_to_head():
    league = league_of("bot:steady", "bot:random", games=8)
    assert league.head_to_head[0].ahead == 8
    assert "steady wins, by more than luck" in str(league)


SEEN = []


def counting(state, most=45):
    SEEN.append(state.round)
    assert len(SEEN) <= most
    return state.moves()[-1]


def test_functions_and_partials_play_each_with_its_own_globals():
    league = league_of(counting, partial(counting), partial(counting, most=5), games=1)
    forfeits = {name: entry.forfeits for name, entry in by_name(league).items()}
    assert forfeits == {"counting": 0, "counting (2)": 0, "counting(most=5)": 1}
    assert league.standings[-1].faults[0].file == __file__
