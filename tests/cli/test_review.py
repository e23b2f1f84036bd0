import pytest

import rollick
from rollick import catalog
from tests.cli.calling import refusal, run, run_json
from tests.coaching.playing import played


@pytest.fixture
def record(tmp_path):
    return tmp_path / "game.jsonl"


def test_yahtzee_is_split_into_luck_and_mistakes(record):
    game = played("yahtzee", ["steady", "expert"], seed=5)
    game.save(record)
    ann, bo = run_json("review", record)["players"]
    assert ann["expected"] + ann["luck"] - ann["mistakes"] == pytest.approx(game.state.score(0))
    text = run("review", record).stdout
    assert f"Bo: {bo['score']} = 254.6 expected" in text
    assert f"gave up {ann['worst'][0]['loss']:.2f}" in text


@pytest.mark.parametrize("name", ["opoly", "yahtzee-duel", "hku-monopoly", "monopoly"])
def test_other_games_end_on_their_summary(name, record):
    played(name, ["steady"] * catalog.definition(name).seats[0], moves=400).save(record)
    assert (
        run("review", record).stdout.splitlines()[-1] == run_json("review", record)["summary"][-1]
    )


@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_game_with_no_moves_is_drawn(name, record):
    rollick.new_game(name).save(record)
    assert "Player 1" in run("review", record).stdout


def test_a_torn_line_is_noted_and_other_damage_refused(record):
    whole = played("opoly", ["random"]).record()
    record.write_bytes(whole[:-4])
    assert "cut short" in run("review", record).stderr
    record.write_bytes(whole.replace(b"spin", b"jump"))
    assert "line 2" in refusal("review", record)


def test_output_never_replaces_a_saved_game(record, tmp_path):
    game = played("opoly", ["random"])
    for path in (record, tmp_path / "other.jsonl"):
        game.save(path)
        assert "Choose another --output" in refusal("review", record, "--output", path)
        assert path.read_bytes() == game.record()
