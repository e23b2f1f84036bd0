import io

import pytest
from PIL import Image

from rollick.core.errors import BadInput
from rollick.games.monopoly.workshop.printing.photos import match_photos
from rollick.games.monopoly.workshop.printing.pictures import read_picture
from tests.cli.calling import refusal, run
from tests.games.monopoly.workshop.boards import bundled, made_of, street
from tests.games.monopoly.workshop.printing.games import image


def shown(content, side=100):
    return Image.open(io.BytesIO(read_picture(content, "x", side).content))


def test_a_phones_photo_is_turned_upright_shrunk_and_rid_of_its_notes():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "A phone"})  # its left side is the top
    photo = shown(image((1600, 1200), exif=exif))
    assert (photo.size, dict(photo.getexif())) == ((75, 100), {})
    assert photo.getpixel((37, 10))[0] > 200 > photo.getpixel((37, 90))[0]


@pytest.mark.parametrize(
    ("format", "mode"), [("PNG", "P"), ("GIF", "P"), ("WEBP", "RGB"), ("JPEG", "CMYK")]
)
def test_the_usual_formats_keep_their_colours(format, mode):
    red, _, blue = shown(image(format=format, mode=mode)).convert("RGB").getpixel((5, 5))
    assert red > 200 > 50 > blue


def test_a_logo_stays_clear():
    Image.new("RGBA", (9, 9)).save(file := io.BytesIO(), "PNG")
    assert shown(file.getvalue()).getpixel((0, 0))[3] == 0


def test_an_svg_brings_no_script_and_fetches_nothing():
    svg = b"""<svg xmlns="http://www.w3.org/2000/svg" width="8" height="6" onload="run()">
        <g><script>run()</script><circle r="3"/></g><a href="javascript:run()"/>
        <foreignObject>run()</foreignObject><image href="run.png"/></svg>"""
    cleaned = read_picture(svg, "x", 100).content
    assert b"run" not in cleaned
    assert b'circle r="3"' in cleaned
    assert b'viewBox="0 0 8 6"' in cleaned


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is not an image"),
        (b"%PDF-1.7", "is not an image"),
        (b"<html><script>x</script></html>", "is not an image"),
        (b"\0\0\0\x18ftypheic", "Export it as a JPEG"),
        (image((600, 400))[:900], "is a damaged image"),
        (image((300, 300), "PNG"), "is too big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_picture_is_named(content, cause):
    with pytest.raises(BadInput, match=f"^gran.jpg .*{cause}"):
        read_picture(content, "gran.jpg", 100, most_pixels=50_000)


def test_photos_are_matched_forgivingly_and_the_rest_are_named():
    names = ["St. Mary's_Café", "香港大學", "Gate 1", "Piccadilly", "Pier", "Pier", *"ABCDE"]
    board = made_of(*map(street, names)).board
    files = [
        "st marys cafe.JPG",
        "香港大學.png",
        "Gate 2.jpg",
        "Picadilly.jpg",
        "pier.png",
        "Pier.jpg",
    ]
    found = match_photos(board, files)
    assert found.cells == {files[0]: [1], files[1]: [2], files[3]: [4], files[5]: [5, 6]}
    assert found.notes == [
        "Took Picadilly.jpg for Piccadilly.",
        "Left out Gate 2.jpg: it matches no cell's name.",
        "Left out pier.png: its cell has a photo already.",
    ]


def test_a_photo_may_be_numbered_and_comes_before_a_phones_side_files():
    found = match_photos(bundled("classic").board, ["39 - Boardwalk (2).jpg", "Go.aae", "Go.jpg"])
    assert found.cells == {"39 - Boardwalk (2).jpg": [39], "Go.jpg": [0]}


def test_a_photo_may_have_part_of_a_name_or_more_or_be_placed_by_hand():
    files = ["Boardwalk - Copy.jpg", "marvin.jpg", "Avenue.jpg", "we go.jpg", "1.jpg", "Jail.jpg"]
    found = match_photos(bundled("classic").board, files, {"1.jpg": 10, "we go.jpg": 40})
    assert found.cells == {"1.jpg": [10], files[0]: [39], "marvin.jpg": [29]}


def test_the_command_holds_its_pictures_and_never_writes_over_one(tmp_path):
    (tmp_path / "photos").mkdir()
    for name in ("us.jpg", "photos/mayfair.jpg", "photos/dog.jpg", "photos/.DS_Store"):
        (tmp_path / name).write_bytes(image())
    command = ("board", "print", "london", "--picture", "us.jpg", "--photos", "photos")
    said = run(*command, "--paper", "poster", cwd=tmp_path).stdout
    assert said.startswith("Left out dog.jpg: it matches no cell's name.\nWrote")
    assert (tmp_path / "london-print.html").read_text("utf-8").count("data:image/jpeg") == 2
    for target in ("us.jpg", "photos/dog.jpg"):
        assert "is the input" in refusal(*command, "--output", target, "--force", cwd=tmp_path)
    with (tmp_path / "us.jpg").open("ab") as file:
        file.truncate(21 * 2**20)
    assert "us.jpg is over the limit of 20 MB" in refusal(*command, cwd=tmp_path)
