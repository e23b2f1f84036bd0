"""Nothing that was shown is lost, and nothing that was not stored is shown."""

import asyncio
import shutil
from pathlib import Path

import pytest

from rollick.core.errors import BadInput
from rollick.web.store import Store
from tests.web.harness import until

FIXTURE = Path(__file__).parent.parent / "fixtures" / "rooms-1.sqlite3"
FIXTURE_TOKEN = "A" * 43


def test_a_database_of_version_1_opens_and_plays_on(serve, tmp_path):
    shutil.copy(FIXTURE, tmp_path / "rooms.sqlite3")
    served = serve()
    for game in ("opoly", "hku-monopoly", "monopoly", "yahtzee-duel", "yahtzee"):
        ann = served.join(game, FIXTURE_TOKEN)
        assert (ann.room["game"], ann.room["host"]) == (game, True)
        assert (ann.room["seats"][0]["name"], ann.table["view"]["to_move"]) == ("Ann", 0)
        assert ann.table["version"] >= 8
        ann.play(ann.table["controls"]["actions"][0]["move"])
    served.join("lobby", FIXTURE_TOKEN).do("start")


def test_a_room_of_the_first_rules_keeps_them_through_new_moves(serve, tmp_path):
    shutil.copy(FIXTURE, tmp_path / "rooms.sqlite3")
    served = serve()
    ann = served.join("monopoly", FIXTURE_TOKEN)
    before = ann.request("record").content
    assert b'"rules_version":1,' in before
    ann.do("call_time")
    ann.play(ann.table["controls"]["actions"][0]["move"])
    served.restart()
    back = served.join("monopoly", FIXTURE_TOKEN)
    assert back.request("record").content.startswith(before)
    assert back.table["version"] >= ann.table["version"]


def test_a_room_is_replayed_for_its_summary_only_if_it_is_old_and_only_once(
    serve, tmp_path, monkeypatch
):
    shutil.copy(FIXTURE, tmp_path / "rooms.sqlite3")
    served = serve()
    ann, bo = served.pair("yahtzee-duel", rules={"rolls": 1})
    assert served.http.get(f"/api/rooms/{ann.id}").json()["started"]
    ann.play("roll")
    bo.play("roll")
    old = served.http.get("/api/rooms/monopoly").json()
    assert (old["started"], old["over"], old["names"][0]) == (True, False, "Ann")
    served.restart()
    monkeypatch.delattr(served.rooms.lanes.__class__, "replay")
    assert served.http.get("/api/rooms/monopoly").json() == old
    new = served.http.get(f"/api/rooms/{ann.id}").json()
    assert (new["over"], new["winners"]) == (True, bo.table["view"]["winners"])


def test_a_failed_write_leaves_the_room_as_it_was(served):
    ann, bo = served.pair("yahtzee")
    served.store._database.execute("PRAGMA query_only = ON")
    answer = ann.ask("move", version=0, move="roll")
    assert (answer["code"], answer["table"]["version"]) == ("unavailable", 0)
    assert "nothing has changed" in ann.refusal("configure", hints=True)
    bo.do("ping")
    assert (bo.table["version"], bo.room["hints"]) == (0, False)
    served.store._database.execute("PRAGMA query_only = OFF")
    ann.play("roll")
    served.restart()
    assert served.join(ann.id).table["view"] == ann.table["view"]


def test_commits_are_synced_and_shared(served):
    database, statements = served.store._database, []
    assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert database.execute("PRAGMA synchronous").fetchone() == (2,)
    database.set_trace_callback(statements.append)

    async def write():
        await asyncio.gather(*(served.store.add_room(str(n), b"{}", b"") for n in range(50)))

    served.run(write())
    assert (statements.count("COMMIT"), served.run(served.store.count())) == (1, 50)


def test_tokens_are_not_stored(served):
    ann, bo = served.pair("yahtzee")
    stored = b"".join(path.read_bytes() for path in served.path.parent.glob("rooms.*"))
    assert ann.id.encode() in stored
    assert ann.token.encode() not in stored
    assert bo.token.encode() not in stored


def test_an_empty_room_leaves_memory_and_comes_back_once(serve):
    served = serve(memory_seconds=0)
    ann, bo = served.pair("yahtzee")
    ann.play("roll")
    before = served.run(served.rooms.find(ann.id))
    served.run(served.rooms.sweep())
    assert served.run(served.rooms.find(ann.id)) is before
    ann.socket.close()
    bo.socket.close()
    until(lambda: not before.clients)
    served.run(served.rooms.sweep())

    async def crowd():
        return await asyncio.gather(*(served.rooms.find(ann.id) for _ in range(5)))

    (after,) = set(served.run(crowd()))
    assert after is not before
    assert after.game.steps == before.game.steps


def test_unvisited_rooms_expire_and_lobbies_sooner(served):
    lobby, game, visited = (served.lobby("opoly"), served.pair("yahtzee")[0], served.lobby("opoly"))
    served.restart()
    served.join(visited.id)

    def kept_after(days):
        served.store._database.execute("UPDATE rooms SET visited = visited - ?", [days * 86400])
        served.run(served.rooms.sweep())
        return [bool(served.run(served.store.load(each.id))) for each in (lobby, game, visited)]

    assert kept_after(6) == [True, True, True]
    assert kept_after(2) == [False, True, True]
    assert kept_after(173) == [False, False, True]
    assert served.store._database.execute("SELECT count(*) FROM lines").fetchone() == (0,)


def test_a_second_server_on_one_database_is_refused(served):
    with pytest.raises(BadInput, match="Another 'rollick serve'"):
        Store(served.path)
