"""Vehicles: their crew, their speed, and what damage does to them (SC-VEH-1 to 3)."""

from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.rules.chance import roll_plain
from wilddie.games.savage.rules.checks import RAISE, Check, make, skill_check
from wilddie.games.savage.rules.facts import AREA, BENNY, BITS, SOAKING
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import SoakQuestion, cancel_wounds, take_out
from wilddie.games.savage.rules.hits import Hit, hazard
from wilddie.games.savage.rules.notation import MOST_DAMAGE_DICE

INCHES_PER_COLLISION_DIE: Final = 5
RULE: Final = "SC-VEH-2"
COLLISION: Final = "collision"


def figure_of(vehicle: Fighter, name: str) -> int:
    """Its `acceleration` or `top_speed`, halved by each critical hit to that."""
    hits = vehicle.criticals.count("engine" if name == "acceleration" else "locomotion")
    return int((vehicle.profile.vehicle or {}).get(name, 0)) >> hits


def skill_of(vehicle: Fighter) -> str:
    return str((vehicle.profile.vehicle or {}).get("skill", "driving"))


def driver_of(field: Field, vehicle: Fighter) -> Fighter | None:
    driver = field.by_id.get(vehicle.driver)
    return driver if driver is not None and not driver.out else None


def check_seat(field: Field, vehicle: Fighter, count: int, anyway: bool) -> None:
    if vehicle.profile.vehicle is None or vehicle.out:
        raise Refused(f"{vehicle.name} is not a vehicle that can be boarded")
    seated = [fighter for fighter in field.occupants(vehicle) if not fighter.out]
    if len(seated) + count > vehicle.profile.vehicle.get("seats", 1) and not anyway:
        raise Forbidden(f"{vehicle.name} has no seat free")


def board(field: Field, fighter: Fighter, vehicle: Fighter) -> None:
    """The first aboard takes the controls."""
    dismount(field, fighter)
    fighter.aboard = vehicle.id
    field.space.move(fighter, vehicle.x, vehicle.y)
    if driver_of(field, vehicle) is None:
        vehicle.driver = fighter.id


def dismount(field: Field, fighter: Fighter) -> None:
    vehicle = field.vehicle_of(fighter)
    if vehicle is not None and vehicle.driver == fighter.id:
        vehicle.driver = ""
    fighter.aboard = ""


def carry(field: Field, vehicle: Fighter) -> None:
    """Call after a vehicle moves."""
    for fighter in field.occupants(vehicle):
        if fighter.x != vehicle.x or fighter.y != vehicle.y:
            field.space.move(fighter, vehicle.x, vehicle.y)


def control_check(
    table: Table, field: Field, vehicle: Fighter, driver: Fighter, purpose: str, facts: int = 0
) -> Check:
    check = skill_check(
        table, field, driver, skill_of(vehicle), purpose, facts | BITS["two-handed"]
    )
    add_handling(field, check)
    return check


def add_handling(field: Field, check: Check) -> None:
    """A vehicle's wounds, on its driver's rolls to handle it."""
    vehicle = field.vehicle_of(check.fighter)
    if vehicle is None or vehicle.driver != check.who:
        return
    if check.trait.key == field.rules.trait_key(skill_of(vehicle)):
        check.put(field.terms.handling, field.terms.handling.amount * vehicle.wounds)


def keep_control(table: Table, field: Field, vehicle: Fighter, check: Check | None) -> list[Hit]:
    """The driver's control roll. With nobody at the controls, a moving vehicle fails it."""
    if check is not None:
        check.most = 0
        check.rule = "SC-VEH-1"
        check.outcomes = ["loses control", "keeps control"]
        if make(table, field, check):
            return []
    elif not vehicle.speed:
        return []
    return _out_of_control(table, field, vehicle)


def batter(table: Table, field: Field, hit: Hit, margin: int, crash: bool) -> list[Hit]:
    """Damage has reached a vehicle's Toughness. Returns the hits that follow from it."""
    vehicle = hit.target
    driver = driver_of(field, vehicle)
    wounds = margin // RAISE
    if wounds and driver is not None:
        wounds = _ace_soak(table, field, vehicle, driver, wounds)
    vehicle.harm += wounds
    wrecked = vehicle.wounds + wounds > vehicle.profile.most_wounds
    vehicle.wounds = min(vehicle.wounds + wounds, vehicle.profile.most_wounds)
    if field.previewing:
        return []
    following: list[Hit] = []
    # A crash forces no further control roll, or one crash could go on for ever.
    if not crash and not wrecked and figure_of(vehicle, "top_speed"):
        check = control_check(table, field, vehicle, driver, "control") if driver else None
        following += keep_control(table, field, vehicle, check)
    for _ in range(min(wounds, vehicle.profile.most_wounds + 1)):
        result = field.rules.charts["critical_hit"].read(
            roll_plain(table, vehicle, "critical hit", 6, 2)
        )
        following += _critical(table, field, hit, result)
        if result == "wrecked":
            following += [] if crash else _out_of_control(table, field, vehicle)
            wrecked = True
            break
    if wrecked:
        take_out(table, field, vehicle, "wrecked", "SC-VEH-1")
    return following


def _ace_soak(table: Table, field: Field, vehicle: Fighter, driver: Fighter, wounds: int) -> int:
    ace = driver.can.vehicle_soak
    if not ace or not field.bennies_for(driver):
        return wounds
    if table.ask(SoakQuestion(field, driver, vehicle, wounds)) != "soak":
        return wounds
    field.spend_benny(driver)
    check = control_check(table, field, vehicle, driver, "soak", SOAKING | BENNY)
    check.add(Term("Soaking for a vehicle", ace.amount, ace.rule))
    return cancel_wounds(table, field, check, wounds)


def _critical(table: Table, field: Field, hit: Hit, result: str) -> list[Hit]:
    vehicle = hit.target
    if result in ("engine", "locomotion"):
        vehicle.criticals = [*vehicle.criticals, result]
        vehicle.speed = min(vehicle.speed, figure_of(vehicle, "top_speed"))
        halved = "Acceleration" if result == "engine" else "Top Speed"
        table.note(vehicle, f"{halved} is halved", RULE)
    elif result == "controls":
        way = "left" if roll_plain(table, vehicle, "which way it can turn", 6) <= 3 else "right"
        vehicle.criticals = [*vehicle.criticals, f"turns only {way}"]
        table.note(vehicle, f"can turn only {way}", RULE)
    elif result == "weapon":
        guns = [gun for gun in vehicle.profile.weapons if gun.index not in vehicle.dropped]
        if guns:
            gun = guns[table.pick(vehicle.id, "weapon lost", len(guns))]
            vehicle.dropped.append(gun.index)
            table.note(vehicle, f"loses its {gun.name}", RULE)
    elif result == "crew":
        crew = [fighter for fighter in field.occupants(vehicle) if not fighter.out]
        if crew and not hit.facts & AREA:
            crew = [crew[table.pick(vehicle.id, "occupant hit", len(crew))]]
        return [_pass_on(table, field, hit, fighter) for fighter in crew]
    return []


def _pass_on(table: Table, field: Field, hit: Hit, fighter: Fighter) -> Hit:
    again = Hit(table, hit.attacker, fighter, hit.weapon, hit.facts, hit.band)
    again.dice, again.bonus, again.doubled = hit.dice, hit.bonus, hit.doubled
    again.terms = None if hit.terms is None else hit.terms[:]
    if field.enclosed(fighter):
        again.shelter = Term(hit.target.name, hit.target.profile.plates["torso"].armor, RULE)
    table.tell(Entry(hit.target, "an occupant is hit", "", RULE).at(fighter))
    return again


def _out_of_control(table: Table, field: Field, vehicle: Fighter) -> list[Hit]:
    chart = field.rules.charts["out_of_control"]
    result = chart.read(roll_plain(table, vehicle, "out of control", 6, 2))
    heavy = (vehicle.profile.vehicle or {}).get("heavy", False)
    far = roll_plain(table, vehicle, "how far", 4 if result in ("skid", "flip") else 6)
    if result == "spin":
        facing = roll_plain(table, vehicle, "facing", 12)
        text = f"slides {far}\" and ends up facing {facing} o'clock"
    elif result == "roll-over":
        text = f'slides {far}" and rolls over'
        vehicle.dropped = [gun.index for gun in vehicle.profile.weapons]
    elif result == "flip":
        text = f"{'slides' if heavy else 'tumbles'} forward {far} lengths"
    else:
        text = f'slides {far}" sideways'
    table.note(vehicle, text, "SC-VEH-3")
    if result != "roll-over" and (result != "flip" or heavy):
        return []
    speed, vehicle.speed = vehicle.speed, 0
    return collide(table, field, vehicle, speed)


def collide(table: Table, field: Field, vehicle: Fighter, speed: int) -> list[Hit]:
    dice = min(MOST_DAMAGE_DICE, speed // INCHES_PER_COLLISION_DIE)
    if not dice:
        return []
    crash = hazard(COLLISION, f"{dice}d6", heavy=True)
    victims = [vehicle, *[fighter for fighter in field.occupants(vehicle) if not fighter.out]]
    return [Hit(table, victim, victim, crash, 0, 0) for victim in victims]
