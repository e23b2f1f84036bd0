"""The server under load: 200 Monopoly rooms of four connections, at 400 moves a second in all.

Each room starts in mid-game. A move is timed from when it was due until the last of the four
connections has its broadcast, so a server that falls behind cannot hide it. The server is then
killed, and each room's record must reach the last version that was broadcast. Linux only.

    python benchmarks/load.py [--against ../other-checkout/.venv/bin/python]
"""

import argparse
import asyncio
import gc
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import mean, quantiles

from server_process import ServerProcess, any_move, ask

SEATS = 4
# A server's own Rollick plays these, since an older one cannot open a newer one's records.
MID_GAMES = """
import json, rollick
names, records = ["Ann", "Bo", "Cy", "Dee"], []
for seed in range(10):
    game = rollick.new_game("monopoly", names, rules={"cash": 100_000}, seed=seed)
    bots = [rollick.new_bot("monopoly", "steady", seed=seed, seat=seat) for seat in range(4)]
    while game.state.round < 20:
        game.play(bots[game.to_move].choose(game.state))
    records.append(game.record().decode())
print(json.dumps(records))
"""


def mid_games(server):
    return json.loads(subprocess.check_output([server.python, "-c", MID_GAMES]))


async def open_room(server, record):
    room = json.loads(server.fetch("records", record.encode()))["room"]
    sockets = []
    for seat in range(SEATS):
        socket, welcome = await server.join(room)
        await ask(socket, type="claim", seat=seat)
        sockets.append(socket)
    return room, sockets, welcome["table"]


async def next_table(socket):
    while not (text := await socket.recv()).startswith('{"type":"table"'):
        if text.startswith('{"type":"refused"'):
            raise RuntimeError(text)
    return text


async def play(sockets, table, times, generator, delays, sizes):
    for due in times:
        await asyncio.sleep(due - time.perf_counter())
        await sockets[table["view"]["to_move"]].send(json.dumps(any_move(table, generator)))
        (text,) = {await next_table(socket) for socket in sockets}
        delays.append(time.perf_counter() - due)
        sizes.append(len(text))
        table = json.loads(text)
    return table["version"]


def cpu_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def measure(server, options):
    games = mid_games(server)
    rooms = [await open_room(server, games[number % 10]) for number in range(options.rooms)]
    gc.disable()  # this script's own pauses are not the server's
    generator, delays, sizes, pid = Random(1), [], [], server.process.pid
    gap = options.rooms / options.rate
    start, cpu = time.perf_counter(), cpu_seconds(pid)
    players = []
    for _, sockets, table in rooms:
        first = start + gap * generator.random()
        times = [first + gap * move for move in range(round(options.seconds / gap))]
        players.append(play(sockets, table, times, generator, delays, sizes))
    async with asyncio.timeout(20 * options.seconds):
        versions = await asyncio.gather(*players)
    seconds, cpu = time.perf_counter() - start, cpu_seconds(pid) - cpu
    megabytes = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024

    server.kill()
    server.start()
    stored = [server.fetch(f"rooms/{room}/record").count(b"\n") - 1 for room, _, _ in rooms]
    lost = sum(seen != kept for seen, kept in zip(versions, stored, strict=True))
    percentiles = [1000 * delay for delay in quantiles(delays, n=100)]
    print(f"{len(rooms)} rooms, {len(delays):,} moves, {len(delays) / seconds:.0f} a second")
    print(f"move to broadcast: median {percentiles[49]:.1f} ms, 99th {percentiles[98]:.1f} ms")
    print(f"server: {megabytes:.0f} MB at most, {1000 * cpu / len(delays):.2f} CPU ms a move")
    print(f"a frame: {mean(sizes) / 1000:.1f} KB")
    print(f"rooms that lost a move: {lost}; load average {os.getloadavg()[0]:.1f}")
    return lost


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--rate", type=float, default=400, help="moves a second in all")
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--against", metavar="PYTHON", help="one with another Rollick, to compare")
    parser.add_argument("--runs", type=int, default=1, help="in which the two take turns")
    options = parser.parse_args()
    for python in [sys.executable, *filter(None, [options.against])] * options.runs:
        print(f"== {python}")
        with tempfile.TemporaryDirectory() as home, ServerProcess(home, python=python) as server:
            if asyncio.run(measure(server, options)):
                sys.exit("A move was lost.")


if __name__ == "__main__":
    main()
