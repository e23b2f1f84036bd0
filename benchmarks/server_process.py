"""A real `rollick serve` on loopback that can be killed, and a plain client of its protocol."""

import json
import os
import re
import subprocess
import sys
import urllib.request

from websockets.asyncio.client import connect

_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class ServerProcess:
    def __init__(
        self, home, program=("-c", "from rollick.cli import main; main()"), python=sys.executable
    ):
        """`program` is what that Python is given to run as the `rollick` command."""
        self.python = python
        self.home = home
        self.program = program
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        """Start on a free port, or after a kill on the same one."""
        self.process = subprocess.Popen(
            [self.python, *self.program, "serve", "--port", str(self.port)],
            env={**os.environ, "ROLLICK_HOME": str(self.home)},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.port = int(re.search(r":(\d+)$", self.process.stdout.readline())[1])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def fetch(self, path, body=None):
        with _DIRECT.open(f"{self.url}/api/{path}", body, timeout=60) as response:
            return response.read()

    def upload(self, game):
        """A room that continues `game`: its id, and the host's token."""
        made = json.loads(self.fetch("records", game.record()))
        return made["room"], made["token"]

    async def join(self, room, token=None):
        """An open socket, and its welcome."""
        address = f"ws://127.0.0.1:{self.port}/api/rooms/{room}/socket"
        socket = await connect(address, proxy=None, open_timeout=60)
        await socket.send(json.dumps({"type": "hello", "token": token}))
        return socket, json.loads(await socket.recv())


async def ask(socket, **message):
    """Send a message, and return all that comes up to its answer."""
    await socket.send(json.dumps(message))
    received = [json.loads(await socket.recv())]
    while received[-1]["type"] not in ("ok", "refused"):
        received.append(json.loads(await socket.recv()))
    if received[-1]["type"] == "refused":
        raise RuntimeError(f"{message} was refused: {received[-1]['reason']}")
    return received


def any_move(table, generator):
    """A legal move in Monopoly, as a message, chosen from what the server offers."""
    controls = table["controls"]
    on_land = [action for actions in controls["land"].values() for action in actions]
    legal = [action for action in controls["actions"] if not action["reason"]]
    legal = legal or [action for action in on_land if not action["reason"]]
    return {"type": "move", "version": table["version"], "move": generator.choice(legal)["move"]}
