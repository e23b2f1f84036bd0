"""Any message gets a result or a clear refusal, and the keys that programs read stay put."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollick import catalog
from rollick.web import frames, protocol
from tests.web.harness import PATIENCE

WORDS = ["Ann", "Bo", "steady", "fast", "roll", "end", "buy", "bid 5", "offer 1 give $1", "\ud800"]
SCALARS = st.one_of(
    st.sampled_from(WORDS),
    st.integers(0, 3),
    st.integers(),
    st.floats(),
    st.booleans(),
    st.none(),
    st.text(max_size=20),
)
KEYS = st.sampled_from(["cash", "rounds", "size", "cells", "name", "edition"]) | st.text(max_size=5)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3)
)
SHAPED = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just(tag)}, optional=dict.fromkeys(kind.__struct_fields__, VALUES)
    )
    for tag, kind in protocol.MESSAGES.items()
    if tag != "close"
)
MESSAGES = st.one_of(SHAPED.map(json.dumps), VALUES.map(json.dumps), st.text(), st.binary())


def is_clear(refusal):
    return refusal["code"] != "unavailable" and refusal["reason"].endswith((".", "?"))


@pytest.mark.slow
@pytest.mark.parametrize("started", [False, True])
def test_any_message_gets_a_result_or_a_clear_refusal(served, started):
    host = served.pair("monopoly")[0] if started else served.lobby("monopoly")

    @settings(max_examples=300)
    @given(SHAPED.map(json.dumps) | MESSAGES)
    def send(content):
        answer = host.send(content)
        assert answer["type"] == "ok" or is_clear(answer), answer

    send()
    assert is_clear(host.send("[" * 16_000))
    served.restart()
    assert served.join(host.id, host.token).room["rules"] == host.room["rules"]


def test_any_request_gets_a_result_or_a_clear_refusal(served):
    host = served.lobby("monopoly")
    rooms = st.fixed_dictionaries(
        {"game": st.sampled_from(list(catalog.GAMES)) | VALUES},
        optional={"rules": VALUES, "board": VALUES},
    )

    @settings(max_examples=60)
    @given(rooms.map(json.dumps) | MESSAGES, st.text(max_size=10))
    def send(content, name):
        options = {"content": content, "params": {"filename": name}}
        for response in (
            served.http.post("/api/rooms", **options),
            served.http.post("/api/records", **options),
            host.request("board", "PUT", **options),
        ):
            assert response.is_success or is_clear(response.json()), response.text

    send()


def test_any_greeting_gets_a_welcome_or_a_clear_refusal(served):
    room = served.lobby("opoly").id

    @settings(max_examples=40)
    @given(st.builds(dict, type=st.just("hello"), token=VALUES).map(json.dumps) | MESSAGES)
    def greet(content):
        with served.socket(room) as socket:
            socket.send(content)
            answer = json.loads(socket.recv(PATIENCE))
        assert answer["type"] == "welcome" or is_clear(answer), answer

    greet()


@pytest.mark.parametrize("name", catalog.GAMES)
def test_the_controls_offer_exactly_the_legal_moves(name):
    for seed in range(4):
        generator = Random(seed)
        rules = {"cash": 700, "mortgages": True} if "monopoly" in name else {}
        game = catalog.new_game(name, rules=rules, seed=seed)
        while not game.over and len(game.steps) < 600:
            controls = frames.frame(game)["controls"]
            actions = controls["actions"] + list(controls.get("scores", {}).values())
            actions += [action for each in controls.get("land", {}).values() for action in each]
            offered = {action["move"] for action in actions if action["reason"] is None}
            assert offered | set(controls.get("keeps", ())) == set(map(str, game.moves()))
            assert controls["prompt"]
            game.play(generator.choice(game.moves()))


def test_the_published_keys_are_kept(served):
    ann, _ = served.pair("monopoly")
    ann.play("roll")
    published = [
        (ann.welcome, "type token room scene table log"),
        (ann.room, "id link game started host seats watchers rules hints pace rematch"),
        (ann.room, "may_close host_name host_away arrivals stalled"),
        (ann.room["seats"][0], "name bot stand_in open present yours offers asked"),
        (ann.table, "type version view controls undo events"),
        (ann.table["controls"], "prompt actions"),
        (ann.table["controls"]["actions"][0], "move label reason"),
        (ann.table["events"][0], "kind text"),
        (ann.ask("ping"), "type id version"),
        (ann.ask("start"), "type id code reason table"),
        (ann.request("replay").json(), "start last log frames"),
        (
            served.http.get("/api/games").json()["games"][0],
            "name title summary how_to_play seats bots takes_board rules",
        ),
    ]
    for message, keys in published:
        assert set(keys.split()) <= message.keys()
