"""`rollick board print`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollick.cli.design_files import page_file
from rollick.cli.options import Force, Output, Rules, RulesFile
from rollick.core.errors import BadInput
from rollick.core.files import read_bytes, shown
from rollick.games.monopoly.workshop.commands import designs
from rollick.games.monopoly.workshop.commands.designs import BoardName
from rollick.games.monopoly.workshop.printing.choices import MAX_SHEETS, PARTS, POSTER, Choices

if TYPE_CHECKING:
    from rollick.games.monopoly.workshop.design import Design
    from rollick.games.monopoly.workshop.printing.pictures import Picture


def print_board(
    file: BoardName = designs.DEFAULT_BOARD,
    output: Output = None,
    paper: Annotated[
        str,
        typer.Option(
            metavar="NAME", help="a4 or letter; or poster, for the board alone on one 50 cm page."
        ),
    ] = "a4",
    parts: Annotated[
        list[str] | None,
        typer.Option(metavar="LIST", help=f"Print only these, of {', '.join(PARTS)}."),
    ] = None,
    picture: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A picture for the board's centre.")
    ] = None,
    photos: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Photos for cells and deeds, named after their cells."),
    ] = None,
    players: Annotated[
        int | None,
        typer.Option(metavar="N", help="Money and tokens for so many. By default, a full table."),
    ] = None,
    sheets: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=MAX_SHEETS,
            help="Sheets of paper across the full-size board. By default, what its cells need.",
        ),
    ] = None,
    list_words: Annotated[
        bool,
        typer.Option("--list-words", help="Show the fixed words, to fill in with your own."),
    ] = False,
    rules: Rules = None,
    rules_file: RulesFile = None,
    force: Force = False,
) -> None:
    """Write the whole game to print: board, deeds, cards, money, pieces and rules."""
    from rollick.games.monopoly.boards.data import UNNAMED
    from rollick.games.monopoly.workshop.printing import pictures
    from rollick.games.monopoly.workshop.printing.page import Pictures, print_page
    from rollick.games.monopoly.workshop.printing.photos import files_in, match_photos
    from rollick.games.monopoly.workshop.unknown_words import unknown_words

    named = " ".join(parts).replace(",", " ").split() if parts else None
    choices = Choices.of(paper, named, sheets, players)
    design = designs.design_of(designs.board_named(file), rules, rules_file)
    if list_words:
        if output:
            raise BadInput("--list-words shows its list and writes no file. Leave out --output.")
        print(_words_table(design), end="")
        return
    files = {path.name: path for path in files_in(photos)} if photos else {}
    target = output or Path(f"{Path(file).stem}-print.html")
    page = page_file(target, file, rules_file, picture, *files.values(), force=force)
    matches = match_photos(design.board, files)
    by_cell: dict[int, Picture] = {}
    for name, cells in matches.cells.items():
        by_cell |= dict.fromkeys(cells, _picture(files[name], pictures.PHOTO))
    centre = _picture(picture, pictures.CENTRE) if picture else None
    page.write(print_page(design, choices, Pictures(centre, by_cell)).encode())
    for note in (*unknown_words(design.board), *matches.notes):
        print(note)
    if design.board.name == UNNAMED:
        print(f"Its title is '{UNNAMED}'. Give the board a name in its file to change that.")
    how = "save it as a PDF" if choices.paper == POSTER else "print it at full size"
    print(f"Wrote {shown(target)}. Open it in a browser, and {how}.")


def _picture(path: Path, side: int) -> "Picture":
    from rollick.games.monopoly.workshop.printing.pictures import MAX_PICTURE_BYTES, read_picture

    return read_picture(read_bytes(path, MAX_PICTURE_BYTES), shown(path), side)


def _words_table(design: "Design") -> str:
    """As it goes at the end of a TOML board."""
    import tomlkit

    from rollick.games.monopoly.workshop.printing.page import words_to_fill

    table = tomlkit.table()
    table.add(
        tomlkit.comment("Put your words between the quotes. What is left empty stays English.")
    )
    for wording in words_to_fill(design):
        if wording.english != wording.key:
            table.add(tomlkit.comment(wording.english))
        table.add(wording.key, wording.own)
    return tomlkit.dumps({"words": table})
