"""Finishing a copy of a half-played action, with other dice than the table will roll."""

import json
from contextlib import suppress
from typing import TypeVar

from wilddie.core.data import Json
from wilddie.core.play import Play
from wilddie.core.questions import Offer, Question
from wilddie.core.replay import Interrupted, Pending, ReplayTable, Voided
from wilddie.core.scene import Scene
from wilddie.core.table import Table

T = TypeVar("T")


def snapshot(play: Play) -> Json:
    """`state` is where play goes on from. If it is within an action, `journal` leads to the pause.

    The table's seed is left out, so that nothing here can foretell its dice.
    """
    data, question = play.data, play.question
    if question is None or question["opens"]:
        return {"now": data["now"], "state": data["now"], "journal": ""}
    mark = data["mark"]
    journal = {
        "pause": question["key"],
        "counts": mark["counts"],
        "acts": data["acts"][mark["acts"] :],
        "records": data["records"],
        "standing": data["standing"],
    }
    return {"now": data["now"], "state": mark["state"], "journal": json.dumps(journal)}


def finish_action(table: Table, scene: Scene, journal: str, seed: str) -> None:
    """What was rolled and answered before the pause stands. The tactic does the rest."""
    onward = _Onward(table, scene, {**json.loads(journal), "seed": seed, "real_dice": []})
    with suppress(Interrupted, Voided):
        if not scene.over:
            scene.step(onward)
    while onward.acts_to_come:
        with suppress(Interrupted, Voided):
            onward.apply_next_act("", True)
    if table.explaining:
        for entry in onward.entries[1:]:
            entry.pop("offers", None)
            table.entries.append(entry)


class _Onward(ReplayTable):
    def __init__(self, table: Table, scene: Scene, journal: Json) -> None:
        super().__init__(scene, journal, journal["counts"], journal["acts"], lambda id: False)
        self.tactic = table.tactic
        self.pause: str = journal["pause"]
        self.entries = [{}]  # an offer may belong to an entry of the step before

    def ask(self, question: Question[T]) -> T:
        try:
            return super().ask(question)
        except Pending:
            answer: T = self.tactic.answer(question)
            return answer

    def offer(self, offer: Offer) -> bool:
        if super().offer(offer):
            return True
        return self.pause in self.keys_used and self.tactic.takes(offer)
