"""What light, Aim, Scale and the state of its target do to an attack roll."""

from typing import Final

from wilddie.core.rolls import Tally, Term
from wilddie.games.savage.rules.attack_roll import Aim, Attack
from wilddie.games.savage.rules.facts import BITS, EXPOSED, HAMPERED, UNAWARE
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.weapons import Weapon

PITCH_DARK: Final = 3
EXTREME: Final = 4  # times Long range


def light_on(field: Field, target: Fighter) -> int:
    """That of the newest patch that it is in, or else the scene's."""
    light = field.light
    for spell in field.spells:
        if "light" in spell and target.id in spell["inside"]:
            light = spell["light"]
    return light


def light_terms(field: Field, fighter: Fighter, target: Fighter, tally: Tally) -> None:
    light = light_on(field, target)
    if not light:
        return
    gloom, can = field.rules.lights[light], fighter.can
    tally.add(gloom)
    clear = can.darkvision or (can.low_light_vision if light < PITCH_DARK else None)
    halved = can.infravision if target.profile.acts and not target.can.unliving else None
    if halved is None and not fighter.standing_facts & BITS["deafened"]:
        halved = can.blind_fighting
    sight = can.darksight or target.can.glow
    if can.darksight and target.can.glow:
        sight = Term("Darksight and Glow", can.darksight.amount + target.can.glow.amount)
    if clear:
        tally.put(clear, -gloom.amount)
    elif sight and not (halved and sight.amount * 2 < -gloom.amount):
        tally.put(sight, min(sight.amount, -gloom.amount))
    elif halved:
        tally.put(halved, -gloom.amount - -gloom.amount // 2)


def sees_in_dark(field: Field, fighter: Fighter) -> bool:
    """Whether it can make out a target beyond the limit that darkness sets (SC-MOD-2)."""
    can = fighter.can
    if field.light < 2 or can.darkvision or can.infravision or can.darksight:
        return True
    return can.low_light_vision is not None and field.light < PITCH_DARK


def must_locate(field: Field, fighter: Fighter, target: Fighter) -> bool:
    """SC-MOD-2. One that it has just attacked, or that is next to it, is located (ruling)."""
    can = fighter.can
    if light_on(field, target) < PITCH_DARK or can.darkvision or can.infravision or can.darksight:
        return False
    return not (fighter.foe == target.id or field.space.adjacent(fighter, target))


def is_unaware(target: Fighter) -> bool:
    """Whether or not the GM says so (ruling)."""
    return target.surprised or target.helpless()


def farthest(field: Field, weapon: Weapon, flags: list[str]) -> float:
    """SA-RANGE-2 and 7."""
    scatters = weapon.shotgun and "slugs" not in flags
    carries = field.rules.extreme_range and not (weapon.thrown or weapon.cone or scatters)
    return weapon.ranges[2] * (EXTREME if carries else 1)


def steady(field: Field, attack: Attack, aim: Aim, tally: Tally, hard: int) -> None:
    """SA-RANGE-1: the better of a bonus, and ignoring range, Scale, speed and `hard` penalties."""
    edge, fighter, terms = attack.steadied, attack.fighter, field.terms
    if edge is None or fighter.aim not in ("", aim.target.id):
        return
    if aim.distance > attack.weapon.ranges[2] and fighter.aim:
        return
    penalty = hard + attack.speed + min(0, aim.target.profile.scale - fighter.profile.scale)
    penalty += (0, terms.medium_range.amount, terms.long_range.amount)[aim.band]
    bonus = terms.aim.amount if fighter.aim else edge.amount // 2
    tally.put(edge, max(bonus, min(edge.amount, -penalty)))


def expose_target(field: Field, order: Order, aim: Aim, tally: Tally) -> None:
    """The target is Vulnerable, which adds nothing to the Drop."""
    aim.facts |= EXPOSED
    if "drop" not in order.flags:
        tally.add(field.terms.vulnerable)


def screen(aim: Aim, tally: Tally, edge: Term, cover: int) -> int:
    """Dodge or a shield, for as much as it betters the target's cover. Returns the cover now."""
    if edge.amount >= cover or aim.facts & UNAWARE:
        return cover
    tally.put(edge, edge.amount - cover)
    return cover if edge is aim.target.can.dodge else edge.amount


def hampered(fighter: Fighter) -> int:
    return HAMPERED if fighter.pinned() or fighter.profile.load_penalty else 0
