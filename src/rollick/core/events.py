"""What happened, as typed values. Each game adds its own kinds."""

import re
from typing import Any

import msgspec


class Event(msgspec.Struct, frozen=True):
    """One thing that happened."""

    @property
    def kind(self) -> str:
        """The class's name in snake case: `went_bankrupt`."""
        return re.sub(r"(?<=.)([A-Z])", r"_\1", type(self).__name__).lower()

    def view(self) -> dict[str, Any]:
        """`kind` and the fields, ready for JSON."""
        return {"kind": self.kind, **msgspec.json.decode(msgspec.json.encode(self))}
