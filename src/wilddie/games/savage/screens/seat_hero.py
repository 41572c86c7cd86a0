"""A player's own character: its card and state, what it may do unasked, and its weapons."""

from dataclasses import dataclass
from functools import partial

from wilddie.core.company import Company
from wilddie.core.data import Json
from wilddie.games.savage.evening.nights import bennies_text
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import wounds_text
from wilddie.games.savage.rules.overrides import may_drink, may_give
from wilddie.games.savage.screens.field import field_of
from wilddie.games.savage.screens.first_aid import draw_acts, first_aid
from wilddie.games.savage.screens.order import Row, seen_rows
from wilddie.games.savage.screens.powers_state import PowerControls
from wilddie.games.savage.screens.sheet import draw_features
from wilddie.games.savage.screens.task import task_popup, traits_of
from wilddie.games.savage.screens.words import weapon_figures
from wilddie.widgets.parts import badge, box, heading, playing_card, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap, close_popup, popup
from wilddie.widgets.trait_rolls import TraitRolls

PLACES = {"now": "Your turn", "next": "You're next", "done": "Done this round"}


@dataclass
class Hero:
    row: Row
    fighting: bool
    urgent: dict[str, Json]
    aid: dict[str, Json]


def heroes(desk: SeatDesk) -> None:
    def refresh() -> None:
        field = field_of(desk)
        rows = [row for row in seen_rows(field) if desk.viewer.owns(row.pips[0].id)]
        cards.show({r.pips[0].id: _hero(field, r) for r in rows if not r.pips[1:]})
        powers.follow([pip.id for row in rows for pip in row.pips])

    cards, powers = Rows(partial(_draw_hero, desk)), PowerControls(desk)
    desk.on_change(refresh)


def _hero(field: Field, row: Row) -> Hero:
    fighter = field.by_id[row.pips[0].id]
    urgent: dict[str, Json] = {}
    if row.can_unshake:
        urgent["Benny: end Shaken"] = {"do": "unshake", "who": fighter.id}
    if row.can_redraw:
        urgent["Benny: new card"] = {"do": "redraw", "who": fighter.id}
    if row.cuts_in:
        urgent["Act now"] = {"do": "act-now", "who": fighter.id}
        urgent["Interrupt"] = {**urgent["Act now"], "contest": True}
    return Hero(row, not field.over, urgent, first_aid(field, fighter) if field.over else {})


def _draw_hero(desk: SeatDesk, hero: Hero) -> None:
    row = hero.row
    with box("wd-panel sw-hero").props(f"role=group data-place={row.place}") as panel:
        panel.props["aria-label"] = row.name
        with box("wd-row wd-nowrap"):
            if hero.fighting and row.card is not None:
                playing_card(row.card, large=True)
            with box("wd-grow"):
                with box("wd-row sw-badges"):
                    text(row.name, "wd-title", "h2")
                    if hero.fighting and row.place in PLACES:
                        badge(PLACES[row.place], "" if row.place == "done" else "accent")
                _draw_counters(row)
                with box("wd-row sw-badges"):
                    text(row.defences, "wd-muted sw-small")
                    for words, tone in row.badges:
                        badge(words, tone)
            Tap("Roll", partial(_roll_popup, desk, row.pips[0].id), icon="casino")
        draw_acts(desk, hero.urgent, look="offer")
        draw_acts(desk, hero.aid, icon="healing")


def _draw_counters(row: Row) -> None:
    (taken, most), bennies = row.wounds, row.bennies or 0
    with box("wd-row sw-badges"):
        with box():
            text("■" * taken + "□" * (most - taken), "sw-wounds").props("aria-hidden=true")
            text(f" {wounds_text(taken)}" if taken else " unhurt", "sw-small")
        with box():
            text("●" * min(bennies, 6), "sw-bennies").props("aria-hidden=true")
            text(f" {bennies_text(bennies)}", "sw-small")


def _roll_popup(desk: SeatDesk, id: str) -> None:
    def roll(act: Json, typed: str) -> bool:
        if made := desk.roll(act, typed):
            close_popup(body)
        return made

    def special() -> None:
        close_popup(body)
        task_popup(desk, [id])

    fighter = field_of(desk).by_id[id]
    with popup(f"{fighter.name} rolls") as body:
        rolls = TraitRolls(desk, roll, lambda: {"who": id}, every_need=True)
        rolls.show(traits_of(fighter.profile), desk.rolls_real_dice(fighter))
        Tap("Special roll…", special, icon="tune")


def belongings(desk: SeatDesk) -> None:
    """Weapons with their ammunition, bennies to give away, and what its Edges do."""

    def refresh() -> None:
        field, viewer = field_of(desk), desk.viewer
        resting = isinstance(desk.play.shared_scene(), Company)
        own = [f for f in field.fighters if viewer.owns(f.id) and f.profile.wild]
        kits.show({f.id: (f.name, _kit(field, f), _errands(field, f, resting)) for f in own})
        features.show({f.id: (f.id, f.profile.sheet) for f in own})

    def draw_kit(kit: tuple[str, list[tuple[str, str, str]], dict[str, Json]]) -> None:
        name, items, errands = kit
        with box("wd-panel").props("role=group aria-label=Kit"):
            heading(f"What {name} carries")
            for item, figures, left in items:
                with box("wd-row wd-nowrap"):
                    with box("wd-grow"):
                        text(item, tag="strong")
                        text(figures, "wd-muted sw-small", "p")
                    text(left, "wd-count")
            draw_acts(desk, errands)

    def draw_edges(shown: tuple[str, Json]) -> None:
        with box("wd-panel"), box("wd-fold", "details"):
            text(f"Edges and Hindrances of {shown[1]['name']}", tag="summary")
            draw_features(field_of(desk).by_id[shown[0]].profile)

    kits, features = Rows(draw_kit), Rows(draw_edges)
    desk.on_change(refresh)


def _kit(field: Field, fighter: Fighter) -> list[tuple[str, str, str]]:
    items = []
    for weapon in field.weapons_of(fighter):
        if not weapon.unarmed:
            left = field.holder(fighter, weapon).ammo[weapon.index]
            rounds = f"{left}/{weapon.load}" if weapon.counted else ""
            items.append((weapon.name, weapon_figures(weapon), rounds))
    if uses := fighter.profile.kit_uses:
        items.append(("Field medic kit", "uses left", f"{fighter.kit_uses}/{uses}"))
    return items


def _errands(field: Field, fighter: Fighter, resting: bool) -> dict[str, Json]:
    acts: dict[str, Json] = {
        f"Benny to {ally.name}": {"do": "give", "who": fighter.id, "to": ally.id}
        for ally in field.standing
        if may_give(field, fighter, ally)
    }
    if may_drink(field, fighter):
        acts["Take a drink"] = {"do": "drink", "who": fighter.id}
    guns = [weapon for weapon in fighter.profile.weapons if not weapon.thrown]
    if resting and any(fighter.ammo[gun.index] < gun.load for gun in guns):
        acts["Reload"] = {"do": "reload", "who": fighter.id}
    return acts
