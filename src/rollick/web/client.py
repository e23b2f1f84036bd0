"""One connection to a room, as the room sees it."""

import asyncio

from rollick.web.tokens import Member


class Client:
    """Sending only queues, so a slow client never holds up a room."""

    def __init__(self, member: Member, backlog: int) -> None:
        self.member = member
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()  # None asks for a close
        self.fell_behind = asyncio.Event()
        self._backlog = backlog

    def send(self, text: str) -> None:
        if self.outbox.qsize() >= self._backlog:
            self.fell_behind.set()
        if not self.fell_behind.is_set():  # a gap would be worse than a reconnection
            self.outbox.put_nowait(text)

    def dismiss(self) -> None:
        self.outbox.put_nowait(None)
