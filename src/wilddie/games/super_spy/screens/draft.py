"""The order that is being put together. Whatever has not been chosen is the likeliest."""

from collections.abc import Callable
from typing import Any

from wilddie.core.data import Json, slug
from wilddie.core.play import Play
from wilddie.core.wording import capitalised
from wilddie.games.super_spy.rules.attack import DEFENCE_GADGET
from wilddie.games.super_spy.rules.fight import SpyFight
from wilddie.games.super_spy.rules.forecast import choices, preview
from wilddie.games.super_spy.rules.orders import CHARGING, FACTS, MOVING, Activation
from wilddie.games.super_spy.rules.shot import ORDINARY, SUPPORT_ALONE, TRADEMARK
from wilddie.games.super_spy.rules.unit import Unit
from wilddie.games.super_spy.screens.words import fight_of, plays
from wilddie.games.super_spy.tactics import plays_itself
from wilddie.widgets.desk import Desk

MOVE = ("to", "via", "pace", "towards", "inches")
_ATTACK = ("target", "weapon", "gadget")
_FIELDS = {
    "move": (*MOVE, "hold_fire"),
    "fire": (*MOVE, *_ATTACK, *FACTS, "hold_fire", "fire_first"),
    "charge": (*_ATTACK, "distance"),
    "strike": (*_ATTACK, "distance"),
    "task": (*MOVE, "objective", "skill", "gadget"),
    "exit": (*MOVE, "objective", "hold_fire"),
}
_VERBS = {"bomb": "Disarm {}", "exit": "Leave by {}", "seize": "{}"}


class Draft:
    """`chosen` holds an order's fields, and as `shields` the defence gadgets that are used.

    In solo play it begins as the tactic's order.
    """

    def __init__(self, desk: Desk, changed: Callable[[], None]) -> None:
        self.desk = desk
        self.changed = changed
        self.chosen: Json = {}
        self.solo = False
        self._asked: object = None
        self._habits: dict[str, Json] = {}  # by unit: its last target, and any weapon chosen
        self._known: tuple[SpyFight | None, dict[str, list[Json]]] = None, {}

    @property
    def fight(self) -> SpyFight:
        return fight_of(self.desk)

    def follow(self) -> bool:
        """Catch up with play. False while no order is wanted."""
        question, fight = self.desk.question, self.fight
        if question is None or question["kind"] != "activation" or not self.units():
            return False
        solo = self.desk.gm and plays_itself(fight, question)
        asked = (question["key"], fight.space.mapped, solo and fight.save())
        named = [self.chosen.get(field) for field in ("who", "target", "towards")]
        lapsed = any(unit.id in named and not unit.able() for unit in fight.units)
        lapsed = lapsed or not (self.desk.gm or named[0] in [None, *(u.id for u in self.units())])
        known = {None, *(token.id for token in fight.tokens())}
        if asked != self._asked or lapsed or not known.issuperset(named):
            self._asked, self.solo = asked, solo
            self.chosen = dict(fight.tactic.answer(Activation(fight)).said) if solo else {}
        return True

    def units(self) -> list[Unit]:
        units = [unit for unit in self.fight.waiting() if plays(self.desk, unit)]
        return units + [u for u in self.fight.units if self.desk.gm and self.out_of_turn(u)]

    def unit(self) -> Unit:
        return self.fight.unit(self.chosen["who"]) if "who" in self.chosen else self.units()[0]

    def choose(self, **fields: Any) -> None:
        """None takes a choice back."""
        self.chosen = {k: v for k, v in {**self.chosen, **fields}.items() if v is not None}
        self.changed()

    def pick_unit(self, id: str) -> None:
        if id != self.unit().id:
            self.chosen, self.solo = {}, False
        self.choose(who=id)

    def pick_target(self, id: str) -> None:
        do = self.chosen.get("do")
        do = "charge" if do in CHARGING else "fire"
        weapon = self.chosen.get("weapon")
        self.pick_deed(do, target=id)
        if weapon and self.legal({**self.order(), "weapon": weapon}):
            self.choose(weapon=weapon)

    def pick_deed(self, deed: str, target: str | None = None) -> None:
        do, _, objective = deed.partition(" ")
        aim = target or self.chosen.get("target")
        stale = ("gadget", "shields", "weapon", "skill", *(FACTS if target else ()))
        stale += MOVE * (do in ("charge", "overwatch"))
        self.choose(**dict.fromkeys(stale), do=do, objective=objective or None, target=aim)

    def move(self, **move: Any) -> None:
        """What it does on arrival is worked out afresh, unless that was chosen."""
        kept = self.chosen.get("do") in ("fire", "task", "exit")
        self.choose(**{**dict.fromkeys(MOVE), **({} if kept else {"do": None}), **move})

    def deeds(self) -> dict[str, str]:
        """What the unit could be told to do. An objective's key ends with its id."""
        fight, unit = self.fight, self.unit()
        deeds = {"fire": "Fire", "charge": "Charge"} if fight.foes(unit) else {}
        for choice in self._open():
            answer = choice["answer"]
            if "objective" in answer or answer["do"] == "overwatch":
                deeds[deed_of(answer)] = "Overwatch"
        for goal in fight.objectives:
            key = f"{'exit' if goal.kind == 'exit' else 'task'} {goal.id}"
            if key in deeds:
                deeds[key] = capitalised(_VERBS[goal.kind].format(goal.name))
        if self.skills():
            deeds["task"] = "Skill"
        return {**deeds, "move": "Only move" if self._moves() else "Nothing"}

    def skills(self) -> list[str]:
        return skills_of(self.unit())

    def targets(self, do: str) -> list[tuple[Unit, bool]]:
        """Each foe, and whether the rules allow that attack on it."""
        fight, unit = self.fight, self.unit()
        found = self._open() if do == "fire" else self._open(moving=False)
        legal = {c["answer"]["target"] for c in found if c["answer"]["do"] == do}
        return [(foe, foe.id in legal) for foe in fight.foes(unit)]

    def weapons(self, do: str) -> dict[str, str]:
        unit = self.unit()
        profile = unit.profile
        weapons = {ORDINARY: "Ordinary"}
        if do == "fire" and unit.has_trademark_weapon():
            weapons[TRADEMARK] = capitalised(profile.trademark_weapon)
        if do == "fire" and unit.support():
            weapons[SUPPORT_ALONE] = "Support weapons alone"
        if do in CHARGING and profile.trademark_attack:
            weapons[TRADEMARK] = capitalised(profile.trademark_attack)
        return weapons

    def gadgets(self, order: Json) -> list[str]:
        unit = self.unit()
        if "target" in order:
            trademark = "trademark weapon" if order["do"] == "fire" else "trademark attack"
            return [g.name for g in unit.gadgets("attack") if g.built_into in ("", trademark)]
        skills = {goal.id: goal.skill for goal in self.fight.objectives}
        skill = slug(skills[order["objective"]] if "objective" in order else order.get("skill", ""))
        return [gadget.name for gadget in unit.gadgets("task") if skill and gadget.task == skill]

    def order(self) -> Json:
        unit = self.unit()
        order = {
            "who": unit.id,
            **({} if "do" in self.chosen else self._likeliest()),
            **self.chosen,
        }
        if order["do"] == "fire" and not self.fight.foes(unit):
            order["do"] = "move"
        if order["do"] in ("move", "pass", "end"):
            order["do"] = "move" if self._moves() else "pass"
        do = order["do"]
        if do == "fire" or do in CHARGING:
            order.setdefault("target", self._likeliest_target(do))
            if do == "fire" and "weapon" not in order and not self.solo:
                weapon = self._habits.get(unit.id, {}).get("weapon", TRADEMARK)
                if self.legal({**_only(order), "weapon": weapon}):
                    order["weapon"] = weapon
        elif do == "task" and "objective" not in order:
            order.setdefault("skill", self.skills()[0])
        if do in MOVING and self._undercover() and not self.solo:
            order.setdefault("hold_fire", do != "fire")
        return _only(order)

    def legal(self, order: Json) -> bool:
        return not self.preview(order)["why_not"]

    def preview(self, order: Json) -> Json:
        return preview(self.fight, order, self.out_of_turn(self.fight.unit(order["who"])))

    def out_of_turn(self, unit: Unit) -> bool:
        """The GM may pick any unit. One that is not waiting keeps its own activation."""
        return unit.id == self.chosen.get("who") and unit not in self.fight.waiting()

    def declared(self) -> Json:
        """The order as it is given. A phone's settles its own gadget against return fire."""
        order, unit = self.order(), self.unit()
        if self.out_of_turn(unit):
            order["out_of_turn"] = True
        if self.own_shields(order):
            order["shield"] = self.chosen.get("shields", {}).get(unit.id, "")
        return order

    def own_shields(self, order: Json) -> dict[str, str]:
        """By id. They are offered whether or not the target can fire, which is a secret."""
        unit = self.unit()
        if self.desk.gm or order["do"] != "fire" or self.desk.always_answers(unit, DEFENCE_GADGET):
            return {}
        return {slug(gadget.name): gadget.name for gadget in unit.gadgets("defence")}

    def taken(self) -> Json:
        """The order, whose target and weapon become the unit's likeliest."""
        order = self.declared()
        if order["do"] == "fire":
            habit = self._habits.setdefault(order["who"], {})
            habit |= {
                f: order[f] for f in ("target", "weapon") if f == "target" or f in self.chosen
            }
        return order

    def send(self, replies: Json) -> bool:
        return self.desk.answer(self.taken(), replies)

    def tried(self, replies: Json) -> Play:
        """What `send` would lead to."""
        return self.desk.play.answer(self.declared(), replies)

    def _moves(self) -> bool:
        return "to" in self.chosen or "pace" in self.chosen

    def _undercover(self) -> bool:
        return bool(self.fight.security) and not self.unit().dangerous

    def _open(self, moving: bool = True) -> list[Json]:
        """What is legal after the move, or without it."""
        fight, unit = self.fight, self.unit()
        given = {field: self.chosen[field] for field in MOVE if moving and field in self.chosen}
        about = f"{unit.id} {given}"
        if self._known[0] is not fight:
            self._known = fight, {}
        known = self._known[1]
        if about not in known:
            found = choices(fight, unit, given, self.out_of_turn(unit))
            known[about] = [choice for choice in found if not choice["why_not"]]
        return known[about]

    def _likeliest(self) -> Json:
        fight = self.fight
        for choice in self._open() if fight.space.mapped else []:
            answer = choice["answer"]
            if "objective" in answer and (answer["do"] == "task" or self._leaving_wins(answer)):
                return {"do": answer["do"], "objective": answer["objective"]}
        enemy = fight.other(self.unit().side)
        shots = [foe for foe, legal in self.targets("fire") if legal and foe.side == enemy]
        return {"do": "fire" if shots and not self._undercover() else "move"}

    def _leaving_wins(self, answer: Json) -> bool:
        fight, unit = self.fight, self.unit()
        left = [goal for goal in fight.objectives if goal.side == unit.side and not goal.done]
        going = [fight.unit(id).held_by or id for goal in left for id in goal.who]
        return [goal.id for goal in left] == [answer["objective"]] and unit.id in going

    def _likeliest_target(self, do: str) -> str:
        fight, unit = self.fight, self.unit()

        last = self._habits.get(unit.id, {}).get("target")

        def rank(target: tuple[Unit, bool]) -> tuple[bool, bool, bool, float]:
            foe, legal = target
            police = foe.side == fight.security
            return not legal, foe.id != last, police, fight.space.distance(unit, foe)

        return min(self.targets(do), key=rank, default=(unit, False))[0].id


def deed_of(order: Json) -> str:
    do = {"pass": "move", "strike": "charge"}.get(order["do"], order["do"])
    return f"{do} {order.get('objective', '')}".strip()


def skills_of(unit: Unit) -> list[str]:
    """Its own and its gadgets'. A Name may also try the ones that the rules mention."""
    sheet = unit.profile.sheet
    known = [
        *sheet.get("skills", []),
        *(g["task"] for g in sheet.get("gadgets", []) if "task" in g),
    ]
    known += ["driving", "flying", "swimming", "searching"]
    able = [skill for skill in known if unit.profile.skill_die(skill) and slug(skill) != "shooting"]
    return list({slug(skill): skill for skill in able}.values())


def _only(order: Json) -> Json:
    fields = ("do", "who", *_FIELDS.get(order["do"], ()))
    return {field: order[field] for field in fields if field in order}
