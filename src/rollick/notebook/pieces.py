"""The small parts of a display. Any `str` is escaped, and only `Markup` is taken as HTML.

Styles are inline and text takes the notebook's own colour, so each theme and viewer can show it.
"""

from collections.abc import Iterable, Sequence

from markupsafe import Markup, escape

from rollick.core.text import printable

# The browser's seats. Each stands out on white and on black, and takes dark letters.
_COLOURS = ("#ef5340", "#3d8bf2", "#f2b01e", "#a66be8", "#3fbf62", "#f57fbb", "#2cc6d0", "#b98a5e")
ACCENT = _COLOURS[1]
FAINT = "#88888855"
_SIDES = {"<": "left", ">": "right"}
_FIRST_FACE = 0x2680  # the die that shows one


def colour(seat: int) -> str:
    return _COLOURS[seat % len(_COLOURS)]


def text(words: str) -> Markup:
    return words if isinstance(words, Markup) else escape(printable(words))


def tag(name: str, style: str, *content: str) -> Markup:
    inside = Markup().join(map(text, content))
    return Markup('<{0} style="{1}">{2}</{0}>').format(name, style, inside)


def bold(words: str) -> Markup:
    return tag("span", "font-weight:700", words)


def quiet(words: str) -> Markup:
    return tag("span", "opacity:.7", words)


def player(seat: int, name: str) -> Markup:
    """A name, after a dot in its seat's colour."""
    dot = tag("span", f"color:{colour(seat)}", "● ")
    return tag("span", "white-space:nowrap", dot, tag("bdi", "", name))


def dice(faces: Iterable[int]) -> Markup:
    faces = list(faces)
    return Markup('<span role="img" aria-label="{}" style="{}">{}</span>').format(
        "Dice: " + " ".join(map(str, faces)),
        "font-size:3em;line-height:1",
        "".join(chr(_FIRST_FACE + face - 1) for face in faces),
    )


def table(sides: str, headers: Sequence[str], rows: Iterable[Sequence[str]]) -> Markup:
    """`sides` has `<` for each column of text, and `>` for figures."""
    styles = [
        f"text-align:{_SIDES[side]};padding:.25em .7em{';white-space:nowrap' * (side == '>')}"
        for side in sides
    ]

    def row(name: str, cells: Sequence[str]) -> Markup:
        return tag("tr", "", *(tag(name, *each) for each in zip(styles, cells, strict=True)))

    head = tag("thead", "", row("th", headers)) if any(headers) else ""
    body = tag("tbody", "", *(row("td", cells) for cells in rows))
    style = "margin:.4em 0;width:auto;table-layout:auto;border-collapse:collapse;font-size:inherit"
    return tag("div", "overflow-x:auto", tag("table", style, head, body))


def picture(width: float, height: float, label: str, shapes: Iterable[Markup]) -> Markup:
    """An SVG of that many pixels, which shrinks to fit a narrow page."""
    return Markup(
        '<svg role="img" aria-label="{2}" viewBox="0 0 {0} {1}" font-size="12" fill="currentColor"'
        ' style="display:block;width:100%;max-width:{0}px;height:auto">{3}</svg>'
    ).format(width, height, printable(label), Markup().join(shapes))


def shape(name: str, *content: str, **attributes: object) -> Markup:
    """An SVG element. `text_anchor` stands for `text-anchor`."""
    spelt = Markup().join(
        Markup(' {}="{}"').format(key.replace("_", "-"), round(v, 1) if type(v) is float else v)
        for key, v in attributes.items()
    )
    return Markup("<{0}{1}>{2}</{0}>").format(name, spelt, Markup().join(map(text, content)))


def side_by_side(main: Markup, width: int, *beside: str) -> Markup:
    """One above the other where the page is too narrow."""
    return tag(
        "div",
        "display:flex;flex-wrap:wrap;gap:.5em 1.5em;align-items:flex-start",
        tag("div", f"flex:0 1 {width}px;min-width:0", main),
        tag("div", "flex:1 1 20em;min-width:0", *beside),
    )
