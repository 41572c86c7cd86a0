"""Every legal next Advance of a hero, and why some are not expected to change a simulated fight."""

from collections.abc import Iterator
from itertools import combinations

from wilddie.core.data import Json, slug
from wilddie.core.outcomes import NARRATIVE, NOT_IN_FIGHTS, NOT_USED, Advance
from wilddie.core.pack import Pack
from wilddie.errors import BadInput
from wilddie.games.savage.creation.character import die
from wilddie.games.savage.evening.build import Build
from wilddie.games.savage.experience import xp_for
from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.modifiers import TARGETS
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, Rules
from wilddie.games.savage.sheets import figures

# These lists only give reasons. Whatever turns out to change a fight is ranked all the same.
UNUSED_BEHAVIOURS = (
    *("attack-on-the-run", "beast-bond", "bench-thump", "bolster", "common-bond"),
    *("expert-disarm", "extraction", "fast-repair", "feint", "feint-and-run", "grazing-fire"),
    *("group-wild-die", "hatred", "hose-down", "improviser", "inspire", "liquid-courage"),
    *("natural-leader", "open-bond", "provoke", "rabble-rouser", "reputation", "retort"),
    *("rig-device", "study", "sucker", "sucker-punch", "sure-extraction", "weapon-trap"),
    *("work-the-room", "changes-trappings", "gadgeteer", "soul-drain", "wounding-drain"),
)
UNUSED_CONDITIONS = (
    *("trick", "test-of-will", "test", "support", "grappling", "explosives", "traps"),
    *("climbing", "against-taunt", "against-intimidation", "against-athletics"),
)
UNUSED_SKILLS = ("intimidation", "taunt", "stealth", "repair", "demolitions")
# Besides those that the pack marks as combat skills or names in its settings.
FIGHT_SKILLS = ("notice", "healing", "driving", "piloting", "boating", "knowledge-battle")
# The rules work these out. The other circumstances hold only when the GM ticks them.
AUTOMATIC = ("beyond-5", "two-handed", "apart", "ambush", "poison-or-disease")


def next_advances(sheet: Json, pack: Pack) -> tuple[Json, list[Advance]]:
    """The yardstick has an Advance that buys nothing, since a new rank may count in itself."""
    build = Build(sheet, pack)
    if not build.profile.acts:
        raise BadInput(f"{sheet['name']} cannot take Advances", hint="Choose a character.")
    xp = max(sheet.get("xp", 0), xp_for(len(build.listed("advances")) + 1))
    return build.advanced({}, xp).sheet, [
        Advance(name, _reprinted(build, build.advanced(advance, xp)), idle)
        for name, advance, idle in [*_traits(build), *_edges(build), *_hindrances(build)]
        if not build.against_advance(advance)
    ]


def why_idle(rules: Rules, edge: Json, choice: str = "") -> str:
    """Nothing, if any part of the Edge may come into play."""
    reasons = {
        NOT_USED if behaviour["name"] in UNUSED_BEHAVIOURS else ""
        for behaviour in edge.get("behaviours", [])
    }
    if choice and edge.get("choice", "").endswith(("skill", "trait")):
        reasons = {reason or _why_not_rolled(rules, choice) for reason in reasons}
    for modifier in edge.get("modifiers", []):
        for target in modifier["to"]:
            unrolled = _why_not_rolled(rules, choice if target == "chosen" else target)
            reasons.add(_why_never(modifier.get("when", [])) or unrolled)
    return next((why for why in ("", NOT_USED, NOT_IN_FIGHTS) if why in reasons), NARRATIVE)


def _why_never(conditions: list[str]) -> str:
    if any(name in UNUSED_CONDITIONS for name in conditions):
        return NOT_USED
    ticked = (name in CIRCUMSTANCES and name not in AUTOMATIC for name in conditions)
    return NOT_IN_FIGHTS if any(ticked) or {"natural-healing", "chase"} & {*conditions} else ""


def _why_not_rolled(rules: Rules, target: str) -> str:
    key = rules.trait_key(target)
    named = map(slug, (rules.running_skill, rules.fear_trait))
    if key in ("charisma", "observed"):
        return NOT_IN_FIGHTS
    if key in (*TARGETS, *ATTRIBUTES, *FIGHT_SKILLS, *named) or rules.skill(key).get("combat"):
        return ""
    return NOT_USED if key in UNUSED_SKILLS else NOT_IN_FIGHTS


def _traits(build: Build) -> Iterator[tuple[str, Json, str]]:
    """A pair with an idle skill in it would play just as its other skill does alone."""

    def raised(trait: str) -> str:
        return f"{build.now.label(trait)} {die(build.now.step(trait) + 1)}"

    for name in ATTRIBUTES:
        yield raised(name), {"attribute": name}, ""
    idle = {name: _why_not_rolled(build.rules, name) for name in build.skills()}
    for name, why in idle.items():
        yield raised(name), {"skills": [name]}, why
    for pair in combinations([name for name, why in idle.items() if not why], 2):
        yield " and ".join(map(raised, pair)), {"skills": list(pair)}, ""


def _edges(build: Build) -> Iterator[tuple[str, Json, str]]:
    for name, edge in build.offered("edges").items():
        for choice in build.choices_for("edges", name) or [""]:
            text = f"{name} ({choice})" if choice else name
            if not build.why_closed("edges", text, as_advance=True):
                yield text, {"edge": text}, why_idle(build.rules, edge, choice)


def _hindrances(build: Build) -> Iterator[tuple[str, Json, str]]:
    for text in build.listed("hindrances"):
        entry = build.rules.feature("hindrances", text).data or {}
        yield f"Less of {text}", {"hindrance": text}, why_idle(build.rules, entry)


def _reprinted(before: Build, after: Build) -> Json:
    """A stat block's printed Parry or Toughness would otherwise hide what the Advance adds."""
    printed = before.sheet.get("printed")
    if not printed:
        return after.sheet
    old, new = (figures(build.having(printed={}).profile) for build in (before, after))
    moved = {
        name: printed[name] + new[name] - old[name]
        for name in ("pace", "parry", "toughness")
        if name in printed
    }
    return after.having(printed={**printed, **moved}).sheet
