"""How long a small room waits for the server while others ask for long work.

Each figure is the slowest of the small room's requests, made one after another for as long as the
long work lasts. The server starts with nothing solved and nothing kept.
"""

import argparse
import asyncio
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from server_process import ServerProcess, ask

import rollick
from rollick import catalog

ASKERS = 4


def played(name, **rules):
    game = rollick.new_game(name, ["Ann", "Bo"], rules=rules, seed=1)
    bot = catalog.new_bot(name, "steady", seed=1)
    while not game.over:
        game.play(bot.choose(game.state))
    return game


async def timed(server, path):
    began = time.perf_counter()
    await asyncio.to_thread(server.fetch, path)
    return time.perf_counter() - began


async def measure(server, label, long_paths, short_paths):
    began = time.perf_counter()
    work = asyncio.gather(*(timed(server, path) for path in long_paths), asyncio.sleep(0.5))
    slowest = dict.fromkeys(short_paths, 0.0)
    while not work.done():
        await asyncio.sleep(0.3)
        for name, path in short_paths.items():
            slowest[name] = max(slowest[name], await timed(server, path))
    waits = ", ".join(f"{name} {seconds:.3f} s" for name, seconds in slowest.items())
    longest = max(work.result()[:-1], default=time.perf_counter() - began)
    print(f"{label:32} took {longest:5.2f} s; beside it: {waits}")


async def main(rounds):
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(4 * ASKERS))
    huge = played("monopoly", rounds=rounds, cash=10**8)
    with tempfile.TemporaryDirectory() as home, ServerProcess(home) as server:
        rooms = [server.upload(huge)[0] for _ in range(ASKERS + 1)]
        yahtzee, _ = server.upload(played("yahtzee"))
        small, token = server.upload(played("monopoly", rounds=20))
        socket, _ = await server.join(small, token)
        await ask(socket, type="configure", hints=True)
        short = {name: f"rooms/{small}/{name}" for name in ("hints", "odds", "replay")}
        last = sum(step.move is not None for step in huge.history)
        for label, paths in {
            "nothing": [],
            "four reviews of one record": [f"rooms/{rooms[0]}/review"] * ASKERS,
            "the same again": [f"rooms/{rooms[0]}/review"] * ASKERS,
            "reviews of four records": [f"rooms/{room}/review" for room in rooms[1:]],
            "eight late pages of a replay": [
                f"rooms/{rooms[0]}/replay?start={last - page}" for page in range(2 * ASKERS)
            ],
            "four that need Yahtzee solved": [f"rooms/{yahtzee}/review"] * ASKERS,
        }.items():
            await measure(server, label, paths, short)
        await socket.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20_000, help="of the long record")
    asyncio.run(main(parser.parse_args().rounds))
