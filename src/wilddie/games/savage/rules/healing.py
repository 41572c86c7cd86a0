"""The Healing skill, natural healing, and the aftermath for Extras."""

from wilddie.core.table import Table
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.rules.checks import Check, make
from wilddie.games.savage.rules.facts import BITS
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import kill, set_fate, set_shaken, wound, wounds_text
from wilddie.games.savage.rules.injuries import heal_injuries
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.rerolls import fumbled


def check_patient(field: Field, healer: Fighter, order: Order, in_turn: bool) -> None:
    patient = order.targets[0]
    failing = patient.fate in ("bleeding", "dying")
    if healer.out and not order.anyway:
        raise Forbidden(f"{healer.name} is out of the fight, and can treat nobody")
    if order.task == "stabilise":
        if not failing:
            raise Refused(f"{patient.name} is not Bleeding Out")
        return
    if failing:
        raise Refused(f"{patient.name} must be stabilised first")
    if not patient.profile.acts or patient.fate in ("dead", "left"):
        raise Refused(f"{patient.name} is beyond Healing")
    if patient.can.machine:
        raise Refused(f"{patient.name} is mended with Repair")
    if not patient.wounds and not patient.out:
        raise Refused(f"{patient.name} has no wounds")
    if order.anyway:
        return
    if 0 < patient.wounds <= patient.old_wounds:
        raise Forbidden(f"the wounds of {patient.name} are over an hour old")
    if healer.id in patient.treated_by:
        raise Forbidden(f"{healer.name} has already tried to heal these wounds")
    if in_turn and not (healer.can.medic and healer.kit_uses):
        rules = field.rules
        each = " for each wound" if rules.healing_can_wound else ""
        medic = (
            ", except for a Medic with a field medic kit" if rules.entry("edges", "Medic") else ""
        )
        raise Forbidden(f"Healing takes 10 minutes{each}{medic}")


def _supplied(field: Field, check: Check, order: Order) -> None:
    if "no-supplies" in order.flags and not check.fighter.can.improviser:
        check.add(field.terms.no_supplies)


def stabilise(table: Table, field: Field, check: Check, order: Order) -> None:
    """SH-INCAP-5: one action, and the patient's wounds are no penalty."""
    patient = order.targets[0]
    _supplied(field, check, order)
    if patient.fate == "dying":
        check.add(field.terms.heart_rescue)
    check.most = 0
    check.outcomes = ["no change", "stable"]
    if make(table, field, check) and patient.fate in ("bleeding", "dying"):
        set_fate(field, patient, "unconscious")


def heal(table: Table, field: Field, check: Check, order: Order) -> None:
    """SH-SKILL-healing. It works only within an hour of the wound."""
    healer, patient = check.fighter, order.targets[0]
    if order.do == "task" and healer.kit_uses:
        healer.kit_uses -= 1
    if patient.fate == "down" and not patient.profile.wild:
        aftermath(table, field, patient, True)
        if patient.fate != "alive":
            return
    waking = patient.out and field.rules.waking_takes_a_roll
    if not waking:
        patient.treated_by = [*patient.treated_by, healer.id]
    _supplied(field, check, order)
    check.put(field.terms.patient_wounds, field.terms.patient_wounds.amount * patient.wounds)
    check.most = 1
    healed = min(make(table, field, check), 2, max(1, patient.wounds - patient.old_wounds))
    if healed and patient.fate != "dead":
        _mend(table, patient, 0 if waking else healed)
        if patient.out:
            _wake(table, field, patient)
    elif field.rules.healing_can_wound and patient.fate != "dead" and fumbled(table, check):
        table.note(patient, "is made worse", "SA-HEAL-1")
        tried = patient.treated_by
        wound(table, field, patient, 1, False)
        patient.treated_by = tried


def restore(table: Table, field: Field, patient: Fighter, wounds: int) -> None:
    """By a power, which also stops bleeding and brings the patient round (ruling)."""
    if patient.fate == "down" and not patient.profile.wild:
        aftermath(table, field, patient, True)
    if patient.fate != "dead":
        _mend(table, patient, wounds)
        if patient.out:
            _wake(table, field, patient)


def _mend(table: Table, fighter: Fighter, wounds: int) -> None:
    wounds = min(wounds, fighter.wounds)
    fighter.wounds -= wounds
    fighter.lasting = min(fighter.lasting, fighter.wounds)
    if wounds:
        table.note(fighter, f"heals {wounds_text(wounds)}", "SC-HEAL-1")
        heal_injuries(table, fighter)


def _wake(table: Table, field: Field, fighter: Fighter) -> None:
    set_fate(field, fighter, "")
    set_shaken(field, fighter)
    cited = field.rules.citation("wake")
    table.note(fighter, "is back in the fight, Shaken", cited.rule, cited.mark)


def heal_naturally(table: Table, field: Field, check: Check, order: Order) -> None:
    """SC-HEAL-2."""
    fighter = check.fighter
    steps = _natural_roll(table, field, check, fighter.wounds)
    if not steps and fumbled(table, check):
        table.note(fighter, "takes a turn for the worse", "SC-HEAL-2")
        wound(table, field, fighter, 1, False)
    days = days_to_heal(fighter)
    when = {1: "tomorrow", 5: "in five days"}.get(days, f"in {days} days")
    if fighter.wounds and fighter.fate != "dead":
        table.note(fighter, f"may roll again {when}", "SC-HEAL-2")


def days_to_heal(fighter: Fighter) -> int:
    """Between one natural healing roll and the next."""
    edge = fighter.can.healing_days
    return 1 if fighter.can.slow_regeneration else max(1, edge.amount) if edge else 5


def regenerate(table: Table, field: Field, fighter: Fighter) -> None:
    if fighter.fate in ("dead", "left") or (fighter.out and fighter.lasting > fighter.wounds):
        return
    if fighter.out or fighter.wounds > fighter.lasting:
        facts = BITS["natural-healing"]
        check = Check(table, field, fighter, fighter.profile.vigor, "regeneration", facts)
        _natural_roll(table, field, check, max(0, fighter.wounds - fighter.lasting))


def _natural_roll(table: Table, field: Field, check: Check, healable: int) -> int:
    fighter = check.fighter
    check.most = 1
    check.rule = "SC-HEAL-2"
    steps = left = min(make(table, field, check), 2)
    if left and fighter.out and fighter.fate != "dead":
        _wake(table, field, fighter)
        left -= 1
    _mend(table, fighter, min(left, healable))
    return steps


def aftermath(table: Table, field: Field, extra: Fighter, tended: bool = False) -> None:
    """SC-EXTRA-1 and SH-WOUND-1: whether a fallen Extra lives.

    One with a scratch gets up, unless that would change the fight. Then it leaves, or else waits
    for the healer by whom it is being `tended`.
    """
    wounds, extra.wounds = extra.wounds, 0  # which are no penalty on this roll
    check = Check(table, field, extra, extra.profile.vigor, "aftermath")
    extra.wounds = wounds
    gets_up = field.over and (field.called_off or not field.round or field.winner == extra.side)
    check.cite(field.rules.citation("aftermath"))
    check.outcomes = ["does not survive", "alive, but Incapacitated"]
    if gets_up or not tended:
        check.outcomes.append(
            f"only a scratch, and {'gets up' if gets_up else 'takes no more part'}"
        )
    check.most = len(check.outcomes) - 2
    successes = make(table, field, check)
    if not successes:
        kill(table, field, extra, check.rule)
    elif successes > 1 and check.most:
        extra.wounds = 0
        set_fate(field, extra, "" if gets_up else "left")
    else:
        set_fate(field, extra, "alive")
