"""A game night between its fights. Besides `roll`, `set`, `damage`, `give`, `bleed`, `drink` and
the acts for powers, which are as in a fight, its acts are:

hour       the healing hour runs out, powers and drink wear off, and Power Points return
rest       everyone loses their Fatigue
days       days (five, unless given), situations: the hurt roll for natural healing as it falls due
resupply   everyone's ammunition, thrown weapons and kits are made up
reload     who reloads every gun
xp         who has `xp` in all
gained     who keeps only these `hindrances` of those gained in play

`end-night` takes `xp`, the award to each who attended. Under rules without XP, both count Advances.
"""

from collections.abc import Callable

from wilddie.core.company import GM, Company, Member
from wilddie.core.data import Fields, Json
from wilddie.core.entries import Entry
from wilddie.core.questions import Ticks
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.errors import Refused
from wilddie.games.savage.creation.character import cite
from wilddie.games.savage.evening.keeping import camp, experience, kept_by, resting
from wilddie.games.savage.experience import advances_for, as_counted, as_xp, count_text, counts_xp
from wilddie.games.savage.pack_check import rules_for
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import FATE_WORDS, set_fate, wounds_text
from wilddie.games.savage.rules.healing import days_to_heal
from wilddie.games.savage.rules.injuries import get_over
from wilddie.games.savage.rules.muster import starting_bennies
from wilddie.games.savage.rules.overrides import apply_act
from wilddie.games.savage.rules.passing import (
    EMBOLDENED,
    HOURS_A_DAY,
    STUDIED,
    go_without,
    hour_passes,
    rigged_charge,
)
from wilddie.games.savage.rules.powers.acts import POWER_ACTS
from wilddie.games.savage.rules.powers.arcana import arcana_of, points_of
from wilddie.games.savage.rules.powers.upkeep import hours_pass
from wilddie.games.savage.rules.rulebook import FOR_A_DAY, Rules

USUAL_AWARD = 2
MOST_XP = 999
USUAL_DAYS = 5
MOST_DAYS = 30
AS_IN_A_FIGHT = ("roll", "set", "damage", "give", "bleed", "drink", *POWER_ACTS)


def bennies_text(count: int) -> str:
    return "1 benny" if count == 1 else f"{count} bennies"


def advances_due(taken: int, xp: int) -> int:
    return max(0, advances_for(xp) - taken)


def usual_award(rules: Rules) -> int:
    """An Advance does not come every night, so the GM must ask for one."""
    return USUAL_AWARD if counts_xp(rules) else 0


def arrive(table: Table, company: Company, member: Member) -> None:
    rules = rules_for(company.pack)
    bennies = starting_bennies(resting(member, rules))
    member.kept.update(bennies=bennies, pool=rules.pool_bennies_per_player)
    member.kept.pop("gadgets", None)
    table.note(member, f"is dealt {bennies_text(bennies)}", "SH-BEN-1")


def end_night(table: Table, company: Company, act: Fields) -> None:
    rules = rules_for(company.pack)
    award, rule = act.whole("xp", usual_award(rules), 0, MOST_XP), cite(rules, "experience")
    for member in company.members:
        member.kept.update(bennies=0, pool=0)
        if member.last_night == company.night and award and member.kept.get("fate") != "dead":
            had = as_counted(rules, experience(member.sheet, member.kept))
            member.kept["xp"] = min(MOST_XP, as_xp(rules, had + award))
            table.note(member, f"earns {count_text(rules, award)}", rule)


def standing(member: Member, rules: Rules) -> str:
    fighter, xp = resting(member, rules), experience(member.sheet, member.kept)
    due = advances_due(len(member.sheet.get("advances", [])), xp)
    parts = [
        FATE_WORDS.get(fighter.fate, "").removeprefix("is "),
        wounds_text(fighter.wounds) if fighter.wounds else "" if fighter.out else "unhurt",
        f"Fatigue {fighter.fatigue}" if fighter.fatigue else "",
        *member.kept.get("gained", []),
        *[_passing_text(fighter, ability) for ability in member.kept.get("passing", [])],
        "a rigged charge" if rigged_charge(fighter) else "",
        f"{points_of(fighter)}/{most} PP" if (most := arcana_of(fighter.profile).most) else "",
        *[s["power"] for s in member.kept.get("spells", []) if s["bearer"] == member.name],
        bennies_text(fighter.bennies) if fighter.bennies else "",
        count_text(rules, as_counted(rules, xp)),
        f"{counted(due, 'Advance')} to spend" if due else "",
    ]
    return ", ".join(filter(None, parts))


def _passing_text(fighter: Fighter, ability: Json) -> str:
    if ability["name"] != STUDIED:
        return str(ability["name"])
    return f"{fighter.profile.trait(ability['source']).name} d{ability['value']} by study"


def night_act(table: Table, company: Company, act: Fields) -> None:
    do = act.one_of("do", [*AS_IN_A_FIGHT, *_ACTS, "days", "xp", "gained"])
    if do in ("xp", "gained"):
        _correct(table, rules_for(company.pack), company.member(act), act)
        return
    field = camp(company)
    try:
        if do == "days":
            _days(company, table, field, act)
        else:
            _ACTS.get(do, apply_act)(table, field, act)
    finally:  # an act that waits for real dice shows what it has done so far
        for member in company.members:
            if member.id in field.by_id:
                member.kept.update(kept_by(field, field.by_id[member.id], member))


def _correct(table: Table, rules: Rules, member: Member, act: Fields) -> None:
    if act.text("do") == "xp":
        least, most = (as_counted(rules, xp) for xp in (experience(member.sheet, {}), MOST_XP))
        count = act.whole("xp", 0, least, most)
        member.kept["xp"], said = as_xp(rules, count), count_text(rules, count)
    else:
        left = act.texts("hindrances")
        member.kept["gained"] = [name for name in member.kept.get("gained", []) if name in left]
        said = "is rid of a Hindrance gained in play"
    table.tell(Entry(member, said, "by the GM").tone("override"))


def _let_time_pass(table: Table, field: Field, words: str, rule: str) -> None:
    for fighter in field.fighters:
        if fighter.fate in ("bleeding", "dying"):
            hint = "Stabilise them first, or let the rounds pass."
            raise Refused(f"{fighter.name} {FATE_WORDS[fighter.fate]}", hint=hint)
    table.note(None, words, rule)
    for fighter in field.fighters:
        fighter.old_wounds = fighter.wounds
        fighter.treated_by = []


def _hour(table: Table, field: Field, act: Fields) -> None:
    _let_time_pass(table, field, "An hour passes: only time will heal these wounds", "SC-HEAL-1")
    hours_pass(table, field, 1)
    for fighter in field.fighters:
        hour_passes(table, field, fighter)
    asleep = {f.id: f.name for f in field.fighters if f.fate == "unconscious"}
    if asleep:
        asked = "Who comes round? Leave out anyone who is unconscious until healed."
        for id in table.ask(Ticks(GM, "come round", asked, asleep, [])):
            set_fate(field, field.by_id[id], "")
            table.note(field.by_id[id], "comes round", "SH-INCAP-1")


def _rest(table: Table, field: Field, act: Fields) -> None:
    for fighter in field.fighters:
        _refresh(table, fighter)


def _refresh(table: Table, fighter: Fighter) -> None:
    if fighter.fatigue:
        fighter.fatigue, fighter.fleeting = 0, []
        table.note(fighter, "is rested", "SC-FATIGUE-1")


def _live_through(table: Table, field: Field, days: int) -> None:
    needy = {f.id: f.name for f in field.fighters if f.can.dependency and f.fate != "dead"}
    asked = "Who goes without what they depend on, such as an hour a day in water?"
    deprived = table.ask(Ticks(GM, "go without", asked, needy, [])) if needy else []
    for fighter in field.fighters:
        fighter.studying = ""
        if fighter.can.emboldened:
            fighter.lose(EMBOLDENED)
        if fighter.id in deprived:
            go_without(table, field, fighter, days)
        else:
            _refresh(table, fighter)


def _days(company: Company, table: Table, field: Field, act: Fields) -> None:
    """A member's `days_hurt` counts towards its next roll, however the days are split up."""
    days = act.whole("days", USUAL_DAYS, 1, MOST_DAYS)
    _let_time_pass(table, field, f"{days} days pass" if days > 1 else "A day passes", "SC-HEAL-2")
    _live_through(table, field, days)
    hours_pass(table, field, days * HOURS_A_DAY)
    roll = {"do": "roll", "task": "natural-healing", "situations": act.texts("situations")}
    for member in company.members:
        fighter = field.by_id[member.id]
        get_over(table, fighter, FOR_A_DAY)
        waited = member.kept.pop("days_hurt", 0) + days
        while _mending(fighter) and waited >= days_to_heal(fighter):
            waited -= days_to_heal(fighter)
            apply_act(table, field, Fields({**roll, "who": fighter.id}))
        if _mending(fighter) and waited:
            member.kept["days_hurt"] = waited


def _mending(fighter: Fighter) -> bool:
    hurt = bool(fighter.wounds or fighter.out)
    return hurt and fighter.fate not in ("dead", "bleeding", "dying") and not fighter.can.machine


def _resupply(table: Table, field: Field, act: Fields) -> None:
    for fighter in field.fighters:
        fighter.ammo = fighter.profile.loads[:]
        fighter.kit_uses = fighter.profile.kit_uses
    table.note(None, "Everyone is resupplied")


def _reload(table: Table, field: Field, act: Fields) -> None:
    fighter = field.named(act.text("who"))
    for weapon in fighter.profile.weapons:
        if not weapon.thrown:
            fighter.ammo[weapon.index] = weapon.load
    table.note(fighter, "reloads")


_ACTS: dict[str, Callable[[Table, Field, Fields], None]] = {
    "hour": _hour,
    "rest": _rest,
    "resupply": _resupply,
    "reload": _reload,
}
