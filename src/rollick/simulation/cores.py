"""How many cores this process can keep busy."""

import os
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path, PurePosixPath


def usable_cores(root: Path = Path("/")) -> int:
    """Those that it may run on, or fewer if a container's CPU quota would not feed them all."""
    allowed = getattr(os, "sched_getaffinity", None)
    cores = len(allowed(0)) if allowed else os.cpu_count() or 1
    return min([cores, *map(ceil, _quotas(root))])


def _quotas(root: Path) -> Iterator[float]:
    """In cores, of each Linux control group that holds this process and sets one."""
    for folder in _control_groups(root):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):  # versions 2 and 1
            with suppress(OSError, ValueError):
                figures = b" ".join((folder / name).read_bytes() for name in names)
                quota, period = map(int, figures.split())  # no quota is `max`, or -1
                if quota > 0 and period > 0:
                    yield quota / period


def _control_groups(root: Path) -> Iterator[Path]:
    """Its own, and those above it. A container may see its own group as the topmost."""
    with suppress(OSError, ValueError):
        for line in os.fsdecode((root / "proc/self/cgroup").read_bytes()).splitlines():
            _, controllers, name = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                group = PurePosixPath(name.lstrip("/"))
                mount = root / "sys/fs/cgroup" / ("cpu" if controllers else "")
                yield from (mount / each for each in (group, *group.parents))
