from functools import partial

import pytest

import rollick
from rollick.simulation.league.entries import find_entries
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
    entries, skipped = find_entries("yahtzee", [hand_in(tmp_path, files), "bot:steady"])
    names = ["Alice B. (2)", "bo", "cy", "di", "empty", "eve/bot", "BOT", "gus/bot", "steady"]
    assert [entry.name for entry in entries] == names
    assert len(skipped) == 7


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
        "two.py": bot("1 / 0") + bot().replace("class Bot", "class Better"),
        "al/al.py": bot("open('weights.txt')", top="from . import near; import shared"),
        "al/near.py": "# é".encode("cp1252"),
        "al/weights.txt": "",
        "shared.py": "",
        "main.py": bot(top="print(1)") + "if __name__ == '__main__':\n    input()",
    }
    league = league_of(hand_in(tmp_path, files), games=1)
    assert [entry.faults for entry in league.standings] == [[]] * 8
    assert not list(tmp_path.rglob("__pycache__"))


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
