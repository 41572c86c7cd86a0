"""Why an Edge or Hindrance is closed to a character."""

from wilddie.core.data import Json, slug, suggest
from wilddie.core.problems import Problem
from wilddie.games.savage.creation.character import (
    Character,
    among,
    cite,
    die,
    grant_of,
    listed,
    same,
    sentences,
)
from wilddie.games.savage.experience import LEGENDARY
from wilddie.games.savage.pack_check import NOT_TRAITS
from wilddie.games.savage.rules.armoury import fit, is_called
from wilddie.games.savage.rules.behaviours import Behaviours
from wilddie.games.savage.rules.notation import Rating
from wilddie.games.savage.rules.powers.arcana import background_named, figure_from
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, RANKS, Feature, Rules
from wilddie.games.savage.rules.weapons import Weapon

KINDS = {"edges": "Edge", "hindrances": "Hindrance"}
PROFESSIONAL = ("professional", "starting profession")


def why_closed(character: Character, feature: Feature) -> list[Problem]:
    """What stops the character from taking it now, cost aside. Nothing, if it is open."""
    barred = _barred(character.rules, feature)
    if barred:
        return [barred]
    problems = _clashes(character, feature)
    causes = [_taken_before(character, feature), _wrong_choice(character, feature)]
    if lacking := _unmet(character, feature):
        causes.append(f"{feature.name} needs {listed(lacking)}. Meet that, or choose another.")
    problems += [Problem("error", feature.rule, cause) for cause in causes if cause]
    if _is_professional(feature):
        problems += _too_professional(character, [*character.edges, feature])
    return problems


def _is_professional(edge: Feature) -> bool:
    return slug((edge.data or {}).get("category", "")) in map(slug, PROFESSIONAL)


def may_be_free(rules: Rules, edge: Feature) -> bool:
    category = slug(rules.data["creation"]["free_edge_from"])
    return category in ("", slug((edge.data or {}).get("category", "")))


def _too_professional(character: Character, edges: list[Feature]) -> list[Problem]:
    held = {edge.name: edge for edge in edges if _is_professional(edge)}
    most = character.rules.data["creation"]["professional_edges"]
    if len(held) - any(may_be_free(character.rules, edge) for edge in held.values()) <= most:
        return []
    cause = (
        f"Too many Professional Edges: {listed(sorted(held))}. "
        f"Keep no more than {most} besides the free Edge."
    )
    return [Problem("error", cite(character.rules, "professional"), cause)]


def is_banned(rules: Rules, name: str) -> bool:
    return slug(name) in map(slug, rules.data.get("ban", []))


def _barred(rules: Rules, feature: Feature) -> Problem | None:
    """Closed to every player, whatever their traits."""
    name, kind = feature.name, KINDS[feature.section]
    if is_banned(rules, name):
        bans = rules.data["creation"].get("banned_by", {}).items()
        own = (rule for rule, names in bans if slug(name) in map(slug, names))
        rule = next(own, cite(rules, f"banned_{kind.lower()}"))
        return Problem("error", rule, f"{name} is banned for players. Choose another {kind}.")
    if feature.data is None:
        others = rules.data.get("other_edges", []) if feature.section == "edges" else []
        if slug(name) in map(slug, others):
            return None
        hint = suggest(name, [*rules.data.get(feature.section, {}), *others])
        cause = f"These rules have no {kind} called {name}."
        advice = hint or "Choose another, or ask the GM to add it to a rule pack."
        return Problem("error", cite(rules, "unlisted"), sentences(cause, advice))
    chain = _needed_edges(feature.data)
    for needed in chain:
        if is_banned(rules, needed):
            cause = f"{name} needs {needed}, which is banned. Choose another {kind}."
            return Problem("error", cite(rules, "needs_banned"), cause)
        chain += [n for n in _needed_edges(rules.entry("edges", needed) or {}) if n not in chain]
    return None


def _needed_edges(data: Json) -> list[str]:
    return list(filter(None, [data.get("improves"), *data.get("requires", {}).get("edges", [])]))


def _unmet(character: Character, feature: Feature) -> list[str]:
    """A Wild Card requirement is always met, as every player's character is one."""
    data = feature.data or {}
    requires = data.get("requires", {})
    lacking = []
    rank = requires.get("rank", RANKS[0])
    if RANKS.index(rank) > character.rank:
        lacking.append(f"{rank.title()} rank (not {RANKS[character.rank].title()})")
    dice = [(trait, least) for trait, least in requires.items() if trait not in NOT_TRAITS]
    either = requires.get("any", {}).items()
    if data.get("choice") == "weapon":
        if "chosen" in requires and (skills := _skills_of(character, feature.choice)):
            either = dict.fromkeys(skills, requires["chosen"]).items()
    elif feature.choice and not _wrong_choice(character, feature):
        chosen = feature.choice
        if least := requires.get("chosen"):
            # A d12 stands for the trait's limit, which an ancestry may raise.
            dice.append((chosen, die(character.ceiling(chosen)) if least == "d12" else least))
        if least := requires.get("chosen_attribute"):
            dice.append((character.linked(chosen) or chosen, least))
    for trait, least in dice:
        if character.step(trait) < Rating.read(least).step:
            lacking.append(f"{character.label(trait)} {least} (not {die(character.step(trait))})")
    if either and all(character.step(trait) < Rating.read(least).step for trait, least in either):
        lacking.append(listed([f"{character.label(t)} {least}" for t, least in either], "or"))
    if (one_of := requires.get("one_of")) and not any(map(character.holds, one_of)):
        lacking.append(listed(one_of, "or"))
    if (held := _backgrounds(character)) and requires.get("background", held[0]) not in held:
        lacking.append(f"the {requires['background']} background (not {held[0]})")
    for name in _needed_edges(data):
        both_choose = "choice" in data and "choice" in (character.rules.entry("edges", name) or {})
        choice = feature.choice if both_choose else ""
        if not character.holds(name, choice):
            lacking.append(f"the Edge {name} ({choice})" if choice else f"the Edge {name}")
    return lacking


def _skills_of(character: Character, choice: str) -> list[str]:
    """Those that attack with the weapon, if the sheet or the pack has it."""
    weapons = [w for w in character.weapons if choice and is_called(w.name, choice)]
    if not weapons and (item := character.rules.entry("weapons", choice)):
        weapons = [Weapon({**item, "name": choice}, 0, Rating(4))]
        fit(weapons[0], character.rules, Behaviours())
    skills = ["fighting" for weapon in weapons if weapon.melee]
    return skills + [weapon.ranged_skill for weapon in weapons if weapon.ranges]


def _backgrounds(character: Character) -> list[str]:
    """Those of the pack's that it names."""
    arcane = [f for f in character.features if figure_from(f, "arcane-background") is not None]
    return list(filter(None, [background_named(character.rules, f.choice) for f in arcane]))


def skills_of_kind(rules: Rules, kind: str) -> list[str]:
    """`kind` is an Edge's or a Hindrance's `choice`."""
    return [
        name
        for name, skill in rules.data["skills"].items()
        if not skill.get("replaced_by")
        and (kind == "trait" or skill.get("combat", False) == (kind == "combat skill"))
    ]


def _wrong_choice(character: Character, feature: Feature) -> str:
    """For those that are taken for one skill or trait."""
    kind = (feature.data or {}).get("choice", "")
    if kind not in ("combat skill", "non-combat skill", "trait"):
        return ""
    fitting = skills_of_kind(character.rules, kind)
    fitting += [name.title() for name in ATTRIBUTES if kind == "trait"]
    if only := grant_of(character.rules, feature).get("taken_for"):
        fitting, kind = only, f"of {listed(only, 'or')}" if only[1:] else f"{only[0]} skill"
    chosen = feature.choice.partition("(")[0]
    if character.rules.trait_key(chosen) in map(slug, fitting):
        return ""
    example = "".join(f", as in {feature.name} ({name})" for name in fitting[:1])
    return f"{feature.name} is taken for one {kind}. Name it in brackets{example}."


def _taken_before(character: Character, feature: Feature) -> str:
    data = feature.data or {}
    is_edge = feature.section == "edges"
    once_for_each = data.get("repeatable") or (
        not is_edge and (data.get("narrative") or "choice" in data)
    )
    name = feature.name
    choice = feature.choice if once_for_each else ""
    held = character.edges if is_edge else character.hindrances
    if not choice and any(same(other, name, "") for other in character.inborn):
        return f"{name} comes with the ancestry. Choose another."
    if not any(same(other, name, choice) for other in held):
        return ""
    if not data.get("repeatable") or "choice" in data:
        return f"{name} is taken twice. Keep one."
    since = character.taken_at.get(name, 0) < character.rank or character.rank == LEGENDARY
    if since or not among(character.rules, "once_a_rank", name):
        return ""
    return f"{name} may be taken only once in each rank. Choose another."


def _clashes(character: Character, feature: Feature) -> list[Problem]:
    """Whichever of the two forbids the other, the problem is the same and cites its rule."""
    return [
        Problem("error", one.rule, f"{one.name} cannot be held with {other.name}. Drop one.")
        for held in character.features
        for one, other in ((held, feature), (feature, held))
        if slug(other.name) in map(slug, _excluded(character.rules, one))
    ]


def _excluded(rules: Rules, feature: Feature) -> list[str]:
    without = (feature.data or {}).get("requires", {}).get("without", [])
    return [*without, *grant_of(rules, feature).get("includes", [])]
