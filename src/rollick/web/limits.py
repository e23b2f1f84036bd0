"""What the server allows, and the meter that holds a client to a rate."""

import time
from dataclasses import dataclass

DAY = 24 * 60 * 60


@dataclass(frozen=True, kw_only=True)
class Limits:
    rooms: int = 2000
    connections: int = 1000
    room_connections: int = 40
    messages_a_second: float = 20  # from one connection
    message_burst: int = 60
    requests_a_second: float = 10  # to /api/, from one address
    request_burst: int = 300
    record_bytes: int = 8 * 2**20
    record_uploads: int = 4  # at one time
    backlog: int = 256  # messages that wait for one slow client
    hello_seconds: float = 10
    upload_seconds: float = 60
    host_seconds: float = 20  # with no host here for this long, someone else acts as one
    nudge_seconds: float = 20  # a move that takes this long starts a countdown
    patience_seconds: float = 60  # after which a bot may be asked to make it
    take_back_seconds: float = 5  # a bot leaves this long to undo a move that is easily mis-tapped
    memory_seconds: float = 120  # an empty room stays loaded this long
    lobby_seconds: float = 7 * DAY  # an unvisited room is kept this long, if it never started
    game_seconds: float = 180 * DAY
    simulations: int = 2  # the workshop's reports and balancings, at once
    simulation_turns: int = 300_000  # in any one trial of a board
    simulation_seconds: float = 300
    workshop_pages: int = 50  # reports and printable pages kept in memory


class Meter:
    """A token bucket: `burst` at once, and `rate` a second from then on."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate = rate
        self._burst = burst
        self._left = float(burst)
        self._checked = time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._rate)
        self._checked = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
