"""Putting the pages and the routes together, and serving them."""

import contextlib
import gc
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable

import uvicorn
from fastapi import FastAPI, Response
from nicegui import app, core, ui

from wilddie.campaign.campaign import Campaign
from wilddie.web.api import routes
from wilddie.web.clients import drop_earlier_pages, resend_first
from wilddie.web.frame import STATIC
from wilddie.web.guard import LARGEST_MESSAGE, Guard
from wilddie.web.joining import add_joining
from wilddie.web.pages import add_pages
from wilddie.web.pictures import add_pictures
from wilddie.web.sharing import WARNING, Sharing
from wilddie.web.sim_work import stop_workers


def run(
    campaign: Campaign,
    listener: socket.socket,
    share_at: str,
    announce: Callable[[str], None],
    link: str,
) -> None:
    """Serve until told to stop. Once it is ready, call `announce`, and open `link` if given.

    `announce` is given a line about sharing, if that is on.
    """
    sharing = Sharing(campaign, listener, share_at)
    site = FastAPI(openapi_url=None)
    site.mount("/api", routes(campaign))
    site.add_route("/alive", lambda _: Response(status_code=204))
    app.add_static_files("/static", STATIC, max_cache_age=0)
    ui.add_head_html('<link rel="stylesheet" href="/static/reset.css">', shared=True)
    ui.add_body_html('<script defer src="/static/render.js"></script>', shared=True)
    add_pictures(site, campaign)
    add_joining(site, campaign)
    add_pages(campaign, sharing)
    app.on_shutdown(stop_workers)
    app.on_connect(drop_earlier_pages)
    app.on_connect(resend_first)
    core.sio.eio.cors_allowed_origins = None
    ui.run_with(
        site,
        title="wilddie",
        favicon=STATIC / "die.svg",
        dark=None,
        language="en-US",
        tailwind=False,  # it would search the whole page for new classes after every change
        gzip_middleware_factory=None,
        show_welcome_message=False,
    )
    config = uvicorn.Config(
        Guard(site, campaign, sharing),
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        workers=1,
        # Windows' usual loop stops listening for good if a phone drops out as it connects.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        ws_max_size=4 * LARGEST_MESSAGE,  # that counts characters, and this bytes
        timeout_graceful_shutdown=2,
    )
    stdout = sys.stdout
    gc.freeze()  # or the collector pauses a tap now and then, to go through every library
    gc.set_threshold(20_000, 5)  # a step makes thousands of objects, and keeps next to none

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            sharing.start(self)
            with contextlib.redirect_stdout(stdout):
                announce(f"Players join at {sharing.url}. {WARNING}\n" if sharing.on else "")
            if link:
                threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    # Uvicorn raises a stop signal again once it is done, and the campaign must still be closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Its window was closed. Under nohup the signal is ignored, and stays so.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    with contextlib.redirect_stdout(sys.stderr), contextlib.suppress(KeyboardInterrupt):
        Server(config).run([listener])
