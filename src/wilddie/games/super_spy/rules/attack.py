"""Rolling an attack: opposed pools, Luck, the hits, and the extra attacks that Luck buys.

A defence entry carries `pairing`: each attack die of 4+, with the die that cancels it or 0.
Its `attack` has the attacker's `id`, and the `sides` of those dice. The entry of a shot that range
and cover bear on has them as `facts`, with the weapon's `optimum` range.
"""

from typing import Final

from wilddie.core.data import slug
from wilddie.core.entries import Entry
from wilddie.core.questions import Choice
from wilddie.core.rolls import Tally
from wilddie.core.table import Table
from wilddie.games.super_spy.rules.book import RULING, UNCONFIRMED
from wilddie.games.super_spy.rules.casualties import take_hits
from wilddie.games.super_spy.rules.checks import (
    Luck,
    Pool,
    UnitChoice,
    Volley,
    called,
    decides,
    spends_luck,
    takes_luck,
)
from wilddie.games.super_spy.rules.pools import pairing, uncancelled
from wilddie.games.super_spy.rules.shot import (
    CLOSE,
    FIRE,
    ORDINARY,
    SUPPORT_ALONE,
    TRADEMARK,
    Shot,
    best_shot,
)
from wilddie.games.super_spy.rules.unit import Gadget

DEFENCE_GADGET: Final = "defence gadget"
MOST_PAIRS_TOLD: Final = 3  # more would not fit on a line


class GadgetChoice(UnitChoice):
    def __init__(self, shot: Shot, gadgets: list[Gadget]) -> None:
        target = shot.target
        labels = {slug(gadget.name): gadget.name for gadget in gadgets}
        harmless = " Minions cannot wound a Name." * (
            target.profile.named and not shot.firer.profile.named
        )
        text = f"{shot.firer.name} attacks {target.name}.{harmless} Use a gadget?"
        super().__init__(shot.fight, target, DEFENCE_GADGET, text, {**labels, "": "No"})
        self.shot = shot


class ExtraAttack(Luck):
    """One of `shots`. Each has a button of its own."""

    def __init__(self, shot: Shot, shots: list[Shot], roll: Pool) -> None:
        stake = "attack on a Name" if any(s.target.profile.named for s in shots) else "attack"
        super().__init__(shot.firer, f"extra attack on {shot.target.name}", roll, stake)
        self.shot = shot
        self.shots = shots

    def label(self) -> str:
        """Its button sits on the last thing that happened to the victim, so it says whose it is."""
        return f"Luck: {self.purpose} by {self.unit.name}"


def attack(table: Table, shot: Shot) -> bool:
    """Play it, and any extra attacks. True if its target falls back or gives up."""
    target = shot.target
    setbacks = target.setbacks
    while not shot.fight.over and not shot.impossible():
        roll = _exchange(table, shot)
        if roll is None or shot.firer.luck <= 0:
            break
        bought = _bought(table, shot, roll, target.setbacks == setbacks)
        if bought is None:
            break
        shot = bought
    return target.setbacks != setbacks or not target.able()


def _bought(table: Table, last: Shot, roll: Pool, still_there: bool) -> Shot | None:
    """The extra attack that Luck is spent on. The same target is offered first."""
    shots = _further_shots(last, still_there)
    again = [shot for shot in shots if shot.target is last.target]
    for shot in again + [shot for shot in shots if shot not in again]:
        if takes_luck(table, ExtraAttack(shot, shots, roll)):
            return shot
    return None


def _further_shots(last: Shot, still_there: bool) -> list[Shot]:
    fight, firer = last.fight, last.firer
    if last.kind == FIRE:
        foes = fight.known_to(firer, fight.foes(firer))
        shots = [best_shot(fight, firer, foe, last.weapon) for foe in foes]
    else:
        shots = [best_shot(fight, firer, last.target, last.weapon, last.kind)] * still_there
    for shot in shots:
        shot.extra = True
    return [shot for shot in shots if not shot.why_not()]


def _exchange(table: Table, shot: Shot) -> Pool | None:
    fight, firer, target = shot.fight, shot.firer, shot.target
    shield = _defence_gadget(table, shot)
    if shot.impossible():
        return None
    firepower = shot.firepower(table.explaining)
    protection = shot.defence(table.explaining, firepower.bonus, shield)
    for unit, gadget in ((firer, shot.gadget_used()), (target, shield)):
        if gadget is not None:
            unit.uses[gadget.number] = max(0, unit.uses[gadget.number] - 1)
    fight.attacks += 1
    firer.dangerous = True  # SPY-SEC-2
    if shot.kind != CLOSE and not shot.extra:
        firer.shots += 1
    purpose = f"{'extra ' * shot.extra}{shot.kind} {target.id}"
    roll = Volley(table, firer.id, purpose, max(1, firepower.bonus), shot.attack_die())
    roll.label = f"{shot.kind} against {target.name}"
    table.roll(roll)
    hits = _oppose(table, shot, roll, firepower, protection)
    if (
        shot.weapon == TRADEMARK
        and shot.kind != CLOSE
        and loses_weapon(roll.values.count(1), len(roll.dice))
    ):
        firer.weapon_lost = True
        lost = f"loses {firer.profile.trademark_weapon}: half the dice or more show 1"
        table.note(firer, lost, "SPY-GIM-2")
    if shot.one_victim() and not target.profile.named:
        hits = min(hits, 1)
    take_hits(table, fight, firer, target, hits, shot.kind == CLOSE)
    return roll


def loses_weapon(ones: int, dice: int) -> bool:
    return ones * 2 >= dice


def _defence_gadget(table: Table, shot: Shot) -> Gadget | None:
    gadgets = shot.target.gadgets("defence")
    chosen = shot.shield
    if chosen is None and gadgets:
        chosen = decides(table, shot.target, GadgetChoice(shot, gadgets))
    return next((gadget for gadget in gadgets if chosen and slug(gadget.name) == chosen), None)


def _oppose(table: Table, shot: Shot, roll: Pool, firepower: Tally, protection: Tally) -> int:
    """Meet a rolled attack until neither side spends more Luck, and count the hits."""
    firer, target = shot.firer, shot.target
    _tell_attack(table, shot, roll, firepower)
    while called(table, roll):
        hits = _called_hits(table, shot, roll.successes())
        if hits or not spends_luck(table, firer, "re-roll", roll, "miss"):
            return hits
        table.reroll(roll)
        _tell_attack(table, shot, roll, firepower)
    defences = [_defend(table, shot, "defence", protection)]
    while True:
        left = roll.values
        for defence in defences[:-1]:
            left = uncancelled(left, defence.values)
        last = defences[-1]
        through = uncancelled(left, last.values)
        hits = len(through)
        stoppable = hits > 0 and through[-1] <= target.profile.quality
        stake = "wounds" if stoppable and firer.profile.named else "defence"
        if table.explaining:
            table.tell(_defence_entry(shot, left, last, protection))
        if hits and spends_luck(table, target, "extra defence", last, stake):
            protection = shot.defence(table.explaining, firepower.bonus)  # a gadget is for one roll
            defences.append(_defend(table, shot, "extra defence", protection))
        elif hits and spends_luck(table, target, "re-roll", last, "defence"):
            table.reroll(last)
        elif not hits and spends_luck(table, firer, "re-roll", roll, "miss"):
            table.reroll(roll)
            if called(table, roll):
                return _oppose(table, shot, roll, firepower, protection)
            _tell_attack(table, shot, roll, firepower)
        else:
            return hits


def _called_hits(table: Table, shot: Shot, hits: int) -> int:
    """The app never saw the dice that an extra defence meets, so the GM says what it leaves."""
    target = shot.target
    while hits and spends_luck(table, target, "extra defence", None, "defence"):
        left = {str(n): _counted(n) for n in range(hits + 1)}
        text = f"{target.name} rolls an extra defence against {_counted(hits)}. What is left?"
        hits = int(table.ask(Choice("", "hits left", text, left)))
        table.tell(Entry(target, "extra defence", _counted(hits), "SPY-LUCK-5", RULING))
    return hits


def _defend(table: Table, shot: Shot, label: str, protection: Tally) -> Pool:
    target = shot.target
    purpose = f"{label} {'extra ' * shot.extra}{shot.firer.id}"
    roll = Pool(table, target.id, purpose, max(1, protection.bonus), target.profile.quality)
    roll.label = label
    table.roll(roll)
    return roll


def _tell_attack(table: Table, shot: Shot, roll: Pool, firepower: Tally) -> None:
    if not table.explaining:
        return
    firer, close = shot.firer, shot.kind == CLOSE
    profile = firer.profile
    names = {
        ORDINARY: "",
        SUPPORT_ALONE: " with support weapons alone",
        TRADEMARK: f" with {profile.trademark_attack if close else profile.trademark_weapon}",
    }
    lower = f" (a lower die{': Pinned' * firer.pinned})" * (shot.attack_die() < profile.quality)
    rule, mark = ("SPY-CC-4", UNCONFIRMED) if close else ("SPY-FIRE-2", "")
    if not close and profile.shooting < profile.quality:
        rule, mark = "SPY-SKILL-5", RULING
    what = f"{'extra ' * shot.extra}{shot.kind}{names[shot.weapon]}{lower}"
    result = _counted(roll.successes()) if called(table, roll) else f"{roll.successes()} at 4+"
    entry = Entry(firer, what, result, rule, mark)
    if shot.kind == FIRE and not shot.extra:
        entry.data["facts"] = {
            "distance": shot.distance(),
            "cover": shot.cover(),
            "exposed": shot.exposed(),
            "smoke": shot.smoky(),
            "optimum": shot.optimum_range(),
        }
    table.tell(entry.at(shot.target).rolled(roll, [], firepower))


def _counted(hits: int) -> str:
    return f"{hits or 'no'} hit{'s' * (hits != 1)}"


def _defence_entry(shot: Shot, attack_dice: list[int], roll: Pool, protection: Tally) -> Entry:
    pairs = pairing(attack_dice, roll.values)
    hits = len([die for die, cancels in pairs if not cancels])
    told = [
        f"{cancels} stops {die}" if cancels else f"{die} gets through" for die, cancels in pairs
    ]
    total = _counted(hits)
    if len(told) > MOST_PAIRS_TOLD:
        told = [f"{len(pairs) - hits} of {len(pairs)} stopped"]
    result = f"{total} ({', '.join(told)})" if told else total
    rule, mark = ("SPY-HIT-1", "") if roll.label == "defence" else ("SPY-LUCK-5", RULING)
    entry = Entry(shot.target, roll.label, result, rule, mark).rolled(roll, [], protection)
    entry.data["pairing"] = [[die, cancels] for die, cancels in pairs]
    entry.data["attack"] = {"id": shot.firer.id, "sides": shot.attack_die()}
    return entry.tone("harm" if hits else "success")
