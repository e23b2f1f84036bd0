"""A class's folder, with the mistakes that students make."""

import textwrap

import rollick

FIRST = "return state.moves()[0]"


def bot(body="pass", top=""):
    """A file whose `top` is line 2, and whose `choose` runs `body` from line 5."""
    method = textwrap.indent(f"{textwrap.dedent(body)}\n{FIRST}", " " * 8)
    return f"import os, random, sys\n{top}\nclass Bot:\n    def choose(self, state):\n{method}\n"


def hand_in(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def league_of(*entries, game="yahtzee", **options):
    # A limit that no busy machine reaches, for the tests that are not about time.
    usual = {"games": 4, "seed": 1, "workers": 1, "seconds_per_move": 60}
    return rollick.tournament(game, entries, **usual | options)


def by_name(league):
    return {entry["name"]: entry for entry in league["standings"]}


# Each would play differently on another worker, if a worker's past or its hashing could reach it.
FICKLE = {
    "counts.py": bot("N[0] += 1; return state.moves()[N[0] % len(state.moves())]", top="N = [0]"),
    "chance.py": bot("return random.choice(state.moves())"),
    "hashes.py": bot("return list({str(move) for move in state.moves()})[0]"),
    "fails.py": bot("if state.round > 9: return object()"),
    "flaky.py": bot("assert random.random() > 0.01", top="import helper"),
    "helper.py": "",
}
