"""What the tests of each game's picture share."""

EIGHT = ["陳大文" * 6, "Bartholomew the Bold", "[red]x", *["bot:steady"] * 5]


def fitting(lines, width, height):
    assert len({line.cell_len for line in lines}) == 1
    assert lines[0].cell_len <= width
    assert len(lines) <= height
    return "\n".join(line.plain for line in lines)
