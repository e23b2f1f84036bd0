"""Yahtzee's solved tables, kept in the cache folder to be worked out once."""

from collections.abc import Callable
from hashlib import sha256
from threading import Lock

from rollick.core.progress import Progress
from rollick.games.yahtzee.analysis.advisor import Advisor
from rollick.games.yahtzee.analysis.entries import Entries, entries_for
from rollick.games.yahtzee.analysis.lattice import Values
from rollick.games.yahtzee.analysis.solver import solve
from rollick.games.yahtzee.analysis.space import Space
from rollick.games.yahtzee.rules.card import Scorecard
from rollick.games.yahtzee.rules.scoring import Scoring
from rollick.storage.cache import cached_numbers, trim_cache

ENDGAME = 5  # open boxes up to which the rest of a card is searched on the spot

_VERSION = 3  # raise it when the rules or the layout of a table change
_MOST_KEPT = 200 * 2**20  # bytes on disk: some sixty cards of the official one's size
_MOST_HELD = 100 * 2**20  # bytes in memory
_MOST_CARDS = 16

_advisors: dict[Entries, Advisor] = {}  # the latest used is last
_lock = Lock()  # never held during a solve, whose `progress` may block


def load_advisor(scoring: Scoring, progress: Progress | None = None) -> Advisor:
    """The advisor for these rules, kept for next time. `progress` is called only if it solves."""
    entries = entries_for(scoring)
    advisor = _advisors.get(entries)
    if advisor is None:
        space = Space(entries)
        advisor = Advisor(space, load_table(space, progress))
    with _lock:
        _advisors.pop(entries, None)
        _advisors[entries] = advisor
        while (
            len(_advisors) > _MOST_CARDS
            or sum(held.table.nbytes for held in _advisors.values()) > _MOST_HELD
        ):
            del _advisors[next(iter(_advisors))]
    return advisor


def advisor_from(scoring: Scoring, card: Scorecard, progress: Progress | None = None) -> Advisor:
    """One that is good from `card` on. In an endgame that saves solving the whole card."""
    entries = entries_for(scoring)
    if entries in _advisors or card.open.bit_count() > ENDGAME:
        return load_advisor(scoring, progress)
    space = Space(entries, card)
    return Advisor(space, solve(space))


def load_table(space: Space, progress: Progress | None = None) -> Values:
    return kept(space.scoring, "table", lambda: solve(space, progress))


def kept(scoring: Scoring, kind: str, work_out: Callable[[], Values]) -> Values:
    """Numbers about a card from the cache. Cards that differ only in names share them."""

    def make_room() -> Values:
        numbers = work_out()
        trim_cache("yahtzee-*", _MOST_KEPT - numbers.nbytes)
        return numbers

    design = scoring.design
    terms = [(box.face, box.alike, box.run, box.faces, box.points) for box in design.boxes]
    card = repr((design.dice, design.rolls, design.bonus_at, design.bonus_points, terms))
    bonus = "bonus" if scoring.yahtzee_bonus else "no-bonus"
    digest = sha256(card.encode()).hexdigest()[:32]
    return cached_numbers(f"yahtzee-{_VERSION}-{digest}-{scoring.joker}-{bonus}.{kind}", make_room)
