"""Torg's half of a whole evening."""

from typing import Any

from wilddie.core.company import Company, Member
from wilddie.core.data import Fields, Json
from wilddie.core.evening import Article, Block, Evening
from wilddie.core.pack import Pack
from wilddie.core.scene import Scene
from wilddie.core.table import Table
from wilddie.core.viewer import Viewer
from wilddie.dice.source import Source
from wilddie.games.torg import amending, making, nights, seats
from wilddie.games.torg.paper import printed
from wilddie.games.torg.reference import reference
from wilddie.games.torg.rules.book import book_of
from wilddie.games.torg.rules.carrying import restore
from wilddie.games.torg.rules.state import State


class TorgEvening(Evening):
    def asks(self, viewer: Viewer, scene: Scene, question: Json) -> bool:
        return seats.is_asked(viewer, nights.as_fight(scene), question)

    def shows(self, viewer: Viewer, scene: Scene, question: Json) -> Json:
        return {"prompt": "What do you do?"} if question["kind"] == "turn" else {}

    def allows(self, viewer: Viewer, scene: Scene, verb: str, given: Any) -> bool:
        """Only the GM regrades: a player would be choosing modifiers with the die in view."""
        check = {"answer": seats.may_answer, "act": seats.may_act}.get(verb)
        return check is not None and check(viewer, nights.as_fight(scene), given)

    def arrive(self, table: Table, company: Company, member: Member) -> None:
        if not member.kept:
            camp = nights.camp_of(company)
            member.kept.update(nights.kept_by(camp, camp.named(member.id)))

    def night_act(self, table: Table, company: Company, act: Fields) -> None:
        nights.act_at_night(table, company, act)

    def standing(self, member: Member, pack: Pack) -> str:
        return nights.standing_of(member, book_of(pack))

    def sheet_of(self, scene: Scene, id: str) -> Json | None:
        fighters = scene.fighters if isinstance(scene, State) else []
        return next((who.sheet for who in fighters if who.id == id), None)

    def kept(self, fight: Scene, id: str, member: Member) -> Json:
        state = nights.as_fight(fight)
        return nights.kept_by(state, state.named(id))

    def bring(self, fight: Scene, id: str, member: Member) -> None:
        state = nights.as_fight(fight)
        restore(state, state.named(id), member.kept)

    def amendments(self, scene: Scene, order: Any) -> dict[str, Any]:
        return amending.amendments(nights.as_fight(scene), order)

    def amend(self, now: Scene, before: Scene, after: Scene) -> list[tuple[str, Json]]:
        return amending.amend(*map(nights.as_fight, (now, before, after)))

    def blank_character(self, pack: Pack) -> Json:
        return making.blank_hero(pack)

    def random_character(self, pack: Pack, source: Source) -> Json:
        return making.random_hero(pack, source)

    def check_change(self, old: Json | None, new: Json, kept: Json, pack: Pack) -> None:
        seats.check_change(old, new, kept, pack)

    def printed(self, sheet: Json, pack: Pack) -> list[Block]:
        return printed(sheet, pack)

    def reference(self, pack: Pack) -> list[Article]:
        return reference(pack)
