"""A player's character at one moment of its career."""

from dataclasses import dataclass, field, replace
from typing import Any

from wilddie.core.data import Json, slug
from wilddie.games.savage.experience import rank_at
from wilddie.games.savage.rules.ancestry import Ancestry
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, Feature, Rules
from wilddie.games.savage.rules.weapons import Weapon

D12 = Rating(12).step
WORTH = {"major": 2, "minor": 1}


@dataclass
class Character:
    """`steps` holds its dice, by trait key: 1 is a d4, and 0 or absent is untrained.

    `edges` and `hindrances` are those that it chose. The rest are `inborn`.
    """

    rules: Rules
    ancestry: Ancestry
    steps: dict[str, int]
    names: dict[str, str]  # each skill as the sheet spells it
    edges: list[Feature]
    hindrances: list[Feature]
    inborn: list[Feature]
    rank: int = 0
    taken_at: dict[str, int] = field(default_factory=dict)  # the last rank, for each Edge
    weapons: list[Weapon] = field(default_factory=list)

    @staticmethod
    def of(profile: Profile) -> "Character":
        sheet, rules = profile.sheet, profile.rules
        ancestry = Ancestry(sheet.get("ancestry", rules.data["creation"]["ancestry"]), rules)
        inborn = ancestry.features()
        edges, hindrances = (_chosen(sheet, rules, s, inborn) for s in ("edges", "hindrances"))
        now = Character(rules, ancestry, {}, profile.skills, edges, hindrances, inborn)
        now.rank, now.weapons = profile.rank, [*profile.weapons, profile.unarmed]
        core = [slug(name) for name, skill in rules.data["skills"].items() if skill.get("core")]
        dice = {**dict.fromkeys([*ATTRIBUTES, *core], "d4"), **ancestry.starts}
        dice.update(sheet.get("attributes", {}))
        dice.update({k: sheet["skills"][n] for k, n in now.names.items() if k not in ATTRIBUTES})
        for key, die in dice.items():
            step, most = Rating.read(die).step, now.ceiling(key)
            beyond = profile.chosen("beyond-d12", key)
            came_with_the_edge = beyond and most < step <= most + beyond.amount
            now.steps[key] = most if came_with_the_edge else step
        for number, advance in enumerate(sheet.get("advances", []), 1):
            if "edge" in advance:
                now.taken_at[rules.feature("edges", advance["edge"]).name] = rank_at(number)
        return now

    def copy(self) -> "Character":
        return replace(
            self,
            steps=dict(self.steps),
            edges=list(self.edges),
            hindrances=list(self.hindrances),
            taken_at=dict(self.taken_at),
        )

    @property
    def features(self) -> list[Feature]:
        return [*self.edges, *self.hindrances, *self.inborn]

    def skill(self, name: str) -> Json:
        """The pack's entry for a skill, given its key or its name."""
        return self.rules.skill(self.names.get(name, name))

    def linked(self, skill: str) -> str:
        """Its attribute, for this character. Nothing for a skill that the pack lacks."""
        if self.rules.trait_key(skill) == "athletics" and self.given("brute"):
            return "strength"
        return str(self.skill(skill).get("attribute", ""))

    def step(self, trait: str) -> int:
        """The die that it rolls, which for a free skill is at least its attribute's."""
        bought, skill = self.steps.get(self.rules.trait_key(trait), 0), self.skill(trait)
        return max(bought, self.steps[skill["attribute"]]) if skill.get("free") else bought

    def floor(self, trait: str) -> int:
        """The step that it has before any point is spent."""
        key = self.rules.trait_key(trait)
        if key in self.ancestry.starts:
            return Rating.read(self.ancestry.starts[key]).step
        return int(key in ATTRIBUTES or self.skill(trait).get("core", False))

    def ceiling(self, trait: str) -> int:
        return self.ancestry.ceiling(self.rules.trait_key(trait))

    def label(self, trait: str) -> str:
        return self.rules.name_in("skills", trait) or self.names.get(trait, trait).title()

    def holds(self, name: str, choice: str = "") -> bool:
        """Whether it has this Edge or Hindrance, and for this choice where both name one."""
        spelt = self.rules.name_in("edges", name) or self.rules.name_in("hindrances", name) or name
        return any(same(held, spelt, choice) for held in self.features)

    def given(self, behaviour: str) -> list[int]:
        """The figure from each Edge, Hindrance or ability that gives it."""
        return [
            entry.get("value", 0)
            for held in self.features
            for entry in (held.data or {}).get("behaviours", [])
            if entry["name"] == behaviour and entry.get("severity") in (None, severity(held))
        ]

    def granted(self, what: str) -> list[Any]:
        """From each Edge or Hindrance that changes this in building."""
        grants = [grant_of(self.rules, held) for held in self.features]
        return [grant[what] for grant in grants if what in grant]

    @property
    def free_edges(self) -> int:
        return int(self.ancestry.data.get("free_edges", 0)) + sum(self.granted("free_edges"))


def _chosen(sheet: Json, rules: Rules, section: str, inborn: list[Feature]) -> list[Feature]:
    """Sheets from other programs list the ancestry's among the rest."""
    features = [rules.feature(section, text) for text in sheet.get(section, [])]
    for given in inborn:
        alike = (f for f in features if (f.section, f.name) == (given.section, given.name))
        if listed := max(alike, key=lambda f: worth(f) == worth(given), default=None):
            features.remove(listed)
    return features


def grant_of(rules: Rules, feature: Feature) -> Json:
    grants = {slug(name): g for name, g in rules.data["creation"].get("grants", {}).items()}
    name = slug(feature.name)
    return dict(grants.get(f"{name}-{severity(feature)}", grants.get(name, {})))


def among(rules: Rules, setting: str, name: str) -> bool:
    """Whether a list under the pack's `creation` has this name."""
    return slug(name) in map(slug, rules.data["creation"].get(setting, []))


def cite(rules: Rules, topic: str) -> str:
    """The id of the rule for this kind of problem, where the pack has one."""
    return str(rules.data["creation"].get("cites", {}).get(topic, ""))


def severity(hindrance: Feature) -> str:
    return str((hindrance.data or {}).get("severity") or hindrance.severity or "minor")


def worth(hindrance: Feature) -> int:
    return WORTH[severity(hindrance)]


def same(feature: Feature, name: str, choice: str) -> bool:
    agreed = not choice or not feature.choice or slug(choice) == slug(feature.choice)
    return agreed and slug(feature.name) == slug(name)


def die(step: int) -> str:
    return str(Rating.at_step(step)) if step > 0 else "untrained"


def listed(words: list[str], joint: str = "and") -> str:
    return f" {joint} ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
