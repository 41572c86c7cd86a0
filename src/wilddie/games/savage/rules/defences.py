"""Parry, Toughness and cover, each as it stands against one attack."""

from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.core.rolls import Tally, Term
from wilddie.games.savage.rules.facts import HAMPERED
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.weapons import Weapon

BROTHERS_RADIUS: Final = 6
PARRY: Final = Term("Parry", 0, "SH-DER-2")
HELPLESS: Final = Term("helpless", 2, "SH-DER-2", "ruling")
TOUGHNESS: Final = Term("Toughness without armour", 0, "SH-DER-3")


@mypyc_attr(free_list_len=1, acyclic=True)
class Toughness(Tally):
    """A class of its own only so that, compiled, each takes over the memory of the last."""


def parry(field: Field, fighter: Fighter, explaining: bool) -> Tally:
    """It may be shared, so add nothing to it."""
    if fighter.helpless():
        tally = Tally(explaining)
        tally.add(HELPLESS)
        return tally
    weapon = fighter.readied()
    if fighter.off_hand >= 0:
        tally = _own_parry(fighter, weapon)
    else:
        facts = fighter.facts() if fighter.profile.parries else 0
        known = weapon.parries.get(facts)
        if known is None:
            known = weapon.parries[facts] = _own_parry(fighter, weapon)
        tally = known
    if field.leaders or fighter.full_defense or fighter.stance or fighter.tricked or fighter.prone:
        return _parry_now(field, fighter, weapon, tally.copy(explaining))
    return tally


def _own_parry(fighter: Fighter, weapon: Weapon) -> Tally:
    """What comes of its sheet, its hands and `Fighter.facts`, and of nothing else."""
    profile = fighter.profile
    tally = Tally(True)
    tally.put(PARRY, profile.parry)
    held = [weapon, profile.weapons[fighter.off_hand]] if fighter.off_hand >= 0 else [weapon]
    best = max(held, key=_parry_of)
    for each in [] if profile.parry_is_printed else held:
        if each is best or each.parry < 0:
            tally.add(Term(each.name, each.parry, "SH-WPN-2"))
        elif fighter.can.paired_parry:
            tally.add(Term(each.name, each.parry, fighter.can.paired_parry.rule))
    unprinted = [each for each in held if each.index or not profile.parry_is_printed]
    if any(each.improvised for each in unprinted) and not fighter.can.improvised_weapons:
        tally.add(profile.rules.terms.improvised_parry)
    fighter.apply(profile.parries, tally, HAMPERED if profile.load_penalty else 0, weapon)
    return tally


def _parry_of(weapon: Weapon) -> int:
    return weapon.parry


def _parry_now(field: Field, fighter: Fighter, weapon: Weapon, tally: Tally) -> Tally:
    terms = field.terms
    if field.leaders:
        field.lead(fighter, "parry", tally, 0, weapon)
    if fighter.full_defense > tally.bonus:
        tally.put(terms.full_defense, fighter.full_defense - tally.bonus)
    if fighter.stance:
        if "defend" in fighter.stance:
            tally.add(terms.defend)
        if "wild" in fighter.stance:
            tally.add(terms.wild_parry)
        if "rapid" in fighter.stance:
            tally.add(terms.rapid_parry)
    if fighter.tricked:
        tally.add(terms.tricked)
    if fighter.prone:
        tally.add(terms.prone)
    return tally


def bare_toughness(field: Field, fighter: Fighter, facts: int, explaining: bool) -> Tally:
    """Toughness before any armour."""
    profile = fighter.profile
    tally = Toughness(explaining)
    tally.put(TOUGHNESS, profile.toughness)
    if profile.toughens:
        fighter.apply(profile.toughens, tally, facts, fighter.readied())
    if field.leaders:
        field.lead(fighter, "toughness", tally, facts, fighter.readied())
    band = fighter.can.band_of_brothers
    if band:
        brothers = [
            ally
            for ally in field.standing
            if ally.can.band_of_brothers and field.near(fighter, ally, BROTHERS_RADIUS)
        ]
        tally.put(band, min(band.amount, len(brothers)))
    return tally


def cover(field: Field, attacker: Fighter, target: Fighter, lying_low: bool) -> Term:
    """The best of its cover and, where that counts, its being prone (SH-COV-3)."""
    best = field.rules.covers[field.space.cover(attacker, target)]
    if lying_low and target.prone and field.terms.prone_cover.amount < best.amount:
        return field.terms.prone_cover
    return best


def unarmed_defender(fighter: Fighter) -> bool:
    """SC-MELEE-7, and the foe of a Weapon Trap."""
    if fighter.profile.never_unarmed or fighter.off_hand >= 0:
        return False
    return fighter.trapped or fighter.readied().unarmed
