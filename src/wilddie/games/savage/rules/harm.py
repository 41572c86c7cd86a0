"""Being Shaken, wounds, Soak, Incapacitation and death."""

from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.questions import Choice, Offer
from wilddie.core.rolls import Roll
from wilddie.core.table import Table
from wilddie.games.savage.rules.chance import roll_plain
from wilddie.games.savage.rules.checks import Check, make
from wilddie.games.savage.rules.conditions import lose_hold, set_free
from wilddie.games.savage.rules.facts import BENNY, INCAPACITATION, RECOVERING, SOAKING
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import FATES, Fighter
from wilddie.games.savage.rules.injuries import injure
from wilddie.games.savage.rules.powers.points import pray
from wilddie.games.savage.rules.rulebook import FOR_A_DAY, PERMANENT, UNTIL_HEALED

FATE_WORDS: Final = {
    "left": "leaves the fight",
    "down": "is down",
    "alive": "is alive, but Incapacitated",
    "unconscious": "is unconscious",
    "dying": "is dying",
    "bleeding": "is Bleeding Out",
    "dead": "is dead",
    "wrecked": "is wrecked",
}


def wounds_text(wounds: int) -> str:
    return "1 wound" if wounds == 1 else f"{wounds} wounds"


class SoakQuestion(Choice):
    """`soaker` pays and rolls: the target itself, or the Ace at its controls."""

    def __init__(self, field: Field, soaker: Fighter, target: Fighter, wounds: int) -> None:
        self.who = soaker.id
        self.purpose = "soak"
        self.field = field
        self.soaker = soaker
        self.target = target
        self.wounds = wounds
        self.was_out = target.out

    def stands(self) -> bool:
        return self.field.bennies_for(self.soaker) > 0 and self.target.out == self.was_out

    def prompt(self) -> str:
        return f"{self.target.name} takes {wounds_text(self.wounds)}. Soak?"

    def options(self) -> dict[str, str]:
        return {"soak": "Benny: Soak", "take": f"Take {wounds_text(self.wounds)}"}

    def default(self) -> str:
        return "take"


def shake(table: Table, field: Field, fighter: Fighter, rule: str) -> None:
    """Shake by something other than damage, which never wounds (SH-SHAKEN-4)."""
    if fighter.out or not fighter.profile.acts:
        return
    if field.tied:
        field.delayed.append({"target": fighter.id, "shaken": rule})
        return
    table.note(fighter, "is already Shaken" if fighter.shaken else "is Shaken", rule)
    set_shaken(field, fighter)


def set_shaken(field: Field, fighter: Fighter) -> None:
    fighter.shaken = True
    if field.spells:
        field.jolts.setdefault(fighter.id, 0)
    if fighter.holding:
        lose_hold(field, fighter)
    elif fighter.begun:
        failure = field.rules.shaken[0]
        fighter.stalled = not failure.act
        fighter.pace_share = failure.move


def unshake(fighter: Fighter) -> None:
    fighter.shaken = fighter.stalled = False
    fighter.pace_share = 1.0
    fighter.frozen = 0


def recover(table: Table, field: Field, fighters: list[Fighter]) -> None:
    """SH-SHAKEN-2, with the three results as the pack sets them."""
    results = field.rules.shaken
    checks = [Check(table, field, f, f.profile.spirit, "recover", RECOVERING) for f in fighters]
    if len(checks) > 1:
        table.together([check for check in checks if not check.fighter.frozen])
    for check in checks:
        fighter, result = check.fighter, results[0]
        if fighter.frozen:
            fighter.frozen -= 1
            table.note(fighter, "cannot recover from Shaken yet", "SC-FEAR")
        else:
            check.most = 1
            if table.explaining:
                check.rule = "SH-SHAKEN-2"
                check.outcomes = [_recovery_text(row.recover, row.act) for row in results]
            result = results[min(make(table, field, check), 2)]
        if fighter.shaken:
            fighter.shaken = not result.recover
            fighter.stalled = not result.act
            fighter.pace_share = result.move


def _recovery_text(recovers: bool, acts: bool) -> str:
    if recovers:
        return "recovers and may act" if acts else "recovers, but may only move"
    return "still Shaken, but may act" if acts else "still Shaken"


def soak(table: Table, field: Field, target: Fighter, wounds: int, hit: Roll | None) -> int:
    """SH-BEN-5. Returns the wounds that are left."""
    if not field.bennies_for(target):
        return wounds
    if target.profile.wild or target.bennies:
        if table.ask(SoakQuestion(field, target, target, wounds)) != "soak":
            return wounds
    # Asking about the GM's pool for every Extra would stall the table.
    elif not table.offer(Offer(target.id, "soak", "GM's benny: Soak", hit)):
        return wounds
    field.spend_benny(target)
    check = Check(table, field, target, target.profile.vigor, "soak", SOAKING | BENNY)
    return cancel_wounds(table, field, check, wounds)


def cancel_wounds(table: Table, field: Field, check: Check, wounds: int) -> int:
    check.most = wounds - 1
    if table.explaining:
        check.rule = "SH-BEN-5"
        some = [f"cancels {wounds_text(count)} of {wounds}" for count in range(1, wounds)]
        check.outcomes = ["no help", *some, "no harm done"]
    successes, faith = make(table, field, check), check.fighter.can.holy_warrior
    if faith and check.trait.key == "vigor":
        successes = pray(table, check, faith)
    return max(0, wounds - successes)


def wound(
    table: Table, field: Field, fighter: Fighter, wounds: int, nonlethal: bool, called: str = ""
) -> None:
    """SH-WOUND-1 to 3."""
    most = fighter.profile.most_wounds
    fighter.harm += wounds
    fighter.old_wounds = min(fighter.old_wounds, fighter.wounds)
    fighter.wounds += wounds
    if fighter.treated_by:
        fighter.treated_by = []
    if fighter.wounds <= most and not fighter.out:
        set_shaken(field, fighter)
        return
    fighter.wounds = min(fighter.wounds, most)
    if field.previewing or not (fighter.profile.wild or nonlethal):
        take_out(table, field, fighter, "down", "SH-WOUND-1")
    elif nonlethal:
        roll_plain(table, fighter, "hours knocked out", 6)
        take_out(table, field, fighter, "unconscious", "SC-MELEE-12")
    else:
        _incapacitate(table, field, fighter, called)


def _incapacitate(table: Table, field: Field, fighter: Fighter, called: str) -> None:
    check = Check(table, field, fighter, fighter.profile.vigor, "incapacitation", INCAPACITATION)
    check.rule = "SH-INCAP-1"
    if fighter.can.hard_to_kill:
        check.mark = fighter.can.hard_to_kill.mark
    check.most = 1
    make(table, field, check)
    chart = field.rules.charts["incapacitation"]
    result = chart.rows[0][1] if check.critical else chart.read(check.total)
    if result == "dead" or (check.critical and field.rules.critical_failure_kills):
        kill(table, field, fighter, "SH-INCAP-1")
        return
    if field.rules.injuries:
        lasts = (PERMANENT, UNTIL_HEALED, FOR_A_DAY)[min(check.successes, 2)]
        if check.successes and chart.rows[0][1] == "dead":  # Deluxe's table
            table.note(fighter, f"has an injury {lasts}", "SC-INCAP-1", "unconfirmed")
        injure(table, field, fighter, lasts, called)
    if result == "bleeding" and fighter.can.machine:
        result = "unconscious"
    if result != "up":
        take_out(table, field, fighter, result, "SH-INCAP-1")
    elif not fighter.out:
        set_shaken(field, fighter)
        table.note(fighter, "stays up, Shaken", "SH-INCAP-1")


def take_out(table: Table, field: Field, fighter: Fighter, fate: str, rule: str) -> None:
    """For one who is out already, only a worse fate takes effect (SH-INCAP-4)."""
    if fighter.out and FATES.index(fate) <= FATES.index(fighter.fate):
        return
    set_fate(field, fighter, fate)
    if table.explaining:
        table.tell(Entry(fighter, FATE_WORDS[fate], "", rule).tone("harm"))


def set_fate(field: Field, fighter: Fighter, fate: str) -> None:
    """Put it out for that reason, or with no fate back into the fight."""
    fighter.fate = fate
    fighter.out = bool(fate)
    fighter.shaken = fighter.holding = fighter.fury = fighter.trapped = False
    fighter.compelled = ""
    if fighter.held_by or fighter.bound:
        set_free(field, fighter)
    if fighter.distracted or fighter.vulnerable or fighter.stunned:
        fighter.distracted = fighter.vulnerable = 0
        fighter.stunned = False
    for other in field.standing:
        if other.held_by and other.held_by == fighter.id:
            set_free(field, other)
        if other.compelled and other.compelled == fighter.id:
            other.compelled = ""
            other.fury = False
    if fate and fighter.profile.vehicle is not None:
        fighter.speed = 0
        fighter.driver = ""
        for occupant in field.occupants(fighter):
            occupant.aboard = ""
    if fate:
        field.count_out(fighter)
    else:
        field.count_heads()


def kill(table: Table, field: Field, fighter: Fighter, rule: str) -> None:
    edge = fighter.can.harder_to_kill
    if edge and roll_plain(table, fighter, f"{edge.source}: even survives", 6) % 2 == 0:
        set_fate(field, fighter, "unconscious")
        table.note(fighter, "is alive after all, and not bleeding", edge.rule)
    else:
        take_out(table, field, fighter, "dead", rule)


def bleed(table: Table, field: Field, fighter: Fighter) -> None:
    """A round passes for one who is Bleeding Out (SH-INCAP-2) or dying of a heart attack."""
    if fighter.fate == "dying":
        fighter.dies_in -= 1
        if fighter.dies_in <= 0:
            kill(table, field, fighter, "SC-FEAR")
        return
    check = Check(table, field, fighter, fighter.profile.vigor, "bleeding out", INCAPACITATION)
    check.need = field.rules.bleeding_death + 1
    check.most = 0
    check.rule = "SH-INCAP-2"
    check.outcomes = ["bleeds to death", "alive, and still bleeding"]
    if field.rules.bleeding_can_stop:
        check.most = 1
        check.rule = "SA-INCAP-2" if field.rules.bleeding_on_own_turn else "SC-INCAP-2"
        check.mark = "" if field.rules.bleeding_on_own_turn else "unconfirmed"
        check.outcomes = [*check.outcomes, "stable"]
    successes = make(table, field, check)
    if fighter.fate == "bleeding" and not successes:
        kill(table, field, fighter, "SH-INCAP-2")
    elif fighter.fate == "bleeding" and successes > 1 and field.rules.bleeding_can_stop:
        set_fate(field, fighter, "unconscious")


def tire(table: Table, field: Field, fighter: Fighter, can_fell: bool = True) -> None:
    """A level of Fatigue (SC-FATIGUE-1)."""
    if fighter.fatigue < field.rules.fatigue:
        fighter.fleeting = fighter.fleeting[: fighter.fatigue]  # some may have been taken off
        fighter.fatigue += 1
        table.note(fighter, f"now has {fighter.fatigue} Fatigue", "SC-FATIGUE-1")
    elif can_fell:
        if field.rules.fatigue_per_hour:
            roll_plain(table, fighter, "hours unconscious", 6, 2)
        take_out(table, field, fighter, "unconscious", "SC-FATIGUE-1")
