"""A hit's damage roll, and the Toughness that it meets."""

from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.core.rolls import Die, Roll, Tally, Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import RAISE
from wilddie.games.savage.rules.defences import bare_toughness
from wilddie.games.savage.rules.facts import AREA, MAGIC_WEAPON, MELEE, RANGED
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import wounds_text
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.weapons import Weapon, acing

RAISE_DIE: Final = acing(6, "raise")
GIANT_DIE: Final = acing(6, "Giant Killer")
ARMOR: Final = Term("Armor", 0, "SH-DER-3")
TORSO_ARMOR: Final = Term("torso Armor", 0, "SA-AREA-2", "ruling")
SHIELD: Final = Term("shield", 0, "SC-GEAR")
BALLISTIC: Final = Term("stops bullets", 0, "SC-GEAR", "unconfirmed")
PIERCING: Final = Term("AP", 0, "SH-WPN-1")
STRENGTH: Final = Term("Strength", 0, "SH-DMG-2")
WEAPON: Final = Term("weapon", 0, "SH-DMG-1")


@mypyc_attr(free_list_len=1, acyclic=True)
class Hit(Roll):
    """Damage about to be rolled. `attacker` is the target itself for a fall or the like."""

    step: int = RAISE
    shelter: Term | None = None  # cover or an obstacle, as Armor
    nonlethal: bool = False
    bare: bool = False  # through a gap in the armour
    dropped: bool = False  # by an attacker with the Drop
    hurt: bool = False  # it has Shaken or wounded

    def __init__(
        self,
        table: Table,
        attacker: Fighter,
        target: Fighter,
        weapon: Weapon,
        facts: int,
        band: int,
    ) -> None:
        damage = weapon.damage[band if band and len(weapon.damage) > 1 else 0]
        Roll.__init__(self, attacker.id, "damage", damage.dice, table.explaining)
        self.summed = True
        self.location = "torso"
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        self.facts = facts
        self.band = band
        self.raised = False
        self.doubled: Term | None = None
        if target.can.inanimate:
            self.set_dice(self.dice)
        if damage.strength_plus:
            self.put(STRENGTH, damage.strength_plus)
        if damage.plus:
            self.put(WEAPON, damage.plus)

    def set_dice(self, dice: list[Die]) -> None:
        """Against an object they do not ace (SC-OBJ-1)."""
        self.dice = [Die(d.sides, (), d.label) for d in dice] if self.target.can.inanimate else dice

    def add_die(self, die: Die) -> None:
        self.set_dice([*self.dice, die])

    def total_for(self, value: int) -> int:
        return (value + self.bonus) * (2 if self.doubled else 1)

    def grade(self, value: int) -> int:
        total = self.total_for(value)
        if total < self.target.shield:
            return -2 - value
        return max(-1, (total - self.need) // RAISE)

    def title(self) -> str:
        return f"damage to {self.target.name}"

    def words(self) -> dict[str, int]:
        target = self.target
        margins = {"nothing": -1, "shaken": 0}
        margins.update({wounds_text(count): RAISE * count for count in range(1, 5)})
        margins["down"] = RAISE * (target.profile.most_wounds - target.wounds + 1)
        times = 2 if self.doubled else 1
        return {
            word: (self.need + margin + (times - 1 if margin >= 0 else 0)) // times - self.bonus
            for word, margin in margins.items()
        }


NO_HITS: Final[list[Hit]] = []  # shared, and never changed


def strike(
    table: Table,
    field: Field,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    facts: int,
    band: int = 0,
    raised: bool = False,
) -> Hit:
    """A hit by an attacker, with all that the attacker adds to it (SH-DMG-1 to 3)."""
    hit = Hit(table, attacker, target, weapon, facts, band)
    profile, can = attacker.profile, attacker.can
    hit.raised = raised
    if raised and not target.can.inanimate:
        bruiser = can.unarmed_raise_die if weapon.unarmed else None
        if can.melee_raise_die and facts & MELEE and not weapon.unarmed:
            bruiser = can.melee_raise_die
        hit.add_die(acing(bruiser.amount, "raise") if bruiser else RAISE_DIE)
    if profile.damage:
        known = facts | attacker.facts()
        for modifier in profile.damage:
            if modifier.holds(known, weapon):
                hit.add(modifier.term)
                if modifier.die:
                    hit.add_die(modifier.die)
    killer = can.giant_killer
    if killer and target.profile.acts and target.profile.size - profile.size >= killer.amount:
        hit.add_die(GIANT_DIE)
    if field.leaders:
        field.lead(attacker, "damage", hit, facts, weapon)
    if attacker.joker:
        hit.add(field.terms.joker)
        hit.doubled = can.mighty_blow if facts & MELEE else can.dead_shot
    if attacker.adrenaline and attacker.begun:
        hit.add(field.terms.adrenaline)
    if can.gargantuan and "stomp" in weapon.names:
        hit.put(can.gargantuan, profile.size)
    if can.swarm:
        hit.location = ""
    if target.can.weakness or target.can.warded:
        add_weakness(hit)
    return hit


def hazard(name: str, damage: str, ap: int = 0, heavy: bool = False) -> Weapon:
    """Damage that nobody wields: a fall, a crash, a charge."""
    data = {"name": name, "damage": damage, "ap": ap, "tags": ["heavy"] if heavy else []}
    return Weapon(data, 0, Rating(4))


def add_weakness(hit: Hit) -> None:
    if hit.target.can.weakness:
        weakness = hit.target.profile.chosen("weakness", hit.weapon.trapping)
        if weakness:
            hit.add(weakness)
    if hit.target.can.warded:
        ward = hit.target.profile.chosen("warded", hit.weapon.trapping)
        if ward:
            hit.put(ward, -ward.amount)


def measure(field: Field, hit: Hit) -> Tally:
    """Set the damage that the hit needs now, and return what makes up the Toughness."""
    target, weapon = hit.target, hit.weapon
    profile = target.profile
    facts = hit.facts | MAGIC_WEAPON if profile.toughens and "magic" in weapon.tags else hit.facts
    tally = bare_toughness(field, target, facts, hit.terms is not None)
    exposed = (facts & AREA and not field.rules.blasts_meet_torso) or not hit.location
    plate = profile.weakest_plate if exposed else profile.plates[hit.location]
    armor, piercing = plate.armor, weapon.ap
    if weapon.bullet and plate.against_bullets:
        armor = max(armor, plate.against_bullets)
        piercing = max(0, piercing - plate.cancels_ap)
    if hit.bare:
        armor = 0
    elif plate.stops_bullets and weapon.bullet:
        tally.put(BALLISTIC, plate.stops_bullets)
    if armor:
        ruled = facts & AREA and plate.armor > profile.weakest_plate.armor
        tally.put(TORSO_ARMOR if ruled else ARMOR, armor)
    if profile.shield_armor and hit.facts & RANGED and not hit.facts & AREA:
        tally.put(SHIELD, profile.shield_armor)
        armor += profile.shield_armor
    if hit.shelter:
        tally.put(hit.shelter, abs(hit.shelter.amount))
        armor += abs(hit.shelter.amount)
    if piercing and armor:
        tally.put(PIERCING, -min(piercing, armor))
    hit.need = tally.bonus + target.shield
    return tally


def immunity(hit: Hit) -> Term | None:
    """What makes the target proof against this hit, if anything does."""
    can, weapon = hit.target.can, hit.weapon
    if can.heavy_armor and not weapon.heavy:
        return can.heavy_armor
    if can.ethereal and "magic" not in weapon.tags:
        return can.ethereal
    if can.swarm and not hit.facts & AREA and (weapon.bullet or "edged" in weapon.tags):
        return can.swarm
    return hit.target.profile.chosen("immunity", weapon.trapping) if can.immunity else None
