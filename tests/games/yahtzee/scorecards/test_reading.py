"""A card reads the same however it is typed or saved, and each fault has its line."""

import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollick.games.yahtzee.rules.design_data import design_from
from rollick.games.yahtzee.scorecards.bundled import SUMMARIES, bundled_card
from rollick.games.yahtzee.scorecards.reading import BadScorecard, read_card
from rollick.games.yahtzee.scorecards.writing import render_card
from tests.games.yahtzee.cards import LARGEST, SHORT, SHORT_TOML, SMALLEST


def read(text):
    return read_card(text if isinstance(text, bytes) else text.encode(), "card.toml")


def faults(text):
    with pytest.raises(BadScorecard) as caught:
        read(text)
    return [(fault.line, fault.message) for fault in caught.value.faults]


def under_headings(text):
    """With the card's own keys typed last, where TOML gives them to a table."""
    head, _, rest = text.partition("upper_bonus")
    boxes = [re.sub(r", (?=[a-z])", "\n", box) for box in re.findall(r"{ (key.*) }", rest)]
    tables = "".join(f"[[boxes]]\n{box}\n" for box in boxes)
    return f"{tables}[upper_bonus]\nat = 12\npoints = 20\n{head}"


TYPINGS = {
    "as it is": lambda text: text,
    "curly quotes": lambda text: re.sub('"(.*?)"', r"“\1”", text),
    "one curly quote": lambda text: text.replace('Sexor"', "Sexor”"),
    "German quotes": lambda text: re.sub('"(.*?)"', r"„\1“", text),
    "single curly quotes": lambda text: re.sub('"(.*?)"', r"‘\1’", text),
    "no quotes": lambda text: text.replace('"', ""),
    "unbreakable spaces": lambda text: text.replace(" ", "\u00a0"),
    "full width": lambda text: text.translate(str.maketrans("=,[]{}#26", "＝，［］｛｝＃２６")),
    "colons": lambda text: text.replace(" =", ":"),
    "no commas between boxes": lambda text: text.replace("},", "}"),
    "a comma too many": lambda text: text.replace(" }", ", }"),
    "boxes over several lines": lambda text: re.sub(r"(\{|(?<=\D),) (?=[a-z])", r"\1\n", text),
    "headings": under_headings,
    "capitals": lambda text: re.sub(
        r'\w+ =|"(sum|matched|two_pairs)"', lambda m: m[0].upper(), text
    ),
    "spaces in keys": lambda text: text.replace("_", " "),
    "hyphens in keys": lambda text: text.replace("_", "-"),
    "figures in quotes": lambda text: re.sub(r"\d+", r'"\g<0>"', text),
    "decimals": lambda text: re.sub(r"\d+", r"\g<0>.0", text),
    "lists without brackets": lambda text: text.replace("[3]", "3").replace("[1, 2, 3]", '"1 2 3"'),
    "bare lists": lambda text: re.sub(r"\[(\d.*?)\]", r"\1", text),
    "another order of faces": lambda text: text.replace("1, 2, 3", "3, 1, 2"),
    "accents apart": lambda text: text.replace("å", "a\u030a"),
    "pasted from a chat": lambda text: f"```toml\n{text}```\n",
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252") + b"\x1a",
    "old Mac": lambda text: text.replace("\n", "\r").encode("mac_roman"),
}


@pytest.mark.parametrize("typing", TYPINGS)
def test_a_card_reads_the_same(typing):
    assert read(TYPINGS[typing](SHORT_TOML)).design.data() == SHORT


@pytest.mark.parametrize(
    "typing", ["as it is", "curly quotes", "no commas between boxes", "Notepad"]
)
def test_every_fault_has_its_line(typing):
    text = SHORT_TOML.replace("rolls = 2", "rolls = 6").replace("face = 6", "face = 7")
    text = (
        text.replace("run = 4", "rnu = 4")
        .replace('"low"', '"three"')
        .replace(', points = "sum"', "")
    )
    found = faults(TYPINGS[typing](text))
    assert [line for line, _ in found] == [3, 6, 9, 10, 11]
    for (_, message), word in zip(
        found, ["rolls", "'7'", "'run'", "'three'", "points"], strict=True
    ):
        assert word in message


@pytest.mark.parametrize("typing", ["boxes over several lines", "headings"])
def test_a_fault_in_a_box_of_several_lines_is_on_its_own(typing):
    text = TYPINGS[typing](SHORT_TOML.replace("= 22", "= -22").replace("dice = 4", "dice = 9"))
    lines = text.split("\n")
    assert sorted(("-22" in lines[n - 1], "dice = 9" in lines[n - 1]) for n, _ in faults(text)) == [
        (False, True),
        (True, False),
    ]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('"Sexor"', '"Sexor', 6, "not valid TOML"),
        ("= 22 }", "= 22 ", 9, "not valid TOML"),
        ("rolls = 2", "dice = 4", 3, "Give each key once"),
        ("rolls = 2", "Dice = 4", 3, "given twice"),
        ("dice = 4", "dice = four", 2, "from 2 to 6, not 'four'"),
        ("[1, 2, 3]", '"1-3"', 10, "'1-3'"),
        ("face = 6", "fase = 6", 6, "Did you mean 'face'?"),
        ("= 15", "= 1.5", 10, "'1.5'"),
        ("= 15", "= true", 10, "not 'True'"),
    ],
)
def test_what_cannot_be_guessed_is_a_fault(old, new, line, words):
    [(found, message)] = faults(SHORT_TOML.replace(old, new))
    assert found == line
    assert words in message


def test_a_key_of_the_card_within_a_box_is_not_taken_for_the_cards():
    text = SHORT_TOML.replace("rolls = 2\n", "\n").replace('"sum"', '"sum", rolls = 1')
    assert [line for line, _ in faults(text)] == [11]


@pytest.mark.parametrize("count", [17, 1000])
def test_too_many_boxes_are_refused(count):
    boxes = "".join(f'{{ key = "b{n}", points = 1 }},\n' for n in range(count))
    assert faults(f"\nboxes = [\n{boxes}]") == [(2, f"A card has 1 to 16 boxes, not {count}.")]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        pytest.param(b"\n" * 200_000, "limit of 100 KB", id="long"),
        (b"", "needs 'boxes'"),
        (b"{\\rtf1 boxes", "plain text"),
        (b"boxes = " + b"[" * 99, "nest"),
        (b"dice = " + b"9" * 9999, "dice"),
        ('\nname = "骰子"'.encode("gbk"), "UTF-8"),
    ],
)
def test_what_is_no_card_says_so(content, words):
    assert words in " ".join(message for _, message in faults(content))


def test_a_bonus_out_of_reach_is_a_warning():
    [warning] = read(SHORT_TOML.replace("at = 12", "at = 25")).warnings
    assert warning.line == 4
    assert "24 at most" in warning.message


@given(
    st.integers(0, len(SHORT_TOML)), st.integers(0, 9), st.text("{}[]\"'“=,.#\n\\ a1", max_size=4)
)
def test_a_slip_gives_a_card_or_faults(place, cut, typed):
    try:
        design = read(SHORT_TOML[:place] + typed + SHORT_TOML[place + cut :]).design
    except BadScorecard as error:
        told = str(pickle.loads(pickle.dumps(error)))
    else:
        told = "card.toml" * (design_from(design.data()) == design)
    assert told.startswith("card.toml")


@pytest.mark.parametrize(
    "design", [*map(bundled_card, SUMMARIES), *map(design_from, (SHORT, SMALLEST, LARGEST))]
)
def test_a_written_card_reads_back(design):
    assert read(render_card(design)) == (design, [])


def test_a_box_with_only_a_name_takes_its_key_from_it():
    (box,) = read('boxes = [{ name = "Gran\'s Glück!", points = 1,000 }]').design.boxes
    assert (box.key, box.name, box.points) == ("grans_glück", "Gran's Glück!", 1000)
