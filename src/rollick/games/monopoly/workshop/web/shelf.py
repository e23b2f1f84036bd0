"""What the workshop keeps in memory for those who asked for it."""

import secrets
from collections import Counter
from typing import Generic, TypeVar

from rollick.web.limits import Asker

T = TypeVar("T")


def new_id() -> str:
    return secrets.token_urlsafe(16)


class Shelf(Generic[T]):
    """When it is full, whoever has the most on it loses their oldest."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[str, tuple[Asker, T]] = {}

    def keep(self, id: str, asker: Asker, item: T) -> None:
        self._kept[id] = (asker, item)
        if len(self._kept) > self._most:
            held = Counter(owner for owner, _ in self._kept.values())
            self.drop(max(self._kept, key=lambda each: held[self._kept[each][0]]))

    def get(self, id: str) -> T | None:
        return self._kept[id][1] if id in self._kept else None

    def drop(self, id: str) -> None:
        self._kept.pop(id, None)
