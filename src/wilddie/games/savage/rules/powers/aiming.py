"""A casting before it is rolled: whom it reaches, what it costs, and every modifier."""

import math
from typing import Final

from wilddie.core.data import Json, slug
from wilddie.core.figure import Figure
from wilddie.core.rolls import Tally, Term
from wilddie.core.space import ADJACENT, Template
from wilddie.core.table import Table
from wilddie.games.savage.rules.areas import aimed_at, centre
from wilddie.games.savage.rules.defences import cover, parry
from wilddie.games.savage.rules.facts import AGAINST_POWER, BITS, RANGED, facts_named
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.powers.book import Known, Power, casting_of
from wilddie.games.savage.rules.powers.roll import Casting, Mark
from wilddie.games.savage.rules.powers.senses import concealment, conjured_gloom, see_through
from wilddie.games.savage.rules.powers.spells import castings, held_by
from wilddie.games.savage.rules.sights import hampered, is_unaware, light_terms
from wilddie.games.savage.rules.terms import GM_MODIFIER

COUNTER: Final = "counter"  # the `do` of a Dispel from Hold
FOREIGN: Final = Term("another Arcane Background", 0)


def chosen_by(fighter: Fighter, order: Order) -> tuple[Known, Power]:
    arcana = arcana_of(fighter.profile)
    known = arcana.find(order.power)
    return known, arcana.way(known.name, order.options, max(1, int(order.amount)))


def reach_of(fighter: Fighter, power: Power) -> float:
    """Inches."""
    if power.cone:
        return power.template
    if power.range == "self" or power.range == "touch":
        return ADJACENT if power.range == "touch" else 0.0
    if "bands" in power.data:
        inches = power.data["bands"][2]
    else:
        inches = (fighter.profile.rating(power.range) or Rating(4)).sides
    return float(inches * power.data.get("range_times", 1) * power.data.get("reach", 1))


def distance_to(field: Field, fighter: Fighter, order: Order, target: Fighter | None) -> float:
    """To the template's middle if there is no target."""
    if order.distance >= 0.0 and (target is None or target is order.targets[0]):
        return order.distance
    if target is None and order.x >= 0.0 and field.space.mapped:
        return math.hypot(order.x - fighter.x, order.y - fighter.y)
    return field.space.distance(fighter, target or order.targets[0])


def template_for(fighter: Fighter, order: Order, power: Power) -> Template:
    x, y = centre(order)
    return Template(x, y, power.template, fighter if power.cone else None, power.width)


def targets_of(field: Field, fighter: Fighter, order: Order, power: Power) -> list[Fighter]:
    """One for each missile, or each that it touches once."""
    if power.template:
        under = aimed_at(field, order, template_for(fighter, order, power))
        under = [each for each in under if not (power.cone and each is fighter)]
        return [f for f in under if f in order.targets] if power.data.get("selective") else under
    targets = order.targets or [fighter]
    if power.success.get("link"):
        targets = [fighter, *targets]
    if power.missiles > 1:
        return [targets[n % len(targets)] for n in range(max(order.dice, len(targets)))]
    return list(dict.fromkeys(targets))


def price_of(field: Field, fighter: Fighter, order: Order, power: Power) -> int:
    """What a success costs, before any shorting."""
    if power.shifts:
        return 0
    targets = [] if power.template or power.wall else targets_of(field, fighter, order, power)
    further = max(0, len(targets) - (2 if power.success.get("link") else 1))
    each = sum([power.options[name].get("cost", 0) for name in _for_each(power)])
    price = power.cost + further * (power.data.get("more", power.cost) + each)
    price += bool(order.trapping)
    if power.data.get("by_size"):
        sizes = [target.profile.size for target in targets if target is not fighter]
        price += max([-1, *sizes]) if sizes else 0
    again = power.data.get("repeats") and running(field, fighter, power.name)
    return int(price - (field.rules.data["powers"][power.name].get("cost", 0) if again else 0))


def _for_each(power: Power) -> list[str]:
    return [name for name in power.taken if power.options[name].get("each")]


def running(field: Field, caster: Fighter, name: str) -> bool:
    return any(spell.get("name") == name for spell in held_by(field, caster))


def is_free(fighter: Fighter, order: Order, power: Power) -> bool:
    """Moving a patch, or an Adept's on itself."""
    if power.shifts:
        return True
    edge = fighter.profile.chosen("gives-power", slug(power.data.get("free_for", "")))
    return edge is not None and all(target is fighter for target in order.targets)


def prepare(table: Table, field: Field, fighter: Fighter, order: Order) -> Casting:
    known, power = chosen_by(fighter, order)
    settings = casting_of(field.rules)
    _declare(field, fighter, order)
    facts = facts_named(order.circumstances) | (RANGED if power.aimed else 0)
    facts |= BITS["opposed-power"] if power.opposed else 0
    facts |= BITS["healing-power"] if "heal" in power.success else 0
    casting = Casting(table, field, fighter, order, known, power, facts)
    targets = targets_of(field, fighter, order, power)
    casting.target = targets[0] if targets else None
    if order.do == "cast" and not is_free(fighter, order, power):
        fighter.done.append(f"cast {power.name}")
        casting.as_action(field, casting.target if power.hostile else None)
    if power.missiles > 1 and targets[1:]:
        casting.count = len(targets)
        casting.dice = casting.dice[:1] * len(targets) + casting.dice[1:]
    price = price_of(field, fighter, order, power)
    casting.price = max(0, price - order.short)
    rule, kept_up = settings.get("rule", ""), len(castings(held_by(field, fighter)))
    casting.add(Term("shorting", casting.price - price, rule))
    casting.add(Term("powers kept up", settings["maintaining"] * kept_up, rule, "ruling"))
    casting.add(Term(power.name, power.data.get("modifier", 0), power.rule))
    if "unseen" in power.data and "modifier" not in power.data and _unseen(field, fighter, order):
        casting.add(Term("an unseen spot", power.data["unseen"], power.rule))
    if known.improvised and fighter.can.gadgeteer:
        casting.put(fighter.can.gadgeteer, settings["gadget_modifier"])
    if "heal" in power.success and targets:
        wounds = field.terms.patient_wounds
        casting.put(wounds, wounds.amount * targets[0].wounds)
    casting.put(GM_MODIFIER, order.modifier)
    if power.template and "bands" in power.data:
        _range_terms(field, power, distance_to(field, fighter, order, None), casting)
    for target in targets:
        mark = Mark(target, table.explaining)
        casting.marks.append(mark)
        if power.hostile and not power.template:
            _target_terms(field, casting, mark)
            _defences(field, casting, mark)
    return casting


def _unseen(field: Field, fighter: Fighter, order: Order) -> bool:
    place = Figure("", "", "")
    place.x, place.y = order.x, order.y
    return order.x >= 0.0 and not field.space.sees(fighter, place)


def _declare(field: Field, fighter: Fighter, order: Order) -> None:
    others = [target for target in order.targets if target is not fighter]
    if others and order.distance >= 0.0 and order.x < 0.0:
        field.space.declare_distance(fighter, others[0], order.distance)
    for target in others if order.cover >= 0 else []:
        field.space.declare_cover(fighter, target, order.cover)


def _range_terms(field: Field, power: Power, distance: float, tally: Tally) -> None:
    short, medium, _ = [inches * power.data.get("reach", 1) for inches in power.data["bands"]]
    if distance > short:
        tally.add(field.terms.medium_range if distance <= medium else field.terms.long_range)


def _target_terms(field: Field, casting: Casting, mark: Mark) -> None:
    fighter, power, target, terms = casting.fighter, casting.power, mark.target, field.terms
    tally, distance = mark.tally, field.space.distance(fighter, target)
    if "drop" in casting.order.flags:
        tally.add(terms.drop)
    elif target.is_vulnerable():
        tally.add(terms.vulnerable)
    if "bands" in power.data:
        _range_terms(field, power, distance, tally)
    if "foreign" in power.data:
        theirs = arcana_of(rival_of(field, casting, target).profile).background
        if theirs and theirs != arcana_of(fighter.profile).background:
            tally.put(FOREIGN, power.data["foreign"])
    if power.aimed:
        if distance <= ADJACENT and target.profile.acts:  # SA-RANGE-6
            mark.parry = parry(field, target, casting.terms is not None)
            mark.need = mark.parry.bonus
        light_terms(field, fighter, target, tally)
        tally.put(terms.scale, terms.scale.amount * (target.profile.scale - fighter.profile.scale))
        tally.add(cover(field, fighter, target, distance > field.rules.prone_cover_beyond))


def _defences(field: Field, casting: Casting, mark: Mark) -> None:
    """SA-POWER-4."""
    target, tally, power = mark.target, mark.tally, casting.power
    before, screen = tally.bonus, target.profile.screen
    modifiers = [m for m in target.profile.attacked if power.aimed or m.when & AGAINST_POWER]
    facts = AGAINST_POWER | hampered(target) | (RANGED if power.aimed else 0)
    target.apply(modifiers, tally, facts, casting.weapon)
    if screen and power.aimed and not ("unaware" in casting.order.flags or is_unaware(target)):
        distant = field.space.distance(casting.fighter, target) > field.rules.prone_cover_beyond
        hard = cover(field, casting.fighter, target, distant).amount
        tally.put(screen, min(0, screen.amount - hard))
    if field.spells:
        gloom = conjured_gloom(field, casting.fighter, target) if power.aimed else 0
        hidden = concealment(field, target, "attacked", facts)
        see_through(field, casting.fighter, target, tally, gloom + hidden)
    mark.defence = min(0, tally.bonus - before)


def to_dispel(field: Field, casting: Casting, target: Fighter) -> list[list[Json]]:
    """Castings that it bears or keeps up and that the dispeller would be rid of, newest first."""
    side = casting.fighter.side
    touching = [s for s in field.spells if target.id in (s["bearer"], s["caster"])]
    foreign = [s for s in touching if field.by_id[s["caster"]].side != side] or touching
    named = [s for s in touching if slug(casting.order.choice) in (slug(s["power"]), "")]
    return castings(named if casting.order.choice else foreign)[::-1]


def rival_of(field: Field, casting: Casting, target: Fighter) -> Fighter:
    """Who resists: for a Dispel, whoever cast the power."""
    dispels = "dispel" in casting.power.success and casting.order.do != COUNTER
    found = to_dispel(field, casting, target) if dispels else []
    return field.by_id[found[0][0]["caster"]] if found else target
