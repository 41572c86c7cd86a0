"""What a sheet says that play leaves to the GM, although the rules know the name."""

import re
from typing import Final

from wilddie.core.data import slug
from wilddie.games.savage.rules.armoury import is_called
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import Feature

LONGEST_QUOTE: Final = 60

# A note that holds a figure or a word of the rules, or is only a keyword such as "Overcharge".
_RULING: Final = re.compile(
    r"(?i:[+−–-] ?\d|\bd\d|\dd\d|\b(?:rolls?|shaken|stun|wound|fatigue|entangle|grapple|poison"
    r"|venom|disease|paraly|prone|distracted|vulnerable|raise|actions?\b|ignores?|evade|rof|fire\b))"
    r"|^(?:[A-Z][a-z]{3,20}(?:, |$)){1,4}$"
)


def partly_played(profile: Profile) -> list[str]:
    found = [_of_feature(profile, feature) for feature in profile.features]
    for item in [*profile.sheet.get("weapons", []), *profile.sheet.get("armor", [])]:
        notes = item.get("notes", "")
        if _RULING.search(notes):
            quoted = notes.rstrip(".") if len(notes) <= LONGEST_QUOTE else "see its notes"
            found.append(f"{item['name']} ({quoted})")
    return list(dict.fromkeys(filter(None, found)))


def _of_feature(profile: Profile, feature: Feature) -> str:
    data, choice = feature.data or {}, feature.choice
    if data.get("choice") == "weapon" and choice:
        weapons = [*profile.weapons, profile.unarmed]
        if not any(slug(choice) in w.names or is_called(w.name, choice) for w in weapons):
            return f"{feature.name} ({choice}, which is not among its weapons)"
    if data and feature.name == "Weakness" and feature.value is None:
        return f"Weakness ({choice + ': ' * bool(choice)}all but the extra damage)"
    return ""
