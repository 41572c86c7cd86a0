"""Throwing an attack roll, and finding whom it hits."""

from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.figure import Figure
from wilddie.core.questions import Offer
from wilddie.core.space import Template
from wilddie.core.table import Table
from wilddie.games.savage.rules.aiming import desperation
from wilddie.games.savage.rules.attack_roll import Aim, Attack
from wilddie.games.savage.rules.checks import make
from wilddie.games.savage.rules.facts import AREA, MELEE, RANGED
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hits import Hit, strike
from wilddie.games.savage.rules.melee import in_reach
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.rerolls import fumbled, read_afresh
from wilddie.games.savage.rules.terms import GM_MODIFIER
from wilddie.games.savage.rules.weapons import LOCATIONS, TEMPLATES, acing

PLACES: Final = {**{place: place for place in LOCATIONS}, "hand": "arms", "gap": "torso"}
GRIM_DIE: Final = acing(6, "snake eyes")
CHI_DIE: Final = acing(6, "Chi")
SLUG: Final = [acing(10), acing(10)]


def fire(table: Table, field: Field, attack: Attack) -> list[Hit]:
    """Roll an attack on single figures. The damage is still to be rolled."""
    field.attacks += 1
    if attack.fighter.can.swarm and attack.facts & MELEE:
        return _swarm_over(table, field, attack)
    make(table, field, attack)
    if attack.successes and attack.shots[0].target.can.chi:
        _turn_aside(table, field, attack, attack.shots[0].target)
    if attack.count > 1 and len(attack.dice) > attack.count:
        _place_wild_die(table, attack)
    hits: list[Hit] = []
    for n, aim in enumerate(attack.shots):
        grade = attack.grades[n]
        if grade:
            hits.append(hit_by(table, field, attack, aim, aim.target, grade == 2))
        elif n < attack.count and (
            attack.facts & RANGED or attack.grim_victim or attack.fighter.can.lashes_out
        ):
            stray = _after_miss(table, field, attack, n)
            if stray is not None:
                hits.append(stray)
    if not attack.order.ordinary and "touch" in attack.order.flags:
        return []
    if attack.count > 1 and len(hits) > 1:
        # So that which die the Wild Die stood in for changes nothing (ruling).
        hits.sort(key=_raised)
    return double_first(field, attack, hits) if attack.fighter.joker else hits


def _swarm_over(table: Table, field: Field, attack: Attack) -> list[Hit]:
    """Its targets, and on the board whoever else is under a Medium template on it (ruling)."""
    swarm = attack.fighter
    around: list[Figure] = [f for f in field.standing if not (f.can.swarm or field.enclosed(f))]
    under = field.space.under(Template(swarm.x, swarm.y, TEMPLATES["medium"]), around) or []
    victims = dict.fromkeys([*attack.order.targets, *[field.by_id[each.id] for each in under]])
    table.note(swarm, "swarms over all in its template", "SC-MON-swarm", "unconfirmed")
    return [hit_by(table, field, attack, attack.shots[0], victim, False) for victim in victims]


def double_first(field: Field, attack: Attack, hits: list[Hit]) -> list[Hit]:
    """For the forms of Dead Shot and Mighty Blow that double one hit on each Joker."""
    fighter = attack.fighter
    edge = fighter.can.first_mighty_blow if attack.facts & MELEE else fighter.can.first_dead_shot
    if edge and hits and fighter.joker and not fighter.blow_struck:
        hits[0].doubled = edge
        fighter.blow_struck = not field.previewing
    return hits


def _turn_aside(table: Table, field: Field, attack: Attack, monk: Fighter) -> None:
    """Chi makes the attacker roll again, and the new roll stands."""
    if monk.chi_spent or monk.out:
        return
    if table.offer(Offer(monk.id, "chi defence", "Chi: have it rerolled", attack)):
        monk.chi_spent = True
        table.reroll(attack)
        read_afresh(table, field, attack)
        if table.explaining:
            attack.report(table, True)


def _raised(hit: Hit) -> bool:
    return hit.raised


def hit_by(
    table: Table, field: Field, attack: Attack, aim: Aim, victim: Fighter, raised: bool
) -> Hit:
    """The damage roll of one hit, with what the order adds to it."""
    order, terms = attack.order, field.terms
    hit = strike(table, field, attack.fighter, victim, attack.weapon, aim.facts, aim.band, raised)
    if attack.wild:
        hit.add(terms.wild_attack)
    if order.ordinary:
        return hit
    if order.mode == "three-round":
        hit.add(terms.three_round_burst)
    elif order.mode == "double-tap":
        hit.add(terms.double_tap)
    if order.flags:
        _declared_damage(field, order, hit, victim is aim.target)
    if order.called and order.called in PLACES and victim is aim.target and not aim.facts & AREA:
        hit.location = PLACES[order.called]
        hit.bare = order.called == "gap"
        if order.called == "head" and victim.profile.acts and not victim.can.no_vitals:
            hit.add(terms.head_damage)
    if order.damage_modifier:
        hit.put(GM_MODIFIER, order.damage_modifier)
    return hit


def _declared_damage(field: Field, order: Order, hit: Hit, meant: bool) -> None:
    flags, terms, weapon = order.flags, field.terms, hit.weapon
    if "drop" in flags and meant:
        hit.add(terms.drop)
        hit.dropped = True
    hit.nonlethal = "nonlethal" in flags
    if hit.facts & MELEE:
        hit.put(terms.desperate, -terms.desperate.amount * desperation(order))
        if "chi" in flags:
            hit.add_die(CHI_DIE)
    if order.mode == "three-round" and "double-tap" in flags:
        hit.add(terms.double_tap)
    if weapon.shotgun and "slugs" in flags:
        hit.set_dice(SLUG + hit.dice[len(weapon.damage[hit.band % len(weapon.damage)].dice) :])
    if weapon.shotgun and "both-barrels" in flags:
        hit.add(terms.both_barrels)


def _place_wild_die(table: Table, attack: Attack) -> None:
    """SH-ROLL-5: among several targets the player chooses."""
    if all(aim is attack.shots[0] for aim in attack.shots):
        return
    wild, grades = attack.values[attack.count], attack.grades
    for n, aim in enumerate(attack.shots):
        total = wild + attack.bonus + aim.own_bonus()
        if total > attack.totals()[n] and total >= aim.need and grades[n] < 2:
            label = f"Wild Die on shot {n + 1}, at {aim.target.name}"
            if table.offer(Offer(attack.who, f"wild die {n}", label, attack)):
                attack.wild_on = n
                attack.read()
                if table.explaining:
                    table.note(attack.fighter, "moves the Wild Die", "SH-ROLL-5", "ruling")
                    attack.report(table, False)
                return


def grim_hit(table: Table, field: Field, attack: Attack, aim: Aim, ally: Fighter) -> Hit:
    fighter = attack.fighter
    table.tell(Entry(fighter, "a natural 1 hits an ally", "", "SH-HIND-grim-servant").at(ally))
    hit = hit_by(table, field, attack, aim, ally, False)
    if attack.critical:
        hit.add_die(GRIM_DIE)
    return hit


def _after_miss(table: Table, field: Field, attack: Attack, shot: int) -> Hit | None:
    aim, order = attack.shots[shot], attack.order
    if attack.grim_victim is not None and attack.strays(shot):
        return grim_hit(table, field, attack, aim, attack.grim_victim)
    if not attack.facts & RANGED:
        return _lash_out(table, field, attack, shot)
    if attack.pierces(shot):
        table.note(attack.fighter, f"strikes through the {order.obstacle.lower()}", "SC-MOD-7")
        hit = hit_by(table, field, attack, aim, aim.target, False)
        hit.shelter = field.rules.situations("obstacle")[order.obstacle]
        return hit
    if not 1 <= attack.values[shot] <= attack.naturals or field.previewing:
        return None
    near = _bystanders(field, attack, aim.target)
    if not near:
        return None
    victim = near[table.pick(attack.who, "bystander", len(near))]
    table.tell(Entry(attack.fighter, "the miss hits a bystander", "", "SC-RANGE-6").at(victim))
    return hit_by(table, field, attack, aim, victim, False)


def _lash_out(table: Table, field: Field, attack: Attack, shot: int) -> Hit | None:
    """A Berserk's wild blow."""
    fighter, aim = attack.fighter, attack.shots[shot]
    rage = fighter.can.lashes_out
    if rage is None or field.previewing:
        return None
    if not (attack.values[shot] == 1 if rage.amount else not shot and fumbled(table, attack)):
        return None
    reach = attack.weapon.reach
    near = [f for f in field.standing if f is not fighter and in_reach(field, fighter, f, reach)]
    near = [other for other in near if other is not aim.target and not field.enclosed(other)]
    if not near:
        return None
    victim = near[table.pick(attack.who, "bystander", len(near))]
    table.tell(Entry(fighter, "the wild blow hits someone else", "", rage.rule).at(victim))
    return hit_by(table, field, attack, aim, victim, False)


def _bystanders(field: Field, attack: Attack, target: Fighter) -> list[Fighter]:
    """With no map: those declared, and whoever is in melee with the target."""
    near = attack.order.bystanders or [
        other
        for other in field.standing
        if (field.space.mapped or other.side != target.side) and field.space.adjacent(other, target)
    ]
    near = [other for other in near if other is not target and other is not attack.fighter]
    return [other for other in near if not field.enclosed(other)]
