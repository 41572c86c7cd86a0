"""A pack's powers: finding one by the name on a sheet, and fitting it with a form and options."""

import re
from typing import Final

from wilddie.core.data import Json, slug, suggest
from wilddie.errors import Refused
from wilddie.games.savage.rules.notation import read_damage
from wilddie.games.savage.rules.rulebook import RANKS, Rules
from wilddie.games.savage.rules.weapons import STREAM_WIDTH, TEMPLATES

ROUNDS_A_MINUTE: Final = 10
ROUNDS_AN_HOUR: Final = 600
NOTHING: Final[Json] = {}

# Two options that set one of these cannot be taken together.
_EXCLUSIVE: Final = ("area", "ap", "reach", "success", "missiles")
_PARTS: Final = re.compile(r"[():;,]|\s[-–—]\s")


class Known:
    """A power as one sheet has it. `name` is empty if the pack lacks it."""

    def __init__(self, rules: Rules, text: str) -> None:
        parts = [part.strip(" .*") for part in _PARTS.split(text) if part.strip(" .*")]
        words = parts[0].split() if parts and not rules.name_in("powers", parts[0]) else []
        attack = rules.entry("powers", words[1]) if len(words) == 2 else None
        if attack and "damage" in attack.get("success", NOTHING):  # such as Fire Bolt
            parts = words + parts[1:]
        named = [part for part in parts if rules.name_in("powers", part)]
        self.text = text
        self.name = rules.name_in("powers", named[0]) if named else ""
        others = [part for part in parts if part not in named[:1]]
        self.trapping = others[0] if others else ""
        self.label = f"{self.name} ({self.trapping})" if self.trapping else self.name
        self.improvised = False


def casting_of(rules: Rules) -> Json:
    """The pack's settings for powers."""
    settings: Json = rules.data["casting"]
    return settings


def automated(data: Json) -> bool:
    """Whether any form of it has an effect that the rules apply."""
    ways = [data, *data.get("forms", NOTHING).values()]
    return any(way.get("success") or way.get("raise") for way in ways)


def duration_text(rounds: int) -> str:
    for unit, size in (("hour", ROUNDS_AN_HOUR), ("minute", ROUNDS_A_MINUTE), ("round", 1)):
        if rounds >= size and rounds % size == 0:
            return f"{rounds // size} {unit}{'s' * (rounds > size)}"
    return "instant"


def _times(effect: Json, levels: int) -> Json:
    return {key: v * levels if key in ("add", "steps", "value") else v for key, v in effect.items()}


class Power:
    """One way to cast a power. `picked` names a form, which is otherwise the first, and options."""

    def __init__(self, rules: Rules, name: str, picked: list[str], levels: int = 1) -> None:
        listed: Json = rules.data["powers"][name]
        self.name = name
        self.forms: Json = listed.get("forms", NOTHING)
        forms = [form for form in self.forms if slug(form) in [slug(each) for each in picked]]
        if forms[1:]:
            raise Refused(f"{name} is cast as {forms[0]} or as {forms[1]}, not as both")
        self.form = (forms or list(self.forms) or [""])[0]
        self.data: Json = {**listed, "cost": listed.get("cost", 0)}
        self.riders: list[Json] = []
        self._lay(self.forms.get(self.form, NOTHING))
        self.levels = min(levels, self.data.get("levels", 1))
        if self.levels > 1:
            self._multiply()
        self.options = self._open_options(rules, listed)
        self.taken = self._take([each for each in picked if slug(each) != slug(self.form)])
        data = self.data
        self.cost: int = data["cost"]
        self.rank = RANKS.index(data.get("rank", RANKS[0]))
        self.duration: int = data.get("duration", 0)
        self.range: str = data.get("range", "smarts")
        self.template = TEMPLATES.get(data.get("area", ""), 0.0)
        self.cone = data.get("area") in ("cone", "stream")
        self.width = STREAM_WIDTH if data.get("area") == "stream" else 0.0
        self.success: Json = data.get("success", NOTHING)
        self.damage: str = self.success.get("damage", "")
        self.wall = "wall" in self.success
        self.shifts: bool = data.get("shifts", False)
        self.aimed: bool = data.get("aimed", False)
        self.opposed: str = data.get("opposed", "")
        self.hostile = bool(data.get("hostile") or self.damage or self.opposed or data.get("save"))
        self.missiles: int = data.get("missiles", 1)
        self.mark: str = data.get("mark", "")
        self.rule: str = data.get("rule") or f"{rules.data.get('cites', 'SC')}-PWR-{slug(name)}"

    def outcome(self, grade: int) -> Json:
        raised: Json | None = self.data.get("raise") if grade > 1 else None
        return self.success if raised is None else raised

    def damage_at(self, grade: int) -> str:
        """With the dice that options add. The raise die is not among them."""
        damage = read_damage(self.outcome(grade).get("damage", self.damage))[0]
        damage.dice += [6] * int(self.data.get("extra_dice", 0))
        return str(damage)

    def _lay(self, variant: Json) -> None:
        if "success" in variant:
            self.data.pop("raise", None)
        cost = self.data["cost"] + variant.get("cost", 0)
        self.data = {**self.data, **variant, "cost": cost}

    def _multiply(self) -> None:
        """The cost, and each figure of a modifier or a behaviour, is for one level."""
        self.data["cost"] *= self.levels
        for key in [key for key in ("success", "raise") if key in self.data]:
            outcome = self.data[key] = dict(self.data[key])
            for part in [part for part in ("modifiers", "behaviours") if part in outcome]:
                outcome[part] = [_times(each, self.levels) for each in outcome[part]]

    def _open_options(self, rules: Rules, listed: Json) -> Json:
        own = listed.get("options", NOTHING)
        own = {name: each for name, each in own.items() if each.get("form", self.form) == self.form}
        data = self.data
        hurts = "damage" in data.get("success", NOTHING)
        suits = {
            "": True,
            "damage": hurts,
            "area": any("area" in each for each in [data, *own.values()]),
            "range": data.get("range") not in ("self", "touch")
            and data.get("area") not in ("cone", "stream"),
        }
        general = casting_of(rules).get("options", NOTHING)
        fitting = {name: each for name, each in general.items() if suits[each.get("needs", "")]}
        if any(key in data.get("success", NOTHING) for key in ("patch", "wall")):
            fitting = {name: each for name, each in fitting.items() if "rider" not in each}
        return {**own, **{name: each for name, each in fitting.items() if name not in own}}

    def _take(self, picked: list[str]) -> list[str]:
        spellings = {slug(name): name for name in self.options}
        taken: list[str] = []
        for text in picked:
            if slug(text) not in spellings:
                hint = suggest(text, [*self.forms, *self.options])
                raise Refused(f"{self.name} has no option {text!r}", hint=hint)
            name = spellings[slug(text)]
            for other in taken:
                if other == name or self.clash(name, other):
                    raise Refused(f"{name} cannot be combined with {other}")
            taken.append(name)
            if "rider" in self.options[name]:
                self.riders.append({**self.options[name]["rider"], "called": name})
            self._lay({key: v for key, v in self.options[name].items() if key != "text"})
        return taken

    def clash(self, one: str, other: str) -> bool:
        return any(key in self.options[one] and key in self.options[other] for key in _EXCLUSIVE)
