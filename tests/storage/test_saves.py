"""The list of saves is true, whatever has become of the records or of its cache."""

import os

import pytest

import rollick
from rollick import catalog
from rollick.storage.saves import remember, saved_games, saves_folder


@pytest.fixture(autouse=True)
def records(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLICK_HOME", str(tmp_path))
    saves_folder().mkdir()
    paths = [saves_folder() / "a.jsonl", saves_folder() / "b.jsonl", tmp_path / "elsewhere"]
    for age, (path, name) in enumerate(zip(paths, ["Ann", "Bob", "Cat"], strict=True)):
        rollick.new_game("yahtzee", [name]).save(path)
        os.utime(path, (1000 - age, 1000 - age))
        remember(path)
    return paths


def listing():
    """Who plays in each game, and the records that had to be replayed to learn it."""
    replayed = []

    def read(path):
        replayed.append(path)
        return catalog.read_record(path)

    return [save.outline.names[0] for save in saved_games(read)], replayed


def test_a_record_is_replayed_only_when_it_is_new_or_has_changed(records):
    assert listing() == (["Ann", "Bob", "Cat"], records)
    assert listing() == (["Ann", "Bob", "Cat"], [])
    records[0].unlink()
    rollick.new_game("yahtzee", ["Bea"]).save(records[1])
    os.utime(records[1], (999, 999))  # its size and its date are as they were
    assert listing() == (["Bea", "Cat"], [records[1]])


def test_looking_at_the_latest_reads_no_other_and_keeps_what_it_read(records):
    assert next(saved_games(catalog.read_record)).can_resume
    assert listing()[1] == records[1:]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda cache: cache.write_bytes(cache.read_bytes().replace(b"Bob", b"Rob")),
        lambda cache: cache.write_bytes(cache.read_bytes()[:50]),
        lambda cache: (cache.unlink(), cache.mkdir()),
        lambda cache: (cache.unlink(), cache.parent.rmdir(), cache.parent.touch()),
    ],
    ids=["changed", "cut", "a folder", "no folder"],
)
def test_a_bad_cache_does_no_harm(records, tmp_path, spoil):
    listing()
    spoil(*(tmp_path / "cache").iterdir())
    assert listing() == (["Ann", "Bob", "Cat"], records)
