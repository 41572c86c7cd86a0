"""Range, cover and Gang Up as buttons: before the roll, and after it to regrade the same dice."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from nicegui.elements.mixins.text_element import TextElement

from wilddie.core.board import spot
from wilddie.core.data import Json
from wilddie.core.geometry import apart
from wilddie.core.space import ADJACENT
from wilddie.games.savage.rules.aiming import strikes_in_melee
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.hands import as_declared
from wilddie.games.savage.rules.melee import gang_up
from wilddie.games.savage.rules.powers.book import Known, Power
from wilddie.games.savage.rules.sights import farthest
from wilddie.games.savage.rules.weapons import BANDS, Weapon
from wilddie.games.savage.screens.field import field_of
from wilddie.widgets.controls import labelled
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments

EXTREME = "Extreme"


@dataclass
class Facts:
    ranges: dict[float, str]  # each button's distance
    distance: float | None
    covers: dict[int, str]
    cover: int
    gang_up: int | None
    most_gang_up: int


def facts_for(
    field: Field,
    weapon: Weapon,
    distance: float,
    cover: int,
    gang_up: int,
    far: bool = False,
    flags: list[str] | None = None,
) -> Facts:
    """With `far`, Extreme range is offered too, where the rules have it."""
    weapon = as_declared(weapon, flags or [])
    ranges = {} if weapon.template else {0.0: "Melee"}
    for inches, name in zip(weapon.ranges, BANDS, strict=False):
        ranges.setdefault(inches, name)
    band = weapon.band(distance)
    shown = 0.0 if distance <= ADJACENT and 0.0 in ranges else None
    if shown is None and band >= 0:
        shown = weapon.ranges[band]
    limit = farthest(field, weapon, flags or []) if weapon.ranges else 0.0
    if limit and limit not in ranges and (far or band < 0):
        ranges[limit] = EXTREME
        shown = limit if band < 0 and distance <= limit else shown
    covers = {n: f"{term.amount:+d}" if n else "None" for n, term in enumerate(field.rules.covers)}
    melee = strikes_in_melee(weapon, distance)
    return Facts(
        ranges if weapon.ranges else {},
        shown,
        {grade: words.replace("-", "−") for grade, words in covers.items()},
        cover,
        gang_up if melee else None,
        field.rules.gang_up_cap,
    )


def draw_facts(facts: Facts, change: Callable[[str, float], object], keys: bool = False) -> None:
    if facts.ranges:
        with labelled("Range"):
            usual = [name for name in facts.ranges.values() if name != EXTREME]
            hot = "asdf"[4 - len(usual) :] if keys else ""
            Segments("Range", facts.ranges, facts.distance, partial(change, "distance"), hot)
    if facts.gang_up is not None:
        with labelled("Gang Up"):
            counts = {n: f"+{n}" if n else "None" for n in range(min(facts.most_gang_up, 6) + 1)}
            Segments("Gang Up", counts, facts.gang_up, partial(change, "gang_up"))
    with labelled("Cover"):
        Segments("Cover", facts.covers, facts.cover, partial(change, "cover"), "xcvb" * keys)


def second_thoughts(desk: Desk) -> None:
    """The last attack's facts, for as long as it can still be regraded."""

    title: TextElement | None = None

    def change(name: str, value: float) -> bool:
        return desk.regrade({**desk.play.order, name: value})

    def draw(facts: Facts) -> None:
        nonlocal title
        with box("sw-regrade").props('role=group aria-label="Last attack"'):
            title = text("", "wd-muted", "p")
            draw_facts(facts, change)

    def refresh() -> None:
        words, facts = _last_attack(field_of(desk), desk.play.order) or ("", None)
        panel.show_one(facts)
        if facts and title:
            title.set_text(words)

    panel = Rows(draw)
    desk.on_change(refresh)


def _last_casting(field: Field, order: Json) -> tuple[str, Facts] | None:
    name = Known(field.rules, order.get("power", "")).name
    if not (name and order.get("actors") and order.get("targets")):
        return None
    if not Power(field.rules, name, order.get("options", [])).damage:
        return None
    fighter, target = field.by_id[order["actors"][0]], field.by_id[order["targets"][0]]
    cover = order.get("cover", field.space.cover(fighter, target))
    facts = replace(facts_for(field, fighter.profile.unarmed, 0.0, cover, 0), gang_up=None)
    return f"Forgot something? {fighter.name} → {target.name} keeps its dice.", facts


def _last_attack(field: Field, order: Json | None) -> tuple[str, Facts] | None:
    if isinstance(order, dict) and order.get("do") == "cast":
        return _last_casting(field, order)
    if not isinstance(order, dict) or order.get("do") not in ("attack", "suppress", "disarm"):
        return None
    if not order.get("actors") or not order.get("weapon"):
        return None
    fighter, target = field.by_id[order["actors"][0]], field.by_id[order["targets"][0]]
    weapons = [weapon for weapon in field.weapons_of(fighter) if weapon.name == order["weapon"]]
    if not weapons:
        return None
    space = field.space
    aimed = (
        apart(spot(fighter), (order["x"], order["y"])) if "x" in order and "y" in order else None
    )
    distance = order.get("distance", space.distance(fighter, target) if aimed is None else aimed)
    cover = order.get("cover", space.cover(fighter, target))
    helping = order.get("gang_up", gang_up(field, fighter, target) if space.mapped else 0)
    facts = facts_for(field, weapons[0], distance, cover, helping, flags=order.get("flags"))
    who = fighter.profile.name if order["actors"][1:] else fighter.name
    return f"Forgot something? {who} → {target.name} keeps its dice.", facts
