"""Checks that a pack's names refer to something, so that a typo is an error."""

from collections.abc import Iterable
from functools import lru_cache

from wilddie.core.data import Json, slug, suggest
from wilddie.core.files import validated
from wilddie.core.pack import Pack
from wilddie.core.validation import Misfit
from wilddie.core.yamltext import Keys
from wilddie.games.savage.pack_requirements import check_requirements
from wilddie.games.savage.pack_schema import Requirements, SavagePack
from wilddie.games.savage.rules.behaviours import BEHAVIOURS, DIE_BEHAVIOURS
from wilddie.games.savage.rules.facts import BITS
from wilddie.games.savage.rules.modifiers import TARGETS
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, Rules
from wilddie.games.savage.rules.tasks import PROCEDURES, TASKS
from wilddie.games.savage.rules.terms import TERMS
from wilddie.games.savage.sheet import Sheet

NOT_TRAITS = tuple(Requirements.model_fields)
TRAIT_SETTINGS = (
    *("running_skill", "fear_trait", "interrupt_trait"),
    *("throwing_skill", "blade_throwing_skill"),
)


def tidy_sheet(data: object) -> Json:
    return validated(Sheet, data).plain()


@lru_cache(maxsize=16)
def rules_for(pack: Pack) -> Rules:
    return Rules(pack.data, tidy_sheet)


def check_pack(given: Json) -> Json:
    model = validated(SavagePack, given)
    data = model.model_dump(mode="json", exclude_defaults=True, by_alias=True)
    for section, names in data.pop("base_game", {}).items():
        entries = data.get(section, {})
        for name in filter(entries.__contains__, names):  # a later pack may have removed it
            entries[name] = {**entries.pop(name), "base_game": True}
    for name in data["terms"]:
        _known(name, TERMS, "term", ("terms", name))
    for name in data.get("situations", {}):
        _known(name, [*TASKS, "knowledge", "obstacle", "speed"], "roll", ("situations", name))
    rules = Rules(data, tidy_sheet)
    for setting in TRAIT_SETTINGS:
        if setting in data["settings"]:
            _trait(rules, data["settings"][setting], ("settings", setting))
    for place, trait in model.set_pieces.traits().items():
        _trait(rules, trait, ("set_pieces", *place))
    for task, trait in data.get("tasks", {}).items():
        _known(task, TASKS, "roll", ("tasks", task))
        _trait(rules, trait, ("tasks", task))
    for name in data.get("citations", {}):
        _known(name, PROCEDURES, "procedure", ("citations", name))
    for injury, names in data.get("injuries", {}).items():
        for name in names:
            held = rules.feature("hindrances", name).name
            _known(held, data.get("hindrances", {}), "Hindrance", ("injuries", injury))
    choices = [*data.get("edges", {}), *data.get("hindrances", {}), *data.get("other_edges", [])]
    for name in data.get("ban", []):
        _known(name, choices, "Edge or Hindrance", ("ban",))
    for section in ("edges", "hindrances", "abilities"):
        for name, feature in data.get(section, {}).items():
            _check_feature(rules, feature, (section, name), choices)
    for name, weapon in data.get("weapons", {}).items():
        if "damage" not in weapon:
            raise Misfit(f"{name} has no damage", ("weapons", name), "Add one, such as 2d6.")
    _check_powers(rules, choices)
    check_requirements(data)
    return data


def _known(name: str, known: Iterable[str], what: str, keys: Keys) -> str:
    """The name in its proper spelling."""
    spellings = {slug(each): each for each in known}
    if slug(name) not in spellings:
        raise Misfit(f"there is no {what} {name!r}", keys, suggest(name, spellings.values()))
    return spellings[slug(name)]


def _trait(rules: Rules, name: str, keys: Keys, others: Iterable[str] = ()) -> None:
    if not rules.skill(name):
        skills = [skill.lower() for skill in rules.data["skills"]]
        _known(name, [*ATTRIBUTES, *skills, *others], "trait", keys)


def _check_feature(rules: Rules, feature: Json, keys: Keys, choices: list[str]) -> None:
    requires = feature.get("requires", {})
    for name in [*[key for key in requires if key not in NOT_TRAITS], *requires.get("any", {})]:
        _trait(rules, name, (*keys, "requires", name), NOT_TRAITS)
    for name in [each for key in ("edges", "without", "one_of") for each in requires.get(key, [])]:
        _known(name, choices, "Edge or Hindrance", (*keys, "requires"))
    for name in filter(None, [feature.get("improves"), *feature.get("replaces", [])]):
        _known(name, rules.data[str(keys[0])], "entry to replace called", keys)
    if "background" in requires:
        backgrounds = rules.data["casting"].get("backgrounds", {})
        place = (*keys, "requires", "background")
        requires["background"] = _known(requires["background"], backgrounds, "background", place)
    _check_effects(rules, feature, keys)


def _check_powers(rules: Rules, edges: list[str]) -> None:
    casting = rules.data["casting"]
    # Where nobody can take a background, the pack need not list their skills.
    for name, each in casting.get("backgrounds", {}).items():
        if "skill" in each and rules.entry("edges", "Arcane Background"):
            _trait(rules, each["skill"], ("casting", "backgrounds", name, "skill"))
    for name, option in casting.get("options", {}).items():
        _check_variant(rules, option, option, ("casting", "options", name))
    for name, power in rules.data.get("powers", {}).items():
        _check_variant(rules, power, power, ("powers", name))
        for key in filter(power.__contains__, ("edge", "free_for")):
            _known(power[key], edges, "Edge", ("powers", name, key))
        for section in ("forms", "options"):
            for label, variant in power.get(section, {}).items():
                keys = ("powers", name, section, label)
                if "form" in variant:
                    variant["form"] = _known(variant["form"], power.get("forms", {}), "form", keys)
                _check_variant(rules, variant, {**power, **variant}, keys)


def _check_variant(rules: Rules, variant: Json, whole: Json, keys: Keys) -> None:
    for key in filter(variant.__contains__, ("opposed", "save", "shake_off")):
        _trait(rules, variant[key], (*keys, key), ["arcane"] * (key == "opposed"))
    for key in filter(variant.__contains__, ("first", "success", "raise", "rider")):
        outcome, place = variant[key], (*keys, key)
        _check_effects(rules, {**outcome, **{k: 1 for k in whole if k == "choice"}}, place)
        if "damage" in outcome and (key in ("first", "rider") or not _hurts(whole)):
            raise Misfit("damage belongs under `success`", (*place, "damage"))
        if "edge" in outcome and whole.get("choice") != "edge":
            raise Misfit("nothing says which Edge", (*place, "edge"), "Add `choice: edge`.")
        made = outcome.get("shape") or outcome.get("ally") in ("body", "corpse")
        ways = [{**whole, **form} for form in whole.get("forms", {}).values()] or [whole]
        if made and not all("body" in way for way in ways if way.get(key) is outcome):
            raise Misfit("nothing says what creature it makes", place, "Add a `body`.")
        if "patch" in outcome and not ("area" in whole and "duration" in whole):
            raise Misfit("a patch needs an `area` and a `duration`", (*place, "patch"))
        if "second_roll" in outcome:
            _trait(rules, outcome["second_roll"]["trait"], (*place, "second_roll", "trait"))
        if "wall" in outcome and "duration" not in whole:
            raise Misfit("a wall needs a `duration`", (*place, "wall"))
        if ("relieve" in outcome) != ("relieves" in outcome):
            raise Misfit("`relieve` says how many, and `relieves` of which: give both", place)
        for skill in outcome.get("rapport", {}):
            _trait(rules, skill, (*place, "rapport", skill))
        if "rapport" in outcome:
            outcome["rapport"] = {rules.trait_key(k): v for k, v in outcome["rapport"].items()}


def _hurts(power: Json) -> bool:
    return "damage" in power.get("success", {})


def _check_effects(rules: Rules, feature: Json, keys: Keys) -> None:
    for n, modifier in enumerate(feature.get("modifiers", [])):
        _check_modifier(rules, feature, modifier, (*keys, "modifiers", n))
    for n, behaviour in enumerate(feature.get("behaviours", [])):
        place = (*keys, "behaviours", n)
        behaviour["name"] = _known(behaviour["name"], BEHAVIOURS, "behaviour", place)
        if behaviour["name"] in DIE_BEHAVIOURS and not 2 <= behaviour.get("value", 0) <= 20:
            raise Misfit(f"{behaviour['name']} needs a die's sides as its value", place)


def _check_modifier(rules: Rules, feature: Json, modifier: Json, keys: Keys) -> None:
    for name in modifier["to"]:
        if name != "chosen" or "choice" not in feature:
            _trait(rules, name, (*keys, "to"), TARGETS)
    for key in ("when", "unless"):
        if key in modifier:
            modifier[key] = [
                _known(name, BITS, "condition", (*keys, key)) for name in modifier[key]
            ]
    if "die" in modifier and [slug(name) for name in modifier["to"]] != ["damage"]:
        raise Misfit("only damage can gain a die", (*keys, "die"))
    if "steps" in modifier and modifier.keys() & {"when", "unless", "with", "for"}:
        raise Misfit("a change of die always applies, so it takes no conditions", (*keys, "steps"))
    if not modifier.keys() & {"die", "add", "steps", "reroll"}:
        raise Misfit("this modifier changes nothing", keys, "Give it `add`, such as `add: 2`.")
