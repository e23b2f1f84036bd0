"""Contact sheets: labelled shots, as many to a picture as stay legible, with faults outlined."""

import struct
from collections import Counter
from html import escape

WIDTH, HEIGHT, GAP, LABEL = 1600, 1800, 12, 24

_STYLE = f"""
body {{ margin: 0; width: {WIDTH}px; background: #777; font: bold 14px/{LABEL}px sans-serif }}
section {{ display: flex; align-items: start; gap: {GAP}px; padding: {GAP / 2}px {GAP}px }}
p {{ margin: 0; padding: 0 6px; overflow: hidden; white-space: nowrap; background: #fff }}
p.faulty {{ background: #c00; color: #fff }}
svg {{ display: block }}
rect {{ fill: none; stroke: #f0f; stroke-width: 1.5 }}
"""


def write_sheets(browser, shots, folder, outlined=True):
    """Write the sheets of one theme's shots, and return their paths."""
    page = browser.new_page(viewport={"width": WIDTH, "height": 100})
    source, paths = folder / "sheet.html", []
    for number, rows in enumerate(_packed(_rows(shots), _row_height, HEIGHT), 1):
        body = "".join(
            f"<section>{''.join(_figure(shot, outlined) for shot in row)}</section>" for row in rows
        )
        source.write_text(f"<!doctype html><meta charset=utf-8><style>{_STYLE}</style>{body}")
        page.goto(source.resolve().as_uri())
        first = rows[0][0]
        paths.append(folder / f"{first.theme}-{number:02}-{first.device}.png")
        page.screenshot(path=paths[-1], full_page=True)
    source.unlink()
    page.close()
    return paths


def _rows(shots):
    return _packed(shots, lambda shot: _shown_size(shot)[0] + GAP, WIDTH - GAP)


def _packed(items, size, room):
    """`items` in order, in groups whose sizes add up to `room` at most."""
    groups = []
    for item in items:
        if not groups or sum(map(size, groups[-1])) + size(item) > room:
            groups.append([])
        groups[-1].append(item)
    return groups


def _row_height(row):
    return max(_shown_size(shot)[1] for shot in row) + LABEL + GAP


def _picture_size(shot):
    with shot.picture.open("rb") as png:
        return struct.unpack(">II", png.read(24)[16:])


def _shown_size(shot):
    width, height = _picture_size(shot)
    shown = min(width, (WIDTH - GAP) // shot.device.across - GAP)
    return shown, height * shown // width


def _figure(shot, outlined):
    (width, height), (shown, _) = _picture_size(shot), _shown_size(shot)
    kinds = Counter(fault.kind for fault in shot.faults)
    label = f"{shot.state} · {shot.device} {' '.join(kinds)}"
    boxes = [fault.box for fault in shot.faults if fault.box and outlined]
    outlines = "".join(
        f'<rect x="{box["left"]}" y="{box["top"]}"'
        f' width="{box["right"] - box["left"]}" height="{box["bottom"] - box["top"]}"/>'
        for box in boxes
    )
    return (
        f'<div style="width: {shown}px"><p class="{"faulty" if kinds else ""}">{escape(label)}</p>'
        f'<svg viewBox="0 0 {width} {height}">'
        f'<image href="{escape(shot.picture.resolve().as_uri())}"/>{outlines}</svg></div>'
    )
