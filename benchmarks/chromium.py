"""Finding and starting Chromium, for the table's benchmark and for the browser tests."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# The first needs a third less CPU than the whole browser.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PROGRAM = next(filter(None, map(shutil.which, NAMES)), None)
READY = "window.did_handshake && socket.connected"


@contextmanager
def launched():
    """With no emulated GPU, since the browsers share the server's cores."""
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-software-rasterizer"]
        browser = playwright.chromium.launch(executable_path=PROGRAM, args=flags)
        yield browser
        browser.close()
