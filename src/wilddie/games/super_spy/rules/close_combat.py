"""Charges, and fighting in contact."""

from typing import Final

from wilddie.core.board import spot
from wilddie.core.geometry import along, length
from wilddie.core.table import Table
from wilddie.games.super_spy.rules import ground
from wilddie.games.super_spy.rules.advance import Advance
from wilddie.games.super_spy.rules.attack import attack
from wilddie.games.super_spy.rules.book import CONTACT, STAND_IN, TACTICAL, UNCONFIRMED
from wilddie.games.super_spy.rules.checks import UnitChoice, decides, quality_check
from wilddie.games.super_spy.rules.mission import release, seize
from wilddie.games.super_spy.rules.morale import run_from
from wilddie.games.super_spy.rules.orders import Order
from wilddie.games.super_spy.rules.shot import CLOSE, DEFENSIVE, ORDINARY, TRADEMARK, Shot
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Unit

# A charge is this far from its target when it meets the defensive fire.
LAST_STRIDE: Final = 2.0
# Only edited charts, on which nobody is ever hurt, can make a fight last this long.
MOST_BLOWS: Final = 60


class Charged(UnitChoice):
    def __init__(self, fight: Skirmish, unit: Unit, charger: Unit) -> None:
        labels = {"run": "Run one move away", "stand": "Stand"}
        if not Shot(fight, unit, charger, TRADEMARK, DEFENSIVE).impossible():
            labels[TRADEMARK] = f"Fire {unit.profile.trademark_weapon}"
        if not Shot(fight, unit, charger, ORDINARY, DEFENSIVE).impossible():
            labels[ORDINARY] = "Fire at the chargers"
        super().__init__(fight, unit, "charged", f"{charger.name} charges {unit.name}", labels)


def charge(table: Table, fight: Skirmish, order: Order) -> None:
    unit, target = order.unit, order.target
    assert target is not None
    order.facts.remember(fight, unit, target)
    if not order.inches or _charge_home(table, fight, order, target):
        _melee(table, fight, order, target)


def run_up(table: Table, fight: Skirmish, order: Order) -> Advance:
    """A charge as far as the defensive fire, ready to play."""
    unit, path = order.unit, order.path
    unit.dangerous = True
    unit.rapid = unit.rapid or order.rapid()  # SPY-CC-6
    unit.moved = True
    order.inches = max(0.0, (length(path) if path else order.inches) - LAST_STRIDE)
    order.towards = order.target
    return Advance(table, fight, order)


def _charge_home(table: Table, fight: Skirmish, order: Order, target: Unit) -> bool:
    unit = order.unit
    if not quality_check(table, unit, "to charge", "SPY-CC-1", UNCONFIRMED):
        return False
    run = run_up(table, fight, order)
    run.play()
    if run.halted() or not target.able():
        return False
    if not _stands_its_ground(table, fight, target, unit):
        return False
    if run.halted():
        if unit.able():
            table.note(unit, "breaks off the charge", "SPY-CC-3", UNCONFIRMED)
        return False
    space = fight.space
    way = space.terrain.route(spot(unit), spot(target)) if space.mapped else None
    if way is not None:
        ground.put(fight, unit, along(way, max(length(way) - CONTACT, length(way[:-1]))))
    elif not space.mapped:
        space.close_in(unit, target, max(0.0, space.distance(unit, target) - CONTACT))
    return True


def _stands_its_ground(table: Table, fight: Skirmish, target: Unit, charger: Unit) -> bool:
    """Its check, and then its fire or its flight (SPY-CC-2). A cornered unit cannot get away."""
    if not quality_check(table, target, "against a charge", "SPY-CC-2", UNCONFIRMED):
        return True
    question = Charged(fight, target, charger)
    police = target.side == fight.security
    answer = question.default() if police else decides(table, target, question)
    if answer == "stand" or not target.able():
        return True
    target.reactions += 1
    if answer == "run":
        before = fight.space.distance(target, charger)
        run_from(table, fight, target, charger, TACTICAL)
        return fight.space.distance(target, charger) < before + CONTACT
    attack(table, Shot(fight, target, charger, answer, DEFENSIVE))
    return True


def _melee(table: Table, fight: Skirmish, order: Order, target: Unit) -> None:
    """Chargers first, then by turns, until one side falls, gives up or breaks away (SPY-CC-5)."""
    striker, struck = order.unit, target
    for blow in range(MOST_BLOWS):
        if fight.over or not striker.able() or not struck.able():
            return
        shot = Shot(fight, striker, struck, ORDINARY, CLOSE)
        chosen = striker is order.unit and order.weapon == TRADEMARK
        if striker.profile.trademark_attack and (chosen or struck.standing == 1):
            shot.weapon = TRADEMARK
        shot.gadget = None if blow else order.gadget
        if attack(table, shot):
            if not struck.able():
                release(table, fight, struck)
                seize(table, fight, striker, struck)
            return
        striker, struck = struck, striker
    table.note(order.unit, f"and {target.name} fight to a standstill", "SPY-CC-6", STAND_IN)
