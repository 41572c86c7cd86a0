"""The first page: carry on with a fight or a ledger, or begin one."""

from datetime import datetime
from functools import partial
from pathlib import Path

from wilddie.campaign.campaign import Campaign, Listed
from wilddie.campaign.copies import campaigns_beside
from wilddie.campaign.examples import encounter_title
from wilddie.campaign.shelf import Shelf
from wilddie.core.cards import RED_JOKER
from wilddie.core.data import slug
from wilddie.core.encounter import Encounter
from wilddie.core.game import Game, games
from wilddie.web.frame import USUAL_LINKS, frame, game_links, link, open_scene
from wilddie.web.party import Party
from wilddie.web.players import knocks
from wilddie.widgets.parts import badge, box, heading, playing_card, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, notice, popup

_FAN = (46, RED_JOKER, 51)


def home_page(campaign: Campaign) -> None:
    with frame(campaign.path.stem if campaigns_beside(campaign.path)[1:] else ""):
        if not campaign.scenes():
            _welcome()
        if campaign.backup_failure:
            words = f"No backup could be made when this was opened: {campaign.backup_failure}."
            text(words, "wd-problem wd-bad", "p")
        knocks(campaign)
        _scenes(campaign)
        with box("wd-tiles"):
            for game in sorted(games().values(), key=lambda game: game.fights is None):
                _game_tile(campaign, game)


def _welcome() -> None:
    with box("wd-hero"):
        with box("wd-grow"):
            text("The table is set.", tag="h1")
            words = "Tap an example to play it now, or open a roster and paste in your own cast."
            text(f"{words} Every step is saved and can be undone.", tag="p")
        with box("wd-fan").props("aria-hidden=true"):
            for card in _FAN:
                playing_card(card, large=True)


def _scenes(campaign: Campaign) -> None:
    def set_deleted(scene: Listed, deleted: bool) -> None:
        campaign.set_deleted(scene.id, deleted)
        refresh()
        if deleted:
            notice(f"Deleted {scene.name}.", ("Take it back", partial(set_deleted, scene, False)))

    def row(scene: Listed) -> None:
        with box("wd-row wd-line wd-nowrap"):
            with box("wd-grow"):
                text(scene.name, "wd-title", "p")
                when = datetime.fromtimestamp(scene.played)
                title = games()[scene.game].title if scene.game in games() else scene.game
                rules = scene.rules.removeprefix(f"{scene.game}-")
                named = title if slug(rules) == slug(scene.game) else f"{title} · {rules}"
                text(f"{named} · {when.day} {when:%b, %H:%M}", "wd-muted")
            if scene.over:
                badge("over")
            label, look = ("Look back", "") if scene.over else ("Carry on", "primary")
            opener = link(label, f"/scenes/{scene.id}", look=f"{look} fixed")
            opener.props["aria-label"] = f"{label}: {scene.name}"
            delete = partial(set_deleted, scene, True)
            Tap(f"Delete {scene.name}", delete, icon="delete_outline", look="icon quiet")

    def deleted_row(scene: Listed) -> None:
        with box("wd-row wd-line"):
            text(scene.name, "wd-grow")
            Tap("Bring back", partial(set_deleted, scene, False))

    def refresh() -> None:
        scenes = sorted(campaign.scenes(), key=lambda scene: (scene.over, -scene.played))
        rows.show({scene.id: scene for scene in scenes})
        deleted = campaign.scenes(deleted=True)
        deleted_rows.show({scene.id: scene for scene in deleted})
        bin.set_visibility(bool(deleted))
        panel.set_visibility(bool(scenes or deleted))

    with box("wd-panel") as panel:
        heading("On the table")
        rows = Rows(row).classes("wd-scroll wd-recent")
        with box("wd-fold", "details") as bin:
            text("Deleted", tag="summary")
            deleted_rows = Rows(deleted_row)
    refresh()


def _game_tile(campaign: Campaign, game: Game) -> None:
    shelf = campaign.shelf(game.name)

    def start_example(path: Path) -> None:
        _start(campaign, shelf, shelf.example(path))

    def start_saved(id: int) -> None:
        _start(campaign, shelf, shelf.encounters()[id])

    def use(name: str) -> None:
        shelf.use_pack(name)
        offered.show_one(shelf.example_encounters())
        notice(f"Whatever you start from now on is played by {name}.")

    def draw_examples(files: list[Path]) -> None:
        if files:
            heading("Ready to play")
        for file in files:
            start = partial(start_example, file)
            _encounter(encounter_title(file), start, game, f"example={file.stem}")

    packs = shelf.pack_names() if game.fights else []
    with box("wd-panel wd-tile", "section").props("role=region") as tile:
        tile.props["aria-label"] = game.title
        with box("wd-row wd-spread"):
            text(game.title, "wd-title", "h2")
            if packs[1:]:
                short = {name: name.removeprefix(f"{game.name}-") for name in packs}
                with box("wd-row"):
                    text("Rules", "wd-muted")
                    Segments("Rules in use", short, shelf.pack_name, use)
            else:
                text(f"Rules: {shelf.pack_name}", "wd-muted")
        links = game_links(game)
        with box("wd-row wd-usual"):
            for label, icon in USUAL_LINKS.items():
                if label in links:
                    link(label, links.pop(label), icon)
        if game.fights is None:
            text("A ledger keeps your heroes' standing from night to night.", "wd-muted")
        else:
            if saved := shelf.encounters():
                heading("Your encounters")
            for id, encounter in saved.items():
                _encounter(encounter.name, partial(start_saved, id), game, f"saved={id}")
            offered = Rows(draw_examples)
            offered.show_one(shelf.example_encounters())
        with box("wd-row wd-further"):
            for label, path in links.items():
                link(label, path, look="quiet")


def _start(campaign: Campaign, shelf: Shelf, encounter: Encounter) -> None:
    def start(cast: Encounter) -> None:
        open_scene(campaign.start_fight(cast))

    party = Party(campaign, shelf)
    if not party.is_left_out_of(encounter):
        start(encounter)
        return
    written = [troop.sheet["name"] for troop in next(iter(encounter.sides.values()))]
    with popup(f"Who plays {encounter.name}?"):
        Tap("The party", partial(start, party.cast_in(encounter)), key="Enter", look="primary")
        text(", ".join(party.names), "wd-muted", "p")
        Tap("Those it was written for", partial(start, encounter))
        text(", ".join(written), "wd-muted", "p")


def _encounter(name: str, start: partial[None], game: Game, query: str) -> None:
    with box("wd-row wd-nowrap"):
        Tap(name, start, icon="play_arrow", look="item start").props["aria-label"] = f"Play {name}"
        odds = link("", f"/{game.name}/sim?{query}", "insights", "icon quiet")
        odds.props.update({"aria-label": f"Who wins {name}?", "title": "Who wins?"})
        change = link("", f"/{game.name}/encounter?{query}", "edit", "icon quiet")
        change.props.update({"aria-label": f"Change {name}", "title": "Change it first"})
