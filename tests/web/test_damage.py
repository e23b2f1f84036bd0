"""Damaged databases and rooms: what can be saved is, and the original is always kept."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from rollick import catalog
from rollick.core.errors import BadInput
from rollick.web import database
from rollick.web.salvage import rows_in
from rollick.web.store import Store
from tests.web.harness import played
from tests.web.reading import notice

PAGE = 4096


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def overwrite(path, page, filler=b"\xff" * PAGE):
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(filler)


def kept(path, name):
    return [file.read_bytes() for file in path.parent.glob(f"damaged-*/{name}")]


def yahtzee_after_three_turns(served):
    ann, bo = served.pair("yahtzee")
    for guest, box in ((ann, "ones"), (bo, "ones"), (ann, "twos")):
        guest.play("roll")
        guest.play(f"score {box}")
    return ann, ann.request("record").content


def damage_while_stopped(served, statement):
    served.stop()
    sql(served.path, statement)
    served.start()


@pytest.fixture
def crowded(served):
    """A stopped server's rooms, with their hosts and records. It is to be started again."""
    early, late = played("yahtzee", ["Ann", "Bo"]), catalog.new_game("monopoly")
    rooms = [(served.upload(game), game.record()) for game in [early] * 3 + [late] * 8]
    rooms.append(yahtzee_after_three_turns(served))
    served.stop()
    return rooms


def whole(served, rooms):
    return [
        served.http.get(f"/api/rooms/{host.id}/record").content == record for host, record in rooms
    ]


def test_reading_the_pages_finds_what_sqlite_does(tmp_path):
    path, generator = tmp_path / "rooms.sqlite3", Random(1)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA secure_delete = OFF; PRAGMA synchronous = OFF;"
            " CREATE TABLE t (a, b, c)"
        )
        for number in range(400):
            size = generator.choice([0, 30, 4050 + number % 20, 9000, 20_000])
            row = (b"id", (-7) ** (number % 22), generator.randbytes(size))
            connection.execute("INSERT INTO t VALUES (?, ?, ?)", row)
        connection.execute("DELETE FROM t WHERE rowid BETWEEN 100 AND 200")
        log = path.with_name("rooms.sqlite3-wal")
        assert log.stat().st_size
        rows = connection.execute("SELECT * FROM t").fetchall()
        assert sorted(map(tuple, rows_in(path, log))) == sorted(rows)


@pytest.mark.sample(page=[1, 2])
@pytest.mark.parametrize("page", range(1, 6))
def test_no_room_is_lost_with_the_header_an_index_or_the_top_of_a_table(
    served, crowded, page, caplog
):
    overwrite(served.path, page)
    damaged = served.path.read_bytes()
    served.start()
    assert all(whole(served, crowded))
    assert all(served.join(host.id, host.token).room["host"] for host, _ in crowded)
    assert kept(served.path, "rooms.sqlite3") == [damaged]
    assert "rebuilt with the 12 rooms" in caplog.text
    served.join(crowded[-1][0].id, crowded[-1][0].token).do("configure", hints=True)


def test_a_truncated_file_keeps_its_earlier_rooms(served, crowded):
    content = served.path.read_bytes()
    served.path.write_bytes(content[: len(content) // 2 + 100])
    served.start()
    found = whole(served, crowded)
    assert found[:3] == [True] * 3
    assert not all(found)
    served.lobby("opoly").do("sit", name="Ann")


def test_moves_that_are_only_in_the_log_are_saved(served, tmp_path):
    ann, record = yahtzee_after_three_turns(served)
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    for file in tmp_path.glob("rooms.sqlite3*"):
        shutil.copy(file, crashed)
    overwrite(crashed / "rooms.sqlite3", 1)
    served.stop()
    served.path = crashed / "rooms.sqlite3"
    served.start()
    assert whole(served, [(ann, record)]) == [True]


def test_damage_while_running_loses_nothing_of_a_room_in_play(served, crowded):
    served.start()
    host, record = crowded[-1]
    ann = served.join(host.id, host.token)
    ((root,),) = sql(served.path, "SELECT rootpage FROM sqlite_master WHERE name = 'lines'")
    content = served.path.read_bytes()
    for page in (root, content.rindex(b"score twos") // PAGE + 1):
        overwrite(served.path, page)
    served.store._database.execute("PRAGMA shrink_memory")
    ann.do("undo", version=9)
    assert len(kept(served.path, "rooms.sqlite3")) == 1
    served.restart()
    assert whole(served, [crowded[0], (host, record + b'{"undo":true}\n')]) == [True, True]


def test_nothing_is_rebuilt_unless_the_original_can_be_kept(served, crowded, monkeypatch):
    def full(source, target):
        raise OSError(28, "No space left on device")

    overwrite(served.path, 3)
    damaged = served.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", full)
        with pytest.raises(BadInput, match="no space left"):
            Store(served.path)
    assert served.path.read_bytes() == damaged
    assert {file.name for file in served.path.parent.glob("[dr]*")} == {
        "rooms.sqlite3",
        "rooms.lock",
    }
    served.start()


@pytest.mark.parametrize(
    ("statement", "version", "moves"),
    [
        ("UPDATE lines SET text = 'oops' || char(10) WHERE version = 6", 5, "3 moves"),
        ("UPDATE lines SET text = replace(text, 'twos', 'ones')", 8, "5 moves"),
        ("UPDATE lines SET text = 7 WHERE version = 3", 2, "1 move "),
        ("""UPDATE lines SET text = '{"undo":true}' || char(10) || '{}' || char(10)
            WHERE version = 2""", 0, "0 moves"),
        ("DELETE FROM lines WHERE version BETWEEN 1 AND 6", 0, "0 moves"),  # the rest is legal
    ],
)  # fmt: skip
def test_a_game_goes_on_from_before_a_bad_move(served, statement, version, moves):
    ann, record = yahtzee_after_three_turns(served)
    damage_while_stopped(served, statement)
    damaged = served.run(served.store.load(ann.id)).record
    assert served.http.get(f"/api/rooms/{ann.id}").json()["names"] == ["Ann", "Bo"]
    back = served.join(ann.id, ann.token)
    assert moves in notice(back)
    assert back.request("record").content.splitlines() == record.splitlines()[: version + 1]
    back.do("stand_in", seat=0)
    served.restart()
    assert served.join(ann.id).table["version"] >= version
    assert kept(served.path, "record.jsonl") == [damaged]


@pytest.mark.parametrize(
    "statement",
    ["DELETE FROM lines WHERE version = 0", "UPDATE lines SET text = x'00ff' WHERE version = 0"],
)
def test_a_lost_header_is_made_again_from_the_plan(served, statement):
    ann, record = yahtzee_after_three_turns(served)
    damage_while_stopped(served, statement)
    assert whole(served, [(ann, record)]) == [True]


@pytest.mark.parametrize(
    ("plan", "still_host"),
    [
        ("x'ff00'", False),
        ("substr(plan, 1, 120)", True),
        ("replace(plan, 'yahtzee', 'chess')", True),
        ("replace(plan, '\"Bo\"', '\"B0\"')", True),
    ],
)
def test_a_bad_plan_is_made_again_from_the_record(served, plan, still_host):
    ann, record = yahtzee_after_three_turns(served)
    damage_while_stopped(served, f"UPDATE rooms SET plan = {plan}")
    back = served.join(ann.id, ann.token)
    assert "seats are open" in notice(back)
    assert (back.room["host"], back.request("record").content) == (still_host, record)
    back.do("claim", seat=1)
    back.play("roll")


def test_a_room_from_a_later_version_is_left_alone_and_gives_its_record(served):
    host = served.upload(catalog.new_game("opoly"))
    damage_while_stopped(served, """UPDATE lines SET text = replace(text, 'k":1', 'k":2')""")
    assert "Upgrade Rollick" in served.join(host.id).welcome["reason"]
    assert host.request("record").content.startswith(b'{"rollick":2')
    assert kept(served.path, "*") == []


def test_a_later_database_or_another_file_is_refused_and_left_alone(tmp_path):
    later, other = tmp_path / "later.sqlite3", tmp_path / "other.sqlite3"
    sql(later, "PRAGMA user_version = 999")
    other.write_bytes(b"not a database" * 100)
    for path, remedy in ((later, "Upgrade"), (other, "Move it aside")):
        content = path.read_bytes()
        with pytest.raises(BadInput, match=remedy):
            Store(path)
        assert path.read_bytes() == content


def test_a_locked_database_is_not_called_damaged(serve, monkeypatch):
    monkeypatch.setattr(database, "_BUSY_SECONDS", 0)
    served = serve()
    host = served.lobby("opoly")
    with closing(sqlite3.connect(served.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Close that program" in host.refusal("sit", name="Ann")
        other.execute("ROLLBACK")
        host.do("sit", name="Ann")
        served.stop()
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with pytest.raises(BadInput, match="Close that program"):
            Store(served.path)
    served.start()
    assert kept(served.path, "*") == []


def test_closing_leaves_everything_in_the_one_file_even_beside_a_reader(served, tmp_path):
    yahtzee_after_three_turns(served)
    with closing(sqlite3.connect(served.path)) as reader:
        reader.execute("SELECT * FROM rooms").fetchall()
        served.stop()
        backup = shutil.copy(served.path, tmp_path / "backup")
    served.start()
    assert sql(backup, "SELECT max(version) FROM lines") == [(9,)]
