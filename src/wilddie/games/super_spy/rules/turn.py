"""The order of a turn (SPY-TURN-1), and initiative."""

from typing import Final

from wilddie.core.entries import Entry
from wilddie.core.rolls import Tally, Term
from wilddie.core.table import Table
from wilddie.games.super_spy.rules import mission
from wilddie.games.super_spy.rules.activation import carry_out, police
from wilddie.games.super_spy.rules.book import STAND_IN
from wilddie.games.super_spy.rules.casualties import first_aid
from wilddie.games.super_spy.rules.checks import Check
from wilddie.games.super_spy.rules.orders import Activation
from wilddie.games.super_spy.rules.state import ACTIVATIONS, END_PHASE, SECURITY, START, Skirmish
from wilddie.games.super_spy.rules.unit import Unit

RULE: Final = "SPY-INIT-1"
MOST_FOR_UNITS: Final = 10


def step(table: Table, fight: Skirmish) -> None:
    waiting = fight.waiting()
    if fight.phase == START:
        _start_turn(table, fight)
    elif not waiting:
        _next_phase(table, fight)
    elif fight.phase == SECURITY:
        waiting[0].activated = True
        police(table, fight, waiting[0])
    else:
        order = table.ask(Activation(fight))
        if order.do == "end":
            skip_phase(table, fight)
        else:
            if not order.out_of_turn:
                order.unit.activated = True
            carry_out(table, fight, order)
    mission.review(table, fight)


def skip_phase(table: Table, fight: Skirmish) -> None:
    waiting = fight.waiting()
    for unit in waiting:
        unit.activated = True
    if table.explaining:
        entry = Entry(None, f"{fight.acting_side()} activate no more units")
        unseen = bool(waiting) and all(unit.id in fight.hidden for unit in waiting)
        table.tell(entry.secret() if unseen else entry)


def _next_phase(table: Table, fight: Skirmish) -> None:
    if fight.phase == SECURITY:
        fight.phase = START
        mission.close_turn(table, fight)
        return
    fight.phase = END_PHASE if fight.phase == ACTIVATIONS else SECURITY
    if table.explaining and fight.waiting():
        heading = "End phase" if fight.phase == END_PHASE else "Security forces"
        entry = Entry(None, heading, fight.acting_side(), "SPY-TURN-1").tone("heading")
        # The players may not know that there are any security forces.
        seen = any(unit.id not in fight.hidden for unit in fight.waiting())
        table.tell(entry if seen and fight.phase == END_PHASE else entry.secret())


def _start_turn(table: Table, fight: Skirmish) -> None:
    fight.round += 1
    fight.phase = ACTIVATIONS
    fight.begun = False
    for unit in fight.units:
        unit.new_turn()
    if table.explaining:
        for words in [fight.notes, *fight.warnings]:
            if words and fight.round == 1:
                table.tell(Entry(None, words).secret())
        table.tell(Entry(None, f"Turn {fight.round} of {fight.turns}").tone("heading"))
        for goal in fight.objectives:
            if goal.kind == "bomb" and not goal.done:
                table.note(None, f"At the end of turn {goal.turn}, {goal.name} goes off")
    if fight.round > 1:
        _roll_initiative(table, fight)
    fight.scored = {}
    table.note(None, f"{fight.initiative} have the initiative", "SPY-INIT-2")
    for unit in list(fight.units):
        first_aid(table, fight, unit)


def _roll_initiative(table: Table, fight: Skirmish) -> None:
    holder = fight.initiative
    rival = fight.other(holder)
    if not fight.force(rival):
        return
    if _has_regulars(fight, holder) and not _has_regulars(fight, rival):
        table.note(None, "Irregulars never take the initiative from regulars", "SPY-INIT-4")
        return
    successes = {side: _initiative_successes(table, fight, side) for side in fight.sides}
    if successes[rival] > successes[holder]:
        fight.initiative = rival


def _counted(fight: Skirmish, side: str) -> list[Unit]:
    """A ruling: hidden units count for initiative only if their side has no others."""
    units = fight.force(side)
    return [unit for unit in units if unit.id not in fight.hidden] or units


def _has_regulars(fight: Skirmish, side: str) -> bool:
    return any(not unit.profile.irregular for unit in _counted(fight, side))


def _initiative_successes(table: Table, fight: Skirmish, side: str) -> int:
    units = _counted(fight, side)
    leaders = [unit.leader() for unit in units]
    dice = Tally(table.explaining)
    for source, amount in (
        ("one for every two units", min(len(units) // 2, MOST_FOR_UNITS)),
        ("had the initiative", int(side == fight.initiative)),
        ("more units", int(len(units) > len(_counted(fight, fight.other(side))))),
        ("inspiring leaders", leaders.count("inspiring")),
        ("bad leaders", -leaders.count("bad")),
        ("victory points last turn", max(0, fight.scored.get(side, 0)) // 3),
        ("the scenario", fight.initiative_modifiers.get(side, 0)),
    ):
        dice.add(Term(source, amount, RULE))
    dice.add(Term("never fewer than one", max(0, 1 - dice.bonus), RULE))
    die = fight.initiative_dice.get(side, fight.book.initiative_die)  # SPY-INIT-3
    roll = Check(table, side, "initiative", dice.bonus, die)
    table.roll(roll)
    if table.explaining:
        mark = "" if side in fight.initiative_dice else STAND_IN
        entry = Entry(None, f"{side}: initiative", f"{roll.successes()} at 4+", RULE, mark)
        table.tell(entry.rolled(roll, [], dice))
    return roll.successes()
