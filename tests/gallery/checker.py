"""Asking a page for its layout faults, which checker.js finds."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

_SOURCE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@dataclass
class Fault:
    kind: str  # sideways, clipped, overlap, field, small, hidden or error
    element: str
    detail: str
    box: dict | None = None


def find_faults(page, phone=False, needs=(), reaches=()):
    options = {"phone": phone, "needs": list(needs), "reaches": list(reaches)}
    found = page.evaluate(f"options => {{ {_SOURCE}; return findFaults(options); }}", options)
    return [Fault(**fault) for fault in found]


def described(faults):
    """A line for each kind of fault in each kind of element."""
    alike = defaultdict(list)
    for fault in faults:
        alike[fault.kind, fault.element].append(fault.detail)
    return [
        f"{kind}: {element}: {first}" + (f" (and {len(more)} more)" if more else "")
        for (kind, element), (first, *more) in alike.items()
    ]
