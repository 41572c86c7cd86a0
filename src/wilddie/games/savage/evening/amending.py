"""Amending an older action: how else it may have been meant, and what that changes now."""

from typing import Any

from wilddie.core.data import Fields, Json
from wilddie.core.wording import signed
from wilddie.games.savage.evening.lasting import power_changes, support_change, turns_since
from wilddie.games.savage.rules.aiming import strikes_in_melee
from wilddie.games.savage.rules.attacks import distance_for, weapon_for
from wilddie.games.savage.rules.conditions import GRIPS
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import FATE_WORDS
from wilddie.games.savage.rules.orders import FLAGS, fighters_in, read_order
from wilddie.games.savage.rules.powers.arcana import arcana_of, points_of
from wilddie.games.savage.rules.weapons import BANDS

ATTACKS = ("attack", "suppress", "disarm")
OTHER_ROLLS = (
    *("task", "trick", "taunt", "intimidate", "grapple", "expert-disarm"),
    *("test", "push", "escape", "cast", "support", "inspire"),
)
STATES = ("shaken", "distracted", "vulnerable", "stunned", "prone")
SLIPS = (-2, -1, 1, 2)


def other_readings(field: Field, order: Any) -> dict[str, Json]:
    if not isinstance(order, dict) or order["do"] not in (*ATTACKS, *OTHER_ROLLS):
        return {}
    changes = _of_an_attack(field, order) if order["do"] in ATTACKS else {}
    for by in SLIPS:
        changes[f"Roll {signed(by)}"] = {"modifier": (order.get("modifier") or 0) + by}
    return {label: {**order, **change} for label, change in changes.items()}


def _of_an_attack(field: Field, given: Json) -> dict[str, Json]:
    actors = fighters_in(field, Fields(given), "actors") or field.acting[:1]
    order = read_order(field, Fields(given), given["do"], actors)
    weapon = weapon_for(field, actors[0], order)
    distance = distance_for(field, actors[0], order, order.targets[0])
    changes: dict[str, Json] = {
        f"Cover {signed(term.amount)}" if grade else "No cover": {"cover": grade}
        for grade, term in enumerate(field.rules.covers)
    }
    if strikes_in_melee(weapon, distance):
        for friends in range(field.rules.gang_up_cap + 1):
            changes[f"Gang Up +{friends}" if friends else "No Gang Up"] = {"gang_up": friends}
    else:
        for band, inches in enumerate(weapon.ranges):
            if weapon.band(inches) == band != weapon.band(distance):
                changes[f"{BANDS[band]} range"] = {"distance": inches}
    if "drop" in order.flags:
        changes["Without the Drop"] = {"flags": [flag for flag in order.flags if flag != "drop"]}
    else:
        changes[FLAGS["drop"]] = {"flags": [*order.flags, "drop"]}
    for by in SLIPS:
        changes[f"Damage {signed(by)}"] = {"damage_modifier": order.damage_modifier + by}
    return changes


def difference(now: Field, before: Field, after: Field) -> list[tuple[str, Json]]:
    acts = []
    for fighter in now.fighters:
        if fighter.id in before.by_id and fighter.id in after.by_id:
            was, should = before.by_id[fighter.id], after.by_id[fighter.id]
            changes = _changes(fighter, was, should, turns_since(after, now, fighter.id))
            acts += [
                (f"{fighter.name} {words}", {"do": "set", "who": fighter.id, **change})
                for words, change in changes
            ]
            acts += _points(fighter, was, should)
            acts += support_change(now, before, after, fighter.id)
    acts += power_changes(now, before, after)
    pool = max(0, now.pool + after.pool - before.pool)
    if pool != now.pool:
        acts.append((f"The GM's bennies: {now.pool} → {pool}", {"do": "pool", "bennies": pool}))
    return acts


def _points(now: Fighter, before: Fighter, after: Fighter) -> list[tuple[str, Json]]:
    has = points_of(now)
    due = max(0, min(arcana_of(now.profile).most, has + before.spent - after.spent))
    act = {"do": "power-points", "who": now.id, "points": due}
    return [(f"{now.name} Power Points: {has} → {due}", act)] if due != has else []


def _changes(now: Fighter, before: Fighter, after: Fighter, turns: int) -> list[tuple[str, Json]]:
    profile = now.profile
    changes: list[tuple[str, Json]] = []
    most = {
        "wounds": profile.most_wounds,
        "fatigue": profile.rules.fatigue,
        "bennies": 99,
        "shield": now.can.energy_shield.amount if now.can.energy_shield else 0,
        "kit_uses": profile.kit_uses,
    }
    for name, limit in most.items():
        has, by = getattr(now, name), getattr(after, name) - getattr(before, name)
        due = max(0, min(limit, has + by))
        if by and due != has:
            changes.append((f"{name.replace('_', ' ')}: {has} → {due}", {name: due}))
    for weapon, was, should in zip(profile.weapons, before.ammo, after.ammo, strict=False):
        if was != should:
            left = max(0, now.ammo[weapon.index] + should - was)
            changes.append((f"has {left} for {weapon.name}", {"weapon": weapon.name, "ammo": left}))
    fate = _fate(now, before, after)
    if fate != now.fate:
        changes.append((FATE_WORDS.get(fate, "is back in the fight"), {"fate": fate}))
    return changes if fate else changes + _states(now, before, after, turns)


def _states(now: Fighter, before: Fighter, after: Fighter, turns: int) -> list[tuple[str, Json]]:
    changes: list[tuple[str, Json]] = []
    for name in STATES:
        was, should, has = (bool(getattr(fighter, name)) for fighter in (before, after, now))
        worn_off = name in ("distracted", "vulnerable") and 0 < getattr(after, name) <= turns
        if was != should != has and not worn_off:
            changes.append((f"is {'' if should else 'not '}{name.capitalize()}", {name: should}))
    if before.bound != after.bound != now.bound:
        changes.append((f"is {GRIPS[after.bound]}", {"grip": GRIPS[after.bound].lower()}))
    return changes


def _fate(now: Fighter, before: Fighter, after: Fighter) -> str:
    """What has befallen it since then stands, unless the amendment takes it out sooner."""
    if before.fate != after.fate and (now.fate == before.fate or not now.out):
        return after.fate
    if not now.out and now.wounds + after.wounds - before.wounds > now.profile.most_wounds:
        return "down" if now.profile.acts else "wrecked"
    return now.fate
