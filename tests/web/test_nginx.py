"""A real browser behind a real nginx: HTTPS, a password and a folder, as the manual sets it up."""

import json
import ssl
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from rollick.games.monopoly.boards import bundled_board, render_board
from tests.web import nginx
from tests.web.browsers import watched_page
from tests.web.harness import PATIENCE, played
from tests.web.seeded import seeded_chance
from tests.web.test_addresses import qr_of

# What nginx does unless it is told otherwise: the server sees only its own address.
HOST_REWRITTEN = [
    ("proxy_set_header Host $http_host;", ""),
    ("proxy_set_header X-Forwarded-Proto $scheme;", ""),
]
FOLDER_LEFT_ON = [("8000/;", "8000;")]


@pytest.fixture
def proxied(serve, tmp_path):
    """Starts a server, and nginx before it. `allowed` may name the `{address}` or the `{port}`."""
    with ExitStack() as stack:

        def start(changes=(), allowed=("{address}",)):
            port = nginx.free_port()
            address = nginx.documented_address(port)
            allowed = [each.format(address=address, port=port) for each in allowed]
            served = serve(allowed=allowed, simulation_turns=1500)
            stack.enter_context(nginx.running_nginx(tmp_path, port, served.url, changes))
            return SimpleNamespace(address=address, port=port, served=served)

        yield start


@pytest.fixture
def page(browser):
    """With the password. A script error or a breach of the policy fails."""
    errors = []
    credentials = {"username": nginx.USER, "password": nginx.PASSWORD}
    with (
        seeded_chance(),
        browser.new_context(
            http_credentials=credentials, ignore_https_errors=True, reduced_motion="reduce"
        ) as context,
    ):
        yield watched_page(context, errors)
    assert errors == []


def press(page, name):
    page.get_by_role("button", name=name).and_(page.locator(":not([data-deaf])")).first.click()


def sit(page, name):
    page.get_by_label("Player's name").fill(name)
    press(page, "Take a seat")
    expect(page.locator(".seats")).to_contain_text(name)


def host_a_game(page, site, game):
    page.goto(site.address.removesuffix("/"))
    with page.expect_response("**/qr?*") as picture:
        page.click(f"[data-game={game}]")
    assert page.url.startswith(f"{site.address}r/")
    assert picture.value.body() == qr_of(page.url)
    sit(page, "Ann")


@pytest.mark.parametrize("changes", [(), HOST_REWRITTEN], ids=["as documented", "host rewritten"])
def test_a_whole_evening(proxied, page, tmp_path, changes):
    site, failed = proxied(changes), []
    page.on("response", lambda answer: answer.status >= 400 and failed.append(answer.url))

    host_a_game(page, site, "hku-monopoly")
    sit(page, "Bo")
    (tmp_path / "town.toml").write_bytes(render_board(bundled_board("hku"), "toml"))
    with page.expect_response("**/board?*"):
        page.locator("input[type=file]").set_input_files(tmp_path / "town.toml")
    page.get_by_label("Hints").check()
    press(page, "Start the game")
    press(page, "Roll")
    expect(page.locator(".log")).to_contain_text("Ann rolls")
    with page.expect_response("**/hints"):
        press(page, "Hint")
    page.keyboard.press("Escape")

    played("yahtzee", ["Ann"]).save(tmp_path / "saved.jsonl")
    page.get_by_label("Rollick home").click()
    page.locator("input[type=file]").set_input_files(tmp_path / "saved.jsonl")
    press(page, "Review")
    expect(page.locator("dialog .chart").first).to_be_visible()
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download record").click()
    assert json.loads(download.value.path().read_bytes().splitlines()[0])["game"] == "yahtzee"

    page.goto(f"{site.address}workshop/")
    assert page.url == f"{site.address}workshop"
    page.get_by_role("button", name="Monopoly board", exact=True).click()
    framed = page.frame_locator("iframe")
    press(page, "Print")
    expect(framed.locator(".deed")).to_have_count(28)
    press(page, "Close")
    press(page, "Report")
    expect(framed.locator("td i").first).to_be_visible()
    assert failed == []


@pytest.mark.parametrize(
    ("changes", "allowed"),
    [
        ((), nginx.NAME),
        (HOST_REWRITTEN, nginx.NAME + ":{port}"),
        (HOST_REWRITTEN + FOLDER_LEFT_ON, "{address}"),
    ],
    ids=["a name", "a name and a port", "folder left on"],
)
def test_other_proxies_and_shorter_options(proxied, page, changes, allowed):
    host_a_game(page, proxied(changes, [allowed]), "opoly")


@pytest.mark.parametrize(
    ("changes", "allowed"),
    [((), ()), (HOST_REWRITTEN, ()), (FOLDER_LEFT_ON, [nginx.NAME])],
    ids=["unknown name", "host rewritten", "folder left on"],
)
def test_a_page_that_cannot_work_says_what_to_change(proxied, page, changes, allowed):
    site = proxied(changes, allowed)
    for path in ("", "workshop", f"r/{site.served.lobby('opoly').id}"):
        page.goto(site.address + path)
        expect(page.locator("body")).to_contain_text("server with --allow-host and")


def test_only_the_socket_needs_no_password_and_the_largest_record_gets_through(proxied):
    site = proxied()
    trusting = ssl.create_default_context(cafile=site.served.path.with_name("rollick.crt"))
    trusting.check_hostname = False
    address = site.address.replace(nginx.NAME, "127.0.0.1")
    room = site.served.lobby("opoly").id
    with httpx.Client(base_url=address, verify=trusting, trust_env=False, timeout=PATIENCE) as http:
        for path in ("", f"r/{room}", f"api/rooms/{room}/record"):
            assert http.get(path).status_code == 401
        http.auth = (nginx.USER, nginx.PASSWORD)
        largest = b"x" * site.served.limits.record_bytes
        assert http.post("api/records", content=largest).json()["code"] == "invalid"
    url = f"{address.replace('http', 'ws')}api/rooms/{room}/socket"
    with connect(url, ssl=trusting, proxy=None) as opened:
        opened.send('{"type": "hello"}')
        assert json.loads(opened.recv(PATIENCE))["type"] == "welcome"
