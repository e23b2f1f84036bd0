"""The clock's row is rewritten while a question waits."""

from threading import Event

from rollick.terminal.ticking import kept_fresh


def test_the_row_is_rewritten_only_when_it_changes_and_the_cursor_goes_back(capsys):
    lines, was_read = ["0:02", "0:02", "0:01"], Event()

    def line():
        if len(lines) > 1:
            return lines.pop(0)
        was_read.set()
        return lines[0]

    with kept_fresh(16, line):
        assert was_read.wait(60)
    assert capsys.readouterr().out == "\x1b7\x1b[16;1H\x1b[1m0:01\x1b[K\x1b[0m\x1b8"
