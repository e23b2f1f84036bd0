"""Host, Origin and the limits."""

import asyncio
import json
import re
import socket
from types import SimpleNamespace

import ifaddr
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from rollick.core.errors import BadInput
from rollick.web import addresses, limits
from rollick.web.page import STATIC
from rollick.web.refusals import Refusal
from tests.web.harness import PATIENCE, until

NAMESPACES = re.compile(r"http://www\.w3\.org/(2000/svg|1999/xhtml)")  # names, never fetched


def test_other_hosts_and_origins_are_refused(served):
    room = served.lobby("opoly").id
    for headers in ({"host": "other.test"}, {"origin": "http://other.test"}, {"origin": "null"}):
        assert served.http.get("/api/games", headers=headers).json()["code"] == "forbidden"
    with pytest.raises(InvalidStatus, match="403"):
        served.socket(room, origin="http://127.0.0.1:1")
    assert served.http.get("/api/games", headers={"origin": served.url}).status_code == 200
    assert served.socket(room, origin=served.url).response.status_code == 101


def test_a_token_has_its_own_header_or_is_a_bearer_and_a_password_is_no_token(served):
    host = served.lobby("monopoly")
    password = {"authorization": "Basic YW5uOnNlY3JldA=="}
    for headers, status in [
        ({"rollick-token": host.token, **password}, 200),
        ({"authorization": f"Bearer {host.token}"}, 200),
        ({"authorization": f"Basic {host.token}"}, 403),
        (password, 403),
    ]:
        answer = served.http.delete(f"/api/rooms/{host.id}/board", headers=headers)
        assert answer.status_code == status, headers


def test_the_page_has_a_policy_and_needs_no_other_host(served):
    assert "default-src 'none'" in served.http.get("/").headers["content-security-policy"]
    assert served.http.get("/static/%2e%2e/app.py").status_code == 404
    for path in STATIC.rglob("*"):
        if path.suffix in (".js", ".css", ".html"):
            text = NAMESPACES.sub("", path.read_text("utf-8"))
            assert "://" not in text, path
            assert "innerHTML" not in text, path


@pytest.mark.parametrize(
    ("header", "on_loopback", "on_a_network"),
    [
        ("localhost:8000", True, True),
        ("127.0.0.1", True, True),
        ("[::1]:8000", True, True),
        ("games.test", True, True),
        ("192.168.1.20:8000", False, True),
        ("[fd00::2]:8000", False, True),
        ("laptop.local:8000", False, True),
        ("localhost.other.test", False, False),
        ("other.test@localhost", False, False),
        ("", False, False),
    ],
)
def test_which_hosts_are_answered(monkeypatch, header, on_loopback, on_a_network):
    monkeypatch.setattr(socket, "gethostname", lambda: "Laptop")
    monkeypatch.setattr(addresses, "lan_addresses", list)
    for host, allowed in (("127.0.0.1", on_loopback), ("0.0.0.0", on_a_network)):
        assert addresses.reach_of(host, host, 8000, ["Games.test"]).hosts.allow(header) == allowed


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.1.1.4", "wlan0": "192.168.1.9"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert addresses.lan_addresses() == ["192.168.1.9", "10.1.1.4", "172.17.0.1"]


def test_ipv6_loopback_works(serve):
    try:
        addresses.listen("::1", 0).close()
    except BadInput:
        pytest.skip("This machine has no IPv6 loopback.")
    served = serve(host="[::1]")
    assert served.url.startswith("http://[::1]:")
    served.lobby("opoly").do("ping")


def test_a_long_message_is_refused(served):
    host = served.lobby("opoly")
    assert host.refusal("sit", name="x" * 17_000) == "too_big: A message is at most 16 KB long."
    with pytest.raises(ConnectionClosed, match="1009"):
        host.send("x" * 70_000)


def test_the_rates_are_limited(serve):
    served = serve(message_burst=3, messages_a_second=1e-6, request_burst=2, requests_a_second=1e-6)
    host = served.lobby("opoly")
    assert [host.ask("ping").get("code") for _ in range(4)] == [None, None, None, "limit"]
    assert [served.http.get("/api/games").status_code for _ in range(2)] == [200, 429]


def allowed(served, browser, requests):
    """How many of so many requests are answered."""
    headers = {"rollick-browser": browser} if browser else {}
    answers = [served.http.get("/api/games", headers=headers) for _ in range(requests)]
    return sum(answer.status_code == 200 for answer in answers)


def test_a_greedy_browser_starves_nobody_and_made_up_ids_gain_only_the_addresss_share(serve):
    served = serve(request_burst=3, requests_a_second=1e-6, browsers_an_address=4)
    assert allowed(served, "greedy", 20) == 3
    assert allowed(served, "modest", 2) == 2
    assert sum(allowed(served, f"made-up-{number}", 1) for number in range(20)) == 4 * 3 - 5
    forwarded = {"rollick-browser": "another", "x-forwarded-for": "192.0.2.1"}
    assert "from one address" in served.http.get("/api/games", headers=forwarded).json()["reason"]
    assert allowed(served, None, 5) == 3


def test_a_class_of_40_at_one_address_is_never_refused(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: second)
    monkeypatch.setattr(limits, "time", clock)
    allowances, refused = limits.Allowances(limits.Limits()), set()
    for second in range(600):
        # The home page asks about a dozen tables, and brisk typing is checked 4 times a second.
        asking = {f"pupil-{number}": 4 if second else 14 for number in range(40)} | {"greedy": 50}
        for browser, requests in asking.items():
            for _ in range(requests):
                try:
                    allowances.spend(limits.Asker("192.0.2.1", browser))
                except Refusal:
                    refused.add(browser)
    assert refused == {"greedy"}


def test_rooms_and_connections_are_limited(serve):
    served = serve(rooms=2, room_connections=2, connections=4)
    first, second = served.lobby("opoly"), served.lobby("opoly")
    refused = served.http.post("/api/rooms", json={"game": "opoly"})
    assert "limit of 2 rooms" in refused.json()["reason"]
    first.socket.close()
    watchers = [served.join(first.id) for _ in range(3)]
    assert "room is at its limit of 2" in watchers[-1].welcome["reason"]
    until(lambda: served.rooms.connections == 3)
    assert served.join(first.id, first.token).room["host"]
    assert "server is at its limit of 4" in served.join(second.id).welcome["reason"]


def test_record_uploads_are_limited(serve):
    served = serve(record_bytes=2**20, record_uploads=1)
    refused = served.http.post("/api/records", content=b"x" * (2**20 + 1))
    assert refused.json()["reason"] == "A record may be at most 1 MB."
    served.run(served.rooms.uploading.acquire())
    assert served.http.post("/api/records", content=b"x").status_code == 429


def test_a_silent_connection_is_sent_away(serve):
    silent = serve(hello_seconds=0.01).socket("nowhere")
    assert json.loads(silent.recv(PATIENCE))["reason"] == "No hello came in time."


def test_a_client_that_stops_reading_is_dropped_and_the_room_plays_on(served):
    host = served.lobby("yahtzee-duel", rules={"rolls": 1000})
    stalled = served.socket(host.id, max_queue=1)
    stalled.send('{"type": "hello"}')
    host.read_until(lambda: host.room["watchers"] == 2)
    room = served.run(served.rooms.find(host.id))
    (slow,) = (client for client in room.clients if client.member != room.plan.host)

    async def fill_its_buffers():
        slow.send(" " * 500_000)
        await asyncio.sleep(0.01)

    until(slow.outbox.qsize, lambda: served.run(fill_its_buffers()))
    host.do("sit", name="Ann")
    host.do("sit", name="Bo")
    host.do("start")
    until(lambda: slow not in room.clients, lambda: host.play("roll"))
    assert slow.outbox.qsize() <= served.limits.backlog
    host.play("roll")
    assert host.room["watchers"] == 0
