import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollick.core.errors import BadInput
from rollick.games.monopoly.boards.fields import text_trouble
from rollick.games.monopoly.boards.names import read_names

NAMES = ["Old Mill", "10 Downing Street", "Pier #9", "Café Zoë", "天星碼頭", "#1 Quay"]


def each(pattern):
    return "".join(pattern.format(name=name, n=n) + "\n" for n, name in enumerate(NAMES, 1))


def names_in(tmp_path, text, filename="names.txt"):
    (tmp_path / filename).write_bytes(text.encode())
    return read_names(tmp_path / filename)


@pytest.mark.parametrize(
    "text",
    [
        each("{name}"),
        "\ufeff# my town\n" + each("  {name} \r\n"),
        "Places in town:\n" + each("{name},"),
        "Name\n" + each('"{name}"'),
        "My town\n" + each("- {name}"),
        each("•\t{name}"),
        each("{n}. {name}  # a note"),
        each("{n}.\t{name}"),
        each("{n}) {name}"),
        each("{n} {name}"),
        each("{n}\t{name}"),
        "No.,Place,Notes\n" + each("{n},{name},nice"),
        ", ".join(NAMES),
        ";".join(NAMES),
    ],
)
def test_a_list_as_people_type_it(tmp_path, text):
    assert names_in(tmp_path, text) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Paris, Texas", "Leeds, Yorkshire", "Perth, Scotland"],
        ["Paris, Texas", "Leeds"],
        ["1. FC Köln", "Street", "Jail", "Jail", "1881", "=Reef"],
    ],
)
def test_names_that_only_look_like_something_else(tmp_path, names):
    assert names_in(tmp_path, "\n".join(names)) == names


def test_a_list_in_a_spreadsheet(tmp_path):
    book = openpyxl.Workbook()
    for row in enumerate(NAMES):
        book.active.append(row)
    book.save(tmp_path / "names.xlsx")
    assert read_names(tmp_path / "names.xlsx") == NAMES
    assert names_in(tmp_path, each("{n},{name}"), "names.csv") == NAMES


def test_a_bad_name_is_refused_with_its_line(tmp_path):
    with pytest.raises(BadInput, match=r"line 3: .* control character"):
        names_in(tmp_path, "Mill\n\nQu\x1bay\nInn\n")


@given(st.text(st.sampled_from('\n\n\t ,;"#-1.:aé\x00')))
def test_any_text_gives_names_or_a_refusal(tmp_path, text):
    try:
        names = names_in(tmp_path, text)
    except BadInput:
        return
    assert all(name and not text_trouble(name) for name in names)
