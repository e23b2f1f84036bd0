"""Games with no screen of their own."""

import copy
import re
from dataclasses import replace

import pytest
from rich.text import Text

import rollick
from rollick import catalog
from rollick.core.bots import RandomBot
from rollick.core.definition import Definition
from rollick.core.errors import IllegalMove
from rollick.core.question import Question, option_for
from rollick.core.state import Move, State, dice
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.screen import Screen
from rollick.terminal.setup_form import SetupForm

CLEAR = "\x1b[2J"


class Claims(State):
    """Each claims a word in turn, and scores its length, and a die's too if the word is `roll`."""

    def __init__(self, names, words, extras):
        super().__init__(names)
        self.words, self.extras, self.points = words, extras, (0,) * len(names)

    def moves(self):
        return [] if self.over or self.need else [Move(word) for word in self.words]

    def parse(self, notation):
        if notation.startswith("#"):
            return Move(self.words[int(notation[1:])])
        if " " in notation:
            raise IllegalMove("A move is one word.")
        return Move(notation)

    def refusal(self, move):
        return None if move.verb in self.words else f"Nobody can claim {move}."

    def apply(self, move):
        if move.verb == "roll":
            self.need = dice(1)
        else:
            self.resolve((len(move.verb),))

    def resolve(self, numbers):
        self.need, self.turns = None, self.turns + 1
        self.points = tuple(n + numbers[0] * (s == self.to_move) for s, n in enumerate(self.points))
        self.to_move = self.turns % len(self.names)
        if self.turns == 4:
            self.finish(self.leaders(list(range(len(self.names)))))

    def score(self, seat):
        return self.points[seat]

    def copy(self):
        twin = Claims(self.names, self.words, self.extras)
        self.copy_progress_to(twin)
        twin.points = self.points
        return twin

    def view(self):
        return super().view() | copy.deepcopy(self.extras)


@pytest.fixture
def claims(monkeypatch):
    def claims(words, extras=None, players=("Ann", "Bo"), draws=(), **parts):
        definition = Definition(
            name="claims",
            title="Claims",
            summary="Claim words",
            how_to_play="The longest words win.",
            seats=range(2, 3),
            rules=(),
            start=lambda setup: Claims(setup.names, words, extras or {}),
            bots={"random": RandomBot},
        )
        monkeypatch.setitem(catalog.GAMES, "claims", "")
        monkeypatch.setattr(catalog, "definition", lambda name: replace(definition, **parts))
        return rollick.new_game("claims", players, draws=draws)

    return claims


def played(game):
    return [step.move for step in game.history if step.move]


def test_a_game_is_played_by_number_name_and_notation_to_its_result(play, claims):
    game = claims(["take", "takeover", "e4"])
    said = play(game, "?", 2, "u", 1, "takeo", "e4", "take")
    assert "Ann: Time to move.\n1: Take\n2: Takeover\n3: e4\n" in said
    assert "The longest words win." in said
    assert "  Ann  4\n▶ Bo   0\n" in said
    assert played(game) == ["take", "takeover", "e4", "take"]
    assert said.endswith("Bo plays take.\nBo wins. Scores: Ann 6, Bo 12.\n")


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("", "Enter 1 or 2.\n"),
        ("zebra", "Nobody can claim zebra.\n"),
        ("a b", "'a b' is not one of the choices. Enter 1 or 2. A move is one word.\n"),
        ("#x", "'#x' is not one of the choices. Enter 1 or 2.\n"),
    ],
)
def test_a_wrong_answer_gets_its_reason(play, claims, answer, reason):
    game = claims(["ant", "bee"])
    assert reason in play(game, answer)
    assert played(game) == []


def test_moves_that_are_numbers_are_their_own_keys(play, claims):
    game = claims(["2", "3", "pass"])
    said = play(game, 1, 2, "pass")
    assert "Time to move.\n2\n3\npass: Pass\n" in said
    assert played(game) == ["2", "pass"]


def test_a_move_that_is_spelt_like_a_command_can_still_be_made(play, claims):
    game = claims(["10", "J", "Q"])
    said = play(game, "=Q", "j", "=q", "q", "10")
    assert "Time to move.\n10\nJ\n=Q: Q\n" in said
    assert played(game) == ["Q", "J", "Q"]


def test_a_legal_move_is_not_taken_for_the_start_of_anothers_name(play, claims):
    def question(state):
        return Question("Well?", (option_for(state, Move("all"), "Take the lot"),))

    game = claims(["all", "take"], question=question)
    play(game, "take", "take the")
    assert played(game) == ["take", "all"]


def test_hundreds_of_moves_are_listed_on_request(play, claims):
    game = claims([f"c{n}" for n in range(1, 362)])
    before, after = play(game, "+", 361, "c200").split("+: see all 361\n", 1)
    assert "8: c8" in before
    assert "9: c9" not in before
    assert "361: c361" in after
    assert played(game) == ["c361", "c200"]


@pytest.mark.parametrize("live", [False, True])
def test_options_show_their_cost_and_refusal_and_a_warning_is_confirmed(play, claims, live):
    def question(state):
        bet = option_for(state, Move("bet"), "Bet", cash=-5, warning="It is all you have.")
        return Question("Well?", (option_for(state, Move("fly"), "Fly"), bet))

    game = claims(["bet", "wait"], question=question)
    said = play(game, 1, 2, "", "bet", "n", 2, "y", live=live)
    assert all(part in said for part in ("1: Fly (not now)", "2: Bet (-5)", "Nobody can claim fly"))
    assert said.count("It is all you have.") == 3
    assert played(game) == ["bet"]


def test_a_game_with_no_decisions_waits_only_at_a_terminal(play, claims):
    assert "Ann and Bo share the win." in play(claims(["roll"], draws=[1, 2, 2, 1]))
    game = claims(["roll"], draws=[1, 2, 2, 1])
    assert "1: Roll (Enter)" in play(game, "", "", live=True)
    assert game.state.turns == 2


def test_no_review_is_offered_of_a_game_that_has_none(play, claims, monkeypatch):
    offers = []
    monkeypatch.setattr("rollick.terminal.session.warn", offers.append)
    game = claims(["ant"])
    play(game, *"1111", live=True)
    assert game.over
    assert offers == []


def test_real_dice_are_asked_for(play, claims):
    game = claims(["roll"])
    assert "Ann, enter your die:" in play(game, 7, 6, 2, own_dice=True, live=True)
    assert game.state.points == (6, 2)


def test_the_views_further_keys_are_drawn(claims):
    extras = {
        "players": [{"name": "Ann", "hand": [3, 4], "is_out": False}, {"name": "Bo", "hand": []}],
        "at_stake": 7,
        "board": [["X", None], [10, "O"]],
        "market": {"wool": {"price": 2}, "ore": None},
        "map": "a-b\n|",
    }
    lines = Screen(claims(["ant"], extras), Dialogue()).picture(80, 24)
    assert [line.plain for line in lines] == [
        "Claims · round 1",
        "▶ Ann  0  hand (3, 4), is out no",
        "  Bo   0  hand none",
        "At stake: 7",
        "Board:",
        "   X  ·",
        "  10  O",
        "Market: wool (price 2), ore none",
        "Map:",
        "  a-b",
        "  |",
        "",
    ]


def test_a_picture_too_tall_for_the_window_is_cut_until_it_is_asked_for(play, claims):
    extras = {"rows": [[f"row{n}"] for n in range(60)]}
    said = play(claims(["ant", "bee"], extras), live=True)
    assert "v shows all" in said
    assert "row59" not in said
    assert "row59" in play(claims(["ant", "bee"], extras), "v", "", "", live=True)


class Painted(Screen):
    def picture(self, width, height):
        return [Text(f"paint{CLEAR}")]


@pytest.mark.parametrize("live", [False, True])
@pytest.mark.parametrize("screen", [None, Painted])
def test_a_games_text_cannot_drive_the_terminal(play, claims, screen, live):
    words = [f"w{n}{CLEAR}" for n in range(30)]
    texts = {"title": CLEAR, "how_to_play": f"rules{CLEAR}", "terminal": screen}
    game = claims(words, {CLEAR: [[CLEAR]], "key": CLEAR}, **texts)
    said = play(game, "?", "", "+", "", "v", "", 1, live=live)
    assert "\x1b" not in said
    assert re.search(r"rules.\[2J", said)
    assert played(game) == words[:1]


def test_a_game_with_one_number_of_seats_asks_only_for_names(claims, capsys, monkeypatch):
    claims(["ant"])
    answers = iter(["Ann", "bot:random"])
    monkeypatch.setattr(Dialogue, "read_line", lambda *_: next(answers))
    form = SetupForm("claims", None, {})
    Screen.interview(form, Dialogue())
    assert form.players == ["Ann", "bot:random"]
    assert capsys.readouterr().out.startswith("For a bot, enter bot:random as the name.\nPlayer 1")


def test_a_number_of_seats_that_the_game_skips_is_asked_again(claims, capsys, monkeypatch):
    claims(["ant"], seats=range(2, 7, 2), bots={"Greedy": RandomBot})
    answers = iter(["3", "2", "Ann", "bot:Greedy"])
    monkeypatch.setattr(Dialogue, "read_line", lambda *_: next(answers))
    form = SetupForm("claims", None, {})
    Screen.interview(form, Dialogue())
    assert form.players == ["Ann", "bot:Greedy"]
    assert "from 2 to 6 in steps of 2, not '3'." in capsys.readouterr().out
