"""What a character keeps from one fight to the next, as `Member.kept`.

wounds, old_wounds, fatigue, bennies, fate, dies_in    as on a `Fighter`
ammo        by weapon, for those that are not full
spent, gadgets    Power Points used up, and powers improvised tonight
fleeting, studying    as on a `Fighter`
passing     abilities that play has given it for a time: strong drink and study
rigged      a rigged charge that it has yet to throw
spells      the running powers that it casts or bears
kit_used    uses of field medic kits
treated_by  the names of the healers who have had their try
gained      Hindrances that play has added to its sheet
pool        its share of the GM's bennies, which goes into a fight with it
xp          all its experience, which its sheet may not show yet
"""

from collections import Counter

from wilddie.core.company import PLAYERS, Company, Member
from wilddie.core.data import Json
from wilddie.core.space import Space
from wilddie.games.savage.evening.powers import spells_kept
from wilddie.games.savage.experience import xp_for
from wilddie.games.savage.pack_check import rules_for
from wilddie.games.savage.rules.carrying import COUNTS, RARE, recall_healers, restore, resume_spells
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.passing import EMBOLDENED, RIGGED, STUDIED, rigged_charge
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import Rules


def experience(sheet: Json, kept: Json) -> int:
    advances = max(len(sheet.get("advances", [])), sheet.get("advances_earned", 0))
    return int(max(kept.get("xp", 0), sheet.get("xp", 0), xp_for(advances)))


def camp(company: Company) -> Field:
    """The members as figures of a fight that is over, so that every rule works between fights."""
    field = Field(rules_for(company.pack), Space())
    field.over = True
    for member in company.members:
        field.add(resting(member, field.rules))
    for member in company.members:
        recall_healers(field, field.by_id[member.id], member.kept)
        resume_spells(field, member.kept)
    field.count_heads()
    return field


def resting(member: Member, rules: Rules) -> Fighter:
    fighter = Fighter(member.id, member.name, PLAYERS, Profile(member.sheet, rules))
    fighter.player = True
    restore(fighter, member.kept)
    return fighter


def take_out(field: Field, id: str, member: Member) -> Json:
    fighter = field.by_id[id]
    kept = kept_by(field, fighter, member)
    members = [other for other in field.fighters if other.member]
    if fighter.member:
        share, odd = divmod(field.pool, len(members))
        kept["pool"] = share + (members.index(fighter) < odd)
    return kept


def kept_by(field: Field, fighter: Fighter, member: Member) -> Json:
    profile, had = fighter.profile, member.sheet.get("hindrances", [])
    rare = {name: getattr(fighter, name) for name in RARE}
    rare["spells"] = spells_kept(field, fighter)
    rare["passing"] = [
        ability
        for ability in profile.plain().sheet.get("abilities", [])
        if ability["name"] in (EMBOLDENED, STUDIED)
    ]
    charge = rigged_charge(fighter)
    rare["rigged"] = charge.data if charge else None
    return {
        **{name: getattr(fighter, name) for name in COUNTS},
        **{name: value for name, value in rare.items() if value or name in member.kept},
        "old_wounds": min(fighter.old_wounds, fighter.wounds),
        "fate": "" if fighter.fate == "left" else fighter.fate,
        "ammo": {
            weapon.name: fighter.ammo[weapon.index]
            for weapon in profile.weapons
            if fighter.ammo[weapon.index] != weapon.load and weapon.name != RIGGED
        },
        "kit_used": profile.kit_uses - fighter.kit_uses,
        "treated_by": [field.by_id[id].name for id in fighter.treated_by],
        "gained": [*(Counter(profile.sheet.get("hindrances", [])) - Counter(had)).elements()],
    }
