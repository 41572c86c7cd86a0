"""The order of play: a row for each Wild Card or vehicle, and one of pips for a group of Extras."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from statistics import mode

from wilddie.core.play import HIDDEN
from wilddie.games.savage.rules.defences import bare_toughness, parry
from wilddie.games.savage.rules.field import Field
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.harm import wounds_text
from wilddie.games.savage.rules.initiative import may_redraw
from wilddie.games.savage.screens.field import field_of
from wilddie.games.savage.screens.figure import FigurePopup
from wilddie.games.savage.screens.secrets import set_veil
from wilddie.games.savage.screens.words import conditions, toughness_text
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import badge, box, playing_card, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap

PIP_HELP = "Tap for Shaken, again for down, again to clear. Right-click or hold for down at once."


@dataclass
class Pip:
    id: str
    name: str
    number: int
    state: str  # "", shaken or down


@dataclass
class Row:
    name: str
    card: int | None
    place: str  # now, next, later, done or out
    player: bool
    defences: str
    wounds: tuple[int, int]
    bennies: int | None
    badges: list[tuple[str, str]]
    pips: list[Pip]
    acts: bool
    icon: str  # in place of a card
    can_unshake: bool
    can_redraw: bool
    cuts_in: str  # the id of one who may act now
    hidden: Sequence[str] = ()  # the ids of those whom the players cannot see


def order_of_play(desk: Desk) -> None:
    rows = Rows(partial(_draw, desk)).classes("wd-scroll sw-order")
    rows.props("role=list aria-label=Order")

    def refresh() -> None:
        waited_for = desk.question["who"] if desk.question else ""
        shown = rows_of(field_of(desk), waited_for)
        for row in shown:
            row.hidden = [pip.id for pip in row.pips if desk.play.veil(pip.id) == HIDDEN]
        rows.show({row.pips[0].id: row for row in shown})

    desk.on_change(refresh)


@lru_cache(maxsize=4)
def seen_rows(field: Field) -> list[Row]:
    """Of a `seen_fight`, and like that shared by all who see the same."""
    return rows_of(field, "")


def rows_of(field: Field, waited_for: str) -> list[Row]:
    groups: dict[tuple[str, str], list[Fighter]] = {}
    for fighter in field.fighters:
        groups.setdefault((fighter.group, fighter.profile.name), []).append(fighter)
    rows = [_row(field, members, waited_for) for members in groups.values()]
    return sorted(
        rows,
        key=lambda row: (
            row.place == "out",
            not row.acts,
            -(row.card or 0) - (row.card is not None),
        ),
    )


def _defences(field: Field, fighter: Fighter) -> str:
    profile = fighter.profile
    armor = profile.plates["torso"].armor
    toughness = toughness_text(bare_toughness(field, fighter, 0, False).bonus + armor, armor)
    scale = f" · Scale {profile.scale:+d}" if profile.scale else ""
    return f"Parry {parry(field, fighter, False).bonus} · Tough {toughness}{scale}"


def _row(field: Field, members: list[Fighter], waited_for: str) -> Row:
    standing = [fighter for fighter in members if not fighter.out]
    first = (standing or members)[0]
    profile, alone = first.profile, len(members) == 1
    coming = [[f for f in group if not f.out] for group in field.queue]
    places = {
        "out": not standing,
        "now": not field.over and any(fighter in field.acting for fighter in standing),
        "next": not field.over and any(f in next(filter(None, coming), []) for f in standing),
        "later": field.over
        or not profile.acts
        or any(f.holding or any(f in g for g in coming) for f in standing),
        "done": True,
    }
    place = next(name for name, holds in places.items() if holds)
    badges = conditions(field, first) if alone else _shared_conditions(field, standing)
    if place != "now" and any(fighter.id == waited_for for fighter in members):
        badges.insert(0, ("waiting for", "accent"))
    eager = [f for f in standing if f.holding or (f.joker and any(f in g for g in coming))]
    return Row(
        name=first.name if alone else profile.name,
        card=max(fighter.card for fighter in standing or members) if profile.acts else None,
        place=place,
        player=first.player,
        defences=mode(_defences(field, fighter) for fighter in standing or members),
        wounds=(first.wounds, profile.most_wounds) if alone else (0, 0),
        bennies=first.bennies if profile.wild or first.bennies else None,
        badges=badges,
        pips=[
            Pip(f.id, f.name, f.number, "down" if f.out else "shaken" * f.shaken) for f in members
        ],
        acts=profile.acts,
        icon="fence" if profile.vehicle is None else "local_shipping",
        can_unshake=alone and first.shaken and field.bennies_for(first) > 0,
        can_redraw=alone and profile.wild and may_redraw(field, first),
        cuts_in=eager[0].id if eager and not field.over else "",
    )


def _shared_conditions(field: Field, standing: list[Fighter]) -> list[tuple[str, str]]:
    """Such as `Prone 2, 5`. The pips already show who is Shaken."""
    having: dict[tuple[str, str], list[str]] = {}
    for fighter in standing:
        hurt = [(wounds_text(fighter.wounds), "bad")] if fighter.wounds else []
        for condition in hurt + conditions(field, fighter):
            having.setdefault(condition, []).append(str(fighter.number))
    return [
        (words if len(numbers) == len(standing) else f"{words}: {', '.join(numbers)}", tone)
        for (words, tone), numbers in having.items()
        if words != "Shaken"
    ]


def _draw(desk: Desk, row: Row) -> None:
    ids = [pip.id for pip in row.pips]
    with box("sw-line").props(f"role=listitem data-place={row.place}") as line:
        line.props.update({"aria-label": row.name, "data-player": str(row.player).lower()})
        if row.card is None:
            box("sw-no-card").props(f"data-icon={row.icon}")
        elif row.can_redraw:
            redraw = partial(desk.act, {"do": "redraw", "who": ids[0]})
            with Tap(f"{row.name}: benny for a new card", redraw, look="icon quiet") as tap:
                tap.classes("sw-redraw").props("data-icon=autorenew")
                playing_card(row.card)
        else:
            playing_card(row.card)
        with Tap("", partial(FigurePopup, desk, ids), look="quiet").classes("sw-who") as who:
            who.props["aria-label"] = f"{row.name}: rolls and details"
            with box("wd-row sw-badges", "span"):
                text(row.name, tag="strong")
                if row.place in ("now", "next"):
                    badge(row.place, "accent" if row.place == "now" else "")
                for words, tone in [("hidden", "warn")] * bool(row.hidden) + row.badges:
                    badge(words, tone)
            with box("wd-row sw-badges sw-small", "span"):
                text(row.defences, "wd-muted sw-defences")
                draw_counters(row)
        if row.pips[1:]:
            text(f"×{sum(pip.state != 'down' for pip in row.pips)}", "sw-heads")
            with box("sw-pips"):
                for pip in row.pips:
                    _draw_pip(desk, pip)
        else:
            _draw_marks(desk, row, row.pips[0])
        if row.hidden:
            reveal = partial(set_veil, desk, list(row.hidden), "")
            Tap(f"Reveal {row.name}", reveal, icon="visibility", look="icon offer")
        if row.cuts_in:
            with box("wd-row sw-cut-in"):
                act = {"do": "act-now", "who": row.cuts_in}
                Tap("Act now", partial(desk.act, act), icon="bolt")
                Tap("Interrupt", partial(desk.act, {**act, "contest": True}), icon="front_hand")


def draw_counters(row: Row) -> None:
    taken, most = row.wounds
    if most:
        boxes = text(
            "■" * taken + "□" * (most - taken) if most <= 6 else f"{taken}/{most}", "sw-wounds"
        )
        boxes.props.update({"role": "img", "aria-label": f"{taken} wounds", "title": "Wounds"})
    if row.bennies is not None:
        chips = text(
            "●" * row.bennies if 0 < row.bennies <= 6 else f"● {row.bennies}", "sw-bennies"
        )
        chips.props.update(
            {"role": "img", "aria-label": f"{row.bennies} bennies", "title": "Bennies"}
        )


def _mark(desk: Desk, id: str, **changes: object) -> None:
    desk.act({"do": "set", "who": id, **changes})


def _draw_marks(desk: Desk, row: Row, pip: Pip) -> None:
    down, shaken = pip.state == "down", pip.state == "shaken"
    with box("sw-marks"):
        if row.can_unshake:
            spend = partial(desk.act, {"do": "unshake", "who": pip.id})
            Tap(f"{pip.name}: benny to end Shaken", spend, icon="toll", look="icon offer")
        if row.acts and not down:
            mark = partial(_mark, desk, pip.id, shaken=not shaken)
            Tap("Shaken", mark, look="quiet").press(shaken)
        fate = "" if down else "down" if row.acts else "wrecked"
        mark = partial(_mark, desk, pip.id, fate=fate)
        Tap("Down", mark, look="quiet").press(down)


def _draw_pip(desk: Desk, pip: Pip) -> None:
    following: dict[str, dict[str, object]] = {
        "": {"shaken": True},
        "shaken": {"fate": "down"},
        "down": {"fate": ""},
    }
    tap = Tap(str(pip.number), partial(_mark, desk, pip.id, **following[pip.state]), repeats=True)
    label = f"{pip.name}: {pip.state or 'fighting'}"
    tap.classes("sw-pip").props.update(
        {"aria-label": label, "title": PIP_HELP, "data-state": pip.state}
    )
    tap.on("contextmenu.prevent", partial(_mark, desk, pip.id, fate="down"), args=[])
