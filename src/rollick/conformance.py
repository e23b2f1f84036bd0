"""What every game must do, tried under seeded random play."""

import json
import traceback
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from random import Random

import msgspec

from rollick import catalog, plugins
from rollick.core.definition import Definition
from rollick.core.draws import RandomDraws
from rollick.core.errors import IllegalMove
from rollick.core.events import Event
from rollick.core.game import Game
from rollick.core.question import ask
from rollick.core.replay import replay
from rollick.core.setup import Setup
from rollick.core.state import NOBODY, Move, Need, State
from rollick.core.text import printable, quoted

_MOST_MOVES = 20_000
_MOST_DRAWS = 10_000  # one after another
_ODD_WORDS = ("", "0", "1", "-1", "$5", "１", "²", "1e9", "9" * 20, "\x1b[2J", "\n")


def check_game(
    game: Definition | str,
    *,
    rules: Mapping[str, object] | None = None,
    unlisted: Collection[str] = (),
    games: int = 3,
) -> None:
    """Play `games` games of each rules version, and raise AssertionError at the first fault.

    `unlisted` has the verbs of moves that may be legal though `moves()` leaves them out.
    """
    try:
        definition, lacks = plugins.admitted(
            catalog.definition(game) if isinstance(game, str) else game
        )
    except plugins.Unusable as reason:
        raise AssertionError(f"The game cannot be used: {reason}.") from reason
    if lacks:
        raise AssertionError(f"The game would go without its {lacks[0]}.")
    for version in range(1, definition.rules_version + 1):
        for seed in range(games):
            trial = Trial(definition, seed, rules or {}, unlisted, version)
            for check in CHECKS:
                trial.run(check)


class _Fault(Exception):
    pass


def _expect(holds: object, fault: str) -> None:
    if not holds:
        raise _Fault(fault)


class Trial:
    """One seeded game, which each check plays afresh."""

    def __init__(
        self,
        definition: Definition,
        seed: int,
        rules: Mapping[str, object],
        unlisted: Collection[str] = (),
        version: int = 1,
    ) -> None:
        self.definition, self.seed, self.unlisted = definition, seed, unlisted
        seats = definition.seats[:4]
        setup = plugins.trial_setup(definition, seats[-seed % len(seats)], rules)
        self.setup = msgspec.structs.replace(setup, rules_version=version)
        self.game: Game | None = None

    def run(self, check: Callable[["Trial"], None]) -> None:
        try:
            check(self)
        except _Fault as fault:
            raise AssertionError(f"{fault} {self._where()}") from fault.__cause__
        except NotImplementedError as error:
            method = traceback.extract_tb(error.__traceback__)[-1].name
            raise AssertionError(f"The game has no {method}(). {self._where()}") from error
        except Exception as error:
            doing = check.__name__.replace("_", " ")
            raise AssertionError(
                f"The game raised {error!r}, in the check that {doing}. {self._where()}"
            ) from error

    def begin(self, setup: Setup) -> Game:
        return Game(setup, self.definition.start(setup), RandomDraws(self.seed))

    def moments(
        self, choose: Callable[[Game], Move] | None = None
    ) -> Iterator[tuple[Game, list[Event]]]:
        """The game before each move and at its end, with the events that led there."""
        game = self.game = self.begin(self.setup)
        generator, events = Random(self.seed), _dealt(game)
        for _ in range(_MOST_MOVES):
            yield game, events
            if game.over:
                return
            moves = game.moves()
            _expect(moves, "The game is not over, yet moves() is empty.")
            _expect(
                all(isinstance(move, Move) for move in moves),
                "moves() must give Moves, such as Move('roll'), and not their notation.",
            )
            events = _accepted(game, choose(game) if choose else generator.choice(moves))
        raise _Fault(f"The game has not ended after {_MOST_MOVES:,} moves.")

    def _where(self) -> str:
        moves = [step.move for step in self.game.history if step.move] if self.game else []
        when = f"after move {len(moves)}, {quoted(moves[-1])}" if moves else "at the start"
        return (
            f"({self.setup.game}, rules version {self.setup.rules_version},"
            f" {len(self.setup.players)} at the table, seed {self.seed}, {when})"
        )


def _accepted(game: Game, move: Move) -> list[Event]:
    reason = game.state.refusal(move)  # first, since the compiled engine would only raise TypeError
    _expect(
        isinstance(reason, str | None), f"refusal() must give a sentence or None, not {reason!r}."
    )
    try:
        events = game.decide(move)
    except IllegalMove as refusal:
        raise _Fault(f"moves() offers {quoted(move)}, which is refused: {refusal}") from None
    return events + _dealt(game)


def _dealt(game: Game) -> list[Event]:
    """As `game.deal`, which would never return from a game that draws without end."""
    events: list[Event] = []
    for _ in range(_MOST_DRAWS):
        if game.state.need is None:
            return events
        events += game.resolve(game.draws.draw(game.state.need))
    raise _Fault(f"It has drawn {_MOST_DRAWS:,} times running. resolve() must set need to None.")


def _seen(state: State) -> object:
    """The view is encoded, since it may share its lists with the state."""
    view = msgspec.json.encode(state.view(), enc_hook=repr)
    return view, list(state.moves()), state.round, state.turns


def games_end(trial: Trial) -> None:
    for game, _ in trial.moments():
        state, seats = game.state, range(len(game.setup.players))
        _expect(game.over or state.to_move in seats, f"to_move is {state.to_move}, and no seat.")
        # The compiled engine holds a game to these types.
        _expect(isinstance(state.moves(), list), "moves() must return a list.")
        _expect(all(type(state.score(s)) is int for s in seats), "score() must return an int.")
    _expect(not game.moves(), "The game is over, yet moves() is not empty.")
    _expect(state.to_move == NOBODY, "The game is over, yet to_move is a seat. Call finish() last.")
    _expect(set(game.winners) <= set(seats), f"The winners {game.winners} are not all seats.")


def views_are_json(trial: Trial) -> None:
    for game, _ in trial.moments():
        view = game.view()
        plain = json.loads(json.dumps(view, default=repr))
        _expect(plain == view, "view() must hold only what JSON does: no tuple, set or number key.")
        shared = State.view(game.state) | {"game": game.setup.game}
        _expect(
            all(view.get(key) == shared[key] for key in ("game", "to_move", "over", "winners"))
            and [player.get("name") for player in view.get("players", ())] == [*game.setup.names],
            "view() must keep what super().view() gives.",
        )


def events_are_narrated(trial: Trial) -> None:
    for game, events in trial.moments():
        for event in events:
            _expect(isinstance(event, Event), f"{event!r} is among the events, and is no Event.")
            json.dumps(event.view())
            line = game.narrate(event)
            _expect(
                isinstance(line, str) and line and line.isprintable(),
                f"narrate() must give a line of text for {event!r}, and gives {line!r}.",
            )


def moves_are_read_back(trial: Trial) -> None:
    for game, _ in trial.moments():
        for move in game.moves():
            read = game.state.parse(str(move))
            _expect(read == move, f"parse({str(move)!r}) gives {read!r}, and not {move!r}.")


def refusals_change_nothing(trial: Trial) -> None:
    known = {"fly to the moon", ""}
    for game, _ in trial.moments():
        on_offer = {str(move) for move in game.moves()}
        known |= on_offer
        before = _seen(game.state), len(game.steps)
        for notation in sorted(known - on_offer)[:40]:
            if notation.partition(" ")[0] not in trial.unlisted:
                _expect(
                    is_refused(game, notation),
                    f"{quoted(notation)} is accepted, though moves() does not offer it.",
                )
        _expect((_seen(game.state), len(game.steps)) == before, "Refusing a move changed the game.")


def any_text_is_a_move_or_is_refused(trial: Trial) -> None:
    verbs: set[str] = set()
    for game, _ in trial.moments():
        for verb in sorted({str(move).partition(" ")[0] for move in game.moves()} - verbs):
            verbs.add(verb)
            for word in _ODD_WORDS:
                is_refused(game.copy(), word)
                is_refused(game.copy(), f"{verb} {word}")


def is_refused(game: Game, text: str) -> bool:
    """Play `text`. A refusal must be a sentence."""
    try:
        game.play(text)
    except IllegalMove as refusal:
        reason = str(refusal)
    except Exception as error:
        raise _Fault(f"The text {text!r} raised {error!r}, in place of IllegalMove.") from error
    else:
        return False
    _expect(
        len(reason.split()) > 1 and printable(reason) == reason,
        f"The refusal of {text!r} must be a line of plain words, and is {reason!r}.",
    )
    return True


def copies_are_independent(trial: Trial) -> None:
    for game, _ in trial.moments():
        before = _seen(game.state)
        _expect(_seen(game.state.copy()) == before, "copy() gives a different state.")
        for move in game.moves():
            _accepted(game.copy(), move)
            _expect(
                _seen(game.state) == before,
                "A move in a copy() changed the original. Do they share an inner list?",
            )


def records_replay(trial: Trial) -> None:
    due = 0
    for number, (game, _) in enumerate(trial.moments()):
        if number == due or game.over:
            due += 25 if due < 2000 else due
            again = replay(game.record(), "its record", trial.begin)
            _expect(
                not again.damage and _seen(again.game.state) == _seen(game.state),
                "Its record replays differently. All chance must come through `need`,"
                " and no two games may share anything that changes.",
            )


def copies_play_on_alike(trial: Trial) -> None:
    twins: deque[Game] = deque(maxlen=8)  # what a copy lacks may not show at once
    for game, events in trial.moments():
        after = _seen(game.state), game.steps
        for twin in twins:
            move = game.history[len(twin.history)].move
            _expect(
                move in [str(each) for each in twin.moves()]
                and twin.play(move) == events
                and (_seen(twin.state), twin.steps) == after,
                "A copy() plays on differently from the original. Does it leave a field out?",
            )
        twins.append(game.copy())


def it_plays_alike_when_events_is_none(trial: Trial) -> None:
    quiet, done = trial.definition.start(trial.setup).copy(), 0
    for game, _ in trial.moments():
        for step in game.history[done:]:
            if step.move is not None:
                _expect(quiet.attempt(quiet.parse(step.move)) is None, "attempt() refuses a move.")
            elif step.draw is not None and quiet.need is not None:
                _expect(isinstance(quiet.need.choices, tuple), "A Need's choices must be a tuple.")
                quiet.resolve(step.draw)
        done = len(game.history)
        _expect(_seen(quiet) == _seen(game.state), "It plays differently when events is None.")


def draws_are_resolved(trial: Trial) -> None:
    state, done = trial.definition.start(trial.setup), 0
    for game, _ in trial.moments():
        for step in game.history[done:]:
            if step.move is not None:
                state.apply(state.parse(step.move))
            elif step.draw is not None and (need := state.need) is not None:
                twin = state.copy()
                # A new object, since a game may well ask for one constant twice running.
                twin.need = answered = Need(need.kind, need.count, need.choices)
                twin.resolve(step.draw)
                state.resolve(step.draw)
                _expect(
                    twin.need is not answered,
                    "resolve() left need as it was. It must set it to None, or to the next draw.",
                )
                _expect(
                    _seen(twin) == _seen(state),
                    "A copy() made before a draw takes it differently. Does it leave a field out?",
                )
        done = len(game.history)


def undo_restores_the_game(trial: Trial) -> None:
    for game, _ in trial.moments():
        before = _seen(game.state)
        for move in game.moves()[:3]:
            twin = game.copy()
            twin.play(move)
            if twin.can_undo:
                twin.undo()
                _expect(
                    _seen(twin.state) == before,
                    f"Undoing {quoted(move)} does not bring the game back.",
                )


def questions_agree_with_the_rules(trial: Trial) -> None:
    definition = trial.definition
    for game, _ in trial.moments():
        if game.over:
            return
        state, before = game.state, _seen(game.state)
        question = ask(definition, state)
        _expect(_seen(state) == before, "Asking the question changed the game.")
        _expect(question.prompt, "The question has no prompt.")
        for option in question.options:
            named = f"The question's option {quoted(option.move)}"
            _expect(option.label, f"{named} has no label.")
            _expect(
                bool(option.refusal) == bool(state.refusal(state.parse(str(option.move)))),
                f"{named} must have a refusal just when the rules refuse it. Use option_for().",
            )
        if definition.terminal is None or definition.web is None:  # so it is all that people see
            asked = {str(option.move) for option in question.options}
            for move in game.moves():
                _expect(str(move) in asked, f"The question has no option for {quoted(move)}.")


def bots_move_legally(trial: Trial) -> None:
    for name in trial.definition.bots:
        _play_bot(trial, name)


def _play_bot(trial: Trial, name: str) -> None:
    make = trial.definition.bots[name]
    try:
        bots = [make(Random(f"{trial.seed}/{seat.name}")) for seat in trial.setup.players]
    except TypeError as error:
        raise _Fault(f"The bot {name} cannot be made from a random.Random: {error}.") from error

    def choose(game: Game) -> Move:
        before = _seen(game.state)
        move = bots[game.state.to_move].choose(game.state)
        _expect(_seen(game.state) == before, f"The bot {name} changed the state as it chose.")
        refusal = game.state.refusal(move)
        _expect(not refusal, f"The bot {name} chose {quoted(move)}, which is refused: {refusal}")
        return move

    deque(trial.moments(choose), maxlen=0)


# The plainer faults come first, since each would make the later checks fail too.
CHECKS = (
    games_end,
    views_are_json,
    events_are_narrated,
    moves_are_read_back,
    copies_are_independent,
    refusals_change_nothing,
    any_text_is_a_move_or_is_refused,
    records_replay,
    copies_play_on_alike,
    it_plays_alike_when_events_is_none,
    draws_are_resolved,
    undo_restores_the_game,
    questions_agree_with_the_rules,
    bots_move_legally,
)
