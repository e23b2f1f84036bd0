from tests.gallery.state import state
from tests.gallery.states.workshop import bench
from tests.games.monopoly.workshop.printing.games import image

READY = ".print-tools .primary"


def print_dialog(visitor):
    bench(visitor)
    visitor.press("Print")
    visitor.page.wait_for_selector(READY)


@state(needs=[READY])
def workshop_print(visitor):
    print_dialog(visitor)


@state(needs=[READY])
def workshop_print_poster(visitor):
    print_dialog(visitor)
    visitor.page.get_by_label("Paper").select_option("poster")
    visitor.page.frame_locator("iframe").locator("[data-kind=poster]").wait_for()
    visitor.page.wait_for_selector(READY)


@state
def workshop_print_photos(visitor):
    print_dialog(visitor)
    photos = {"boardwalk.jpg": image(), "IMG_20240817_153012_HDR.jpg": image(), "a.png": b"?"}
    files = [{"name": n, "mimeType": "image/jpeg", "buffer": b} for n, b in photos.items()]
    visitor.page.locator("dialog input[multiple]").set_input_files(files)
    visitor.page.wait_for_selector("dialog .print-photos li + li")


@state(needs=["dialog.wide .primary"])
def workshop_print_words(visitor):
    print_dialog(visitor)
    visitor.press("Edit the words")
    visitor.page.wait_for_selector(".print-words")
