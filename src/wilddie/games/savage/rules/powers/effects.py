"""What a power does to one target at once."""

from functools import lru_cache
from typing import Final

from wilddie.core.data import Json
from wilddie.core.entries import Entry
from wilddie.core.questions import Choice
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.chance import roll_plain
from wilddie.games.savage.rules.conditions import (
    GRIPS,
    distract,
    expose,
    set_grip,
    stun,
)
from wilddie.games.savage.rules.facts import AGAINST_POWER
from wilddie.games.savage.rules.fear import face_fear
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import BOUND, ENTANGLED, Fighter
from wilddie.games.savage.rules.harm import set_fate, shake, soak, take_out, tire, unshake, wound
from wilddie.games.savage.rules.healing import restore
from wilddie.games.savage.rules.injuries import get_over
from wilddie.games.savage.rules.notation import Rating, read_damage
from wilddie.games.savage.rules.powers.aiming import to_dispel
from wilddie.games.savage.rules.powers.points import pay, regain
from wilddie.games.savage.rules.powers.roll import Casting
from wilddie.games.savage.rules.powers.shoving import carry, push, teleport, throw
from wilddie.games.savage.rules.powers.spells import end_spells
from wilddie.games.savage.rules.rulebook import PERMANENT
from wilddie.games.savage.rules.weapons import Weapon

STRONG: Final = Term("a strong casting")


@lru_cache(maxsize=256)
def conjured(name: str, damage: str, trapping: str, ap: int = 0, heavy: bool = False) -> Weapon:
    tags = ["magic", "heavy"] if heavy else ["magic"]
    data = {"name": name, "damage": damage, "trapping": trapping, "ap": ap, "tags": tags}
    return Weapon({**data, "kind": "power"}, 0, Rating(4))


def _rolled(table: Table, fighter: Fighter, purpose: str, dice: str) -> int:
    """Dice that do not ace."""
    damage = read_damage(dice)[0]
    total = damage.plus
    for sides in dict.fromkeys(damage.dice):
        total += roll_plain(table, fighter, purpose, sides, damage.dice.count(sides))
    return total


def at_once(
    table: Table, field: Field, casting: Casting, target: Fighter, outcome: Json, grade: int
) -> None:
    caster, rule = casting.fighter, casting.power.rule
    for state in outcome.get("states", []):
        _afflict(table, field, target, state, rule)
    if "heal" in outcome:
        old = 0 if outcome.get("old_wounds") else target.old_wounds
        restore(table, field, target, min(outcome["heal"], max(0, target.wounds - old)))
    if "relieve" in outcome:
        _relieve(table, target, outcome["relieves"], outcome["relieve"], rule)
    if "fear" in outcome and target.profile.acts and not target.out:
        source = Term(casting.label, outcome["fear"], rule)
        face_fear(table, field, target, source, caster, AGAINST_POWER)
    if "throw" in outcome and target.profile.acts and not (target.aboard or target.out):
        inches = _rolled(table, caster, "inches thrown", outcome["throw"])
        throw(table, field, casting, target, inches, outcome.get("collision", ""))
    if "teleport" in outcome:
        teleport(table, field, casting, target, outcome["teleport"])
    if outcome.get("carry"):
        carry(table, field, casting, target)
    if "push" in outcome and target.profile.acts and not target.out:
        push(table, field, casting, target, outcome["push"])
    if "cure" in outcome:
        _cure(table, caster, target, outcome["cure"], rule)
    if "drain" in outcome:
        points = _rolled(table, caster, "points drained", outcome["drain"])
        lost = pay(table, target, points, rule, "loses")
        regain(table, caster, lost if outcome.get("siphons") else 0, rule)
    if "dispel" in outcome:
        found = to_dispel(field, casting, target)
        for spells in found if outcome["dispel"] == "all" else found[:1]:
            end_spells(table, field, spells, "dispelled", rule)
    if outcome.get("banish") and not target.out:
        _banish(table, field, target, grade - 1, rule)
    if "revive" in outcome and target.fate == "dead":
        set_fate(field, target, "")
        target.wounds = target.old_wounds = min(outcome["revive"], target.profile.most_wounds)
        target.fatigue = field.rules.fatigue
        table.note(target, "lives again", rule)


def _afflict(table: Table, field: Field, target: Fighter, state: str, rule: str) -> None:
    if target.out or not target.profile.acts:
        return
    if state == "shaken":
        shake(table, field, target, rule)
    elif state == "distracted":
        distract(table, target)
    elif state == "vulnerable":
        expose(table, target)
    elif state == "stunned":
        stun(table, field, target)
    elif state == "fatigued":
        tire(table, field, target, False)
    elif state == "prone":
        target.prone, target.crouching = True, False
        table.note(target, "is knocked prone", rule)
    elif state == "asleep":
        table.note(target, "falls asleep", rule)
        take_out(table, field, target, "unconscious", rule)
    else:
        grip = max(target.bound, BOUND if state == "bound" else ENTANGLED)
        set_grip(field, target, grip, target.held_by)
        table.note(target, f"is {GRIPS[grip]}", rule)


def _relieve(table: Table, target: Fighter, states: list[str], most: int, rule: str) -> None:
    """In the pack's order, which puts the worst first."""
    for state in [state for state in states if getattr(target, state)][:most]:
        if state == "shaken":
            unshake(target)
        elif state == "stunned":
            target.stunned = False
        else:
            setattr(target, state, 0)
        table.note(target, f"is no longer {state.title()}", rule)


def _cure(table: Table, caster: Fighter, target: Fighter, ill: str, rule: str) -> None:
    if ill == "poison":
        target.paralysed = 0
        table.note(target, "is rid of a poison or a disease", rule)
        return
    injuries = {name: name for name in lasting_injuries(target)}
    chosen = "".join(injuries)
    if len(injuries) > 1:
        chosen = table.ask(Choice(caster.id, "cure", "Which injury is healed?", injuries))
    if chosen:
        get_over(table, target, chosen.removesuffix(")"))


def lasting_injuries(fighter: Fighter) -> list[str]:
    held: list[str] = fighter.profile.sheet.get("hindrances", [])
    return [name for name in held if name.endswith(f"{PERMANENT})")]


def _banish(table: Table, field: Field, target: Fighter, wounds: int, rule: str) -> None:
    wounds = soak(table, field, target, wounds, None) if wounds else 0
    if target.wounds + wounds > target.profile.most_wounds:
        table.note(target, "is sent home", rule)
        take_out(table, field, target, "left", rule)
        return
    shake(table, field, target, rule)
    if wounds:
        wound(table, field, target, wounds, False)
        table.tell(Entry(target, "is wounded by it", str(wounds), rule).tone("harm"))
