"""Trait rolls that are not attacks: as a turn's action, or at any moment at the GM's word."""

from collections.abc import Callable
from typing import Final

from wilddie.core.data import suggest
from wilddie.core.rolls import Term
from wilddie.core.table import Table
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.rules import demolitions, healing, skills
from wilddie.games.savage.rules.checks import Check, make, skill_check
from wilddie.games.savage.rules.contests import help_from
from wilddie.games.savage.rules.facts import BITS, CIRCUMSTANCES, facts_named
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.orders import Order
from wilddie.games.savage.rules.powers.senses import deafened_by, observe
from wilddie.games.savage.rules.rerolls import fumbled
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, Rules
from wilddie.games.savage.rules.terms import GM_MODIFIER
from wilddie.games.savage.rules.vehicles import add_handling

# What a stat block written for the base game rolls, if it lacks the skill that took over.
OLDER_SKILLS: Final = {"climb": "climbing", "track": "tracking"}
# These change the one who rolls, or are one pair of hands' work, so a group cannot share a roll.
ONE_BY_ONE: Final = (
    *("heal", "stabilise", "natural-healing", "set-charge", "defuse", "hatred", "study", "rig"),
)
FEAR: Final = Term("Fear", 0, "SC-FEAR")


class Task:
    """`asks` names what a screen should offer: flags, or `target`, `attitude`, `climate`…"""

    def __init__(
        self,
        label: str,
        trait: str,
        procedure: Callable[[Table, Field, Check, Order], None],
        facts: str = "",
        asks: str = "",
        behaviour: str = "",
    ) -> None:
        self.label = label
        self.trait = trait
        self.procedure = procedure
        self.facts = facts_named(facts.split())
        self.asks = asks.split()
        self.behaviour = behaviour  # that a character must have to be offered it


TASKS: Final = {
    "roll": Task("Trait roll", "", skills.plain),
    "common-knowledge": Task("Common Knowledge", "smarts", skills.plain, "common-knowledge"),
    "climb": Task("Climb", "athletics", skills.climb, "climbing two-handed needs-mobility"),
    "jump": Task("Jump", "athletics", skills.jump, "needs-mobility", "run-up upward"),
    "sneak": Task("Sneak", "stealth", skills.sneak, "", "target active close guards"),
    "persuade": Task("Persuade", "persuasion", skills.persuade, "", "attitude"),
    "investigate": Task("Read a scene", "investigation", skills.investigate),
    "forage": Task("Forage", "survival", skills.forage, "", "climate"),
    "track": Task("Track", "survival", skills.track, "", "climate"),
    "heal": Task("Heal", "healing", healing.heal, "", "target no-supplies"),
    "stabilise": Task("Stabilise", "healing", healing.stabilise, "", "target no-supplies"),
    "treat": Task("Treat poison or disease", "healing", skills.treat),
    "natural-healing": Task("Natural healing", "vigor", healing.heal_naturally, "natural-healing"),
    "repair": Task("Repair", "repair", skills.repair, "", "target no-tools"),
    "set-charge": Task(
        "Set a charge",
        "demolitions",
        demolitions.set_charge,
        "explosives",
        "damage minutes shared-fuse",
    ),
    "spot-trap": Task(
        "Spot a trap", "notice", demolitions.spot_trap, "traps", "charge target minutes"
    ),
    "defuse": Task(
        "Defuse", "demolitions", demolitions.defuse, "explosives traps", "charge damage complex"
    ),
    "size-charge": Task("Size a charge", "demolitions", skills.size_charge),
    "fear": Task("Fear", "spirit", skills.fear, "fear resisting", "gore"),
    "hazard": Task("Hardship", "vigor", skills.endure, "fatigue environment", "bruises"),
    "poison": Task("Poison or disease", "vigor", skills.endure, "fatigue poison-or-disease"),
    "bench-thump": Task("Bench Thump", "spirit", skills.bench_thump, behaviour="bench_thump"),
    "hatred": Task("Curb Hatred", "spirit", skills.curb_hatred, "", "target", "hatred"),
    "refuse": Task("Refuse a request", "spirit", skills.refuse, "", "target", "sucker"),
    "study": Task("Study a skill", "smarts", skills.study, "", "aids", "study"),
    "rig": Task("Rig a charge", "repair", skills.rig, behaviour="rig_device"),
}
# What a pack's `citations` may name.
PROCEDURES: Final = [*TASKS, "group", "wake", "aftermath", "injury", "fright"]


def trait_of(rules: Rules, task: str) -> str:
    return rules.task_trait(task, rules.fear_trait if task == "fear" else TASKS[task].trait)


def trait_for(field: Field, order: Order) -> str:
    return trait_of(field.rules, order.task or "roll") or order.trait


def situations_table(field: Field, task: str, trait: str) -> str:
    return "knowledge" if task == "roll" and field.rules.skill(trait).get("focus") else task


def circumstances_for(fighter: Fighter, task: str, trait: str) -> list[str]:
    """Those that could change this roll, so that a screen offers no others."""
    profile = fighter.profile
    rolled = profile.trait(trait_of(profile.rules, task) or trait)
    modifiers = rolled.modifiers
    if rolled.social or (rolled.key == "intimidation" and fighter.can.reputation):
        modifiers = modifiers + profile.modifiers.get("charisma", [])
    named = 0
    for modifier in modifiers:
        named |= modifier.when | modifier.unless
    named &= ~TASKS[task].facts
    return [name for name in CIRCUMSTANCES if named & facts_named([name])]


def check_task(field: Field, order: Order) -> None:
    task = TASKS.get(order.task or "roll")
    if task is None:
        raise Refused(f"there is no task {order.task!r}", hint=suggest(order.task, TASKS))
    rules, trait = field.rules, trait_for(field, order)
    if order.task == "study" and not rules.skill(order.aids):
        hint = suggest(order.aids, rules.data["skills"])
        raise Refused("say which skill is studied", hint=hint)
    rows = rules.data.get("situations", {}).get(
        situations_table(field, order.task or "roll", trait), {}
    )
    groups = []
    for name in order.situations:
        if name not in rows:
            raise Refused(f"{name!r} is no modifier of this roll", hint=suggest(name, rows))
        groups.append(rows[name].get("group", name))
    if len(set(groups)) < len(groups):
        raise Refused("only one modifier of each kind applies, such as one for the light")
    if order.charge:
        demolitions.charge_numbered(field, order.charge)
    needs_target = order.task in ("heal", "stabilise") or (
        order.task == "spot-trap" and not order.charge
    )
    if needs_target and not order.targets:
        raise Refused(f"{task.label} needs a target")
    if "group" in order.flags and order.task in ONE_BY_ONE:
        raise Refused(f"{task.label} is rolled by each for itself")
    unnamed = order.task == "sneak" and skills.watched(order) and not order.targets
    if unnamed and order.amount not in [float(sides) for sides in skills.GUARDS_DICE]:
        raise Refused("say who keeps watch, or give the sides of their Notice die as `amount`")
    for fighter in order.actors:
        known = [*ATTRIBUTES, *fighter.profile.skills, *rules.data["skills"]]
        if not (rules.skill(trait) or rules.trait_key(trait) in known):
            raise Refused(f"there is no trait {trait!r}", hint=suggest(trait, known))
        if not fighter.profile.acts or fighter.fate == "dead":
            raise Refused(f"{fighter.name} cannot roll")
        if task.behaviour and not getattr(fighter.can, task.behaviour) and not order.anyway:
            raise Forbidden(f"{fighter.name} lacks the Edge or Hindrance for {task.label}")
        if order.task in ("heal", "stabilise"):
            healing.check_patient(field, fighter, order, order.do == "task")
        if not order.anyway:
            _check_time(field, fighter, order)
    for helper in [] if rules.support else order.helpers:
        if not helper.profile.trait(trait).trained and not order.anyway:
            raise Forbidden(f"{helper.name} needs the skill in order to help")


def _check_time(field: Field, fighter: Fighter, order: Order) -> None:
    if order.task == "study" and fighter.studying == field.rules.trait_key(order.aids):
        raise Forbidden(f"{fighter.name} has just studied that, and a retry takes an hour")
    if order.task == "rig" and order.do == "task":
        moved = fighter.moved or "moved" in order.flags or "ran" in order.flags
        if moved or fighter.done or order.more:
            raise Forbidden("rigging a charge takes the whole turn")


def perform(table: Table, field: Field, fighter: Fighter, order: Order) -> None:
    name = order.task or "roll"
    task = TASKS[name]
    trait = trait_for(field, order)
    older = OLDER_SKILLS.get(name, "")
    if older in fighter.profile.skills and trait not in fighter.profile.skills:
        trait = older
    facts = task.facts | facts_named(order.circumstances)
    check = skill_check(
        table, field, fighter, trait, task.label.lower() if task.trait else "", facts
    )
    check.cite(field.rules.citation(name))
    if fighter.aboard:
        add_handling(field, check)
    target = check.target = order.targets[0] if order.targets else None
    if order.do == "task":
        fighter.done.append(f"{name} {trait}")
        check.as_action(field, target)
    elif field.spells and target is not None:
        check.add_rapport(field, target)
    if target is not None:
        observe(field, check, target)
    if silence := deafened_by(field, check):
        table.note(fighter, f"hears nothing: {silence}", "SA-PWR-sound-silence")
        return
    situations = field.rules.situations(situations_table(field, name, trait))
    for situation in order.situations:
        check.add(situations[situation])
    check.put(FEAR if name == "fear" else GM_MODIFIER, order.modifier)
    check.need = order.need or check.need
    if "group" in order.flags:
        skills.add_group_die(field, check)
        cited = field.rules.citation("group")
        table.note(fighter, f"rolls for a group of {len(order.actors)}", cited.rule, cited.mark)
    _cooperate(table, field, check, order, trait)
    task.procedure(table, field, check, order)
    clumsy = fighter.can.breaks_devices
    if clumsy and facts & BITS["device"] and check.values and fumbled(table, check):
        table.note(fighter, "breaks the device", clumsy.rule)


def _cooperate(table: Table, field: Field, check: Check, order: Order, trait: str) -> None:
    """SC-GROUP-2 and SA-TEST-2."""
    help = 0
    for helper in order.helpers:
        aid = skill_check(table, field, helper, trait, "help", check.facts | BITS["support"])
        check.fighter.apply(
            check.fighter.profile.modifiers.get("supported", []), aid, 0, aid.weapon
        )
        successes = make(table, field, aid)
        help += help_from(table, aid, successes) if field.rules.support else successes
    check.add_help(field, help)
