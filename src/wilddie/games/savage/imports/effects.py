"""A Foundry actor's Active Effects.

Those that always hold and change a die's size or a derived figure are worked into the sheet. A
modifier to a roll never is: many are situational, and an Edge that the rules know brings its own.
"""

import re
from dataclasses import dataclass
from typing import Final

from wilddie.core.data import Json
from wilddie.games.savage.imports.features import Import, within_limit
from wilddie.games.savage.imports.loose import amount, at, flag, listed, number, words

_MODES: Final = {1: "multiply", 2: "add", 3: "downgrade", 4: "upgrade", 5: "override"}
_BODY: Final = re.compile(r"(?:^|(?<=\[))(?:system|data)\.")
_SKILL: Final = re.compile(r"@skill\{(.*)\}\[(.*)\]")
_SAME: Final = {
    "pace": "pace.ground",
    "stats.speed.value": "pace.ground",
    "stats.speed.runningdie": "pace.running.die",
    "stats.speed.runningmod": "pace.running.mod",
    "stats.parry.modifier": "stats.parry.value",
    "stats.toughness.modifier": "stats.toughness.value",
    "powerpoints.max": "powerpoints.general.max",
}
_NOISE: Final = re.compile(r"^(?:stats|attributes|skills)\.|\.value$|globalmods\.|die\.(?=mod)")
_SITUATIONAL: Final = re.compile(
    r"(?i)[☑☐✓✔]|\b(?:vs|versus|against|when|while|if|resist(?:ing)?|berserk|rage|defend(?:ing)?"
    r"|wild attack|prone|trademark weapon)\b"
)
_TEMPORARY_OWNERS: Final = ("power", "consumable", "action")
_EQUIPMENT: Final = ("weapon", "armor", "shield", "gear")


def body(record: Json) -> Json:
    found = record.get("system", record.get("data"))
    return found if isinstance(found, dict) else {}


def readiness(item: Json) -> int:
    """Foundry's `equipStatus`: 0 stored, 1 carried, 2 off hand, 3 worn, 4 and 5 in hand."""
    status = number(body(item), "equipStatus")
    return status if status is not None else 3 if flag(body(item), "equipped") else 1


@dataclass
class Change:
    owner: str  # its item's name, or else the effect's own
    key: str
    mode: str
    value: str
    figure: int | None
    used: bool = False

    def applied(self, base: int) -> int:
        figure = self.figure or 0
        results = {
            "add": base + figure,
            "subtract": base - figure,
            "multiply": base * figure,
            "downgrade": min(base, figure),
            "upgrade": max(base, figure),
        }
        return max(-9999, min(results.get(self.mode, figure), 9999))

    def __str__(self) -> str:
        what = _NOISE.sub("", self.key).replace(".", " ")
        if self.mode == "add":
            return f"{what} {'' if self.value.startswith(('+', '-')) else '+'}{self.value}"
        return f"{what} {'×' if self.mode == 'multiply' else 'becomes'} {self.value}"


class Effects:
    def __init__(self, actor: Json, items: list[Json]) -> None:
        self._changes: list[Change] = []
        self._by_key: dict[str, list[Change]] = {}
        by_id = {words(item, "_id"): item for item in items if words(item, "_id")}
        copied = set()
        for effect in within_limit(listed(actor, "effects")):
            copied.add(_label(effect))
            self._take(effect, by_id.get(words(effect, "origin", 300).rpartition(".")[2]))
        # Up to Foundry 10 an item's effects act only through their copies on the actor.
        for item in items if "system" in actor else []:
            for effect in within_limit(listed(item, "effects")):
                if flag(effect, "transfer") and _label(effect) not in copied:
                    self._take(effect, item)

    def apply(self, key: str, base: int) -> int:
        for change in self.lasting(key):
            base, change.used = change.applied(base), True
        return base

    def lasting(self, key: str) -> list[Change]:
        changes = self._by_key.get(key.casefold(), [])
        return sorted(changes, key=lambda change: change.mode not in ("multiply", "add"))

    def report(self, draft: Import) -> None:
        """Say what was worked in, and list what neither the sheet nor the rules will do."""
        by_owner: dict[tuple[str, bool], list[str]] = {}
        for change in self._changes:
            by_owner.setdefault((change.owner, change.used), []).append(str(change))
        for (owner, used), changes in by_owner.items():
            if draft.automates(owner):
                continue
            said = "; ".join(list(dict.fromkeys(changes))[:20])
            if used:
                draft.notes.append(f"Already counted: {owner} ({said}).")
            else:
                draft.remark(f"{owner}: {said} [effect not applied]")

    def _take(self, effect: Json, item: Json | None) -> None:
        owner = words(item, "name") or _label(effect) or "An effect"
        kind = words(item, "type")
        lasting = not (
            flag(effect, "disabled")
            or flag(effect, "system.conditionalEffect")
            or flag(effect, "flags.swade.conditionalEffect")
            or any(amount(effect, f"duration.{unit}") for unit in ("rounds", "turns", "seconds"))
            or amount(effect, "duration.value")
            or at(effect, "statuses")
            or at(effect, "flags.core.statusId")
            or _SITUATIONAL.search(f"{owner} {_label(effect)}")
            or kind in _TEMPORARY_OWNERS
            or (item and kind in _EQUIPMENT and readiness(item) < 2)
        )
        for entry in within_limit(listed(effect, "changes") or listed(effect, "system.changes")):
            key = _BODY.sub("", words(entry, "key").casefold())
            key = _SAME.get(key) or _SKILL.sub(r"skills.\1.\2", key)
            mode = words(entry, "type") or _MODES.get(amount(entry, "mode"), "custom")
            value = words(entry, "value", 40) or str(flag(entry, "value")).lower()
            figure = number(entry, "value") if re.fullmatch(r"\W? ?\d+", value) else None
            if key:
                self._changes.append(change := Change(owner, key, mode, value, figure))
                if lasting and figure is not None and mode != "custom":
                    self._by_key.setdefault(key, []).append(change)


def _label(effect: Json) -> str:
    return words(effect, "name") or words(effect, "label")
