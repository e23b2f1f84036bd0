"""Each check that is offered to authors fails on a Pig that is broken in its own way."""

# ruff: noqa: E501 - a fault to a line

import re
from dataclasses import replace

import pytest

from rollick import conformance, kit
from tests.kit.packages import PIG_SOURCE

TELL = "        if self.events is not None:  # it is None in a simulation\n"
REFUSE = '        return "Roll at least once first."'
CHOOSE = "        needed = "

# The check, what it says, and the text of the example to replace.
FAULTS = [
    ("games_end", "has not ended after", ">= self.goal:", ">= 10**9:"),
    ("games_end", "moves() is empty", "if not self.refusal(m)]", "if not self.at_stake and m == ROLL]"),
    ("games_end", "offers 'hold', which is refused", " if not self.refusal(m)]", "]"),
    ("games_end", "is over, yet", "if self.over or self.need", "if self.need"),
    ("games_end", "are not all seats", "finish((self.to_move,))", "finish((9,))"),
    ("games_end", "Call finish() last", "self.finish((self.to_move,))", "self.over = True"),
    ("games_end", "must return an int", "return self.banked[seat]", "return self.banked[seat] / 2"),
    ("games_end", "must set need to None", "        self.need = None\n", ""),
    ("games_end", "must give Moves", "[m for m in", "[str(m) for m in"),
    ("games_end", "a sentence or None, not False", "at_stake else None", "at_stake else False"),
    ("games_end", "has no score()", "def score(", "def points("),
    ("bots_move_legally", "cannot be made from a random.Random", "(BuiltInBot):", ":"),
    ("views_are_json", "only what JSON does", '"goal": self.goal', '"goal": (self.goal,)'),
    ("views_are_json", "must keep", '"goal": self.goal', '"to_move": self.to_move'),
    ("events_are_narrated", "Held(seat=", 'f"{name} banks {event.points}."', "''"),
    ("events_are_narrated", "AttributeError", "isinstance(event, Held)", "False"),
    ("moves_are_read_back", "parse('roll') gives", "    def parse(self, notation):\n", "    def parse(self, notation):\n        if notation == 'roll' and self.turns > 2:\n            return HOLD if self.at_stake else ROLL\n"),
    ("copies_are_independent", "changed the original", "self.banked.copy(),", "self.banked,"),
    ("copies_are_independent", "a different state", "self.copy_progress_to(twin)", "pass"),
    ("refusals_change_nothing", "changed the game", "            raise Il", "            self.at_stake += 1\n            raise Il"),
    ("refusals_change_nothing", "does not offer it", "if not self.refusal(m)]", "if not self.refusal(m) and (m == HOLD or self.at_stake < 5)]"),
    ("refusals_change_nothing", "plain words", '"The moves are roll and hold."', '"No"'),
    ("any_text_is_a_move_or_is_refused", "ValueError", "        if notation not in", "        if notation.startswith('roll '):\n            int(notation[5:])\n        if notation not in"),
    ("records_replay", "replays differently", 'setup.rules["goal"])', 'setup.rules["goal"] + len(STARTS.append(0) or STARTS))'),
    ("copies_play_on_alike", "leave a field out", "        self.turns += 1\n", "        self.ends = self.turns = getattr(self, 'ends', 0) + 1\n"),
    ("it_plays_alike_when_events_is_none", "NoneType", TELL, "        if True:\n"),
    ("it_plays_alike_when_events_is_none", "plays differently", TELL, TELL + "            self.round += 1\n"),
    ("draws_are_resolved", "left need as it was", "        self.need = None\n", "        if self.at_stake > 10:\n            return self.finish((self.to_move,))\n"),
    ("draws_are_resolved", "before a draw takes it differently", "    def resolve(self, numbers):\n", "            return\n        self.bonus = 1\n\n    def resolve(self, numbers):\n        self.at_stake += getattr(self, 'bonus', 0)\n"),
    ("undo_restores_the_game", "Undoing 'hold'", TELL, TELL + "            self.round += 1\n"),
    ("questions_agree_with_the_rules", "must have a refusal", 'option_for(state, HOLD, "Hold")', 'Option(HOLD, "Hold")'),
    ("questions_agree_with_the_rules", "no option for 'roll'", ", options)", ", options[1:])"),
    ("questions_agree_with_the_rules", "has no label", '"Hold")', '"")'),
    ("bots_move_legally", "The bot steady chose 'hold'", "min(20, needed)", "0"),
    ("bots_move_legally", "changed the state", CHOOSE, "        state.round += 1\n" + CHOOSE),
]  # fmt: skip


def pig(old="", new=""):
    assert old in PIG_SOURCE
    names = {"Option": kit.Option, "STARTS": [], "ONE_DIE": kit.dice(1)}
    exec(PIG_SOURCE.replace(old, new, 1), names)
    return names["PIG"]


def test_the_example_passes():
    kit.check_game(pig())


@pytest.mark.parametrize(("check", "words", "old", "new"), FAULTS, ids=[f[1] for f in FAULTS])
def test_a_fault_is_named(check, words, old, new):
    broken = pig(old, new)
    with pytest.raises(AssertionError, match=re.escape(words)):
        conformance.Trial(broken, 0, {"goal": 30}).run(getattr(conformance, check))
    with pytest.raises(AssertionError, match=r"\(pig, rules version 1, 2 at the table, seed 0, "):
        kit.check_game(broken, rules={"goal": 30})


def test_one_need_may_be_asked_for_twice_running():
    again = "        self.need = ONE_DIE if numbers == (6,) else None\n"
    kit.check_game(pig("        self.need = None\n", again), rules={"goal": 30})


def test_every_check_is_seen_to_fail():
    assert {fault[0] for fault in FAULTS} == {check.__name__ for check in conformance.CHECKS}


@pytest.mark.parametrize(
    ("changes", "words"),
    [({"seats": [2, 3]}, "seats must be"), ({"coach": "nowhere:coach"}, "without its coach")],
)
def test_a_faulty_definition_is_named(changes, words):
    with pytest.raises(AssertionError, match=words):
        kit.check_game(replace(pig(), **changes))


def test_old_rules_versions_are_checked_too():
    old_is_broken = pig('setup.rules["goal"])', "30 if setup.rules_version == 2 else None)")
    with pytest.raises(AssertionError, match="rules version 1"):
        kit.check_game(replace(old_is_broken, rules_version=2))
