"""A YAML or JSON sheet as people type it."""

import re
from typing import Any

from wilddie.core.data import Json
from wilddie.core.files import validated
from wilddie.core.validation import Misfit, respelt, slip_for, squashed
from wilddie.core.yamltext import Keys
from wilddie.games.savage.equipment import unknown_items
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, Rules
from wilddie.games.savage.rules.weapons import KIT
from wilddie.games.savage.sheet import Printed, Sheet
from wilddie.games.savage.statblock.catalog import Catalog
from wilddie.games.savage.statblock.draft import LONGEST_NAME, MOST_ENTRIES, Draft
from wilddie.games.savage.statblock.gear import read_gear
from wilddie.games.savage.statblock.text import NOTHING, hyphens, split
from wilddie.games.savage.statblock.words import attribute_named

KEYS = [*Sheet.model_fields, *Printed.model_fields]
OTHER_SPELLINGS = {
    **{"armour": "armor", "specialabilities": "abilities", "experience": "xp"},
    **{"race": "ancestry", "species": "ancestry", "pp": "power_points"},
}
LONGEST_LINE = 5000
NAME_LISTS = ("edges", "hindrances", "abilities", "powers", "climates", *KIT)

_TRAIT = re.compile(r"(.*?[^ :=])[ :=]+(1?d ?\d+|\d+)( ?[+-] ?\d+)?( ?\(a\))?", re.IGNORECASE)
_ANIMAL = re.compile(r" ?\(a\)$", re.IGNORECASE)
_FIGURED = re.compile(r"([A-Za-z ]{1,40}?)[ :(]{1,3}([+-]?[0-9]{1,3})[\"”]?\)?")
_TOTAL = re.compile(r"([+-]?\d{1,3})[\"”]?(?: ?\(\+?(\d{1,3})\))?", re.ASCII)


def read_sheet(given: object, rules: Rules) -> Json:
    """Raises `Misfit`, for the caller to place in its file."""
    if not isinstance(given, dict):
        raise Misfit("a character is keys and values, such as `name: Okoro`", ())
    data = _keys(given)
    _totals(data)
    if type(data.get("advances")) is int and "advances_earned" not in data:
        data["advances_earned"] = data.pop("advances")
    for section in ("attributes", "skills"):
        if section in data:
            data[section] = _dice(data, section, rules)
    for section in NAME_LISTS:
        if section in data:
            data[section] = _entries(data[section], section)
    data["abilities"] = [_with_figure(entry, rules) for entry in data.get("abilities", [])]
    _equipment(data, Catalog(rules.data))
    model = validated(Sheet, data)
    sheet = model.plain()
    for keys, cause, hint in unknown_items(sheet, rules):
        raise Misfit(cause, keys, hint)
    _keep_overrides(model, sheet, rules)
    return sheet


def _keys(given: Json) -> Json:
    """A key with nothing after it is as good as left out."""
    data: Json = {}
    for written, value in respelt(given, KEYS).items():
        key = OTHER_SPELLINGS.get(squashed(written), written)
        if key in data:
            raise Misfit(f"{key} is given twice", (written,), "Keep one.")
        if key not in KEYS and (meant := slip_for(key, Printed.model_fields)):
            raise Misfit(f"{key!r} is not a known key", (key,), f"Did you mean {meant}?")
        if value is not None:
            data[key] = value
    return data


def _totals(data: Json) -> None:
    """Gather `pace: 6`, `toughness: 9 (2)` and the like under `printed`."""
    printed = data.get("printed", {})
    if not isinstance(printed, dict):
        return
    written: list[tuple[Keys, Any]] = [
        (("printed", key), value)
        for key, value in respelt(printed, Printed.model_fields, ("printed",)).items()
        if value is not None
    ]
    for key in Printed.model_fields:
        # `armor` is also the list of what is worn.
        if key in data and (key != "armor" or _total(data[key])):
            written.append(((key,), data.pop(key)))
    totals: Json = {}
    for keys, value in written:
        name, found = str(keys[-1]), _total(value)
        if name not in Printed.model_fields or name == "skill_totals":
            totals[name] = value
            continue
        if found is None or (found[2] and name != "toughness"):
            hint = "Write it like 9, or 9 (2) where 2 of it is armour."
            raise Misfit(f"{name} must be a whole number", keys, hint * (name == "toughness"))
        for key, figure in ((name, found[1]), ("armor", found[2])):
            if figure and totals.setdefault(key, int(figure)) != int(figure):
                raise Misfit(f"{key} is given as both {totals[key]} and {figure}", keys)
    data["printed"] = totals


def _total(value: object) -> re.Match[str] | None:
    return _TOTAL.fullmatch(hyphens(str(value)).strip()) if isinstance(value, str | int) else None


def _dice(data: Json, section: str, rules: Rules) -> Json:
    dice: Json = {}
    seen = set()
    for keys, written, die in _traits(data[section], section):
        name = _trait_name(written, section, rules)
        if rules.trait_key(name) in seen:
            raise Misfit(f"{name} is given twice", keys, "Keep one.")
        seen.add(rules.trait_key(name))
        if isinstance(die, str) and name == "smarts" and _ANIMAL.search(die):
            die, data["animal"] = _ANIMAL.sub("", die), True
        if die is None:
            raise Misfit(f"{name} has no die", keys, "Give it one, such as d6.")
        dice[name] = die
    return dice


def _traits(given: Any, section: str) -> list[tuple[Keys, str, Any]]:
    """Each one's place, name and die, from keys and values, a list or one line."""
    if isinstance(given, dict):
        return [((section, name), name, die) for name, die in given.items()]
    traits: list[tuple[Keys, str, Any]] = []
    for n, entry in enumerate(_entries(given, section)):
        keys = (section, n) if isinstance(given, list) else (section,)
        text = " ".join(hyphens(str(entry)).split())[:LONGEST_NAME]
        found = _TRAIT.fullmatch(text) if isinstance(entry, str) else None
        if found is None:
            example = "Agility d8" if section == "attributes" else "Fighting d8"
            raise Misfit(
                f"{text[:40]!r} is not a name and a die", keys, f"Write it like {example}."
            )
        traits.append((keys, found[1], "".join(filter(None, found.groups()[1:]))))
    return traits


def _trait_name(written: str, section: str, rules: Rules) -> str:
    name = " ".join(written.lower().split())
    if section == "attributes":
        return attribute_named(name) or name
    if name in ATTRIBUTES:
        raise Misfit(f"{name} is not a skill", (section, written), "Put it under `attributes`.")
    found = re.fullmatch(r"(\w+)[ :(-]+([^()]+)\)?", name[:LONGEST_NAME])
    return f"{found[1]} ({found[2]})" if found and rules.skill(found[1]).get("focus") else name


def _entries(given: Any, section: str) -> list[Any]:
    """A list, mended where YAML cut `Hatred (Minor: Elites, Brutes)` at its colon or comma."""
    if isinstance(given, str):
        # A line of gear has commas of its own, which its reader knows.
        lines = given.splitlines()
        _check_lengths(lines, section)
        given = lines if section in KIT else [part for line in lines for part in split(line)]
    elif isinstance(given, dict) and "name" in map(squashed, given):
        given = [given]
    if not isinstance(given, list):
        raise Misfit("it must be a list, such as [one, two]", (section,))
    if len(given) > MOST_ENTRIES:
        raise Misfit(f"it has more than {MOST_ENTRIES} entries", (section,))
    entries: list[Any] = []
    typed = [_as_typed(entry) for entry in given]
    # A bracket that is never closed must not swallow the rest of the list.
    closed = max((n for n, entry in enumerate(typed) if _open_brackets(entry) < 0), default=0)
    for n, entry in enumerate(typed):
        last = entries[-1] if entries else None
        if n <= closed and isinstance(entry, str) and _open_brackets(last) > 0:
            entries[-1] = f"{last}, {entry}"
        elif not isinstance(entry, str) or not NOTHING.fullmatch(entry):
            entries.append(entry)
    _check_lengths(entries, section)
    return entries


def _open_brackets(entry: Any) -> int:
    return entry.count("(") - entry.count(")") if isinstance(entry, str) else 0


def _check_lengths(entries: list[Any], section: str) -> None:
    if any(isinstance(entry, str) and len(entry) > LONGEST_LINE for entry in entries):
        cause = f"an entry is over {LONGEST_LINE:,} characters"
        raise Misfit(cause, (section,), "Split it, and close every bracket.")


def _as_typed(entry: Any) -> Any:
    if isinstance(entry, dict) and len(entry) == 1:
        ((key, value),) = entry.items()
        if squashed(key) != "name" and isinstance(value, str | int):
            return f"{key}: {value}"
    return "" if entry is None else entry


def _with_figure(ability: Any, rules: Rules) -> Any:
    """`Armor +3`, `Fear (-2)` and `Flight: 12` are a name and a value."""
    found = _FIGURED.fullmatch(hyphens(ability)) if isinstance(ability, str) else None
    if found and rules.entry("abilities", found[1]) and not rules.entry("abilities", ability):
        return {"name": found[1], "value": int(found[2])}
    return ability


def _equipment(data: Json, catalog: Catalog) -> None:
    """An item given as text is read as in a stat block: `2 frag grenades`, `Club (Str+d4)`."""
    lists: Json = {section: [] for section in KIT}
    for section in KIT:
        for entry in data.get(section, []):
            if not isinstance(entry, str):
                lists[section].append(entry)
                continue
            draft = Draft("gear", catalog)
            read_gear(draft, " ".join(entry.split()), section)
            read = draft.sheet.plain()
            if section != "gear" and "gear" in read:  # so that it is reported where it was meant
                read[section] = [*read.get(section, []), *(g["name"] for g in read.pop("gear"))]
            elif draft.unread and isinstance(data.setdefault("unread", []), list):
                data["unread"] = [*data["unread"], *draft.unread]
            for kind in KIT:
                lists[kind] += read.get(kind, [])
    data.update(lists)


def _keep_overrides(model: Sheet, sheet: Json, rules: Rules) -> None:
    """`{name: Assault rifle, rof: 1}` would be stored without its `rof`, and get the pack's."""
    for section in ("weapons", "armor"):
        for item, stored in zip(getattr(model, section), sheet.get(section, []), strict=True):
            listed = rules.entry(section, item.name) or {}
            own = any(stored.get(key) for key in ("damage", "armor", "shield"))
            typed = item.model_dump(mode="json", include=item.model_fields_set)
            if not own and (typed.keys() - stored.keys()) & listed.keys():
                figures = {key: value for key, value in listed.items() if key != "aliases"}
                stored.update(type(item).model_validate(figures | typed).plain())
