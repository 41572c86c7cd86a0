"""The rules for building a unit and a force, and a unit as people read it."""

from wilddie.core.data import Json, slug
from wilddie.core.encounter import Encounter
from wilddie.core.pack import Pack
from wilddie.core.problems import Problem
from wilddie.core.wording import counted
from wilddie.games.super_spy.rules.book import book_for
from wilddie.games.super_spy.rules.unit import Profile, Unit
from wilddie.games.super_spy.sheet import checked

GIMMICKS = {"trademark weapon": "trademark_weapon", "trademark attack": "trademark_attack"}


def most_skills(profile: Profile) -> int:
    return profile.rating if profile.named else profile.quality // 2


def most_gadgets(profile: Profile) -> int:
    return int(profile.sheet.get("gadget_limit", profile.rating))


def recast(sheet: Json, role: str) -> Json:
    """The sheet in another role, without what that role cannot have."""
    named = role in ("main", "supporting")
    of_names = ("luck", "gadgets", "gadget_limit", *GIMMICKS.values())
    dropped = ("figures", "support", "irregular") if named else of_names
    usual = {"luck": 3} if named else {"figures": 4 if role == "minions" else 1}
    usual_skills = {"skills": ["shooting"] * (role in ("supporting", "minions"))}
    kept = {key: value for key, value in sheet.items() if key not in dropped}
    return checked({**usual, **usual_skills, **kept, "role": role})


def unit_problems(sheet: Json, pack: Pack) -> list[Problem]:
    profile = Profile(sheet)
    problems = []

    def find(level: str, rule: str, message: str) -> None:
        problems.append(Problem(level, rule, message))

    gimmicks = [gimmick for gimmick, key in GIMMICKS.items() if key in sheet]
    kit, allowed = len(profile.gadgets) + len(gimmicks), most_gadgets(profile)
    if kit > allowed:
        message = f"{kit} gadgets and gimmicks, but only {allowed} are allowed (one for each Luck)"
        find("error", "SPY-GAD-2" if gimmicks else "SPY-GAD-1", message)
    for gadget in sheet.get("gadgets", []):
        if gadget.get("built_into") not in (None, *gimmicks):
            message = f"{gadget['name']} is built into a {gadget['built_into']}, but there is none"
            find("error", "SPY-GAD-5", message)
    skills = len(set(profile.skills))
    if profile.role == "supporting" and skills > most_skills(profile):
        find("error", "SPY-SKILL-2", f"{skills} skills, but Luck allows only {profile.rating}")
    if not profile.named and skills > most_skills(profile):
        message = f"{skills} skills, but a d{profile.quality} minion has {most_skills(profile)}"
        find("error", "SPY-SKILL-3", f"{message} at most")
    if profile.named and profile.quality < 8:
        find("error", "SPY-CHAR-2", "a Name's Quality is d8, d10 or d12")
    if not profile.named and profile.quality > 8:
        find("warning", "SPY-CHAR-2", "minions are d6 or d8; better troops are the base game's")
    if profile.role in ("supporting", "minions") and "shooting" not in profile.skills:
        cost = "fires one die type lower" if profile.named else "cannot fire"
        find("notice", "SPY-SKILL-5", f"without the shooting skill, it {cost} (a ruling)")
    if "morale" not in sheet and not profile.civilian:
        find("notice", "SPY-CHAR-4", "no Morale is given, so it is the Quality die (a stand-in)")
    banned = [slug(name) for name in pack.data["ban"]]
    for name in [*sheet.get("skills", []), *[g.name for g in profile.gadgets], *gimmicks]:
        if slug(name) in banned:
            find("error", "", f"{name} is banned in {pack.name}")
    return problems


def force_problems(encounter: Encounter, sides: list[str]) -> list[Problem]:
    """What only the two whole forces show. `sides` is the heroes' and then the villains'."""
    problems = []
    mains: dict[str, list[str]] = {}
    for side in sides:
        for troop in encounter.sides[side]:
            if troop.sheet["role"] == "main":
                player = str(troop.options.get("player") or side)
                mains.setdefault(player, []).extend([troop.sheet["name"]] * troop.count)
    for player, names in mains.items():
        if len(names) > 1:
            message = (
                f"{player}: {' and '.join(names)} are main Names, and a player has one at most"
            )
            problems.append(Problem("error", "SPY-CHAR-3", message))
    luckiest = max(troop.sheet.get("luck", 0) for troop in encounter.sides[sides[0]])
    for troop in encounter.sides[sides[1]]:
        if troop.sheet.get("luck", -1) >= luckiest:
            message = f"{troop.sheet['name']}: a villain's Luck must be below the luckiest hero's"
            problems.append(Problem("error", "SPY-LUCK-2", message))
    return problems


def mustered(sheet: Json, pack: Pack, id: str = "unit", side: str = "") -> Unit:
    unit = Unit(id, sheet["name"], side, Profile(sheet))
    unit.muster(book_for(pack))
    return unit


def figures(sheet: Json, pack: Pack) -> Json:
    unit = mustered(sheet, pack)
    profile = unit.profile
    gadgets = [
        {**gadget, "uses": unit.uses[n], "dice": unit.gadget_dice[n]}
        for n, gadget in enumerate(sheet.get("gadgets", []))
    ]
    return {
        **sheet,
        "morale": f"d{unit.morale}",
        "figures": profile.figures,
        "wounds": unit.wounds if profile.named else None,
        "attack_dice": unit.strength() if profile.shooting else 0,
        "defence_dice": unit.strength(),
        "optimum_range": profile.quality,
        "skills": sheet.get("skills", []),
        "gadgets": gadgets,
        "most_skills": most_skills(profile),
        "most_gadgets": most_gadgets(profile),
    }


def statblock(sheet: Json, pack: Pack) -> str:
    shown = figures(sheet, pack)
    role = shown["role"]
    if shown["wounds"]:
        kind = f"{role} Name"
        size = f"Luck {shown['luck']} (also wounds, attack dice and defence dice)"
    else:
        kind = f"irregular {role}" if shown.get("irregular") else role
        size = f"Figures {shown['figures']}"
    mark = f", {sheet['mark']}" if "mark" in sheet else ""
    lines = [
        f"{shown['name']} ({kind}{mark})",
        f"Quality {shown['quality']}, Morale {shown['morale']}",
        f'Optimum range {shown["optimum_range"]}"',
        size,
        f"Skills: {'all' if role == 'main' else ', '.join(shown['skills']) or 'none'}",
    ]
    for key in (*GIMMICKS.values(), "support", "leader", "armour", "supply", "tech_level"):
        if key in shown:
            value = ", ".join(shown[key]) if key == "support" else shown[key]
            lines.append(f"{key.replace('_', ' ').capitalize()}: {value}")
    lines += ["Carries a hidden weapon"] * ("hidden_weapon" in shown)
    lines += [f"Gadget: {g['name']} ({gadget_effect(g)})" for g in shown["gadgets"]]
    return "\n".join([*lines, shown.get("notes", "")]).strip() + "\n"


def gadget_effect(gadget: Json) -> str:
    uses = counted(gadget["uses"], "use")
    inside = f", in the {gadget['built_into']}" if "built_into" in gadget else ""
    if gadget.get("concealable"):
        return f"a search misses the weapon, {uses}{inside}"
    effect = f"+{gadget['dice']} {gadget['purpose']} dice"
    effect = f"succeeds at {gadget['task']}" if "task" in gadget else effect
    return f"{effect}, {uses}{inside}; a stand-in"
