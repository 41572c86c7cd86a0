"""Powers that are cast on a place: patches of light, darkness, silence or illusion."""

from wilddie.core.board import Board
from wilddie.core.data import Json
from wilddie.core.entries import Entry
from wilddie.core.figure import Figure
from wilddie.core.space import Template
from wilddie.core.table import Table
from wilddie.games.savage.rules.areas import caught, centre
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.aiming import targets_of
from wilddie.games.savage.rules.powers.book import Power
from wilddie.games.savage.rules.powers.points import privately
from wilddie.games.savage.rules.powers.spells import held_by, refit


def track(field: Field, spell: Json) -> None:
    """On the board a patch holds whoever is in it now. With no map, those who were ticked."""
    x, y, size = spell["patch"]
    under = caught(field, Template(float(x), float(y), float(size)))
    if under is None:
        return
    before: list[str] = spell["inside"]
    now = [fighter.id for fighter in under]
    spell["inside"] = now
    for fighter in field.fighters:
        if (fighter.id in before) != (fighter.id in now):
            refit(field, fighter)


def tell_covered(table: Table, field: Field, spell: Json, rule: str, mark: str) -> None:
    covered = ", ".join([field.by_id[id].name for id in spell["inside"]]) or "nobody"
    entry = Entry(
        field.by_id[spell["caster"]], f"{spell['power']} covers {covered}", "", rule, mark
    )
    table.tell(entry.secret())  # it may name a hidden figure


def movable(field: Field, caster: Fighter, power: Power) -> Json | None:
    """Its newest patch of that form that was cast Movable."""
    name = power.data.get("called", power.name)
    own = [s for s in held_by(field, caster) if s.get("movable") and "patch" in s]
    own = [spell for spell in own if spell["power"] == name]
    return own[-1] if own else None


def shift(table: Table, field: Field, caster: Fighter, order: Order, power: Power) -> None:
    spell = movable(field, caster, power)
    if spell is None:
        return
    before: list[str] = spell["inside"]
    x, y = centre(order)
    spell["patch"] = [x, y, spell["patch"][2]]
    spell["inside"] = [each.id for each in targets_of(field, caster, order, power)]
    for id in dict.fromkeys(before + spell["inside"]):
        refit(field, field.by_id[id])
    if order.do == "cast":
        caster.use(f"moved {power.name}")
    privately(table, caster, Entry(caster, f"moves {spell['power']}", "", power.rule, "ruling"))
    tell_covered(table, field, spell, power.rule, power.mark)


def make_room(field: Field) -> None:
    space = field.space
    if isinstance(space, Board):
        figures: list[Figure] = [f for f in field.fighters if not (f.aboard or f.out)]
        space.spread(figures)
