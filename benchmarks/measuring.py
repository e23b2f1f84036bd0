"""Running a command as a whole process, and what that costs. Needs Unix."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

ROLLICK = [sys.executable, "-m", "rollick"]


class Cost(NamedTuple):
    cpu: float  # seconds, with those of its workers
    wall: float
    output: bytes


def start(command, home: Path, keys=b"") -> subprocess.Popen:
    """`home` is its ROLLICK_HOME. The folder that holds it is where it works."""
    environment = {
        **os.environ,
        "ROLLICK_HOME": str(home),
        "OPENBLAS_NUM_THREADS": "1",  # as Rollick sets it
        "PYTHONDONTWRITEBYTECODE": "",  # an installed package has its bytecode
        "PYTHONUNBUFFERED": "1",  # as on a terminal, a line is out as soon as it is printed
    }
    process = subprocess.Popen(
        list(map(str, command)),
        cwd=home.parent,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    with process.stdin:
        process.stdin.write(keys)
    return process


def run_together(commands, home: Path, keys=b"") -> list[Cost]:
    """At once, so that the machine's moods touch all alike. Exits if one fails."""
    began, costs = time.perf_counter(), []
    for process in [start(command, home, keys) for command in commands]:
        with process:
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"This failed: {' '.join(process.args)}")
        costs.append(Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - began, output))
    return costs


def run(command, home: Path, keys=b"") -> Cost:
    return run_together([command], home, keys)[0]


def medians(measure, cases, runs: int) -> list[float]:
    """The cases take turns, so that a busy spell weighs on all. A first round fills caches."""
    rounds = [[measure(case) for case in cases] for _ in range(runs + 1)]
    return [median(figures) for figures in zip(*rounds[1:], strict=True)]


def peak_megabytes(command, home: Path) -> tuple[float, float]:
    """The most that the command held, and that any of its workers did. Exits if it fails."""
    own = worker = 0
    with start(command, home) as process:
        os.set_blocking(process.stdout.fileno(), False)
        watched = psutil.Process(process.pid)
        while process.poll() is None:
            process.stdout.read()  # or a long result would fill the pipe
            with suppress(psutil.Error):  # it ended while being looked at
                own = max(own, watched.memory_info().rss)
                worker = max([worker, *(each.memory_info().rss for each in watched.children())])
            time.sleep(0.05)
    if process.returncode:
        sys.exit(f"This failed: {' '.join(process.args)}")
    return own / 2**20, worker / 2**20
