"""The addresses that the server accepts and gives out, as proxies of each kind change a request."""

import io
import re
from urllib.parse import urljoin

import pytest
import segno
from websockets.exceptions import InvalidStatus

from rollick.web import addresses

AS_A_BROWSER = {"accept": "text/html,*/*;q=0.8"}
LAN = "http://192.168.1.9:8000"


def qr_of(link):
    picture = io.BytesIO()
    segno.make(link).save(picture, "svg", light="#fff", scale=4)
    return picture.getvalue()


def script_of(page):
    return re.search(r'type="module" src="(.*?)"', page.text)[1]


@pytest.mark.parametrize("root", ["http://games.test/", "https://games.test:8443/two/deep/"])
@pytest.mark.parametrize("path", ["", "workshop", "r/abc"])
def test_the_page_finds_its_files_under_any_folder(served, root, path):
    page = served.http.get(f"/{path}")
    assert urljoin(root + path, script_of(page)) == f"{root}static/js/main.js"
    assert '"/static' not in page.text


@pytest.mark.parametrize("path", ["workshop/", "r/abc/", "r/abc//", "r/abc/?a=%20", "api/games/"])
def test_a_last_slash_is_redirected_within_the_scheme_and_the_folder(served, path):
    answer, root = served.http.get(f"/{path}"), "https://games.test/sub/"
    assert answer.status_code == 307
    # A browser counts an empty segment, which urljoin drops.
    asked = root + path.replace("//", "/_/")
    assert urljoin(asked, answer.headers["location"]) == root + re.sub(r"/+(?=\?|$)", "", path)


def test_a_known_folder_works_without_its_last_slash(serve):
    served = serve(allowed=["https://games.test/sub/"])
    for headers in ({"host": "games.test"}, {"x-forwarded-prefix": "/sub"}):
        assert script_of(served.http.get("/", headers=headers)) == "/sub/static/js/main.js"
    for prefix in ("//other.test", '/"><p>', "https://other.test"):
        script = script_of(served.http.get("/", headers={"x-forwarded-prefix": prefix}))
        assert urljoin("https://games.test/", script).startswith("https://games.test/")
        assert script.endswith("static/js/main.js")


@pytest.mark.parametrize("path", ["/sub/api/games", "//api/games"])
def test_a_folder_or_a_slash_left_on_the_path_is_served_and_guarded(serve, path):
    served = serve(allowed=["https://games.test/sub/", "https://other.test/api"])
    assert served.http.get(served.url + path).status_code == 200
    across = {"sec-fetch-site": "cross-site"}
    assert served.http.get(served.url + path, headers=across).status_code == 403


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("Games.test.", "http://games.test"),
        ("games.test:8443", "http://games.test:8443"),
        ("HTTPS://games.test:443", "https://games.test"),
        ("https://games.test/Sub/", "https://games.test/Sub"),
        ("https://würfel.test/spiel/größe", "https://xn--wrfel-kva.test/spiel/gr%C3%B6%C3%9Fe"),
        ("fd00::2", "http://[fd00::2]"),
        ("https://[fd00::2]:8443", "https://[fd00::2]:8443"),
    ],
)
def test_the_forms_of_an_allowed_host(typed, url):
    hosts = addresses.reach_of("127.0.0.1", "127.0.0.1", 8000, [typed]).hosts
    assert [site.url for site in hosts.given] == [url]
    assert hosts.allow(url.split("/")[2])


@pytest.mark.parametrize(
    ("allowed", "headers", "origin", "accepted"),
    [
        ("games.test:8443", {"host": "games.test:8443"}, "https://games.test:8443", True),
        ("games.test:8443", {"host": "games.test"}, "https://games.test:8443", True),
        ("games.test", {}, "https://games.test", True),
        ("https://games.test/sub/", {}, "https://games.test", True),
        ("games.test", {"x-forwarded-host": "games.test:8443"}, "https://games.test:8443", True),
        ("games.test", {}, "https://games.test:8443", False),
        ("games.test", {"host": "games.test:8000"}, "http://games.test", False),
        ("https://games.test", {}, "http://games.test", False),
        ("games.test", {}, "https://games.test.other.test", False),
        ("games.test", {"x-forwarded-host": "other.test"}, "https://other.test", False),
    ],
)
def test_which_origins_are_ours(serve, allowed, headers, origin, accepted):
    served = serve(allowed=[allowed])
    answer = served.http.get("/api/games", headers={**headers, "origin": origin})
    assert answer.status_code == (200 if accepted else 403)
    policy = served.http.get("/", headers=headers).headers["content-security-policy"]
    sources = re.search("connect-src (.*?);", policy)[1].split()
    assert (origin.replace("http", "ws") in sources) == accepted


def test_a_forwarded_name_does_not_excuse_an_unknown_host(serve):
    served = serve(allowed=["games.test"])
    headers = {"host": "other.test", "x-forwarded-host": "games.test"}
    assert served.http.get("/api/games", headers=headers).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        served.socket(
            "any", origin="http://other.test", additional_headers={"x-forwarded-host": "other.test"}
        )


def test_the_policy_names_the_pages_own_socket(served):
    policy = served.http.get("/r/abc").headers["content-security-policy"]
    host = served.url.removeprefix("http://")
    assert f"connect-src 'self' ws://{host} wss://{host};" in policy


def test_a_browser_is_refused_in_words_and_a_program_in_json(served):
    refused = served.http.get("/", headers={"host": "<b>.test", **AS_A_BROWSER})
    assert (refused.status_code, refused.headers["content-type"][:9]) == (403, "text/html")
    assert "&lt;b&gt;.test" in refused.text
    assert "--allow-host" in refused.text
    assert "<p>There is no such page." in served.http.get("/sub/", headers=AS_A_BROWSER).text
    assert served.http.get("/nothing").json()["code"] == "missing"
    assert served.http.get("/api/nothing", headers=AS_A_BROWSER).json()["code"] == "missing"


def test_a_page_at_an_unknown_address_loads_and_is_told_what_to_change(served):
    origin = "https://games.test"
    assert served.http.get("/static/js/main.js", headers={"origin": origin}).status_code == 200
    asking = {"referer": f"{origin}/sub/", "rollick-browser": "one"}
    reason = served.http.get("/api/games", headers=asking).json()["reason"]
    assert f"'{origin}'" in reason
    assert "--allow-host" in reason


@pytest.fixture
def on_a_network(serve):
    """A room, on a server that tells of an address on the network as it does with --lan."""
    served = serve(allowed=["https://games.test/sub/", "bare.test"])
    served.rooms.address = LAN
    return served.lobby("opoly")


@pytest.mark.parametrize(
    ("headers", "root"),
    [
        ({}, LAN),
        ({"host": "games.test"}, "https://games.test/sub"),
        ({"x-forwarded-host": "games.test"}, "https://games.test/sub"),
        ({"referer": "https://games.test/sub/r/abc"}, "https://games.test/sub"),
        ({"x-forwarded-proto": "https", "x-forwarded-prefix": "/sub"}, "https://games.test/sub"),
        ({"host": "bare.test:8000"}, "http://bare.test:8000"),
        ({"host": "bare.test:8443", "x-forwarded-proto": "https"}, "https://bare.test:8443"),
        ({"host": "bare.test", "x-forwarded-host": "other.test"}, "http://bare.test"),
    ],
)
def test_the_qr_code_holds_the_address_that_the_visitor_came_by(on_a_network, headers, root):
    room = on_a_network.id
    picture = on_a_network.served.http.get(f"/api/rooms/{room}/qr", headers=headers)
    assert picture.content == qr_of(f"{root}/r/{room}")


def test_the_qr_code_holds_the_pages_link_only_if_it_is_this_rooms(on_a_network):
    path = f"/r/{on_a_network.id}"
    link = f"https://bare.test:8443/any/folder{path}"
    assert on_a_network.request("qr", params={"link": link}).content == qr_of(link)
    for other in (
        f"https://other.test{path}",
        f"https://games.test@other.test{path}",
        f"https://games.test/?next={path}",
        f"https://games.test{'/long' * 200}{path}",
        f"games.test{path}",
        "https://games.test/r/another",
        "",
    ):
        assert on_a_network.request("qr", params={"link": other}).status_code == 400, other


def test_a_host_at_this_machine_is_given_the_proxys_link_to_share(serve):
    host = serve(allowed=["https://games.test/sub/"]).lobby("opoly")
    assert host.room["link"] == f"https://games.test/sub/r/{host.id}"
