"""What differs on Windows, with that system's own parts replaced by stand-ins."""

import ctypes
import errno
import io
import os
import shlex
import sys
from contextlib import redirect_stdout
from types import SimpleNamespace

import pytest

from rollick import cli
from rollick.core.files import try_lock
from rollick.core.limits import MAX_RECORD_BYTES
from rollick.terminal.output import allow_escape_codes, for_shell
from tests.cli.calling import run


@pytest.mark.parametrize(
    ("path", "typed"),
    [
        (r"C:\Users\Ann\game.jsonl", r"C:\Users\Ann\game.jsonl"),
        (r"C:\Users\Ann Lee\game.jsonl", r'"C:\Users\Ann Lee\game.jsonl"'),
        ("Ann's&Bo's.txt", "\"Ann's&Bo's.txt\""),
    ],
)
def test_a_path_is_quoted_as_windows_shells_read_it(monkeypatch, path, typed):
    monkeypatch.setattr(sys, "platform", "win32")
    assert for_shell(path) == typed


@pytest.mark.parametrize("name", ["town.txt", "our town.txt", "Ann's($5).txt", "香港.txt"])
def test_the_command_offered_for_a_board_can_be_pasted(tmp_path, name):
    offered = run("board", "new", name, cwd=tmp_path).stdout.partition("To play it:")[2]
    assert shlex.split(offered) == ["rollick", "play", "hku-monopoly", "--board", name]


def test_a_windows_console_is_told_to_obey_escape_codes(monkeypatch):
    modes = {-11: 0b011}  # standard output is a console, and standard error a file

    def get_mode(handle, mode):
        mode._obj.value = modes.get(ctypes.c_int(handle.value).value, 0)
        return bool(mode._obj.value)

    def set_mode(handle, mode):
        modes[ctypes.c_int(handle.value).value] = mode

    kernel = SimpleNamespace(
        GetStdHandle=lambda number: number, GetConsoleMode=get_mode, SetConsoleMode=set_mode
    )
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: kernel, raising=False)
    allow_escape_codes()
    assert modes == {-11: 0b111}


def test_a_pipe_closed_on_windows_stops_the_command_quietly(monkeypatch, capsys):
    class ClosedPipe(io.StringIO):
        def write(self, text):
            monkeypatch.setattr(sys, "platform", "win32")
            raise OSError(errno.EINVAL, "Invalid argument")

    with redirect_stdout(ClosedPipe()), pytest.raises(SystemExit) as end:
        cli.main(["--version"])
    assert (end.value.code, capsys.readouterr().err) == (1, "")


def test_a_windows_lock_lies_beyond_the_content_and_leaves_the_file_where_it_was(
    monkeypatch, tmp_path
):
    locked = set()

    def locking(descriptor, mode, size):
        place = os.lseek(descriptor, 0, os.SEEK_CUR)
        if place in locked:
            raise OSError(errno.EACCES, "Permission denied")
        locked.add(place)

    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
    monkeypatch.setattr(sys, "platform", "win32")
    with (tmp_path / "game.jsonl").open("wb", buffering=0) as file:
        file.write(b"abc")
        assert [try_lock(file.fileno()), try_lock(file.fileno())] == [True, False]
        assert file.tell() == 3
    assert min(locked) > MAX_RECORD_BYTES
