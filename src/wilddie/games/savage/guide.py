"""How the workshop presents a Savage Worlds pack."""

from wilddie.core.data import Json, slug
from wilddie.games.savage.fights import EncounterOptions, TroopOptions
from wilddie.games.savage.guide_words import SETTINGS, WORDS
from wilddie.games.savage.house import FEATURES, HOUSE_RULE
from wilddie.games.savage.pack_check import NOT_TRAITS, TRAIT_SETTINGS
from wilddie.games.savage.pack_requirements import needed_edges
from wilddie.games.savage.pack_schema import SavagePack
from wilddie.games.savage.rules.behaviours import BEHAVIOURS
from wilddie.games.savage.rules.tasks import PROCEDURES, TASKS
from wilddie.games.savage.rules.terms import TERMS
from wilddie.games.savage.sentences import (
    EXAMPLE,
    conditions,
    read_modifier,
    say_modifier,
    targets,
    traits,
    weapon_words,
)
from wilddie.games.savage.sheet import Sheet
from wilddie.workshop.guide import Choices, Guide, Phrase, spoken

DICE = ("d4", "d6", "d8", "d10", "d12", "d12+1", "d12+2")


def say_requirements(requires: Json, data: Json) -> str:
    either = [f"{trait.title()} {die}" for trait, die in requires.get("any", {}).items()]
    chosen = {"chosen": "the chosen trait", "chosen_attribute": "its attribute"}
    parts = [
        requires.get("rank", "novice").title(),
        *["Wild Card"] * requires.get("wild_card", False),
        *(f"{trait.title()} {die}" for trait, die in requires.items() if trait not in NOT_TRAITS),
        " or ".join(either),
        *(f"{words} {requires[key]}" for key, words in chosen.items() if key in requires),
        *requires.get("edges", []),
        requires.get("background", ""),
        " or ".join(requires.get("one_of", [])),
        *(f"not {name}" for name in requires.get("without", [])),
    ]
    return ", ".join(filter(None, parts))


def say_feature(feature: Json, data: Json) -> str:
    behaviours = [spoken(behaviour["name"]) for behaviour in feature.get("behaviours", [])]
    effects = "; ".join([*_effects(feature, data), *behaviours])
    told = feature.get("text", "")
    parts = [told if told and (behaviours or not effects) else effects or "No effect in play"]
    needs = [say_requirements(feature["requires"], data)] if "requires" in feature else []
    if needs := [*needs, *filter(None, [feature.get("improves")])]:
        parts.append(f"Needs {', '.join(needs)}")
    banned = {slug(name) for name in data.get("ban", [])}
    if barred := [name for name in needed_edges(feature, data) if slug(name) in banned]:
        parts.append(f"No player can take it while {barred[0]} is banned")
    return " ".join(part if part.endswith((".", "!")) else f"{part}." for part in parts)


def say_power(power: Json, data: Json) -> str:
    cost = f"{power['cost']} PP" if power.get("cost") else ""
    terms = ", ".join(filter(None, [power.get("rank", "novice").title(), cost]))
    return f"{power.get('text', '')} {terms}.".strip()


def _effects(feature: Json, data: Json) -> list[str]:
    return [say_modifier(modifier, data) for modifier in feature.get("modifiers", [])]


def _described(before: Json, after: Json, data: Json) -> Json:
    """Players read an Edge's text, which must not go on telling of effects that it has lost."""
    after = {key: value for key, value in after.items() if (key, value) != ("rule", HOUSE_RULE)}
    effects = _effects(after, data)
    stale = after.get("text") == before.get("text") and effects != _effects(before, data)
    if effects and (not after.get("text") or stale) and not after.get("behaviours"):
        return {**after, "text": "; ".join(effects) + "."}
    return after


def _features(data: Json) -> list[str]:
    return sorted(
        {*data.get("edges", {}), *data.get("hindrances", {}), *data.get("other_edges", [])}
    )


def _categories(data: Json) -> dict[str, str]:
    used = {edge.get("category", "") for edge in data.get("edges", {}).values()}
    return {name: spoken(name) for name in sorted(used) if name}


def _behaviours(data: Json) -> dict[str, str]:
    """Each is best known by an entry that has it."""
    users = {
        behaviour["name"]: name
        for section in FEATURES[::-1]
        for name, feature in reversed(data.get(section, {}).items())
        for behaviour in feature.get("behaviours", [])
    }
    return {
        name: spoken(name)
        + (f", as in {users[name]}" if slug(users.get(name, name)) != name else "")
        for name in BEHAVIOURS
    }


def _named(section: str) -> Choices:
    return lambda data: sorted(data.get(section, {}))


_DIE_PLACES = ("requires/*", "requires/any/*", "min_strength", "attributes/*", "allies/*/skills/*")
_CHOICES: dict[str, Choices] = {
    **dict.fromkeys(_DIE_PLACES, lambda _: DICE),
    **dict.fromkeys(("/ban", "requires/edges", "requires/without", "requires/one_of"), _features),
    **dict.fromkeys(("modifiers/when", "modifiers/unless"), lambda _: conditions()),
    **{f"/{it}/*/{key}": _named(it) for it in FEATURES for key in ("improves", "replaces")},
    "requires/background": lambda data: list(data["casting"].get("backgrounds", {})),
    **dict.fromkeys(("save", "shake_off", "backgrounds/*/skill"), traits),
    "requires/rank": lambda _: {},
    "requires/wild_card": lambda _: {},
    "free_edge_from": lambda data: {"": "Any category", **_categories(data)},
    "/edges/*/category": lambda data: {"": "None", **_categories(data)},
    "modifiers/to": targets,
    "modifiers/with": lambda data: (
        {"chosen": "the chosen weapon"} | {w: w for w in weapon_words(data)}
    ),
    "modifiers/for": lambda _: {"self": "The character", "troops": "Their troops"},
    "behaviours/name": _behaviours,
    "free_dice/*": lambda _: DICE,
    "grants/*/languages": lambda _: DICE,
    "starts/*": lambda _: DICE,
    "creation/ancestry": _named("ancestries"),
    **dict.fromkeys(("powers_from", "once_a_rank", "banned_by/*"), _features),
    "ancestries/*/edges": _named("edges"),
    "ancestries/*/hindrances": _named("hindrances"),
    **dict.fromkeys((*TRAIT_SETTINGS, "/tasks/*", "weapons/*/skill"), traits),
    **dict.fromkeys(("on_foot", "mounted", "battle/trait", "morale_trait"), traits),
    "/injuries/*": _named("hindrances"),
    "backgrounds/*/skill": _named("skills"),
    "disruption": lambda _: {"damage": "Matching the damage", "smarts": "A Smarts roll"},
    "replaced_by": _named("skills"),
    "shaken/*/move": lambda _: {"none": "No move", "half": "Half Pace", "full": "Full Pace"},
}

GUIDE = Guide(
    pack=SavagePack,
    character=Sheet,
    encounter=EncounterOptions,
    troop=TroopOptions,
    words=WORDS,
    choices=_CHOICES,
    names={
        **dict.fromkeys(("requires", "requires/any", "allies/*/skills", "starts"), traits),
        "free_dice": traits,
        "/terms": lambda _: {term: spoken(term) for term in TERMS},
        "/tasks": lambda _: {task: spoken(task) for task in TASKS},
        "/citations": lambda _: {name: spoken(name) for name in PROCEDURES},
    },
    nouns={
        "/edges": "an Edge",
        "/hindrances": "a Hindrance",
        "/abilities": "an ability",
        "/skills": "a skill",
        "/weapons": "a weapon",
        "/armor": "armour",
        "/gear": "an item",
        "/ancestries": "an ancestry",
        "/powers": "a power",
        "backgrounds": "a background",
        "casting/options": "a modifier",
        "/allies": "an ally",
        "/situations": "a kind of roll",
        "/tasks": "a task",
        "/citations": "a procedure",
        "grants": "a grant",
        "/terms": "a modifier",
        "/injuries": "an injury",
        "/situations/*": "a modifier",
        "modifiers": "an effect",
        "behaviours": "a special rule",
        "free_dice": "a skill",
        "starts": "a trait",
        "requires": "a trait",
        "requires/any": "a trait",
    },
    leading={
        "/edges/*": ("modifiers", "requires", "category", "text"),
        "/hindrances/*": ("modifiers", "severity", "text"),
        "/abilities/*": ("modifiers", "behaviours", "text"),
        "requires": ("rank",),
        "modifiers": ("add", "to", "when", "unless", "with"),
        "behaviours": ("name", "value"),
        "/terms/*": ("add",),
        "/situations/*/*": ("add",),
        "/skills/*": ("attribute", "combat"),
        "/weapons/*": ("damage", "range", "ap", "rof", "shots", "tags", "weight", "cost"),
        "/armor/*": ("armor", "covers", "weight", "cost"),
        "/gear/*": ("weight", "cost", "notes"),
        "/ancestries/*": ("text", "free_edges", "starts", "edges", "hindrances"),
        "/powers/*": ("text", "cost", "rank", "range", "duration", "area", "success", "raise"),
        **{f"/powers/*/{it}": ("damage", "states", "modifiers") for it in ("success", "raise")},
        "/allies/*": ("name", "wild_card", "attributes", "skills"),
    },
    phrases={"modifiers": Phrase(say_modifier, read_modifier, EXAMPLE)},
    summaries={
        "requires": say_requirements,
        "/powers/*": say_power,
        **{f"/{it}/*": say_feature for it in FEATURES},
    },
    finishes={f"/{it}/*": _described for it in (*FEATURES, "powers")},
    headings={next(iter(group)): heading for heading, group in SETTINGS.items()},
    numbered={"rounds_by_rof": 1},
    hidden=("/base_game",),
    banded=("/charts/*",),
    keyed=("/weapons/*", "/armor/*", "/gear/*"),
    formless={"the charge": "Its damage is made up. Type the real one when a charge is set."},
)
