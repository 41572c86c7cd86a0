"""What a character is born with, less whatever its sheet already lists."""

from wilddie.core.data import Json, slug
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.rulebook import Feature, Rules
from wilddie.games.savage.rules.weapons import NATURAL_ARMOR


class Ancestry:
    """`data` is empty for one that the pack lacks, and holds the option that was chosen."""

    def __init__(self, text: str, rules: Rules) -> None:
        name, _, choice = text.partition("(")
        self.rules = rules
        self.name = name.strip()
        self.choice = choice.strip(" )")
        self.option = ""
        self.data: Json = {}
        for listed, data in rules.data.get("ancestries", {}).items() if text else []:
            if slug(name) in [slug(each) for each in [listed, *data.get("aliases", [])]]:
                self.name = listed
                self.data = {"rule": "", **data}
        for option, more in self.data.get("options", {}).items():
            if slug(option) == slug(self.choice):
                self.option = option
                self.data = {**self.data, **more, "text": self.data.get("text", "")}
        self.starts: dict[str, str] = {
            rules.trait_key(trait): die for trait, die in self.data.get("starts", {}).items()
        }

    def ceiling(self, key: str) -> int:
        """The step at which a trait stops: d12, and as much more as it starts above d4."""
        return Rating(12).step + Rating.read(self.starts.get(key, "d4")).step - 1

    def features(self) -> list[Feature]:
        rules, data = self.rules, self.data
        features = [rules.feature("edges", text) for text in data.get("edges", [])]
        features += [rules.feature("hindrances", text) for text in data.get("hindrances", [])]
        for ability in data.get("abilities", []):
            feature = rules.feature("abilities", ability["name"])
            feature.choice = ability.get("source", "")
            feature.value = ability.get("value")
            features.append(feature)
        return features

    def lacking(self, sheet: Json, own: list[Feature]) -> list[Feature]:
        """A sheet's own entry stands in for the ancestry's, as does its natural armour."""
        held = [_identity(feature) for feature in own]
        if any(slug(item["name"]) == slug(NATURAL_ARMOR) for item in sheet.get("armor", [])):
            held.append("abilities armor")
        return [feature for feature in self.features() if _identity(feature) not in held]

    def weapons(self, own: list[Json]) -> list[Json]:
        words = [word.rstrip("s") for item in own for word in slug(item["name"]).split("-")]
        return [w for w in self.data.get("weapons", []) if slug(w["name"]).rstrip("s") not in words]


def _identity(feature: Feature) -> str:
    if feature.name.endswith(("Weakness", "Immunity")):
        return f"{feature.name.split()[-1]} {slug(feature.choice)}"
    return f"{feature.section} {slug(feature.name)}"
