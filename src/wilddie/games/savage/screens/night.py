"""The GM's screen between fights: healing, time, supplies and experience."""

from functools import partial

from wilddie.core.company import Member
from wilddie.core.data import Fields, Json
from wilddie.games.savage.evening.keeping import experience
from wilddie.games.savage.evening.nights import MOST_DAYS, MOST_XP, USUAL_DAYS, usual_award
from wilddie.games.savage.experience import as_counted, counts_xp
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.overrides import may_drink
from wilddie.games.savage.screens.field import field_of
from wilddie.games.savage.screens.figure import FigurePopup
from wilddie.games.savage.screens.first_aid import draw_acts, first_aid
from wilddie.widgets.controls import flipped, labelled, stepper, switches
from wilddie.widgets.desk import Desk
from wilddie.widgets.night import company_of, night_screen
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, close_popup, popup

MOST_AWARD = 20


class MemberPopup(FigurePopup):
    """In place of a fight's conditions, it has experience and the Hindrances gained in play."""

    def _refresh(self) -> None:
        kept = [member.kept for member in company_of(self.desk).members if member.id == self.id]
        self.state.show_one(kept[0] if kept else None)

    def _draw_conditions(self, field: Field, fighter: Fighter) -> None:
        def correct(act: Json) -> None:
            self.desk.act({"who": self.id, **act})

        member = company_of(self.desk).member(Fields({"who": self.id}))
        bounds = experience(member.sheet, member.kept), experience(member.sheet, {}), MOST_XP
        count, least, most = (as_counted(field.rules, xp) for xp in bounds)
        unit = "XP" if counts_xp(field.rules) else "Advances"
        with labelled(unit):
            stepper(unit, count, lambda count: correct({"do": "xp", "xp": count}), least, most)
        if may_drink(field, fighter):
            with labelled("Now"):
                Tap("Take a drink", partial(correct, {"do": "drink"}))
        if gained := member.kept.get("gained"):
            with labelled("Gained"):
                for name in gained:
                    cure = {"do": "gained", "hindrances": flipped(gained, name)}
                    Tap(f"Remove {name}", partial(correct, cure), icon="close")


def _is_dead(member: Member) -> bool:
    return member.kept.get("fate") == "dead"


def savage_night(desk: Desk) -> None:
    ending = {"xp": usual_award(field_of(desk).rules)}

    def member_tools(id: str) -> None:
        name = company_of(desk).member(Fields({"who": id})).name
        details = partial(MemberPopup, desk, [id])
        Tap(f"{name}: rolls and details", details, icon="casino", look="icon")

    def award(xp: int) -> None:
        ending["xp"] = xp
        refresh()

    def draw_award(shown: tuple[int, int]) -> None:
        with labelled("Award"):
            stepper("Experience", shown[0], award, 0, MOST_AWARD)
            unit = "XP" if counts_xp(field_of(desk).rules) else "Advances"
            text(f"{unit} each when the night ends", "wd-muted wd-grow")
            text(f"GM's bennies: {shown[1]}", "sw-bennies")

    def draw_aid(shown: tuple[str, dict[str, Json]]) -> None:
        with labelled("Aid").props("role=group") as row:
            row.props["aria-label"] = f"First aid by {shown[0]}"
            text(shown[0], tag="strong")
            draw_acts(desk, shown[1], icon="healing")

    def draw_time(dying: bool) -> None:
        with labelled("Time"):
            if dying:
                bleed = partial(desk.act, {"do": "bleed"})
                Tap("A round passes for the dying", bleed, look="danger")
            Tap("An hour passes", partial(desk.act, {"do": "hour"}), icon="schedule")
            Tap("Days pass…", partial(_days_popup, desk), icon="date_range")
        with labelled("Camp"):
            Tap("Rest off Fatigue", partial(desk.act, {"do": "rest"}), icon="hotel")
            Tap("Resupply", partial(desk.act, {"do": "resupply"}), icon="inventory")

    def refresh() -> None:
        company, field = company_of(desk), field_of(desk)
        free = [] if company.fight else field.fighters
        away = [member.id for member in company.members if company.playing and not member.present]
        here = [f for f in free if f.id not in away]
        trained = [f for f in here if f.profile.trait("healing").trained and not f.out]
        aid.show({f.id: (f.name, acts) for f in trained or here if (acts := first_aid(field, f))})
        time.show_one(any(f.fate in ("bleeding", "dying") for f in free) if free else None)
        pool = sum(member.kept.get("pool", 0) for member in company.members)
        tonight.show_one((ending["xp"], pool) if company.playing and free else None)

    def tools() -> None:
        home = box("wd-stack")
        for panel in (aid, time, tonight):
            panel.move(home)

    aid, time, tonight = Rows(draw_aid), Rows(draw_time), Rows(draw_award)
    night_screen(desk, member_tools, tools, ending.copy, _is_dead)
    desk.on_change(refresh)


def _days_popup(desk: Desk) -> None:
    rows = field_of(desk).rules.situations("natural-healing")
    labels = {name: f"{name} {term.amount:+d}" for name, term in rows.items()}
    act: Json = {"do": "days", "days": USUAL_DAYS, "situations": []}

    def flip(name: str) -> None:
        choose("situations", flipped(act["situations"], name))

    def choose(name: str, value: object) -> None:
        act[name] = value
        panel.show_one(dict(act))

    def draw(shown: Json) -> None:
        with labelled("Days"):
            stepper("Days", shown["days"], partial(choose, "days"), 1, MOST_DAYS)
        if labels:
            with labelled("Applies"):
                switches(labels, shown["situations"], flip)

    def roll() -> None:
        if desk.act(dict(act)):
            close_popup(body)

    with popup("Days pass") as body:
        text("Fatigue wears off. The hurt roll for natural healing as it falls due.", "wd-muted")
        panel = Rows(draw)
        panel.show_one(dict(act))
        Tap("Let them pass", roll, key="Enter", icon="casino", look="primary")
