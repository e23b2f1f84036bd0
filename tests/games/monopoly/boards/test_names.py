import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollick.core.errors import BadInput
from rollick.games.monopoly.boards.fields import text_trouble
from rollick.games.monopoly.boards.names import titled_names

NAMES = ["Old Mill", "10 Downing Street", "Pier #9", "Café Zoë", "天星碼頭", "#1 Quay"]


def each(pattern):
    return "".join(pattern.format(name=name, n=n) + "\n" for n, name in enumerate(NAMES, 1))


def names_in(text, filename="names.txt"):
    return titled_names(text.encode(), filename)[1]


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
def test_a_list_as_people_type_it(text):
    assert names_in(text) == NAMES


@pytest.mark.parametrize(
    "names",
    [
        ["Paris, Texas", "Leeds, Yorkshire", "Perth, Scotland"],
        ["Paris, Texas", "Leeds"],
        ["1. FC Köln", "Street", "Jail", "Jail", "1881", "=Reef"],
    ],
)
def test_names_that_only_look_like_something_else(names):
    assert names_in("\n".join(names)) == names


def test_a_list_in_a_spreadsheet(tmp_path):
    book = openpyxl.Workbook()
    for row in enumerate(NAMES):
        book.active.append(row)
    book.save(tmp_path / "names.xlsx")
    assert titled_names((tmp_path / "names.xlsx").read_bytes(), "names.xlsx")[1] == NAMES
    assert names_in(each("{n},{name}"), "names.csv") == NAMES


def test_a_bad_name_is_refused_with_its_line():
    with pytest.raises(BadInput, match=r"line 3: .* control character"):
        names_in("Mill\n\nQu\x1bay\nInn\n")


@given(st.text(st.sampled_from('\n\n\t ,;"#-1.:aé\x00')))
def test_any_text_gives_names_or_a_refusal(text):
    try:
        names = names_in(text)
    except BadInput:
        return
    assert all(name and not text_trouble(name) for name in names)


@pytest.mark.parametrize(
    ("top", "title"), [("Our town\n\n", "Our town"), ("Places:\n", ""), ("Name\n", ""), ("", "")]
)
def test_a_title_over_a_numbered_list_is_kept(top, title):
    assert titled_names((top + each("{n}. {name}")).encode(), "a.txt") == (title, NAMES)
