"""A real server in a thread, on loopback, and clients that speak its protocol."""

import asyncio
import json
import threading
import time
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import uvicorn.server
from websockets.sync.client import connect

from rollick import catalog
from rollick.web import addresses
from rollick.web.limits import Limits
from rollick.web.server import make_server
from rollick.web.store import Store

PATIENCE = 60
MOST_MOVES = 100_000
UNMETERED = {"message_burst": 10**6, "request_burst": 10**6}

# Uvicorn naps twice for a tenth of a second as it stops, and hundreds of tests stop one.
uvicorn.server.asyncio = SimpleNamespace(
    **vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 10)}
)


def until(condition, meanwhile=lambda: time.sleep(0.01)):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        meanwhile()


def played(game, players, until=lambda game: False, **settings):
    """A seeded game that steady bots have played up to a moment, or to its end."""
    made = catalog.new_game(game, players, seed=3, **settings)
    bots = [catalog.new_bot(game, "steady", seed=3, seat=seat) for seat in range(len(players))]
    for _ in range(MOST_MOVES):
        if made.over or until(made):
            return made
        made.play(bots[made.to_move].choose(made.state))
    raise AssertionError("The game never ended.")


class Served:
    def __init__(self, path, host="127.0.0.1", allowed=(), **limits):
        self.path, self.host, self.allowed = path, host, allowed
        self.limits = Limits(**{**UNMETERED, **limits})
        self.start()

    def start(self):
        self.store = Store(self.path)
        listener = addresses.listen(self.host, 0)
        reach = addresses.reach_of(self.host, *listener.getsockname()[:2], self.allowed)
        self.url = reach.local
        self.server = make_server(self.store, reach, self.limits)
        self.rooms = self.server.config.app.state.rooms
        self.loop = asyncio.new_event_loop()
        serving = self.server.serve([listener])
        self.thread = threading.Thread(target=self.loop.run_until_complete, args=[serving])
        self.thread.start()
        self.open = ExitStack()
        # It speaks plain HTTP, and loading the certificates would take longer than most tests.
        client = httpx.Client(base_url=self.url, trust_env=False, timeout=PATIENCE, verify=False)
        self.http = self.open.enter_context(client)

    def stop(self):
        self.open.close()
        self.server.should_exit = True
        self.thread.join(PATIENCE)
        self.loop.close()
        self.store.close()

    def restart(self):
        self.stop()
        self.start()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)

    def socket(self, room, **options):
        address = f"{self.url.replace('http', 'ws')}/api/rooms/{room}/socket"
        options = {"max_queue": None, "close_timeout": 1, "open_timeout": PATIENCE, **options}
        return self.open.enter_context(connect(address, proxy=None, **options))

    def join(self, room, token=None):
        return Guest(self, room, token)

    def lobby(self, game, **wanted):
        made = self.http.post("/api/rooms", json={"game": game, **wanted}).json()
        return self.join(made["room"], made["token"])

    def upload(self, game):
        made = self.http.post("/api/records", content=game.record()).json()
        return self.join(made["room"], made["token"])

    def seated(self, game):
        """A guest for each person of a game in play. The first is the host."""
        host = self.upload(game)
        seats = [seat for seat, player in enumerate(game.setup.players) if not player.bot]
        guests = [host, *(self.join(host.id) for _ in seats[1:])]
        for seat, guest in zip(seats, guests, strict=True):
            guest.do("claim", seat=seat)
        return guests

    def pair(self, game, **wanted):
        """A game that has started between Ann, the host, and Bo."""
        ann = self.lobby(game, **wanted)
        bo = self.join(ann.id)
        ann.do("sit", name="Ann")
        bo.do("sit", name="Bo")
        ann.do("start")
        bo.do("ping")
        return ann, bo


class Guest:
    """One connection, which keeps the latest room and table that it has read."""

    def __init__(self, served, room, token):
        self.served, self.id = served, room
        self.socket = served.socket(room)
        self.socket.send(json.dumps({"type": "hello", "token": token}))
        self.welcome = self.read()
        self.token, self.room, self.table = map(self.welcome.get, ("token", "room", "table"))

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        if message["type"] in ("room", "table"):
            setattr(self, message["type"], message)
        return message

    def read_until(self, condition):
        until(condition, self.read)

    def send(self, content):
        self.socket.send(content)
        read = [self.read()]
        until(lambda: read[-1]["type"] in ("ok", "refused"), lambda: read.append(self.read()))
        return read[-1]

    def ask(self, type, **fields):
        return self.send(json.dumps({"type": type, **fields}))

    def do(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["type"] == "ok", answer["reason"]

    def refusal(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["type"] == "refused"
        return f"{answer['code']}: {answer['reason']}"

    def play(self, move, **more):
        self.do("ping")
        self.do("move", version=self.table["version"], move=move, **more)

    def request(self, path, method="GET", **options):
        headers = {"authorization": f"Bearer {self.token}"}
        url = f"/api/rooms/{self.id}/{path}"
        return self.served.http.request(method, url, headers=headers, **options)
