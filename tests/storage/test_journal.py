import sys

import pytest

import rollick
from rollick.storage.journal import Journal


def test_a_folder_that_comes_back_gets_the_whole_record(tmp_path):
    (tmp_path / "saves").write_text("in the way")
    game, journal = rollick.new_game("opoly", seed=1), Journal(tmp_path / "saves" / "game.jsonl")
    game.play("spin")
    journal.write(game)
    assert journal.trouble
    (tmp_path / "saves").unlink()
    game.play("spin")
    journal.write(game)
    journal.close()
    assert journal.trouble is None
    assert journal.path.read_bytes() == game.record()


@pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits")
def test_a_write_that_stops_in_mid_line_leaves_no_gap(tmp_path):
    import resource

    game, journal = rollick.new_game("opoly", seed=1), Journal(tmp_path / "game.jsonl")
    journal.write(game)
    game.play("spin")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (journal.path.stat().st_size + 5, usual[1]))
    try:
        journal.write(game)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert journal.trouble == "file too large"
    game.play("spin")
    journal.write(game)
    journal.close()
    assert journal.path.read_bytes() == game.record()


def test_a_file_that_appears_during_the_questions_is_not_overwritten(tmp_path):
    journal = Journal(tmp_path / "game.jsonl")
    journal.path.write_text("mine")
    with pytest.raises(rollick.BadInput, match="never overwrites"):
        journal.claim(rollick.new_game("opoly"))
    assert journal.path.read_text() == "mine"
