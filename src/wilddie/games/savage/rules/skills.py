"""The procedures of the skills that are not attacks, healing or demolitions."""

from typing import Final

from wilddie.core.company import GM
from wilddie.core.data import Json, slug
from wilddie.core.entries import Entry
from wilddie.core.rolls import Roll, Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import Check, charisma_term, make, skill_check
from wilddie.games.savage.rules.facts import RESISTING, facts_named
from wilddie.games.savage.rules.fear import open_to_fear, try_nerve
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import set_fate, tire
from wilddie.games.savage.rules.injuries import heal_injuries
from wilddie.games.savage.rules.movement import movement_left
from wilddie.games.savage.rules.opposed import challenge, oppose
from wilddie.games.savage.rules.orders import ATTITUDES, RUN_UP, Order
from wilddie.games.savage.rules.passing import RIGGED, STUDIED
from wilddie.games.savage.rules.powers.senses import deafened_by, observe
from wilddie.games.savage.rules.weapons import acing

ALWAYS_OPPOSED_WITHIN: Final = 5
GUARDS_DICE: Final = (4, 6, 8, 10, 12)


def plain(table: Table, field: Field, check: Check, order: Order) -> None:
    make(table, field, check)


def worded(table: Table, field: Field, check: Check, outcomes: list[str]) -> int:
    check.outcomes = outcomes
    check.most = len(outcomes) - 2
    return make(table, field, check)


def rolled_for(check: Check, order: Order) -> list[Fighter]:
    return order.actors if "group" in order.flags else [check.fighter]


def climb(table: Table, field: Field, check: Check, order: Order) -> None:
    speed = check.fighter.profile.trait("strength").rating.sides // 2
    if field.rules.slow_crawling:
        speed = max(1, check.fighter.pace() // 2)
    worded(table, field, check, ["makes no headway", f'climbs up to 10", at {speed}" a round'])


def jump(table: Table, field: Field, check: Check, order: Order) -> None:
    """SC-MOVE-1 and SA-MOVE-1. On the board it is the move that uses the Pace."""
    fighter, run_up, upward = check.fighter, "run-up" in order.flags, "upward" in order.flags
    reaches = [
        (1 + run_up + more) * (0.5 if upward else 1.0)
        for more in range(3 if field.rules.long_jumps else 2)
    ]
    paced = field.rules.long_jumps and order.do == "task"
    if paced:
        if run_up and not field.space.mapped:
            fighter.moved = max(fighter.moved, RUN_UP)
        reaches = [min(inches, movement_left(field, fighter)) for inches in reaches]
    way = " up" if upward else ""
    successes = worded(table, field, check, [f'jumps {round(n, 1):g}"{way}' for n in reaches])
    if paced and not field.space.mapped:
        fighter.moved += reaches[min(successes, len(reaches) - 1)]


def watched(order: Order) -> bool:
    return "close" in order.flags or "active" in order.flags


def sneak(table: Table, field: Field, check: Check, order: Order) -> None:
    """SH-STEALTH-1 to 4. The target is the guard, who rolls for all the watchers."""
    fighter = check.fighter
    guard = order.targets[0] if order.targets else None
    opposed = watched(order)
    if guard is not None and field.space.mapped:
        opposed = opposed or field.space.distance(fighter, guard) <= ALWAYS_OPPOSED_WITHIN
    slowest = min([each.pace() for each in order.actors])
    far = f'{slowest * 5}"' if field.over or "group" in order.flags else "this round's movement"
    if not opposed:
        worded(table, field, check, ["the guards become active", f"unseen for {far}"])
        return
    if guard is None:
        unseen = bool(challenge(table, field, check)) and _slips_by(table, field, check, order)
    else:
        facts = RESISTING | facts_named(order.circumstances)
        watch = skill_check(table, field, guard, "notice", "keep watch", facts)
        if field.spells:
            observe(field, watch, fighter)
        if "group" in order.flags:
            add_group_die(field, watch)
        unseen = bool(deafened_by(field, watch) or oppose(table, field, check, watch, ties=True))
    table.note(fighter, f"is unseen for {far}" if unseen else "is seen", check.rule, check.mark)


def _slips_by(table: Table, field: Field, check: Check, order: Order) -> bool:
    """Past guards who have no sheet. Out of a fight theirs is a group roll (SH-STEALTH-4)."""
    dice = [acing(int(order.amount))]
    if field.over or "group" in order.flags:
        dice.append(acing(6, "wild"))
    watch = Roll(GM, "the guards' Notice", dice, table.explaining)
    table.roll(watch)
    total = max(watch.values)
    if table.explaining:
        entry = Entry(None, "The guards' Notice", "", check.rule).rolled(watch, [total])
        table.tell(entry.against(check.total + 1))
    return total <= check.total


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
    check.most = 1
    steps = min(make(table, field, check), 2) or (-2 if check.values[0] == 1 else -1)
    attitude = ATTITUDES[max(0, min(len(ATTITUDES) - 1, ATTITUDES.index(order.attitude) + steps))]
    table.note(
        check.fighter, f"the listener is now {attitude.capitalize()}", check.rule, check.mark
    )


def _in_climate(field: Field, check: Check, order: Order) -> None:
    familiar = [slug(climate) for climate in check.fighter.profile.sheet.get("climates", [])]
    if order.climate and slug(order.climate) not in familiar:
        check.add(field.terms.strange_climate)


def forage(table: Table, field: Field, check: Check, order: Order) -> None:
    _in_climate(field, check, order)
    outcomes = ["finds nothing today", "supplies one adult today", "supplies five adults today"]
    worded(table, field, check, outcomes)


def track(table: Table, field: Field, check: Check, order: Order) -> None:
    _in_climate(field, check, order)
    outcomes = ["loses the trail", "follows the trail for a mile"]
    worded(table, field, check, outcomes)


def repair(table: Table, field: Field, check: Check, order: Order) -> None:
    """Mending a vehicle takes off a wound and a critical hit (ruling)."""
    can = check.fighter.can
    if "no-tools" in order.flags and not can.improviser:
        check.add(field.terms.no_tools)
    quick = "mends it in half the time" if can.fast_repair else "mends it well"
    if can.fast_repair and can.fast_repair.amount:
        quick += f", or 1/{can.fast_repair.amount} where a raise would halve it anyway"
    if not worded(table, field, check, ["cannot mend it", "mends it", quick]):
        return
    for vehicle in order.targets[:1]:
        if vehicle.profile.vehicle is not None and not vehicle.out and vehicle.wounds:
            vehicle.wounds -= 1
            vehicle.criticals = vehicle.criticals[:-1]
            table.note(vehicle, "has a wound repaired", check.rule, "ruling")
        elif vehicle.can.machine and vehicle.wounds and vehicle.fate != "dead":
            vehicle.wounds = max(0, vehicle.wounds - min(2, check.successes))
            time = "half an hour" if can.fast_repair and check.successes > 1 else "an hour"
            table.note(vehicle, f"is repaired, at {time} a wound", vehicle.can.machine.rule)
            heal_injuries(table, vehicle)
            if vehicle.fate in ("down", "alive", "unconscious"):
                set_fate(field, vehicle, "")


def study(table: Table, field: Field, check: Check, order: Order) -> None:
    fighter, outcomes = (
        check.fighter,
        ["learns nothing, and a retry takes an hour", "has it at d4", "has it at d6"],
    )
    fighter.lose(STUDIED)
    fighter.studying = field.rules.trait_key(order.aids)
    successes = worded(table, field, check, outcomes)
    if successes:
        sides = 6 if successes > 1 else 4
        fighter.gain("abilities", {"name": STUDIED, "source": order.aids, "value": sides})


def rig(table: Table, field: Field, check: Check, order: Order) -> None:
    outcomes = ["it will not work", "2d4 in a Small Blast", "2d6 in a Medium Blast"]
    if order.do == "task":
        check.fighter.planted = True
    successes = worded(table, field, check, outcomes)
    if successes:
        damage, template = ("2d6", "medium") if successes > 1 else ("2d4", "small")
        charge: Json = {"name": RIGGED, "range": [5, 10, 20], "tags": ["grenade"]}
        check.fighter.restock({**charge, "damage": damage, "template": template})


def bench_thump(table: Table, field: Field, check: Check, order: Order) -> None:
    days = make(table, field, check) - 1
    if days >= 0:
        lasts = "one scene" if not days else "a day" if days == 1 else f"{days} days"
        table.note(check.fighter, f"it works for {lasts}", check.rule, "ruling")


def size_charge(table: Table, field: Field, check: Check, order: Order) -> None:
    worded(table, field, check, ["cannot tell", "knows how much explosive it takes"])


def treat(table: Table, field: Field, check: Check, order: Order) -> None:
    worded(table, field, check, ["no change", "the poison or disease is treated"])


def investigate(table: Table, field: Field, check: Check, order: Order) -> None:
    outcomes = ["learns nothing", "can tell what happened here, who took part and about how many"]
    worded(table, field, check, outcomes)


def fear(table: Table, field: Field, check: Check, order: Order) -> None:
    """The order's modifier is the source's Fear."""
    gore = "gore" in order.flags
    afraid = open_to_fear(table, rolled_for(check, order), gore)
    if afraid:
        try_nerve(table, field, check, afraid, Term("Fear", order.modifier), gore)


def endure(table: Table, field: Field, check: Check, order: Order) -> None:
    exposed = []
    for fighter in rolled_for(check, order):
        if order.task == "poison" and fighter.can.unliving:
            table.note(fighter, "is immune", fighter.can.unliving.rule)
        else:
            exposed.append(fighter)
    if exposed and not worded(table, field, check, ["suffers", "bears it"]):
        for fighter in exposed:
            tire(table, field, fighter, "bruises" not in order.flags)


def curb_hatred(table: Table, field: Field, check: Check, order: Order) -> None:
    fighter, hatred = check.fighter, check.fighter.can.hatred
    if hatred:
        check.add(hatred)
    kept = worded(table, field, check, ["must try to destroy it", "holds back"])
    for foe in order.targets[:1]:
        if not (foe.out or foe is fighter or fighter.out or fighter.fury):
            fighter.compelled = "" if kept else foe.id


def refuse(table: Table, field: Field, check: Check, order: Order) -> None:
    """The asker is the target, or has `amount` Charisma."""
    charisma = charisma_term(order.targets[0], 0).amount if order.targets else int(order.amount)
    check.add(Term("the asker's Charisma", -max(0, charisma), "SH-HIND-sucker"))
    worded(table, field, check, ["gives in", "refuses"])
