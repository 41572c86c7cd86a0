"""Checks that the names in a pack's ancestries and rules for building refer to something."""

from collections.abc import Iterable

from wilddie.core.data import Json, slug, suggest
from wilddie.core.validation import Misfit
from wilddie.core.yamltext import Keys
from wilddie.games.savage.pack_check import tidy_sheet
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, Rules


def check_creation(data: Json) -> None:
    rules = Rules(data, tidy_sheet)
    ancestries = rules.data.get("ancestries", {})
    _known(rules.data["creation"]["ancestry"], ancestries, "ancestry", ("creation", "ancestry"))
    for name, grant in rules.data["creation"].get("grants", {}).items():
        for skill in grant.get("taken_for", []) if rules.entry("edges", name) else []:
            _known(skill, rules.data["skills"], "skill", ("creation", "grants", name, "taken_for"))
    traits = [*ATTRIBUTES, *rules.data["skills"]]
    for name, ancestry in ancestries.items():
        keys: Keys = ("ancestries", name)
        options: dict[Keys, Json] = {
            (*keys, "options", key): each for key, each in ancestry.get("options", {}).items()
        }
        for place, heritage in {keys: ancestry, **options}.items():
            for trait in heritage.get("starts", {}):
                _known(trait.partition("(")[0], traits, "trait", (*place, "starts", trait))
        for section, what in {
            "edges": "Edge",
            "hindrances": "Hindrance",
            "abilities": "ability",
        }.items():
            for entry in ancestry.get(section, []):
                feature = rules.feature(section, entry if isinstance(entry, str) else entry["name"])
                _known(feature.name, rules.data.get(section, {}), what, (*keys, section))
        for n, weapon in enumerate(ancestry.get("weapons", [])):
            if "damage" not in weapon:
                cause = f"{weapon['name']} has no damage"
                raise Misfit(cause, (*keys, "weapons", n), "Add one, such as Str+d4.")


def _known(name: str, known: Iterable[str], what: str, keys: Keys) -> None:
    if slug(name) not in map(slug, known):
        raise Misfit(f"there is no {what} {name!r}", keys, suggest(name, known))
