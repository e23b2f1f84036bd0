"""What the server allows, and the meters that hold a client to a rate."""

import time
from collections import OrderedDict
from dataclasses import dataclass
from typing import NamedTuple

from rollick.web.refusals import Refusal

DAY = 24 * 60 * 60
_METERS_KEPT = 4096


@dataclass(frozen=True, kw_only=True)
class Limits:
    rooms: int = 2000
    connections: int = 1000
    room_connections: int = 40
    messages_a_second: float = 20  # from one connection
    message_burst: int = 60
    requests_a_second: float = 10  # to /api/, from one browser, or from an address's programs
    request_burst: int = 300
    browsers_an_address: int = 20  # an address's browsers share this many allowances
    record_bytes: int = 8 * 2**20
    record_uploads: int = 4  # at one time
    backlog: int = 256  # messages that wait for one slow client
    hello_seconds: float = 10
    upload_seconds: float = 60
    host_seconds: float = 20  # with no host here for this long, someone else acts as one
    nudge_seconds: float = 20  # a move that takes this long starts a countdown
    patience_seconds: float = 60  # after which a bot may be asked to make it
    take_back_seconds: float = 5  # a bot leaves this long to undo a move that is easily mis-tapped
    answer_seconds: float = 45  # for all that the others decide between two moves of a turn
    interruptions: int = 5  # offers and the like that one waiting player may make in a turn
    hold_seconds: float = 20  # that a bot's turn waits for people who are busy out of turn
    clock_note_seconds: int = 15  # a crash gives at most this much of a game's clock back
    memory_seconds: float = 120  # an empty room stays loaded this long
    lobby_seconds: float = 7 * DAY  # an unvisited room is kept this long, if it never started
    game_seconds: float = 180 * DAY
    short_solves: int = 3  # at once, each in a process of its own
    long_solves: int = 1  # these may take a gigabyte each
    solves_in_line: int = 32  # of either kind
    simulations: int = 2  # that the games' own pages ask for, such as a board's report, at once
    line: int = 200  # of those that wait to run
    line_an_address: int = 100
    line_a_browser: int = 40  # or for an address's programs
    line_seconds: float = 90  # unasked about for this long, one leaves the line
    simulation_turns: int = 300_000  # in any one trial of a board
    simulation_seconds: float = 300  # from the start of its run
    workshop_pages: int = 200  # reports and printable pages kept in memory


class Asker(NamedTuple):
    """Who makes a request. The programs at an address send no id, and so count as one."""

    address: str
    browser: str  # an id of its own choosing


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


class Allowances:
    """Holds each browser to a rate, and all those at an address too, since ids can be made up."""

    def __init__(self, limits: Limits) -> None:
        rate, burst = limits.requests_a_second, limits.request_burst
        shares = limits.browsers_an_address
        self._browsers = _Meters(rate, burst)
        self._addresses = _Meters(shares * rate, shares * burst, " from one address")
        self._programs = _Meters(rate, burst)

    def spend(self, asker: Asker) -> None:
        if asker.browser:
            self._browsers.spend(asker)  # first, so that what it is refused costs others nothing
            self._addresses.spend(asker.address)
        else:
            self._programs.spend(asker.address)


class _Meters:
    def __init__(self, rate: float, burst: int, whose: str = "") -> None:
        self._rate = rate
        self._burst = burst
        self._reason = f"That is too fast: the limit is {rate:g} requests a second{whose}."
        self._meters: OrderedDict[object, Meter] = OrderedDict()

    def spend(self, key: object) -> None:
        meter = self._meters.pop(key, None) or Meter(self._rate, self._burst)
        self._meters[key] = meter
        if len(self._meters) > _METERS_KEPT:
            self._meters.popitem(last=False)
        if not meter.allows():
            raise Refusal("limit", self._reason)
