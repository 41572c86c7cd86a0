"""A character on one page."""

from wilddie.core.data import Json, slug
from wilddie.core.evening import Block
from wilddie.games.savage.creation.character import listed
from wilddie.games.savage.power_words import arcana_text, power_text
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.muster import starting_bennies
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, RANKS, Feature, Rules
from wilddie.games.savage.rules.weapons import Weapon
from wilddie.games.savage.sheets import figures

MOST_BOXES = 30  # rounds of one weapon that are worth ticking off
MOST_EXPLAINED = 24  # Edges and Hindrances whose effects still fit on the page


def printed(sheet: Json, rules: Rules) -> list[Block]:
    profile = Profile(sheet, rules)
    advances = [f"{n}. {advance_text(a)}" for n, a in enumerate(sheet.get("advances", []), 1)]
    blocks = [
        Block("", _tiles(profile), wide=True),
        Block("Skills", table=_skills(profile)),
        Block("Condition", tracks=_tracks(profile)),
        Block("Weapons", table=_weapons(profile), wide=True),
        Block("Ancestry", lines=[sheet["ancestry"]] if "ancestry" in sheet else []),
        *[
            Block(title, lines=_features(profile, title.lower()))
            for title in ("Edges", "Hindrances", "Abilities")
        ],
        Block("Powers", lines=_powers(profile)),
        Block("Armour and gear", lines=_gear(profile)),
        Block("Advances", lines=_joined(advances, " · "), wide=True),
        Block("Notes", lines=sheet.get("notes", "").splitlines(), wide=True),
    ]
    return [b for b in blocks if b.figures or b.table[1:] or b.lines or b.tracks]


def _powers(profile: Profile) -> list[str]:
    arcana, rules = arcana_of(profile), profile.rules
    lines = [f"{known.label}: {power_text(rules, known.name)}" for known in arcana.powers]
    if len(lines) + len(profile.features) > MOST_EXPLAINED:
        lines = _joined([known.label for known in arcana.powers], ", ")
    return list(filter(None, [arcana_text(profile), *lines, *_joined(arcana.unknown, ", ")]))


def advance_text(advance: Json) -> str:
    if "hindrance" in advance:
        return f"Less of {advance['hindrance']}"
    traits = [name.title() for name in [advance.get("attribute", ""), *advance.get("skills", [])]]
    return str(advance.get("edge") or listed(list(filter(None, traits)) or [""]))


def feature_name(feature: Feature) -> str:
    detail = ": ".join(filter(None, [feature.severity.capitalize(), feature.choice]))
    figure = "" if feature.value is None else f" {feature.value}"
    return f"{feature.name}{figure}" + (f" ({detail})" if detail else "")


def _joined(parts: list[str], between: str) -> list[str]:
    return [between.join(parts)] if parts else []


def _tiles(profile: Profile) -> dict[str, str]:
    worked, sheet = figures(profile), profile.sheet
    toughness = f"{worked['toughness']}" + (f" ({worked['armor']})" if worked["armor"] else "")
    if profile.vehicle is not None:
        speeds = {name: profile.vehicle.get(name, 0) for name in ("acceleration", "top_speed")}
        tiles = {name.replace("_", " ").capitalize(): f'{n}"' for name, n in speeds.items()}
        return {**tiles, "Toughness": toughness}
    tiles = {name.title(): str(profile.trait(name).rating) for name in ATTRIBUTES}
    tiles.update(Pace=str(worked["pace"]), Parry=str(worked["parry"]), Toughness=toughness)
    if worked["charisma"]:
        tiles["Charisma"] = f"{worked['charisma']:+d}"
    if profile.wild:
        tiles["Rank"] = RANKS[profile.rank].title()
    advances = max(len(sheet.get("advances", [])), sheet.get("advances_earned", 0))
    if "xp" in sheet:
        tiles["XP"] = str(sheet["xp"])
    elif advances:
        tiles["Advances"] = str(advances)
    return tiles


def _skills(profile: Profile) -> list[list[str]]:
    """Two to a row. Those that come free are there too."""
    free = [name for name in profile.rules.data["skills"] if profile.rating(slug(name))]
    traits = [profile.trait(name) for name in [*profile.skills.values(), *free * profile.acts]]
    cells = [list(pair) for pair in sorted({(t.name, str(t.rating)) for t in traits})]
    half = (len(cells) + 1) // 2
    rows = [
        left + right for left, right in zip(cells, [*cells[half:], ["", ""]][:half], strict=False)
    ]
    return [["Skill", "Die", "Skill", "Die"], *rows]


def _tracks(profile: Profile) -> dict[str, int]:
    fighter = Fighter("", profile.name, "", profile)
    fighter.player = True
    points = arcana_of(profile).most
    tracks = {
        "Wounds": profile.most_wounds,
        "Fatigue": profile.rules.fatigue * profile.acts,
        "Bennies": starting_bennies(fighter) if profile.wild else 0,
        "Power Points": points if points <= MOST_BOXES else 0,
        "Kit uses": profile.kit_uses,
        **{weapon.name: weapon.load for weapon in profile.weapons if weapon.load <= MOST_BOXES},
    }
    return {label: boxes for label, boxes in tracks.items() if boxes}


def _weapons(profile: Profile) -> list[list[str]]:
    head = ["Weapon", "Range", "Damage", "AP", "RoF", "Shots", "Notes"]
    return [head, *[_weapon(weapon) for weapon in profile.weapons]]


def _weapon(weapon: Weapon) -> list[str]:
    return [
        weapon.name,
        "/".join(f"{inches:g}" for inches in weapon.ranges) or "Melee",
        weapon.data["damage"],
        str(weapon.ap or "–"),
        str(weapon.rof) if weapon.ranges else "–",
        str(weapon.load or "–"),
        ", ".join(filter(None, [*weapon_notes(weapon.data), weapon.mark])),
    ]


def weapon_notes(data: Json) -> list[str]:
    tags = {
        "3rb": "Three Round Burst",
        "semi": "Double Tap",
        "heavy": "Heavy Weapon",
        "snapfire": "Snapfire",
        "stationary": "cannot move and fire",
        "two-hands": "two hands",
    }
    words = {"parry": "Parry {:+d}", "reach": "Reach {}", "min_strength": "Minimum Strength {}"}
    words.update(to_hit="{:+d} to hit", template="{} template")
    notes = [phrase.format(data[name]) for name, phrase in words.items() if data.get(name)]
    return notes + [said for tag, said in tags.items() if tag in data.get("tags", [])]


def _features(profile: Profile, section: str) -> list[str]:
    features = [feature for feature in profile.features if feature.section == section]
    if len(profile.features) > MOST_EXPLAINED:
        return _joined([feature_name(feature) for feature in features], ", ")
    own = {a["name"]: a.get("text", "") for a in profile.sheet.get("abilities", [])}
    return [
        ": ".join(filter(None, [feature_name(f), (f.data or {}).get("text") or own.get(f.name)]))
        for f in features
    ]


def _gear(profile: Profile) -> list[str]:
    worn = [f"{i['name']} (+{i['armor']})" if i.get("armor") else i["name"] for i in profile.worn]
    gear = [f"{i['name']} ×{i['count']}" if i.get("count") else i["name"] for i in profile.gear]
    load = f"Carrying {profile.carried:g} lb, with a limit of {profile.load_limit} lb."
    return _joined([*worn, *gear], ", ") + [load] * bool(profile.carried)
