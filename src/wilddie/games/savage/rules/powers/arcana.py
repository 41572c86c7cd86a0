"""What a character's Arcane Background and Edges give it: a skill, powers and Power Points."""

from typing import Final

from wilddie.core.data import Json, slug, suggest
from wilddie.errors import Refused
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.powers.book import NOTHING, Known, Power, casting_of
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import Feature, Rules

MOST_PROFILES: Final = 256
FIRST_LEGENDARY: Final = 16  # Advance


def background_named(rules: Rules, text: str) -> str:
    for name, each in casting_of(rules).get("backgrounds", NOTHING).items():
        if slug(text) in [slug(spelling) for spelling in [name, *each.get("aliases", [])]]:
            return str(name)
    return ""


def figure_from(feature: Feature, behaviour: str) -> int | None:
    for entry in (feature.data or NOTHING).get("behaviours", []):
        if entry["name"] == behaviour:
            return int(entry.get("value", 0))
    return None


class Arcana:
    def __init__(self, profile: Profile) -> None:
        rules, sheet = profile.rules, profile.sheet
        self.profile = profile
        self.background = _background(profile)
        backgrounds = casting_of(rules).get("backgrounds", NOTHING)
        self.data: Json = backgrounds.get(self.background, NOTHING)
        listed = [Known(rules, text) for text in sheet.get("powers", [])]
        self.unknown = [known.text for known in listed if not known.name]
        self.powers = list({known.label: known for known in listed if known.name}.values())
        for name, data in rules.data.get("powers", NOTHING).items():
            held = any(known.name == name for known in self.powers)
            if profile.chosen("gives-power", slug(data.get("edge", ""))) and not held:
                self.powers.append(Known(rules, name))
        self.slots: int = self.data.get("powers", 0)
        self.earned: int = self.data.get("points", 0)
        if profile.can.more_powers or profile.can.more_points:
            self._count_edges()
        self.most: int = sheet.get("power_points", self.earned)
        self._ways: dict[str, Power] = {}

    def _count_edges(self) -> None:
        profile, rules = self.profile, self.profile.rules
        for feature in profile.features:
            self.slots += figure_from(feature, "more-powers") or 0
            self.earned += figure_from(feature, "more-points") or 0
        late = casting_of(rules).get("legendary_points")
        for number, advance in enumerate(profile.sheet.get("advances", []), 1):
            if late is not None and "edge" in advance and number >= FIRST_LEGENDARY:
                usual = figure_from(rules.feature("edges", advance["edge"]), "more-points")
                self.earned += 0 if usual is None else late - usual

    def skill(self, power: str = "") -> str:
        """A background with no skill of its own has one for each power."""
        usual = power or (self.powers[0].name if self.powers else "smarts")
        return str(self.data.get("skill", usual))

    def way(self, name: str, picked: list[str], levels: int = 1) -> Power:
        key = "\n".join([name, str(levels), *picked])
        if key not in self._ways:
            self._ways[key] = Power(self.profile.rules, name, picked, levels)
        return self._ways[key]

    def find(self, text: str) -> Known:
        """One that it does not know is improvised, which few may do."""
        rules = self.profile.rules
        asked = Known(rules, text)
        if not asked.name:
            known_names = [known.label for known in self.powers] or rules.data.get("powers", [])
            raise Refused(f"there is no power {text!r}", hint=suggest(text, known_names))
        alike = [known for known in self.powers if known.name == asked.name]
        same = [known for known in alike if slug(known.label) == slug(asked.label)]
        asked.improvised = True
        return (same or alike or [asked])[0]


def _background(profile: Profile) -> str:
    """A stat block often names none, or a setting's own. Its skills then tell."""
    rules = profile.rules
    for feature in profile.features:
        if figure_from(feature, "arcane-background") is not None:
            named = background_named(rules, feature.choice)
            if named:
                return named
    if not (profile.casts or profile.can.arcane_background):
        return ""
    best, most = "", 0
    for name, each in casting_of(rules).get("backgrounds", NOTHING).items():
        rating = profile.rating(rules.trait_key(each["skill"])) if "skill" in each else None
        if rating is not None and rating.step > most:
            best, most = name, rating.step
    return best


_known: Final[dict[Profile, Arcana]] = {}


def arcana_of(profile: Profile) -> Arcana:
    plain = profile.plain()
    arcana = _known.get(plain)
    if arcana is None:
        if len(_known) >= MOST_PROFILES:
            _known.clear()
        arcana = _known[plain] = Arcana(plain)
    return arcana


def points_of(fighter: Fighter) -> int:
    return max(0, arcana_of(fighter.profile).most - fighter.spent)
