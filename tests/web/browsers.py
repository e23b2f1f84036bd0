"""The system's own browsers, driven by Playwright."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.web.harness import PATIENCE

PHONE, DESKTOP = {"width": 375, "height": 740}, {"width": 1280, "height": 800}

# A test presses faster than any hand, and the page would take its presses for one run. So each is
# dated a second after the last. The tests of runs install Playwright's clock, which undoes this.
_UNHURRIED = """{
  const dates = new WeakMap();
  let latest = -1e9;
  Object.defineProperty(Event.prototype, "timeStamp", {
    configurable: true,
    get() { return dates.get(this) ?? dates.set(this, (latest += 1000)).get(this); },
  });
}"""

expect.set_options(timeout=PATIENCE * 1000)


def installed(*names):
    """The path of the first such program. With none the test is skipped, or in CI fails."""
    for name in names:
        if program := shutil.which(name):
            return program
    stop = pytest.fail if os.environ.get("ROLLICK_REQUIRE_BROWSER") == "1" else pytest.skip
    return stop(f"This needs {names[0]} on PATH.")


def launch_chromium(playwright):
    # The shell is the same engine, at half the cost: it draws no window around each page.
    shell = shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(
        executable_path=shell or installed("chromium", "chromium-browser"),
        # With no hinting, text measures the same in both.
        args=["--no-proxy-server", "--disable-gpu", "--font-render-hinting=none"],
    )


def watched_page(context, errors):
    """A new page, whose script errors and breaches of the content policy go into `errors`."""

    def hear(said):
        if re.search("Security.Policy", said.text):
            errors.append(said.text)

    page = context.new_page()
    page.set_default_timeout(PATIENCE * 1000)
    page.add_init_script(_UNHURRIED)
    page.on("pageerror", lambda error: errors.append(error.stack or error.message))
    page.on("console", hear)
    return page
