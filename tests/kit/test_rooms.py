"""Games from other packages, on the server."""

from tests.kit.packages import PIG_SOURCE, pig_with

OPENS_WITH_A_ROLL = """
def dealt(setup):
    state = PigState(setup.names, 100)
    state.need = dice(1)
    return state
"""


def test_a_room_of_a_missing_game_says_so_and_is_kept(site, serve):
    site.install(PIG_SOURCE)
    served = serve()
    ann, _ = served.pair("pig")
    ann.play("roll")
    site.uninstall()
    served.restart()
    refusal = served.join(ann.id, ann.token).welcome
    assert refusal["type"] == "closed"
    assert "pig" in refusal["reason"]
    assert "The room is kept" in refusal["reason"]
    site.install(PIG_SOURCE)
    served.restart()
    assert served.join(ann.id, ann.token).table["view"] == ann.table["view"]


def test_a_game_that_opens_with_a_draw_starts_restarts_and_replays(site, serve):
    site.install(pig_with("start=lambda setup: dealt(setup)") + OPENS_WITH_A_ROLL)
    served = serve()
    ann, bo = served.pair("pig")
    assert ann.table["controls"]["actions"]
    first = ann.table["view"]
    (ann, bo)[first["to_move"]].play("roll")
    served.restart()
    again = served.join(ann.id, ann.token)
    assert again.ask("ping")["type"] == "ok"
    page = again.request("replay").json()
    assert [frame["view"] for frame in page["frames"]] == [first, again.table["view"]]


def test_a_game_with_no_steady_bot_has_a_stand_in(site, serve):
    site.install(pig_with("bots={}"))
    ann, _ = serve().pair("pig")
    ann.do("stand_in", seat=0)
    assert ann.room["seats"][0]["stand_in"] == "random"


def test_a_screen_with_a_missing_file_stops_nothing_else(site, serve):
    site.install("from rollick.kit import WebTable\n" + pig_with("web=WebTable(script='kit.js')"))
    listed = serve().http.get("/api/games").json()
    assert len(listed["games"]) == 5
    assert "kit.js is not in" in listed["notices"][0]
