"""Open every screen at every size, print its layout faults, and write contact sheets."""

import argparse
import os
import sys
import tempfile
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.gallery.checker import described
from tests.gallery.sheets import write_sheets
from tests.gallery.state import all_states
from tests.gallery.tour import DEVICES, THEMES, touring
from tests.web.browsers import launch_chromium


def read_options():
    parser = argparse.ArgumentParser("python -m tests.gallery", description=__doc__)
    add = parser.add_argument
    add("patterns", nargs="*", metavar="NAME-PATTERN", help="part of a name; * and ? are wild")
    add("--size", action="append", choices=[str(device) for device in DEVICES])
    add("--theme", action="append", choices=THEMES)
    add("--output", type=Path, default=Path(__file__).parents[2] / "gallery", metavar="DIR")
    add("--whole-page", action="store_true", help="picture all of a page, not just the screenful")
    add("--no-pictures", action="store_true", help="only print the faults, which is quicker")
    add("--list", action="store_true", help="print the states' names")
    options = parser.parse_args()
    states = all_states()
    wanted = [f"*{pattern}*" for pattern in options.patterns or [""]]
    for pattern in wanted:
        if not any(fnmatch(name, pattern) for name in states):
            parser.error(f"No state's name matches {pattern}. --list shows them.")
    options.states = [s for s in states.values() if any(fnmatch(s.name, p) for p in wanted)]
    options.devices = [d for d in DEVICES if not options.size or str(d) in options.size]
    options.themes = [theme for theme in THEMES if theme in (options.theme or THEMES)]
    return options


def show_state(tour, state, options, pictures):
    """Print a state's faults. Returns its shots, and whether it is sound."""
    shots, places = [], defaultdict(dict)
    for device in options.devices:
        try:
            shots += tour.shots(state, device, options.themes, pictures, options.whole_page)
        except (Error, AssertionError) as error:
            places[f"not reached: {error}"][str(device)] = options.themes
            break
    for shot in shots:
        for line in described(shot.faults):
            places[line].setdefault(str(shot.device), []).append(shot.theme)
    print(f"{state.name}: {'FAULTS' if places else 'ok'}")
    for line, sizes in places.items():
        where = [s if seen == options.themes else f"{s} {seen[0]}" for s, seen in sizes.items()]
        print(f"    {line}  [{', '.join(where)}]")
    sys.stdout.flush()
    return shots, not places


def main():
    options = read_options()
    if options.list:
        print(*(state.name for state in options.states), sep="\n")
        return 0
    pictures = None if options.no_pictures else options.output / "shots"
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        os.environ.setdefault("ROLLICK_HOME", str(options.output / "home"))  # for solved tables
        browser = launch_chromium(playwright)
        with touring(browser, Path(scratch)) as tour:
            shown = [show_state(tour, state, options, pictures) for state in options.states]
        shots = [shot for taken, _ in shown for shot in taken]
        shots.sort(key=lambda shot: DEVICES.index(shot.device))
        for theme in options.themes if pictures and shots else ():
            for old in options.output.glob(f"{theme}-[0-9][0-9]-*x*.png"):
                old.unlink()
            themed = [shot for shot in shots if shot.theme == theme]
            sheets = write_sheets(browser, themed, options.output, not options.whole_page)
            print(*sheets, sep="\n")
    faulty = sum(not sound for _, sound in shown)
    print(f"{faulty} of {len(shown)} states have faults.")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
