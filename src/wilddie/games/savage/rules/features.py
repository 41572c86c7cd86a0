"""What a sheet's Edges, Hindrances and abilities come to, with the powers that it is under."""

from wilddie.core.data import Json, slug
from wilddie.core.rolls import Term
from wilddie.games.savage.rules.ancestry import Ancestry
from wilddie.games.savage.rules.armoury import is_called
from wilddie.games.savage.rules.behaviours import SUMMED, Behaviours
from wilddie.games.savage.rules.modifiers import Modifier
from wilddie.games.savage.rules.rulebook import FOR_THIS_FIGHT, Feature, Rules
from wilddie.games.savage.rules.weapons import UNARMED_NAME


class Features:
    def __init__(self, sheet: Json, rules: Rules, effects: list[Json]) -> None:
        self.sheet = sheet
        self.rules = rules
        self.effects = effects  # of the powers that it is under
        self.steps: dict[str, int] = {}  # by which features move a trait's die
        self.can = Behaviours()
        self.choices: dict[str, dict[str, Term]] = {}  # behaviour, then what it was taken for
        self.modifiers: dict[str, list[Modifier]] = {}
        self.for_troops: dict[str, list[Modifier]] = {}
        self._small = False
        self.features = _features(sheet, rules)
        self.ancestry = Ancestry(sheet.get("ancestry", ""), rules)
        self.inborn = self.ancestry.lacking(sheet, self.features)
        self.features += self.inborn
        self.features += [_granted(rules, each["edge"]) for each in self.effects if "edge" in each]
        self._take_features()

    def chosen(self, behaviour: str, choice: str) -> Term | None:
        """The behaviour, if it was taken for this trait or source."""
        taken = self.choices.get(behaviour)
        return taken.get(choice) if taken else None

    def _take_features(self) -> None:
        rules = self.rules
        lesser = [rules.replaced_by(feature.section, feature.name) for feature in self.features]
        seen: list[str] = []
        for feature, family in zip(self.features, lesser, strict=True):
            void = any(
                feature.name in names and slug(other.choice) in (slug(feature.choice), "")
                for other, names in zip(self.features, lesser, strict=True)
            )
            identity = f"{feature.section} {feature.name} {slug(feature.choice)}"
            if feature.lasts and (feature.data or {}).get("choice"):  # each injury counts
                identity += str(len(seen))
            elif _counts_once(feature):
                identity = f"{feature.section} {feature.name}"
            void = void or any(_worsens(other, feature) for other in self.features)
            if feature.data is not None and not void and identity not in seen:
                seen.append(identity)
                self._take(feature, feature.data, family[-1] if family else feature.name)
        for effect in self.effects:
            if "data" in effect:
                power = Feature("powers", effect["name"], effect["data"])
                power.choice = effect["choice"]
                self._take(power, effect["data"], power.name)

    def _take(self, feature: Feature, data: Json, family: str) -> None:
        severity = feature.severity or "minor"
        for entry in data.get("modifiers", []):
            if entry.get("severity", severity) == severity:
                term = Term(feature.name, entry.get("add", 0), feature.rule, entry.get("mark", ""))
                modifier = Modifier(term, entry, feature.choice or self._first_weapon())
                modifier.family = family
                if "chosen" in entry.get("with", []):
                    modifier.weapons += [
                        slug(name) for name in self._weapons_called(feature.choice)
                    ]
                modifier.passing = bool(feature.lasts or data.get("passing"))
                into = self.for_troops if entry.get("for") == "troops" else self.modifiers
                for target in entry["to"]:
                    key = self.rules.trait_key(feature.choice if target == "chosen" else target)
                    into.setdefault(key, []).append(modifier)
                    if "steps" in entry:
                        self.steps[key] = self.steps.get(key, 0) + entry["steps"]
        for entry in data.get("behaviours", []):
            if entry.get("severity", severity) == severity:
                value = entry.get("value", 0) if feature.value is None else feature.value
                term = Term(feature.name, value, feature.rule, entry.get("mark", ""))
                name = entry["name"].replace("-", "_")
                held: Term | None = getattr(self.can, name)
                if name == "bulk" and value < 0:  # Young (Major) is Small, and nobody is twice
                    value, self._small = 0 if self._small else value, True
                if held is not None and entry["name"] in SUMMED:
                    setattr(self.can, name, Term(held.source, held.amount + value, held.rule))
                elif held is None or held.amount < value:
                    setattr(self.can, name, term)
                choice = self.rules.trait_key(feature.choice) or slug(feature.name)
                self.choices.setdefault(entry["name"], {})[choice] = term

    def _weapons_called(self, choice: str) -> list[str]:
        names: list[str] = [item["name"] for item in self.sheet.get("weapons", [])]
        return [name for name in names if is_called(name, choice)]

    def _first_weapon(self) -> str:
        """What a stat block's Trademark Weapon is taken to mean where it names none."""
        weapons = self.sheet.get("weapons", [])
        return str(weapons[0]["name"]) if weapons else UNARMED_NAME


def _features(sheet: Json, rules: Rules) -> list[Feature]:
    features = [rules.feature("edges", text) for text in sheet.get("edges", [])]
    features += [rules.feature("hindrances", text) for text in sheet.get("hindrances", [])]
    for ability in sheet.get("abilities", []):
        feature = rules.feature("abilities", ability["name"])
        feature.choice = ability.get("source") or feature.choice
        feature.value = ability.get("value")
        features.append(feature)
    return features


def _granted(rules: Rules, edge: str) -> Feature:
    feature = rules.feature("edges", edge)
    feature.lasts = FOR_THIS_FIGHT  # so that no printed figure is taken to hold it
    return feature


def _counts_once(feature: Feature) -> bool:
    """Two Phobias share one circumstance, so ticking it must not bring both penalties."""
    data = feature.data or {}
    conditional = [bool(entry.get("when")) for entry in data.get("modifiers", [])]
    alike = feature.section == "hindrances" and "choice" not in data
    return alike and bool(conditional) and all(conditional)


def _worsens(major: Feature, held: Feature) -> bool:
    if (major.name, major.severity, held.severity or "minor") != (held.name, "major", "minor"):
        return False
    return bool(major.lasts) or slug(major.choice) == slug(held.choice) or _counts_once(held)
