"""What a power leaves behind, on a figure or on a place."""

import math
from typing import Final

from wilddie.core.data import Json, slug
from wilddie.core.entries import Entry
from wilddie.core.table import Table
from wilddie.games.savage.rules.areas import centre
from wilddie.games.savage.rules.conditions import (
    until_next_turn_ends,
)
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.powers.book import duration_text
from wilddie.games.savage.rules.powers.creatures import shaped
from wilddie.games.savage.rules.powers.places import tell_covered
from wilddie.games.savage.rules.powers.roll import Casting
from wilddie.games.savage.rules.powers.senses import detects
from wilddie.games.savage.rules.powers.spells import change_shape, refit

PATCH_LIGHTS: Final = {"lit": 0, "dark": 2, "pitch": 3}
LEAST_TOUGHNESS: Final = 2
# Effects that a spell's record holds as the pack gives them.
AS_GIVEN: Final = (
    *("aura", "rapport", "moves", "no_running", "laboured", "intangible", "ambush"),
    *("conceals", "detects", "masks", "deafens", "second_roll"),
)


def _choice(casting: Casting, target: Fighter) -> str:
    kind, choice = casting.power.data.get("choice"), casting.order.choice
    if kind == "weapon":
        held = [w.name for w in target.profile.weapons if slug(w.name) == slug(choice)]
        return held[0] if held else target.readied().name
    return target.profile.trait(choice or "fighting").name if kind == "trait" else choice


def _gifts(casting: Casting, target: Fighter, outcome: Json, name: str) -> list[Json]:
    """The outcome as `Profile` takes it: modifiers and behaviours like an Edge's, or an Edge."""
    power, plain = casting.power, target.profile.plain()
    choice = outcome.get("moves") or _choice(casting, target)
    modifiers, behaviours = outcome.get("modifiers", []), outcome.get("behaviours", [])
    pace = plain.pace + sum([m.term.amount for m in plain.modifiers.get("pace", []) if not m.when])
    inches = outcome.get("inches") or math.ceil(pace * outcome.get("pace_times", 1))
    if "moves" in outcome:
        behaviours = [*behaviours, {"name": "other-pace", "value": inches}]
    elif inches != pace:
        modifiers = [*modifiers, {"to": ["pace"], "add": inches - pace}]
    if any(each["name"] == "growth" for each in behaviours):
        most = min(0, LEAST_TOUGHNESS - plain.toughness)
        modifiers = [
            {**each, "add": max(each.get("add", 0), most)} if "toughness" in each["to"] else each
            for each in modifiers
        ]
    if "edge" in outcome:
        edges = plain.rules.data.get("edges", {}).items()
        better = [n for n, edge in edges if slug(edge.get("improves", "")) == slug(choice)]
        names = [choice, *better[:1]] if outcome["edge"] == "improved" else [choice]
        return [{"name": name, "choice": edge, "edge": edge} for edge in names]
    if not (modifiers or behaviours or outcome.get("shape")):
        return []
    data = {
        "modifiers": [{"mark": power.mark, **each} for each in modifiers],
        "behaviours": [{"mark": power.mark, **each} for each in behaviours],
    }
    gift: Json = {"name": name, "choice": choice}
    if outcome.get("shape"):
        gift["shape"] = shaped(plain.rules, target, power.data["body"])
    gifts = [{**gift, "data": {**data, "rule": power.rule, "passing": True}}]
    times = float(outcome.get("pace_times", 1) if outcome.get("all_movement") else 1)
    for medium, own in plain.choices.get("other-pace", {}).items() if times != 1 else []:
        other = [{"name": "other-pace", "value": math.ceil(own.amount * times)}]
        faster: Json = {"behaviours": other, "rule": power.rule}
        gifts.append({"name": name, "choice": medium, "data": faster})
    return gifts


def _record(casting: Casting, target: Fighter, outcome: Json) -> Json:
    """The keys that `spells` describes, for this outcome."""
    power = casting.power
    lasting: Json = {key: outcome[key] for key in AS_GIVEN if key in outcome}
    if "second_roll" in outcome or "detects" in outcome:
        lasting.update(rule=power.rule, total=casting.total, strong=power.data.get("strong", 0))
    if "pace_times" in outcome and outcome.get("all_movement"):
        lasting["times"] = outcome["pace_times"]
    if outcome.get("link"):
        lasting.update(link=target.harm, rule=power.rule)
    return lasting


def enchant(
    table: Table,
    field: Field,
    casting: Casting,
    target: Fighter,
    grade: int,
    number: int,
    corpse: str = "",
) -> None:
    """Leave on the target whatever lasts."""
    power, caster = casting.power, casting.fighter
    outcome, grade = power.outcome(grade), min(grade, 2)
    name = power.data.get("called", power.name)
    choice = _choice(casting, target)
    shown = f"{name} ({choice})" if choice and outcome.keys() != {"ally"} else name
    spell: Json = {"number": number, "power": shown, "caster": caster.id, "bearer": target.id}
    spell.update(name=power.name, hostile=power.hostile, trapping=casting.trapping)
    gives = [_gifts(casting, target, power.outcome(n + 1), name) for n in range(grade)]
    riders = [g for each in power.riders for g in _gifts(casting, target, each, each["called"])]
    lasting = _record(casting, target, outcome)
    if "ally" in outcome:
        lasting.update(summoned=True, corpse=corpse)
    if outcome.get("shape"):
        lasting["shape"] = True
        spell["power"] = f"{name} ({power.data['body']['name']})"
    if "asleep" in outcome.get("states", []):
        lasting["asleep"] = target.harm
    if "shake_off" in power.data and gives[-1]:
        lasting.update(shake_off=power.data["shake_off"], strong=power.data.get("strong", 0))
    if power.duration and not power.data.get("repeats"):
        add_spell(
            table, field, {**spell, **lasting, **timed(field, casting)}, [g + riders for g in gives]
        )
    elif not target.out:
        turns = {"turns": until_next_turn_ends(target)}
        if gives[-1] or lasting:
            add_spell(
                table,
                field,
                {**spell, **lasting, **({} if "shake_off" in lasting else turns)},
                gives,
            )
        if riders:
            shown = ", ".join([rider["name"] for rider in riders])
            add_spell(table, field, {**spell, **turns, "power": shown}, [riders])
    if "inches" in outcome and "moves" in outcome:
        target.medium = outcome["moves"]
    if outcome.get("shape"):
        change_shape(target)
    if "detects" in outcome and table.explaining:
        _sense(table, field, target, lasting)


def _sense(table: Table, field: Field, seer: Fighter, sight: Json) -> None:
    """For the GM to pass on, since it may name a hidden figure."""
    bearers = [(field.by_id[spell["bearer"]], spell["power"]) for spell in field.spells]
    found = [
        f"{power} on {bearer.name}"
        for bearer, power in bearers
        if bearer.side != seer.side
        and field.space.sees(seer, bearer)
        and detects(field, sight, bearer)
    ]
    sensed = ", ".join(found) or "no power on any foe"
    table.tell(Entry(seer, "senses", sensed, sight["rule"]).secret())


def lay_patch(table: Table, field: Field, casting: Casting, number: int) -> None:
    """Its caster bears it, so that it stays when those under it fall or leave."""
    power, caster = casting.power, casting.fighter
    outcome, name = power.outcome(casting.successes), power.data.get("called", power.name)
    x, y = centre(casting.order)
    spell: Json = {"number": number, "power": name, "caster": caster.id, "bearer": caster.id}
    spell.update(name=power.name, patch=[x, y, power.template], **timed(field, casting))
    spell["inside"] = [mark.target.id for mark in casting.marks]
    if outcome["patch"] in PATCH_LIGHTS:
        spell["light"] = PATCH_LIGHTS[outcome["patch"]]
    spell.update(_record(casting, caster, outcome), movable=power.data.get("movable", False))
    gifts = _gifts(casting, caster, outcome, name)
    field.spells = [*field.spells, {**spell, "gives": [gifts]}]
    for mark in casting.marks:
        refit(field, mark.target)
    tell_covered(table, field, spell, power.rule, power.mark)


def timed(field: Field, casting: Casting) -> Json:
    """The round of casting is the first."""
    longer = casting.fighter.can.concentration
    rounds = casting.power.duration * (longer.amount if longer else 1)
    upkeep = casting.power.data.get("upkeep", 1)
    return {"lasts": rounds, "until": field.round + rounds - 1, "upkeep": upkeep}


def add_spell(table: Table, field: Field, spell: Json, gives: list[list[Json]]) -> None:
    bearer = field.by_id[spell["bearer"]]
    field.spells = [*field.spells, {**spell, "gives": gives} if gives[-1] else spell]
    refit(field, bearer)
    if table.explaining:
        lasts = f"for {duration_text(spell['lasts'])}" if "lasts" in spell else ""
        lasts = lasts or ("until thrown off" if "shake_off" in spell else "through its next turn")
        entry = Entry(bearer, f"is under {spell['power']}", lasts)
        unseen = not (bearer.player or field.by_id[spell["caster"]].player)
        table.tell(entry.secret(bearer) if unseen else entry)
