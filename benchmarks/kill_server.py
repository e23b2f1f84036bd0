"""Kill the server at random moments while rooms play, and check that no move once shown is lost.

After each restart, all that a client saw broadcast must be in the record at its own line, the bots'
moves and the dice included, and the seats must still answer to the same tokens.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from random import Random

from server_process import ServerProcess, ask
from websockets.exceptions import ConnectionClosed
from wild import board_with_missed_turns, what_happened

import rollick
from rollick import catalog
from rollick.core.replay import replay

PEOPLE = ["Ann", "Bo", "Cy"]
TABLES = [
    ("monopoly", PEOPLE, {"parking_pot": 500}),
    ("monopoly", PEOPLE, {"short_game": True}),
    ("monopoly", [*PEOPLE, "bot:master"], {"minutes": 60}),
    ("hku-monopoly", PEOPLE, {"trading": True, "auctions": True}),
    ("yatzy", PEOPLE, {}),
    ("kniffel", PEOPLE, {}),
]
KILLS_A_GAME = 10  # then fresh rooms, so that reloading stays quick
LONGEST_LIFE = 0.6  # seconds, in which a bot may move
PAUSE = 0.015  # seconds between messages, which keeps a life within the limit on a burst
NOT_RECORDED = ("lapsed", "remark")


class Witness:
    """Plays every person's seat of a room, and remembers all that it was shown."""

    def __init__(self, server, generator, name, players, rules):
        self.server, self.generator = server, generator
        board = board_with_missed_turns(name) if "monopoly" in name else None
        self.game = rollick.new_game(name, players, rules=rules, board=board)
        self.room, self.token = server.upload(self.game)
        self.table = None
        self.seen = []  # each table's version, and the sentences that led to it

    async def join(self):
        self.socket, welcome = await self.server.join(self.room, self.token)
        if self.table is None:
            await ask(self.socket, type="configure", pace="fast")
            for seat in range(len(PEOPLE)):
                await ask(self.socket, type="claim", seat=seat)
        self.table = welcome["table"]

    async def play(self):
        with suppress(ConnectionClosed):
            while not self.table["view"]["over"]:
                await self.socket.send(json.dumps(self.message()))
                answer = {"type": None}
                while answer["type"] not in ("ok", "refused"):
                    if (answer := json.loads(await self.socket.recv()))["type"] == "table":
                        self.table, events = answer, answer["events"]
                        told = [each["text"] for each in events if each["kind"] not in NOT_RECORDED]
                        self.seen.append((answer["version"], told))
                if answer.get("code") == "forbidden":
                    raise RuntimeError(answer["reason"])
                await asyncio.sleep(PAUSE)

    def message(self):
        """Mostly a move on offer; otherwise one that is not listed, which may well be refused."""
        table, generator = self.table, self.generator
        seat, controls, luck = table["view"]["to_move"], table["controls"], generator.random()
        if seat >= len(PEOPLE):
            return {"type": "ping"}
        if luck < 0.003:
            return {"type": "call_time"}
        actions = [*controls["actions"], *controls.get("scores", {}).values()]
        legal = [each["move"] for each in actions if not each["reason"]]
        legal = [move for move in legal if move != "resign" or luck < 0.02]
        on_land = [each for actions in controls.get("land", {}).values() for each in actions]
        legal = legal or [each["move"] for each in on_land if not each["reason"]]
        if "land" in controls and luck > 0.8:
            terms = f"give ${generator.randint(1, 20)} get"
            if table["view"]["offer"]:
                legal = [f"counter {terms}"]
            else:
                seat, legal = generator.randrange(len(PEOPLE)), [f"offer {seat} {terms}"]
        move = generator.choice(legal or ["resign"])
        return {"type": "move", "version": table["version"], "move": move, "seat": seat}

    def lost(self):
        record = self.server.fetch(f"rooms/{self.room}/record")
        self.game = replay(record, self.room, catalog.begin).game
        again, told, ends = catalog.begin(self.game.setup), [], [0]
        for step in self.game.steps:
            told += map(again.narrate, again.redo(step))
            ends.append(len(told))
        return sum(
            version >= len(ends) or told[ends[version] - len(shown) : ends[version]] != shown
            for version, shown in self.seen
        )


async def kill_repeatedly(server, kills, generator):
    """How many kills came in mid-play, how many moves were lost, and all who watched."""
    in_play, everyone = 0, []
    for kill in range(kills):
        if kill % KILLS_A_GAME == 0:
            witnesses = [Witness(server, generator, *table) for table in TABLES]
            everyone += witnesses
        for witness in witnesses:
            await witness.join()
        playing = asyncio.gather(*(witness.play() for witness in witnesses))
        await asyncio.sleep(generator.uniform(0.01, LONGEST_LIFE))
        in_play += not playing.done()
        server.kill()
        await playing
        server.start()
        if lost := sum(witness.lost() for witness in witnesses):
            return in_play, lost, everyone
    return in_play, 0, everyone


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    with tempfile.TemporaryDirectory() as home, ServerProcess(home) as server:
        in_play, lost, witnesses = asyncio.run(kill_repeatedly(server, kills, Random(1)))
    shown = sum(len(witness.seen) for witness in witnesses)
    print(f"{kills} kills, {in_play} of them in mid-play: {shown:,} moves shown, {lost} lost")
    print(dict(sum((what_happened(witness.game) for witness in witnesses), Counter())))
    sys.exit(1 if lost else 0)


if __name__ == "__main__":
    main()
