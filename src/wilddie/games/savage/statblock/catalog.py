"""Finds printed names in a rule pack."""

import re
from typing import Final

from wilddie.core.data import Json, slug
from wilddie.games.savage.rules.weapons import KIT

_KINDS: Final = (*KIT, "edges", "hindrances", "abilities", "skills", "ancestries")


def key(name: str) -> str:
    """Makes `Longsword` and `long sword` one name, and `armour` and `armor` another."""
    return slug(name).replace("-", "").replace("armour", "armor")


class Catalog:
    def __init__(self, pack: Json) -> None:
        self._pack = pack
        self._names: dict[str, dict[str, str]] = {}
        for kind in _KINDS:
            entries = pack.get(kind) or {}
            self._names[kind] = {
                key(alias): name
                for name, entry in entries.items()
                for alias in (entry or {}).get("aliases", [])
            } | {key(name): name for name in entries}

    def find(self, kind: str, printed: str) -> str | None:
        """The pack's spelling of a name."""
        return self._names[kind].get(key(printed))

    def spelt_out(self, skill: str) -> str:
        """`shootin’` and `com. knowledge` in full, if they can be only one of the pack's skills."""
        name, bracket, focus = skill.partition(" (")
        words = slug(name).split("-")
        if self.find("skills", name) or not re.search(r"[.'’]", name) or len(words[0]) < 3:
            return skill
        short = re.compile("[a-z]*-".join(map(re.escape, words)) + "[a-z]*")
        fitting = [full for full in self._pack.get("skills", {}) if short.fullmatch(slug(full))]
        return f"{fitting[0].casefold()}{bracket}{focus}" if len(fitting) == 1 else skill

    def find_item(self, kind: str, printed: str) -> str | None:
        """As `find`, for gear: also `frag grenades`, `knives` and `Sword, Long`."""
        noun, _, adjective = printed.casefold().partition(",")
        name = key(f"{adjective} {noun}")
        forms = (key(printed), name, name.removesuffix("s"), name.replace("ives", "ife"))
        names = self._names[kind]
        return next((names[form] for form in forms if form in names), None)

    def entry(self, kind: str, printed: str) -> Json:
        """The pack's figures for a piece of gear. Empty where it has none."""
        name = self.find_item(kind, printed)
        return dict(self._pack[kind][name] or {}) if name else {}
