"""Reading the fields that orders, reactions and the GM's acts share."""

from typing import Final

from wilddie.core.board import spot
from wilddie.core.data import Fields, slug, suggest
from wilddie.core.geometry import Point, length
from wilddie.core.map_acts import read_point
from wilddie.errors import BadInput, Refused
from wilddie.games.super_spy.rules import ground
from wilddie.games.super_spy.rules.shot import Facts
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Gadget, Unit

MOST_WAYPOINTS: Final = 12


def read_facts(fields: Fields, prefix: str = "") -> Facts:
    facts = Facts()
    if fields.has(f"{prefix}distance"):
        facts.distance = fields.number(f"{prefix}distance")
    if fields.has(f"{prefix}cover"):
        facts.cover = fields.whole(f"{prefix}cover", 0, 0, 4)
    if fields.has(f"{prefix}exposed"):
        facts.exposed = fields.flag(f"{prefix}exposed")
    if fields.has(f"{prefix}smoke"):
        facts.smoke = fields.flag(f"{prefix}smoke")
    return facts


def read_gadget(fields: Fields, unit: Unit, purpose: str, field: str = "gadget") -> Gadget | None:
    name = fields.text(field)
    left = unit.gadgets(purpose)
    found = [gadget for gadget in left if slug(gadget.name) == slug(name)]
    if name and not found:
        hint = suggest(name, [gadget.name for gadget in left])
        raise Refused(f"{unit.name} has no {purpose} gadget {name!r} left", hint=hint)
    return found[0] if name else None


def read_route(fight: Skirmish, fields: Fields, unit: Unit) -> list[Point]:
    via = fields.data.get("via") or []
    if not isinstance(via, list) or len(via) > MOST_WAYPOINTS:
        raise BadInput(f"via must be a list of up to {MOST_WAYPOINTS} places")
    path = [spot(unit)]
    for given in [*via, fields.data["to"]]:
        point = read_point(given)
        fight.space.terrain.require_on_map(point, unit.name)
        leg = ground.route(fight, path[-1], point, length(path))
        if leg is None:
            raise Refused("walls or impassable ground leave no way there (SPY-MOVE-3)")
        path += leg[1:] if point != path[-1] else []
    return path


def read_skill(fields: Fields, unit: Unit) -> str:
    skill = fields.text("skill").strip()
    if not slug(skill):
        raise BadInput("name the skill, such as driving")
    if not unit.profile.skill_die(skill):
        raise Refused(f"{unit.name} cannot attempt {skill} (SPY-SKILL-3)")
    return skill
