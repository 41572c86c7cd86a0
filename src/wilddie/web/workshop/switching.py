"""Choosing the campaign's rules, or bringing in a pack, with a look first at what that changes."""

from collections.abc import Callable
from functools import cache, partial
from itertools import groupby

from nicegui import ui
from nicegui.events import UploadEventArguments

from wilddie.campaign.shelf import OWN, Shelf
from wilddie.core.decoding import MOST_BYTES
from wilddie.core.files import decode_document, read_document
from wilddie.core.game import game_named
from wilddie.core.pack import Pack
from wilddie.core.packfile import builtin_packs, load_pack
from wilddie.core.wording import counted
from wilddie.widgets.forms.dialog import dialog
from wilddie.widgets.parts import badge, box, heading, text
from wilddie.widgets.taps import Tap, attempt, close_popup, notice, popup
from wilddie.workshop.changes import Difference, differences, made_illegal
from wilddie.workshop.guide import Guided

RUNNING = "What is already on the table keeps the rules that it began with."
TONES = {"added": "good", "changed": "accent", "removed": "bad"}

_OPEN_UP_TO = 12


@cache
def pack_title(name: str, game_name: str) -> str:
    if name == OWN:
        return "Your house rules"
    game = game_named(game_name)
    title = read_document(builtin_packs()[name]).get("title")
    return str(title or (game.title if name == game.default_pack else name))


def offer_switch(shelf: Shelf, name: str, switched: Callable[[], None]) -> None:
    title = pack_title(name, shelf.game.name)

    def switch() -> None:
        shelf.use_pack(name)
        switched()
        notice(f"Whatever you start from now on is played by: {title}.")

    after = shelf.checked(shelf.own_pack()) if name == OWN else load_pack(name)
    preview(shelf, f"Switch to: {title}", shelf.pack, after, RUNNING, ("Switch", switch))


def offer_import(shelf: Shelf, own: Pack, keep: Callable[[str], None]) -> None:
    async def dropped(event: UploadEventArguments) -> None:
        raw = await event.file.read()
        drop.run_method("removeUploadedFiles")
        attempt(partial(read, raw, event.file.name))

    def read(raw: bytes, name: str) -> None:
        written = decode_document(raw, name).text
        after = shelf.checked(written, name)
        close_popup(body)
        advice = "It takes the place of your house rules. To keep those too, export them first."
        preview(shelf, f"Import {name}", own, after, advice, ("Import", partial(keep, written)))

    with popup("Import house rules") as body:
        text("A pack is only data: it can run nothing, and read nothing else.", "wd-muted", "p")
        drop = ui.upload(
            label="Drop a pack here, or choose one",
            auto_upload=True,
            max_file_size=MOST_BYTES,
            on_upload=dropped,
            on_rejected=lambda: notice(f"A pack has at most {MOST_BYTES // 10**6} MB.", bad=True),
        ).classes("wd-drop")


def preview(
    shelf: Shelf,
    title: str,
    before: Pack,
    after: Pack,
    advice: str,
    offer: tuple[str, Callable[[], None]],
) -> None:
    def accept() -> None:
        offer[1]()
        close_popup(body)

    roster = shelf.roster()
    illegal = made_illegal(roster, before, after)
    with dialog(title) as body:
        heading("Characters")
        for name, reasons in illegal:
            text("\n".join([f"{name} becomes illegal.", *reasons]), "wd-problem wd-bad", "p")
        if not illegal:
            words = "No character becomes illegal." if roster else "There is nobody on the roster."
            text(words, "wd-problem wd-good", "p")
        if isinstance(shelf.game, Guided):
            _list(differences(before, after))
        with box("ws-foot"):
            text(advice, "wd-muted", "p")
            with box("wd-row"):
                Tap(offer[0], accept, look="primary")
                Tap("Cancel", partial(close_popup, body))


def _list(found: list[Difference]) -> None:
    heading(counted(len(found), "difference") if found else "No differences")
    places = list(dict.fromkeys(it.place for it in found))
    ordered = sorted(found, key=lambda it: places.index(it.place))
    for place, group in groupby(ordered, lambda it: it.place):
        changes = list(group)
        with box("wd-fold", "details") as fold:
            fold.props["open"] = len(found) <= _OPEN_UP_TO or place == "Settings"
            text(f"{place or 'General'} ({len(changes)})", tag="summary")
            for change in changes:
                with box("ws-difference"):
                    badge(change.kind, TONES[change.kind])
                    text(change.label, tag="strong")
                    text(change.words)
