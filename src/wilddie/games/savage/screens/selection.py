"""Who acts, with what and at whom: the GM's picks for this turn, or else the likeliest."""

from collections.abc import Callable
from typing import Any

from wilddie.core.board import spot
from wilddie.core.data import Json
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.hands import SHARED_MODES, usable
from wilddie.games.savage.rules.legality import modes_for, suppresses
from wilddie.games.savage.rules.weapons import Weapon
from wilddie.games.savage.screens.declarations import (
    attack_circumstances,
    attack_flags,
    fastest_suppression,
    gaits,
    other_hands,
)
from wilddie.games.savage.screens.field import field_of
from wilddie.games.savage.tactics import best_weapon
from wilddie.widgets.controls import flipped, stepped
from wilddie.widgets.desk import Desk

FACTS = ("distance", "cover", "gang_up")
AIM = ("point", "under")  # where a template lies on the board, and the GM's word on who is under it


class Selection:
    """`chosen` holds only what the GM has changed this turn. Everything else has a default."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._callbacks: list[Callable[[], None]] = []
        self._places: list[object] = []
        self.chosen: Json = {}
        self.several = False  # the dice of a burst, or two hands, have different targets
        self._turn = ""
        self._done: list[str] = []
        self._habits: dict[str, Json] = {}  # each group's last weapon and mode
        self._circumstances: dict[tuple[str, str], list[str]] = {}  # of one group against another

    @property
    def field(self) -> Field:
        return field_of(self.desk)

    def on_change(self, callback: Callable[[], None]) -> None:
        """Call it now, after every step, and whenever something is chosen."""
        self._callbacks.append(callback)
        self.desk.on_change(callback)

    def follow(self) -> bool:
        """Catch up with the desk. False unless it is waiting for an order."""
        question = self.desk.question
        if question is None or question["kind"] != "turn":
            return False
        turn, done = f"{self.field.round} {question['figures']}", self.field.acting[0].done
        if (turn, done) != (self._turn, self._done):
            # A turn's next action is most likely meant for the same target.
            last = self.chosen if turn == self._turn else {}
            self.chosen = {"targets": last.get("targets", [])[:1], "gait": last.get("gait", "")}
            self.several = False
            self._turn, self._done = turn, done[:]
        field = self.field
        places = [field.space.mapped, *(spot(f) for f in field.fighters if field.space.mapped)]
        if places != self._places:
            self._places = places
            self._forget(*FACTS, "under")
        return True

    def _forget(self, *names: str) -> None:
        for name in names:
            self.chosen.pop(name, None)

    def choose(self, name: str, value: Any) -> None:
        if name == "weapon":
            self._forget("mode", "dice", "second", "distance", "situations", "rate", *AIM)
        elif name == "mode":
            self._forget("dice", *AIM)
        elif name == "point":
            self._forget(*FACTS, "under")
        elif name == "targets":
            if value[:1] != [target.id for target in self.targets()[:1]]:
                self._forget(*FACTS, "circumstances")
            self._forget(*AIM)
        self.chosen[name] = value
        for callback in self._callbacks:
            callback()

    def flip(self, name: str, item: str) -> None:
        self.choose(name, flipped(self.chosen.get(name, []), item))

    def able(self) -> list[Fighter]:
        fit = [f for f in self.field.acting if not (f.stalled or f.paralysed or f.stunned)]
        return [fighter for fighter in fit if fighter.more or not fighter.rolled]

    def can_attack(self) -> bool:
        return bool(self.able()) and bool(self.targets())

    def actors(self) -> list[Fighter]:
        """Of a group on the board: those in melee with the target, or else all who can see it."""
        group, space = self._group(), self.field.space
        if not (space.mapped and group[1:]) or self.chosen.get("actors"):
            return group
        target = self._first_target()
        seeing = [fighter for fighter in group if target and space.sees(fighter, target)]
        return [f for f in seeing if target and space.adjacent(f, target)] or seeing or group

    def _group(self) -> list[Fighter]:
        """All who are alike and can act, unless the GM has picked some."""
        acting = self.field.acting
        picked = [fighter for fighter in acting if fighter.id in self.chosen.get("actors", [])]
        ready = self.able() or acting
        alike = [f for f in ready if f.profile is ready[0].profile and f.aboard == ready[0].aboard]
        return picked or (alike[:1] if ready[0].aboard else alike)

    def flip_actor(self, id: str) -> None:
        """With everyone in, a tap singles one out. After that, taps add and remove."""
        actors = [fighter.id for fighter in self.actors()]
        alike = self.field.by_id[id].profile is self.actors()[0].profile
        self.choose("actors", flipped(actors, id) if self.chosen.get("actors") and alike else [id])

    def weapons(self) -> list[Weapon]:
        field, fighter = self.field, self.actors()[0]
        return [weapon for weapon in field.weapons_of(fighter) if usable(field, fighter, weapon)]

    def weapon(self) -> Weapon:
        field, fighter = self.field, self.actors()[0]
        named = {weapon.name: weapon for weapon in self.weapons()}
        if self.chosen.get("weapon") in named:
            return named[self.chosen["weapon"]]
        usual = named.get(self._habits.get(fighter.group, {}).get("weapon", ""))
        usual = usual if usual and not usual.thrown else None
        target = self._first_target()
        if target is None:
            return usual or self.weapons()[0]
        distance = self.chosen.get("distance", field.space.distance(fighter, target))
        best = best_weapon(field, fighter, target, distance)
        if usual and not (best and best.melee and not usual.melee and not usual.pistol):
            return usual
        held = named.get(fighter.readied().name) if fighter.hand >= 0 else None
        fits = held is not None and best is not None and held.melee == best.melee
        return (held if fits and not fighter.aboard else best) or self.weapons()[0]

    def modes(self) -> list[str]:
        weapon = self.weapon()
        modes = modes_for(self.actors()[0], weapon)
        return [*modes, "suppress"] if suppresses(self.field, weapon) else modes

    def mode(self) -> str:
        habit = self._habits.get(self.actors()[0].group, {})
        usual = habit.get("mode") if habit.get("weapon") == self.weapon().name else "single"
        mode = str(self.chosen.get("mode", usual))
        return mode if mode in self.modes() else "single"

    def flags(self) -> list[str]:
        """Those chosen that still fit the weapon and its mode."""
        if not self.chosen.get("flags"):
            return []
        fitting = attack_flags(self.field, self.actors()[0], self.weapon(), self.mode())
        return [flag for flag in self.chosen["flags"] if flag in fitting]

    def second(self) -> str:
        """The weapon with which the other hand attacks as well."""
        second: str = self.chosen.get("second", "")
        fits = second and second in other_hands(self.weapons(), self.weapon(), self.mode())
        return second if fits else ""

    def open_circumstances(self) -> list[str]:
        foe = self.targets()[0] if self.desk.gm else None
        return attack_circumstances(self.actors()[0], self.weapon(), foe)

    def circumstances(self) -> list[str]:
        """Those ticked now, or else the last time that these two met."""
        usual = self._circumstances.get((self.actors()[0].group, self.targets()[0].group), [])
        ticked = self.chosen.get("circumstances", usual)
        return [name for name in ticked if name in self.open_circumstances()]

    def rate(self) -> int:
        """Of suppressive fire. 0 where there is no choice."""
        fighter, weapon = self.actors()[0], self.weapon()
        if self.mode() != "suppress" or not self.field.rules.suppression_distracts:
            return 0
        return int(self.chosen.get("rate", fastest_suppression(self.field, fighter, weapon)))

    def may_split(self) -> bool:
        return self.mode() in SHARED_MODES or bool(self.second())

    def gait(self, fighter: Fighter) -> Json:
        """What a move on the board says of how it is made."""
        return gaits(self.field, fighter).get(self.chosen.get("gait", ""), {})

    def covers_several(self) -> bool:
        if self._lays_template():
            return self.mode() == "suppress" and self.chosen.get("dice", 1) > 1
        if self.weapon().template or self.mode() in ("suppress", "sweep"):
            return True
        swarms = self.actors()[0].can.swarm is not None and self.weapon().melee
        return (swarms and not self.field.space.mapped) or (self.several and self.may_split())

    def candidates(self) -> list[Fighter]:
        """Enemies first. Friends and the fallen are shown only where they could be meant."""
        field, actors = self.field, self.actors()
        enemy = [f for f in field.fighters if f.side != actors[0].side and not field.enclosed(f)]
        shown = [fighter for fighter in enemy if not fighter.out]
        if self.weapon().template or self.mode() == "sweep" or self.chosen.get("everyone"):
            friends = [f for f in field.fighters if f.side == actors[0].side and f not in actors]
            shown += [fighter for fighter in friends if not fighter.out]
        if self.chosen.get("everyone"):
            shown += [f for f in enemy if f.out and f.profile.wild and f.fate != "dead"]
        return shown

    def _first_target(self) -> Fighter | None:
        field, group = self.field, self._group()
        fighter, space = group[0], field.space
        if self.chosen.get("targets"):
            return field.by_id[self.chosen["targets"][0]]
        if space.mapped and not (fighter.compelled or fighter.aim):
            foes = [f for f in field.standing if f.side != fighter.side and not field.enclosed(f)]
            # Whoever is in melee, then the last target, then the nearest.
            seen = [
                (not space.adjacent(own, foe), foe.id != own.foe, space.distance(own, foe), foe.id)
                for own in group
                for foe in foes
                if space.sees(own, foe)
            ]
            if seen:
                return field.by_id[min(seen)[-1]]
        usual = field.by_id.get(fighter.compelled or fighter.aim or fighter.foe)
        if usual is not None and not usual.out and usual.side != fighter.side:
            return usual
        return field.nearest_enemy(fighter)

    def targets(self) -> list[Fighter]:
        shown = {fighter.id: fighter for fighter in self.candidates()}
        picked = [shown[id] for id in self.chosen.get("targets", []) if id in shown]
        if not picked:
            self.chosen.pop("targets", None)
            first = self._first_target()
            return [first] if first else []
        return picked if self.covers_several() else picked[:1]

    def pick_target(self, id: str) -> None:
        ticked = self.chosen.get("targets", []) if self.covers_several() else []
        self.choose("targets", flipped(ticked, id))

    def cycle_target(self, by: int) -> None:
        if ids := [fighter.id for fighter in self.candidates()]:
            self.choose("targets", [stepped(ids, [target.id for target in self.targets()], by)])

    def _lays_template(self) -> bool:
        return self.field.space.mapped and bool(self.weapon().template or self.mode() == "suppress")
