"""What is wrong with any sheet, whoever plays it."""

from wilddie.core.data import suggest
from wilddie.core.problems import Problem
from wilddie.core.wording import capitalised
from wilddie.games.savage.creation.character import cite, listed
from wilddie.games.savage.equipment import unknown_items
from wilddie.games.savage.power_words import unplayed
from wilddie.games.savage.reminders import partly_played
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import ATTRIBUTES


def problems(profile: Profile) -> list[Problem]:
    sheet, rules = profile.sheet, profile.rules
    found = [
        Problem("error", "SC-GEAR", f"{capitalised(cause)}. {hint}")
        for _, cause, hint in unknown_items(sheet, rules)
    ]
    for name in sheet.get("skills", {}):
        if profile.skills[rules.trait_key(name)] != name:
            cause = f"{name.title()} is among the skills twice. Keep one."
            found.append(Problem("error", cite(rules, "skills"), cause))
    if profile.vehicle is not None and "toughness" not in sheet.get("printed", {}):
        cause = "A vehicle needs a Toughness. Add one, such as `toughness: 12 (3)`."
        found.append(Problem("error", "SC-VEH-1", cause))
    if profile.wild and (resilient := profile.can.resilient):
        cause = f"A Wild Card cannot be {resilient.source}, so it does nothing. Take it out."
        found.append(Problem("warning", resilient.rule, cause))
    absent = [name.title() for name in ATTRIBUTES if name not in sheet.get("attributes", {})]
    if absent and profile.acts:
        used = "the ancestry's die or d4" if profile.ancestry.starts else "d4"
        cause = f"No die is given for {listed(absent)}, so {used} is used."
        found.append(Problem("notice", cite(rules, "attributes"), cause))
    if rest := partly_played(profile):
        found.append(Problem("notice", "", f"Left to the GM: {'; '.join(rest)}."))
    return found + [Problem("notice", "", f"Not read: {text}") for text in sheet.get("unread", [])]


def left_to_the_gm(profile: Profile) -> list[Problem]:
    """A near miss of a name that the rules know is most likely a slip."""
    data = profile.rules.data
    unknown = [(f.name, data.get(f.section, {})) for f in profile.features if f.data is None]
    unknown += [(name, data.get("powers", {})) for name in arcana_of(profile).unknown]
    skills = profile.sheet.get("skills", {})
    unknown += [(name.title(), data["skills"]) for name in skills if not profile.rules.skill(name)]
    if profile.ancestry.name and not profile.ancestry.data:
        unknown.insert(0, (profile.ancestry.name, data.get("ancestries", {})))
    hints = {}
    for name, known in unknown:
        # What was printed is some setting's own, however like another name it looks.
        meant = profile.parry_is_printed or name in data.get("other_edges", [])
        hint = "" if meant else suggest(name, known)
        hints[name] = hint if hint.endswith("?") else ""
    causes = [f"{name} is not automated: the GM applies it. {h}" for name, h in hints.items() if h]
    if rest := [name for name, hint in hints.items() if not hint]:
        verb, them = ("are", "them") if rest[1:] else ("is", "it")
        causes.append(f"{listed(rest)} {verb} not automated: the GM applies {them}.")
    if timed := [name for name in unplayed(profile) if name not in hints]:
        causes.append(f"The GM applies {listed(timed)}. The table keeps the cost and the time.")
    return [Problem("notice", "", cause) for cause in causes]
