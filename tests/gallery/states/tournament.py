"""The page that `rollick tournament --output league.html` writes."""

import tempfile
from functools import cache
from pathlib import Path

import pytest

from tests.gallery.state import state
from tests.simulation.league.classes import bot, hand_in, league_of

STUDENTS = ["Al Wu", "Maximiliane Featherstonehaugh", "陈伟", *(f"Student {n}" for n in range(15))]
# The gallery waits for this mark, which the page has no need of.
MARK_THEME = """() => {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const mark = () => { document.documentElement.dataset.theme = dark.matches ? "dark" : "light"; };
  dark.addEventListener("change", mark);
  mark();
}"""


@cache
def league_page():
    chance = "return random.choice(state.moves())"
    files = {f"{name}_1234_assignsubmission_file/bot.py": bot(chance) for name in STUDENTS}
    files |= {
        "a_file_with_a_very_long_name_final_version_2.py": bot("assert random.random() > 0.01"),
        "typo.py": bot("if True pass"),
        "first_bot.ipynb": "",
    }
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROLLICK_HOME", folder)
        return league_of(hand_in(Path(folder, "class"), files), "bot:steady", games=8).page()


@state(each=["standings", "meetings", "faults"])
def tournament(visitor, part):
    page = visitor.page
    page.goto("about:blank")
    page.set_content(league_page())
    page.evaluate(MARK_THEME)
    if part != "standings":
        page.locator("section").nth(int(part == "faults")).evaluate("part => part.scrollIntoView()")
