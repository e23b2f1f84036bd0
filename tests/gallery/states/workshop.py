from rollick.games.monopoly.boards import (
    board_from_data,
    board_to_edit,
    bundled_board,
    render_board,
)
from tests.gallery.games import town
from tests.gallery.state import state
from tests.games.monopoly.workshop.web.test_mending import UNTIDY


def bench(visitor, board="Monopoly board"):
    visitor.open("/workshop")
    visitor.press(board)
    visitor.page.wait_for_selector("main.bench:not([data-checking])")


@state(reaches=[".primary"])
def workshop_start(visitor):
    visitor.open("/workshop")


@state
def workshop_classic(visitor):
    bench(visitor)


@state
def workshop_hku(visitor):
    bench(visitor, "HKU Monopoly board")


@state(needs=[":focus", ".chosen .fault"])
def workshop_fault(visitor):
    bench(visitor)
    visitor.page.get_by_label("Name of cell 6", exact=True).click()
    visitor.page.get_by_label("Price of cell 6", exact=True).fill("lots")


def upload(visitor, name, content):
    visitor.open("/workshop")
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    visitor.page.locator("input[type=file]").set_input_files(file)


@state(needs=[".file-sheet th:nth-child(2) select"])
def workshop_columns(visitor):
    upload(visitor, "Our town.csv", UNTIDY.encode())
    visitor.page.wait_for_selector(".file-sheet")


@state
def workshop_mending(visitor):
    workshop_columns(visitor)
    visitor.press("Open the board")
    visitor.page.wait_for_selector(".sheet .fault")
    visitor.page.locator(".general").evaluate("notes => notes.scrollIntoView({block: 'center'})")


@state
def workshop_dear_land(visitor):
    data = board_to_edit(bundled_board("classic")) | {"currency": "credits"}
    data["cells"][39]["price"] = 1_250_000
    upload(visitor, "dear.toml", render_board(board_from_data(data), "toml"))
    visitor.page.wait_for_selector("main.bench")


@state
def workshop_paste(visitor):
    visitor.open("/workshop")
    visitor.press("Paste a table")


@state(needs=[".chosen select"])
def workshop_card(visitor):
    bench(visitor)
    visitor.press("Cards")
    visitor.page.locator(".card-list .pick").nth(1).click()


@state(needs=["dialog .fault"])
def workshop_bad_fine(visitor):
    bench(visitor)
    visitor.press("Rules")
    visitor.page.get_by_label("Jail fine").fill("lots")
    visitor.page.wait_for_selector("dialog .fault")


@state
def workshop_compared(visitor):
    bench(visitor)
    visitor.page.get_by_label("Price of cell 39", exact=True).fill("500")
    visitor.press("Compare")
    visitor.page.wait_for_selector("dialog")
    visitor.press("Play both")
    visitor.page.wait_for_selector("dialog [role=status] b")


@state(each=[12, 120])
def workshop_board_of(visitor, size):
    upload(visitor, "town.toml", render_board(board_from_data(town(size)), "toml"))
    visitor.page.wait_for_selector("main.bench")


@state(each=["rules", "cards", "balance", "download"])
def workshop_dialog(visitor, button):
    bench(visitor)
    visitor.press(button.title())
    visitor.page.wait_for_selector("dialog")


@state(each=["report"])
def workshop_page(visitor, button):
    bench(visitor)
    visitor.press(button.title())
    visitor.page.frame_locator("iframe").locator("h1, .sheet").first.wait_for()


@state(reaches=[".primary"])
def workshop_dialog_new_board(visitor):
    bench(visitor)
    visitor.press("New board")
    visitor.press("London board")
    visitor.page.wait_for_selector("dialog", state="detached")
    visitor.press("New board")


@state
def workshop_dialog_balanced(visitor):
    bench(visitor)
    visitor.press("Balance")
    visitor.press("Balance the board")
    visitor.page.wait_for_selector(".before-after")
