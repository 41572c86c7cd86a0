"""Attacks with a template: grenades, rockets and cones."""

import math

from wilddie.core.figure import Figure
from wilddie.core.questions import Ticks
from wilddie.core.space import Template
from wilddie.core.table import Table
from wilddie.games.savage.rules.attack_roll import Attack
from wilddie.games.savage.rules.chance import roll_plain
from wilddie.games.savage.rules.checks import make, skill_check
from wilddie.games.savage.rules.defences import cover
from wilddie.games.savage.rules.facts import BITS, IN_COVER, RESISTING, UNAWARE
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.firing import double_first, grim_hit, hit_by
from wilddie.games.savage.rules.hits import Hit
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.sights import is_unaware


def centre(order: Order) -> tuple[float, float]:
    return (order.x, order.y) if order.x >= 0.0 else (order.targets[0].x, order.targets[0].y)


def exposed(field: Field) -> list[Fighter]:
    return [fighter for fighter in field.fighters if is_exposed(field, fighter)]


def is_exposed(field: Field, fighter: Fighter) -> bool:
    """Whether it can be caught by a template."""
    if fighter.aboard and field.enclosed(fighter):
        return False
    return not fighter.out or fighter.fate in ("unconscious", "bleeding", "dying")


def _named(field: Field, order: Order) -> list[Fighter]:
    """Those whom the order puts under the template, less any who are shut inside a vehicle."""
    return [fighter for fighter in dict.fromkeys(order.targets) if not field.enclosed(fighter)]


def caught(field: Field, template: Template) -> list[Fighter] | None:
    figures: list[Figure] = [*exposed(field)]
    under = field.space.under(template, figures)
    return None if under is None else [field.by_id[figure.id] for figure in under]


def aimed_at(field: Field, order: Order, template: Template) -> list[Fighter]:
    """Who is under a template that lands where it was meant to."""
    under = None if "ruled" in order.flags else caught(field, template)
    return _named(field, order) if under is None else under


def ask_who(
    table: Table, field: Field, who: Fighter, text: str, likely: list[Fighter]
) -> list[Fighter]:
    fighters = exposed(field)
    names = {fighter.id: fighter.name for fighter in fighters}
    ticked = [fighter.id for fighter in fighters if fighter in likely] if likely else []
    return [field.by_id[id] for id in table.ask(Ticks(who.id, "template", text, names, ticked))]


def blast(table: Table, field: Field, attack: Attack) -> list[Hit]:
    """SC-AREA-1 to 3. With no map, the order's targets are those under the template."""
    fighter, weapon, order, aim = attack.fighter, attack.weapon, attack.order, attack.shots[0]
    field.attacks += 1
    attack.rule = "SC-AREA-1"
    attack.outcomes = ["a miss", "on target", "on target with a raise"]
    make(table, field, attack)
    if attack.grim_victim is not None and attack.strays(0):
        return [grim_hit(table, field, attack, aim, attack.grim_victim)]
    x, y = centre(order)
    template = Template(x, y, weapon.template, fighter if weapon.cone else None, weapon.width)
    if attack.successes:
        victims = aimed_at(field, order, template)
    else:
        victims = [] if weapon.cone else _deviate(table, field, attack, template)
    if field.previewing:
        victims = [victim for victim in victims if victim is order.targets[0]]
    hits = []
    evadable = not attack.facts & UNAWARE and (
        field.rules.always_evade or "evadable" in order.flags
    )
    for victim in victims:
        if evadable and dives_clear(table, field, victim, template):
            continue
        hit = hit_by(table, field, attack, aim, victim, attack.successes > 1)
        take_shelter(field, hit)
        hits.append(hit)
    return double_first(field, attack, hits)


def take_shelter(field: Field, hit: Hit) -> None:
    shelter = cover(field, hit.attacker, hit.target, True)
    if shelter.amount:
        if field.rules.cover_cuts_blasts:
            hit.add(shelter)
        else:
            hit.shelter = shelter
        hit.facts |= IN_COVER


def _deviate(table: Table, field: Field, attack: Attack, template: Template) -> list[Fighter]:
    fighter, aim = attack.fighter, attack.shots[0]
    dice = [6] if attack.weapon.thrown else field.rules.deviation_dice
    rolled = roll_plain(table, fighter, "deviation", dice[0], len(dice))
    extreme = field.rules.extreme_range and aim.distance > attack.weapon.ranges[2]
    inches = min(float(rolled * (aim.band + 1 + extreme)), aim.distance / 2)
    unseen = field.previewing and not field.space.mapped
    clock = 12 if unseen else roll_plain(table, fighter, "direction", 12)
    text = ""
    if table.explaining:  # or else a tactic answers, and nobody reads the question
        text = f"{attack.weapon.name} lands {round(inches, 1):g}\" towards {clock} o'clock"
        table.note(fighter, text, "SC-AREA-2")
    # Twelve o'clock is straight on from the attacker.
    angle = math.atan2(template.y - fighter.y, template.x - fighter.x) + clock * math.pi / 6
    template.x += inches * math.cos(angle)
    template.y += inches * math.sin(angle)
    under = caught(field, template)
    if under is not None:
        return under
    likely = attack.order.targets if inches <= template.size / 2 else []
    return ask_who(table, field, fighter, f"{text}. Who is under it?", likely)


def dives_clear(table: Table, field: Field, fighter: Fighter, template: Template) -> bool:
    if is_unaware(fighter) or fighter.pinned() or fighter.aboard:
        return False
    if not fighter.profile.acts:
        return False
    check = skill_check(table, field, fighter, "agility", "dive clear", BITS["evading"] | RESISTING)
    check.add(field.terms.evade)
    check.most = 0
    check.rule = "SC-AREA-3"
    check.outcomes = ["caught in it", "clear of it"]
    if not make(table, field, check):
        return False
    if field.space.mapped and template.origin is None and not field.previewing:
        middle = Figure("", "", "")
        middle.x, middle.y = template.x, template.y
        inside = template.size / 2 + 0.5 - math.hypot(fighter.x - middle.x, fighter.y - middle.y)
        field.space.close_in(fighter, middle, -inside)
    return True
