"""A caster's points, and the powers that are running: shown, ended and corrected."""

from dataclasses import dataclass
from functools import partial

from wilddie.core.data import Json
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.powers.acts import may_emerge, points_for_a_benny, second_rolls
from wilddie.games.savage.rules.powers.arcana import arcana_of, points_of
from wilddie.games.savage.rules.powers.points import points_text
from wilddie.games.savage.rules.powers.spells import borne_by, castings, of_this_fight
from wilddie.games.savage.screens.field import field_of
from wilddie.games.savage.screens.powers import cast_popup
from wilddie.widgets.controls import labelled, stepper
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, close_popup, popup

DRAINS = (1, 2, 3, 5)  # the points that a roll for Soul Drain is offered for


@dataclass
class State:
    id: str
    points: int
    most: int
    casts: bool
    acts: dict[str, Json]
    emerges: bool


def _state(desk: Desk, field: Field, fighter: Fighter) -> State | None:
    acts: dict[str, Json] = {}
    own = [s for s in field.spells if s["caster"] == fighter.id and "lasts" in s]
    for spells in castings(own):
        bearers = ", ".join(dict.fromkeys(field.by_id[spell["bearer"]].name for spell in spells))
        end = {"do": "end-power", "who": fighter.id, "number": spells[0]["number"]}
        where = "" if of_this_fight(spells[0]) else f" on {bearers}"
        label = f"End {spells[0]['power']}{where}"
        acts[f"{label} ({spells[0]['number']})" if label in acts else label] = end
    for spell in borne_by(field, fighter) if desk.gm else []:
        if spell not in own:
            end = {"do": "end-power", "who": spell["caster"], "number": spell["number"]}
            acts[f"End {spell['power']}"] = {**end, "targets": [fighter.id]}
    for spell in second_rolls(field, fighter) if desk.gm else []:
        roll: Json = {"do": "resist-power", "who": fighter.id, "caster": spell["caster"]}
        # An open roll would tell the players that there is something to doubt.
        roll["secret"] = (
            spell["bearer"] == spell["caster"] and not field.by_id[spell["caster"]].player
        )
        label = f"{spell['power']} of {field.by_id[spell['caster']].name}"
        acts[f"{spell['second_roll']['label']}: {label}"] = {**roll, "number": spell["number"]}
    if points := points_for_a_benny(field, fighter):
        acts[f"Benny: {points_text(points)}"] = {"do": "benny-points", "who": fighter.id}
    drain = {"do": "soul-drain", "who": fighter.id}
    if fighter.spent and not fighter.out and fighter.can.soul_drain:
        acts["Soul Drain"] = drain
    elif not fighter.out and fighter.can.wounding_drain:
        acts.update(
            {f"Soul Drain {n}": {**drain, "points": n} for n in DRAINS if n <= fighter.spent}
        )
    most = arcana_of(fighter.profile).most
    casts = fighter.profile.casts and not fighter.out and (desk.gm or field.over)
    state = State(fighter.id, points_of(fighter), most, casts, acts, may_emerge(field, fighter))
    return state if most or acts or state.emerges else None


def _emerge_popup(desk: Desk, id: str) -> None:
    def pick(foe: str) -> None:
        if desk.act({"do": "emerge", "who": id, "targets": [foe]}):
            close_popup(body)

    field = field_of(desk)
    with popup("Come up at") as body, box("wd-row"):
        for foe in field.standing:
            if foe.side != field.by_id[id].side:
                Tap(foe.name, partial(pick, foe.id))


def _draw(desk: Desk, state: State) -> None:
    def correct(points: int) -> None:
        desk.act({"do": "power-points", "who": state.id, "points": points})

    if not (desk.gm or state.casts or state.acts or state.emerges):
        return
    with labelled("Powers") if desk.gm else box("wd-row"):
        if desk.gm and state.most:
            stepper("Power Points", state.points, correct, 0, state.most)
            text(f"of {state.most} PP", "wd-muted")
        if state.casts:
            Tap("Cast…", partial(cast_popup, desk, state.id), icon="auto_fix_high")
        if state.emerges:
            Tap("Come up at…", partial(_emerge_popup, desk, state.id), look="offer")
        for label, act in state.acts.items():
            Tap(label, partial(desk.act, act), icon="close" if label.startswith("End") else "")


class PowerControls(Rows[State]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(partial(_draw, desk))
        self.desk = desk

    def follow(self, ids: list[str]) -> None:
        field = field_of(self.desk)
        states = [_state(self.desk, field, field.by_id[id]) for id in ids if id in field.by_id]
        self.show({state.id: state for state in states if state})
