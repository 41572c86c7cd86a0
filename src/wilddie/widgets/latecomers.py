"""Bringing someone into a fight that has begun."""

from collections.abc import Callable, Sequence
from functools import partial

from wilddie.core.data import Json
from wilddie.core.play import HIDDEN, NEWCOMERS
from wilddie.widgets.controls import labelled, stepper
from wilddie.widgets.desk import Desk
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap


def latecomers(
    desk: Desk, sides: Sequence[str], present: list[Json], done: Callable[[], object], most: int = 1
) -> None:
    """`present` has the sheets of those in the fight. Up to `most` of a kind can come at once."""
    joining: Json = {"side": next((side for side in sides if side != desk.players), sides[0])}

    def add(sheet: Json, act: Json, hidden: bool) -> None:
        if _join(desk, {"do": "add", "sheet": sheet, **act}, hidden):
            done()

    def add_other(sheet: Json) -> None:
        add(sheet, joining, bool(arrival.value))

    def how_many(count: int) -> None:
        joining["count"] = count
        counter.show_one(count)

    roster = desk.roster()
    players = _by_name([member["sheet"] for member in roster if member["player"]])
    here = _by_name(present)
    if late := [name for name in players if name not in here]:
        with labelled(f"Joins {desk.players}"):
            for name in late:
                Tap(name, partial(add, players[name], {"side": desk.players}, False), icon="add")
    with labelled("Add to"):
        names = {side: side for side in sides}
        Segments("Side", names, joining["side"], partial(joining.__setitem__, "side"))
        if most > 1:
            counter: Rows[int] = Rows(lambda count: stepper("How many", count, how_many, 1, most))
            how_many(1)
        hidden = desk.play.veil(NEWCOMERS) == HIDDEN
        arrival = Segments("They arrive", {False: "Seen", True: "Hidden"}, hidden, lambda _: None)
    known = _by_name([*present, *(member["sheet"] for member in roster)])
    examples = _by_name([m["sheet"] for m in desk.shelf.example_characters() if not m["player"]])
    for label, sheets, but in (("Who", known, players), ("Examples", examples, known)):
        if offered := [name for name in sheets if name not in but]:
            with labelled(label):
                for name in offered:
                    Tap(name, partial(add_other, sheets[name]), icon="add")


def _by_name(sheets: list[Json]) -> dict[str, Json]:
    return {sheet["name"]: sheet for sheet in sorted(sheets, key=lambda sheet: sheet["name"])}


def _join(desk: Desk, act: Json, hidden: bool) -> bool:
    """Hidden ones are veiled first, so that no phone ever shows them."""
    there = [figure.id for figure in desk.play.figures()]
    act = {**act, "secret": True} if hidden else act
    coming = [figure.id for figure in desk.play.act(act).figures() if figure.id not in there]
    veiled = all((desk.play.veil(id) == HIDDEN) == hidden for id in coming)
    return (veiled or desk.set_veil(coming, HIDDEN if hidden else "")) and desk.act(act)
