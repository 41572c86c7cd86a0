"""The order that the GM's selection makes, with its template, its facts and its odds."""

from functools import partial

from wilddie.core.board import spot
from wilddie.core.data import Json
from wilddie.core.geometry import apart
from wilddie.core.space import Template
from wilddie.core.wording import capitalised
from wilddie.errors import BadInput
from wilddie.games.savage.rules.areas import caught
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hands import as_declared
from wilddie.games.savage.rules.melee import gang_up
from wilddie.games.savage.rules.movement import movement_left
from wilddie.games.savage.rules.suppression import SUPPRESSED
from wilddie.games.savage.rules.turns import Turn
from wilddie.games.savage.screens.declarations import (
    known_gang_up,
)
from wilddie.games.savage.screens.facts import Facts, facts_for
from wilddie.games.savage.screens.powers_draft import CastDraft
from wilddie.games.savage.screens.prospect import Prospect, prospect_of
from wilddie.games.savage.screens.selection import AIM, FACTS, Selection
from wilddie.widgets.controls import flipped
from wilddie.widgets.desk import Desk

EXTRAS = ("dice", "called", "obstacle", "situations", "damage_modifier", "bystanders")


class Draft(Selection):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._gang_ups: dict[tuple[str, str], int] = {}

    def casting(self) -> CastDraft | None:
        """The power that has been picked in place of a weapon, if one has."""
        chosen = self.chosen.get("cast")
        if not (chosen and self.follow() and self.actors()[0].profile.casts and self.able()):
            return None
        return CastDraft(self.desk, self.base("cast"), chosen, partial(self.choose, "cast"))

    def templates(self) -> list[Template]:
        """On the board: the first at the point aimed at or on the target, any others on theirs."""
        if not self._lays_template():
            return []
        weapon = as_declared(self.weapon(), self.flags())
        targets = self.targets()[: self.chosen.get("dice", 1)]
        places = [self.chosen.get("point", spot(targets[0])), *(spot(f) for f in targets[1:])]
        tip = self.actors()[0] if weapon.cone else None
        return [Template(x, y, weapon.template or SUPPRESSED, tip, weapon.width) for x, y in places]

    def aim_at(self, x: float, y: float) -> None:
        fighter, weapon = self.actors()[0], as_declared(self.weapon(), self.flags())
        gap = apart(spot(fighter), (x, y))
        if weapon.cone and gap > weapon.template:  # a cone is only pointed that way
            share = (weapon.template - 0.01) / gap
            x, y = fighter.x + (x - fighter.x) * share, fighter.y + (y - fighter.y) * share
        self.choose("point", (x, y))

    def under(self) -> list[Fighter]:
        """Enemies first, since the odds are for the first."""
        field, side = self.field, self.actors()[0].side
        found = [f for template in self.templates() for f in caught(field, template) or []]
        ruled = [field.by_id[id] for id in self.chosen.get("under", [])]
        return sorted(dict.fromkeys(ruled or found), key=lambda fighter: fighter.side == side)

    def flip_under(self, id: str) -> None:
        self.choose("under", flipped([fighter.id for fighter in self.under()], id))

    def _placement(self) -> Json:
        """What an order says of a template that is not simply on its target."""
        templates = self.templates()
        if not templates or not any(self.chosen.get(name) for name in AIM):
            return {}
        placed: Json = {"x": templates[0].x, "y": templates[0].y}
        if self.chosen.get("under"):
            placed["flags"] = [*self.flags(), "ruled"]
        if self.under() and (self.chosen.get("under") or not templates[1:]):
            placed["targets"] = [fighter.id for fighter in self.under()]
        return placed

    def _stated(self) -> Json:
        """The facts as the buttons show them."""
        field, actors, target = self.field, self.actors(), self.targets()[0]
        space, fighter = field.space, actors[0]
        closing = not self.weapon().ranges and not space.mapped
        helping = known_gang_up(field, actors, target)
        usual = {
            "distance": 0.0 if closing else space.distance(fighter, target),
            "cover": space.cover(fighter, target),
            "gang_up": self._gang_ups.get((fighter.id, target.id), helping),
        }
        if space.mapped:
            usual["gang_up"] = gang_up(field, fighter, target)
        if self.chosen.get("point") and self._lays_template():
            usual["distance"] = apart(spot(fighter), self.chosen["point"])
        if closing and not space.adjacent(fighter, target):
            usual["cover"] = 0
        return {fact: self.chosen.get(fact, usual[fact]) for fact in FACTS}

    def facts(self) -> Facts:
        far = bool(self.actors()[0].aim)
        return facts_for(self.field, self.weapon(), **self._stated(), far=far, flags=self.flags())

    def base(self, do: str) -> Json:
        """What every order carries."""
        chosen = {**self.chosen, "flags": self.flags()}
        kept = {name: chosen[name] for name in ("flags", "more", "modifier") if chosen.get(name)}
        return {"do": do, "actors": [fighter.id for fighter in self.actors()], **kept}

    def attack(self, do: str = "attack") -> Json:
        mode = self.mode() if do == "attack" else "single"
        # A board knows its own facts, so only what the GM overrules is stated.
        facts = {
            k: v
            for k, v in self._stated().items()
            if not self.field.space.mapped or k in self.chosen
        }
        said: Json = {"circumstances": self.circumstances()}
        if do == "attack":
            said.update(second=self.second(), amount=self.rate())
        return {
            **self.base("suppress" if mode == "suppress" else do),
            "weapon": self.weapon().name,
            "mode": "single" if mode == "suppress" else mode,
            "targets": [target.id for target in self.targets()],
            **facts,
            **{name: self.chosen[name] for name in EXTRAS if self.chosen.get(name)},
            **{name: value for name, value in said.items() if value},
            **(self._placement() if do == "attack" else {}),
        }

    def give(self, order: Json) -> bool:
        """On the board, whoever has movement left may still use it after acting."""
        field = self.field
        if field.space.mapped and any(movement_left(field, f) for f in self.actors()):
            order = {**order, "flags": list(dict.fromkeys([*order.get("flags", []), "stay"]))}
        return self.desk.answer(order)

    def fire(self) -> bool:
        if cast := self.casting():
            return self.give(cast.order())
        fighter, order = self.actors()[0], self.attack()
        self._habits[fighter.group] = {"weapon": order["weapon"], "mode": self.mode()}
        self._circumstances[fighter.group, self.targets()[0].group] = self.circumstances()
        if "gang_up" in self.chosen:
            self._gang_ups[fighter.id, order["targets"][0]] = order["gang_up"]
        return self.give(order)

    def objection(self, order: Json) -> BadInput | None:
        try:
            Turn(self.field).read(order)
        except BadInput as error:
            return error
        return None

    def prospect(self) -> Prospect:
        order = self.attack()
        if objection := self.objection(order):
            return Prospect(capitalised(objection.cause))
        return prospect_of(self.desk, order)
