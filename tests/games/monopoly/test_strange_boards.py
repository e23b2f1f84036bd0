"""Everything that takes a board, on boards at the edges of what is allowed."""

import json
from random import Random

import pytest

import rollick
from rollick.coaching.hints import hints
from rollick.envs import pettingzoo_env
from rollick.games.monopoly.boards import losses, read_board, render_board
from rollick.games.monopoly.definition import GAME_OF_EDITION
from rollick.games.monopoly.workshop import playtest
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.screen import screen_for
from tests.cli.calling import run
from tests.games.monopoly.invariants import play_checked
from tests.games.monopoly.strange_boards import strange_board

PLAYERS = ["陳大文" * 6, "[red]x", "Bartholomew the Bold", "<b>", "Ann", "Abe", "Al", "Ada"]
MOST_MOVES_A_TURN = 3000


class Table:
    def __init__(self, seed, folder):
        self.seed, self.folder, self.file = seed, folder, folder / "board.toml"
        self.board, self.rules = strange_board(seed)
        self.game = GAME_OF_EDITION[self.board.edition]
        self.options = [f"--rule={key}={value}" for key, value in self.rules.items()]
        self.file.write_bytes(render_board(self.board, "toml"))

    def run(self, *arguments):
        return run(*arguments, cwd=self.folder).stdout

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json"), parse_constant=pytest.fail)


@pytest.fixture(params=range(8))
def table(request, tmp_path):
    return Table(request.param, tmp_path)


@pytest.mark.sample(table=[1, 2, 3, 5])
def test_bots_play_legally_under_the_coach_and_the_picture(table):
    generator = Random(table.seed)
    seats = generator.randint(2, 8 if table.game == "monopoly" else 4)
    game = rollick.new_game(
        table.game, PLAYERS[:seats], rules=table.rules, board=table.file, seed=table.seed
    )
    kinds = generator.sample(["random", "steady", "expert"], 3) * 3
    bots = [rollick.new_bot(table.game, kinds[n], seed=table.seed, seat=n) for n in range(seats)]
    screen = screen_for(table.game)(game, Dialogue())
    turns, seen = [], set()

    def choose(state):
        turns.append(state.turns)
        assert len(turns) < MOST_MOVES_A_TURN or turns[-MOST_MOVES_A_TURN] < state.turns
        phase = frozenset(str(move).split()[0] for move in state.moves())
        if phase not in seen or generator.random() < 0.1:
            assert all(hints(game))
        if phase not in seen and len(seen) % 3 == 0:
            for width, height in ((80, 24), (160, 50)):
                assert max(line.cell_len for line in screen.picture(width, height)) <= width
        seen.add(phase)
        return bots[state.to_move].choose(state)

    play_checked(game, choose)
    game.save(table.folder / "game.jsonl")
    assert table.json("show", "game.jsonl") == game.view()
    assert table.json("replay", "game.jsonl")["steps"]
    assert table.json("review", "game.jsonl")["winners"] == game.winners
    assert table.run("show", "game.jsonl")
    assert table.run("review", "game.jsonl")


def test_the_odds_add_up(table):
    odds = ("odds", table.game, "--board", table.file, *table.options)
    found = table.json(*odds)
    assert sum(found["landing"]) + found["in_jail"] == pytest.approx(1)
    assert table.run(*odds)
    if found["lands"]:
        assert table.run(*odds, "--land", found["lands"][0]["cell"])
    if table.game == "monopoly" and table.board.first("jail"):
        assert table.json(*odds, "--jail", "long")["in_jail"] >= found["in_jail"] - 1e-9


def test_observations_stay_in_their_space(table):
    generator = Random(table.seed)
    env = pettingzoo_env(table.game, board=table.file, rules=table.rules)
    env.reset(seed=table.seed)
    for agent in env.agent_iter(150):
        seen, _, ended, cut, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if ended or cut else generator.choice(seen["action_mask"].nonzero()[0]))


@pytest.mark.sample(table=[0, 1, 2])
def test_the_workshop_reports_balances_and_prints(table, monkeypatch):
    monkeypatch.setattr(playtest, "_IDEA_GAMES", 2)
    few = (table.file, *table.options, "--games", 2, "--workers", 1)
    report = table.json("board", "report", *few, "--output", "report.html")
    warned = {warning.get("cell") for warning in report["warnings"]}
    assert {n for n, cell in enumerate(table.board.cells) if cell.rents[:1] == (0,)} <= warned
    assert table.run("board", "report", *few, "--against-rule", "cash=700")
    assert table.run("board", "balance", *few, "--output", "new.toml", "--target-rounds", 5)
    for cell, figures in zip(
        read_board(table.folder / "new.toml").cells, report["cells"], strict=True
    ):
        assert all(cell.rents) or not figures["landing"]
    table.run("board", "print", table.file, *table.options, "--output", "print.html")
    for page in ("report.html", "print.html"):
        assert "<script>alert" not in (table.folder / page).read_text(encoding="utf-8")


@pytest.mark.sample(table=[0, 1])
@pytest.mark.parametrize("format", ["toml", "xlsx"])
def test_a_full_format_keeps_everything(table, format):
    table.run("board", "convert", table.file, f"copy.{format}")
    assert read_board(table.folder / f"copy.{format}") == table.board


def why_unplayable(board, format):
    try:
        losses(board, format)
    except rollick.BadInput as error:
        return str(error)
    return None


@pytest.mark.sample(table=[0, 1, 2])
def test_a_plain_table_keeps_the_streets(table):
    def streets(cells):
        return {n: (c.name, c.price, c.rents) for n, c in enumerate(cells) if c.kind == "street"}

    for format in ["csv"] + ["txt"] * (table.board.edition == "hku"):
        if refusal := why_unplayable(table.board, format):  # the usual decks may not suit it
            assert "chain for ever" in refusal or "over the limit" in refusal
            continue
        table.run("board", "convert", table.file, f"copy.{format}", "--allow-loss")
        copy = read_board(table.folder / f"copy.{format}")
        assert streets(copy.cells).items() >= streets(table.board.cells).items()
