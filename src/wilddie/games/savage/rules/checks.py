"""Trait rolls: their modifiers, the Wild Die and bennies."""

from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.core.cards import BLACK_JOKER, card_value
from wilddie.core.entries import Entry
from wilddie.core.rolls import ANY_RAISES, UNROLLED, Roll, Tally, Term
from wilddie.core.table import Table
from wilddie.games.savage.rules.facts import INCAPACITATION, MELEE, RANGED, SOAKING
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import BOUND, MOST_SUPPORT, NEXT_ACTION, Fighter
from wilddie.games.savage.rules.profile import Trait
from wilddie.games.savage.rules.rerolls import read_afresh, second_tries
from wilddie.games.savage.rules.weapons import Weapon

TARGET_NUMBER: Final = 4
RAISE: Final = 4
LOW_CARD: Final = 5
HANDLED: Final = ("boating", "driving", "piloting")
OUTCOMES: Final = ["a failure", "a success", "a success with a raise"]


@mypyc_attr(free_list_len=1, acyclic=True)
class Check(Roll):
    """A trait roll with the modifiers that always apply. Add the rest, then call `make`."""

    step: int = RAISE
    target: Fighter | None = None
    outcomes: list[str] = OUTCOMES  # by successes; the last holds for any more
    most: int = ANY_RAISES  # raises that matter
    naturals: int = 1  # the highest natural roll that matters
    rerolls: bool = True
    opposed: bool = False
    shuns_ones: bool = False  # a natural roll up to `naturals` is worse than any total
    rule: str = ""
    mark: str = ""
    confirmed: bool = False  # an Extra's natural 1 has had its second die
    eased: bool = False
    is_action: bool = False
    helped: int = 0

    def __init__(
        self,
        table: Table,
        field: Field,
        fighter: Fighter,
        trait: Trait,
        purpose: str,
        facts: int = 0,
        weapon: Weapon | None = None,
    ) -> None:
        # Roll's own fields are set here, as a call to its `__init__` would cost as much again.
        self.bonus = 0
        self.terms = [] if table.explaining or fighter.profile.weighs_penalties else None
        self.who = fighter.id
        self.purpose = purpose
        self.dice = trait.dice
        self.need = TARGET_NUMBER
        self.values = UNROLLED
        self.fighter = fighter
        self.trait = trait
        self.facts = facts
        self.weapon = fighter.readied() if weapon is None else weapon
        self.count = 1  # trait dice; any die after them is the Wild Die
        self.total = 0
        self.successes = 0  # 1 for a success, and 1 for each raise
        self.critical = False

        if trait.attack_modifiers:  # which hold all the others
            modifiers = trait.attack_modifiers if facts & (MELEE | RANGED) else trait.modifiers
            fighter.apply(modifiers, self, facts, self.weapon)
        if field.leaders:
            field.lead(fighter, trait.key, self, facts, self.weapon)
        terms = field.terms
        if fighter.wounds and not (facts & INCAPACITATION and fighter.can.hard_to_kill):
            self.put(terms.wounds, terms.wounds.amount * fighter.wound_penalty())
        if fighter.fatigue:
            self.put(terms.fatigue, terms.fatigue.amount * fighter.fatigue)
            numb = fighter.can.numb
            if numb:  # for as much as wounds have left of it
                self.put(numb, min(fighter.fatigue, max(0, numb.amount - fighter.wounds)))
        if fighter.joker:
            self.add(terms.joker)
        if fighter.prone and trait.key == "fighting" and not facts & RANGED:
            self.add(terms.prone)
        if fighter.distracted or fighter.bound == BOUND:
            self.add(terms.distracted)
        if fighter.supports:
            self.add_help(field, fighter.supports.get(trait.key, 0))

    def as_action(self, field: Field, target: Fighter | None) -> None:
        """Add what touches only the actions of its own turn."""
        fighter, terms = self.fighter, field.terms
        others = len(fighter.done) + fighter.more - 1
        if others > 0:
            self._share_turn(field, others)
        if fighter.supports:
            self.add_help(field, fighter.supports.get(NEXT_ACTION, 0))
            fighter.set_support(NEXT_ACTION, 0)
        if fighter.held_by and not fighter.trapped and self.purpose != "escape":
            self.add(terms.grappled)
        if fighter.adrenaline:
            self.add(terms.adrenaline)
        if target is not None and (fighter.provoked or fighter.cowed or field.spells):
            self.single_out(field, target, self)
        fighter.rolled = self.is_action = True

    def single_out(self, field: Field, target: Fighter, tally: Tally) -> None:
        """Add what an action gets against this target alone."""
        fighter = self.fighter
        if fighter.provoked not in ("", target.id) and target.side != fighter.side:
            tally.add(field.terms.provoked)
        self.press_advantage(field, target, tally)
        if field.spells:
            self.add_rapport(field, target, tally)

    def _share_turn(self, field: Field, others: int) -> None:
        fighter, terms = self.fighter, field.terms
        both = fighter.can.two_fisted and "off hand" in fighter.done and "attack" in fighter.done
        if both or "paired" in fighter.used:
            others -= 1
        ran = "run" in fighter.done
        if ran and field.rules.free_running:
            others -= 1
            self.add(terms.running)
        self.put(terms.multi_action, terms.multi_action.amount * others)
        quick = fighter.can.quickness
        if quick:
            self.put(quick, min(quick.amount, -terms.multi_action.amount * others))
        if ran and fighter.can.steady_runner:
            self.add(fighter.can.steady_runner)

    def ease(self) -> None:
        """Take off the penalties that an Edge ignores. Call it when all are in."""
        if self.eased:
            return
        self.eased = True
        fighter = self.fighter
        penalty = -sum([term.amount for term in self.terms or [] if term.amount < 0])
        ace, planner = fighter.can.sure_handling, fighter.can.calculating
        if ace and self.trait.key in HANDLED:
            self.put(ace, min(penalty, ace.amount))
            penalty -= min(penalty, ace.amount)
        low = 0 <= fighter.card < BLACK_JOKER and card_value(fighter.card) <= LOW_CARD
        if planner and penalty and low and self.is_action and "calculated" not in fighter.used:
            fighter.use("calculated")
            self.put(planner, min(penalty, planner.amount))

    def add_rapport(self, field: Field, target: Fighter, tally: Tally | None = None) -> None:
        """What a power of its own, such as Empathy, adds against this target."""
        best = Term("")
        for spell in field.spells:
            if (spell["caster"], spell["bearer"]) == (self.who, target.id):
                bonus = spell.get("rapport", {}).get(self.trait.key, 0)
                best = Term(spell["power"], bonus) if bonus > best.amount else best
        (tally or self).add(best)

    def press_advantage(self, field: Field, target: Fighter, tally: Tally) -> None:
        if target.id in self.fighter.cowed:
            self.fighter.cowed.remove(target.id)
            tally.add(field.terms.test_of_will)

    def add_help(self, field: Field, bonus: int) -> None:
        """All of it shares one cap, from which only cooperation frees Strength (SC-GROUP-2)."""
        if field.rules.support or self.trait.key != "strength":
            bonus = min(bonus, MOST_SUPPORT - self.helped)
        self.helped += bonus
        self.put(field.terms.help, field.terms.help.amount * bonus)

    def cite(self, source: Term) -> None:
        self.rule, self.mark = source.rule, source.mark

    def gains_by(self, bonus: int) -> bool:
        """Whether so much more would bring a success or a raise that matters."""
        margin = self.total + bonus - self.need
        return margin >= 0 and self.successes <= min(self.most, margin // RAISE)

    def exact_to(self) -> int:
        return self.naturals

    def raises(self) -> int:
        return self.most

    def results(self) -> int:
        return self.count

    def title(self) -> str:
        named = self.purpose not in ("", self.trait.key)
        return f"{self.purpose.capitalize()} ({self.trait.name})" if named else self.trait.name

    def read(self) -> None:
        """Work out the result from `values`."""
        values = self.values
        best = values[0]
        if len(values) > 1:
            if values[1] > best:
                best = values[1]
            self.critical = best == 1
        self.total = total = best + self.bonus
        missed = total < self.need or self.critical
        self.successes = 0 if missed else 1 + (total - self.need) // RAISE

    def all_but_fails(self) -> bool:
        """Whether several dice and a Wild Die are a critical failure (SH-ROLL-9, SA-BEN-2)."""
        values = self.values
        if values[-1] != 1:
            return False
        most = self.fighter.profile.rules.easier_critical_failures
        return values.count(1) * 2 > len(values) if most else max(values) == 1

    def worth(self) -> int:
        """Which of two attempts is the better. Between failures, the one with no natural 1."""
        if self.critical or self.shunned():
            return -10_000
        total_matters = self.opposed or not self.step or self.facts & (INCAPACITATION | SOAKING)
        if not (self.successes or total_matters) and 1 <= self.values[0] <= self.naturals:
            return self.total - 5_000
        return self.total * 2 + (self.values[0] > 1)

    def could_improve(self) -> bool:
        return self.successes <= self.most or self.shunned()

    def shunned(self) -> bool:
        return self.shuns_ones and 1 <= self.values[0] <= self.naturals

    def report(self, table: Table, again: bool) -> None:
        result = self.outcomes[min(self.successes, len(self.outcomes) - 1)]
        if self.outcomes is OUTCOMES and self.successes > 2:
            result = f"a success with {self.successes - 1} raises"
        if self.critical:
            result = f"snake eyes: {result}"
        what = f"{self.title()}, rerolled" if again else self.title()
        entry = Entry(self.fighter, what, result, self.rule, self.mark).rolled(self, [self.total])
        if self.target is not None:
            entry.at(self.target)
        if self.step:
            entry.against(self.need).tone("success" if self.successes else "failure")
        table.tell(entry)


def make(table: Table, field: Field, check: Check) -> int:
    """Roll it, settle any bennies, and return its successes."""
    fighter = check.fighter
    if check.terms is not None and fighter.profile.weighs_penalties:
        check.ease()
    table.roll(check)
    if fighter.can.killer_instinct and check.opposed and check.values[0] == 1:
        _follow_instinct(table, check)
    if check.confirmed or check.values[0] == 1:
        read_afresh(table, field, check)
    else:
        check.read()
    if table.explaining:
        check.report(table, False)
    if table.tempted(check):
        second_tries(table, field, check)
    if fighter.can.battle_fury and 1 in check.values[: check.count]:
        _start_fury(table, field, check)
    return check.successes


def _follow_instinct(table: Table, check: Check) -> None:
    again = Roll(check.who, "Killer Instinct", check.dice[:1], table.explaining)
    table.roll(again)
    table.note(check.fighter, "Killer Instinct rerolls a natural 1", "SC-EDGE-killer-instinct")
    check.values = again.values + check.values[1:]
    check.faces = again.faces + check.faces[1:] if again.faces and check.faces else None


def _start_fury(table: Table, field: Field, check: Check) -> None:
    fighter = check.fighter
    if fighter.fury or fighter.out or field.over or field.previewing:
        return
    foe = check.target
    if foe is None or foe.side == fighter.side or foe.out:
        foe = field.nearest_enemy(fighter)
    if foe is not None:
        fighter.fury = True
        fighter.compelled = foe.id
        table.tell(Entry(fighter, "flies into a Battle Fury", "", "SH-HIND-battle-fury").at(foe))


def charisma_term(fighter: Fighter, facts: int) -> Term:
    charisma = fighter.profile.charisma + fighter.figure("charisma", facts)
    return Term("Charisma", charisma, "SH-DER-4")


def skill_check(
    table: Table, field: Field, fighter: Fighter, name: str, purpose: str = "", facts: int = 0
) -> Check:
    """A check of any trait by name, with Charisma where it counts."""
    trait = fighter.profile.trait(name)
    check = Check(table, field, fighter, trait, purpose or trait.key, facts)
    if trait.social:
        check.add(charisma_term(fighter, facts))
    elif trait.key == "intimidation" and fighter.can.reputation:
        check.put(fighter.can.reputation, abs(charisma_term(fighter, facts).amount))
    return check
