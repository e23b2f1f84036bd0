"""Opoly's dialogue, piped through the real command."""

from tests.cli.running import run


def test_opoly_sample_run():
    played = run("play", "opoly", "--draws", "1 4 5 2 5 4 4 2 3 4 3 4", keys=[17])
    cells = (0, 1, 5, 10, 12, 0, 4, 8, 10, 13, 0, 3, 7)
    rewards = (100,) * 5 + (400,) * 5 + (900, 900, 1800)
    assert played.stdout.splitlines() == [
        "Enter an int > 3 - the size of the board",
        "Board Size: 17",
        *(f"{'*' * c}o{'*' * (16 - c)} {r}" for c, r in zip(cells, rewards, strict=True)),
        "game over",
        "rounds of play: 12",
        "final reward: 1800",
    ]
    assert played.stderr == ""


def test_a_lost_opoly_says_that_the_goal_is_out_of_reach(tmp_path):
    position = tmp_path / "p.toml"
    position.write_text("size = 9\n[[players]]\nposition = 6\nreward = -600000\n")
    said = run("play", "opoly", "--position", position, "--draws", 1).stdout
    assert said.endswith("final reward: -1200000\nthe goal is out of reach\n")
