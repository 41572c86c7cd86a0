"""A character as savaged.us exports it, with every figure already worked out."""

import re
from collections.abc import Iterator
from typing import Final

from wilddie.core.data import Json
from wilddie.errors import BadInput
from wilddie.games.savage.imports import equipment
from wilddie.games.savage.imports.features import Import, within_limit
from wilddie.games.savage.imports.loose import amount, at, flag, listed, number, words
from wilddie.games.savage.imports.vehicles import add_vehicle
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.sheet import Advance
from wilddie.games.savage.statblock.armor import EVERYWHERE
from wilddie.games.savage.statblock.edges import find_edge
from wilddie.games.savage.statblock.edition import Edition
from wilddie.games.savage.statblock.text import DIE, hyphens
from wilddie.games.savage.statblock.traits import read_die
from wilddie.games.savage.statblock.words import ATTRIBUTES, attribute_named

DEEPEST_CONTAINER: Final = 10

_ADVANCE: Final = re.compile(r"(?i)(?:raise |new )?(edge|attribute|skill)s?: (\w.*)")

# Figures of particular settings, by the key that says that they are in use.
_UNPLAYED: Final = {
    "usesSanity": ("Sanity", "sanity"),
    "usesStrain": ("Strain", "strainMax"),
    "usesRippersReason": ("Reason", "ripperReason"),
    "usesRippersStatus": ("Status", "ripperStatus"),
}


def with_company(export: Json) -> Iterator[Json]:
    """The character, then its allies and vehicles, and theirs."""
    shared = {"appVersion": "", "swade": export.get("swade")}
    waiting = [export]
    for data in waiting:
        yield shared | data
        waiting += listed(data, "alliedExtras") + listed(data, "vehicles")


def edition(export: Json) -> Edition:
    deluxe = export.get("swade") is False or flag(export, "usesCharisma")
    return "deluxe" if deluxe and not flag(export, "swade") else "swade"


def read(draft: Import, export: Json) -> None:
    if "top_speed_mph" in export:
        _read_vehicle(draft, export)
        return
    if not isinstance(export.get("attributes"), list):
        hint = "On savaged.us, use the generic JSON export instead."
        raise BadInput("this is a save of build choices, with no finished figures", hint=hint)
    sheet = draft.sheet
    sheet.wild_card = flag(export, "wildcard")
    if race := words(export, "race"):
        draft.ancestry(race)
    _read_traits(draft, export)
    _read_features(draft, export)
    _read_belongings(draft, export, 0)
    _read_figures(draft, export)
    _read_advances(draft, export)
    draft.take_out_bonuses(totals=True)
    bonuses = draft.standing_bonuses(list(ATTRIBUTES))
    for entry in listed(export, "attributes"):
        name, mod = attribute_named(words(entry, "name")), amount(entry, "mod")
        if name in sheet.attributes:
            applied = bonuses[name] + Rating.read(sheet.attributes[name]).plus
            if mod and mod != applied:
                draft.remark(f"{name.title()} rolls {mod:+d} [these rules give {applied:+d}]")


def _named(data: Json, key: str) -> list[tuple[str, Json]]:
    entries = within_limit(listed(data, key))
    return [(name, entry) for entry in entries if (name := words(entry, "name"))]


def _rating(data: Json, key: str) -> Rating | None:
    found = re.search(rf"(?i){DIE}", hyphens(words(data, key)))
    return Rating.read(read_die(found[0])) if found else None


def _read_traits(draft: Import, export: Json) -> None:
    for name, entry in _named(export, "attributes"):
        if (attribute := attribute_named(name)) and (rating := _rating(entry, "value")):
            draft.sheet.attributes[attribute] = str(rating)
            draft.sheet.animal |= "(A)" in words(entry, "value") + words(entry, "label")
    for name, entry in _named(export, "skills"):
        if rating := _rating(entry, "value"):
            draft.skill(name, rating)
        elif words(entry, "value") not in ("", "-"):
            draft.remark(f"{name} {words(entry, 'value')} [no die was found]")


def _read_features(draft: Import, export: Json) -> None:
    for name, _ in _named(export, "edges"):
        draft.edge(name)
    for name, entry in _named(export, "hindrances"):
        draft.hindrance(name, flag(entry, "major"))
    backgrounds = dict(_named(export, "abs"))
    for name, entry in _named(export, "abilities"):
        if name not in (*backgrounds, "Languages Known"):  # these repeat powers and skills
            draft.ability(name, words(entry, "description", 400))
    for background in backgrounds.values():
        for name, power in _named(background, "powers"):
            draft.power(words(power, "bookPowerName") or name)
    draft.power_points({name: amount(ab, "powerPointsMax") for name, ab in backgrounds.items()})
    for name, entry in _named(export, "cyberware"):
        equipment.add_gear(draft, name, entry)
        draft.remark(f"{name} [cyberware: only what the totals already hold is applied]")


def _read_advances(draft: Import, export: Json) -> None:
    """What each one bought, if that is plain for them all."""
    advances = []
    for entry in listed(export, "advances")[: amount(export, "advancesCount")]:
        found = _ADVANCE.fullmatch(words(entry, "name"))
        if found is None:
            return
        kind, bought = found[1].casefold(), found[2]
        if kind == "edge":
            advances.append(Advance(edge=find_edge(draft.catalog, bought) or bought))
        elif kind == "attribute":
            advances.append(Advance(attribute=bought.casefold()))
        elif bought.count("/") < 2 and not bought.endswith("/"):
            advances.append(Advance(skills=bought.casefold().split("/")))
    if advances and len(advances) == amount(export, "advancesCount"):
        draft.sheet.advances, draft.sheet.advances_earned = advances, None


def _read_belongings(draft: Import, data: Json, depth: int) -> None:
    """Armour inside a container is not being worn."""
    arms = _named(data, "weapons") + _named(data, "otherAttacks")
    for name, weapon in sorted(arms, key=lambda each: not flag(each[1], "equipped")):
        _read_weapon(draft, name, weapon)
    shields = dict(_named(data, "shields"))
    for name, piece in _named(data, "armor"):
        if flag(piece, "isShield"):
            shields.setdefault(name, piece)
        elif name != "(Unarmored)":
            covers = [place for place in EVERYWHERE if flag(piece, f"covers{place.title()}")]
            worn = flag(piece, "equipped") and not depth
            equipment.add_armor(draft, name, piece, covers, worn)
    for name, shield in shields.items():
        equipment.add_shield(draft, name, shield, flag(shield, "equipped") and not depth)
    for name, item in _named(data, "gear"):
        equipment.add_gear(draft, name, item)
        if isinstance(item.get("contains"), dict):
            if depth == DEEPEST_CONTAINER:
                raise BadInput(f"its containers are nested more than {depth} deep")
            _read_belongings(draft, item["contains"], depth + 1)


def _read_weapon(draft: Import, name: str, weapon: Json) -> None:
    profiles = listed(weapon, "profiles")
    index = amount(weapon, "activeProfile")
    profile = profiles.pop(index if 0 <= index < len(profiles) else 0) if profiles else {}
    given = {
        "skill": words(profile, "skillName"),
        "to_hit": amount(profile, "toHitMod"),
        "parry": amount(profile, "parry_modifier"),
        "reach": amount(weapon, "reach"),
        "heavy": flag(profile, "heavy_weapon"),
        "two-hands": flag(profile, "requires_2_hands"),
        "natural": flag(weapon, "innate"),
    }
    equipment.add_weapon(draft, name, weapon, given)
    for other in profiles[:10]:
        mode = ", ".join(filter(None, (words(other, key) for key in ("name", "range", "damage"))))
        draft.remark(f"{name}: {mode} [another mode, not applied]")


def _read_figures(draft: Import, export: Json) -> None:
    sheet, printed = draft.sheet, draft.sheet.printed
    sheet.size = amount(export, "size") or draft.named_size
    printed.pace, printed.parry = number(export, "paceTotal"), number(export, "parryTotal")
    printed.toughness = number(export, "toughnessTotal")
    printed.armor = number(export, "armorValue")
    if flag(export, "usesCharisma"):
        printed.charisma = amount(export, "charisma")
    if hide := max([0, *(amount(piece, "armor") for piece in listed(export, "naturalArmor"))]):
        equipment.add_hide(draft, hide)
    if flag(export, "heavyArmor"):
        draft.mention("Heavy Armor")
    if amount(export, "xp") > 0:
        sheet.xp = amount(export, "xp")
    else:
        draft.advanced(amount(export, "advancesCount"))
    bennies = amount(export, "benniesMax")
    usual = 3 if at(export, "playerCharacter") else 2
    running = _rating(export, "runningDie") or Rating(6)
    draft.own_figures(bennies if 0 < bennies != usual else None, running)
    draft.harm(amount(export, "wounds"), amount(export, "fatigue"))
    for used, (label, key) in _UNPLAYED.items():
        if flag(export, used):
            draft.remark(f"{label} {amount(export, key)} [not applied]")


def _read_vehicle(draft: Import, data: Json) -> None:
    seats = sum(map(int, re.findall(r"[0-9]{1,3}", words(data, "crew"))))
    speed = amount(data, "top_speed_mph")
    add_vehicle(draft, amount(data, "toughness"), amount(data, "armor"), speed, seats)
    draft.sheet.size = amount(data, "size")
    for name, weapon in _named(data, "weapons"):
        _read_weapon(draft, name, weapon)
    for name, _ in _named(data, "special_abilities"):
        draft.ability(name, "")
    if isinstance(data.get("contains"), dict):
        _read_belongings(draft, data["contains"], 1)
    if handling := amount(data, "handling"):
        draft.remark(f"Handling {handling:+d} [not applied]")
