"""Kill the server at random moments while rooms play, and check that no move once shown is lost.

After each restart, every move that a client saw broadcast must be in the record at its own line,
with the same dice, and the seats must still answer to the same tokens.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from contextlib import suppress
from random import Random

from server_process import ServerProcess, any_move, ask
from websockets.exceptions import ConnectionClosed

import rollick

ROOMS = 8
KILLS_A_GAME = 10  # then fresh rooms, so that reloading stays quick


class Witness:
    """Plays both seats of a room, and remembers all that it was shown."""

    def __init__(self, server):
        self.server = server
        game = rollick.new_game("monopoly", ["Ann", "Bo"], rules={"cash": 100_000})
        self.room, self.token = server.upload(game)
        self.seen = []  # each move's version, its notation, and the dice that followed

    async def join(self):
        self.socket, welcome = await self.server.join(self.room, self.token)
        self.table = welcome["table"]
        if not self.seen:
            for seat in (0, 1):
                await ask(self.socket, type="claim", seat=seat)

    async def play(self, generator):
        with suppress(ConnectionClosed):
            for _ in range(50):  # within the limit on a burst of messages
                message = any_move(self.table, generator)
                await self.socket.send(json.dumps(message))
                while (answer := json.loads(await self.socket.recv()))["type"] != "table":
                    if answer["type"] == "refused":
                        raise RuntimeError(answer["reason"])
                self.table = answer
                dice = [event["dice"] for event in answer["events"] if event["kind"] == "rolled"]
                self.seen.append((message["version"], message["move"], dice[:1]))

    def lost(self):
        lines = self.server.fetch(f"rooms/{self.room}/record").splitlines()[1:]
        steps = [json.loads(line) for line in lines] + [{}, {}]
        return sum(
            version >= len(lines)
            or steps[version].get("move") != move
            or dice not in ([], [steps[version + 1].get("draw")])
            for version, move, dice in self.seen
        )


async def kill_repeatedly(server, kills, generator):
    """How many moves were shown, how many kills came in mid-play, and how many moves were lost."""
    shown = in_play = 0
    for kill in range(kills):
        if kill % KILLS_A_GAME == 0:
            witnesses = [Witness(server) for _ in range(ROOMS)]
        for witness in witnesses:
            await witness.join()
        before = sum(len(witness.seen) for witness in witnesses)
        playing = asyncio.gather(*(witness.play(generator) for witness in witnesses))
        await asyncio.sleep(generator.uniform(0.01, 0.15))
        in_play += not playing.done()
        server.kill()
        await playing
        shown += sum(len(witness.seen) for witness in witnesses) - before
        server.start()
        if lost := sum(witness.lost() for witness in witnesses):
            return shown, in_play, lost
    return shown, in_play, 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as home, ServerProcess(home) as server:
        shown, in_play, lost = asyncio.run(kill_repeatedly(server, kills, Random(1)))
    print(f"{kills} kills, {in_play} of them in mid-play: {shown:,} moves shown, {lost} lost")
    sys.exit(1 if lost else 0)


if __name__ == "__main__":
    main()
