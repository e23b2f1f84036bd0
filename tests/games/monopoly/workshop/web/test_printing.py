"""The Print dialog and its routes."""

import base64

from playwright.sync_api import expect

from rollick.games.monopoly.workshop.web.pages import Pages
from rollick.web.limits import Asker
from tests.games.monopoly.workshop.printing.games import image
from tests.games.monopoly.workshop.web.test_routes import post, started


def test_pictures_are_checked_however_they_come(served):
    def refusal(**order):
        return post(served, "print", {"draft": started(served), **order}).json()["reason"]

    def encoded(content):
        return base64.b64encode(content).decode()

    assert "not an image" in refusal(picture=encoded(b"<script>"))
    assert "too big" in refusal(photos={"go.png": encoded(image((700, 700), "PNG"))})
    assert "at least one part" in refusal(parts=[])
    huge = served.http.post("/api/workshop/print/photo?filename=a.jpg", content=bytes(2**24))
    assert huge.json()["reason"] == "a.jpg is too big. A picture may be at most 15 MB."


def test_heavy_pages_take_more_room_and_push_out_their_owners_first():
    pages, ann, bo = Pages(6), Asker("", "ann"), Asker("", "bo")
    kept = [pages.keep(ann, "light"), *(pages.keep(bo, "x" * 2**21) for _ in range(2))]
    assert [pages.response(page.rpartition("/")[2]).status_code for page in kept] == [200, 404, 200]


def test_a_gift_is_made_in_the_dialog(visit, server):
    page = visit(f"{server.url}/workshop")
    page.get_by_role("button", name="Monopoly board", exact=True).click()
    page.get_by_role("button", name="Print").click()
    dialog, preview = page.locator("dialog.printing"), page.frame_locator("iframe")
    expect(preview.locator(".deed")).to_have_count(28)

    def choose(chooser, files):
        named = [{"name": n, "mimeType": "image/jpeg", "buffer": b} for n, b in files.items()]
        dialog.locator(f"input[data-key={chooser}]").set_input_files(named)

    choose("picture", {"us.jpg": image()})
    expect(preview.locator("image")).to_have_count(1)
    choose("photo", {"boardwalk.jpg": image((900, 900)), "dog.jpg": image(), "go.jpg": b"?"})
    expect(preview.locator("image")).to_have_count(2)
    expect(dialog.locator(".print-choices")).to_contain_text("go.jpg is not an image")
    expect(dialog.get_by_label("Cell for boardwalk.jpg")).to_have_value("39")
    expect(dialog.get_by_label("Cell for dog.jpg")).to_have_value("")
    dialog.get_by_label("Cell for dog.jpg").select_option(label="Baltic Avenue (3)")
    expect(
        preview.locator(".deed[aria-label='Baltic Avenue'] use[href^='#photo']")
    ).to_be_attached()
    choose("photo", {"dog.jpg": image((70, 70))})  # another, which a phone gave the same name
    expect(dialog.get_by_label("Cell for dog (2).jpg")).to_have_value("")
    dialog.get_by_label("Remove dog.jpg").click()
    expect(preview.locator("image")).to_have_count(2)

    dialog.get_by_label("Edit the words").click()
    page.locator(".print-words").get_by_label("Price", exact=True).fill("Prix")
    page.get_by_label("Rule: Auction").fill("Aux\nenchères")
    page.get_by_role("button", name="Done").click()
    expect(preview.locator(".deed").first).to_contain_text("Prix")
    expect(preview.locator(".rules")).to_contain_text("Aux enchères")
    dialog.get_by_label("Deeds").uncheck()
    expect(preview.locator(".deed")).to_have_count(0)
    dialog.get_by_label("Paper").select_option("poster")
    expect(preview.locator(".sheet")).to_have_count(1)
    with page.expect_download() as saved:
        dialog.get_by_role("link", name="Save").click()
    assert saved.value.path().read_text("utf-8").count("data:image/jpeg") == 2
    kept = page.evaluate("JSON.stringify(localStorage)")
    assert ("Prix" in kept, "boardwalk.jpg" in kept) == (True, False)
