import shutil
import sys
import time
from pathlib import Path

import pytest

import rollick
from rollick import catalog
from rollick.storage.journal import Journal, reopen

posix = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be replaced")


def test_a_folder_that_comes_back_gets_the_whole_record(tmp_path):
    (tmp_path / "saves").write_text("in the way")
    game, journal = rollick.new_game("opoly", seed=1), Journal(tmp_path / "saves" / "game.jsonl")
    game.play("spin")
    journal.write(game)
    assert journal.trouble
    (tmp_path / "saves").unlink()
    game.play("spin")
    journal.write(game)
    journal.close(game)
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
    journal.close(game)
    assert journal.path.read_bytes() == game.record()


def test_a_file_that_appears_during_the_questions_is_not_overwritten(tmp_path):
    journal = Journal(tmp_path / "game.jsonl")
    journal.path.write_text("mine")
    with pytest.raises(rollick.BadInput, match="never overwrites"):
        journal.claim(rollick.new_game("opoly"))
    assert journal.path.read_text() == "mine"


@pytest.fixture
def playing(tmp_path):
    """A game of a few moves, and its journal."""
    game, journal = rollick.new_game("yahtzee", ["Ann"], seed=1), Journal(tmp_path / "game.jsonl")
    for _ in range(3):
        game.play(game.moves()[0])
        journal.write(game)
    return game, journal


def swapped_for(path, content):
    """As a sync tool or an editor saves."""
    path.with_name("x").write_bytes(content)
    path.with_name("x").replace(path)


@posix
@pytest.mark.parametrize("moves_on", [True, False])
@pytest.mark.parametrize(
    "meddle",
    [
        lambda path, old: swapped_for(path, old),
        lambda path, old: swapped_for(path, old[:-9]),
        lambda path, old: swapped_for(path, old.replace(b"\n", b"\r\n").rstrip()),
        lambda path, old: path.write_bytes(old[: old.index(b"\n") + 1]),
        lambda path, old: path.write_bytes(b""),
        lambda path, old: path.unlink(),
        lambda path, old: path.rename(path.with_name("moved")),
        lambda path, old: shutil.rmtree(path.parent),
    ],
    ids=["replaced", "older", "crlf", "cut", "emptied", "deleted", "moved", "folder deleted"],
)
def test_a_file_that_has_only_lost_lines_is_made_whole(playing, meddle, moves_on):
    game, journal = playing
    path = journal.path
    meddle(path, path.read_bytes())
    if moves_on:
        game.play(game.moves()[0])
        journal.write(game)
        assert rollick.load_game(path).steps == game.steps
        with pytest.raises(rollick.BadInput, match="being played"):
            game.save(path)
    journal.close(game)
    assert (journal.path, journal.trouble) == (path, None)
    assert rollick.load_game(path).steps == game.steps


@posix
@pytest.mark.parametrize("put", [swapped_for, Path.write_bytes])
@pytest.mark.parametrize(
    "change",
    [
        lambda old: old + b'{"seat":0,"move":"score chance"}\n',
        lambda old: old + b'{"seat":0,"move":"score ch',
        lambda old: old.replace(b"Ann", b"Amy"),
        lambda old: old.decode().encode("utf-16"),
        lambda old: b"my essay",
    ],
    ids=["a move", "part of a move", "same size", "utf-16", "no record"],
)
def test_what_someone_else_wrote_is_kept_and_the_game_goes_on_elsewhere(playing, put, change):
    game, journal = playing
    path, theirs = journal.path, change(journal.path.read_bytes())
    time.sleep(0.02)  # past the tick of the system's clock for files
    put(path, theirs)
    game.play("score ones")
    journal.write(game)
    journal.close(game)
    assert (path.read_bytes(), journal.path.read_bytes()) == (theirs, game.record())
    [notice] = journal.news
    assert str(path) in notice
    assert str(journal.path) in notice


@posix
def test_a_replacement_that_another_window_has_resumed_is_left_to_it(playing):
    game, journal = playing
    path, theirs = journal.path, journal.path.read_bytes()
    swapped_for(path, theirs)
    loaded, other = reopen(path, catalog.read_record)
    game.play("score ones")
    journal.close(game)
    other.close(loaded.game)
    assert (path.read_bytes(), journal.path.read_bytes()) == (theirs, game.record())


@pytest.mark.parametrize("end", [b"\r", b"\r\n"])
@pytest.mark.parametrize("torn", [b"", b'{"seat":0,"mo'])
def test_resuming_cuts_nothing_but_a_torn_line_whatever_the_line_ends(playing, end, torn):
    game, journal = playing
    journal.close(game)
    header, _, steps = game.record().partition(b"\n")
    whole = header.replace(b":", b": ") + b"\n" + steps.replace(b"\n", end)
    journal.path.write_bytes(whole + torn)
    (earlier := journal.path.with_name("game.jsonl.bak")).write_text("an earlier copy")
    loaded, again = reopen(journal.path, catalog.read_record)
    loaded.game.play("score ones")
    again.close(loaded.game)
    assert journal.path.read_bytes() == whole + b'{"seat":0,"move":"score ones"}\n'
    copies = {copy.read_bytes() for copy in earlier.parent.glob("*.bak")}
    assert copies == {b"an earlier copy", *[whole + torn] * bool(torn)}
