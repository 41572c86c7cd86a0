"""What every page has: the stylesheet, and a slim header."""

from collections.abc import Callable
from pathlib import Path

from nicegui import ui
from nicegui.elements.mixins.text_element import TextElement

from wilddie import widgets
from wilddie.core.data import slug
from wilddie.core.game import Game, set_pieces_of
from wilddie.widgets.parts import box, text
from wilddie.widgets.screens import screens_for
from wilddie.widgets.taps import notice

STATIC = Path(widgets.__file__).parent / "static"
# With their icons.
USUAL_LINKS = {
    "Roster": "groups",
    "New fight": "add",
    "Game night": "nightlight",
    "New ledger": "add",
}

_HEAD = '<link rel="stylesheet" href="/static/table.css"><script src="/static/table.js"></script>'


def frame(
    title: str, game: Game | None = None, tools: Callable[[], object] | None = None, home: str = "/"
) -> ui.element:
    """Returns the page's main area. With `tools` in the header, that fills the window."""
    ui.add_head_html(_HEAD)
    ui.page_title(f"{title} · wilddie" if title else "wilddie")
    ui.on_exception(_apologise)
    if game is not None and (stylesheet := screens_for(game.name).stylesheet):
        ui.add_css(stylesheet)
    with box("wd-header", "header"):
        link("wilddie", home, look="quiet brand")
        if tools is not None:
            text(title, "wd-title", "h1")
            tools()
        elif game is not None:
            text(game.title, "wd-game")
            _game_nav(game, title)
        else:
            text(title, "wd-game")
            with box("wd-toolbar", "nav"):
                link("Players", "/players", "groups", "quiet")
                link("Campaigns", "/campaigns", "folder", "quiet")
    return box("wd-main" if tools is None else "wd-main wd-full")


def _game_nav(game: Game, title: str) -> None:
    """What an evening needs comes first. A narrow window keeps the rest in a menu."""

    def draw(usual: bool) -> None:
        for label, path in game_links(game).items():
            if (label in USUAL_LINKS) == usual:
                anchor = link(label, path, look="quiet")
                if label == title:
                    anchor.props("aria-current=page")

    with box(tag="nav"):
        draw(True)
    with box("wd-further", "nav"):
        draw(False)
    with box("wd-menu", "details"):
        box("wd-tap wd-quiet wd-icon", "summary").props("data-icon=menu aria-label=More")
        with box():
            draw(False)


def game_links(game: Game) -> dict[str, str]:
    links = {"Roster": f"/{game.name}/roster"}
    if game.fights is not None:
        links["New fight"] = f"/{game.name}/encounter"
    links["Game night"] = f"/{game.name}/night"
    if set_pieces_of(game) is not None:
        links["Set pieces"] = f"/{game.name}/set-piece"
    if game.ledgers is not None:
        links["New ledger"] = f"/{game.name}/ledger"
    for title in screens_for(game.name).pages():
        links[title] = f"/{game.name}/pages/{slug(title)}"
    links["Rules"] = f"/{game.name}/rules"
    if game.fights is not None:
        links["Compare"] = f"/{game.name}/compare"
    return {**links, "Reference": f"/{game.name}/reference"}


def link(label: str, path: str, icon: str = "", look: str = "") -> TextElement:
    """A link that looks like a Tap."""
    anchor = text(label, " ".join(f"wd-{name}" for name in ("tap", *look.split())), "a")
    anchor.props.update({"href": path, "aria-label": label})
    if icon:
        anchor.props["data-icon"] = icon
    return anchor


def open_scene(id: int) -> None:
    ui.navigate.to(f"/scenes/{id}")


def _apologise() -> None:
    words = "That went wrong inside wilddie. Nothing saved is lost; the terminal has the details."
    notice(words, bad=True)
