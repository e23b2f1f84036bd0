"""Opening states on each device, and judging them in each theme."""

from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from starlette.staticfiles import StaticFiles

from tests.gallery.checker import Fault, find_faults
from tests.gallery.visitor import Visitor
from tests.web.harness import Served
from tests.web.seeded import seeded_chance


@dataclass(frozen=True)
class Device:
    width: int
    height: int
    phone: bool
    across: int  # how many fit side by side on a contact sheet

    def __str__(self):
        return f"{self.width}x{self.height}"


DEVICES = [
    Device(360, 640, phone=True, across=4),
    Device(390, 844, phone=True, across=4),
    Device(844, 390, phone=True, across=2),
    Device(768, 1024, phone=False, across=3),
    Device(1366, 680, phone=False, across=2),
]
THEMES = ["light", "dark"]


@dataclass
class Shot:
    state: str
    device: Device
    theme: str
    faults: list[Fault]
    picture: Path | None = None


def _static_files_kept():
    """Asking after each script at each of a tour's thousand loads would be a third of its work."""
    usual = StaticFiles.file_response

    def file_response(*arguments, **options):
        response = usual(*arguments, **options)
        response.headers["cache-control"] = "max-age=3600"
        return response

    return mock.patch.object(StaticFiles, "file_response", file_response)


@contextmanager
def touring(browser, folder):
    """A tour with a seeded server of its own, which keeps its rooms in `folder`."""
    with seeded_chance(), _static_files_kept():
        tour = Tour(browser, Served(folder / "rooms.sqlite3", simulation_turns=1500))
        try:
            yield tour
        finally:
            tour.close()


class Tour:
    def __init__(self, browser, served):
        self._browser, self._served = browser, served
        self._visitors = {}

    def shots(self, state, device, themes=THEMES, pictures=None, whole_page=False):
        """A shot in each theme, with its picture if `pictures` names a folder."""
        # Each size loads the page anew: a resized one would keep its scroll and its measurements.
        visitor = self._visitor(device)
        page = visitor.page
        visitor.start_afresh()
        page.emulate_media(color_scheme=themes[0])
        state.reach(visitor)
        visitor.settle()
        for theme in themes:
            page.emulate_media(color_scheme=theme)
            page.wait_for_selector(f"html[data-theme={theme}]", state="attached")
            picture = pictures and pictures / f"{state.name}-{device}-{theme}.png"
            if picture:
                page.screenshot(path=picture, full_page=whole_page)
            faults = find_faults(page, device.phone, state.needs, state.reaches)
            faults += [Fault("error", "script", error) for error in visitor.errors]
            yield Shot(state.name, device, theme, faults, picture)

    def close(self):
        for visitor in self._visitors.values():
            visitor.page.context.close()
        self._served.stop()

    def _visitor(self, device):
        if device.phone not in self._visitors:
            context = self._browser.new_context(
                is_mobile=device.phone, has_touch=device.phone, reduced_motion="reduce"
            )
            self._visitors[device.phone] = Visitor(context, self._served)
        visitor = self._visitors[device.phone]
        visitor.page.set_viewport_size({"width": device.width, "height": device.height})
        return visitor
