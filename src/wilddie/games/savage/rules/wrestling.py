"""Grapples that Entangle and Bind, Pushes, and Disarms that wound (SA-MELEE-6 to 8)."""

from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.games.savage.rules import manoeuvres
from wilddie.games.savage.rules.aiming import called_term
from wilddie.games.savage.rules.attacks import declare, prepare
from wilddie.games.savage.rules.checks import Check, make, skill_check
from wilddie.games.savage.rules.conditions import GRIPS, set_grip
from wilddie.games.savage.rules.damage import land, land_all
from wilddie.games.savage.rules.facts import BITS, GRAPPLING, MELEE, NEEDS_SIGHT, UNARMED
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import BOUND, ENTANGLED, Fighter
from wilddie.games.savage.rules.firing import fire
from wilddie.games.savage.rules.hits import strike
from wilddie.games.savage.rules.manoeuvres import action, lose_weapon, resisting
from wilddie.games.savage.rules.melee import add_gang_up
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.opposed import oppose
from wilddie.games.savage.rules.orders import RUN_UP, Order
from wilddie.games.savage.rules.reactions import counterattack
from wilddie.games.savage.rules.weapons import Weapon

MOST_SIZES: Final = 2  # by which a foe may be the larger
SHIELD: Final = Term("shield", 0, "SA-MELEE-8")


def _closes(table: Table, field: Field, fighter: Fighter, order: Order) -> bool:
    was_stalled = fighter.stalled
    declare(table, field, fighter, order)
    return not (fighter.out or order.targets[0].out or (fighter.stalled and not was_stalled))


def grapple(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    foe, terms = order.targets[0], field.terms
    if not _closes(table, field, fighter, order):
        return
    check = action(table, field, fighter, order, "athletics", GRAPPLING | NEEDS_SIGHT)
    check.rule = "SA-MELEE-6"
    add_gang_up(field, fighter, foe, order.gang_up, check)
    check.put(terms.scale, -terms.scale.amount * abs(fighter.profile.scale - foe.profile.scale))
    won = oppose(table, field, check, resisting(table, field, foe, "athletics", GRAPPLING))
    if won and not foe.out:
        set_grip(field, foe, BOUND if won > 1 or foe.bound else ENTANGLED, fighter.id)
        table.note(foe, f"is {GRIPS[foe.bound]}", "SA-MELEE-6")


def crush(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    fighter.done.append("attack")
    fighter.rolled = True
    strength = fighter.profile.rating("strength") or Rating(4)
    hold = Weapon({"name": "the hold", "damage": "Str"}, -1, strength)
    facts = MELEE | UNARMED | GRAPPLING
    land(table, field, strike(table, field, fighter, order.targets[0], hold, facts))


def _better_trait(fighter: Fighter, on_strength: int) -> str:
    """Athletics or Strength, whichever has the higher average with that modifier on Strength."""
    athletics, strength = fighter.profile.trait("athletics"), fighter.profile.trait("strength")
    nimble = athletics.rating.step - (0 if athletics.trained else 2)
    return "strength" if strength.rating.step + on_strength > nimble else "athletics"


def escape(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    forced = field.terms.brute_force

    def effort(check: Check) -> Check:
        if check.trait.key == "strength":
            check.add(forced)
        return check

    chosen = order.trait if order.trait in ("athletics", "strength") else ""
    trait = chosen or _better_trait(fighter, forced.amount)
    check = effort(action(table, field, fighter, order, trait, GRAPPLING))
    check.rule = "SA-COND-escape"
    holder = field.by_id.get(fighter.held_by)
    if holder is None:
        won = make(table, field, check)
    else:
        holding = resisting(table, field, holder, _better_trait(holder, forced.amount), GRAPPLING)
        won = oppose(table, field, check, effort(holding))
    if won:
        grip = 0 if won > 1 else max(0, fighter.bound - 1)
        set_grip(field, fighter, grip, fighter.held_by if grip else "")
        table.note(fighter, f"is {GRIPS[grip]}", "SA-COND-escape")


def push(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    charging = fighter.moved >= RUN_UP or "run-up" in order.flags
    if not _closes(table, field, fighter, order):
        return
    check = action(table, field, fighter, order, _better_trait(fighter, 0), NEEDS_SIGHT)
    check.rule = "SA-MELEE-8"
    if charging:
        check.add(field.terms.run_up)
    shove(table, field, check, order.targets[0])


def shove(table: Table, field: Field, check: Check, foe: Fighter, bodily: bool = True) -> None:
    """`check` is the pusher's roll. A power pushes with no shield and no Scale."""
    fighter, terms = check.fighter, field.terms
    against = BITS["against-athletics"] if check.trait.key == "athletics" else 0
    braced = resisting(table, field, foe, _better_trait(foe, 0), against)
    for each in [check, braced] if bodily else [braced]:
        shields = each.fighter.profile.shields
        each.put(SHIELD, max([0, *[int(shield.get("parry", 0)) for shield in shields]]))
    won = oppose(table, field, check, braced)
    if not won or foe.out:
        return
    inches = min(won, 2) * (2 if bodily and fighter.profile.scale > foe.profile.scale else 1)
    if not (foe.aboard or foe.held_by or foe.bound):
        field.space.close_in(foe, fighter, -float(inches))
    table.tell(Entry(fighter, "pushes", f'back {inches}"', "SA-MELEE-8").at(foe))
    footing = skill_check(table, field, foe, "athletics", "keep footing", BITS["tumbling"])
    if won > 1:
        footing.add(terms.hard_push)
    footing.most = 0
    footing.outcomes = ["falls prone", "stays up"]
    if not make(table, field, footing):
        foe.prone = True


def disarm(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    """At the arm, or at the hand if that is called. `small` calls the weapon itself."""
    foe = order.targets[0]
    if order.called == "small":
        order.called = ""
        manoeuvres.disarm(table, field, fighter, order)
        return
    order.called = "hand" if order.called == "hand" else "arms"
    for attack in prepare(table, field, fighter, order):
        attack.rule = "SA-MELEE-7"
        hits = fire(table, field, attack)
        land_all(table, field, hits)
        if not foe.out and any(hit.hurt and hit.target is foe for hit in hits):
            grip = resisting(table, field, foe, "strength")
            grip.add(called_term(field, order.called))
            grip.most = 0
            grip.outcomes = ["loses hold", "keeps hold"]
            if not make(table, field, grip):
                lose_weapon(table, fighter, foe, order)
        counterattack(table, field, attack)
