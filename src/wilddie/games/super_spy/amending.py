"""Amending an older shot: how else it may have been meant, and what that would have changed."""

from typing import Any

from wilddie.core.data import Json
from wilddie.games.super_spy.rules.book import COVERS, MODIFIERS
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import Unit

_FLAGS = {"pinned": "Pinned", "react_only": "able only to react", "weapon_lost": "disarmed"}
_COUNTERS = {"wounds": "wounds left", "luck": "Luck left", "morale": "Morale die"}


def amendments(fight: Skirmish, order: Any) -> dict[str, Json]:
    if not isinstance(order, dict) or order.get("do") != "fire":
        return {}
    optimum = fight.unit(order["who"]).profile.quality
    facts: dict[str, Json] = {
        "Exposed": {"cover": 0, "exposed": True},
        "No cover": {"cover": 0, "exposed": False},
    }
    for grade, key in enumerate(COVERS[1:], 1):
        facts[MODIFIERS[key][0].capitalize()] = {"cover": grade, "exposed": False}
    facts["No smoke" if order.get("smoke") else "Smoke"] = {"smoke": not order.get("smoke")}
    facts["Within optimum range"] = {"distance": optimum}
    facts["Beyond optimum range"] = {"distance": optimum + 1, "weapon": "ordinary"}
    return {
        label: {**order, **changed, "as_fired": True}
        for label, changed in facts.items()
        if not changed.items() <= order.items()
    }


def differences(now: Skirmish, before: Skirmish, after: Skirmish) -> list[tuple[str, Json]]:
    """Nobody is moved: where a unit would have gone since is past knowing."""
    acts = []
    shared = [{unit.id: unit for unit in fight.units} for fight in (before, after)]
    for unit in now.units:
        if all(unit.id in units for units in shared):
            old, new = (units[unit.id] for units in shared)
            same_turn = now.round == before.round == after.round
            for words, fields in _changes(unit, old, new, same_turn):
                acts.append((f"{unit.name}: {words}", {"do": "set", "who": unit.id, **fields}))
    return acts


def _changes(unit: Unit, old: Unit, new: Unit, same_turn: bool) -> list[tuple[str, Json]]:
    changes: list[tuple[str, Json]] = []
    for field, name in _COUNTERS.items():
        was = getattr(unit, field)
        value = max(0, was + getattr(new, field) - getattr(old, field))
        value = min(12, max(6, value)) if field == "morale" else value
        if value != was:
            changes.append((f"{name} {was} → {value}", {field: value}))
    states = zip(unit.members, old.members, new.members, strict=True)
    members = [state if was == would else would for state, was, would in states]
    if members != unit.members:
        standing = sum(state in ("fit", "light") for state in members)
        changes.append((f"figures standing {unit.standing} → {standing}", {"members": members}))
    for field, name in _FLAGS.items():
        on = getattr(new, field)
        lasts = same_turn or field == "weapon_lost"
        if lasts and on != getattr(old, field) and on != getattr(unit, field):
            changes.append((name if on else f"not {name}", {field: on}))
    for gadget in unit.profile.gadgets:
        n = gadget.number
        if more := new.uses[n] - old.uses[n]:
            uses = {"gadget": gadget.name, "uses": max(0, unit.uses[n] + more)}
            changes.append((f"{gadget.name} is {'unused' if more > 0 else 'used'}", uses))
    # Setting wounds or figures brings a unit back, so one that fell later must be put out again.
    if (new.out and not old.out) or (changes and unit.out and not old.out):
        changes.append(("out of the fight", {"out": True}))
    elif old.out and not new.out:
        changes.append(("back in the fight", {"out": False}))
    return changes
