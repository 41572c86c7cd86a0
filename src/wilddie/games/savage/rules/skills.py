"""The procedures of the skills that are not attacks, healing or demolitions."""

from typing import Final

from wilddie.core.data import slug
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import Check, charisma_term, make, oppose, skill_check
from wilddie.games.savage.rules.facts import RESISTING, facts_named
from wilddie.games.savage.rules.fear import face_fear
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.harm import set_fate, tire
from wilddie.games.savage.rules.injuries import heal_injuries
from wilddie.games.savage.rules.orders import ATTITUDES, Order
from wilddie.games.savage.rules.powers.senses import deafened_by, observe
from wilddie.games.savage.rules.weapons import acing

ALWAYS_OPPOSED_WITHIN: Final = 5
STUDIED: Final = "Studied"


def plain(table: Table, field: Field, check: Check, order: Order) -> None:
    make(table, field, check)


def worded(table: Table, field: Field, check: Check, rule: str, outcomes: list[str]) -> int:
    check.rule = rule
    check.outcomes = outcomes
    check.most = len(outcomes) - 2
    return make(table, field, check)


def climb(table: Table, field: Field, check: Check, order: Order) -> None:
    speed = check.fighter.profile.trait("strength").rating.sides // 2
    if field.rules.slow_crawling:
        speed = max(1, check.fighter.pace() // 2)
    outcomes = ["makes no headway", f'climbs up to 10", at {speed}" a round']
    worded(table, field, check, "SH-SKILL-athletics", outcomes)


def jump(table: Table, field: Field, check: Check, order: Order) -> None:
    inches = 2 if "run-up" in order.flags else 1
    outcomes = [f'jumps {inches + more}"' for more in range(3 if field.rules.long_jumps else 2)]
    worded(table, field, check, "SC-MOVE-1", outcomes)


def sneak(table: Table, field: Field, check: Check, order: Order) -> None:
    """SH-STEALTH-1 to 4. The target is the guard, who rolls for all the watchers."""
    fighter = check.fighter
    guard = order.targets[0] if order.targets else None
    close = "close" in order.flags
    if guard is not None and field.space.mapped:
        close = close or field.space.distance(fighter, guard) <= ALWAYS_OPPOSED_WITHIN
    slowest = min([each.pace() for each in order.actors])
    far = f'{slowest * 5}"' if field.over or "group" in order.flags else "this round's movement"
    if guard is None or not (close or "active" in order.flags):
        worded(
            table, field, check, "SH-STEALTH-1", ["the guards become active", f"unseen for {far}"]
        )
        return
    facts = RESISTING | facts_named(order.circumstances)
    watch = skill_check(table, field, guard, "notice", "keep watch", facts)
    if field.spells:
        observe(field, watch, fighter)
    if "group" in order.flags:
        add_group_die(field, watch)
    unseen = deafened_by(field, watch) or oppose(table, field, check, watch, ties=True)
    table.note(fighter, f"is unseen for {far}" if unseen else "is seen", "SH-STEALTH-1")


def add_group_die(field: Field, check: Check) -> None:
    """SC-GROUP-1: like Extras make one roll, with a Wild Die."""
    fighter = check.fighter
    if fighter.profile.wild:
        return
    sides = 6
    for leader in field.standing:
        edge = leader.can.group_wild_die
        if edge and field.commands(leader, fighter):
            sides = max(sides, edge.amount)
    check.dice = [*check.dice, acing(sides, "wild")]


def persuade(table: Table, field: Field, check: Check, order: Order) -> None:
    check.rule = "SH-SKILL-persuasion"
    check.most = 1
    steps = min(make(table, field, check), 2) or (-2 if check.values[0] == 1 else -1)
    attitude = ATTITUDES[max(0, min(len(ATTITUDES) - 1, ATTITUDES.index(order.attitude) + steps))]
    table.note(check.fighter, f"the listener is now {attitude.capitalize()}", check.rule)


def _in_climate(field: Field, check: Check, order: Order) -> None:
    familiar = [slug(climate) for climate in check.fighter.profile.sheet.get("climates", [])]
    if order.climate and slug(order.climate) not in familiar:
        check.add(field.terms.strange_climate)


def forage(table: Table, field: Field, check: Check, order: Order) -> None:
    _in_climate(field, check, order)
    outcomes = ["finds nothing today", "supplies one adult today", "supplies five adults today"]
    worded(table, field, check, "SH-SKILL-survival", outcomes)


def track(table: Table, field: Field, check: Check, order: Order) -> None:
    _in_climate(field, check, order)
    outcomes = ["loses the trail", "follows the trail for a mile"]
    worded(table, field, check, "SH-SKILL-survival", outcomes)


def repair(table: Table, field: Field, check: Check, order: Order) -> None:
    """Mending a vehicle takes off a wound and a critical hit (ruling)."""
    can = check.fighter.can
    if "no-tools" in order.flags and not can.improviser:
        check.add(field.terms.no_tools)
    quick = "mends it in half the time" if can.fast_repair else "mends it well"
    if not worded(table, field, check, "SH-SKILL-repair", ["cannot mend it", "mends it", quick]):
        return
    for vehicle in order.targets[:1]:
        if vehicle.profile.vehicle is not None and not vehicle.out and vehicle.wounds:
            vehicle.wounds -= 1
            vehicle.criticals = vehicle.criticals[:-1]
            table.note(vehicle, "has a wound repaired", "SH-SKILL-repair", "ruling")
        elif vehicle.can.machine and vehicle.wounds and vehicle.fate != "dead":
            vehicle.wounds = max(0, vehicle.wounds - min(2, check.successes))
            table.note(vehicle, "is repaired, at an hour a wound", vehicle.can.machine.rule)
            heal_injuries(table, vehicle)
            if vehicle.fate in ("down", "alive", "unconscious"):
                set_fate(field, vehicle, "")


def study(table: Table, field: Field, check: Check, order: Order) -> None:
    fighter, outcomes = check.fighter, ["learns nothing", "has it at d4", "has it at d6"]
    fighter.lose(STUDIED)
    successes = worded(table, field, check, "SA-EDGE-jack-of-all-trades", outcomes)
    if successes:
        sides = 6 if successes > 1 else 4
        fighter.gain("abilities", {"name": STUDIED, "source": order.aids, "value": sides})


def rig(table: Table, field: Field, check: Check, order: Order) -> None:
    outcomes = ["it will not work", "2d4 in a Small Blast", "2d6 in a Medium Blast"]
    successes = worded(table, field, check, "SA-EDGE-mcgyver", outcomes)
    if successes:
        damage, template = ("2d6", "medium") if successes > 1 else ("2d4", "small")
        charge = {"name": "Rigged charge", "range": [5, 10, 20], "tags": ["grenade"]}
        check.fighter.gain("weapons", {**charge, "damage": damage, "template": template})


def bench_thump(table: Table, field: Field, check: Check, order: Order) -> None:
    days = make(table, field, check) - 1
    if days >= 0:
        lasts = "one scene" if not days else "a day" if days == 1 else f"{days} days"
        table.note(check.fighter, f"it works for {lasts}", "SH-EDGE-bench-thump", "ruling")


def size_charge(table: Table, field: Field, check: Check, order: Order) -> None:
    worded(table, field, check, "SH-DEMO-5", ["cannot tell", "knows how much explosive it takes"])


def treat(table: Table, field: Field, check: Check, order: Order) -> None:
    worded(
        table, field, check, "SH-SKILL-healing", ["no change", "the poison or disease is treated"]
    )


def investigate(table: Table, field: Field, check: Check, order: Order) -> None:
    outcomes = ["learns nothing", "can tell what happened here, who took part and about how many"]
    worded(table, field, check, "SH-SKILL-investigation", outcomes)


def fear(table: Table, field: Field, check: Check, order: Order) -> None:
    source = Term("Fear", order.modifier, "SC-FEAR")
    face_fear(table, field, check.fighter, source, "gore" in order.flags)


def endure(table: Table, field: Field, check: Check, order: Order) -> None:
    fighter = check.fighter
    if order.task == "poison" and fighter.can.unliving:
        table.note(fighter, "is immune", fighter.can.unliving.rule)
    elif not worded(table, field, check, "SC-FATIGUE-1", ["suffers", "bears it"]):
        tire(table, field, fighter, "bruises" not in order.flags)


def curb_hatred(table: Table, field: Field, check: Check, order: Order) -> None:
    fighter, hatred = check.fighter, check.fighter.can.hatred
    if hatred:
        check.add(hatred)
    kept = worded(table, field, check, "SH-HIND-hatred", ["must try to destroy it", "holds back"])
    for foe in order.targets[:1]:
        if not (foe.out or foe is fighter or fighter.out or fighter.fury):
            fighter.compelled = "" if kept else foe.id


def refuse(table: Table, field: Field, check: Check, order: Order) -> None:
    """The asker is the target, or has `amount` Charisma."""
    charisma = charisma_term(order.targets[0], 0).amount if order.targets else int(order.amount)
    check.add(Term("the asker's Charisma", -max(0, charisma), "SH-HIND-sucker"))
    worded(table, field, check, "SH-HIND-sucker", ["gives in", "refuses"])
