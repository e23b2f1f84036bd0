"""Where a game's news and questions appear: as a transcript, or under a redrawn picture."""

import shutil
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass

from rich.text import Text

from rollick.core.errors import BadInput
from rollick.core.setup import Seat
from rollick.core.text import printable
from rollick.terminal.dialogue import Dialogue
from rollick.terminal.drawing import Lines, flowed, in_columns, seat_colour, show
from rollick.terminal.output import console, warn
from rollick.terminal.ticking import kept_fresh

Picture = Callable[[int, int], Lines]  # drawn to fit a width and a height

_REMEMBERED = 200  # paragraphs of news
_UNDER_PICTURE = 9  # rows kept for the news and the question
_LEAST_NEWS = 3  # rows, under a picture that is taller than it was asked to be
_TO_TYPE = 5  # columns left for the answer, beside the reminder of the keys
_REFUSAL = "bold red"
_PAPER = (100, 40)  # the room for a picture off a terminal


@dataclass(frozen=True)
class Prompt:
    """A question as it is put on the screen."""

    lines: Sequence[str]
    choices: Sequence[str] = ()  # each `key: label`
    page: Picture | None = None  # what to look at meanwhile, in place of the table
    keys: str = ""  # a reminder of the keys that always work


class Transcript:
    """Each line follows the last, and nothing waits or is drawn twice."""

    redraws = False

    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self.status: Callable[[], str] = lambda: ""  # such as a clock; it stays in view
        self._last_status = ""

    def tell(self, sentence: str, *, fresh: bool = False) -> None:
        """Something that happened. A `fresh` sentence opens a paragraph."""
        self.dialogue.say(sentence)

    def part(self) -> None:
        """Whatever is told next opens a paragraph."""

    def note(self, *lines: str, style: str = "") -> None:
        """A hint or the like, which matters only until the next answer."""
        self.dialogue.say(*lines)

    def refuse(self, reason: str) -> None:
        """The answer was no good, so the question stands, and its hint with it."""
        self.dialogue.say(reason)

    def warn(self, message: str) -> None:
        warn(message)

    def look(self, picture: Picture) -> None:
        show(picture(*room()))

    def beat(self, seconds: float) -> None:
        """Let the people watch a bot's turn."""
        if self.dialogue.live:
            time.sleep(seconds)

    def read(self, prompt: Prompt) -> str:
        if prompt.page:
            self.look(prompt.page)
        if (status := self.status()) and status != self._last_status:
            self._last_status = status
            self.dialogue.say(status)
        self.dialogue.say(*prompt.lines, *prompt.choices)
        return self.dialogue.read_line("> " if self.dialogue.live else "")

    def history(self) -> None:
        self.note("Everything that happened is above.")

    def close(self) -> None:
        """Leave the last position on the screen."""


class LiveDisplay(Transcript):
    """The table on top, the latest news under it, and the question at the foot."""

    redraws = True

    def __init__(
        self,
        dialogue: Dialogue,
        picture: Picture,
        seats: Sequence[Seat],
        safe_keys: Collection[str] = (),
    ) -> None:
        """The `safe_keys` work between pages too, where the question has not been seen."""
        super().__init__(dialogue)
        self._safe_keys = safe_keys
        # People have seen their own moves, but the bots' may need more than one page.
        self._waits_for_reader = any(seat.bot for seat in seats)
        names = [seat.name for seat in seats]
        self._picture = picture
        self._names = sorted(enumerate(names), key=lambda seated: -len(seated[1]))
        self._news: deque[str] = deque(maxlen=_REMEMBERED)
        self._unread = 0  # paragraphs
        self._subject: str | None = None  # of the last sentence, if another may join it
        self._parted = True
        self._notes: Lines = []
        self._last_notes: Lines = []
        self._warnings: list[str] = []
        self._console = console()
        print("\n" * (room()[1] - 1), end="")  # what was on the screen scrolls away, and is kept

    def tell(self, sentence: str, *, fresh: bool = False) -> None:
        sentence = printable(sentence)
        subject = next((name for _, name in self._names if sentence.startswith(f"{name} ")), None)
        if fresh or self._parted or not self._unread:
            self._news.append(sentence)
            self._unread = min(self._unread + 1, _REMEMBERED)
        elif subject and subject == self._subject:
            self._news[-1] = f"{self._news[-1][:-1]},{sentence.removeprefix(subject)}"
        else:
            self._news[-1] += f" {sentence}"
        self._subject = subject if sentence.endswith(".") and ":" not in sentence else None
        self._parted = False

    def part(self) -> None:
        self._parted = True

    def note(self, *lines: str, style: str = "") -> None:
        self._notes += [Text(printable(line), style) for line in lines]

    def refuse(self, reason: str) -> None:
        self._keep_notes()
        self.note(reason, style=_REFUSAL)

    def warn(self, message: str) -> None:
        self._warnings.append(message)
        self.note(message, style="bold yellow")

    def look(self, picture: Picture) -> None:
        width, height = room()
        self._turn_pages([], self._wrapped(picture(width, height - 1)), leave=0)
        self._keep_notes()

    def beat(self, seconds: float) -> None:
        self._draw(self._table(1), [Text()])
        time.sleep(seconds)

    def read(self, prompt: Prompt) -> str:
        width, height = room()
        choices = [Text(printable(choice)) for choice in prompt.choices]
        for choice in choices:
            choice.highlight_regex(r"^\S+?:", "bold cyan")
        menu = flowed(choices, width)
        asked = [Text(printable(line), "bold") for line in prompt.lines]
        foot = self._wrapped([*self._notes, *asked])
        foot += self._wrapped(menu if len(menu) <= 2 else in_columns(choices, width))
        keys = prompt.keys
        while len(keys) + _TO_TYPE > width and " · " in keys:  # the last ones matter most
            keys = keys.partition(" · ")[2]
        foot.append(Text.assemble((keys, "dim"), ("> ", "bold")))
        top = prompt.page(width, height - len(foot)) if prompt.page else self._table(len(foot))
        top = self._wrapped(top)
        unread = self._unread_news()
        if self._waits_for_reader and not prompt.page:
            self._turn_pages(self._table(1), unread, leave=max(1, height - len(top) - len(foot)))
        self._turn_pages([], foot, leave=height)  # or its first lines would scroll away unread
        self._draw(top, foot)
        self._last_notes, self._notes, self._unread = self._notes, [], 0
        if prompt.page or not self.status() or len(top) + len(foot) > height:
            return self.dialogue.read_line()
        with kept_fresh(len(top), self._status_line):
            return self.dialogue.read_line()

    def history(self) -> None:
        self.look(lambda _, height: self._wrapped(self._paragraphs())[-3 * height :])

    def close(self) -> None:
        self._notes = []
        self._draw(self._table(1), [Text()], spare=3)
        for message in self._warnings:
            warn(message)

    def _keep_notes(self) -> None:
        """The question is put again, so its hint stays."""
        kept, self._last_notes = [n for n in self._last_notes if n.style != _REFUSAL], []
        self._notes = kept + self._notes

    def _table(self, foot: int) -> Lines:
        """The picture keeps one size from question to question, unless a long one needs room."""
        width, height = room()
        status = [Text(line, "bold") for line in [self._status_line()] if line]
        foot += len(status)
        rows = height - max(foot + 1, height // 4, _UNDER_PICTURE)
        lines = self._wrapped(self._picture(width, rows))
        most = max(1, height - foot - _LEAST_NEWS)
        # News that has been read is no reason to cut the picture.
        if len(lines) > max(rows, most, height - foot - max(1, len(self._unread_news()))):
            lines = [*lines[: most - 1], Text("… v shows all", "dim")]
        return [*lines, *status]

    def _unread_news(self) -> Lines:
        return self._wrapped(self._paragraphs()[len(self._news) - self._unread :])

    def _status_line(self) -> str:
        return self.status()[: room()[0] - 1]

    def _turn_pages(self, top: Lines, lines: Lines, leave: int) -> None:
        """Show `lines` under `top` a page at a time, until only `leave` of them remain."""
        size = max(1, room()[1] - len(top) - 1)
        while len(lines) > leave:
            page, lines = lines[:size], lines[size:]
            skip = ", or 0 to skip" * (len(lines) > leave)
            _paint([*top, *page, Text(f"Press Enter to go on{skip} > ", "dim")])
            with suppress(BadInput):
                typed = self.dialogue.read_line().strip().lower()
                if typed.partition(" ")[0] in self._safe_keys:
                    self.dialogue.typed_ahead = typed
                if typed == "0" or self.dialogue.typed_ahead:
                    return

    def _draw(self, top: Lines, foot: Lines, spare: int = 0) -> None:
        size = max(0, room()[1] - len(top) - len(foot) - spare)
        paragraphs = self._paragraphs()
        for read in paragraphs[: len(paragraphs) - self._unread]:
            read.stylize("dim")
        news = self._wrapped(paragraphs[-size:])[-size:] if size else []
        _paint([*top, *news, *foot])

    def _paragraphs(self) -> Lines:
        paragraphs = [Text(paragraph) for paragraph in self._news]
        for paragraph in paragraphs:
            for seat, name in self._names:
                if paragraph.plain.startswith(name):
                    paragraph.stylize(f"bold {seat_colour(seat)}", 0, len(name))
                    break
        return paragraphs

    def _wrapped(self, lines: Lines) -> Lines:
        width = room()[0]
        return [
            part
            for line in lines
            for part in ([line] if line.cell_len <= width else line.wrap(self._console, width))
        ]


def room() -> tuple[int, int]:
    """The columns and rows that there are to draw in."""
    if not console().is_terminal:
        return _PAPER
    columns, rows = shutil.get_terminal_size()
    return max(columns, 20), max(rows, 8)


def _paint(lines: Lines) -> None:
    show(lines, end="", clear=True)
