"""The GM's overrides. `cardplay` has the players' acts.

| do         | fields                                                                             |
| set        | `who`, and any of `COUNTERS`, `FLAGS`, `CONDITIONS`, `gone`, `cosm`, `weapon`      |
| skip       | `who`: gives up what is left of their turn                                         |
| remove     | `who`                                                                              |
| defend     | `who`, `skill`: an active defence, by anyone who has not acted                     |
| roll       | `who`, `skill`, `dn`, `add`: costs no action                                       |
| damage     | `who`, `points` (result points, which may be bought off)                           |
| draw       | `who`                                                                              |
| discard    | `who`, `card`                                                                      |
| add        | `sheet`, `side`, `count`                                                           |
| storm      | `who`, `target`: begins one with no roll                                           |
| end-storm  | `who`                                                                              |
| task       | `task` (as in an encounter file), or none to drop it                               |
| scene      | any of `dramatic`, `real_deck`, `tracked`, `cosm`                                  |
| storm-table | `rows` (see `tables`), in place of the pack's                                     |
| rest       | `minutes`, once the fight is over                                                  |
| end        | `winner` (a side, or none for a draw)                                              |

The acts of `core.map_acts` work too, at a metre to the inch. Acting out of turn
is a turn's answer with another `who` and `anyway`.
"""

from typing import Final

from wilddie.core.data import Fields
from wilddie.core.entries import Entry
from wilddie.core.table import Table
from wilddie.errors import Refused
from wilddie.games.torg.rules import attack, hands
from wilddie.games.torg.rules.actions import goals_for
from wilddie.games.torg.rules.damage import rest, take_blow
from wilddie.games.torg.rules.fighter import CONDITIONS, DEAD, MORTAL, Fighter
from wilddie.games.torg.rules.interaction import inflict
from wilddie.games.torg.rules.legal import DEFENCES
from wilddie.games.torg.rules.order import Order, weapon_named
from wilddie.games.torg.rules.roll import attempt
from wilddie.games.torg.rules.state import State, forbid
from wilddie.games.torg.rules.storm import begin_storm, end_storm, tell_size, why_no_storm

COUNTERS: Final = ["shock", "wounds", "possibilities", "actions", "adds_lost"]
FLAGS: Final = [
    *["k", "o", "bleeding", "prone", "floored", "disconnected", "exposed", "late", "forfeits"]
]
FIGURE_ACTS: Final = [
    *["set", "skip", "remove", "defend", "roll", "damage", "draw", "discard", "storm", "end-storm"]
]


def told(table: Table, who: Fighter | None, text: str) -> None:
    table.tell(Entry(who, text).tone("override"))


def override_figure(table: Table, fight: State, do: str, who: Fighter, act: Fields) -> None:
    if do == "set":
        _set(table, who, act)
    elif do == "skip":
        who.actions = who.hasted = 0
        told(table, who, "is skipped")
    elif do == "remove":
        who.gone = "removed"
        who.settle()
        told(table, who, "is removed")
    elif do == "defend":
        _defend(table, fight, who, act)
    elif do == "roll":
        order = Order("skill", who)
        order.skill = fight.book.skill(act.text("skill"))
        order.dn, order.add = act.whole("dn", 0, 0, 99), act.whole("add", 0, -99, 99)
        if not order.skill.unskilled and who.adds_in(order.skill) == 0:
            forbid(act, f"{order.skill.name} cannot be used unskilled")
        attempt(table, fight, goals_for(fight, order, table.explaining))
    elif do == "damage":
        blow = fight.book.blow(act.whole("points", 0, -99, 99), who.rated)
        table.tell(Entry(who, "takes damage", blow.text(), "TG-DMG-table").tone("harm"))
        take_blow(table, fight, who, blow)
    elif do == "draw":
        if not who.hero:
            raise Refused("villains hold no cards")
        told(table, who, "draws a card")
        hands.draw(table, fight, who)
    elif do == "discard":
        if act.whole("card") not in who.hand + who.pool + who.subplots:
            raise Refused(f"{who.name} does not hold that card")
        hands.discard(fight, who, act.whole("card"))
        told(table, who, "discards a card")
    elif do == "storm":
        target = fight.named(act.text("target"))
        if why_no_storm(who, target):
            raise Refused(why_no_storm(who, target))
        storm = begin_storm(fight, who, target)
        tell_size(table, storm, f"A reality storm seals in {who.name} and {target.name}")
    else:
        storms = [storm for storm in fight.storms if who.id in storm.duellists]
        if not storms:
            raise Refused(f"{who.name} is in no storm")
        end_storm(table, fight, storms[0])


def _set(table: Table, who: Fighter, act: Fields) -> None:
    known = [*COUNTERS, *FLAGS, *CONDITIONS, "gone", "cosm", "weapon"]
    names = [name for name in act.data if name not in ("do", "who", "anyway")]
    if not names:
        raise Refused("say what to set", hint=f"Use any of: {', '.join(known)}.")
    for name in names:
        Fields({"a setting": name}).one_of("a setting", known)
        if name in COUNTERS:
            most = who.adds.get("reality", 0) if name == "adds_lost" else 999
            setattr(who, name, act.whole(name, 0, 0, most))
        elif name in FLAGS:
            setattr(who, name, act.flag(name))
        elif name in CONDITIONS and act.flag(name):
            inflict(who, name)
        elif name in CONDITIONS:
            who.shed(name)
        elif name == "gone":
            who.gone = act.text(name)
        elif name == "cosm":
            who.cosm = act.text(name).strip() or who.cosm
        else:
            who.wielded = who.weapons.index(weapon_named(who, act.text(name)))
    if "wounds" in names:
        if "bleeding" not in names:
            who.bleeding = who.wounds == MORTAL
        if who.gone == "dead" and who.wounds < DEAD and "gone" not in names:
            who.gone = ""
    if "prone" in names and not who.prone:
        who.floored = False
    who.settle()
    told(table, who, ", ".join([_change(name, act.data[name]) for name in names]))


def _change(name: str, value: object) -> str:
    label = name.upper() if len(name) == 1 else name.replace("_", " ")
    label = "knockdown" if name == "floored" else label
    if value is True:
        return f"{label} marked"
    return (
        f"{label} set to {value}"
        if value not in (None, "") and value is not False
        else f"{label} cleared"
    )


def _defend(table: Table, fight: State, who: Fighter, act: Fields) -> None:
    skill = fight.book.skill(act.text("skill", "dodge"))
    if skill.key not in DEFENCES:
        raise Refused("defence uses dodge, melee weapons or unarmed combat")
    if who.out or who.duelling:
        raise Refused(f"{who.name} is {who.status() or 'sealed in a reality storm'}")
    if not attack.may_defend(who):
        forbid(act, f"{who.name} has already acted this round")
    attack.use_action(who)
    attack.defend(table, fight, who, skill)


def set_scene(table: Table, fight: State, act: Fields) -> None:
    names = [name for name in act.data if name not in ("do", "anyway")]
    for name in names:
        Fields({"a setting": name}).one_of(
            "a setting", ["dramatic", "real_deck", "tracked", "cosm"]
        )
        if name == "cosm":
            fight.cosm = act.text(name)
        else:
            setattr(fight, name, act.flag(name))
    if not fight.tracked:
        for hero in fight.fighters:
            for card in hero.hand + hero.pool + hero.subplots:
                hands.discard(fight, hero, card)
    told(table, None, f"Scene: {', '.join([_change(name, act.data[name]) for name in names])}")


def pass_time(table: Table, fight: State, act: Fields) -> None:
    minutes = act.whole("minutes", 1, 1)
    for fighter in fight.fighters:
        if fighter.bleeding and not fighter.gone:
            forbid(act, f"{fighter.name} is bleeding to death, and needs first aid first")
    for fighter in fight.fighters:
        if not fighter.gone:
            rest(fighter, minutes)
    table.note(None, f"{minutes} min pass, and shock fades", "TG-DMG-shock", "unconfirmed")
