"""A Barrier: a wall on the map, and an object that can be attacked."""

import math
from typing import Final

from wilddie.core.board import spot
from wilddie.core.data import Json
from wilddie.core.entries import Entry
from wilddie.core.geometry import Point, apart, between
from wilddie.core.space import ADJACENT
from wilddie.core.table import Table
from wilddie.core.terrain import Shape, Terrain
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.muster import Squad, enlist
from wilddie.games.savage.rules.powers.enchanting import timed
from wilddie.games.savage.rules.powers.roll import Casting
from wilddie.games.savage.rules.powers.spells import unscreen
from wilddie.games.savage.rules.profile import Profile

USUAL_TOUGHNESS: Final = 10
OBJECT_PARRY: Final = 2
WITHIN_REACH: Final = 2.5
PROUD: Final = 0.1  # of the wall, so that the wall does not hide its own token


def erect(table: Table, field: Field, casting: Casting, number: int) -> None:
    """The object bears the spell, so that breaking it ends the power."""
    power, caster, order, rules = casting.power, casting.fighter, casting.order, field.rules
    name, toughness = (
        power.data.get("called", power.name),
        power.data.get("toughness", USUAL_TOUGHNESS),
    )
    sheet: Json = {"name": name, "abilities": [{"name": "Object"}]}
    sheet["printed"] = {"parry": OBJECT_PARRY, "toughness": toughness}
    squad = Squad(Profile(rules.tidy(sheet), rules), caster.side)
    squad.x, squad.y = caster.x, caster.y
    thing = enlist(field, squad)[0]
    spell: Json = {"number": number, "power": name, "caster": caster.id, "bearer": thing.id}
    spell.update(name=power.name, summoned=True, shields=[], **timed(field, casting))
    if "contact" in power.data:
        spell.update(contact=power.data["contact"], trapping=casting.trapping)
    where = ""
    if field.space.mapped:
        inches = power.outcome(casting.successes)["wall"]
        spell["wall"] = _build(field, caster, order.x, order.y, inches, name)
    else:
        spell["shields"] = [mark.target.id for mark in casting.marks]
        where = f"it shields {', '.join([mark.target.name for mark in casting.marks])}"
    field.spells = [*field.spells, spell]
    face(field, spell)
    table.tell(Entry(thing, "rises", where if caster.player else "", power.rule, power.mark))


def just_ahead(field: Field, caster: Fighter) -> Point:
    facing = field.nearest_enemy(caster) or caster
    aim = math.atan2(facing.y - caster.y, facing.x - caster.x)
    ahead = (caster.x + math.cos(aim) * ADJACENT, caster.y + math.sin(aim) * ADJACENT)
    return field.space.terrain.clamped(ahead)


def _build(field: Field, caster: Fighter, x: float, y: float, inches: int, name: str) -> Json:
    """Square on to its caster, with its middle at the point. With no point, just ahead."""
    terrain = field.space.terrain
    if x < 0.0 or (x == caster.x and y == caster.y):
        x, y = just_ahead(field, caster)
    aim = math.atan2(y - caster.y, x - caster.x)
    across, down = -math.sin(aim) * inches / 2, math.cos(aim) * inches / 2
    ends = [terrain.clamped((x - across, y - down)), terrain.clamped((x + across, y + down))]
    wall: Json = {"id": 1 + max([0, *[shape.id for shape in terrain.shapes]]), "kind": "wall"}
    wall.update(name=name, points=[[round(end[0], 2), round(end[1], 2)] for end in ends])
    saved = terrain.save()
    field.space.terrain = Terrain({**saved, "shapes": [*saved["shapes"], wall]})
    return wall


def face(field: Field, spell: Json) -> None:
    """Put its token where whoever is acting can strike it, or with no map keep up its screen."""
    unscreen(field, spell)
    if not field.space.mapped:
        _screen(field, spell)
    elif "wall" in spell:
        thing, shape = field.by_id[spell["bearer"]], Shape(spell["wall"])
        eyes = [spot(each) for each in field.acting or [field.by_id[spell["caster"]]]]
        gaps = [apart(shape.nearest(each), each) for each in eyes]
        eye = eyes[gaps.index(min(gaps))]
        place = shape.nearest(eye)
        if apart(place, eye) > WITHIN_REACH:
            place = between(shape.points[0], shape.points[-1], 0.5)
        gap = apart(place, eye)
        thing.x, thing.y = between(place, eye, min(1.0, PROUD / gap)) if gap else place


def _screen(field: Field, spell: Json) -> None:
    """A foe who is in melee with someone behind it has found a way round (ruling)."""
    space, declared = field.space, list(field.space.sights)
    for id in spell["shields"]:
        friend = field.by_id[id]
        for other in field.standing:
            walled = other.side != friend.side and not space.adjacent(other, friend)
            if walled and space.declared_sight(other, friend) is None:
                space.declare_sight(other, friend, False)
    spell["hides"] = [pair for pair in space.sights if pair not in declared]


def touches(field: Field, spell: Json, fighter: Fighter) -> bool:
    """With no map, only a foe in melee with it is known to."""
    if fighter.out or fighter.aboard:
        return False
    if field.space.mapped:
        return "wall" in spell and Shape(spell["wall"]).touches(spot(fighter))
    thing = field.by_id[spell["bearer"]]
    return fighter.side != thing.side and field.space.adjacent(fighter, thing)
