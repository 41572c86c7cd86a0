"""A real server and a real browser, for every game's tests.

    pytest_plugins = ["tests.browser"]
    pytestmark = pytest.mark.browser

    def test_undo(serve, visit):
        server = serve("--demo")
        gm = visit(server, f"/scenes/{server.fight('savage')}")
        gm.tap("Play this step for me")
        gm.tap("Undo")
        assert gm.taps == 2

A test fails on any console error, server traceback or request that leaves the server.
It is both imported and loaded as a plugin, hence PYTEST_DONT_REWRITE.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import Error, expect

from benchmarks.chromium import PROGRAM, READY, launched

LAPTOP = (1366, 768)
PHONE = (390, 844)

_ROOT = Path(__file__).resolve().parents[1]
_MAIN = "import sys, wilddie.cli; sys.exit(wilddie.cli.main())"
_PATIENCE_MS = 20_000
_OUTAGE = ("ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "ERR_INTERNET", "WebSocket connection to")

expect.set_options(timeout=_PATIENCE_MS)


class Server:
    """`wilddie serve` on a free loopback port. `api` calls the routes as the GM."""

    def __init__(self, folder, *options, module=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.campaign = folder / "test.wilddie"
        self.errors = folder / "stderr.txt"
        program = [sys.executable, *(["-m", module] if module else ["-c", _MAIN])]
        self.command = [*program, "serve", str(self.campaign), "--json", "--no-browser", *options]
        self.port = 0
        self.was_killed = False
        self.start()

    def start(self):
        with self.errors.open("a") as errors:
            command = [*self.command, "--port", str(self.port)]
            self.process = subprocess.Popen(
                command, cwd=_ROOT, stdout=subprocess.PIPE, stderr=errors, text=True
            )
        line = self.process.stdout.readline()
        assert line, self.errors.read_text()
        said = json.loads(line)
        self.url, self.key = said["url"], said["gm_key"]
        self.port = httpx.URL(self.url).port
        self.api = self.client(self.key)

    def client(self, key):
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        base = f"{self.url}/api/v1/"
        return httpx.Client(
            base_url=base, headers=headers, trust_env=False, verify=False, timeout=30
        )

    def kill(self):
        """As `kill -9` does."""
        self.was_killed = True
        self.process.kill()
        self.process.wait()

    def restart(self):
        """Kill it, and start it again on the same port and campaign."""
        self.kill()
        self._check_output()
        self.start()

    def fight(self, game):
        """The id of that game's newest fight."""
        return [f["id"] for f in self.api.get("fights").json()["fights"] if f["game"] == game][-1]

    def stop(self):
        self.process.terminate()
        self.process.wait(20)
        self._check_output()

    def _check_output(self):
        self.api.close()
        with self.process.stdout as stdout:
            assert not stdout.read(), "the server printed more than its one line"
        assert "Traceback" not in self.errors.read_text(), self.errors.read_text()


class Visitor:
    """A browser tab. `taps` counts what went through `tap`, `type` and `press`."""

    def __init__(self, page, server, url=None):
        self.page = page
        self.url = url or server.url
        self._frames = []
        self._pages = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._keep_frame))
        self.server = server
        self.taps = 0
        self.was_offline = False
        self.faults = []
        page.on("console", lambda said: said.type == "error" and self.faults.append(said.text))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("request", self._check_request)

    def go(self, path):
        self.page.goto(self.url + path)
        self.settle()

    def find(self, name, within=None):
        """The button or link with exactly this label, or with one that matches a pattern."""
        scope = self.page.locator(within) if isinstance(within, str) else within or self.page
        button = scope.get_by_role("button", name=name, exact=True)
        return button.or_(scope.get_by_role("link", name=name, exact=True))

    def tap(self, target, within=None):
        """Tap a label or a locator, deliberately, and wait until that has taken effect."""
        locator = target if hasattr(target, "click") else self.find(target, within)
        self._deliberately(locator.click)

    def press(self, key):
        self._deliberately(lambda: self.page.keyboard.press(key))

    def type(self, label, words, enter=False):
        """Fill in a box. With its Enter, that is one tap."""
        field = self.page.get_by_label(label, exact=True)
        self._deliberately(lambda: (field.fill(words), enter and field.press("Enter")))

    def arrive(self, pattern):
        """Wait for the page that a tap leads to, such as `**/scenes/*`."""
        self.page.wait_for_url(pattern)
        self.settle()

    def settle(self):
        busy = "document.querySelector('[data-pending], [data-revision][aria-busy]')"
        self.page.wait_for_function(f"{READY} && !{busy}")

    def sees(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    def set_offline(self, offline):
        self.was_offline = True
        self.page.context.set_offline(offline)

    def record_pages(self):
        """Keep the source of every page from now on, for `received`."""

        def keep(response):
            if response.request.resource_type == "document" and response.ok:
                with suppress(Error):  # the tab has already gone on to another page
                    self._pages.append(response.text())

        self.page.on("response", keep)

    def received(self):
        """All that the server has sent to a player's tab: pages and websocket frames."""
        self.page.evaluate("0")
        return "\n".join([*self._pages, *self._frames])

    def overflow(self):
        """How many pixels do not fit the window, across and down."""
        return tuple(
            self.page.evaluate(
                """() => {
                    const parts = [document.documentElement, document.querySelector(".wd-main")];
                    const most = (extra) => Math.max(...parts.map(extra));
                    return [most((part) => part.scrollWidth - part.clientWidth),
                            most((part) => part.scrollHeight - part.clientHeight)];
                }"""
            )
        )

    def shot(self, name):
        """Save a screenshot, if WILDDIE_SHOTS names a folder for them."""
        if folder := os.environ.get("WILDDIE_SHOTS"):
            time.sleep(0.4)
            self.page.screenshot(path=Path(folder) / f"{name}.png")

    def check(self):
        outage = self.server.was_killed or self.was_offline
        faults = [f for f in self.faults if not (outage and any(word in f for word in _OUTAGE))]
        assert not faults, faults

    def _deliberately(self, action):
        # Tests tap faster than people, and would be taken for double taps.
        self.settle()
        self.page.evaluate("wilddie.forgetLastTap()")
        action()
        self.taps += 1
        self.settle()

    def _keep_frame(self, frame):
        self._frames.append(str(frame))

    def _check_request(self, request):
        if not request.url.startswith((f"{self.url}/", "data:", "blob:")):
            self.faults.append(f"a request left the server: {request.url}")


@pytest.fixture(scope="module")
def chromium():
    if PROGRAM is None:
        pytest.skip("Chromium is not on PATH")
    with launched() as browser:
        yield browser


@pytest.fixture
def serve(tmp_path):
    """`serve(*options)` starts a Server with a campaign of its own."""
    servers = []

    def start(*options, module=None):
        servers.append(Server(tmp_path / f"server-{len(servers)}", *options, module=module))
        return servers[-1]

    yield start
    for server in servers:
        server.process.terminate()
    for server in servers:
        server.stop()


@pytest.fixture
def visit(chromium, serve):
    """`visit(server, path, size, dark)` opens a page as the GM, in a browser of its own.

    With no path it opens nothing yet. `url` is for a table that is shared at another address.
    """
    visitors = []

    def open_page(server, path="/", size=LAPTOP, dark=False, url=None):
        context = chromium.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=size == PHONE,
            is_mobile=size == PHONE,
            color_scheme="dark" if dark else "light",
        )
        context.set_default_timeout(_PATIENCE_MS)
        visitors.append(Visitor(context.new_page(), server, url))
        if path is not None:
            visitors[-1].go(path)
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    for visitor in visitors:
        visitor.check()


@pytest.fixture
def sit(visit):
    """`sit(server, name, *characters)` gives a player a seat, and opens it on a phone.

    If a character is not on the roster yet, every game's examples are added first.
    """

    def open_seat(server, name, *characters, size=PHONE, dark=False):
        seat = {"name": name, "characters": characters}
        answer = server.api.post("seats", json=seat)
        if answer.status_code == 400:
            gm = visit(server)
            for path in [a.get_attribute("href") for a in gm.find("Roster").all()]:
                gm.go(path)
                gm.tap("Add the examples")
            gm.page.close()
            answer = server.api.post("seats", json=seat)
        phone = visit(server, None, size, dark)
        phone.seat = answer.raise_for_status().json()
        phone.record_pages()
        phone.go(f"/join?key={phone.seat['key']}")
        return phone

    return open_seat
