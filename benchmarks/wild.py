"""Monopoly with all that a game can hold, for the soak and the kills."""

from collections import Counter

import rollick
from rollick import catalog


class Wild:
    """`steady`, but now and then it haggles, resigns or makes any move at all, in turn or out."""

    def __init__(self, rng):
        self.rng = rng
        self.usual = {
            name: rollick.new_bot(name, "steady") for name in ("monopoly", "hku-monopoly")
        }

    def choose(self, state):
        move = self._whim(state) if self.rng.random() < 0.3 else None
        return move or self.usual[
            "monopoly" if state.rules.builds_by_group else "hku-monopoly"
        ].choose(state)

    def out_of_turn(self, state):
        return self._whim(state) if self.rng.random() < 0.05 else None

    def _whim(self, state):
        rng, other = self.rng, self.rng.choice(state.live_seats())
        wanted = " ".join(str(deed.cell) for deed in state.deeds_of(other)[:1])
        terms = f"give ${rng.randint(1, 400)} get {wanted}"
        unlisted = [
            f"offer {other} {terms}",
            f"counter {terms}",
            *["resign"] * (rng.random() < 0.03),
        ]
        moves = [*map(state.parse, unlisted), *state.moves()]
        return rng.choice([move for move in moves if state.refusal(move) is None] or [None])


def board_with_missed_turns(game):
    """The standard board, with three more cards in each deck."""
    board, more = catalog.board_data(game, None), [{"effect": "miss_turn"}] * 3
    return board | {"decks": [deck | {"cards": deck["cards"] + more} for deck in board["decks"]]}


def what_happened(game):
    """How often each rarer thing happened in `game`, so that a run can say what it has tried."""
    again, seen = catalog.begin(game.setup), Counter()
    bots = [player.bot for player in game.setup.players]
    for step in game.history:
        seen["out of turn"] += step.move is not None and step.seat != again.state.to_move
        seen["master's moves"] += step.move is not None and bots[step.seat] == "master"
        seen.update({(step.move or "").partition(" ")[0]} & {"counter", "resign"})
        for event in again.redo(step):
            seen.update({event.kind} & {"dealt", "missed_turn", "time_called"})
            seen["pot won"] += getattr(event, "reason", None) == "pot"
    return +seen
