"""This game's half of a whole evening: who plays what, game nights, amending and paper."""

import re
from typing import Any

from wilddie.core.company import Company, Member
from wilddie.core.data import Fields, Json
from wilddie.core.evening import Article, Block, Evening
from wilddie.core.pack import Pack
from wilddie.core.play import Play
from wilddie.core.scene import Scene
from wilddie.core.table import Table
from wilddie.core.viewer import Viewer
from wilddie.dice.source import Source
from wilddie.errors import Refused
from wilddie.games.super_spy import amending, paper, sight
from wilddie.games.super_spy.forces import mustered
from wilddie.games.super_spy.recruits import random_name
from wilddie.games.super_spy.rules.checks import passes, skill_roll
from wilddie.games.super_spy.rules.fields import read_skill
from wilddie.games.super_spy.rules.orders import FACTS
from wilddie.games.super_spy.rules.state import Skirmish
from wilddie.games.super_spy.rules.unit import LEFT
from wilddie.games.super_spy.sheet import checked

RECORD = ("missions", "won", "taken out")


class SpyEvening(Evening):
    """Nothing but a record carries over: Luck, wounds and gadgets each last for one game."""

    def played_by(self, scene: Scene, names: list[str], players: str) -> list[str]:
        """Its Names, the units with the same `player`, and a main Name's unclaimed minions.

        Villains go to a seat only where the mission gives them a `player`. Otherwise anyone
        could see their secrets by taking one's name.
        """
        if not isinstance(scene, Skirmish):
            return super().played_by(scene, names, players)
        units = [
            unit for unit in scene.units if unit.side != scene.solo and unit.side in scene.sides
        ]
        own = [u for u in units if u.name in names or re.sub(r" [0-9]+$", "", u.name) in names]
        own = [u for u in own if u.side == players] or [u for u in own if u.player]
        claims = {(unit.side, unit.player) for unit in own if unit.player}
        led = {unit.side for unit in own if unit.profile.role == "main"}
        return [
            unit.id
            for unit in units
            if unit in own
            or (unit.side, unit.player) in claims
            or (unit.side in led and unit.profile.role == "minions" and not unit.player)
        ]

    def asks(self, viewer: Viewer, scene: Scene, question: Json) -> bool:
        """A tick-list of several players' units is the GM's to fill in for them all."""
        if isinstance(scene, Skirmish) and question["kind"] == "activation":
            return any(viewer.owns(unit.id) for unit in scene.waiting())
        if isinstance(scene, Skirmish) and question["kind"] == "ticks":
            if viewer.gives_away(question["prompt"]):  # it is about a hidden unit
                return False
            return all(viewer.owns(_reactor(option["key"])) for option in question["options"])
        return viewer.owns(question["who"])

    def shows(self, viewer: Viewer, scene: Scene, question: Json) -> Json:
        if question["purpose"] == "reactions":
            return {field: question[field] for field in ("mover", "route", "at")}
        return {}

    def open_roll(self, purpose: str) -> bool:
        return True  # every die needs 4+

    def allows(self, viewer: Viewer, scene: Scene, verb: str, given: Any) -> bool:
        if verb == "act":
            act = Fields(given)
            if act.text("do") == "habit":
                return all(_plays(viewer, id) for id in act.texts("units"))
            rolls = act.text("do") == "skill" and set(act.data) == {"do", "who", "skill"}
            return rolls and _plays(viewer, act.text("who"))
        if verb != "answer" or not isinstance(scene, Skirmish):
            return False
        if isinstance(given, str):
            return True
        if isinstance(given, list):
            said = [{"who": _reactor(item)} if isinstance(item, str) else item for item in given]
            return all(_own_order(viewer, scene, Fields(item)) for item in said)
        if Fields(given).text("do") == "end":
            return all(viewer.owns(u.id) for u in scene.waiting() if viewer.sees(u.id))
        return _own_order(viewer, scene, Fields(given))

    def try_in_sight(self, viewer: Viewer, play: Play, verb: str, given: Json) -> bool:
        return verb == "answer" and sight.try_in_sight(viewer, play, given)

    def night_act(self, table: Table, company: Company, act: Fields) -> None:
        act.one_of("do", ["skill"])
        member = company.member(act)
        unit = mustered(member.sheet, company.pack, member.id, member.side)
        unit.luck = 0  # a stock of points belongs to a mission
        passes(table, unit, skill_roll(table, unit, read_skill(act, unit)), "idle", "SPY-SKILL-4")

    def standing(self, member: Member, pack: Pack) -> str:
        if not member.kept.get("missions"):
            return "no missions yet"
        return ", ".join(f"{name}: {member.kept[name]}" for name in RECORD if member.kept[name])

    def kept(self, fight: Scene, id: str, member: Member) -> Json:
        assert isinstance(fight, Skirmish)
        unit = fight.unit(id)
        added = (True, fight.winner == unit.side, unit.out and unit.fate != LEFT)
        return {name: member.kept.get(name, 0) + n for name, n in zip(RECORD, added, strict=True)}

    def amendments(self, scene: Scene, order: Any) -> dict[str, Any]:
        return amending.amendments(scene, order) if isinstance(scene, Skirmish) else {}

    def amend(self, now: Scene, before: Scene, after: Scene) -> list[tuple[str, Json]]:
        assert isinstance(now, Skirmish) and isinstance(before, Skirmish)
        assert isinstance(after, Skirmish)
        return amending.differences(now, before, after)

    def blank_character(self, pack: Pack) -> Json:
        spy = {"name": "New agent", "role": "main", "quality": "d10", "morale": "d10", "luck": 5}
        return checked(spy)

    def random_character(self, pack: Pack, source: Source) -> Json:
        return random_name(pack, source)

    def check_change(self, old: Json | None, new: Json, kept: Json, pack: Pack) -> None:
        if not _overrides(new) <= _overrides(old or {}):
            raise Refused("only the GM changes the number of gadgets, or their uses and dice")

    def printed(self, sheet: Json, pack: Pack) -> list[Block]:
        return paper.printed(sheet, pack)

    def reference(self, pack: Pack) -> list[Article]:
        return paper.reference(pack)


def _reactor(key: str) -> str:
    return key.partition(":")[0]


def _plays(viewer: Viewer, id: str) -> bool:
    return id in [figure.id for figure in viewer.own]


def _own_order(viewer: Viewer, fight: Skirmish, order: Fields) -> bool:
    """Only the GM overrules the board or the order of play, or corrects a shot."""
    if order.has("out_of_turn") or order.has("corrected"):
        return False
    overrules = fight.space.mapped and any(order.has(fact) for fact in FACTS)
    return _plays(viewer, order.text("who")) and not overrules


def _overrides(sheet: Json) -> set[tuple[str, str, int]]:
    parts = [{**sheet, "name": ""}, *sheet.get("gadgets", [])]
    keys = ("gadget_limit", "uses", "dice")
    return {(part["name"], key, part[key]) for part in parts for key in keys if key in part}
