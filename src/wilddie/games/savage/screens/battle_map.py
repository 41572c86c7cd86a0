"""The fight on the board: its tokens, and what dragging and tapping them mean."""

from wilddie.core.board import spot
from wilddie.core.play import HIDDEN
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.screens.declarations import reach
from wilddie.games.savage.screens.draft import Draft
from wilddie.games.savage.screens.figure import FigurePopup
from wilddie.games.savage.screens.powers_board import patch_rings
from wilddie.games.savage.screens.powers_draft import CastDraft
from wilddie.games.savage.screens.words import conditions
from wilddie.widgets.board import BoardView
from wilddie.widgets.board_pieces import Blast, Ring, Token, Trace

VEHICLE_WIDTH = 2.0


def on_board(field: Field) -> list[Fighter]:
    """A crew is shown as its vehicle."""
    return [fighter for fighter in field.fighters if not fighter.aboard and fighter.fate != "left"]


def token_for(field: Field, fighter: Fighter) -> Token:
    """What anyone at the table can see of it."""
    crew = field.occupants(fighter)
    seen = [words for words, tone in conditions(field, fighter) if tone or words == "Prone"]
    return Token(
        fighter.id,
        fighter.name,
        fighter.side,
        fighter.x,
        fighter.y,
        number=fighter.number,
        out=fighter.out,
        conditions=seen,
        now=not field.over and any(each in field.acting for each in [fighter, *crew]),
        width=1.0 if fighter.profile.vehicle is None else VEHICLE_WIDTH,
    )


class BattleMap:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.desk = draft.desk
        self.board = BoardView(
            gm=self.desk if self.desk.gm else None,
            moved=self._moved,
            tapped=self._tapped,
            aimed=lambda x, y: self._aiming().aim_at(x, y),
            marks={"Shaken": self._flip_shaken, "Down": self._flip_down},
            covers={
                grade: term.source.removesuffix(" cover").capitalize()
                for grade, term in enumerate(draft.field.rules.covers)
                if grade
            },
        )
        draft.on_change(self._refresh)

    def _aiming(self) -> Draft | CastDraft:
        return self.draft.casting() or self.draft

    def _refresh(self) -> None:
        draft, field = self.draft, self.draft.field
        tokens = {f.id: token_for(field, f) for f in on_board(field) if field.space.mapped}
        for id, token in tokens.items():
            mover = self._mover(id)
            token.movable = self.desk.gm or mover is not None
            token.hidden = self.desk.play.veil(id) == HIDDEN
            token.reach = None if mover is None else reach(field, mover, draft.gait(mover))
        traces, rings, blasts = [], [], []
        if tokens and draft.follow():
            fighter = draft.actors()[0]
            rings = [
                Ring(leader.x, leader.y, field.command_radius(leader), f"{leader.name}'s command")
                for leader in field.leaders
                if leader.side == fighter.side
            ]
            aiming = self._aiming()
            if aiming.can_attack() and aiming.templates():
                blasts = self._blasts(fighter)
            elif aiming.can_attack():
                targets = [target for target in aiming.targets() if target is not fighter]
                traces = [self._line_of_fire(f, t) for f in draft.actors() for t in targets]
                for trace in traces[1:]:
                    trace.label = ""
                for target in targets:
                    if (id := target.aboard or target.id) in tokens:
                        tokens[id].picked = True
        rings += patch_rings(field)
        shown = list(tokens.values())
        self.board.show(field.space, shown, traces=traces, rings=rings, blasts=blasts)

    def _blasts(self, fighter: Fighter) -> list[Blast]:
        aiming = self._aiming()
        under = [each.aboard or each.id for each in aiming.under()]
        landing = isinstance(aiming, CastDraft) and not aiming.power.template
        label = "Here" if landing else f"{len(under)} under it"
        return [
            Blast(
                t.x,
                t.y,
                t.size,
                spot(fighter) if t.origin else None,
                under,
                "" if n else label,
                t.width,
            )
            for n, t in enumerate(self._aiming().templates())
        ]

    def _line_of_fire(self, fighter: Fighter, target: Fighter) -> Trace:
        space, line = self.draft.field.space, [spot(fighter), spot(target)]
        if not space.sees(fighter, target):
            return Trace(line, "Out of sight", "blocked")
        near = space.adjacent(fighter, target)
        return Trace(
            line, "" if near else f'{round(space.distance(fighter, target), 1):g}"', "fire"
        )

    def _mover(self, id: str) -> Fighter | None:
        """Who would move this token by the rules, if anyone can now."""
        field = self.draft.field
        figure = field.by_id[id]
        mover = figure if figure.profile.vehicle is None else field.by_id.get(figure.driver)
        return mover if self.draft.follow() and mover in field.acting else None

    def _moved(self, id: str, x: float, y: float) -> None:
        mover = self._mover(id)
        if mover is None:
            self.desk.act({"do": "map-place", "who": id, "x": x, "y": y})
        else:
            move = {"do": "move", "actors": [mover.id], "x": x, "y": y, **self.draft.gait(mover)}
            # After an action, a move would otherwise end the turn with movement still left.
            self.desk.answer({**move, "flags": [*move.get("flags", []), "stay"]})

    def _flip_shaken(self, id: str) -> None:
        fighter = self.draft.field.by_id[id]
        if fighter.out or not fighter.profile.acts:
            self._flip_down(id)
        else:
            self.desk.act({"do": "set", "who": id, "shaken": not fighter.shaken})

    def _flip_down(self, id: str) -> None:
        fighter = self.draft.field.by_id[id]
        fate = "" if fighter.out else "down" if fighter.profile.acts else "wrecked"
        self.desk.act({"do": "set", "who": id, "fate": fate})

    def _tapped(self, id: str) -> None:
        draft = self.draft
        fighter = draft.field.by_id[id]
        if (cast := draft.casting()) and fighter in cast.candidates():
            cast.tap(id)
        elif draft.follow() and fighter in draft.field.acting and draft.field.acting[1:]:
            draft.flip_actor(id)
        elif draft.follow() and draft.can_attack() and fighter in draft.candidates():
            draft.pick_target(id)
        elif self.desk.gm:
            FigurePopup(self.desk, [id])
