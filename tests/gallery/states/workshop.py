from rollick.games.monopoly.boards import board_from_data, render_board
from tests.gallery.games import town
from tests.gallery.state import state


def bench(visitor, board="Monopoly board"):
    visitor.open("/workshop")
    visitor.press(board)
    visitor.page.wait_for_selector("main.bench")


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


@state(each=[12, 120])
def workshop_board_of(visitor, size):
    content = render_board(board_from_data(town(size)), "toml")
    visitor.open("/workshop")
    file = {"name": "town.toml", "mimeType": "text/plain", "buffer": content}
    visitor.page.locator("input[type=file]").set_input_files(file)
    visitor.page.wait_for_selector("main.bench")


@state(each=["rules", "balance", "download"])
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


@state
def workshop_dialog_balanced(visitor):
    bench(visitor)
    visitor.press("Balance")
    visitor.press("Balance the board")
    visitor.page.wait_for_selector(".before-after")
