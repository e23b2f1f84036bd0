"""The workshop's routes: drafts, the feedback on them, files and pages."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollick.games.monopoly.analysis.odds import solve
from rollick.games.monopoly.boards import (
    FORMATS,
    board_from_data,
    board_to_data,
    board_to_edit,
    bundled_board,
    parse_board,
    render_board,
)
from rollick.games.monopoly.workshop.design import Design
from rollick.games.monopoly.workshop.web import answers
from tests.web.harness import PATIENCE, until

MARKUP = '<img src=x onerror="alert(1)"></style>'


def post(served, path, body):
    return served.http.post(f"/api/workshop/{path}", json=body)


def started(served, edition="classic", **more):
    return post(served, "start", {"edition": edition, **more}).json()["draft"]


def opened(served, content, filename):
    return served.http.post("/api/workshop/open", params={"filename": filename}, content=content)


def board_of(served, draft):
    return board_from_data(post(served, "setup", draft).json()["board"])


@pytest.mark.parametrize("edition", ["classic", "hku"])
def test_a_bundled_board_is_itself_with_the_engines_odds(served, edition):
    board, draft = bundled_board(edition), started(served, edition)
    answer = post(served, "check", draft).json()
    assert board_of(served, draft) == board
    assert (answer["faults"], answer["warnings"]) == ([], [])
    assert answer["figures"]["landing"] == pytest.approx(solve(Design.of(board).layout).endings)


def test_jails_odds_count_the_arrests(served):
    assert post(served, "check", started(served)).json()["figures"]["odds"][10] == "6.2%"


def test_pasted_places_lose_their_numbering(served):
    draft = started(served, places="1. Mill\r\n2. Quay\r\n\r\n3. Café Olé\r\n")
    streets = [row["name"] for row in draft["rows"] if row["type"] == "street"]
    assert streets == ["Mill", "Quay", "Café Olé"]
    refused = post(served, "start", {"edition": "hku", "places": ""})
    assert (refused.status_code, "This list has 0" in refused.json()["reason"]) == (400, True)


def test_a_place_listed_twice_is_noted(served):
    answer = post(served, "start", {"edition": "classic", "places": "Mill\nQuay\nMill"}).json()
    assert answer["notes"] == ["More than one street has the same name: 'Mill'."]


@pytest.mark.parametrize(
    ("name", "noted"), [("Mill £60", True), ("Mill - 60 €", True), ("Route 66", False)]
)
def test_so_is_a_price_after_a_name(served, name, noted):
    answer = post(served, "start", {"edition": "hku", "places": f"{name}\nQuay\nInn"}).json()
    assert any(f"part of the name, as in '{name}'" in note for note in answer["notes"]) == noted


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_goes_up_and_comes_down_the_same(served, format):
    content = render_board(bundled_board("hku"), format)
    draft = opened(served, content, f"town.{format}").json()["draft"]
    again = post(served, f"file/{format}", draft).content
    assert parse_board(again, f"a.{format}") == parse_board(content, f"a.{format}")


def test_a_filename_is_only_a_label(served, tmp_path):
    (tmp_path / "real.toml").write_bytes(render_board(bundled_board("hku"), "toml"))
    assert opened(served, b"", str(tmp_path / "real.toml")).status_code == 400
    assert post(served, "file/exe", started(served)).status_code == 400
    assert opened(served, b"x" * (2**20 + 1), "big.txt").status_code == 413


def test_a_format_says_what_it_would_lose(served):
    draft = started(served, "hku") | {"currency": "£", "rules": {"max_houses": 3}}
    answer = post(served, "formats", draft).json()
    assert "the currency '£'" in answer["formats"]["txt"]["loses"]
    assert answer["formats"]["xlsx"] == {"loses": [], "refusal": None}
    assert answer["house_rules"] == ["max_houses=3"]


def test_every_fault_names_its_row_and_field(served):
    draft = started(served)
    draft["rows"][1]["price"] = "lots"
    draft["rows"][6]["rent"] = "6 30"
    draft["rows"][9]["name"] = " "
    draft["rows"][11]["group"] = "x" * 101
    answer = post(served, "check", draft).json()
    found = [(fault["cell"], fault["key"]) for fault in answer["faults"]]
    assert found == [(1, "price"), (6, "rent"), (9, "name"), (11, "group")]
    for path in ("setup", "print"):
        assert "not 'lots'" in post(served, path, draft).json()["reason"]


@pytest.mark.parametrize(
    "typed",
    [
        "50 200 600 1,400 1,700 2,000",
        "50, 200, 600, 1400, 1700, 2000,",
        "50,200,600,1400,1700,2000",
        "$50 / $200 / $600 / $1,400 / $1,700 / $2,000",
        "50\t200\t600\t1400\t1700\t2000",
        "５０，２００，６００，１４００，１７００，２０００",
    ],
)
def test_rents_are_read_as_people_type_them(served, typed):
    draft = started(served)
    draft["rows"][39]["rent"] = typed
    assert board_of(served, draft) == bundled_board("classic")


def test_typing_a_group_makes_it_and_a_type_ignores_other_fields(served):
    draft = started(served)
    draft["rows"][1]["group"], draft["rows"][3]["group"] = "Teal", " teal"
    draft["rows"][6]["type"] = "tax"
    board = board_of(served, draft)
    assert (board.groups[0].name, board.groups[0].colour) == ("Teal", "#0f9b9b")
    assert (board.cells[3].group, board.cells[6].kind, board.cells[6].price) == ("Teal", "tax", 0)


def test_a_boards_own_card_follows_its_cell(served):
    data = board_to_edit(bundled_board("hku"))
    data["decks"][0]["cards"] = [{"effect": "advance", "cell": 5, "text": "Run to {cell}!"}]
    content = render_board(board_from_data(data), "toml")
    draft = opened(served, content, "own.toml").json()["draft"]
    rows = draft["rows"]
    rows.insert(20, rows.pop(5))
    rows[20]["name"] = "The Pier"
    (card,) = board_of(served, draft).decks[0].cards
    assert (card.cell, card.text) == (20, "Run to The Pier!")
    del rows[20]
    assert board_of(served, draft).decks[0].cards[0].text == f"Run to {rows[5]['name']}!"


def test_the_usual_cards_fit_whatever_is_left(served):
    draft = started(served)
    draft["rows"] = [row for row in draft["rows"] if row["type"] != "railroad"]
    assert "nearest_railroad" not in str(board_to_data(board_of(served, draft)))


def test_a_warning_is_instant_and_names_no_command(served):
    draft = started(served) | {"rules": {"cash": 100}}
    draft["rows"][39]["price"] = "40"
    general, bargain = post(served, "check", draft).json()["warnings"]
    assert "play with the rule “Cash” set to " in general["text"]
    assert (bargain["cell"], "Make its price $400." in bargain["text"]) == (39, True)


def test_a_fault_names_no_numbered_type_and_leaves_a_cells_name_alone(served):
    draft = started(served)
    rows = draft["rows"]
    rows[0] |= {"type": "free_parking", "name": "Shed (type 2), east"}
    rows[2]["type"] = "zzz"
    assert [fault["text"] for fault in post(served, "check", draft).json()["faults"]] == [
        "The first cell must be Go, not 'Shed (type 2), east'. Put Go first.",
        "'zzz' is not a type of cell. Choose one from the list.",
    ]


def test_rules_are_read_checked_and_taken_to_the_room(served):
    def read(**rules):
        return post(served, "rules", {"edition": "hku", "rules": rules}).json()

    assert read(cash="$2,000")["cash"] == 2000
    assert "whole number" in read(cash="lots")["reason"]
    draft = started(served, "hku") | {"rules": {"no_rent_in_jail": True}}
    host = served.lobby(**post(served, "setup", draft).json())
    assert host.room["rules"]["no_rent_in_jail"] is True
    draft["rows"] = [row for row in draft["rows"] if "jail" not in row["type"]]
    assert "has no Jail" in post(served, "check", draft).json()["faults"][0]["text"]


def test_a_page_keeps_text_as_text_and_the_oldest_makes_way(serve):
    served = serve(workshop_pages=1)
    draft = started(served) | {"name": MARKUP}
    first = post(served, "print", draft).json()["page"]
    page = served.http.get(first)
    policy = page.headers["content-security-policy"]
    assert ("<img" in page.text, MARKUP in unescape(page.text)) == (False, True)
    assert policy.startswith("default-src 'none';")
    assert not re.search("script|unsafe-inline", re.sub("'sha256-.*?'", "", policy))
    second = post(served, "print", draft).json()["page"]
    assert [served.http.get(path).status_code for path in (first, second)] == [404, 200]


FIELDS = ("type", "name", "group", "price", "rent", "house_cost", "tax", "deck")
TYPED = st.one_of(
    st.text(max_size=12),
    st.integers(-5, 10**10).map(str),
    st.integers(1, 900).map(str),
    st.sampled_from(["", "tax", "card", "jail", "railroad", "Chance", "=A1", "{cell}", MARKUP]),
)
PLACE = st.integers(1, 30)
EDIT = st.one_of(
    st.tuples(st.just("type"), PLACE, st.sampled_from(FIELDS), TYPED),
    st.tuples(st.sampled_from(["move", "copy", "remove"]), PLACE, PLACE),
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9) | TYPED,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TYPED, inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.slow
@settings(max_examples=50)
@given(st.sampled_from(["classic", "hku"]), st.lists(EDIT, max_size=6))
def test_any_editing_gives_faults_or_a_board_that_comes_back_from_a_file(served, edition, edits):
    draft = started(served, edition)
    rows = draft["rows"]
    for number, (verb, place, *rest) in enumerate(edits):
        if verb == "type":
            rows[place][rest[0]] = rest[1]
        elif verb == "copy":
            rows.insert(rest[0], rows[place] | {"id": 100 + number})
        elif verb == "move":
            rows.insert(rest[0], rows.pop(place))
        else:
            del rows[place]
    answer = post(served, "check", draft).json()
    assert bool(answer["faults"]) == (answer["figures"] is None)
    if answer["faults"]:
        assert all(fault["cell"] in range(len(rows)) for fault in answer["faults"])
        return
    assert len(answer["figures"]["odds"]) == len(rows)
    again = opened(served, post(served, "file/csv", draft).content, "a.csv").json()["draft"]
    assert board_of(served, again) == board_of(served, draft)


@pytest.mark.slow
@settings(max_examples=120)
@given(
    st.sampled_from(["check", "setup", "print", "file/csv", "file/toml", "formats"]),
    st.sampled_from(["edition", "rows", "name", "houses", "groups", "rules", "card", "other"]),
    JSON,
)
def test_any_value_is_answered_or_refused_in_words(served, path, key, value):
    draft = started(served, "hku") | {key: value}
    if key == "card":
        card = {"effect": "advance", "cell": draft.pop(key)}
        draft["decks"] = [{"name": "Chance", "cards": [card]}]
    answer = post(served, path, draft)
    assert answer.is_success or (answer.status_code, answer.json()["code"]) == (400, "invalid")


@pytest.mark.parametrize("format", FORMATS)
def test_a_file_with_a_faulty_cell_opens_to_be_mended(served, format):
    board = bundled_board("hku" if format == "txt" else "classic")
    cells = (*board.cells[:39], replace(board.cells[39], price=-400))
    content = render_board(replace(board, cells=cells), format)
    draft = opened(served, content, f"a.{format}").json()["draft"]
    (fault,) = post(served, "check", draft).json()["faults"]
    assert (fault["cell"], fault["key"]) == (39, "price")
    draft["rows"][39]["price"] = "400"
    assert board_of(served, draft) == parse_board(render_board(board, format), f"a.{format}")


def test_a_key_that_a_draft_has_no_place_for_is_told_with_its_line(served):
    content = render_board(bundled_board("classic"), "toml").replace(b"price = 400", b"prize = 400")
    reason = opened(served, content, "a.toml").json()["reason"]
    assert re.match(r"a.toml, line \d+: .*cannot have the key 'prize'", reason)


@pytest.mark.slow
@settings(max_examples=80)
@given(st.sampled_from(["txt", "csv", "toml"]), st.integers(0, 10**4), st.integers(0, 9), TYPED)
def test_a_damaged_file_is_opened_or_refused_in_words(served, format, place, cut, typed):
    content = render_board(bundled_board("hku"), format)
    place %= len(content)
    answer = opened(
        served, content[:place] + typed.encode() + content[place + cut :], f"a.{format}"
    )
    if answer.is_success:
        assert post(served, "check", answer.json()["draft"]).is_success
    else:
        assert answer.json()["reason"].startswith(f"a.{format}")


def test_one_browsers_backlog_leaves_a_thread_for_the_others(served, monkeypatch):
    begun, released = [], threading.Event()

    def slowly():
        begun.append(True)
        return released.wait(PATIENCE)

    monkeypatch.setattr(answers, "editions", slowly)
    greedy = {"rollick-browser": "greedy"}
    with ThreadPoolExecutor(3) as pool:
        backlog = [
            pool.submit(served.http.get, "/api/workshop/editions", headers=greedy) for _ in "abc"
        ]
        try:
            until(lambda: begun and len(served.server.server_state.tasks) == 3)
            assert (len(started(served)["rows"]), len(begun)) == (40, 1)
        finally:
            released.set()
    assert [request.result().json() for request in backlog] == [True] * 3
