"""A player's character in the making. Each change gives a new `Build`, which need not be legal."""

from functools import cached_property
from typing import Any

from wilddie.core.data import Json
from wilddie.core.pack import Pack
from wilddie.core.problems import Problem
from wilddie.games.savage.creation import advances, buying_off, check_sheet, points
from wilddie.games.savage.creation.character import Character, die, grant_of, sentences
from wilddie.games.savage.creation.requirements import (
    is_banned,
    may_be_free,
    skills_of_kind,
    why_closed,
)
from wilddie.games.savage.experience import advances_for, counts_xp, rank_at, xp_for
from wilddie.games.savage.pack_check import NOT_TRAITS, rules_for
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.profile import Profile
from wilddie.games.savage.rules.rulebook import ATTRIBUTES


class Build:
    def __init__(self, sheet: Json, pack: Pack) -> None:
        self.sheet = sheet
        self.pack = pack
        self.rules = rules_for(pack)

    @staticmethod
    def blank(pack: Pack, name: str = "New character") -> "Build":
        attributes = dict.fromkeys(ATTRIBUTES, die(1))
        core = {n.lower(): die(1) for n, skill in pack.data["skills"].items() if skill.get("core")}
        sheet = {"rules": pack.name, "name": name, "wild_card": True, "attributes": attributes}
        blank = Build(sheet, pack).having(skills=core)
        if not blank.ancestries():
            return blank
        for trait, start in blank.now.ancestry.starts.items():
            blank = blank.at_step(trait, Rating.read(start).step)
        return blank.having(ancestry=blank.now.ancestry.name)

    @cached_property
    def profile(self) -> Profile:
        return Profile(self.sheet, self.rules)

    @cached_property
    def now(self) -> Character:
        return Character.of(self.profile)

    @cached_property
    def new(self) -> Character:
        return advances.when_new(self.now, self.listed("advances"))

    @cached_property
    def budget(self) -> points.Budget:
        return points.Budget(self.new, points.spent_on_gear(self.profile))

    def errors(self) -> list[Problem]:
        return [p for p in check_sheet(self.sheet, self.pack, True) if p.level == "error"]

    def listed(self, section: str) -> list[Any]:
        return list(self.sheet.get(section, []))

    def having(self, **fields: object) -> "Build":
        sheet = {**self.sheet, **fields}
        build = Build({k: v for k, v in sheet.items() if v != [] and v != {}}, self.pack)
        if "power_points" not in sheet or not fields.keys() & {"edges", "advances"}:
            return build
        gained = arcana_of(build.profile).earned - arcana_of(self.profile).earned
        return build.having(power_points=max(0, sheet["power_points"] + gained))

    def adding(self, section: str, item: object) -> "Build":
        return self.having(**{section: [*self.listed(section), item]})

    def dropping(self, section: str, item: object) -> "Build":
        """The last of them, where it has several."""
        items = self.listed(section)[::-1]
        if item in items:
            items.remove(item)
        return self.having(**{section: items[::-1]})

    def at_step(self, trait: str, step: int) -> "Build":
        """With that die, or at step 0 without the skill."""
        key = self.rules.trait_key(trait)
        section = "attributes" if key in ATTRIBUTES else "skills"
        name = self.profile.skills.get(key, trait.lower())
        dice = {**self.sheet.get(section, {}), name: die(step)}
        if not step:
            del dice[name]
        return self.having(**{section: dice})

    def raising(self, trait: str, by: int = 1) -> "Build":
        return self.at_step(trait, self.now.step(trait) + by)

    def skills(self) -> list[str]:
        """Those that can be bought: the pack's own, and each focus that it has."""
        plain = [
            name.lower()
            for name, skill in self.rules.data["skills"].items()
            if not (skill.get("replaced_by") or skill.get("focus") or skill.get("free") == "fixed")
        ]
        focused = [n for n in self.sheet.get("skills", {}) if self.rules.skill(n).get("focus")]
        arcana = arcana_of(self.profile)
        arcane = [arcana.skill(known.name).lower() for known in arcana.powers]
        return sorted({*plain, *focused, *arcane})

    def arcane_edge(self) -> str:
        """Nothing under rules that give players no powers."""
        offered = self.offered("edges").items()
        return next((name for name, data in offered if _is_arcane(data)), "")

    def backgrounds(self) -> list[str]:
        return list(self.rules.data["casting"].get("backgrounds", {})) if self.arcane_edge() else []

    def as_caster(self, background: str) -> "Build":
        """With that Arcane Background in place of any other, and at least a d4 in its skill."""
        name = self.arcane_edge()
        others = [e for e in self.listed("edges") if self.rules.feature("edges", e).name != name]
        build = self.having(edges=[*others, f"{name} ({background})"])
        skill = arcana_of(build.profile).data.get("skill")
        return build.raising(skill) if skill and not build.now.step(skill) else build

    def learning(self, power: str) -> "Build":
        build = self.adding("powers", power)
        skill = arcana_of(build.profile).skill(power)
        return build if build.now.step(skill) else build.raising(skill)

    def offered(self, section: str) -> dict[str, Json]:
        """The pack's Edges or Hindrances, less the banned."""
        listed = self.rules.data.get(section, {})
        return {name: data for name, data in listed.items() if not is_banned(self.rules, name)}

    def ancestries(self) -> dict[str, Json]:
        """Each as a sheet would name it, with its option. None where there is no choice."""
        found = {}
        for name, data in self.rules.data.get("ancestries", {}).items():
            for option, more in (data.get("options") or {"": {}}).items():
                text = sentences(more.get("text", ""), data.get("text", ""))
                found[f"{name} ({option})" if option else name] = {**data, "text": text}
        return found if len(found) > 1 else {}

    def as_ancestry(self, text: str) -> "Build":
        """The steps that were bought stay bought, on top of the new starting dice."""
        old, build = self.now, self.having(ancestry=text)
        new = build.now
        for trait in {**old.ancestry.starts, **new.ancestry.starts}:
            step = old.step(trait) + new.floor(trait) - old.floor(trait)
            build = build.at_step(trait, max(step, new.floor(trait)))
        return build

    def professions(self) -> list[str]:
        """None where the free Edge may be any."""
        rules = self.rules
        names = self.offered("edges") if rules.data["creation"]["free_edge_from"] else {}
        return [name for name in names if may_be_free(rules, rules.feature("edges", name))]

    def profession(self) -> str:
        professions = self.professions()
        return next((edge.name for edge in self.new.edges if edge.name in professions), "")

    def as_profession(self, name: str) -> "Build":
        """If nothing else has been chosen yet, the last profession leaves no trace."""
        old, blank = self.profession(), Build.blank(self.pack, self.sheet["name"])
        if old and self.sheet == blank.qualified_for(old).adding("edges", old).sheet:
            return blank.as_profession(name)
        rest = self.dropping("edges", old).dropping("edges", name).qualified_for(name)
        return rest.having(edges=[name, *rest.listed("edges")])

    def qualified_for(self, edge: str) -> "Build":
        """With the dice and the other Edges that it requires."""
        data = self.rules.feature("edges", edge).data or {}
        requires, build = data.get("requires", {}), self
        dice = {trait: least for trait, least in requires.items() if trait not in NOT_TRAITS}
        if either := requires.get("any"):
            nearest = max(either, key=self.now.step)
            dice[nearest] = either[nearest]
        for trait, least in dice.items():
            if build.now.step(trait) < Rating.read(least).step:
                build = build.at_step(trait, Rating.read(least).step)
        if "background" in requires and not build.profile.can.arcane_background:
            build = build.as_caster(requires["background"])
        for needed in filter(None, [data.get("improves"), *requires.get("edges", [])]):
            if not build.now.holds(needed):
                build = build.adding("edges", needed).qualified_for(needed)
        return build

    def why_closed(self, section: str, text: str, as_advance: bool = False) -> list[str]:
        character = self.new
        if as_advance:
            character = self.now.copy()
            character.rank = rank_at(len(self.listed("advances")) + 1)
        return [p.message for p in why_closed(character, self.rules.feature(section, text))]

    def choices_for(self, section: str, feature: str) -> list[str]:
        """What an Edge or Hindrance may be taken for, where that is one of a list."""
        data = self.rules.data[section][feature]
        kind = data.get("choice", "")
        if _is_arcane(data):
            return self.backgrounds()
        if kind == "weapon":
            return [weapon.name for weapon in [*self.profile.weapons, self.profile.unarmed]]
        if not kind.endswith(("skill", "trait")):
            return []
        if only := grant_of(self.rules, self.rules.feature(section, feature)).get("taken_for"):
            return list(only)
        attributes = [name.title() for name in ATTRIBUTES if kind == "trait"]
        return attributes + skills_of_kind(self.rules, kind)

    def advanced(self, advance: Json, xp: int) -> "Build":
        build = self.adding("edges", advance["edge"]) if "edge" in advance else self
        for trait in _raised(advance):
            build = build.raising(trait)
        if text := advance.get("hindrance"):
            left = buying_off.lessened(self.rules, text, self.listed("advances"))
            kept = [left if each == text else each for each in self.listed("hindrances")]
            build = build.having(hindrances=list(filter(None, kept)))
        build = build.adding("advances", advance)
        if counts_xp(self.rules) or "xp" in self.sheet:
            return build.having(xp=xp)
        if "advances_earned" in self.sheet:
            return build.having(advances_earned=advances_for(xp))
        return build

    def without_last_advance(self) -> "Build":
        *earlier, last = self.listed("advances")
        build = self.dropping("edges", last.get("edge"))
        for trait in _raised(last):
            build = build.raising(trait, -1)
        if text := last.get("hindrance"):
            left = buying_off.lessened(self.rules, text, earlier)
            build = build.dropping("hindrances", left).adding("hindrances", text)
        return build.having(advances=earlier)

    def against_advance(self, advance: Json) -> list[str]:
        """Why it cannot be the next Advance."""
        number = len(self.listed("advances")) + 1
        after = self.advanced(advance, xp_for(number))
        return [
            problem.message.partition(": ")[2]
            for problem in advances.problems(after.new, after.now, after.sheet)
            if problem.level == "error" and problem.message.startswith(f"Advance {number} ")
        ]

    def counting(self, section: str, name: str, count: int) -> "Build":
        """With so many of an item, in the place where it was."""
        items = self.listed(section)
        at = next((n for n, item in enumerate(items) if item["name"] == name), len(items))
        item = {k: v for k, v in [*items, {"name": name}][at].items() if k != "count"}
        items[at : at + 1] = [{**item, "count": count} if count > 1 else item] * min(count, 1)
        return self.having(**{section: items})


def _is_arcane(edge: Json) -> bool:
    return any(each["name"] == "arcane-background" for each in edge.get("behaviours", []))


def _raised(advance: Json) -> list[str]:
    return list(filter(None, [advance.get("attribute"), *advance.get("skills", [])]))
