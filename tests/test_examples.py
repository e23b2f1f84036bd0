import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import rollick

ROOT = Path(__file__).parent.parent
MY_BOT = ROOT / "examples" / "my_bot.py"


@pytest.mark.parametrize("game", ["hku-monopoly", "monopoly"])
def test_the_ten_line_bot_beats_random(game):
    players = [f"bot:{MY_BOT}:MyBot", "bot:random"]
    result = rollick.simulate(game, players, games=20, seed=1, workers=1)
    assert result.players[0].wins > result.players[1].wins


def test_the_manual_shows_that_bot():
    assert len(MY_BOT.read_text().splitlines()) <= 10
    assert MY_BOT.read_text() in (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_lesson_runs_in_a_notebook_from_a_first_bot_to_a_league(tmp_path):
    lesson = nbformat.read(ROOT / "examples" / "first_bot.ipynb", as_version=4)
    (settings,) = (cell for cell in lesson.cells if "GAMES = " in cell.source)
    settings.source = re.sub(r"GAMES = \d+", "GAMES = 8", settings.source)
    NotebookClient(lesson, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in lesson.cells for output in cell.get("outputs", ())]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    board, *_, league = (output.data["text/html"] for output in outputs if "data" in output)
    assert "Meng Wah Complex: Ann" in board
    assert "alice" in league.partition("Standings")[0]  # in the chart
    assert "After a forfeit" not in league


@pytest.mark.slow
def test_the_learner_learns_to_beat_random():
    pytest.importorskip("gymnasium")
    command = [sys.executable, ROOT / "examples" / "learn.py", "--steps", "15000"]
    before, after = re.findall(r"\((\d+)% to (\d+)%\)", subprocess.check_output(command, text=True))
    assert int(before[0]) < 50 < int(before[1]) < int(after[0])


@pytest.mark.sample(page=["simulation.md"])
@pytest.mark.parametrize("page", ["simulation.md", "bots.md", "notebooks.md", "learning.md"])
def test_the_manuals_python_runs(page):
    if page == "learning.md":
        pytest.importorskip("gymnasium")
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    blocks = [block for block in blocks if "stable_baselines3" not in block]  # it needs PyTorch
    assert blocks
    subprocess.run([sys.executable, "-c", "\n".join(blocks)], check=True, capture_output=True)
