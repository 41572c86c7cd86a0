"""An actor of Foundry VTT's Savage Worlds system, in any of its layouts."""

import re
from typing import Final

from wilddie.core.data import Json
from wilddie.games.savage.imports import equipment
from wilddie.games.savage.imports.effects import Effects, body, readiness
from wilddie.games.savage.imports.features import Import, within_limit
from wilddie.games.savage.imports.loose import amount, at, flag, listed, number, words
from wilddie.games.savage.imports.vehicles import add_vehicle
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.weapons import NATURAL_ARMOR
from wilddie.games.savage.statblock.armor import EVERYWHERE
from wilddie.games.savage.statblock.edition import Edition, edition_of
from wilddie.games.savage.statblock.words import ATTRIBUTES

WORN: Final = 3
KM_PER_MILE: Final = 1.609

_USUAL_BENNIES: Final = {"character": 3, "npc": 2}
_TEMPLATES: Final = ("small", "medium", "large", "cone")
_ONLY_SHOT: Final = re.compile(r"(?:[^;]{0,200} [123]d6(?:; |$)){1,3}")
_PACES: Final = {"fly": "Flight", "swim": "Aquatic", "burrow": "Burrow"}
_CARD_EDGES: Final = {
    "hasQuick": "Quick",
    "hasLevelHeaded": "Level Headed",
    "hasImpLevelHeaded": "Improved Level Headed",
}


def is_folder(record: Json) -> bool:
    return (
        record.get("name") == "#[CF_tempEntity]"
        or words(record, "_key").startswith("!folders!")
        or ("sorting" in record and not body(record))
    )


def fault(record: Json) -> str:
    """Why this is nothing that can be played, if it is not."""
    kind, items = words(record, "type", 40), record.get("items")
    if isinstance(items, list) and any(isinstance(item, str) for item in items):
        return "it lists only the ids of its items. In Foundry, right-click it and Export Data"
    if kind == "vehicle" or at(body(record), "attributes.smarts"):
        return ""
    if kind in _USUAL_BENNIES:
        return "it has no Savage Worlds attributes"
    return f"it is {f'of type {kind!r}, ' if kind else ''}not a character or a vehicle"


def edition(actor: Json) -> Edition:
    """The system is the Adventure Edition's, but older bestiaries were typed into it unchanged."""
    items = listed(actor, "items")
    skills = [words(item, "name") for item in items if item.get("type") == "skill"]
    return edition_of({"skills": skills}) or "swade"


def read(draft: Import, actor: Json) -> None:
    sheet, data = draft.sheet, body(actor)
    items = within_limit(listed(actor, "items"))
    items = [item | {"type": words(item, "type", 40).casefold()} for item in items]
    effects = Effects(actor, items)
    kind = words(actor, "type")
    if kind == "vehicle":
        _read_vehicle(draft, data)
    else:
        stated = at(data, "wildcard") is not None
        sheet.wild_card = flag(data, "wildcard") if stated else kind == "character"
        _read_traits(draft, data, items, effects)
    # The weapon in hand comes first.
    for item in sorted(items, key=lambda item: item.get("type") == "weapon" and -readiness(item)):
        _read_item(draft, item)
    if kind != "vehicle":
        if not sheet.ancestry and (species := words(data, "details.species.name")):
            draft.ancestry(species)
        _read_card_edges(draft, data)
        _read_defences(draft, data, items, effects)
        _read_resources(draft, data, effects, _USUAL_BENNIES.get(kind, 2))
        draft.take_out_bonuses(totals=False)
    draft.harm(amount(data, "wounds.value"), amount(data, "fatigue.value"))
    stats = at(data, "additionalStats")
    for key, stat in list(stats.items())[:50] if isinstance(stats, dict) else []:
        if words(stat, "value") not in ("", "0"):
            label = words(stat, "label") or words({"key": key}, "key")
            draft.remark(f"{label} {words(stat, 'value', 40)} [not applied]")
    effects.report(draft)


def _die(data: object, effects: Effects, key: str) -> Rating | None:
    """Each two sides above 12 are +1, and each two below 4 are -1."""
    sides = amount(data, "die.sides")
    if not 0 < sides <= 100:
        return None
    sides = effects.apply(f"{key}.die.sides", sides)
    even = max(4, min(sides - sides % 2, 12))
    plus = amount(data, "die.modifier") + (sides - even) // 2
    return Rating(even, plus) if abs(plus) < 100 else None


def _read_traits(draft: Import, data: Json, items: list[Json], effects: Effects) -> None:
    for attribute in ATTRIBUTES:
        key = f"attributes.{attribute}"
        if rating := _die(at(data, key), effects, key):
            draft.sheet.attributes[attribute] = str(rating)
    draft.sheet.animal = flag(data, "attributes.smarts.animal")
    for item in items:
        if item.get("type") == "skill" and (name := words(item, "name")):
            if rating := _die(body(item), effects, f"skills.{name}"):
                draft.skill(name, rating)
            else:
                draft.remark(f"{name} [no die was found]")


def _read_item(draft: Import, item: Json) -> None:
    kind, name, data = words(item, "type", 40), words(item, "name"), body(item)
    if not name and kind in ("weapon", "armor", "shield"):
        name = f"Unnamed {kind}"
    if not name:
        draft.remark(f"[{kind or 'other'} items with no name were left out]")
    elif kind == "edge":
        draft.edge(name)
    elif kind == "hindrance":
        severity = words(data, "severity")
        draft.hindrance(name, severity == "major" or (severity != "minor" and flag(data, "major")))
    elif kind == "ancestry" or (kind == "ability" and _is_ancestry(draft, name, data)):
        draft.ancestry(name)
    elif kind == "ability":
        draft.ability(name, words(data, "description", 400))
    elif kind == "power":
        draft.power(name)
    elif kind == "weapon":
        _read_weapon(draft, name, data)
    elif kind == "armor":
        hide = flag(data, "isNaturalArmor") and _is_worn(item) and "torso" in _covers(item)
        equipment.add_armor(
            draft, NATURAL_ARMOR if hide else name, data, _covers(item), _is_worn(item)
        )
        if flag(data, "isHeavyArmor") and _is_worn(item):
            draft.mention("Heavy Armor")
    elif kind == "shield":
        equipment.add_shield(draft, name, data, readiness(item) >= 2)
    elif kind in ("gear", "consumable"):
        equipment.add_gear(draft, name, data)
    elif kind == "action":
        if re.search(r"d[0-9]", damage := _other_damage(data)):  # others only repeat a rule
            draft.remark(f"{name}: {damage} [an action that is not automated]")
    elif kind != "skill":
        draft.remark(f"{name} [an item of type {kind!r}, which is not understood]")


def _is_ancestry(draft: Import, name: str, ability: Json) -> bool:
    known = draft.catalog.find("ancestries", name) and not draft.sheet.ancestry
    return bool(known) or at(ability, "subtype") in ("race", "ancestry")


def _read_weapon(draft: Import, name: str, data: Json) -> None:
    given = {
        "skill": words(data, "actions.trait") or words(data, "actions.skill"),
        "to_hit": amount(data, "actions.traitMod") or amount(data, "actions.skillMod"),
        "parry": amount(data, "parry"),
        "heavy": flag(data, "isHeavyWeapon"),
        "template": next((size for size in _TEMPLATES if flag(data, f"templates.{size}")), ""),
    }
    damage, extra = words(data, "damage"), words(data, "actions.dmgMod")
    if damage and extra not in ("", "0"):
        data = data | {"damage": f"{damage}+{extra}"}
    if amount(data, "shots") == 1 and flag(data, "autoReload"):
        data = data | {"shots": 0}
    equipment.add_weapon(draft, name, data, given)
    other = _other_damage(data)
    if other and not (equipment.fires_shot(name, data) and _ONLY_SHOT.fullmatch(other)):
        draft.remark(f"{name}: {other} [other damage, not applied]")


def _other_damage(data: Json) -> str:
    return "; ".join(
        f"{words(action, 'name')} {equipment.damage_formula(damage)}"
        for action in listed(data, "actions.additional")[:10]
        if action.get("type") == "damage"
        and (damage := words(action, "override") or words(action, "dmgOverride"))
    )


def _is_worn(item: Json) -> bool:
    return readiness(item) >= WORN


def _covers(item: Json) -> list[str]:
    if at(body(item), "locations") is None:  # the oldest files have no locations
        return EVERYWHERE[:3]
    return [place for place in EVERYWHERE if flag(body(item), f"locations.{place}")]


def _read_card_edges(draft: Import, data: Json) -> None:
    sheet = draft.sheet
    for key, edge in _CARD_EDGES.items():
        if flag(data, f"initiative.{key}") and not any(edge in held for held in sheet.edges):
            draft.edge(edge)
    if flag(data, "initiative.hasHesitant") and "Hesitant" not in " ".join(sheet.hindrances):
        draft.hindrance("Hesitant", major=False)


def _read_defences(draft: Import, data: Json, items: list[Json], effects: Effects) -> None:
    """Stored as printed totals, to which the rules add no armour, Size or Edge again."""
    sheet, printed = draft.sheet, draft.sheet.printed
    sheet.size = amount(data, "stats.size")
    size = effects.apply("stats.size", sheet.size)
    for change in effects.lasting("stats.size"):
        # Brawny and Small are the rules' to apply.
        if re.match(r"(?i)size\b", change.owner) or not draft.automates(change.owner):
            sheet.size = change.applied(sheet.size)
    # A Size that a sheet does state is its whole Size.
    sheet.size = size if sheet.size else draft.named_size

    printed.parry = amount(data, "stats.parry.value")
    if flag(data, "details.autoCalcParry") or printed.parry <= 0:
        printed.parry = effects.apply("stats.parry.value", _parry(items, effects))

    printed.toughness = amount(data, "stats.toughness.value")
    if not flag(data, "details.autoCalcToughness") and printed.toughness > 0:
        bracket = re.search(r"\((\d{1,3})", words(data, "stats.toughness.value"))
        typed = amount(data, "stats.toughness.armor") or (int(bracket[1]) if bracket else 0)
        printed.armor = max(typed, 0)
        return
    worn = [i for i in items if i.get("type") == "armor" and _is_worn(i) and "torso" in _covers(i)]
    layers: dict[bool, int] = {}
    for piece in map(body, worn):
        natural = flag(piece, "isNaturalArmor")
        layers[natural] = max(layers.get(natural, 0), amount(piece, "armor"))
    printed.armor = max(effects.apply("stats.toughness.armor", sum(layers.values())), 0)
    if (hide := printed.armor - sum(layers.values())) > 0:
        equipment.add_hide(draft, hide)
    bare = 2 + Rating.read(sheet.attributes.get("vigor", "d4")).half + size
    bare += sum(amount(body(piece), "toughness") for piece in worn)
    printed.toughness = max(effects.apply("stats.toughness.value", bare), 1) + printed.armor
    if draft.named_armor > printed.armor:
        draft.remark(f"Armor +{draft.named_armor} [not in Foundry's Toughness, which is kept]")
    if draft.named_size and not size and not effects.lasting("stats.toughness.value"):
        draft.remark(f"Size {draft.named_size} [not in Foundry's Toughness, which is kept]")


def _parry(items: list[Json], effects: Effects) -> int:
    fighting, shield, weapons = 0, 0, [0]
    for item in items:
        kind, name, data = item.get("type"), words(item, "name"), body(item)
        if kind == "skill" and "fighting" in (name.casefold(), data.get("swid")):
            rating = _die(data, effects, f"skills.{name}")
            fighting = max(fighting, rating.half if rating else 0)
        elif kind == "shield" and readiness(item) >= 2:
            shield = max(shield, amount(data, "parry"))
        elif kind == "weapon" and readiness(item) >= 2:
            weapons.append(amount(data, "parry") + amount(data, "trademark"))
    # Files often have every weapon in hand at once: the best counts, or else the worst.
    return 2 + fighting + shield + (max(weapons) or min(weapons))


def _read_resources(draft: Import, data: Json, effects: Effects, usual_bennies: int) -> None:
    sheet = draft.sheet
    pace = number(data, "pace.ground" if at(data, "pace") else "stats.speed.value")
    if pace is not None or at(data, "pace"):
        pace = max(effects.apply("pace.ground", pace or 0), 0)
        if any(piece.min_strength for piece in sheet.armor):
            pace = max(pace + draft.slowed_by_armor(), min(pace, 1))
        sheet.printed.pace = pace
    for key, ability in _PACES.items():
        if (other := effects.apply(f"pace.{key}", amount(data, f"pace.{key}"))) > 0:
            draft.valued(ability, other)
    oldest = re.search(r"d(\d\d?)", words(data, "stats.speed.sprintDie"))
    sides = amount(data, "pace.running.die") or amount(data, "stats.speed.runningDie")
    sides = effects.apply("pace.running.die", sides or (int(oldest[1]) if oldest else 6))
    plus = amount(data, "pace.running.mod") or amount(data, "stats.speed.runningMod")
    running = Rating(max(4, min(sides - sides % 2, 12)), effects.apply("pace.running.mod", plus))
    bennies = effects.apply("bennies.max", amount(data, "bennies.max"))
    draft.own_figures(bennies if 0 < bennies != usual_bennies else None, running)

    pools = at(data, "powerPoints")
    points = {"general": amount(pools, "max")}
    for name, pool in list(pools.items())[:50] if isinstance(pools, dict) else []:
        name = words({"name": name}, "name")
        points[name] = amount(pool, "max") or points.get(name, 0)
    draft.power_points({n: effects.apply(f"powerPoints.{n}.max", p) for n, p in points.items()})

    taken = [advance for advance in listed(data, "advances.list") if not flag(advance, "planned")]
    draft.advanced(len(taken) or amount(data, "advances.value"))


def _read_vehicle(draft: Import, data: Json) -> None:
    speed = amount(data, "topspeed.value") or amount(data, "topspeed")
    metric = re.search(r"(?i)km|kph", words(data, "topspeed.unit") + words(data, "topspeed"))
    crew = amount(data, "crew.required.max") or amount(data, "crew.required")
    vehicle = add_vehicle(
        draft,
        amount(data, "toughness.total"),
        amount(data, "toughness.armor"),
        speed / KM_PER_MILE if metric else speed,
        crew + amount(data, "crew.optional.max"),
    )
    skill = words(data, "driver.skill") or words(data, "driver.skillAlternative")
    vehicle.skill = skill.casefold() or vehicle.skill
    draft.sheet.size = amount(data, "size")
    if handling := amount(data, "handling"):
        draft.remark(f"Handling {handling:+d} [not applied]")
