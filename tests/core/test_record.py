import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollick
from rollick import catalog
from rollick.core.files import try_lock
from rollick.core.replay import replay


def short_game():
    game = rollick.new_game("hku-monopoly", ["Ann", "bot:steady"], draws=[1, 2, 4, 6])
    for move in ("roll", "buy", "build 3"):
        game.play(move)
    game.undo()
    for move in ("end", "roll"):
        game.play(move)
    return game


RECORD = short_game().record()


def read(content):
    return replay(content, "game.jsonl", catalog.begin)


def test_a_record_has_a_header_and_a_line_to_each_step_and_no_seed():
    header, *steps = map(json.loads, RECORD.splitlines())
    assert list(header) == [
        *("rollick", "game", "rules_version", "rules"),
        *("players", "own_dice", "position", "board"),
    ]
    assert header["players"] == [{"name": "Ann", "bot": None}, {"name": "Steady", "bot": "steady"}]
    assert steps[:2] == [{"seat": 0, "move": "roll"}, {"draw": [1, 2]}]
    assert steps[4] == {"undo": True}


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + RECORD,
        RECORD.replace(b"\n", b"\r\n"),
        RECORD.rstrip(),
        RECORD + b"\n\n",
        b"\n" + RECORD,
        RECORD.replace(b"\n", b"\r").replace(b"\r", b"\n", 1),
        *(RECORD.decode().encode(encoding) for encoding in ("utf-16", "utf-16-be", "utf-32")),
    ],
    ids=["mark", "crlf", "unended", "blanks", "blank first", "mixed", "utf-16", "bare", "utf-32"],
)
def test_a_record_saved_again_by_an_editor_reads_the_same(content):
    loaded = read(content)
    assert (loaded.game.view(), loaded.notice, loaded.damage) == (short_game().view(), None, None)


def test_a_torn_last_line_is_dropped_with_a_notice(tmp_path):
    (tmp_path / "game.jsonl").write_bytes(RECORD + b'{"seat":1,"mo')
    with pytest.warns(UserWarning, match="line 10: the last line was cut short"):
        assert rollick.load_game(tmp_path / "game.jsonl").view() == short_game().view()


@pytest.mark.parametrize(
    "line",
    [b"oops", b"{}", b'{"draw":[1,2]}', b'{"seat":1,"move":"buy"}', b'{"seat":0,"move":"roll"}'],
)
def test_other_damage_names_its_line_and_keeps_the_valid_part(line, tmp_path):
    lines = RECORD.splitlines()
    (tmp_path / "game.jsonl").write_bytes(b"\n".join([*lines[:3], line, *lines[4:]]))
    assert len(catalog.read_record(tmp_path / "game.jsonl").game.steps) == 2
    with pytest.raises(rollick.BadInput, match="line 4"):
        rollick.load_game(tmp_path / "game.jsonl")


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (RECORD, b"", "not the start of a Rollick record"),
        (b'"players":', b'"players"', "header is damaged"),
        (b'"rollick":1', b'"rollick":2', "Upgrade"),
        (b'"rules_version":', b'"rules_version":9', "Upgrade"),
        (b'"Ann"', b'"\\u001b[2J"', "control characters"),
        (b'"steady"', b'"\\u001b[2J"', "control characters"),
    ],
    ids=["empty", "damaged", "format", "rules", "name", "bot"],
)
def test_a_bad_header_is_refused(old, new, reason):
    with pytest.raises(rollick.BadInput, match=f"line 1: .*{reason}"):
        read(RECORD.replace(old, new))


@given(at=st.integers(0, len(RECORD)), cut=st.integers(0, 9), put=st.binary(max_size=4))
def test_any_corruption_gives_a_game_or_a_clear_refusal(at, cut, put):
    try:
        game = read(RECORD[:at] + put + RECORD[at + cut :]).game
    except rollick.BadInput as refusal:
        assert "line 1" in str(refusal)  # noqa: PT017
    else:
        assert game.moves()


def test_a_record_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.jsonl").open("wb") as file:
        file.truncate(200 * 2**20 + 1)
    with pytest.raises(rollick.BadInput, match="200 MB"):
        rollick.load_game(tmp_path / "huge.jsonl")


def test_saving_replaces_an_idle_record_and_nothing_else(tmp_path):
    path = tmp_path / "game.jsonl"
    rollick.new_game("opoly").save(path)
    with path.open("rb") as playing:
        assert try_lock(playing.fileno())
        with pytest.raises(rollick.BadInput, match="being played"):
            short_game().save(path)
    short_game().save(path)
    assert path.read_bytes() == RECORD
    path.write_text("my essay")
    with pytest.raises(rollick.BadInput, match="no record"):
        short_game().save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["my essay"]


def test_a_long_record_costs_little_more_memory_than_its_size(tmp_path):
    game = rollick.new_game("hku-monopoly", rules={"rounds": 2000, "cash": 10**9}, seed=1)
    while not game.over:
        game.play(game.moves()[-1])
    game.save(tmp_path / "long.jsonl")
    tracemalloc.start()
    try:
        assert rollick.load_game(tmp_path / "long.jsonl").over
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 3 * len(game.record())


def test_names_saved_as_western_windows_text_read_the_same():
    record = rollick.new_game("opoly", ["José"]).record()
    assert read(record.decode().encode("cp1252")).game.setup.names == ("José",)


def test_lines_that_have_run_together_are_damage_and_not_one_torn_line():
    loaded = read(RECORD.replace(b"\n", b" ").replace(b" {", b"\n{", 2))
    assert (loaded.notice, "line 3" in loaded.damage) == (None, True)
