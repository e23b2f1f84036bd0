"""What the workshop keeps in memory for those who asked for it."""

from collections import Counter
from typing import Generic, TypeVar

from rollick.web.limits import Asker

T = TypeVar("T")


class Shelf(Generic[T]):
    """When it is full, whoever has the most on it loses their oldest."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[str, tuple[Asker, T, int]] = {}

    def keep(self, id: str, asker: Asker, item: T, places: int = 1) -> None:
        self._kept[id] = (asker, item, places)
        held = Counter[Asker]()
        for owner, _, taken in self._kept.values():
            held[owner] += taken
        while held.total() > self._most and (older := [e for e in self._kept if e != id]):
            owner, _, taken = self._kept.pop(max(older, key=lambda e: held[self._kept[e][0]]))
            held[owner] -= taken

    def get(self, id: str) -> T | None:
        return self._kept[id][1] if id in self._kept else None

    def drop(self, id: str) -> None:
        self._kept.pop(id, None)
