"""Text, dice and files as people type and save them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollick import BadInput
from rollick.core.draws import parse_dice
from rollick.core.files import decode_text, parse_json, parse_toml
from rollick.core.state import dice
from rollick.core.text import counted
from rollick.games.monopoly.boards import parse_board


@pytest.mark.parametrize(
    "typed",
    ["1,2,3,4,5", "1, 2, 3, 4, 5", " 1 2 3 4 5 ", "1;2;3;4;5", "12345", "１，２，３，４，５"],
)
def test_dice_as_typed(typed):
    assert parse_dice(typed, dice(5)) == (1, 2, 3, 4, 5)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "5 numbers, not 0"),
        ("1234", "5 numbers, not 4"),
        ("1 2 3 4 7", "must be 1 to 6"),
        ("1 2 3 4 -5", "must be 1 to 6"),
        ("1 2 3 4 x", "not a whole number"),
        ("1 2 3 4 $5", "not a whole number"),
        ("1,2,,3,4,5", "missing"),
    ],
)
def test_bad_dice_get_their_reason(typed, reason):
    with pytest.raises(BadInput, match=reason):
        parse_dice(typed, dice(5))


@given(st.text() | st.text("0123456789 ,;-²①"))
def test_any_text_is_two_dice_or_a_clear_refusal(typed):
    try:
        first, second = parse_dice(typed, dice(2))
    except BadInput as refusal:
        assert "\x1b" not in str(refusal)  # noqa: PT017
    else:
        assert {first, second} <= {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_text_in_any_usual_encoding(encoding):
    assert decode_text("Café £5\r\nGo\r".encode(encoding), "file") == "Café £5\nGo\n"


def test_an_encoding_that_could_only_be_guessed_is_refused():
    with pytest.raises(BadInput, match=r"line 2: .*Save the file as UTF-8"):
        decode_text("Go\n图书馆".encode("gbk"), "file")


def test_a_json_key_given_twice_is_refused():
    with pytest.raises(BadInput, match="'39' is given twice"):
        parse_json('{"39": 1, "39": 2}', "file")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("a." * 16_000 + "a = 1", "dots"),
        ("[" + "a . " * 16_000 + "a]", "dots"),
        ("[[" + "'a,=]'." * 9000 + "a]]", "dots"),
        ('x = { y = "#", ' + '"\\"".' * 9000 + "a = 1 }", "dots"),
        ('x = """\'""""\n' + "a." * 16_000 + "a = 1", "dots"),
        ("x = " + "[" * 400 + "]" * 400, "deeply"),
        ("x = " + "{ a = " * 400, "deeply"),
        ("".join(f"k{n}{'.a' * 30} = 1\n" for n in range(9000)), "tables"),
    ],
    ids=range(8),
)
def test_toml_that_would_fill_the_memory_is_refused_unparsed(text, reason, monkeypatch):
    monkeypatch.delattr("tomllib.loads")
    with pytest.raises(BadInput, match=rf"file, line \d+: .*{reason}"):
        parse_toml(text, "file")
    with pytest.raises(BadInput, match=rf"board.toml, line \d+: .*{reason}"):
        parse_board(text.encode(), "board.toml")


def test_json_that_nests_too_deeply_is_refused():
    with pytest.raises(BadInput, match=r"line 2: .*deeply"):
        parse_json('{"players":\n' + "[" * 400 + "]" * 400 + "}", "file")


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_and_brackets_in_text_and_comments_are_only_text(quote):
    text = ",a" + ".a[{" * 99
    assert parse_toml(f"# {text}\nx = {quote}{text}{quote}", "file") == {"x": text}


def test_a_whole_number_may_be_written_with_a_point():
    for parsed in parse_toml("a = [15.0, 1.5]", "file"), parse_json('{"a": [15.0, 1.5]}', "file"):
        assert repr(parsed) == "{'a': [15, 1.5]}"


@pytest.mark.parametrize(
    ("parse", "text", "hint"),
    [
        (parse_toml, 'a = "Bo’s\u00a0"\nb =\u00a03', "Line 2 has an unusual space"),
        (parse_json, '{"a": 1,\n“b”: 2}', "Line 2 has a curly quote"),
    ],
)
def test_a_fault_that_cannot_be_seen_is_named(parse, text, hint):
    with pytest.raises(BadInput, match=hint):
        parse(text, "file")


def test_counts_have_their_plurals_and_their_commas():
    said = [counted(*each) for each in [(1, "box"), (2, "box"), (0, "die"), (2000, "game")]]
    assert said == ["1 box", "2 boxes", "0 dice", "2,000 games"]
