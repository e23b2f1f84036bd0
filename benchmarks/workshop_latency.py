"""How long a move takes in a room while the workshop is idle, and while it is at work.

A move is timed from when it was due until all four connections have its broadcast.
"""

import asyncio
import json
import os
import tempfile
import time
from random import Random
from statistics import quantiles

from load import mid_games, open_room, play
from server_process import ServerProcess

RATE = 20  # moves a second, the most that one connection may send
SECONDS = 5
ROUNDS = 4


async def ask(server, path, body=None):
    content = body and json.dumps(body).encode()
    return json.loads(await asyncio.to_thread(server.fetch, f"workshop/{path}", content))


async def idle(server, draft, done):
    await done.wait()


async def reports(server, draft, done):
    async def one_after_another():
        while not done.is_set():
            begun = await ask(server, "simulations", {"task": "report", "draft": draft})
            while not (await ask(server, f"simulations/{begun['simulation']}"))["result"]:
                await asyncio.sleep(0.4)

    await asyncio.gather(one_after_another(), one_after_another())


async def typing(server, draft, done):
    while not done.is_set():
        await asyncio.gather(ask(server, "check", draft), asyncio.sleep(0.2))


async def measure(server):
    draft = (await ask(server, "start", {"edition": "classic"}))["draft"]
    await ask(server, "check", draft)
    delays = {idle: [], reports: [], typing: []}
    for seed, record in enumerate(mid_games(server)[:ROUNDS]):
        for work, taken in delays.items():
            _, sockets, table = await open_room(server, record)
            done = asyncio.Event()
            working = asyncio.create_task(work(server, draft, done))
            times = [time.perf_counter() + move / RATE for move in range(RATE * SECONDS)]
            await play(sockets, table, times, Random(seed), taken, [])
            done.set()
            await working
    for work, taken in delays.items():
        cuts = [1000 * delay for delay in quantiles(taken, n=100)]
        print(f"{work.__name__}: median {cuts[49]:.1f} ms, 99th {cuts[98]:.1f} ms")
    print(f"{len(taken)} moves each; load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, ServerProcess(home) as server:
        asyncio.run(measure(server))
