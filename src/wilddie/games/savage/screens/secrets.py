"""The GM's controls for what the players see and know of a foe."""

from functools import partial

from wilddie.core.play import HIDDEN, REVEALED
from wilddie.widgets.controls import labelled
from wilddie.widgets.desk import Desk
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments

VEILS = {HIDDEN: "Nothing", "": "The figure", REVEALED: "Its statistics too"}


def set_veil(desk: Desk, ids: list[str], veil: str) -> bool:
    """Those who come out of hiding are announced, and only now cause Fear."""
    appearing = [id for id in ids if desk.play.veil(id) == HIDDEN and veil != HIDDEN]
    if not desk.set_veil(ids, veil):
        return False
    return not appearing or desk.act({"do": "appear", "actors": appearing})


def veil_switch(desk: Desk, ids: list[str]) -> None:
    def draw(veil: str) -> None:
        with labelled("Players see"):
            Segments("Players see", VEILS, veil, partial(set_veil, desk, ids))

    switch = Rows(draw)
    desk.on_change(lambda: switch.show_one(desk.play.veil(ids[0])))
