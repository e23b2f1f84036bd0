"""The system's Firefox, driven over WebDriver BiDi. Playwright can drive only its own build."""

import json
import os
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.web.browsers import installed
from tests.web.harness import PATIENCE, until

_PREFERENCES = {
    # No name resolves and no proxy is used, so nothing but a numeric address can be reached.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "ui.prefersReducedMotion": 1,
    "ui.useOverlayScrollbars": 1,  # as on a phone
}

# The middle of the first control whose name starts so, in view; or null until it is ready.
_FIND = """name => {
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const start = new RegExp(`^${name}(?![a-z0-9])`);
  const named = (each) => each.ariaLabel ?? (each.labels?.[0] ?? each).textContent;
  const control = [...within.querySelectorAll("button, a, input")]
    .find((each) => each.checkVisibility() && start.test(named(each).trim()));
  if (control?.matches("[data-deaf]")) return null;
  control?.scrollIntoView({block: "nearest", behavior: "instant"});
  const box = control?.getBoundingClientRect();
  return box ? {x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2)} : null;
}"""


@contextmanager
def firefox(profile):
    """The one tab of a new Firefox, which keeps its files in the folder `profile`."""
    program = installed("firefox-esr", "firefox")
    lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _PREFERENCES.items()]
    (profile / "user.js").write_text("".join(lines))
    options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
    process = subprocess.Popen([program, *options], env={**os.environ, "HOME": str(profile)})
    try:
        note = profile / "WebDriverBiDiServer.json"
        until(lambda: note.exists() and note.read_text().rstrip().endswith("}"))
        address = "ws://{ws_host}:{ws_port}/session".format(**json.loads(note.read_text()))
        with connect(address, proxy=None, max_size=None, open_timeout=PATIENCE) as socket:
            yield Tab(socket)
    finally:
        process.terminate()
        process.wait()


class Tab:
    def __init__(self, socket):
        self.errors = []
        self._socket = socket
        self._sent = 0
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._id = self._ask("browsingContext.create", type="tab")["context"]

    def before_each_page(self, script):
        self._ask("script.addPreloadScript", functionDeclaration=f"() => {script}")

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._id, viewport=viewport)

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._id, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        """Call a function in the page, with JSON in and out."""
        call = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        target = {"context": self._id}
        answer = self._ask("script.evaluate", expression=call, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def click(self, name):
        """A real click on the first button, link or field whose name starts so."""
        until(lambda: self.evaluate(_FIND, name))
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", **self.evaluate(_FIND, name)}, *press])

    def type(self, text):
        self._act("key", [{"type": way, "value": c} for c in text for way in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._ask("input.performActions", context=self._id, actions=[source])

    def _ask(self, method, **params):
        self._sent += 1
        self._socket.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != self._sent:
            if message["params"].get("type") == "javascript":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", f"{method}: {message['message']}"
        return message["result"]
