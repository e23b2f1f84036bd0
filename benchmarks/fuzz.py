"""Damages good inputs at random, and gives them to every parser that users write for.

Anything but a result or Rollick's own clear error is a fault, and so is an input that takes
5 CPU seconds or 1 GB. What is accepted is then used: a board is played, and read back. A faulty
input is kept in --keep. Needs Linux. Run it from the checkout's root: python -m benchmarks.fuzz
"""

import argparse
import csv
import io
import json
import re
import resource
import signal
import tempfile
import time
import traceback
import zipfile
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from xml.sax.saxutils import escape

import openpyxl

import rollick
from rollick import catalog
from rollick.cli.options import game_options
from rollick.core.replay import replay
from rollick.core.text import is_control
from rollick.games.monopoly import boards
from rollick.games.monopoly.boards.from_places import board_from_names
from rollick.games.monopoly.boards.names import titled_names
from rollick.games.monopoly.workshop.unknown_words import unknown_words
from rollick.games.monopoly.workshop.web.opening import open_sheet
from rollick.games.yahtzee.scorecards.bundled import bundled_card
from rollick.games.yahtzee.scorecards.reading import read_card
from rollick.games.yahtzee.scorecards.writing import render_card

FIXTURES = Path("tests/fixtures/boards")
MOST_SECONDS, MOST_BYTES = 5, 2**30
PLAYERS = ["Ann", "Bo", "Cy"]
SCRAPS = [
    *"\n\r\t \"',;:#=+-@[]{}().|/\\$€%*\0\x1b\u202e\ufeff\u00a0，＃“”²٣①ßİ🎲",
    *["", "0", "-1", "1", "2", "39", "40", "1.5", "1.200", "1e400", "nan", "inf"],
    *["9" * 25, "9" * 5000, "-0", "0x10", "1_000"],
    *["true", "null", "none", "[]", "{}", "[[1]]", '"x"', "2020-05-04", "\\ud800", "\\u0000", "Go"],
    *["{cell}", "{amount}", "=C3*2", "=1/0", "=ROUND(D3,99)", "=1E999", "#REF!", "nothing", "sep="],
]  # fmt: skip
TOKEN = re.compile(r'"[^"\n]{0,60}"|\w+|\s+|.', re.DOTALL)
OWN = '\n[rules]\ncash = 900\nauctions = false\n[words]\nRent = "Loyer"\n"Rule: Go" = "Départ"\n'
RULES = (
    'cash = 2000\nrounds = "none"\n[rules]\nparking_pot = 500\nminutes = 30\nshort_game = true\n'
)
DEEDS = {"1": {"owner": 0}, "3": {"owner": 1}, "5": {"owner": 1, "mortgaged": True}}
MOVES = [
    "offer 1 give 1 $100 get 3 5",
    "counter give 3 $1,200 get 1 card",
    "counter get nothing",
    *("resign", "bid 100", "mortgage 1", "accept"),
]


def damaged(text, generator):
    """With a few words or lines changed, dropped, copied or repeated many times."""
    for _ in range(generator.choice([1, 1, 1, 2, 4])):
        by_line = generator.random() < 0.2
        parts = (text.splitlines(keepends=True) if by_line else TOKEN.findall(text)) or [""]
        words = [n for n, part in enumerate(parts) if part[-1:].isalnum() or part[:1] == '"']
        at = generator.choice(words if words and generator.random() < 0.6 else range(len(parts)))
        scrap, other = generator.choice(SCRAPS), generator.choice(parts)
        unit = generator.choice([scrap, parts[at], parts[at] + scrap])
        many = unit * (50_000 // (len(unit) + 1))
        ways = ["", scrap, scrap + parts[at], other, parts[at] + other, many]
        parts[at] = generator.choices(ways, [8, 24, 8, 12, 8, 1])[0]
        text = "".join(parts)
    return text


def damaged_file(text, generator):
    encoding = generator.choices(["utf-8", "utf-16", "cp1252", "gbk"], [20, 1, 1, 1])[0]
    content = damaged(text, generator).encode(encoding, "replace")
    return (
        content[: generator.randrange(len(content) + 1)] if generator.random() < 0.03 else content
    )


def damaged_sheets(sheets, generator):
    sheets = {title: [list(row) for row in rows] for title, rows in sheets.items()}
    for _ in range(generator.randint(1, 3)):
        rows = generator.choice(list(sheets.values()))
        row = generator.choice(rows)
        at = generator.randrange(len(row))
        if generator.random() < 0.15:
            generator.choice([rows.reverse, row.reverse, partial(rows.insert, 0, row)])()
        else:
            row[at] = re.sub(r"[\0-\x08\x1b]", "", damaged(str(row[at] or ""), generator))[:30_000]
    return sheets


def packed(parts, generator):
    """A zip file, in which some of the XML may be damaged too."""
    if generator.random() < 0.3:
        name = generator.choice(list(parts))
        parts[name] = damaged(parts[name].decode(), generator).encode()
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def damaged_xlsx(sheets, generator):
    book = openpyxl.Workbook(write_only=True)
    for title, rows in damaged_sheets(sheets, generator).items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    with zipfile.ZipFile(file) as archive:
        return packed({name: archive.read(name) for name in archive.namelist()}, generator)


def damaged_ods(sheets, generator):
    def cell(value):
        number = f' office:value-type="float" office:value="{value}"' * isinstance(value, int)
        text = escape("" if value is None else str(value))
        return f"<table:table-cell{number}><text:p>{text}</text:p></table:table-cell>"

    tables = "".join(
        f'<table:table table:name="{title}">'
        + "".join(
            f'<table:table-row table:number-rows-repeated="1">{"".join(map(cell, row))}'
            "</table:table-row>"
            for row in rows
        )
        + "</table:table>"
        for title, rows in damaged_sheets(sheets, generator).items()
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return packed({"content.xml": f"<office:a {spaces}>{body}</office:a>".encode()}, generator)


def play_on(game, moves=12):
    bot = rollick.new_bot(game.setup.game, "steady", seed=1)
    for _ in range(moves):
        if not game.over:
            for event in game.play(bot.choose(game.state)):
                game.narrate(event)
    json.dumps(game.view())
    return game


def accepted(use, *arguments):
    """Once an input has passed its checks, even a clear error is a fault."""
    try:
        use(*arguments)
    except (rollick.BadInput, rollick.IllegalMove) as error:
        raise AssertionError("It was accepted, and then refused.") from error


def use_board(board):
    data = boards.board_to_data(board)
    assert boards.board_from_data(data) == board
    unknown_words(board)
    game = "monopoly" if board.edition == "classic" else "hku-monopoly"
    play_on(rollick.new_game(game, PLAYERS, board=data, seed=1))


def try_board(filename, content):
    if len(content) % 4 == 0:  # a share of them go to the workshop too
        with suppress(rollick.BadInput):
            open_sheet(content, filename, [])
    accepted(use_board, boards.parse_board(content, filename))


def try_names(content):
    title, names = titled_names(content, "places.txt")
    accepted(use_board, board_from_names(names, ["classic", "hku"][len(content) % 2], title))


def try_scorecard(content):
    data = read_card(content, "card.toml").design.data()
    accepted(lambda: play_on(rollick.new_game("yahtzee", PLAYERS, scorecard=data, seed=1), 4))


def try_option(game, option, content):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "given")).write_bytes(content)
        options = game_options(game, **{option: path}) | {"players": PLAYERS}
    accepted(play_on, rollick.new_game(game, **options, seed=1))


def trading():
    position = {"players": [{"jail_cards": 1}], "deeds": DEEDS}
    return rollick.new_game("monopoly", PLAYERS, position=position, rules={"minutes": 9}, seed=1)


def try_move(start, content):
    game = start.copy()
    if len(content) % 2:
        game.play(MOVES[0])
    game.play(content.decode(), seat=[None, None, None, 0, 2][len(content) % 5])
    accepted(play_on, game, 3)


def try_record(content):
    loaded = replay(content, "game.jsonl", catalog.begin)
    if loaded.damage:
        raise rollick.BadInput(loaded.damage)
    accepted(loaded.game.view)
    assert not replay(loaded.game.record(), "again.jsonl", catalog.begin).damage


def good_record():
    game = trading()
    game.play("mortgage 3", seat=1)
    game.undo()
    for move in (MOVES[0], "counter give 3 get 1 $5", "accept"):
        game.play(move)
    game.note_time(75)
    game.play("resign")
    game.call_time()
    return play_on(game, 8).record().decode()


def targets():
    """For each kind of input, how to make a damaged one and how to try it."""

    def text(good, attempt):
        return partial(damaged_file, good), attempt

    def board(good, name):
        return text(good, partial(try_board, name))

    def position(game):
        view = play_on(rollick.new_game(game, PLAYERS, seed=1), 0).view()
        view |= {"deeds": DEEDS} if game == "monopoly" else {}
        return text(json.dumps(view), partial(try_option, game, "position"))

    read = {
        path.name: path.read_text("utf-8") for path in FIXTURES.glob("*") if path.suffix != ".xlsx"
    }
    toml = read["island.toml"].replace("=Reef", "Reef") + OWN
    book = boards.render_board(boards.parse_board(toml.encode(), "a.toml"), "xlsx")
    sheets = {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(book))}
    rows = [f"| {' | '.join(row)} |" for row in csv.reader(read["valley.csv"].splitlines())]
    places = "Our town\n" + "".join(f"{n}. Place {chr(64 + n)}\n" for n in range(1, 9))
    head, steps = good_record().split("\n", 1)
    return {
        "board.txt": board(read["harbour.txt"], "a.txt"),
        "board.csv": board(read["valley.csv"], "a.csv"),
        "board.toml": board(toml, "a.toml"),
        "board.json": board(read["island.json"], "a.json"),
        "board.md": board("\n".join([rows[0], "| --- | --- |", *rows[1:]]), "a.md"),
        "board.xlsx": (partial(damaged_xlsx, sheets), partial(try_board, "a.xlsx")),
        "board.ods": (partial(damaged_ods, sheets), partial(try_board, "a.ods")),
        "names": text(places, try_names),
        "scorecard": text(render_card(bundled_card("yatzy")), try_scorecard),
        "rules": text(RULES, partial(try_option, "monopoly", "rules_file")),
        "monopoly-position": position("monopoly"),
        "yahtzee-position": position("yahtzee"),
        "move": (lambda g: damaged(g.choice(MOVES), g).encode(), partial(try_move, trading())),
        "record": text(f"{head}\n{steps}", try_record),
        "record-steps": (lambda g: f"{head}\n{damaged(steps, g)}".encode(), try_record),
    }


def too_slow(*_):
    raise KeyboardInterrupt("It takes too long.")  # which no parser catches


def outcome(attempt, content):
    """`accepted`, `refused`, or a traceback."""
    signal.setitimer(signal.ITIMER_PROF, MOST_SECONDS)
    try:
        try:
            attempt(content)
        except (rollick.BadInput, rollick.IllegalMove) as error:
            lines = str(error).split("\n")
            assert all(0 < len(line) < 2000 for line in lines), "The message is empty or huge."
            assert not any(map(is_control, "".join(lines))), "The message has a control character."
            return "refused"
    except (Exception, KeyboardInterrupt) as error:
        if isinstance(error, KeyboardInterrupt) and not error.args:
            raise
        return traceback.format_exc(-4)
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return "accepted"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="kinds of input; by default, all")
    parser.add_argument("--seconds", type=float, default=10, help="of CPU time for each kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, default=Path(tempfile.gettempdir(), "rollick-fuzz"))
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    signal.signal(signal.SIGPROF, too_slow)
    total, seen = Counter(), set()
    for kind, (make, attempt) in targets().items():
        if options.only and kind not in options.only:
            continue
        generator, counts = Random(options.seed), Counter()
        end = time.process_time() + options.seconds
        while time.process_time() < end:
            result = outcome(attempt, content := make(generator))
            is_fault = result not in ("accepted", "refused")
            counts["faults" if is_fault else result] += 1
            if is_fault and (place := tuple(re.findall("File .*", result))) not in seen:
                seen.add(place)
                options.keep.mkdir(exist_ok=True)
                (kept := options.keep / f"{len(seen)}-{kind}").write_bytes(content)
                print(f"\n{kept}\n{result[-2500:]}")
        print(f"{kind}: {counts.total():,} inputs, {dict(counts)}", flush=True)
        total += counts
    print(f"In all: {total.total():,} inputs, {total['faults']} faults")
    raise SystemExit(bool(total["faults"]))


if __name__ == "__main__":
    main()
