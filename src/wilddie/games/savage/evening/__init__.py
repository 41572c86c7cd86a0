"""The Savage Worlds half of a whole evening: seats, nights, amending, characters and paper."""

from typing import Any, cast

from wilddie.core.company import Company, Member
from wilddie.core.data import Fields, Json
from wilddie.core.evening import Article, Block, Evening
from wilddie.core.pack import Pack
from wilddie.core.play import Play
from wilddie.core.scene import Scene
from wilddie.core.table import Table
from wilddie.core.viewer import Viewer
from wilddie.dice.source import Source
from wilddie.games.savage.evening import amending, keeping, nights, seats, sight
from wilddie.games.savage.evening.build import Build
from wilddie.games.savage.evening.changes import check_change
from wilddie.games.savage.evening.paper import printed
from wilddie.games.savage.evening.recruit import recruit
from wilddie.games.savage.evening.reference import reference
from wilddie.games.savage.pack_check import rules_for
from wilddie.games.savage.rules.carrying import bring
from wilddie.games.savage.rules.field import Field


class SavageEvening(Evening):
    def played_by(self, scene: Scene, names: list[str], players: str) -> list[str]:
        """With the allies who act on their cards."""
        own = super().played_by(scene, names, players)
        if not isinstance(scene, Field):
            return own
        groups = {scene.by_id[id].group for id in own}
        return own + [f.id for f in scene.fighters if f.group in groups and f.id not in own]

    def shows(self, viewer: Viewer, scene: Scene, question: Json) -> Json:
        return {"figures": question["figures"]} if question["kind"] == "turn" else {}

    def open_roll(self, purpose: str) -> bool:
        return purpose in seats.OPEN_ROLLS

    def allows(self, viewer: Viewer, scene: Scene, verb: str, given: Any) -> bool:
        if isinstance(scene, Company):
            if verb == "act":
                return seats.may_act(viewer, keeping.camp(scene), Fields(given))
            return verb == "answer" and not isinstance(given, dict)
        field = cast(Field, scene)
        if verb == "answer":
            return not isinstance(given, dict) or seats.may_order(viewer, field, Fields(given))
        return verb == "act" and seats.may_act(viewer, field, Fields(given))

    def try_in_sight(self, viewer: Viewer, play: Play, verb: str, given: Json) -> bool:
        return sight.try_in_sight(viewer, play, verb, given)

    def arrive(self, table: Table, company: Company, member: Member) -> None:
        nights.arrive(table, company, member)

    def end_night(self, table: Table, company: Company, act: Fields) -> None:
        nights.end_night(table, company, act)

    def night_act(self, table: Table, company: Company, act: Fields) -> None:
        nights.night_act(table, company, act)

    def standing(self, member: Member, pack: Pack) -> str:
        return nights.standing(member, rules_for(pack))

    def bring(self, fight: Scene, id: str, member: Member) -> None:
        field = cast(Field, fight)
        bring(field, field.by_id[id], member.kept)

    def sheet_of(self, scene: Scene, id: str) -> Json | None:
        fighter = scene.by_id.get(id) if isinstance(scene, Field) else None
        return fighter.profile.plain().sheet if fighter else None

    def kept(self, fight: Scene, id: str, member: Member) -> Json:
        return keeping.take_out(cast(Field, fight), id, member)

    def amendments(self, scene: Scene, order: Any) -> dict[str, Any]:
        return amending.other_readings(scene, order) if isinstance(scene, Field) else {}

    def amend(self, now: Scene, before: Scene, after: Scene) -> list[tuple[str, Json]]:
        return amending.difference(cast(Field, now), cast(Field, before), cast(Field, after))

    def blank_character(self, pack: Pack) -> Json:
        return Build.blank(pack).sheet

    def random_character(self, pack: Pack, source: Source) -> Json | None:
        return recruit(pack, source)

    def check_change(self, old: Json | None, new: Json, kept: Json, pack: Pack) -> None:
        check_change(old, new, kept, pack)

    def printed(self, sheet: Json, pack: Pack) -> list[Block]:
        return printed(sheet, rules_for(pack))

    def reference(self, pack: Pack) -> list[Article]:
        return reference(rules_for(pack))
