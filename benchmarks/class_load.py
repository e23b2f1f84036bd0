"""A class behind one address: all open the home page, edit a board, make a room and ask for a
report, while one more browser asks as fast as it can. Counts the refusals."""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections import defaultdict

import httpx
from server_process import ServerProcess

TABLES = 12  # that the home page asks about
answers = defaultdict(list)  # for each activity, (refused, seconds)


def browser(url, name):
    headers = {"rollick-browser": name}
    return httpx.AsyncClient(
        base_url=f"{url}/api/", headers=headers, timeout=120, trust_env=False, verify=False
    )


async def ask(client, activity, path, body=None):
    began = time.monotonic()
    answer = await client.request("GET" if body is None else "POST", path, json=body)
    answers[activity].append((answer.status_code == 429, time.monotonic() - began))
    return answer.json()


async def pupil(client, number, room, draft, edits):
    async with client:
        for path in ["games", *[f"rooms/{room}"] * TABLES]:
            await ask(client, "home page", path)
        for edit in range(edits):
            rows = [dict(row) for row in draft["rows"]]
            rows[1]["price"] = str(60 + number * edits + edit)
            draft = {**draft, "rows": rows}
            await ask(client, "editing", "workshop/check", draft)
            await asyncio.sleep(0.7)
        await ask(client, "new room", "rooms", {"game": "monopoly"})
        await ask(client, "report", "workshop/simulations", {"task": "report", "draft": draft})


async def greedy(client, requests):
    async with client:
        for _ in range(requests):
            await ask(client, "greedy browser", "games")


async def lesson(url, pupils, edits):
    async with browser(url, "teacher") as teacher:
        room = (await teacher.post("rooms", json={"game": "opoly"})).json()["room"]
        draft = (await teacher.post("workshop/start", json={"edition": "classic"})).json()["draft"]
    await asyncio.gather(
        greedy(browser(url, "greedy"), 1500),
        *(pupil(browser(url, f"pupil-{n}"), n, room, draft, edits) for n in range(pupils)),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=40)
    parser.add_argument("--edits", type=int, default=20)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, ServerProcess(home) as server:
        asyncio.run(lesson(server.url, options.pupils, options.edits))
    for activity, found in answers.items():
        refused, seconds = zip(*found, strict=True)
        wait = 1000 * statistics.median(seconds)
        print(f"{activity:15}{sum(refused):5} of {len(found):5} refused, median {wait:.0f} ms")


if __name__ == "__main__":
    main()
