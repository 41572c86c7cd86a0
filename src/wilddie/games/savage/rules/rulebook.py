"""A pack's data, arranged for play."""

import re
from collections.abc import Callable
from typing import Final

from wilddie.core.data import Json, slug
from wilddie.core.rolls import Term
from wilddie.games.savage.rules.notation import read_damage
from wilddie.games.savage.rules.settings import Settings
from wilddie.games.savage.rules.terms import Terms

ATTRIBUTES: Final = ("agility", "smarts", "spirit", "strength", "vigor")
RANKS: Final = ("novice", "seasoned", "veteran", "heroic", "legendary")
LIGHTS: Final = ("lit", "dim", "dark", "pitch")
PACE_SHARES: Final = {"none": 0.0, "half": 0.5, "full": 1.0}
NAMED: Final = ("skills", "edges", "hindrances", "abilities", "powers", "weapons", "armor", "gear")
RULE_PREFIXES: Final = {"edges": "EDGE", "hindrances": "HIND", "abilities": "MON"}

# How long something gained in play lasts. It ends the brackets, as in `Slow (Minor, until healed)`.
PERMANENT: Final = "permanent"
UNTIL_HEALED: Final = "until healed"
FOR_A_DAY: Final = "for a day"
FOR_THIS_FIGHT: Final = "for this fight"

_BRACKET: Final = re.compile(r"([^(:]*)[(:](.*?)\)?\s*", re.DOTALL)
_SEVERITY: Final = re.compile(r"\s*(minor|major)\b[\s:,;)(–—-]*(.*)", re.IGNORECASE | re.DOTALL)


class Recovery:
    """What one result of the roll to recover from Shaken allows."""

    def __init__(self, data: Json) -> None:
        self.recover: bool = data["recover"]
        self.act: bool = data["act"]
        self.move = PACE_SHARES[data["move"]]


class Chart:
    def __init__(self, rows: dict[str, str]) -> None:
        self.rows = sorted([(int(least), result) for least, result in rows.items()])

    def read(self, total: int) -> str:
        found = self.rows[0][1]
        for least, result in self.rows:
            if total >= least:
                found = result
        return found


class Feature:
    """An Edge, Hindrance or ability as one sheet has it. `data` is None if the pack lacks it."""

    def __init__(self, section: str, name: str, data: Json | None) -> None:
        self.section = section
        self.name = name
        self.data = data
        self.severity = ""
        self.choice = ""
        self.value: int | None = None
        self.book = "SC"
        self.lasts = ""

    @property
    def rule(self) -> str:
        data = self.data or {}
        book = "SC" if data.get("base_game") or self.section == "abilities" else self.book
        return str(data.get("rule") or f"{book}-{RULE_PREFIXES[self.section]}-{slug(self.name)}")


class Rules(Settings):
    """`tidy` checks a sheet that arrives in mid-fight, which takes more than rules may import."""

    def __init__(self, data: Json, tidy: Callable[[object], Json]) -> None:
        super().__init__()
        self.data = data
        self.tidy = tidy
        settings = data["settings"]
        for name, value in settings.items():
            if name != "shaken":
                setattr(self, name, value)
        self.shaken = [Recovery(settings["shaken"][key]) for key in ("failure", "success", "raise")]
        self.deviation_dice = read_damage(self.fired_deviation)[0].dice or [6]
        self.charts = {name: Chart(rows) for name, rows in data["charts"].items()}
        terms = Terms()
        for name, term in data["terms"].items():
            setattr(terms, name, term_from(term["label"], term))
        self.terms = terms
        self.covers = [
            *(Term(""), terms.light_cover, terms.minor_cover),
            *(terms.substantial_cover, terms.near_total_cover),
        ]
        self.fire_modes = {
            "three-round": terms.three_round_burst,
            "double-tap": terms.double_tap,
            "rapid": terms.rapid_attack,
        }
        self.lights = [Term(""), terms.dim, terms.dark, terms.pitch]
        self._names: dict[str, dict[str, str]] = {}
        for section in NAMED:
            entries = data.get(section, {})
            aliases = {slug(a): n for n, entry in entries.items() for a in entry.get("aliases", [])}
            self._names[section] = {**aliases, **{slug(name): name for name in entries}}

    def name_in(self, section: str, name: str) -> str:
        """The pack's own spelling of a name, or nothing."""
        return self._names[section].get(slug(name), "")

    def entry(self, section: str, name: str) -> Json | None:
        spelt = self.name_in(section, name)
        entry: Json | None = self.data[section][spelt] if spelt else None
        return entry

    def skill(self, name: str) -> Json:
        """A skill's entry, whatever its focus. Empty for one that the pack lacks."""
        return self.entry("skills", name.partition("(")[0]) or {}

    def trait_key(self, name: str) -> str:
        """One key for every spelling: `Intimidate` and `intimidation` are the same skill."""
        return slug(self.name_in("skills", name) or name)

    def feature(self, section: str, text: str) -> Feature:
        """Look up `Quick`, `Trademark Weapon (knife)` or `Hatred (Minor: Covenant)`."""
        bracket = None if self.name_in(section, text) else _BRACKET.fullmatch(text)
        name = str(bracket[1]).strip() if bracket else text
        feature = Feature(section, self.name_in(section, name) or name, self.entry(section, name))
        feature.book = self.data.get("cites", "SC")
        feature.choice = str(bracket[2]).strip() if bracket else ""
        if section == "hindrances":
            choice, _, lasts = feature.choice.rpartition(",")
            if lasts.strip() in (PERMANENT, UNTIL_HEALED, FOR_A_DAY, FOR_THIS_FIGHT):
                feature.choice, feature.lasts = choice, lasts.strip()
            severity = _SEVERITY.fullmatch(feature.choice)
            feature.severity = (feature.data or {}).get("severity", "")
            if severity:
                feature.severity = severity[1].lower()
                feature.choice = severity[2].strip()
        return feature

    def replaced_by(self, section: str, name: str) -> list[str]:
        """The lesser versions that holding this one makes void (SH-ROLL-11), nearest first."""
        found = [name]
        for held in found:
            entry = self.entry(section, held) or {}
            for lesser in [entry.get("improves", ""), *entry.get("replaces", [])]:
                spelt = self.name_in(section, lesser)
                if spelt and spelt not in found:
                    found.append(spelt)
        return found[1:]

    def task_trait(self, task: str, usual: str) -> str:
        return str(self.data.get("tasks", {}).get(task, usual))

    def citation(self, procedure: str) -> Term:
        """The rule and the mark that the log gives for it."""
        cited = self.data.get("citations", {}).get(procedure, {})
        return Term("", 0, cited.get("id", ""), cited.get("mark", ""))

    def situations(self, table: str) -> dict[str, Term]:
        rows = self.data.get("situations", {}).get(table, {})
        return {name: term_from(name, row) for name, row in rows.items()}


def term_from(source: str, data: Json) -> Term:
    return Term(source, data.get("add", 0), data.get("rule", ""), data.get("mark", ""))
