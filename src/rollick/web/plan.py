"""A room's plan: its game, its settings and who sits where. Each change makes a new plan."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import asdict, replace

from rollick import catalog
from rollick.core.draws import RandomDraws
from rollick.core.errors import BadInput
from rollick.core.game import Game
from rollick.core.lengths import Length, lengths
from rollick.core.order import roll_for_order
from rollick.core.rules import RuleValue, rule_key, settle_rules
from rollick.core.setup import Seat, Setup
from rollick.core.state import TWO_DICE
from rollick.core.text import counted, quoted, suggestion
from rollick.web import protocol
from rollick.web.refusals import Refusal
from rollick.web.tokens import Member


class Bequest(msgspec.Struct, frozen=True):
    """The host's role, on its way to whoever takes the last seat of the host `giver`."""

    giver: Member
    may_close: bool


class Chair(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str
    bot: str | None = None
    holder: Member | None = None  # with no bot either, anyone in the room may claim the seat
    stand_in: str | None = None  # the bot that plays while a person is away
    bequest: Bequest | None = None  # only while the seat is open

    @property
    def played_by(self) -> str | None:
        """The bot that moves for this seat, if one does."""
        return self.bot or self.stand_in

    @property
    def open(self) -> bool:
        return self.bot is None and self.holder is None


class Stint(msgspec.Struct, frozen=True):
    """The versions of the game from which, and up to which, a stand-in played a seat."""

    seat: int
    start: int
    end: int | None = None


class OrderRolls(msgspec.Struct, frozen=True):
    """How the order of play was rolled for."""

    rolls: dict[str, list[tuple[int, ...]]]  # each player's dice by name, in the order of play
    told: list[str]


class GameProgress(msgspec.Struct, frozen=True):
    """How far the game has got, kept so that a list of rooms need not replay their records."""

    started: bool
    over: bool
    winners: tuple[int, ...]


class RoomPlan(msgspec.Struct, frozen=True, kw_only=True):
    """Stored as JSON, so a new field needs a default."""

    game: str
    host: Member
    rules: dict[str, RuleValue]
    board: dict[str, Any] | None = None
    chairs: tuple[Chair, ...] = ()
    hints: bool = False
    pace: protocol.Pace = "normal"
    rematch: str | None = None  # the room that this one has moved on to
    # The devices that the host's role has followed a seat to, and whether each may close the room.
    heirs: dict[Member, bool] = {}
    stints: tuple[Stint, ...] = ()
    rules_version: int = 1  # of the game once it has started, should its header be lost
    standing: GameProgress | None = None  # which the first release did not keep
    by_hand: tuple[str, ...] | None = None  # the rules that the host has set, if that is known
    order: OrderRolls | None = None

    @property
    def board_word(self) -> str:
        return catalog.definition(self.game).board_kind.word

    def begin(self) -> Game:
        game = catalog.definition(self.game)
        if (missing := game.seats[0] - len(self.chairs)) > 0:
            raise Refusal("invalid", f"{game.title} needs {counted(missing, 'more player')}.")
        return self._begin([Seat(chair.name, chair.bot) for chair in self.chairs])

    def preview(self) -> Game:
        """The game with stock players, which proves that the rules and the board go together."""
        return self._begin(None)

    def lengths(self) -> list[Length]:
        game = catalog.definition(self.game)
        return lengths(game, max(len(self.chairs), game.seats[0]))

    def with_rolled_order(self) -> "RoomPlan":
        if len(self.chairs) < 2:
            raise Refusal("illegal", "It takes two players to roll for the order.")
        draws, names = RandomDraws(), [chair.name for chair in self.chairs]
        rolled = roll_for_order(len(names), lambda _: draws.draw(TWO_DICE))
        made = [roll for throw in rolled.throws for roll in throw]
        rolls = {names[at]: [r.dice for r in made if r.player == at] for at in rolled.order}
        chairs = tuple(self.chairs[at] for at in rolled.order)
        return replace(self, chairs=chairs, order=OrderRolls(rolls, rolled.told(names)))

    def rolled_order(self) -> OrderRolls | None:
        """The rolls, unless someone has come or gone since."""
        names = [chair.name for chair in self.chairs]
        return self.order if self.order and list(self.order.rolls) == names else None

    def with_rules(self, given: Mapping[str, object]) -> "RoomPlan":
        rules = settle_rules(catalog.definition(self.game).rules, {**self.rules, **given})
        by_hand = sorted({*self._hosts_rules(), *map(rule_key, given)})
        return replace(self, rules=rules, by_hand=tuple(by_hand))

    def with_board(self, board: dict[str, Any] | None) -> "RoomPlan":
        """The new board's rules take the place of the old one's, and the host's own stay."""
        fixed = catalog.variant(self.game, board).fixed_rules
        kept = {key: value for key, value in self._hosts_rules().items() if key not in fixed}
        return replace(self, board=board, rules=self._usual(board) | kept, by_hand=tuple(kept))

    def _usual(self, board: dict[str, Any] | None) -> dict[str, RuleValue]:
        known = catalog.definition(self.game).rules
        return settle_rules(known, catalog.board_rules(self.game, board))

    def _hosts_rules(self) -> dict[str, RuleValue]:
        if self.by_hand is not None:
            return {key: value for key, value in self.rules.items() if key in self.by_hand}
        usual = self._usual(self.board)
        return {key: value for key, value in self.rules.items() if value != usual.get(key)}

    def for_rematch(self) -> "RoomPlan":
        """The same table, with the first move passed on."""
        chairs = [replace(chair, stand_in=None) for chair in self.chairs]
        return replace(self, chairs=(*chairs[1:], *chairs[:1]), rematch=None, stints=(), order=None)

    def with_standing(self, game: Game | None) -> "RoomPlan":
        over = game is not None and game.over
        winners = tuple(game.winners) if game is not None and over else ()
        version = self.rules_version if game is None else game.setup.rules_version
        standing = GameProgress(game is not None, over, winners)
        return replace(self, standing=standing, rules_version=version)

    def summary(self) -> dict[str, Any]:
        assert self.standing is not None
        return {
            "game": self.game,
            "title": catalog.variant(self.game, self.board).title,
            "names": [chair.name for chair in self.chairs],
            **asdict(self.standing),
        }

    def is_host(self, member: Member | None) -> bool:
        return member == self.host or member in self.heirs

    def may_close(self, member: Member) -> bool:
        return member == self.host or self.heirs.get(member, False)

    def chairs_of(self, member: Member) -> list[Chair]:
        return [chair for chair in self.chairs if chair.holder == member]

    def has_place(self, member: Member) -> bool:
        return self.is_host(member) or bool(self.chairs_of(member))

    def chair(self, seat: int) -> Chair:
        if seat >= len(self.chairs):
            raise Refusal("invalid", f"There is no seat {seat}.")
        return self.chairs[seat]

    def require_holder(self, member: Member, seat: int) -> None:
        chair = self.chair(seat)
        if chair.holder != member:
            raise Refusal("forbidden", f"That move is {chair.name}'s to make.")
        if chair.stand_in:
            raise Refusal("forbidden", f"A bot is playing for {chair.name}. Take the seat back.")

    def with_chair(self, seat: int, chair: Chair, version: int) -> "RoomPlan":
        """The plan with one chair changed at that version of the game."""
        stints = self.stints
        if chair.stand_in and not self.chairs[seat].stand_in:
            stints += (Stint(seat, version),)
        elif not chair.stand_in:
            ended = (
                replace(stint, end=version) if (stint.seat, stint.end) == (seat, None) else stint
                for stint in stints
            )
            stints = tuple(stint for stint in ended if stint.start != stint.end)
        chairs = (*self.chairs[:seat], chair, *self.chairs[seat + 1 :])
        return replace(self, chairs=chairs, stints=stints)

    def stand_in_moves(self, game: Game) -> set[int]:
        """The places in the game's history of the moves that a stand-in made."""
        versions: list[int] = []  # at which each step that stands was taken
        for version, step in enumerate(game.steps):
            if step.undo:
                versions.pop()
            elif step.played is None:
                versions.append(version)
        return {
            place
            for stint in self.stints
            for place in range(
                bisect_left(versions, stint.start),
                len(versions) if stint.end is None else bisect_left(versions, stint.end),
            )
            if game.history[place].seat == stint.seat
        }

    def _begin(self, seats: list[Seat] | None) -> Game:
        return catalog.begin(
            catalog.make_setup(self.game, seats, rules=self.rules, board=self.board)
        )


def new_plan(wanted: protocol.NewRoom, host: Member) -> RoomPlan:
    board, scorecard = (
        bundled_board(wanted.game, each) if isinstance(each, str) else each
        for each in (wanted.board, wanted.scorecard)
    )
    setup = catalog.make_setup(wanted.game, rules=wanted.rules, board=board, scorecard=scorecard)
    # A list of every rule, such as a record's, does not tell which of them were chosen.
    by_hand = tuple(map(rule_key, wanted.rules)) if len(wanted.rules) < len(setup.rules) else None
    return RoomPlan(
        game=setup.game, host=host, rules=setup.rules, board=setup.board, by_hand=by_hand
    )


def bundled_board(game: str, name: str) -> dict[str, Any]:
    """Only by its name: nobody's request opens a file on the server."""
    chosen = catalog.definition(game)
    boards, word = chosen.boards, chosen.board_kind.word
    if found := boards.get(name.strip().lower()):
        return found.data()
    hint = suggestion(name, boards) if boards else f"Leave the {word} out, or give its data."
    raise BadInput(f"{game} has no bundled {word} {quoted(name)}. {hint}")


def plan_of_record(setup: Setup, host: Member) -> RoomPlan:
    """People's seats are open. So is that of a user's own bot, since no bot file is ever run."""
    bots = catalog.definition(setup.game).bots
    chairs = tuple(Chair(s.name, s.bot if s.bot in bots else None) for s in setup.players)
    return RoomPlan(game=setup.game, host=host, rules=setup.rules, board=setup.board, chairs=chairs)
