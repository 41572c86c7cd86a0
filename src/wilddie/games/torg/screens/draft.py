"""The order that is being put together, starting from the likeliest one."""

from collections.abc import Callable, Iterator
from typing import Any

from wilddie.core.data import Json
from wilddie.core.play import HIDDEN
from wilddie.games.torg.rules import menu
from wilddie.games.torg.rules.attack import asked_to_defend
from wilddie.games.torg.rules.fighter import Fighter
from wilddie.games.torg.rules.gear import BANDS
from wilddie.games.torg.rules.legal import TARGETED, may_pool_after
from wilddie.games.torg.rules.modifiers import COVER_ROWS, clash
from wilddie.games.torg.rules.order import SHARING, Order, read_order
from wilddie.games.torg.rules.state import State
from wilddie.games.torg.rules.task import trouble
from wilddie.games.torg.screens.words import fight_of
from wilddie.widgets.controls import flipped, stepped
from wilddie.widgets.desk import Desk
from wilddie.widgets.seat_desk import SeatDesk

OF_THE_TURN = ("who", "helpers", "pool")  # these outlast a change of action


class Draft:
    """`part` is the action being edited; `earlier` are those that share its roll."""

    def __init__(self, desk: Desk, changed: Callable[[], None]) -> None:
        self.desk = desk
        self.changed = changed
        self.part: Json = {}
        self.earlier: list[Json] = []
        self.together = False  # a tap on a friend adds a helper
        self.several = False  # a tap on a foe adds a target
        self.everyone = False  # friends and the fallen are offered as targets
        self.defending: list[str] = []  # the targets who give up an action to defend
        self._turn: object = None
        self._habits: dict[str, Json] = {}

    @property
    def fight(self) -> State:
        return fight_of(self.desk)

    @property
    def who(self) -> Fighter:
        return self.fight.named(self.part["who"])

    def sees(self, fighters: list[Fighter]) -> list[Fighter]:
        desk = self.desk
        return [f for f in fighters if not isinstance(desk, SeatDesk) or desk.viewer.sees(f.id)]

    def waiting(self) -> list[Fighter]:
        """Those who may act now, and whom this desk plays."""
        desk, waiting = self.desk, self.fight.waiting()
        return [f for f in waiting if not isinstance(desk, SeatDesk) or desk.viewer.owns(f.id)]

    def follow(self) -> bool:
        """Catch up with the desk. False unless it is waiting for an order."""
        question, fight = self.desk.question, self.fight
        if question is None or question["kind"] != "turn":
            return False
        waiting = [(f.id, f.actions, f.hasted, f.floored) for f in self.waiting()]
        turn = (fight.round, fight.phase, fight.card, waiting)
        if turn != self._turn or not self._still_stands():
            self._turn = turn
            self._begin(self.waiting()[0])
        if self.part.get("pool") not in self.poolable():
            self.part.pop("pool", None)
        return True

    def _still_stands(self) -> bool:
        """False once someone whom it names has fallen, left or been hidden."""
        parts = [*self.earlier, self.part]
        here = {f.id: f for f in self.sees(self.fight.fighters) if not (f.gone or f.duelling)}
        named = [self.part["who"], *self.part.get("helpers", [])]
        for part in parts:
            for id in part.get("targets", []):
                if id not in here:
                    return False
                named += [id] * (part["do"] != "first-aid" and not self.everyone)
        return all(id in here and not here[id].out for id in named)

    def _begin(self, who: Fighter) -> None:
        self.earlier, self.defending = [], []
        self.together = self.several = self.everyone = False
        self.part = {"who": who.id}
        for part in self._likely(who):
            self.part = {"who": who.id, **part}
            if not menu.verdict(self.fight, self.read(self.part))["why_not"]:
                break
        if self._habits.get(who.sheet["name"], {}).get("helpers") and self.part["do"] in SHARING:
            self._gather()

    def _likely(self, who: Fighter) -> Iterator[Json]:
        fight, task = self.fight, self.fight.task
        if who.floored:
            yield {"do": "stand"}
        if task is not None and task.open() and who.hero:
            skill = fight.book.skill(task.steps[task.done]["skill"])
            if task.worker == who.id or (who.adds_in(skill) and not trouble(fight, task)):
                yield {"do": "task"}
        foes = [foe.id for foe in self._nearest_foes()]
        habit = self._habits.get(who.sheet["name"], {})
        usual = [id for id in [who.aim, *habit.get("targets", [])] if id in foes]
        if foes:
            attack = {"do": "attack", "targets": (usual or foes)[:1]}
            if habit.get("weapon") in [weapon.name for weapon in who.weapons]:
                fire = [k for k in habit.get("modifiers", []) if fight.book.rows[k].set == "fire"]
                yield {**attack, "weapon": habit["weapon"], "modifiers": fire}
            for weapon in [who.weapons[who.wielded], *who.weapons[:-1]]:
                yield {**attack, "weapon": weapon.name}
            yield {"do": "defend"} if who.has("setback") else {**attack, "do": "move"}
        yield {"do": "pass"}

    def _nearest_foes(self) -> list[Fighter]:
        who = self.who
        return sorted(
            self.sees(self.fight.free(not who.hero)),
            key=lambda f: self.fight.space.distance(who, f),
        )

    def _gather(self) -> None:
        who = self.who
        alike = [f for f in self.waiting() if f.sheet == who.sheet and not f.floored]
        # The roll tells how many share it, so the hidden and the seen do not mix unasked.
        hidden = [f for f in (who, *alike) if self.desk.play.veil(f.id) == HIDDEN]
        alike = [f for f in alike if (f in hidden) == (who in hidden)]
        self.part["helpers"] = [f.id for f in alike if f is not who]
        self.together = True

    def read(self, answer: Json) -> Order:
        return read_order(self.fight, answer, self.part["who"])

    def answer(self) -> Json:
        """The whole order, as the turn's answer."""
        part = dict(self.part)
        if part.get("helpers") and part["do"] == "attack" and part["targets"][1:]:
            part["chart"] = True
        if not self.earlier:
            return part
        first, *others = self.earlier
        turn = {key: part.pop(key) for key in OF_THE_TURN if key in part}
        return {**first, **turn, "also": [*others, part]}

    def send(self) -> None:
        name, answer = self.who.sheet["name"], self.answer()
        if answer["do"] == "attack":
            self._habits[name] = answer
        replies = {
            f"{target.id} defend": "yes" if target.id in self.defending else "no"
            for target in self.defenders()
        }
        if self.desk.answer(answer, replies):
            self._turn = None
            self.changed()

    def defenders(self) -> list[Fighter]:
        """The targets whose choice of defence goes with the order. A phone is asked instead."""
        desk, parts = self.desk, [*self.earlier, self.part]
        targets = [
            self.fight.named(id)
            for part in parts
            if part["do"] == "attack" and "opportunity" not in part.get("modifiers", [])
            for id in part["targets"]
        ]
        asked = [who for who in targets if asked_to_defend(who) and desk.speaks_for([who.id])]
        return [who for who in asked if not desk.always_answers(who, "defend")]

    def flip_defence(self, id: str) -> None:
        self.defending = flipped(self.defending, id)
        self.changed()

    def give_up(self, everyone: bool = False) -> None:
        kept = {key: self.part[key] for key in ("who", "pool") if key in self.part}
        others = [f.id for f in self.waiting() if everyone and f is not self.who]
        self.desk.answer({"do": "pass", **kept, **({"helpers": others} if others else {})})

    def choose(self, name: str, value: Any) -> None:
        self.part[name] = value
        if name == "weapon":
            order = self.read(self.part)
            fitting = [key for key in order.modifiers if not clash(self.fight, order, key)]
            self.part["modifiers"] = fitting
        self.changed()

    def take_rows(self, pressed: Json) -> None:
        self.part.update({key: pressed.get(key, []) for key in ("modifiers", "without")})
        self.changed()

    def pick_action(self, do: str) -> None:
        before = self.part
        self.part = {"do": do, **{key: before[key] for key in OF_THE_TURN if key in before}}
        if do not in SHARING:
            self.part.pop("helpers", None)
            self.earlier = []
            self.together = self.several = False
        if do in (*TARGETED, "move"):
            offered = [fighter.id for fighter in self.candidates()]
            kept = [id for id in before.get("targets", []) if id in offered]
            self.part["targets"] = (kept if self.several else kept[:1]) or offered[:1]
        if do == "skill":
            self.part.update(skill="perception", dn=self.fight.book.difficulties.get("average", 0))
        self.changed()

    def pick_actor(self, id: str) -> None:
        if self.together and id != self.part["who"]:
            self.part["helpers"] = flipped(self.part.get("helpers", []), id)
        else:
            self._begin(self.fight.named(id))
            self.together = False
            self.part.pop("helpers", None)
        self.changed()

    def next_actor(self, by: int) -> None:
        ids = [fighter.id for fighter in by_kind(self.waiting())]
        self.together = False
        self.pick_actor(stepped(ids, [self.part["who"]], by))

    def pick_group(self, id: str) -> None:
        """All of that figure's kind, on one roll."""
        if self.who.sheet != self.fight.named(id).sheet or self.earlier:
            self._begin(self.fight.named(id))
        if self.part["do"] not in SHARING:
            self.pick_action("attack")
        self._gather()
        self.changed()

    def flip_together(self) -> None:
        if self.together:
            self.together = False
            self.part.pop("helpers", None)
        else:
            self._gather()
        self.changed()

    def flip_several(self) -> None:
        self.several = not self.several
        self.choose("targets", self.part["targets"][:1])

    def flip_everyone(self) -> None:
        self.everyone = not self.everyone
        self.changed()

    def add_action(self) -> None:
        """Keep this action, and go on to another that shares its roll."""
        self.earlier.append({k: v for k, v in self.part.items() if k not in OF_THE_TURN})
        self.pick_action("maneuver" if self.part["do"] == "attack" else "attack")

    def drop_earlier(self, at: int) -> None:
        del self.earlier[at : at + 1]
        self.changed()

    def candidates(self) -> list[Fighter]:
        fight, who, do = self.fight, self.who, self.part["do"]
        if do == "first-aid":
            hurt = [f for f in self.sees(fight.present(who.hero)) if not f.duelling]
            return sorted(hurt, key=lambda f: (not f.bleeding, not f.out, -f.shock))
        if self.everyone:
            return [f for f in fight.fighters if not (f is who or f.gone or f.duelling)]
        foes = self.sees(fight.free(not who.hero))
        return [foe for foe in foes if foe.rated or do != "storm" or not self.desk.gm]

    def targets(self) -> list[Fighter]:
        return [self.fight.named(id) for id in self.part.get("targets", [])]

    def pick_target(self, id: str) -> None:
        if self.several:
            self.choose("targets", flipped(self.part["targets"], id) or [id])
            return
        # Range and concealment belong to a pair, and the rules remember the new pair's.
        rows = self.part.get("modifiers", [])
        self.part["modifiers"] = [key for key in rows if key not in (*BANDS, *COVER_ROWS)]
        self.part.pop("without", None)
        if self.part["do"] != "move":
            self.part.pop("distance", None)
        self.choose("targets", [id])

    def next_target(self, by: int) -> None:
        if ids := [fighter.id for fighter in by_kind(self.candidates())]:
            self.pick_target(stepped(ids, self.part["targets"], by))

    def next_pooled(self) -> None:
        self.choose("pool", stepped([0, *self.poolable()], [self.part.get("pool", 0)], 1))

    def poolable(self) -> list[int]:
        return self.who.hand if may_pool_after(self.who) else []


def by_kind(fighters: list[Fighter]) -> list[Fighter]:
    """Latecomers go with the others of their name."""
    kinds = [fighter.sheet["name"] for fighter in fighters]
    return sorted(fighters, key=lambda fighter: kinds.index(fighter.sheet["name"]))
