"""Reading, showing and writing characters."""

import re

from wilddie.core.data import Json
from wilddie.core.files import FORMAT, Document, to_yaml
from wilddie.core.pack import Pack
from wilddie.core.space import ADJACENT, Space
from wilddie.errors import BadInput
from wilddie.games.savage.experience import counts_xp, xp_for
from wilddie.games.savage.handwritten import read_sheet
from wilddie.games.savage.pack_check import rules_for
from wilddie.games.savage.power_words import unplayed
from wilddie.games.savage.reminders import partly_played
from wilddie.games.savage.rules.defences import bare_toughness, parry
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.physique import amount, honed
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import RANKS
from wilddie.games.savage.sheet import Sheet
from wilddie.games.savage.statblock import looks_like_statblock, read_statblocks, write_statblock
from wilddie.games.savage.statblock.edition import TITLES, edition_of
from wilddie.games.savage.statblock.words import attribute_named

OUR_ATTRIBUTES = ("agility", "smarts", "vigor")  # other games have a Strength and a Spirit


def recognises(document: Document) -> bool:
    attributes = document.get("attributes")
    if isinstance(attributes, dict):
        return any(attribute_named(name) in OUR_ATTRIBUTES for name in attributes)
    if _is_sheet(document) and re.search("(?i)smarts|vigou?r", str(attributes)):
        return True
    return isinstance(document.get("vehicle"), dict) or looks_like_statblock(document.text)


def _is_sheet(document: Document) -> bool:
    """A stat block may happen to be valid YAML, but it does not use a sheet's own keys."""
    keys = document.mapping.keys()
    return (
        document.named_as_data
        or any(isinstance(document.get(key), dict) for key in ("attributes", "vehicle"))
        or bool(keys & {"format", "wild_card"})
        or {"name", "attributes"} <= keys
    )


def read(document: Document, pack: Pack) -> list[Json]:
    if _is_sheet(document):
        with document.blamed():
            return [read_sheet(document.data, rules_for(pack))]
    if not document.mapping and re.search(r"^(format|wild_card):", document.text, re.MULTILINE):
        _ = document.data  # pasted YAML that is broken: say where
    return [sheet.plain() for sheet in read_statblocks(document.text, pack.data, document.name)]


def figures(profile: Profile) -> Json:
    """Pace, Parry, Toughness and the like, for one who is unhurt and alone."""
    field = Field(profile.rules, Space())
    fighter = Fighter("", profile.name, "", profile)
    armor = profile.plates["torso"].armor
    return {
        "pace": profile.pace + fighter.figure("pace") if profile.acts else 0,
        "parry": parry(field, fighter, False).bonus,
        "toughness": bare_toughness(field, fighter, 0, False).bonus + armor,
        "armor": armor,
        "charisma": profile.charisma + fighter.figure("charisma"),
    }


def show(sheet: Json, pack: Pack) -> Json:
    profile = Profile(sheet, rules_for(pack))
    listed = ("edges", "hindrances", "abilities", "powers", "gear", "unread")
    unlisted = ("aliases", "weight", "cost")
    return {
        "name": profile.name,
        "wild_card": profile.wild,
        "ancestry": sheet.get("ancestry"),
        "rank": RANKS[profile.rank],
        "attributes": sheet.get("attributes", {}),
        "skills": _shown_skills(sheet),
        "edition": edition_of(sheet),
        "edition_name": TITLES.get(edition_of(sheet) or ""),
        **figures(profile),
        "size": profile.size,
        **{key: sheet.get(key, []) for key in listed},
        "power_points": sheet.get("power_points", arcana_of(profile).most or None),
        "from_ancestry": [feature.name for feature in profile.inborn],
        "weapons": [
            {
                **{k: v for k, v in weapon.data.items() if v is not None and k not in unlisted},
                "name": weapon.name,
            }
            for weapon in profile.weapons
        ],
        "worn": [item["name"] for item in profile.worn],
        "not_automated": not_automated(profile),
        "mark": sheet.get("mark", ""),
    }


def _shown_skills(sheet: Json) -> Json:
    """With an import's own totals, for as long as the die is still the same."""
    totals = sheet.get("printed", {}).get("skill_totals", {})
    return {
        name: totals[name]
        if re.split("[+-]", totals.get(name, ""))[0] == re.split("[+-]", die)[0]
        else die
        for name, die in sheet.get("skills", {}).items()
    }


def not_automated(profile: Profile) -> list[str]:
    """What the sheet has that the rules leave to the GM."""
    names = [feature.name for feature in profile.features if feature.data is None]
    names += [profile.ancestry.name] if profile.ancestry.name and not profile.ancestry.data else []
    armed = [weapon.data["name"] for weapon in profile.weapons]
    names += [
        item["name"] for item in profile.sheet.get("weapons", []) if item["name"] not in armed
    ]
    bare = [item for item in profile.worn if not (item.get("armor") or item.get("shield"))]
    return [*names, *[item["name"] for item in bare], *unplayed(profile), *partly_played(profile)]


def write(sheet: Json, pack: Pack, form: str) -> str:
    if form == "yaml":
        return to_yaml({"format": FORMAT, **sheet})
    if form != "statblock":
        raise BadInput(f"a character cannot be written as {form}", hint="Use yaml or statblock.")
    profile = Profile(sheet, rules_for(pack))
    printed = figures(profile)
    taken = len(sheet.get("advances", []))
    if taken and not sheet.keys() & {"xp", "advances_earned"}:  # a stat block only counts them
        count = {"xp": xp_for(taken)} if counts_xp(profile.rules) else {"advances_earned": taken}
        sheet = {**sheet, **count}
    if "printed" not in sheet:  # a block's Size, claws and Reach already hold what is added
        steps = amount(profile.can.unarmed_steps)
        reach = {
            w.data["name"]: round(w.reach - ADJACENT)
            for w in profile.weapons
            if w.data.get("reach")
        }
        arms = [
            (honed(item, steps) if "damage" in item else item)
            | ({"reach": reach[item["name"]]} if item["name"] in reach else {})
            for item in sheet.get("weapons", [])
        ]
        sheet = {**sheet, "weapons": arms, "size": profile.size if "size" in sheet else 0}
    if not printed["charisma"] and "charisma" not in sheet.get("printed", {}):
        del printed["charisma"]
    return write_statblock(Sheet.model_validate({**sheet, "printed": printed}), pack.data)
