"""From a sheet to a stat block that reads back the same."""

from typing import Final, TypeVar

from wilddie.core.data import Json
from wilddie.core.wording import capitalised
from wilddie.games.savage.rules.weapons import NATURAL_ARMOR
from wilddie.games.savage.sheet import Ability, Armor, Gear, Sheet, Tag, Weapon
from wilddie.games.savage.statblock import armor, weapons
from wilddie.games.savage.statblock.attacks import is_attack_name, is_manufactured
from wilddie.games.savage.statblock.catalog import Catalog
from wilddie.games.savage.statblock.edition import TITLES, edition_of
from wilddie.games.savage.statblock.gear import is_plain_name
from wilddie.games.savage.statblock.heading import find_name, read_name
from wilddie.games.savage.statblock.lines import read_lines
from wilddie.games.savage.statblock.text import mask
from wilddie.games.savage.statblock.words import ATTRIBUTES

Item = TypeVar("Item", Weapon, Armor)

# The tags that books print. The others are written only where the name does not imply them.
_PRINTED_TAGS: Final[dict[Tag, str]] = {
    "semi": "Semi-Auto",
    "3rb": "3RB",
    "heavy": "Heavy Weapon",
    "snapfire": "Snapfire",
    "two-hands": "two hands",
    "stationary": "may not move",
}


def write_statblock(sheet: Sheet, pack: Json) -> str:
    """Pace, Parry and Toughness are taken from `sheet.printed`."""
    catalog = Catalog(pack)
    arms = [_filled(weapon, "weapons", catalog) for weapon in sheet.weapons]
    pieces = [_filled(piece, "armor", catalog) for piece in sheet.armor]
    hides = [piece for piece in pieces if piece.name == NATURAL_ARMOR]
    attacks = [weapon for weapon in arms if _is_attack(weapon)]
    gear = [
        *(_item(w.name, _weapon(w, catalog)) for w in arms if w not in attacks),
        *(_item(piece.name, _armor(piece, catalog)) for piece in pieces if piece not in hides),
        *map(_gear, sheet.gear),
    ]
    sign = "+" if edition_of(sheet.plain()) == "deluxe" else ""  # itself a sign of the edition
    abilities = [
        *(_entry(f"Armor +{hide.armor}", hide.notes) for hide in hides),
        *(_entry(w.name, ", ".join(_weapon(w, catalog, among_abilities=True))) for w in attacks),
        *([f"Size {sheet.size:{sign}d}"] if sheet.size else []),
        *map(_ability, sheet.abilities),
    ]
    # The first weapon is the one in hand, so whichever list holds it comes first.
    lists = [_list("Gear", gear), _bullets("Special Abilities", abilities)]
    lines = [
        _title(sheet),
        sheet.ancestry and _ancestry(sheet.ancestry, catalog),
        _list("Attributes", _attributes(sheet)),
        _list("Skills", [f"{_capitalised(name)} {die}" for name, die in sheet.skills.items()]),
        "; ".join(_figures(sheet)),
        _list("Hindrances", sheet.hindrances),
        _list("Edges", sheet.edges),
        (_bullets if any("," in mask(name) for name in sheet.powers) else _list)(
            "Powers", sheet.powers
        ),
        sheet.power_points is not None and f"Power Points: {sheet.power_points}",
        *(reversed(lists) if attacks and arms[0] in attacks else lists),
        sheet.edition and f"Edition: {TITLES[sheet.edition]}",
        sheet.mark and f"Mark: {sheet.mark}",
        *(f"Notes: {line}" for line in sheet.notes.splitlines() if line.strip()),
        *(f"Not read: {_one_line(text)}" for text in sheet.unread),
    ]
    return "".join(f"{line}\n" for line in lines if line)


def _filled(item: Item, kind: str, catalog: Catalog) -> Item:
    """With the pack's figures, if it has none of its own."""
    own = item.plain()
    if own.keys() & {"damage", "armor", "shield"}:
        return item
    known = catalog.entry(kind, item.name)
    fields = {field: known[field] for field in type(item).model_fields if field in known}
    return type(item).model_validate(fields | own)


def _is_attack(weapon: Weapon) -> bool:
    """Whether it is written among the abilities."""
    return "natural" in weapon.tags and bool(weapon.damage) and not is_manufactured(weapon.name)


def _title(sheet: Sheet) -> str:
    title = _one_line(sheet.name) + " (WC)" * sheet.wild_card
    lines = read_lines(title)
    plain = len(lines) == 1 and find_name(lines, None, "") == 0
    if plain and read_name(lines[0])[:2] == (sheet.name, sheet.wild_card):
        return title
    return f"Name: {title}"


def _ancestry(name: str, catalog: Catalog) -> str:
    """With what it gives, which the block does not list again."""
    gives = catalog.entry("ancestries", name.partition("(")[0]).get("text")
    return _one_line(f"Ancestry: {name}. {gives}" if gives else f"Ancestry: {name}")


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _capitalised(name: str) -> str:
    base, bracket, speciality = name.partition("(")
    words = [capitalised(word) for word in base.split(" ")]
    return " ".join(words) + bracket + capitalised(speciality)


def _list(label: str, items: list[str]) -> str:
    return f"{label}: {_one_line(', '.join(items))}" if items else ""


def _bullets(label: str, items: list[str]) -> str:
    return "\n• ".join([f"{label}:", *items]) if items else ""


def _entry(name: str, text: str) -> str:
    return _one_line(f"{name}: {text}" if text else name)


def _item(name: str, details: list[str]) -> str:
    return _bracketed(name if is_plain_name(name) else f"[{name}]", details)


def _bracketed(name: str, details: list[str]) -> str:
    return f"{name} ({', '.join(details)})" if details else name


def _attributes(sheet: Sheet) -> list[str]:
    if sheet.vehicle and not sheet.attributes:
        return []
    return [
        f"{name.capitalize()} {sheet.attributes.get(name, 'n/a')}"
        + " (A)" * (sheet.animal and name == "smarts")
        for name in ATTRIBUTES
    ]


def _figures(sheet: Sheet) -> list[str]:
    printed, vehicle = sheet.printed, sheet.vehicle
    toughness = f"{printed.toughness} ({printed.armor})" if printed.armor else printed.toughness
    figures: dict[str, object] = {
        "Acc/Top Speed": vehicle and f"{vehicle.acceleration}/{vehicle.top_speed}",
        "Charisma": printed.charisma and f"{printed.charisma:+d}",
        "Pace": printed.pace,
        "Running Die": sheet.running_die,
        "Parry": printed.parry,
        "Toughness": None if printed.toughness is None else toughness,
        "Crew": vehicle and vehicle.seats,
        "Vehicle": vehicle
        and _capitalised(vehicle.skill)
        + ", enclosed" * vehicle.enclosed
        + ", heavy" * vehicle.heavy,
        "Bennies": sheet.bennies,
        "XP": sheet.xp,
        "Advances Earned": sheet.advances_earned,
    }
    return [f"{label}: {value}" for label, value in figures.items() if value is not None]


def _weapon(weapon: Weapon, catalog: Catalog, among_abilities: bool = False) -> list[str]:
    natural = among_abilities or is_attack_name(weapon.name, wholly=True)
    unsaid = weapons.implied(weapon.name, weapon.plain() | {"natural": natural}, catalog)
    tags = unsaid["tags"] if weapon.damage else set()
    inches = weapon.range and "Range {}/{}/{}".format(*weapon.range)
    damage = weapon.damage and (f"Damage {weapon.damage}" if weapon.range else weapon.damage)
    template = weapon.template and f"{weapon.template.capitalize()} Burst Template"
    details = [
        inches,
        damage,
        (weapon.rof > 1 or (weapon.range and weapon.shots)) and f"RoF {weapon.rof}",
        weapon.ap and f"AP {weapon.ap}",
        weapon.shots and f"Shots {weapon.shots}",
        weapon.reload > 1 and f"Reload {weapon.reload}",
        weapon.reach and f"Reach {weapon.reach}",
        weapon.to_hit and f"{weapon.to_hit:+d} to hit",
        weapon.parry and f"Parry {weapon.parry:+d}",
        weapon.min_strength and f"Min Str {weapon.min_strength}",
        f"{weapon.template.title()} Template"
        if weapon.template in ("cone", "stream")
        else template,
        *(
            _PRINTED_TAGS.get(tag, tag)
            for tag in weapon.tags
            if tag in _PRINTED_TAGS or tag not in tags
        ),
        *(f"not {tag}" for tag in sorted(tags - set(weapon.tags))),
        *(
            f"{field}: {value}"
            for field in ("skill", "kind", "trapping")
            if (value := getattr(weapon, field)) and value != unsaid.get(field)
        ),
        weapon.count != 1 and f"x{weapon.count}",
    ]
    return [*(detail for detail in details if isinstance(detail, str)), *_rest(weapon, unsaid)]


def _armor(piece: Armor, catalog: Catalog) -> list[str]:
    unsaid = armor.implied(piece.name, catalog)
    usual = Armor.model_validate({"name": piece.name} | unsaid)
    plainly = armor.ARMOR_NAME.search(piece.name) and not piece.shield
    details = [
        piece.armor and (f"+{piece.armor}" if plainly else f"Armor +{piece.armor}"),
        piece.against_bullets and f"+{piece.against_bullets} against bullets",
        piece.cancels_ap and f"cancels {piece.cancels_ap} AP",
        piece.stops_bullets and f"bullets do {piece.stops_bullets} less",
        piece.parry and f"{piece.parry:+d} Parry",
        piece.cover and f"Cover -{piece.cover}",
        piece.min_strength and f"Min Str {piece.min_strength}",
        piece.against_missiles and f"+{piece.against_missiles} Armor against missiles",
        piece.shield != usual.shield and ("shield" if piece.shield else "not a shield"),
        piece.covers != usual.covers and ", ".join(piece.covers),
    ]
    figures = [detail for detail in details if isinstance(detail, str)]
    return [*(figures or ["Armor +0"]), *_rest(piece, unsaid)]


def _gear(gear: Gear) -> str:
    details = [f"x{gear.count}"] * (gear.count != 1) + [f"{gear.uses} uses"] * bool(gear.uses)
    return _item(gear.name, details + _rest(gear, {}))


def _rest(item: Weapon | Armor | Gear, unsaid: Json) -> list[str]:
    details = [
        item.weight != unsaid.get("weight", 0) and f"Weight {item.weight:g}",
        item.cost != unsaid.get("cost", 0) and f"Cost {item.cost}",
        item.mark,
        item.notes and f"notes: {item.notes}",
    ]
    return [detail for detail in details if detail]


def _ability(ability: Ability) -> str:
    signed = ability.name.endswith(("Fear", "Weakness"))
    value = None if ability.value is None else f"{ability.value:{'+' if signed else ''}d}"
    name = _bracketed(ability.name, [part for part in (ability.source, value) if part])
    return _entry(name, ability.text)
