"""The campaigns beside the open one, and export and restore."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from nicegui import Client, ui
from nicegui.events import UploadEventArguments

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.copies import backups_of, campaigns_beside, is_own, new_path
from wilddie.errors import BadInput
from wilddie.web.clients import cut_off
from wilddie.web.frame import frame, link
from wilddie.web.launcher import make_launcher
from wilddie.web.sharing import Sharing
from wilddie.widgets.parts import badge, box, heading, text
from wilddie.widgets.taps import Tap, attempt, notice, typing_box

LARGEST_CAMPAIGN = 250_000_000


def campaigns_page(campaign: Campaign, sharing: Sharing) -> None:
    client = ui.context.client

    def move_to(switch: Callable[[], None]) -> None:
        switch()
        for other in list(Client.instances.values()):
            if other is not client:
                cut_off(other)
        ui.navigate.to(f"/?key={campaign.seats.gm.key}")
        sharing.keep()

    def open_file(path: Path) -> None:
        move_to(partial(campaign.switch, path))

    def restore(content: bytes, name: str) -> None:
        move_to(partial(campaign.restore, content, f"{name[:60]} restored"))

    def restore_backup(file: Path) -> None:
        try:
            content = file.read_bytes()
        except OSError as error:
            raise BadInput(f"that backup cannot be read: {error.strerror}") from None
        restore(content, campaign.path.stem)

    def add_launcher() -> None:
        path = make_launcher(campaign=None if is_own(campaign.path) else campaign.path.resolve())
        notice(f"Next time, double-click {path.name} on your desktop.")

    async def dropped(event: UploadEventArguments) -> None:
        content = await event.file.read()
        drop.run_method("removeUploadedFiles")
        attempt(partial(restore, content, Path(event.file.name).stem))

    with frame("Campaigns"), box("wd-columns wd-even"):
        with box("wd-panel"):
            heading("Campaigns")
            text(str(campaign.path.resolve().parent), "wd-muted wd-article")
            for path in campaigns_beside(campaign.path):
                with box("wd-row wd-line wd-nowrap"):
                    text(path.stem, "wd-grow", "strong")
                    if path == campaign.path:
                        badge("open", "accent")
                    else:
                        Tap("Open", partial(open_file, path)).props["aria-label"] = (
                            f"Open {path.stem}"
                        )
            with box("wd-row wd-form"):
                name = typing_box("Name of a new campaign")
                Tap(
                    "Begin it",
                    lambda: open_file(new_path(campaign.path, name.value or "")),
                    look="primary submit",
                )
            heading("Next time")
            with box("wd-row"):
                Tap("Put a launcher on the desktop", add_launcher, icon="rocket_launch")
        with box("wd-panel"):
            heading("Export and restore")
            link("Export this campaign", "/export", "download").props("download")
            text("The file holds your secrets and every seat's key.", "wd-muted")
            text("A restored copy opens as a new campaign, so nothing is overwritten.", "wd-muted")
            drop = ui.upload(
                label="Drop an exported campaign here",
                auto_upload=True,
                max_file_size=LARGEST_CAMPAIGN,
                on_upload=dropped,
                on_rejected=lambda: notice("That is too large. Copy it to the folder.", bad=True),
            ).classes("wd-drop")
            heading("Backups, made whenever it is opened")
            if campaign.backup_failure:
                words = f"No backup could be made this time: {campaign.backup_failure}."
                text(words, "wd-problem wd-bad", "p")
            elif not backups_of(campaign.path):
                text("None yet: this campaign has only just begun.", "wd-muted")
            for file in backups_of(campaign.path):
                when = datetime.strptime(file.name[:17], "%Y-%m-%d-%H%M%S")
                with box("wd-row wd-line wd-nowrap"):
                    text(f"{when.day} {when:%b %Y, %H:%M:%S}", "wd-grow")
                    if "upgrade" in file.name:
                        badge("before an upgrade")
                    Tap("Restore", partial(restore_backup, file))
