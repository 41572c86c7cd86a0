"""Powers that hide and powers that reveal: concealment, Detect and Conceal Arcana, and Silence."""

from wilddie.core.data import Json
from wilddie.core.rolls import Tally, Term
from wilddie.games.savage.rules.checks import TARGET_NUMBER, Check
from wilddie.games.savage.rules.facts import BITS
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.sights import light_on, light_terms


def detects(field: Field, sight: Json, target: Fighter) -> bool:
    """Conceal Arcana comes off the total with which the sight was cast (ruling)."""
    masks = [s["masks"] for s in field.spells if s["bearer"] == target.id and "masks" in s]
    return bool(sight["total"] + min([0, *masks]) >= TARGET_NUMBER)


def veils(field: Field, target: Fighter, to: str, facts: int) -> list[Term]:
    """Those of its `attacked` or `observed` modifiers that are magical concealment."""
    upon = [s for s in field.spells if s["bearer"] == target.id and s.get("conceals")]
    names = [gifts[0]["name"] for spell in upon for gifts in spell.get("gives", []) if gifts]
    return [
        modifier.term
        for modifier in target.profile.modifiers.get(to, [])
        if modifier.term.source in names and modifier.holds(facts, target.profile.unarmed)
    ]


def see_through(field: Field, seer: Fighter, target: Fighter, tally: Tally, points: int) -> None:
    """Give back as many of these points of concealment as its sight ignores."""
    best = Term("")
    for spell in field.spells if points else []:
        if spell["bearer"] == seer.id and "detects" in spell and detects(field, spell, target):
            ignored = min(points, spell["detects"])
            best = Term(spell["power"], ignored, spell["rule"]) if ignored > best.amount else best
    tally.add(best)


def concealment(field: Field, target: Fighter, to: str, facts: int) -> int:
    return -sum([term.amount for term in veils(field, target, to, facts)])


def conjured_gloom(field: Field, seer: Fighter, target: Fighter) -> int:
    """The points of its penalty for darkness that a power has caused."""
    lights = field.rules.lights
    added = lights[field.light].amount - lights[light_on(field, target)].amount
    if added <= 0:
        return 0
    felt = Tally(False)
    light_terms(field, seer, target, felt)
    return min(added, -felt.bonus)


def unveil(field: Field, attacker: Fighter, target: Fighter, tally: Tally, facts: int) -> None:
    """For an attack that has taken its target's light and `attacked` modifiers."""
    points = concealment(field, target, "attacked", facts) + conjured_gloom(field, attacker, target)
    see_through(field, attacker, target, tally, points)


def act_against(field: Field, check: Check, target: Fighter) -> None:
    """A Test, a Push or the like takes concealment, though not the target's other defences."""
    for term in veils(field, target, "attacked", 0):
        check.add(term)
    see_through(field, check.fighter, target, check, concealment(field, target, "attacked", 0))


def observe(field: Field, check: Check, target: Fighter) -> None:
    """A roll about the target."""
    target.apply(target.profile.modifiers.get("observed", []), check, check.facts, check.weapon)
    if field.spells:
        points = concealment(field, target, "observed", check.facts)
        see_through(field, check.fighter, target, check, points)


def deafened_by(field: Field, check: Check) -> str:
    """The power that makes this roll fail, if it is a Notice roll by ear."""
    if check.trait.key == "notice" and check.facts & BITS["by-ear"]:
        for spell in field.spells:
            if spell.get("deafens") and check.who in spell.get("inside", []):
                return str(spell["power"])
    return ""
