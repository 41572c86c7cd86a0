"""The controls for casting: in the turn's panel, and in a popup for any other time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from wilddie.core.data import Json
from wilddie.core.wording import signed
from wilddie.games.savage.power_words import left_to_the_gm, power_figures
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.powers.aiming import reach_of
from wilddie.games.savage.rules.powers.arcana import arcana_of, points_of
from wilddie.games.savage.rules.powers.book import casting_of
from wilddie.games.savage.rules.powers.places import movable
from wilddie.games.savage.rules.powers.points import points_text
from wilddie.games.savage.screens.field import field_of
from wilddie.games.savage.screens.powers_draft import CastDraft, Outlook
from wilddie.widgets.controls import labelled, stepper, switches
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, mark_badge, odds_bar, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.stand_ins import replace_buttons
from wilddie.widgets.taps import Segments, Tap, close_popup, popup, typing_box
from wilddie.workshop.entries import STAND_IN
from wilddie.workshop.guide import Path
from wilddie.workshop.stand_ins import under


@dataclass
class Menu:
    powers: list[str]
    picked: str
    others: list[str]  # those that it may improvise, or that the GM may allow


def menu_of(fighter: Fighter, picked: str) -> Menu:
    arcana = arcana_of(fighter.profile)
    labels = [known.label for known in arcana.powers]
    known = {known.name for known in arcana.powers}
    listed = fighter.profile.rules.data.get("powers", {}) if fighter.can.gadgeteer else {}
    others = [name for name, data in listed.items() if name not in known and "edge" not in data]
    labels += [picked] if picked and picked not in labels else []
    return Menu(labels, picked, others)


def draw_menu(menu: Menu, keep: Callable[[Json], None]) -> None:
    def improvise() -> None:
        def pick(name: str) -> None:
            close_popup(body)
            keep({"power": name})

        with popup("Improvise a gadget") as body, box("wd-row"):
            for name in menu.others:
                Tap(name, partial(pick, name))

    with labelled("Powers").props("role=group aria-label=Powers"):
        for label in menu.powers:
            on = label == menu.picked
            Tap(label, partial(keep, {} if on else {"power": label})).press(on)
        if menu.others:
            Tap("Gadget…", improvise, look="quiet")


def parts_of(cast: CastDraft) -> dict[str, Any]:
    """Plain data for each row, so that only what changed is redrawn."""
    power, field, caster = cast.power, cast.field, cast.caster
    about = [power.data.get("text", ""), left_to_the_gm(power.data)]
    in_use = [("body",), ("forms", power.form), *(("options", name) for name in power.taken)]
    places = [("powers", power.name, *keys) for keys in in_use]
    made_up = [keys for keys in places if under(cast.desk.pack, keys)]
    marks = [power.mark, STAND_IN * bool(made_up)]
    parts: dict[str, Any] = {"about": (power_figures(power), " ".join(about), marks, made_up)}
    if power.forms:
        parts["forms"] = (list(power.forms), power.form)
    picked = cast.picked()
    if shown := cast.candidates():
        title = "Under it" if power.template else "Target" if power.hostile else "On"
        title = "Behind it" if power.wall else "Linked to" if power.success.get("link") else title
        parts["targets"] = (title, [(f.id, f.name, f in picked) for f in shown])
    if "choice" in power.data:
        parts["choice"] = (cast.choices(), cast.choice() if cast.choices() else "")
    if "levels" in power.data:
        parts["levels"] = (power.levels, power.data["levels"])
    if power.missiles > 1:
        parts["missiles"] = (cast.chosen.get("dice", 1), power.missiles)
    if power.hostile and picked and not (field.space.mapped or "who" in cast.base):
        parts["facts"] = _facts(cast, picked[0])
    own = field.rules.data["powers"][power.name].get("options", {})
    labels = {
        n: f"{n} (+{each['cost']} PP)" if each.get("cost") else n
        for n, each in power.options.items()
        if not each.get("shifts") or n in power.taken or movable(field, caster, power)
    }
    folded = not cast.chosen.get("unfolded")
    usual = {n: label for n, label in labels.items() if n in own or n in power.taken or not folded}
    shorting = casting_of(field.rules)["shorting"]
    more = folded and bool(len(usual) < len(labels) or shorting or caster.can.changes_trappings)
    if power.shifts:
        del parts["about"]
        return {**parts, "options": ({n: labels[n] for n in power.taken}, power.taken, False)}
    if usual or more:
        parts["options"] = (usual, power.taken, more)
    if shorting and not folded:
        parts["short"] = (cast.chosen.get("short", 0), cast.price())
    if caster.can.changes_trappings and not folded:
        parts["trapping"] = True
    return parts


def _facts(cast: CastDraft, target: Fighter) -> tuple[dict[float, str], float, dict[int, str], int]:
    """With no map: whether it is in range, and its cover where that counts."""
    power, space, reach = cast.power, cast.field.space, reach_of(cast.caster, cast.power)
    gap = cast.chosen.get("distance", space.distance(cast.caster, target))
    ranges = {reach: f'Within {reach:g}"'}
    if "bands" in power.data:
        ranges = dict(
            zip(map(float, power.data["bands"]), ("Short", "Medium", "Long"), strict=True)
        )
    band = next((inches for inches in ranges if gap <= inches), -1.0)
    covers = {n: signed(t.amount) if n else "None" for n, t in enumerate(cast.field.rules.covers)}
    cover = cast.chosen.get("cover", space.cover(cast.caster, target))
    needed = ranges if band < 0 or "bands" in power.data else {}
    return needed, band, covers if power.aimed or (power.damage and power.template) else {}, cover


class CastRows:
    """Draws `parts_of`. Each tap acts on the casting as it then is."""

    def __init__(self, now: Callable[[], CastDraft | None]) -> None:
        self.now = now

    def draw(self, name: str, data: Any) -> None:
        getattr(self, f"_{name}")(data)

    def _do(self, verb: str, *given: object) -> None:
        if cast := self.now():
            getattr(cast, verb)(*given)

    def _about(self, about: tuple[str, str, list[str], list[Path]]) -> None:
        with box("wd-row"):
            text(f"{about[0]}. {about[1]}", "wd-muted sw-small")
            for mark in dict.fromkeys(about[2]):
                mark_badge(mark)
            if cast := self.now():
                for keys in about[3]:
                    replace_buttons(cast.desk, keys, marked=False)

    def _forms(self, forms: tuple[list[str], str]) -> None:
        with labelled("As").props("role=group aria-label=Form"):
            switches({form: form for form in forms[0]}, [forms[1]], partial(self._do, "pick_form"))

    def _targets(self, targets: tuple[str, list[tuple[str, str, bool]]]) -> None:
        with labelled(targets[0]).props("role=group aria-label=Target"):
            for id, name, picked in targets[1]:
                Tap(name, partial(self._do, "tap", id)).press(picked).classes("sw-compact")

    def _choice(self, choice: tuple[list[str], str]) -> None:
        choose = partial(self._do, "choose", "choice")
        with labelled("For").props("role=group aria-label=For"):
            for name in choice[0]:
                Tap(name, partial(choose, name)).press(name == choice[1]).classes("sw-compact")
            if not choice[0]:
                self._typed("Such as fire or cold", "choice")

    def _typed(self, label: str, name: str) -> None:
        field = typing_box(label).props("debounce=300 maxlength=60")
        field.on_value_change(lambda: self._do("choose", name, (field.value or "").strip()))

    def _trapping(self, _: bool) -> None:
        with labelled("Trapping"):
            self._typed("Another trapping, for +1", "trapping")

    def _levels(self, levels: tuple[int, int]) -> None:
        with labelled("Size"):
            stepper(
                "Points of Size", levels[0], partial(self._do, "choose", "amount"), 1, levels[1]
            )

    def _missiles(self, missiles: tuple[int, int]) -> None:
        counts = {n: str(n) for n in range(1, missiles[1] + 1)}
        with labelled("Missiles"):
            Segments("Missiles", counts, missiles[0], partial(self._do, "choose", "dice"))

    def _facts(self, facts: tuple[dict[float, str], float, dict[int, str], int]) -> None:
        if facts[0]:
            with labelled("Range"):
                Segments("Range", facts[0], facts[1], partial(self._do, "choose", "distance"))
        if facts[2]:
            with labelled("Cover"):
                Segments("Cover", facts[2], facts[3], partial(self._do, "choose", "cover"))

    def _options(self, options: tuple[dict[str, str], list[str], bool]) -> None:
        with labelled("With").props("role=group aria-label=Modifiers"):
            switches(options[0], options[1], partial(self._do, "flip_option"))
            if options[2]:
                Tap("Modifiers…", partial(self._do, "choose", "unfolded", True), look="quiet")

    def _short(self, short: tuple[int, int]) -> None:
        with labelled("Short by"):
            stepper("Points unpaid", short[0], partial(self._do, "choose", "short"), 0, short[1])
            text("−1 for each, and any failure is critical", "wd-muted sw-small")


def draw_outlook(outlook: Outlook) -> None:
    with box("sw-prospect").props("role=status"):
        text(
            outlook.need, "wd-problem wd-warn" * outlook.barred, "p" if outlook.barred else "strong"
        )
        if outlook.terms:
            text(outlook.terms, "wd-muted sw-small")
        if outlook.chart:
            odds_bar(outlook.chart)


def cast_label(cast: CastDraft) -> str:
    if cast.power.shifts:
        return "Move"
    return f"Cast ({max(0, cast.price() - cast.chosen.get('short', 0))} PP)"


def cast_popup(desk: Desk, id: str) -> None:
    """Out of a fight, or out of turn."""
    chosen: Json = {}

    def now() -> CastDraft | None:
        here = chosen and id in field_of(desk).by_id
        return CastDraft(desk, {"do": "cast", "who": id}, dict(chosen), keep) if here else None

    def keep(new: Json) -> None:
        chosen.clear()
        chosen.update(new)
        refresh()

    def refresh() -> None:
        fighter, cast = field_of(desk).by_id.get(id), now()
        parts: dict[str, Any] = (
            {"menu": menu_of(fighter, chosen.get("power", ""))} if fighter else {}
        )
        if fighter:
            parts["points"] = f"{points_text(points_of(fighter))} left"
        if cast:
            parts.update(parts_of(cast), outlook=cast.outlook(), button=cast_label(cast))
        rows.show({name: (name, data) for name, data in parts.items()})

    def give() -> None:
        cast = now()
        if cast and desk.act(cast.order()):
            close_popup(body)

    def draw(part: tuple[str, Any]) -> None:
        name, data = part
        if name == "menu":
            draw_menu(data, keep)
        elif name == "points":
            text(data, "wd-muted sw-small", "p")
        elif name == "outlook":
            draw_outlook(data)
        elif name == "button":
            Tap(data, give, key="Enter", look="primary")
        else:
            CastRows(now).draw(name, data)

    with popup(f"{field_of(desk).by_id[id].name} casts") as body:
        rows: Rows[tuple[str, Any]] = Rows(draw)
        desk.on_change(refresh)
