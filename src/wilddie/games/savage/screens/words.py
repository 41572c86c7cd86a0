"""The screens' words for the state of a fight."""

from wilddie.games.savage.power_words import power_badges
from wilddie.games.savage.rules.conditions import GRIPS
from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.weapons import Weapon

LIGHTING = {"lit": "Lit", "dim": "Dim", "dark": "Dark", "pitch": "Pitch"}
MODES = {
    "single": "Single",
    "three-round": "3-round",
    "double-tap": "Double Tap",
    "burst": "Full auto",
    "rapid": "Rapid",
    "frenzy": "Frenzy",
    "sweep": "Sweep",
    "suppress": "Suppress",
}
FATES = {
    "": "Fighting",
    "down": "Down",
    "alive": "Incapacitated",
    "unconscious": "Unconscious",
    "bleeding": "Bleeding Out",
    "dying": "Dying",
    "dead": "Dead",
    "wrecked": "Wrecked",
    "left": "Gone",
}
STANCES = {"defend": "Defending", "wild": "Wild Attack", "rapid": "Rapid Attack"}


def conditions(field: Field, fighter: Fighter) -> list[tuple[str, str]]:
    """Each with its badge's tone."""
    if fighter.out:
        return [(FATES[fighter.fate], "bad")]
    shield, foe = fighter.can.energy_shield, field.by_id.get(fighter.compelled)
    vehicle = field.vehicle_of(fighter)
    goad = field.by_id.get(fighter.provoked)
    supports = [
        f"Support {bonus:+d} {fighter.profile.trait(trait).name if trait else ''}".strip()
        for trait, bonus in fighter.supports.items()
    ]
    seat = "Driving" if vehicle and vehicle.driver == fighter.id else "In"
    bad = {
        "Shaken": fighter.shaken,
        f"Fatigue {fighter.fatigue}": fighter.fatigue,
        "Paralysed": fighter.paralysed,
        "Stunned": fighter.stunned,
        "Distracted": fighter.is_distracted(),
        "Vulnerable": fighter.is_vulnerable(),
        GRIPS[fighter.bound]: fighter.bound,
        f"Provoked by {goad.name if goad else ''}": goad,
        "Berserk": fighter.can.raging,
        "Arm trapped" if fighter.trapped else "Grappled": fighter.held_by and not fighter.bound,
        "Tricked": fighter.tricked,
        "Surprised": fighter.surprised,
        f"Must attack {foe.name if foe else ''}": foe,
        "Disarmed": fighter.dropped and fighter.profile.acts,
    }
    plain = {
        "On Hold": fighter.holding,
        f"Shield {fighter.shield}/{shield.amount if shield else 0}": shield,
        "Prone": fighter.prone,
        "Crouching": fighter.crouching,
        "Aiming": fighter.aim,
        "Adrenaline": fighter.adrenaline,
        **dict.fromkeys(supports, True),
        "Emboldened": fighter.can.emboldened,
        "Full Defense": fighter.full_defense,
        **{STANCES[stance]: True for stance in fighter.stance.split()},
        f"{seat} {vehicle.name if vehicle else ''}": vehicle,
        f'Speed {fighter.speed}"': fighter.speed,
        **dict.fromkeys(fighter.criticals, True),
        **{CIRCUMSTANCES[name]: True for name in fighter.circumstances},
    }
    return [
        *[(words, "warn") for words, holds in bad.items() if holds],
        *[(words, "") for words, holds in plain.items() if holds],
        *power_badges(field, fighter),
    ]


def weapon_figures(weapon: Weapon) -> str:
    """Such as `24/48/96, 2d8, AP 2, RoF 3`."""
    parts = ["/".join(f"{inches:g}" for inches in weapon.ranges), str(weapon.data["damage"])]
    parts += [f"AP {weapon.ap}" if weapon.ap else "", f"RoF {weapon.rof}" if weapon.rof > 1 else ""]
    if weapon.template:
        parts.append(weapon.data["template"] if weapon.cone else f"{weapon.data['template']} burst")
    return ", ".join(part for part in parts if part)


def toughness_text(toughness: int, armor: int) -> str:
    return f"{toughness} ({armor})" if armor else str(toughness)
