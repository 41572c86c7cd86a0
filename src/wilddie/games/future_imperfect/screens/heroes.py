"""A Hero's card on the ledger, and the dialog for its counters and its rebuild."""

from collections.abc import Callable
from functools import partial

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.wording import capitalised, signed
from wilddie.games.future_imperfect.rules.book import COLOURS, Book
from wilddie.games.future_imperfect.rules.crew import RESERVES, Hero
from wilddie.games.future_imperfect.rules.flaw_limits import may_lift
from wilddie.games.future_imperfect.rules.loadout import Loadout
from wilddie.games.future_imperfect.rules.roster import changes
from wilddie.games.future_imperfect.screens.edge_dialogs import edge_dialog, flaw_dialog
from wilddie.games.future_imperfect.screens.loadout import loadout_editor
from wilddie.games.future_imperfect.screens.parts import (
    Stepper,
    act_and_close,
    chips,
    crew_of,
    dormancy_boxes,
    live_hero,
    number_box,
    number_in,
    problem_lines,
)
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import badge, box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, close_popup, popup, typing_box


def hero_card(desk: Desk, who: str, chosen: bool, key: str, choose: Callable[[], None]) -> None:
    hero = crew_of(desk).heroes[who]
    with box("wd-panel fi-hero" + " fi-chosen" * chosen, "section") as card:
        card.props["aria-label"] = hero.name
        with box("wd-row wd-nowrap"):
            with Tap(hero.name, choose, key=key, look="quiet item").classes("fi-name"):
                if not hero.present:
                    badge("absent")
                if hero.check:
                    badge("rolled", "accent")
            with Tap("", partial(_counters, desk, who), look="quiet").classes("fi-counters") as tap:
                tap.props["aria-label"] = f"{hero.name}'s chips and counters"
                _holdings(hero)
        with box("fi-edges"):
            for name in hero.tracks:
                _edge_tile(desk, hero, name, choose)


def standing_card(book: Book, hero: Hero) -> None:
    """The same card, only to look at."""
    with box("wd-panel fi-hero fi-standing", "section") as card:
        card.props["aria-label"] = hero.name
        with box("wd-row wd-nowrap"):
            with text(hero.name, "fi-name wd-grow"):
                if not hero.present:
                    badge("absent")
            _holdings(hero)
        with box("fi-edges"):
            for name in hero.tracks:
                _edge_state(text(name, "fi-edge"), book, hero, name)


def _holdings(hero: Hero) -> None:
    chips(hero.chips)
    _gauge("points", hero.points, hero.most_points)
    for reserve, left in hero.reserves.items():
        _gauge(RESERVES[reserve], left, hero.sheet[reserve])


def _gauge(label: str, left: int, most: int) -> None:
    with box("fi-figure"):
        text(f"{left}/{most}", tag="b")
        text(label, tag="small")


def _edge_tile(desk: Desk, hero: Hero, name: str, choose: Callable[[], None]) -> None:
    def open_dialog() -> None:
        choose()
        dialog(desk, hero.id, name)

    dialog = flaw_dialog if name in hero.flaws and desk.gm else edge_dialog
    _edge_state(Tap(name, open_dialog), crew_of(desk).book, hero, name)


def _edge_state(tile: ui.element, book: Book, hero: Hero, name: str) -> None:
    track, perk = hero.tracks[name], hero.perks.get(name)
    penalties = [f"{signed(one.penalty)} check" for one in hero.invocations() if one.flaw == name]
    if track.running:
        penalties.append("lifted" if track.lifted else f"{signed(track.penalty)} {track.running}")
    with tile, box("fi-state"):
        tile.classes("fi-edge" + " fi-rough" * (perk is None) + " fi-live" * bool(penalties))
        if perk is None or not perk.finesse:
            dormancy_boxes(track.dormancy, perk.persistence if perk else 0)
        if may_lift(book, track):
            penalties.append("may be lifted")
        idle = "passive" if perk and perk.finesse else "" if perk else "flaw"
        used = "spent" if track.spent else "used" if track.used else idle
        text(", ".join(penalties) or used, tag="small")


def _counters(desk: Desk, who: str) -> None:
    def act(do: str, **fields: object) -> bool:
        return desk.act({"do": do, "who": who, **fields})

    def set_chips(colour: str, had: int, count: int) -> None:
        act("award", chip=colour, count=count - had)

    def set_counters(fields: dict[str, ui.input]) -> None:
        typed = {key: number_in(field) for key, field in fields.items()}
        act_and_close(desk, body, {"do": "set", "who": who, **typed})

    def spend(colour: str) -> None:
        if act("spend", chip=colour, reason=reason.value, amount=number_in(amount)):
            close_popup(body)

    def start_rebuild(body: ui.element) -> None:
        close_popup(body)
        rebuild_dialog(desk, who)

    def draw_counters(hero: Hero) -> None:
        with box("wd-row"):
            for colour, count in hero.chips.items():
                Stepper(f"{colour} chips", count, partial(set_chips, colour, count), 0, 999)
            draw = {"do": "award", "who": who, "chip": "drawn"}
            Tap("Draw one", partial(act_and_close, desk, body, draw))
        with box("wd-row wd-form"):
            fields = {"points": number_box("Activation points", hero.points)}
            fields |= {key: number_box(RESERVES[key], left) for key, left in hero.reserves.items()}
            Tap("Set", partial(set_counters, fields), look="submit")
            if crew_of(desk).playing:
                flip = partial(act, "attend", present=not hero.present)
                Tap("Present", flip, look="tick").press(hero.present)

    def draw_spending(hero: Hero) -> None:
        with box("wd-row"):
            for colour in COLOURS:
                Tap(f"Spend {colour}", partial(spend, colour)).enable(hero.chips[colour] > 0)

    with popup(crew_of(desk).heroes[who].name) as body:
        if desk.gm:
            live_hero(desk, who, draw_counters)
        heading("Spend a chip: the game does not say how much it soaks")
        with box("wd-row wd-form"):
            reason = typing_box("On what", value="Soaking damage")
            amount = number_box("Amount")
        live_hero(desk, who, draw_spending)
        if not desk.gm:
            text("To rebuild, change the Hero in My characters.", "wd-muted", "p")
            return
        heading("Between games")
        with box("wd-row"):
            Tap("Rebuild", partial(start_rebuild, body), icon="build")
            leave = partial(act_and_close, desk, body, {"do": "remove", "who": who})
            Tap("Remove from the Crew", leave, icon="person_remove", look="danger")


def rebuild_dialog(desk: Desk, who: str, proposal: Json | None = None) -> None:
    """`proposal` is the member of the roster to start from, who also gets what is approved."""
    crew = crew_of(desk)
    if who not in crew.heroes:
        return
    before = crew.heroes[who].sheet

    shown = proposal["sheet"] if proposal else before

    def draw(sheet: Json) -> None:
        nonlocal shown
        shown = sheet
        said = changes(before, sheet)
        with box("wd-row fi-approval"):
            text(capitalised(", ".join(said) or "nothing has changed yet") + ".", "wd-grow")
            approve = partial(desk.act, {"do": "rebuild", "who": who, "sheet": sheet})
            Tap("Approve the rebuild", approve, look="primary").enable(bool(said))
        loadout_editor(crew.book, sheet, editor.show_one)
        problem_lines(Loadout(crew.book, sheet).problems())

    def close_once_rebuilt() -> None:
        hero = crew_of(desk).heroes.get(who)
        if hero is not None and hero.sheet == before:
            return
        close_popup(body)
        approved = hero is not None and hero.sheet == shown
        if approved and proposal and proposal["sheet"] != shown and proposal in desk.roster():
            desk.shelf.change(proposal["id"], shown, proposal["player"])

    with popup(f"Rebuild {before['name']}") as body:
        text("Refunds are at full price. An edge that goes loses its dormancy.", "wd-muted", "p")
        editor = Rows(draw).classes("fi-roomy")
        editor.show_one(shown)
        desk.on_change(close_once_rebuilt)
