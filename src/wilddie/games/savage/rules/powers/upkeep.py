"""What time does to powers: durations, renewal, disruption, shaking off and recharge."""

from typing import Final

from wilddie.core.data import Json
from wilddie.core.questions import Choice
from wilddie.core.table import Table
from wilddie.games.savage.rules.checks import make, skill_check
from wilddie.games.savage.rules.damage import land, land_all
from wilddie.games.savage.rules.facts import AGAINST_POWER, AREA, RESISTING
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import shake
from wilddie.games.savage.rules.hits import Hit, add_weakness
from wilddie.games.savage.rules.physique import amount
from wilddie.games.savage.rules.powers.arcana import arcana_of, points_of
from wilddie.games.savage.rules.powers.book import ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, casting_of
from wilddie.games.savage.rules.powers.effects import STRONG, conjured
from wilddie.games.savage.rules.powers.places import track
from wilddie.games.savage.rules.powers.points import pay, points_text, regain, surge
from wilddie.games.savage.rules.powers.spells import (
    borne_by,
    castings,
    end_spells,
    held_by,
    of_this_fight,
    refit,
)
from wilddie.games.savage.rules.powers.walls import face, touches

OUTLASTS_A_FIGHT: Final = 5 * ROUNDS_A_MINUTE


class Renewal(Choice):
    def __init__(self, field: Field, caster: Fighter, spells: list[Json], price: int) -> None:
        super().__init__(caster.id, "renew")
        self.field = field
        self.caster = caster
        self.spells = spells
        self.price = price

    def stands(self) -> bool:
        running = any(spell is self.spells[0] for spell in self.field.spells)
        return running and not self.caster.out and points_of(self.caster) >= self.price

    def prompt(self) -> str:
        return f"The {self.spells[0]['power']} of {self.caster.name} runs out. Keep it up?"

    def options(self) -> dict[str, str]:
        return {"renew": f"Pay {points_text(self.price)}", "end": "Let it end"}


def upkeep_rule(field: Field) -> str:
    return str(casting_of(field.rules).get("upkeep_rule", ""))


def turn_begins(table: Table, field: Field, fighter: Fighter) -> None:
    if fighter.joker:
        surge(table, fighter)
    for spell in field.spells:
        if "shields" in spell:
            face(field, spell)
    for spell in borne_by(field, fighter):
        if "lingers" in spell:
            end_spells(table, field, [spell], "")
            land(table, field, _hit(table, spell, spell["lingers"], fighter, fighter, AREA))


def _hit(table: Table, spell: Json, dice: str, source: Fighter, victim: Fighter, facts: int) -> Hit:
    ap, heavy = spell.get("ap", 0), spell.get("heavy", False)
    weapon = conjured(spell["power"], dice, spell.get("trapping", ""), ap, heavy)
    hit = Hit(table, source, victim, weapon, facts | AGAINST_POWER, 0)
    add_weakness(hit)
    return hit


def turn_ends(table: Table, field: Field, fighter: Fighter) -> None:
    for spell in borne_by(field, fighter):
        if "aura" in spell and not fighter.out:
            near = [f for f in field.standing if f is not fighter and _touches(field, f, fighter)]
            land_all(table, field, [_hit(table, spell, spell["aura"], fighter, f, 0) for f in near])
        if "shake_off" in spell and not fighter.out:
            _shake_off(table, field, fighter, spell)
        if "turns" in spell:
            spell["turns"] -= 1
            if spell["turns"] <= 0:
                end_spells(table, field, [spell], "it wears off")
    for spell in field.spells:
        if "contact" in spell and touches(field, spell, fighter):
            land(table, field, _hit(table, spell, spell["contact"], fighter, fighter, 0))
    for spells in castings(held_by(field, fighter)):
        if spells[0]["until"] <= field.round:
            _run_out(table, field, fighter, spells)


def _touches(field: Field, other: Fighter, bearer: Fighter) -> bool:
    """With no map a whole side stands on one spot, so only foes in melee are known to be near."""
    known = field.space.mapped or other.side != bearer.side
    return known and not field.enclosed(other) and field.space.adjacent(other, bearer)


def _shake_off(table: Table, field: Field, bearer: Fighter, spell: Json) -> None:
    facts = RESISTING | AGAINST_POWER
    check = skill_check(table, field, bearer, spell["shake_off"], "shake off", facts)
    check.put(STRONG, spell.get("strong", 0))
    check.most = 0 if spell["gives"][0] == spell["gives"][-1] else 1
    name = spell["power"]
    check.outcomes = [f"{name} holds", *[f"{name} weakens"] * check.most, "throws it off"]
    successes = make(table, field, check)
    if successes > check.most:
        end_spells(table, field, [spell], "thrown off")
    elif successes:
        spell["gives"] = spell["gives"][:-1]
        refit(field, bearer)


def _run_out(table: Table, field: Field, caster: Fighter, spells: list[Json]) -> None:
    """SC-POWER-3 and SA-POWER-3."""
    question = Renewal(field, caster, spells, spells[0]["upkeep"] * len(spells))
    if not (question.stands() and not field.decided and table.ask(question) == "renew"):
        end_spells(table, field, spells, "its time is up", upkeep_rule(field))
        return
    pay(table, caster, question.price, upkeep_rule(field))
    rounds = casting_of(field.rules).get("renews_for", 0)
    for spell in spells:
        brief = rounds and spell["lasts"] < ROUNDS_A_MINUTE
        spell["until"] = field.round + (rounds if brief else spell["lasts"])


def settle(table: Table, field: Field) -> None:
    """After each step or act: what its events did to the casters and the bearers."""
    for spell in field.spells:
        if "link" in spell:
            _share_pain(table, field, spell)
    jolts, field.jolts = field.jolts, {}
    for id, damage in jolts.items():
        _hold_on(table, field, field.by_id[id], damage)
    for spell in field.spells:
        caster, bearer = field.by_id[spell["caster"]], field.by_id[spell["bearer"]]
        if "lasts" in spell and caster.out:
            end_spells(table, field, [spell], "its caster is out", upkeep_rule(field))
        elif (
            bearer.fate in ("dead", "left", "wrecked")
            or (bearer.out and "lasts" not in spell)
            or (bearer.out and "summoned" in spell)
            or ("exposes" in spell and bearer not in field.acting)
        ):
            end_spells(table, field, [spell], "")
        elif "patch" in spell:
            track(field, spell)
        elif "shields" in spell:
            face(field, spell)
        elif "asleep" in spell and not bearer.out:
            end_spells(table, field, [spell], "woken")
    # A caster who stays on Hold, or is Surprised, has no turn for them to end on.
    for spells in castings([s for s in field.spells if s.get("until", field.round) < field.round]):
        _run_out(table, field, field.by_id[spells[0]["caster"]], spells)


def _share_pain(table: Table, field: Field, spell: Json) -> None:
    """SA-PWR-mind-link: one roll for all the wounds of one action."""
    hurt = field.by_id[spell["bearer"]]
    felt, spell["link"] = spell["link"], hurt.harm
    for other in field.spells if hurt.harm > felt else []:
        mind = field.by_id[other["bearer"]]
        linked = (other["caster"], other["number"]) == (spell["caster"], spell["number"])
        if linked and mind is not hurt and not mind.out:
            check = skill_check(table, field, mind, "smarts", "shared pain", RESISTING)
            check.most = 0
            check.rule = spell["rule"]
            check.outcomes = ["feels the wound", "bears it"]
            if not make(table, field, check):
                shake(table, field, mind, spell["rule"])


def _hold_on(table: Table, field: Field, caster: Fighter, damage: int) -> None:
    """Disruption (SC-POWER-2, SA-POWER-3)."""
    by_damage = casting_of(field.rules)["disruption"] == "damage"
    if caster.out or not held_by(field, caster) or (by_damage and not damage):
        return
    trait = arcana_of(caster.profile).skill() if by_damage else "smarts"
    check = skill_check(table, field, caster, trait, "keep powers up")
    check.need = damage if by_damage else check.need
    check.most = 0
    check.rule = upkeep_rule(field)
    check.outcomes = ["loses them", "keeps them up"]
    if not make(table, field, check):
        end_spells(table, field, held_by(field, caster), "disrupted", upkeep_rule(field))


def after_step(table: Table, field: Field) -> None:
    if field.over:
        brief = [
            spell
            for spell in field.spells
            if spell.get("lasts", 0) < OUTLASTS_A_FIGHT or of_this_fight(spell)
        ]
        end_spells(table, field, brief, "the fight is over")
    settle(table, field)


def hours_pass(table: Table, field: Field, hours: int) -> None:
    """Powers run down, and points return, though perhaps not in an hour that a power lasts."""
    settings = casting_of(field.rules)
    busy: dict[str, int] = {}  # hours, by caster
    over = []
    for spell in field.spells:
        left = 0
        if spell.get("lasts", 0) >= ROUNDS_AN_HOUR:
            left = 1 + max(0, spell["until"] - field.round) // ROUNDS_AN_HOUR
            spell["until"] -= hours * ROUNDS_AN_HOUR
        if left <= hours:
            over.append(spell)
        if settings["upkeep_stops_recharge"]:
            busy[spell["caster"]] = max(busy.get(spell["caster"], 0), min(left, hours))
    end_spells(table, field, over, "its time is up", upkeep_rule(field))
    for fighter in field.fighters:
        if fighter.spent and fighter.fate != "dead":
            rate = max(settings["recharge"], amount(fighter.can.recharge))
            if busy.get(fighter.id):
                table.note(fighter, "regains nothing while keeping a power up", upkeep_rule(field))
            regain(table, fighter, rate * (hours - busy.get(fighter.id, 0)), upkeep_rule(field))
