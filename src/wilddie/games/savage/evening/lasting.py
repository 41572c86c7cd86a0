"""What an amendment does to the things that outlast an action: Support and running powers."""

from wilddie.core.amending import remark
from wilddie.core.data import Json
from wilddie.core.play import CARRIED
from wilddie.games.savage.rules.corrections import spell_key
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import MOST_SUPPORT, NEXT_ACTION
from wilddie.games.savage.rules.powers.spells import next_number
from wilddie.games.savage.rules.powers.upkeep import OUTLASTS_A_FIGHT

Change = tuple[str, Json]


def turns_since(then: Field, now: Field, id: str) -> int:
    """How many of the figure's turns have ended. One on Hold is taken to have held all along."""
    if now.by_id[id].holding:
        return 0
    return max(0, now.round - then.round + _to_act(then, id) - _to_act(now, id))


def _to_act(field: Field, id: str) -> bool:
    fighter = field.by_id[id]
    return fighter.holding or any(fighter in group for group in [field.acting, *field.queue])


def support_change(now: Field, before: Field, after: Field, id: str) -> list[Change]:
    fighter, then = now.by_id[id], after.by_id[id]
    changes: list[Change] = []
    for trait in {**before.by_id[id].supports, **then.supports}:
        has, was, should = (f.by_id[id].supports.get(trait, 0) for f in (now, before, after))
        if was == should:
            continue
        used = trait == NEXT_ACTION and fighter.rolled and fighter in now.acting and not then.rolled
        if turns_since(after, now, id) or used or fighter.out:
            words = f"{fighter.name} would have had {should:+d} Support, not {was:+d}"
            changes.append(remark(f"{words}. It is over: amend any roll that it touched.", id))
        else:
            due = min(MOST_SUPPORT, has + should - was)
            act = {"do": "set", "who": id, "support": due, "support_for": trait}
            changes.append((f"{fighter.name} Support: {has:+d} → {due:+d}", act))
    return changes


def power_changes(now: Field, before: Field, after: Field) -> list[Change]:
    has, was, should = ({spell_key(s): s for s in field.spells} for field in (now, before, after))
    changes: list[Change] = []
    for key, spell in was.items():
        if key not in should and key in has:
            changes.append(_carried(now, spell, "ends", end=has[key]))
        elif key not in should and spell["bearer"] in now.by_id:
            changes.append(_past(now, spell, "would not have run"))
    for key, spell in should.items():
        if key not in was:
            changes.append(_begun(now, after, spell))
        elif spell != was[key] and key in has:
            changed = _altered(has[key], was[key], spell)
            if changed != has[key]:
                changes.append(_carried(now, spell, "changes", end=has[key], start=changed))
        elif spell != was[key] and spell["bearer"] in now.by_id:
            changes.append(_past(now, spell, "would have worked differently"))
    return changes


def _altered(has: Json, was: Json, should: Json) -> Json:
    """What has happened to it since, such as a renewal, stands."""
    names = [name for name in {**has, **should} if has.get(name) == was.get(name)]
    kept = {name: value for name, value in has.items() if name not in names or name == "wall"}
    return {**{name: should[name] for name in names if name in should}, **kept}


def _begun(now: Field, after: Field, spell: Json) -> Change:
    caster, bearer = spell["caster"], spell["bearer"]
    if "summoned" in spell or "exposes" in spell:
        words = f"{spell['power']} would have worked: bring in {after.by_id[bearer].name} by hand."
        return remark(words, caster)
    spell = dict(spell)
    if "turns" in spell:
        spell["turns"] -= turns_since(after, now, bearer)
    if _over(now, after, spell):
        return _past(now, spell, "would have run")
    casting = [other for other in now.spells if other["number"] == spell["number"]]
    if any((other["caster"], other["power"]) != (caster, spell["power"]) for other in casting):
        spell["number"] = next_number(now)
    return _carried(now, spell, "runs", start=spell)


def _over(now: Field, after: Field, spell: Json) -> bool:
    if now.over and spell.get("lasts", 0) < OUTLASTS_A_FIGHT:
        return True
    if "lingers" in spell:
        return turns_since(after, now, spell["bearer"]) > 0
    if "lasts" in spell:
        caster = now.by_id[spell["caster"]]
        return caster.out or spell["until"] < now.round + (not _to_act(now, caster.id))
    return bool(spell.get("turns", 1) <= 0)


def _named(now: Field, spell: Json) -> str:
    return f"{spell['power']} on {now.by_id[spell['bearer']].name}"


def _past(now: Field, spell: Json, words: str) -> Change:
    return remark(f"{_named(now, spell)} {words}, and is over by now.", spell["bearer"])


def _carried(now: Field, spell: Json, words: str, **change: Json) -> Change:
    return f"{_named(now, spell)} {words}", {"do": "set", "who": spell["bearer"], CARRIED: change}
