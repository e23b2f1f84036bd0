import os
import sys
import threading
from contextlib import closing

import pytest

from rollick.core.errors import NotText
from rollick.core.files import decode_text
from rollick.simulation.worker_process import WorkerProcess


@pytest.fixture(scope="module")
def process():
    with closing(WorkerProcess()) as process:
        yield process


def count_to(last, on_progress):
    for number in range(1, last + 1):
        on_progress(number / last)
    return "done"


def what_threads_do():
    frames = sys._current_frames()
    del frames[threading.get_ident()]
    return [frame.f_code.co_name for frame in frames.values()]


def test_progress_comes_before_the_result(process):
    heard = []
    assert process.call(count_to, 4, on_progress=heard.append) == "done"
    assert heard == [0.25, 0.5, 0.75, 1]


def test_an_error_comes_back_with_its_data_and_a_bug_with_its_traceback(process):
    with pytest.raises(NotText) as caught:
        process.call(decode_text, "Go\n图书馆".encode("gbk"), "file")
    assert (caught.value.source, caught.value.line) == ("file", 2)
    with pytest.raises(TypeError) as caught:
        process.call(count_to, 4, None)
    assert "in count_to" in caught.value.__notes__[0]


class Overdrawn(Exception):
    def __init__(self, seat, amount):
        super().__init__(f"seat {seat} lacks {amount}")


def overdraw():
    raise Overdrawn(1, 50)


def test_an_error_that_pickle_cannot_rebuild_is_still_told(process):
    with pytest.raises(RuntimeError, match="Overdrawn: seat 1 lacks 50") as caught:
        process.call(overdraw)
    assert "in overdraw" in caught.value.__notes__[0]


def test_no_thread_waits_on_the_input_during_a_call(process):
    """On Windows, NumPy cannot load while a read of the input is pending."""
    assert process.call(what_threads_do) == ["watch"]


def test_it_ends_by_itself_when_nobody_listens():
    with closing(WorkerProcess()) as process:
        with pytest.raises(ZeroDivisionError):  # which leaves it counting
            process.call(count_to, 10**9, on_progress=lambda share: share / 0)
        process._process.stdout.close()
        assert process._process.wait(60) == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs niceness")
def test_the_priority_is_the_parents_unless_a_low_one_is_asked_for(process):
    with closing(WorkerProcess(low_priority=True)) as humble:
        found = [each.call(os.nice, 0) for each in (process, humble)]
    assert found == [os.nice(0), min(19, os.nice(0) + 10)]
