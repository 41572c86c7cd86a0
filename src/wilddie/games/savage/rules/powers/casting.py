"""Casting a power (SC-POWER-2, SA-POWER-2)."""

from wilddie.core.data import Json
from wilddie.core.entries import Entry
from wilddie.core.questions import Choice
from wilddie.core.space import ADJACENT
from wilddie.core.table import Table
from wilddie.games.savage.rules.areas import take_shelter
from wilddie.games.savage.rules.checks import RAISE, make
from wilddie.games.savage.rules.conditions import expose_if_engaged, lose_hold
from wilddie.games.savage.rules.damage import land_all
from wilddie.games.savage.rules.facts import AGAINST_POWER, AREA, RANGED
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import shake, tire
from wilddie.games.savage.rules.hits import Hit, strike
from wilddie.games.savage.rules.notation import Damage, read_damage
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.aiming import (
    COUNTER,
    chosen_by,
    prepare,
    running,
)
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.powers.book import casting_of
from wilddie.games.savage.rules.powers.creatures import summon
from wilddie.games.savage.rules.powers.effects import (
    at_once,
    conjured,
)
from wilddie.games.savage.rules.powers.enchanting import enchant, lay_patch, timed
from wilddie.games.savage.rules.powers.legality import cast_objection
from wilddie.games.savage.rules.powers.places import shift
from wilddie.games.savage.rules.powers.points import EFFORTS, buy_bonus, pay
from wilddie.games.savage.rules.powers.resisting import takes_hold
from wilddie.games.savage.rules.powers.roll import Casting, Mark
from wilddie.games.savage.rules.powers.spells import end_spells, held_by, next_number
from wilddie.games.savage.rules.powers.walls import erect
from wilddie.games.savage.rules.rerolls import fumbled
from wilddie.games.savage.rules.terms import GM_MODIFIER


def cast(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    power = chosen_by(fighter, order)[1]
    if power.shifts:
        shift(table, field, fighter, order, power)
        return
    casting = prepare(table, field, fighter, order)
    if casting.known.improvised:
        fighter.gadgets += 1
    if power.damage:
        field.attacks += 1
    if power.hostile and casting.target is not None and casting.target.side != fighter.side:
        fighter.foe = casting.target.id
    if not fighter.player and table.explaining:
        _announce(table, casting)
    if power.aimed and any(field.space.distance(fighter, t) > ADJACENT for t in order.targets):
        expose_if_engaged(table, field, fighter)
    _roll(table, field, casting)
    if casting.successes and not _countered(table, field, casting):
        _take_effect(table, field, casting)
    _backlash(table, field, casting)


def _roll(table: Table, field: Field, casting: Casting) -> None:
    effort = casting.fighter.can.extra_effort
    make(table, field, casting)
    if effort:
        buy_bonus(table, casting, effort, EFFORTS, casting.price)
    _settle_up(table, field, casting)


def _countered(table: Table, field: Field, casting: Casting) -> bool:
    """Each foe on Hold who can dispel it may spend that turn on trying to."""
    for rival in [f for f in field.standing if f.holding and f.profile.casts]:
        order = _counter_by(field, rival, casting.fighter)
        if order is None:
            continue
        labels = {"counter": order.power, "no": "Let it be"}
        prompt = f"A foe is casting a power. Does {rival.name} counter it from Hold?"
        if table.ask(Choice(rival.id, COUNTER, prompt, labels)) != "counter" or not rival.holding:
            continue
        lose_hold(field, rival)
        counter = prepare(table, field, rival, order)
        _roll(table, field, counter)
        mark, rule = counter.marks[0], counter.power.rule
        margin = mark.total - casting.total if mark.grade else 0
        table.note(rival, "counters the power" if margin > 0 else "fails to counter it", rule)
        if margin > 0:
            grade = 2 if margin >= RAISE else 1
            states = {"states": counter.power.outcome(grade).get("states", [])}
            at_once(table, field, counter, casting.fighter, states, grade)
        _backlash(table, field, counter)
        if margin > 0:
            return True
    return False


def _counter_by(field: Field, rival: Fighter, caster: Fighter) -> Order | None:
    if rival.side == caster.side or not rival.can_react():
        return None
    arcana = arcana_of(rival.profile)
    for known in arcana.powers:
        if arcana.way(known.name, []).data.get("counters"):
            order = Order(COUNTER, [rival], [caster])
            order.power = known.label
            return None if cast_objection(field, rival, order) else order
    return None


def _announce(table: Table, casting: Casting) -> None:
    """Of a foe's power, the players learn only what is cast at them."""
    fighter, options = casting.fighter, casting.order.options
    if not casting.power.hostile:
        table.note(fighter, "casts a power")
    if options:
        table.tell(Entry(fighter, casting.label, f"with {', '.join(options)}").secret(fighter))


def _settle_up(table: Table, field: Field, casting: Casting) -> None:
    fighter, settings = casting.fighter, casting_of(field.rules)
    price, rule, raises = casting.price, settings.get("rule", ""), casting.successes - 1
    if not casting.successes:
        price = min(price, settings.get("failure_cost", price))
    thrift = fighter.can.channeling
    if thrift and raises > 0 and price:
        price = max(0, price - min(raises, thrift.amount))
        table.note(fighter, f"{thrift.source} lowers the cost", thrift.rule, thrift.mark)
    pay(table, fighter, price, rule)


def _backlash(table: Table, field: Field, casting: Casting) -> None:
    fighter, settings = casting.fighter, casting_of(field.rules)
    rule = settings.get("rule", "")
    if arcana_of(fighter.profile).data.get("backlash") and 1 in casting.values[: casting.count]:
        table.note(fighter, "Backlash: a natural 1 on the skill die", rule, casting.power.mark)
        shake(table, field, fighter, rule)
    failed = settings["critical_backlash"] and not casting.successes
    if failed and (casting.order.short or fumbled(table, casting)):
        table.note(fighter, "Backlash: a critical failure", rule)
        tire(table, field, fighter)
        end_spells(table, field, held_by(field, fighter), "Backlash", rule)


def _take_effect(table: Table, field: Field, casting: Casting) -> None:
    power, caster, number = casting.power, casting.fighter, next_number(field)
    spell: Json = {"number": number, "power": casting.label, "caster": caster.id}
    if power.data.get("repeats") and not running(field, caster, power.name):
        own = {**spell, "name": power.name, "bearer": caster.id, **timed(field, casting)}
        field.spells = [*field.spells, own]
    if ("ally" in power.success or power.wall) and field.over:
        own = {**spell, "name": power.name, "bearer": caster.id, **timed(field, casting)}
        field.spells = [*field.spells, own]
        table.note(caster, f"{power.name}: with no fight on, the GM places it", power.rule)
        return
    if "patch" in power.success or power.wall:
        if power.wall:
            erect(table, field, casting, number)
        else:
            lay_patch(table, field, casting, number)
        _leave_to_the_gm(table, casting, casting.successes)
        return
    reached: list[Mark] = []
    for mark in casting.marks:
        if mark.grade and "first" in power.data:
            at_once(table, field, casting, mark.target, power.data["first"], mark.grade)
        if takes_hold(table, field, casting, mark):
            reached.append(mark)
    if power.damage:
        land_all(table, field, [hit_on(table, field, casting, mark) for mark in reached])
    touched: list[Fighter] = []
    for mark in reached:
        target = mark.target
        if target in touched:
            continue
        touched.append(target)
        corpse = ""
        if "ally" in power.success:
            corpse = target.id if target.out else ""
            target = summon(table, field, casting, target)
        for outcome in [power.outcome(mark.grade), *power.riders]:
            at_once(table, field, casting, target, outcome, mark.grade)
        enchant(table, field, casting, target, mark.grade, number, corpse)
        if power.data.get("lingering") and not target.out:
            again = {"bearer": target.id, "lingers": _lesser(power.damage_at(1)), "hostile": True}
            again.update(ap=power.data.get("ap", 0), heavy=power.data.get("heavy", False))
            field.spells = [*field.spells, {**spell, **again, "trapping": casting.trapping}]
    if reached:
        _leave_to_the_gm(table, casting, reached[0].grade)


def _leave_to_the_gm(table: Table, casting: Casting, grade: int) -> None:
    power, caster = casting.power, casting.fighter
    works = bool(power.outcome(2))
    left = power.data.get("by_hand" if works else "text", "")
    if (left or not works) and table.explaining:
        name = f"{power.name}, with a raise" if grade > 1 and not works else power.name
        entry = Entry(caster, f"{name}: for the GM to apply", left, power.rule)
        table.tell(entry if caster.player else entry.secret(caster))


def _lesser(damage: str) -> str:
    whole = read_damage(damage)[0]
    return str(Damage(False, [max(4, sides - 2) for sides in whole.dice], whole.plus))


def hit_on(table: Table, field: Field, casting: Casting, mark: Mark) -> Hit:
    """A raise adds the usual die, unless the power says what a raise does."""
    power, order, data = casting.power, casting.order, casting.power.data
    dice, heavy = power.damage_at(mark.grade), data.get("heavy", False)
    weapon = conjured(casting.label, dice, casting.trapping, data.get("ap", 0), heavy)
    facts = AGAINST_POWER | RANGED | (AREA if power.template else 0)
    raised = mark.grade > 1 and "raise" not in data
    hit = strike(table, field, casting.fighter, mark.target, weapon, facts, 0, raised)
    hit.raised = mark.grade > 1
    hit.doubled = None
    hit.nonlethal = "nonlethal" in order.flags
    if power.template:
        take_shelter(field, hit)
    elif "drop" in order.flags:
        hit.add(field.terms.drop)
    hit.put(GM_MODIFIER, order.damage_modifier)
    return hit


def hits_on(table: Table, field: Field, casting: Casting, target: Fighter) -> list[Hit]:
    """The roll and what it does to one target, for exact odds."""
    make(table, field, casting)
    marks = [m for m in casting.marks if m.target is target]
    return [hit_on(table, field, casting, m) for m in marks if takes_hold(table, field, casting, m)]
