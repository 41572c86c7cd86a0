"""A player's ancestry, and what no sheet of that ancestry may add to it."""

from wilddie.core.data import slug, suggest
from wilddie.core.problems import Problem
from wilddie.games.savage.creation.character import Character, among, cite, die, listed, sentences
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.weapons import NATURAL_ARMOR


def problems(profile: Profile, now: Character) -> list[Problem]:
    ancestry, rules = now.ancestry, now.rules
    if not ancestry.data:
        known = list(rules.data.get("ancestries", {}))
        hint = suggest(ancestry.name, known) or "Ask the GM to add it to a rule pack."
        cause = f"These rules have no ancestry called {ancestry.name}."
        return [Problem("error", cite(rules, "character"), sentences(cause, hint))]
    name, rule, found = ancestry.name, ancestry.data["rule"], []
    if (options := ancestry.data.get("options")) and not ancestry.option:
        ways = listed([f"{name} ({option})" for option in options], "or")
        found.append(Problem("error", rule, f"{name} comes with a choice. Write {ways}."))
    if ancestry.data.get("choice") and not ancestry.choice:
        cause = f"{name} should say in brackets {ancestry.data['choice']}."
        found.append(Problem("warning", rule, cause))
    if foreign := _foreign(profile, now):
        cause = f"The {name} ancestry does not give {listed(foreign)}. Take that out."
        found.append(Problem("error", rule, cause))
    arcane = ["powers"] * ("powers" in profile.sheet)
    arcane += ["Power Points"] * bool(profile.sheet.get("power_points"))
    if arcane and not any(among(rules, "powers_from", edge.name) for edge in now.features):
        cause = f"Only a character with an Arcane Background has {listed(arcane)}."
        found.append(Problem("error", cite(rules, "powers"), f"{cause} Take them out."))
    return found


def _foreign(profile: Profile, now: Character) -> list[str]:
    """What the sheet claims, and would not have without claiming it."""
    sheet = profile.sheet
    unclaimed = {k: v for k, v in sheet.items() if k not in ("size", "abilities")}
    size = Profile(unclaimed, now.rules).size if "size" in sheet else profile.size
    given = {(each.name, slug(each.choice)): each.value for each in now.inborn}
    abilities = [
        own.name
        for own in profile.features
        if own.section == "abilities"
        and own not in profile.inborn
        and not (
            (own.name, slug(own.choice)) in given
            and own.value in (None, given[own.name, slug(own.choice)])
        )
    ]
    running = sheet.get("running_die")
    hide = any(item["name"] == NATURAL_ARMOR for item in sheet.get("armor", []))
    return [
        *[f"Size {sheet.get('size', 0):+d}"] * (profile.size != size),
        *["animal Smarts"] * sheet.get("animal", False),
        *[f"a {running} for running"] * (running not in (None, _running_die(now))),
        *["natural armour"] * (hide and ("Armor", "") not in given),
        *abilities,
    ]


def _running_die(now: Character) -> str:
    """Nothing under rules where it is a skill's."""
    if now.rules.running_skill:
        return ""
    return die(max(1, Rating(6).step + sum(now.given("running-steps"))))


def unlisted(profile: Profile) -> list[Problem]:
    """Many settings have an Elf of their own, whose stat block has all that it should."""
    ancestry = profile.ancestry
    added = [each.name for each in profile.inborn]
    if not added or not profile.parry_is_printed:
        return []
    cause = (
        f"{ancestry.name} adds {listed(added)}, without changing a printed total. "
        "If the setting has its own kind, take out the ancestry."
    )
    return [Problem("notice", ancestry.data["rule"], cause)]
