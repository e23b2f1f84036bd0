"""What a tournament found, in the shape of its JSON."""

from pkgutil import resolve_name

from rollick import catalog
from rollick.core.document import AttributeDict, Document
from rollick.core.rules import RuleValue
from rollick.core.setup import Setup
from rollick.simulation.intervals import clearly_more, wilson
from rollick.simulation.league.files import saved_log, saved_record
from rollick.simulation.league.ledger import Account, LeagueLedger, SeenFault
from rollick.simulation.league.plan import LeaguePlan
from rollick.simulation.league.ratings import Rating, ratings


class FaultReport(AttributeDict):
    kind: str
    message: str
    file: str
    line: int | None
    count: int  # of games; the rest is of the first
    seat: int
    record: str | None


class Standing(AttributeDict):
    rank: int
    name: str
    shown_as: str  # with whose it is, where a course site or a subfolder says
    source: str
    games: int
    wins: float
    win_rate: float
    ci95: list[float]
    rating: float
    rating_ci95: list[float]
    could_be_luck: list[str]  # the rivals that these games do not tell it from
    mean_score: float | None
    forfeits: int
    withdrawn: bool
    faults: list[FaultReport]
    log: str | None


class Meeting(AttributeDict):
    name: str
    against: str
    games: int
    ahead: int
    behind: int
    share: float  # a tie counts half
    could_be_luck: bool


class League(Document):
    _report = "rollick.terminal.reports.tournament:league_report"
    _main_tables = ("standings",)

    game: str
    title: str
    seed: int
    rules: dict[str, RuleValue]
    changed_rules: list[str]  # those that differ from the game's own on that board
    seats: int
    games_each: int  # as asked for
    seconds_per_move: float
    stand_in: str
    interrupted: bool
    games: int
    cut_off: int
    standings: list[Standing]
    head_to_head: list[Meeting]
    skipped: list[str]
    unread: list[str]

    def page(self) -> str:
        """The HTML page that `--output league.html` writes."""
        html: str = resolve_name("rollick.terminal.reports.tournament:league_page")(self)
        return html

    def _repr_html_(self) -> str:
        html: str = resolve_name("rollick.notebook.league:league_html")(self)
        return html

    def _gist(self) -> str:
        first = ", ".join(f"{each.shown_as} {each.rating:.0f}" for each in self.standings[:3])
        more = ", ..." * (len(self.standings) > 3)
        return f"{self.game}, {self.games:,} games, seed {self.seed}; {first}{more}"


def summarise(plan: LeaguePlan, ledger: LeagueLedger, interrupted: bool = False) -> League:
    accounts, names = ledger.accounts, [entry.name for entry in plan.entries]
    rated = ratings(accounts, solo=plan.seats == 1)

    def merit(entry: int) -> tuple[bool, float, float]:
        account = accounts[entry]
        forfeited = account.forfeits / (account.games or 1)
        return account.withdrawn, -round(rated[entry].points, 1), forfeited

    def is_clear(one: int, other: int) -> bool:
        # Where each game is a match between the two, that says more than their ratings.
        if plan.seats == 1 or plan.seats == len(names) == 2:
            return _is_lopsided(accounts[one], other)
        return other in rated[one].clear_of

    order = sorted(range(len(names)), key=merit)
    merits = [merit(entry) for entry in order]
    standings = [
        _standing(
            plan,
            entry,
            accounts[entry],
            rated[entry],
            rank=merits.index(merit(entry)) + 1,
            unclear=[
                names[rival] for rival in order if rival != entry and not is_clear(entry, rival)
            ],
        )
        for entry in order
    ]
    return League(
        game=plan.setup.game,
        title=catalog.title(plan.setup),
        seed=plan.seed,
        rules=dict(plan.setup.rules),
        changed_rules=_changed_rules(plan.setup),
        seats=plan.seats,
        games_each=plan.games,
        seconds_per_move=plan.limits.seconds,
        stand_in=catalog.usual_bot(plan.setup.game),
        interrupted=interrupted,
        games=ledger.games,
        cut_off=ledger.cut_off,
        standings=standings,
        head_to_head=[
            _meeting(names[entry], names[rival], accounts[entry], rival)
            for entry in order
            for rival in order
            if accounts[entry].met[rival]
        ],
        skipped=plan.left_out.skipped,
        unread=plan.left_out.unread,
    )


def _changed_rules(setup: Setup) -> list[str]:
    usual = {rule.key: rule.default for rule in catalog.definition(setup.game).rules}
    usual |= catalog.variant(setup.game, setup.board).fixed_rules
    return [key for key, value in setup.rules.items() if value != usual[key]]


def _standing(
    plan: LeaguePlan, entry: int, account: Account, rating: Rating, rank: int, unclear: list[str]
) -> Standing:
    wins, finished = round(account.wins, 9), account.games - account.forfeits
    return Standing(
        rank=rank,
        name=plan.entries[entry].name,
        shown_as=plan.entries[entry].shown_as,
        source=plan.entries[entry].label,
        games=account.games,
        wins=wins,
        win_rate=wins / (account.games or 1),
        ci95=wilson(wins, account.games),
        rating=round(rating.points, 1),
        rating_ci95=[round(end, 1) for end in rating.interval],
        could_be_luck=unclear,
        mean_score=account.scores / finished if finished else None,
        forfeits=account.forfeits,
        withdrawn=account.withdrawn,
        faults=[_fault(plan, seen) for seen in account.faults.values()],
        log=saved_log(plan, entry, account),
    )


def _fault(plan: LeaguePlan, seen: SeenFault) -> FaultReport:
    fault = seen.forfeit.fault
    return FaultReport(
        kind=fault.kind,
        message=fault.message,
        file=fault.file,
        line=fault.line,
        count=seen.count,
        seat=seen.forfeit.seating.index(seen.forfeit.member),
        record=saved_record(plan, seen),
    )


def _meeting(name: str, against: str, account: Account, rival: int) -> Meeting:
    games, ahead, behind = account.met[rival], account.ahead[rival], account.behind[rival]
    return Meeting(
        name=name,
        against=against,
        games=games,
        ahead=ahead,
        behind=behind,
        share=(games + ahead - behind) / (2 * games),
        could_be_luck=not _is_lopsided(account, rival),
    )


def _is_lopsided(account: Account, rival: int) -> bool:
    fewer, more = sorted((account.ahead[rival], account.behind[rival]))
    return clearly_more(more, fewer)
