"""The board that every game can use. Its browser half is board.js, which knows no geometry."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from urllib.parse import quote

from nicegui import ui
from nicegui.events import GenericEventArguments

from wilddie.core.board import CONE_SPREAD
from wilddie.core.data import Fields, Json
from wilddie.core.figure import Figure
from wilddie.core.geometry import Point
from wilddie.core.map_acts import read_point
from wilddie.core.space import Space
from wilddie.errors import BadInput, Refused
from wilddie.widgets.board_measures import Measures
from wilddie.widgets.board_pieces import Blast, Marker, Ring, Token, Trace
from wilddie.widgets.board_tools import DRAWING_TOOLS, drawing_act, map_popup, overrule_popup
from wilddie.widgets.desk import Desk
from wilddie.widgets.taps import SEEN, attempt

COVERS = {1: "Light", 2: "Medium", 3: "Heavy", 4: "Near total"}
_STYLED = "board styled"


class BoardView(ui.element, component="board.js", dependencies=["board_template.js"]):
    """It shows what `show` was last given and nothing else, so a refused move undoes itself.

    With `gm`, it has the tools that change the map through that desk. `moved` hears of a token
    dragged to a place, `tapped` of a token, `pointed` of bare ground, and `aimed` of the place
    that a template was taken to. `marks` are the GM's one-gesture changes to a token, by
    their labels: a right-click or a long press gives the first, and a slide the second.
    Any of them may raise `BadInput`.
    """

    def __init__(
        self,
        *,
        gm: Desk | None = None,
        moved: Callable[[str, float, float], object] | None = None,
        tapped: Callable[[str], object] | None = None,
        pointed: Callable[[float, float], object] | None = None,
        aimed: Callable[[float, float], object] | None = None,
        marks: Mapping[str, Callable[[str], object]] | None = None,
        covers: Mapping[int, str] = COVERS,
        unit: str = '"',
        rough_limit: float | None = None,
    ) -> None:
        super().__init__()
        self._gm = gm
        self._moved, self._tapped, self._pointed, self._aimed = moved, tapped, pointed, aimed
        self._marks = marks if marks and gm else {}
        self._measures = Measures(Space(), {}, covers, unit, rough_limit)
        self._sides: list[str] = []
        self._aiming = False
        if not self.client.storage.get(_STYLED):
            self.client.storage[_STYLED] = True
            ui.add_css(Path(__file__).with_name("board.css"))
        names = {str(grade): name for grade, name in covers.items()}
        limit = rough_limit and f"allows a move of {self._measures.length(rough_limit)} at most"
        self.props["setup"] = {
            "gm": gm is not None,
            "covers": names,
            "spread": CONE_SPREAD,
            "rough": limit or "counts double",
            "marks": list(self._marks),
        }
        self.on("gesture", self._heard)
        self.on("measure", self._measure)

    def show(
        self,
        space: Space,
        tokens: Sequence[Token],
        *,
        markers: Sequence[Marker] = (),
        traces: Sequence[Trace] = (),
        rings: Sequence[Ring] = (),
        blasts: Sequence[Blast] = (),
    ) -> None:
        """With no map in play, it is hidden and holds nothing."""
        self._measures.space = space
        self._measures.tokens = {token.id: token for token in tokens if space.mapped}
        sides = [token.side for token in tokens] + [marker.side for marker in markers]
        self._sides = list(dict.fromkeys(self._sides + sides))
        self._aiming = bool(blasts) and self._aimed is not None
        self.set_visibility(space.mapped)
        shown = None
        if space.mapped:
            picture = space.terrain.picture
            mover = next((token for token in tokens if token.reach), None)
            shown = {
                **space.terrain.save(),
                "picture": picture and f"/pictures/{quote(picture)}",
                "tokens": [{**asdict(t), "team": self._sides.index(t.side)} for t in tokens],
                "markers": [{**asdict(m), "team": self._sides.index(m.side)} for m in markers],
                "traces": [asdict(trace) for trace in traces],
                "rings": [asdict(ring) for ring in rings],
                "blasts": [asdict(blast) for blast in blasts],
                "reach": self._measures.reach(mover) if mover else [],
                "aiming": self._aiming,
            }
        if shown != self.props.get("shown"):
            self.props["shown"] = shown

    def _heard(self, event: GenericEventArguments) -> None:
        client = self.client
        seen = event.args.get("seen") if isinstance(event.args, dict) else None
        client.storage[SEEN] = seen if type(seen) is int else None
        try:
            with client:
                attempt(lambda: self._obey(Fields(event.args)))
        finally:
            client.storage[SEEN] = None
            if not self.is_deleted:
                self.run_method("settled")

    def _obey(self, gesture: Fields) -> None:
        do = gesture.text("do")
        if do == "move":
            token = self._token(gesture, "token")
            if not token.movable or self._moved is None:
                raise Refused(f"{token.name} cannot be moved now")
            self._moved(token.id, *self._measures.landing(token, self._place(gesture, "to")))
        elif do == "tap":
            if self._tapped:
                self._tapped(self._token(gesture, "token").id)
        elif do == "point":
            if told := self._aimed if self._aiming else self._pointed:
                told(*self._place(gesture, "to"))
        elif self._gm is None:
            raise Refused("only the GM may change the map")
        elif do == "mark":
            self._marks[gesture.one_of("mark", self._marks)](self._token(gesture, "token").id)
        elif do == "overrule":
            pair = self._token(gesture, "token"), self._token(gesture, "other")
            overrule_popup(self._gm, self._measures, *pair)
        elif do == "map":
            map_popup(self._gm, self._measures)
        else:
            self._gm.act(drawing_act(gesture.one_of("do", DRAWING_TOOLS), gesture))

    def _measure(self, event: GenericEventArguments) -> None:
        """The browser waits for each answer before it asks again, so these never pile up."""
        try:
            measured = self._measured(Fields(event.args))
        except BadInput:  # such as a token that left the board in the middle of a drag
            measured = {}
        self.run_method("measured", measured)

    def _measured(self, gesture: Fields) -> Json:
        measures, do, to = self._measures, gesture.text("do"), self._place(gesture, "to")
        if do == "move":
            token = self._token(gesture, "token")
            return {"traces": [asdict(measures.move(token, to))], "reach": measures.reach(token)}
        start = self._end(gesture, "token", "from")
        if do in ("burst", "cone"):
            return {"blasts": [asdict(measures.blast(start, to, do == "cone"))]}
        return {"traces": [asdict(measures.ruler(start, self._end(gesture, "other", "to")))]}

    def _token(self, gesture: Fields, field: str) -> Token:
        token = self._measures.tokens.get(gesture.text(field))
        if token is None:
            raise Refused("that token is not on the board")
        return token

    def _place(self, gesture: Fields, field: str) -> Point:
        return self._measures.space.terrain.clamped(read_point(gesture.data.get(field)))

    def _end(self, gesture: Fields, token: str, place: str) -> Figure:
        """One end of a measure: a token, or else a place."""
        if gesture.text(token):
            return self._token(gesture, token).figure()
        return Token("", "", "", *self._place(gesture, place)).figure()
