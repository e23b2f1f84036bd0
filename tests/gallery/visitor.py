"""One person at one device: what a state uses to reach its screen."""

import re

from tests.web.browsers import watched_page

# Counts the page's requests, so that `settle` can wait for their answers.
COUNT_REQUESTS = """{
  const send = window.fetch;
  window.unanswered = 0;
  window.fetch = (...request) => {
    window.unanswered++;
    return send(...request).finally(() => window.unanswered--);
  };
}"""

# Resolves once the page has loaded what it asked for, and has stood still for a while.
SETTLE = """async () => {
  const deadline = performance.now() + 30000;
  let [still, changed] = [0, true];
  const notice = () => { changed = true; };
  new MutationObserver(notice).observe(document, {subtree: true, childList: true});
  addEventListener("scroll", notice, true);
  while (still < 3) {
    if (performance.now() > deadline) throw new Error("The page never came to rest.");
    changed = false;
    await new Promise((done) => setTimeout(() => requestAnimationFrame(done), 40));
    const waiting = window.unanswered || document.fonts.status === "loading"
      || document.querySelector("[data-busy], [data-deaf], [data-checking], [aria-busy=true]")
      || [...document.images].some((image) => !image.complete && image.checkVisibility());
    still = changed || waiting ? 0 : still + 1;
  }
}"""


class Visitor:
    def __init__(self, context, served):
        self.served = served
        self.errors = []
        self.page = watched_page(context, self.errors)
        self.page.set_default_timeout(30_000)
        self.page.add_init_script(COUNT_REQUESTS)
        self._guests = []

    def start_afresh(self):
        """Leave the last state's room, and forget all that it stored."""
        self.page.goto(f"{self.served.url}/static/icon.svg")
        self.page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
        self.errors.clear()
        while self._guests:
            self._guests.pop().socket.close()

    def remember(self, key, value):
        """Store a value as js/memory.js does."""
        script = "([key, value]) => localStorage.setItem(`rollick.${key}`, JSON.stringify(value))"
        self.page.evaluate(script, [key, value])

    def open(self, path):
        self.page.goto(self.served.url + path)
        self.page.wait_for_selector("main > *", state="attached")

    def settle(self):
        self.page.evaluate(SETTLE)

    def press(self, name):
        """Press the first button whose name starts so, in the open dialog if there is one."""
        self.settle()
        dialogs = self.page.locator("dialog[open]")
        within = dialogs.last if dialogs.count() else self.page
        within.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first.click()

    def host(self, game, **wanted):
        """The host of a new lobby, as a client of the protocol."""
        return self._kept(self.served.lobby(game, **wanted))

    def upload(self, game):
        """The host of a room that goes on with `game`. Its seats are open."""
        return self._kept(self.served.upload(game))

    def guest(self, host):
        """Someone else in the host's room."""
        return self._kept(self.served.join(host.id))

    def enter(self, member):
        """Open a member's room in the browser, as that member."""
        self.remember(f"room.{member.id}", {"token": member.token})
        self.open(f"/r/{member.id}")

    def table(self, game, *moves, seat="mover", hints=True):
        """Sit at `game` after `moves`. Seat 0 hosts, all are present, and seat None watches.

        Returns each seat's member, whose `play` makes a move while the page is open.
        """
        game = game.copy()
        for move in moves:
            game.play(move)
        host = self.upload(game)
        host.do("configure", hints=hints)
        members = [host, *(self.guest(host) for _ in game.setup.players[1:])]
        for number, member in enumerate(members):
            if not game.setup.players[number].bot:
                member.do("claim", seat=number)
        if seat == "mover":
            seat = game.to_move or 0
        self.enter(self.guest(host) if seat is None else members[seat])
        self.page.wait_for_selector(".dock", state="attached")
        return members

    def _kept(self, member):
        self._guests.append(member)
        return member
