"""From a fresh clone to a first attack, as the README tells it.

    python benchmarks/first_run.py

It clones the last commit and installs with no cache, so it needs the internet. The browser taps as
soon as it can, so the time that a GM spends reading is not counted.
"""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from chromium import READY, launched

ROOT = Path(__file__).resolve().parents[1]
PAST_A_DOUBLE_TAP = 0.6
ATTACK = re.compile(r"^Attack( ×\d+)?$")


def attack(url: str) -> None:
    with launched() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})

        def tap(name: str | re.Pattern[str]) -> None:
            page.wait_for_function(READY)
            time.sleep(PAST_A_DOUBLE_TAP)
            page.get_by_role("button", name=name, exact=True).click()

        page.goto(url)
        tap("Play Ambush in the ravine")
        page.wait_for_url("**/scenes/*")
        page.wait_for_function(READY)
        while not page.get_by_role("button", name=ATTACK).is_visible():
            tap("Play this step for me")  # a question may come first
            time.sleep(PAST_A_DOUBLE_TAP)
        tap(ATTACK)
        page.get_by_text("Forgot something?").wait_for()


def main(folder: Path) -> None:
    clone = folder / "wilddie"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    campaign = folder / "first.wilddie"
    command = [sys.executable, "tasks.py", "run", campaign, "--port", "0", "--no-browser", "--json"]
    uncached = {**os.environ, "PIP_NO_CACHE_DIR": "1"}
    start = time.perf_counter()
    server = subprocess.Popen(command, cwd=clone, env=uncached, stdout=subprocess.PIPE)
    try:
        url = json.loads(server.stdout.readline())["url"]
        opened = time.perf_counter() - start
        attack(url)
        print(
            f"The table opens after {opened:.0f} s, and the first attack is rolled after"
            f" {time.perf_counter() - start:.0f} s (aim: 60 s)"
        )
    finally:
        server.terminate()
        server.wait()


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as made:
        main(Path(made))
