"""Disarms, grapples, Tricks, Tests of Will and the other actions that are not plain attacks."""

from wilddie.core.entries import Entry
from wilddie.core.questions import Choice
from wilddie.core.table import Table
from wilddie.games.savage.rules.attacks import declare, prepare, weapon_for
from wilddie.games.savage.rules.chance import roll_plain
from wilddie.games.savage.rules.checks import Check, make, skill_check
from wilddie.games.savage.rules.conditions import set_free
from wilddie.games.savage.rules.damage import land, land_all, roll_damage
from wilddie.games.savage.rules.facts import BITS, GRAPPLING, MELEE, RESISTING, UNARMED, facts_named
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.firing import fire
from wilddie.games.savage.rules.hands import drop
from wilddie.games.savage.rules.harm import kill, shake
from wilddie.games.savage.rules.hits import strike
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.opposed import oppose
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.senses import act_against
from wilddie.games.savage.rules.reactions import counterattack, free_attack, wants_free_attack
from wilddie.games.savage.rules.terms import GM_MODIFIER
from wilddie.games.savage.rules.weapons import Weapon


def action(
    table: Table, field: Field, fighter: Fighter, order: Order, trait: str, facts: int = 0
) -> Check:
    fighter.done.append("attack" if order.do in ("crush", "expert-disarm") else order.do)
    facts |= facts_named(order.circumstances)
    check = skill_check(table, field, fighter, trait, order.do.replace("-", " "), facts)
    check.target = order.targets[0] if order.targets else None
    check.as_action(field, check.target)
    check.put(GM_MODIFIER, order.modifier)
    if check.target and check.target.side != fighter.side and check.target.is_vulnerable():
        check.add(field.terms.vulnerable)
    if field.spells and check.target and check.target.side != fighter.side and order.do != "crush":
        act_against(field, check, check.target)
    return check


def resisting(table: Table, field: Field, foe: Fighter, trait: str, facts: int = 0) -> Check:
    return skill_check(table, field, foe, trait, "resist", facts | RESISTING)


def trick(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    """SC-TEST-1, by Agility unless the order's trait is Smarts."""
    foe, trait = order.targets[0], order.trait or "agility"
    check = action(table, field, fighter, order, trait, BITS["trick"])
    won = oppose(table, field, check, resisting(table, field, foe, trait, BITS["trick"]))
    if won:
        foe.tricked = True
        table.note(foe, "is off guard until its next action", "SC-TEST-1")
    if won > 1:
        shake(table, field, foe, "SC-TEST-1")


def test_of_will(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    """SC-TEST-2."""
    foe, facts = order.targets[0], BITS["test-of-will"]
    skill, against = ("taunt", "smarts") if order.do == "taunt" else ("intimidation", "spirit")
    if order.distance >= 0.0:
        field.space.declare_distance(fighter, foe, order.distance)
    check = action(table, field, fighter, order, skill, facts)
    if skill == "intimidation" and foe.can.fearless:
        table.note(foe, "cannot be intimidated", foe.can.fearless.rule)
        return
    won = oppose(table, field, check, resisting(table, field, foe, against, facts))
    if not won:
        return
    if foe.id not in fighter.cowed:
        fighter.cowed = [*fighter.cowed, foe.id]
    table.tell(Entry(fighter, "has the upper hand for one action", "", "SC-TEST-2").at(foe))
    if won > 1:
        shake(table, field, foe, "SC-TEST-2")
    edge = fighter.can.sucker_punch
    if edge and field.space.adjacent(fighter, foe) and wants_free_attack(table, fighter, foe, edge):
        free_attack(table, field, fighter, foe, edge.source)


def grapple(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    """SC-MELEE-9."""
    foe = order.targets[0]
    for attack in prepare(table, field, fighter, order):
        attack.rule = "SC-MELEE-9"
        attack.outcomes = ["a miss", "takes hold", "takes hold with a raise"]
        hits = fire(table, field, attack)
        land_all(table, field, [hit for hit in hits if hit.target is not foe])
        if attack.successes and not foe.out:
            foe.held_by = fighter.id
            foe.trapped = False
            if attack.successes > 1:
                shake(table, field, foe, "SC-MELEE-9")
        counterattack(table, field, attack)


def _wrestling_trait(fighter: Fighter) -> str:
    profile = fighter.profile
    quicker = profile.trait("agility").rating.step > profile.trait("strength").rating.step
    return "agility" if quicker else "strength"


def crush(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    foe = order.targets[0]
    check = action(table, field, fighter, order, _wrestling_trait(fighter), GRAPPLING)
    if oppose(table, field, check, resisting(table, field, foe, _wrestling_trait(foe))):
        strength = fighter.profile.rating("strength") or Rating(4)
        hold = Weapon({"name": "the hold", "damage": "Str"}, -1, strength)
        land(table, field, strike(table, field, fighter, foe, hold, MELEE | UNARMED | GRAPPLING))


def escape(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    holder = field.by_id[fighter.held_by]
    check = action(table, field, fighter, order, _wrestling_trait(fighter))
    holding = resisting(table, field, holder, _wrestling_trait(holder), GRAPPLING)
    won = oppose(table, field, check, holding)
    if won:
        set_free(field, fighter)
        table.note(fighter, "breaks free and may act" if won > 1 else "breaks free", "SC-MELEE-9")
    if won > 1:
        fighter.done.remove("escape")
        fighter.rolled = False
    else:
        fighter.more = 0


def release(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    for foe in field.standing:
        if foe.held_by == fighter.id:
            set_free(field, foe)
            table.tell(Entry(fighter, "lets go", "", "SC-MELEE-9").at(foe))


def disarm(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    """SC-MELEE-8: the damage only sets what the defender's Strength must reach."""
    foe = order.targets[0]
    for attack in prepare(table, field, fighter, order):
        attack.add(field.terms.disarm)
        attack.rule = "SC-MELEE-8"
        for hit in fire(table, field, attack):
            if hit.target is not foe:
                land(table, field, hit)
                continue
            hit.step = 0
            damage = roll_damage(table, field, hit, None)
            grip = resisting(table, field, foe, "strength")
            grip.need = damage
            grip.most = 0
            grip.outcomes = ["loses hold", "keeps hold"]
            if not make(table, field, grip):
                lose_weapon(table, fighter, foe, order)
        counterattack(table, field, attack)


def lose_weapon(table: Table, fighter: Fighter, foe: Fighter, order: Order) -> None:
    weapon = foe.readied()
    if "trap" in order.flags:
        foe.held_by = fighter.id
        foe.trapped = True
        foe.hand = weapon.index
        table.note(foe, "has its weapon arm trapped", "SH-EDGE-weapon-trap")
    elif not weapon.natural:
        drop(foe, weapon)
        table.note(foe, f"drops {weapon.name}", "SC-MELEE-8")


def expert_disarm(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    foe, edge = order.targets[0], fighter.can.expert_disarm
    was_stalled = fighter.stalled
    declare(table, field, fighter, order)
    if fighter.out or (fighter.stalled and not was_stalled):
        return
    weapon = foe.readied()
    facts = MELEE | UNARMED if weapon_for(field, fighter, order).unarmed else MELEE
    check = action(table, field, fighter, order, "fighting", facts)
    won = oppose(table, field, check, resisting(table, field, foe, "fighting"))
    if won:
        lose_weapon(table, fighter, foe, order)
    if won < 2:
        return
    shake(table, field, foe, "SH-EDGE-expert-disarm")
    if "trap" in order.flags or weapon.natural:
        return
    inches = roll_plain(table, fighter, "how far it flies", edge.amount if edge else 2)
    steer = skill_check(table, field, fighter, "agility", "steer it")
    steer.most = 1
    steered = make(table, field, steer)
    where = f"where {fighter.name} chooses"
    if not steered:
        where = f"towards {roll_plain(table, fighter, 'direction', 12)} o'clock"
    elif steered > 1 and _catch(table, field, fighter, foe, weapon):
        return
    table.note(foe, f'{weapon.name} flies {inches}" {where}', "SH-EDGE-expert-disarm")


def _catch(table: Table, field: Field, fighter: Fighter, foe: Fighter, weapon: Weapon) -> bool:
    hands = [ally for ally in field.standing if ally is fighter or field.near(fighter, ally, 2)]
    labels = {**{ally.id: ally.name for ally in hands}, "nobody": "Nobody"}
    chosen = table.ask(Choice(fighter.id, "catch", f"Who catches {weapon.name}?", labels))
    if chosen not in field.by_id:
        return False
    field.by_id[chosen].gain("weapons", {**weapon.data, "count": 1})
    foe.give_up(weapon)
    table.note(field.by_id[chosen], f"catches {weapon.name}", "SH-EDGE-expert-disarm")
    return True


def finish_off(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    fighter.done.append("attack")
    fighter.rolled = True
    table.tell(Entry(fighter, "Finishing Move", "", "SC-MELEE-12").at(order.targets[0]))
    kill(table, field, order.targets[0], "SC-MELEE-12")


def defend(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    fighter.stance += " defend"
    fighter.done.append("defend")
    fighter.rolled = True
    table.note(fighter, "Defends", "SC-MELEE-3")


def full_defense(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    check = action(table, field, fighter, order, "fighting")
    check.add(field.terms.full_defense)
    check.step = check.need = 0
    check.rule = "SC-MELEE-4"
    check.outcomes = ["its Parry, if that is higher"]
    make(table, field, check)
    fighter.full_defense = 0 if check.critical else check.total
    fighter.planted = True


def take_aim(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    fighter.done.append("aim")
    fighter.aim = order.targets[0].id
    fighter.planted = fighter.rolled = True
    table.tell(Entry(fighter, "Aims", "", "SC-RANGE-1").at(order.targets[0]))
