"""The table under load: a tap to eight browsers, a long history, and many reloads.

    python benchmarks/table.py [tap] [history] [reloads]

Run it on a quiet machine with Chromium on PATH. Memory is read from /proc, so it needs Linux.
"""

import json
import re
import statistics
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from chromium import READY, launched

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.history import History
from wilddie.core.encounterfile import load_encounter

COMBATANTS = 40
BROWSERS = 8
TAPS = 40
STEPS = 10_000
SAMPLE = 100
RELOADS = 300
# Notes when each revision has been put on the page and its frame is about to be painted.
WATCH = """() => {
    window.shown = {};
    const marker = document.querySelector("[data-revision]");
    new MutationObserver(() => {
        const revision = marker.dataset.revision;
        requestAnimationFrame(() => (shown[revision] ??= Date.now()));
    }).observe(marker, { attributes: true });
    addEventListener("click", () => (window.tapped = Date.now()), true);
}"""


def crowded_fight(campaign: Campaign) -> History:
    encounter = load_encounter(Path(__file__).with_name("melee.yaml"))
    heroes, (extras, chief) = encounter.sides.values()
    extras = replace(extras, count=COMBATANTS - len(heroes) - 1)
    encounter.sides["Orcs"] = [extras, chief]
    ids = campaign.shelf(encounter.pack.game).add_all([(hero.sheet, True) for hero in heroes])
    for n in range(BROWSERS - 1):
        campaign.seats.add(f"Player {n + 1}", (ids[n % len(ids)],))
    fight = campaign.scene(campaign.start_fight(encounter))
    assert len(fight.play.figures()) == COMBATANTS
    return fight


@contextmanager
def table(folder: Path):
    """A running server's process, a function that opens a page, and the seats' paths."""
    path = folder / "table.wilddie"
    with closing(Campaign(path)) as campaign:
        paths = [f"/scenes/{crowded_fight(campaign).id}"]
        paths += [f"/join?key={seat.key}" for seat in campaign.seats.players()]
    command = [sys.executable, "-m", "wilddie", "serve", str(path), "--port", "0"]
    server = subprocess.Popen([*command, "--no-browser", "--json"], stdout=subprocess.PIPE)
    try:
        url = json.loads(server.stdout.readline())["url"]
        with launched() as browser:

            def open_page(path: str):
                width, height = (390, 844) if "join" in path else (1366, 768)
                page = browser.new_page(viewport={"width": width, "height": height})
                page.goto(url + path)
                page.wait_for_function(READY)
                return page

            yield server, open_page, paths
    finally:
        server.terminate()
        server.wait()


def tap(folder: Path) -> None:
    with table(folder) as (_, open_page, paths):
        pages = [open_page(path) for path in paths]
        for page in pages:
            page.evaluate(WATCH)
        gm, delays = pages[0], []
        play = gm.get_by_role("button", name="Play this step for me")
        for revision in range(1, TAPS + 1):
            (play if play.is_enabled() else gm.get_by_role("button", name="Undo")).click()
            time.sleep(0.7)  # past the double-tap guard, and off the cores meanwhile
            shown = [page.wait_for_function(f"shown[{revision}]").json_value() for page in pages]
            delays.append(max(shown) - gm.evaluate("tapped"))
    print(
        f"A tap reaches the last of {BROWSERS} browsers, with {COMBATANTS} combatants:"
        f" median {statistics.median(delays):.0f} ms, worst {max(delays)} ms (aim: 200 ms median)"
    )


def history(folder: Path) -> None:
    """The same override each time, so that only the length of the history differs."""
    with closing(Campaign(folder / "long.wilddie")) as campaign:
        old, young = crowded_fight(campaign), crowded_fight(campaign)

        def step(fight: History) -> float:
            act = {"do": "pool", "bennies": fight.revision % 5}
            start = time.perf_counter()
            fight.move(fight.revision, lambda play: play.act(act))
            fight.log(-40)
            return time.perf_counter() - start

        for _ in range(100):
            step(young)
        early = statistics.median(step(young) for _ in range(SAMPLE))
        for _ in range(STEPS):
            step(old)
        late = statistics.median(step(old) for _ in range(SAMPLE))
    print(
        f"A step costs {early * 1000:.1f} ms after 100 steps and {late * 1000:.1f} ms"
        f" after {STEPS:,}: {late / early:.2f} times (aim: 1)"
    )


def reloads(folder: Path) -> None:
    with table(folder) as (server, open_page, paths):

        def megabytes(field: str) -> float:
            status = Path(f"/proc/{server.pid}/status").read_text()
            return int(re.search(rf"{field}:\s*(\d+)", status)[1]) / 1024

        pages = [open_page(path) for path in paths[:2]]
        before = megabytes("VmRSS")
        for n in range(RELOADS):
            pages[n % 2].reload()
            pages[n % 2].wait_for_function(READY)
        print(
            f"The server holds {before:.0f} MB, and at most {megabytes('VmHWM'):.0f} MB through"
            f" {RELOADS} reloads of the GM's page and a phone's (aim: under 300 MB)"
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (tap, history, reloads)}
    for name in sys.argv[1:] or parts:
        with TemporaryDirectory() as made:
            parts[name](Path(made))
