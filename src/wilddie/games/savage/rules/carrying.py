"""A player's character brings in what it has kept, which `evening/keeping.py` lists."""

from collections import Counter
from typing import Final

from wilddie.core.data import Json
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import BLANK, Fighter
from wilddie.games.savage.rules.powers.spells import refit

COUNTS: Final = ("wounds", "old_wounds", "fatigue", "bennies", "dies_in")
RARE: Final = ("spent", "gadgets", "fleeting", "studying")
ROLES: Final = ("caster", "bearer")


def bring(field: Field, fighter: Fighter, kept: Json) -> None:
    if not any(other.member for other in field.fighters):
        field.pool = 0
    fighter.member = True
    field.pool += kept.get("pool", 0)
    restore(fighter, kept)
    recall_healers(field, fighter, kept)
    resume_spells(field, kept)
    field.count_heads()


def restore(fighter: Fighter, kept: Json) -> None:
    gained: list[str] = kept.get("gained", [])
    lacking = Counter(gained) - Counter(fighter.profile.sheet.get("hindrances", []))
    for hindrance in lacking.elements():
        fighter.gain("hindrances", hindrance)
    for ability in kept.get("passing", []):
        fighter.lose(ability["name"])
        fighter.gain("abilities", ability)
    if kept.get("rigged"):
        fighter.restock(kept["rigged"])
    for name in (*COUNTS, *RARE):
        setattr(fighter, name, kept.get(name, BLANK[name]))
    fighter.fate = kept.get("fate", "")
    fighter.out = bool(fighter.fate)
    for weapon in fighter.profile.weapons:
        fighter.ammo[weapon.index] = kept.get("ammo", {}).get(weapon.name, weapon.load)
    fighter.kit_uses = max(0, fighter.profile.kit_uses - kept.get("kit_used", 0))


def recall_healers(field: Field, fighter: Fighter, kept: Json) -> None:
    names = kept.get("treated_by", [])
    fighter.treated_by = [f.id for f in field.fighters if f.player and f.name in names]


def resume_spells(field: Field, kept: Json) -> None:
    """Each begins again once both its caster and its bearer are there."""
    ids = {fighter.name: fighter.id for fighter in field.fighters if fighter.player}
    for spell in kept.get("spells", []):
        if all(spell[role] in ids for role in ROLES):
            spell = {**spell, **{role: ids[spell[role]] for role in ROLES}}
            if "link" in spell:
                spell["link"] = field.by_id[spell["bearer"]].harm
            keys = (*ROLES, "number")
            if not any(all(other[key] == spell[key] for key in keys) for other in field.spells):
                field.spells = [*field.spells, {**spell, "until": spell["until"] + field.round}]
                refit(field, field.by_id[spell["bearer"]])
