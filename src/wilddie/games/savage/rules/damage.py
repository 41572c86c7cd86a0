"""Rolling damage and applying it (SH-DMG-4 to 6)."""

from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.questions import Offer
from wilddie.core.rolls import Tally, Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.chance import roll_plain
from wilddie.games.savage.rules.checks import RAISE, Check, make
from wilddie.games.savage.rules.conditions import distract, expose
from wilddie.games.savage.rules.facts import AREA, BITS, REROLL
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import (
    set_shaken,
    shake,
    soak,
    take_out,
    unshake,
    wound,
    wounds_text,
)
from wilddie.games.savage.rules.hits import Hit, hazard, immunity, measure
from wilddie.games.savage.rules.rage import provoke_rage
from wilddie.games.savage.rules.vehicles import COLLISION, batter

BY_THE_RULES: Final = Term("benny", 0, "SA-BEN-1")


def land_all(table: Table, field: Field, hits: list[Hit]) -> None:
    """One after another, so that the first can Shake and the second wound."""
    if table.explaining and len(hits) > 1:
        rolled = [hit for hit in hits if _can_hurt(hit) and not immunity(hit)]
        for hit in rolled:
            measure(field, hit)
        table.together(rolled)
    for n, hit in enumerate(hits):
        land(table, field, hit)
        if hit.hurt and hit.target.shaken and table.explaining:
            _offer_respite(table, field, hit, hits[n + 1 :])


def _offer_respite(table: Table, field: Field, hit: Hit, to_come: list[Hit]) -> None:
    """SH-BEN-6: between two hits there is no question at which to spend the benny."""
    target = hit.target
    if not (field.bennies_for(target) and any(each.target is target for each in to_come)):
        return
    if table.offer(Offer(target.id, "unshake", "Benny: end Shaken before the next hit", hit)):
        field.spend_benny(target)
        unshake(target)
        table.note(target, "spends a benny to shake it off", "SH-BEN-6", "ruling")


def land(table: Table, field: Field, hit: Hit) -> None:
    target = hit.target
    if target.out and not _can_hurt(hit):
        return
    proof = immunity(hit)
    if proof:
        if table.explaining:
            entry = Entry(hit.attacker, "damage", f"none: {proof.source}", proof.rule, proof.mark)
            table.tell(entry.at(target))
        return
    deal_damage(table, field, hit, measure(field, hit))


def deal_damage(table: Table, field: Field, hit: Hit, toughness: Tally) -> None:
    target = hit.target
    total = roll_damage(table, field, hit, toughness)
    if target.out and not _can_hurt(hit):
        return
    if target.can.energy_shield:
        target.shield = max(0, target.shield - max(0, total))
        target.shield_hit = True
    margin = total - hit.need
    if margin < 0:
        return
    if field.tied:
        field.delayed.append(
            {
                **{"attacker": hit.attacker.id, "target": target.id, "margin": margin},
                **{
                    "weapon": hit.weapon.name,
                    "area": bool(hit.facts & AREA),
                    "nonlethal": hit.nonlethal,
                },
            }
        )
    else:
        _suffer(table, field, hit, margin)
        if field.spells and hit.hurt:
            field.jolts[target.id] = max(total, field.jolts.get(target.id, 0))


def land_delayed(table: Table, field: Field) -> None:
    """Apply the effects of simultaneous actions (SH-INIT-6)."""
    field.tied = []
    while field.delayed:
        blow = field.delayed.pop(0)
        target = field.by_id[blow["target"]]
        if "shaken" in blow:
            shake(table, field, target, blow["shaken"])
            continue
        attacker = field.by_id[blow["attacker"]]
        used = [weapon for weapon in field.weapons_of(attacker) if weapon.name == blow["weapon"]]
        weapon = used[0] if used else hazard(blow["weapon"], "2d6")
        hit = Hit(table, attacker, target, weapon, AREA if blow["area"] else 0, 0)
        hit.nonlethal = blow["nonlethal"]
        if _can_hurt(hit):
            table.tell(Entry(attacker, "the blow lands", _effect(hit, blow["margin"])).at(target))
            _suffer(table, field, hit, blow["margin"])


def _can_hurt(hit: Hit) -> bool:
    target = hit.target
    return not target.out or (
        target.profile.wild and target.fate not in ("dead", "left", "wrecked")
    )


def roll_damage(table: Table, field: Field, hit: Hit, toughness: Tally | None) -> int:
    """The total, after any rerolls that an Edge allows."""
    attacker = hit.attacker
    table.roll(hit)
    best = hit.total_for(hit.values[0])
    if table.explaining:
        _report(table, hit, best, toughness, "damage")
    can = attacker.can
    edge = BY_THE_RULES if field.rules.benny_rerolls_damage else can.reroll_damage
    if edge is None and hit.target.profile.vehicle is not None:
        edge = can.reroll_vehicle_damage
    first = True
    while edge and attacker is not hit.target and field.bennies_for(attacker):
        if not table.offer(Offer(attacker.id, "reroll damage", "Benny: reroll damage", hit)):
            break
        field.spend_benny(attacker)
        if first:
            first = False
            bonuses = [each for each in attacker.profile.damage if each.when & REROLL]
            attacker.apply(bonuses, hit, hit.facts | REROLL, hit.weapon)
        table.reroll(hit)
        total = hit.total_for(hit.values[0])
        if table.explaining:
            _report(table, hit, total, toughness, "damage, rerolled")
        if total < best:
            table.note(attacker, "the earlier damage stands", edge.rule)
        best = max(best, total)
    return best


def _report(table: Table, hit: Hit, total: int, toughness: Tally | None, what: str) -> None:
    target, weapon, mark = hit.target, hit.weapon, ""
    if hit.attacker is target:
        what = f"{what} from {weapon.name}"
        mark = "unconfirmed" if weapon.name == COLLISION else weapon.mark
    elif weapon.damage[0].too_heavy:
        what, mark = f"{what}, its die capped by Strength", "unconfirmed"
    if hit.doubled:
        what = f"{what}, doubled by {hit.doubled.source}"
    effect = _effect(hit, total - hit.need) if toughness else ""
    entry = Entry(hit.attacker, what, effect, "SH-DMG-4", mark).rolled(hit, [total])
    if hit.attacker is not target:
        entry.at(target)
    if toughness:
        terms = list(toughness.terms or [])
        shield = target.can.energy_shield
        if shield and target.shield:
            terms.append(Term(shield.source, target.shield, "", shield.mark))
        entry.against(hit.need, "Toughness", terms)
    table.tell(entry.tone("harm" if toughness and total >= hit.need else "failure"))


def _effect(hit: Hit, margin: int) -> str:
    if margin < 0:
        return "drains the shield" if hit.target.shield else "no effect"
    wounds = _wounds(hit, margin)
    if not hit.target.profile.acts:
        return wounds_text(wounds) if wounds else "no wound"
    if wounds and margin < RAISE:
        return "Shaken again: 1 wound"
    return wounds_text(wounds) if wounds else "Shaken"


def _wounds(hit: Hit, margin: int) -> int:
    target = hit.target
    if target.can.invulnerable and not target.profile.chosen("weakness", hit.weapon.trapping):
        return 0
    if margin >= RAISE:
        cap = target.profile.rules.wound_cap
        return min(cap, margin // RAISE) if cap else margin // RAISE
    breaks = target.can.inanimate or (target.shaken and not target.can.hardy)
    return 1 if breaks else 0


def _suffer(table: Table, field: Field, hit: Hit, margin: int) -> None:
    target = hit.target
    if target.profile.vehicle is not None:
        land_all(table, field, batter(table, field, hit, margin, hit.weapon.name == COLLISION))
        return
    wounds = _wounds(hit, margin)
    if target.can.inanimate:
        target.harm += wounds
        take_out(table, field, target, "wrecked", "SC-OBJ-1")
        return
    if wounds:
        was_out = target.out
        wounds = soak(table, field, target, wounds, hit if hit.key else None)
        if target.out and not was_out:
            return
        if not wounds:
            if target.shaken:
                unshake(target)
            return
        if target.can.unstoppable:
            wounds = _withstand(table, hit, wounds, target.can.unstoppable)
        wound(table, field, target, wounds, hit.nonlethal, hit.location)
        if target.profile.chosen("fast-regeneration", hit.weapon.trapping):
            target.lasting += wounds
    elif not target.out:
        set_shaken(field, target)
    hit.hurt = True
    if (hit.dropped or target.can.berserk or target.can.glasses) and not field.previewing:
        _reel(table, field, hit, wounds)
    if hit.attacker.can.paralysis and hit.attacker is not target and not field.previewing:
        _paralyse(table, field, hit.attacker, target)


def _withstand(table: Table, hit: Hit, wounds: int, limit: Term) -> int:
    """SA-MON-3. It comes after the Soak."""
    target = hit.target
    joker = hit.attacker.joker and hit.attacker is not target
    if wounds <= limit.amount or joker or target.profile.chosen("weakness", hit.weapon.trapping):
        return wounds
    table.note(
        target, f"takes only {wounds_text(limit.amount)}: {limit.source}", limit.rule, limit.mark
    )
    return limit.amount


def _reel(table: Table, field: Field, hit: Hit, wounds: int) -> None:
    """What follows from being hurt: a knockout (SA-MOD-4), lost glasses, or a rage."""
    target = hit.target
    if hit.dropped and field.rules.drop_knocks_out and not target.out:
        check = Check(table, field, target, target.profile.vigor, "knockout", BITS["knockout"])
        if hit.location == "head":
            check.add(field.terms.knockout)
        check.most = 0
        check.outcomes = ["out for about half an hour", "stays awake"]
        if not make(table, field, check):
            take_out(table, field, target, "unconscious", "SA-MOD-4")
    glasses = target.can.glasses
    worn = glasses and not (target.out or "glasses-off" in target.circumstances)
    if glasses and worn and wounds and roll_plain(table, target, "glasses: odd falls off", 6) % 2:
        target.set_circumstances([*target.circumstances, "glasses-off"])
        table.note(target, "is without glasses", glasses.rule)
        if glasses.amount:
            distract(table, target)
        if glasses.amount > 1:
            expose(table, target)
    provoke_rage(table, field, target)


def _paralyse(table: Table, field: Field, attacker: Fighter, target: Fighter) -> None:
    venom = attacker.can.paralysis
    if venom is None or target.out or target.paralysed or target.can.unliving:
        return
    facts = BITS["poison-or-disease"]
    check = Check(table, field, target, target.profile.vigor, "paralysis", facts)
    check.target = attacker  # which keeps its venom from the players
    check.add(venom)
    check.most = 0
    check.outcomes = ["paralysed", "shakes it off"]
    if not make(table, field, check):
        target.paralysed = roll_plain(table, target, "rounds paralysed", 6, 2)
