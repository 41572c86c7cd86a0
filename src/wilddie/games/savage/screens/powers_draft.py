"""A casting that is being put together. It answers the board's questions as a `Draft` does."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from wilddie.core.board import spot
from wilddie.core.data import Fields, Json
from wilddie.core.geometry import apart, between
from wilddie.core.questions import Tactic
from wilddie.core.rolls import Tally
from wilddie.core.space import Template
from wilddie.core.table import Table
from wilddie.core.wording import capitalised, term_text
from wilddie.errors import BadInput, Forbidden, Refused
from wilddie.games.savage.fights import CHART_WOUNDS, chart_of
from wilddie.games.savage.rules.areas import caught
from wilddie.games.savage.rules.fighter import Fighter
from wilddie.games.savage.rules.forecast import Forecast
from wilddie.games.savage.rules.orders import read_order
from wilddie.games.savage.rules.powers.aiming import prepare, price_of, reach_of
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.powers.legality import (
    cast_objection,
    check_cast,
    gift_edges,
    is_corpse,
)
from wilddie.games.savage.rules.powers.odds import hold_chances
from wilddie.games.savage.rules.powers.places import movable
from wilddie.games.savage.rules.powers.roll import Casting
from wilddie.games.savage.rules.powers.walls import just_ahead
from wilddie.games.savage.rules.rulebook import ATTRIBUTES
from wilddie.games.savage.rules.turns import Turn, open_action
from wilddie.games.savage.screens.field import field_of, spare_field
from wilddie.widgets.controls import flipped
from wilddie.widgets.desk import Desk
from wilddie.widgets.seat_desk import SeatDesk

LANDING = 1.0  # the width of the mark that shows where a figure or a wall is put
HOLDS = ("fails", "resisted", "works", "with a raise")


@dataclass
class Outlook:
    need: str
    terms: str = ""
    chart: dict[str, float] | None = None
    barred: bool = False


class CastDraft:
    """`chosen` has the `power` and whatever has been changed. `base` is the rest of the order."""

    def __init__(self, desk: Desk, base: Json, chosen: Json, keep: Callable[[Json], None]) -> None:
        self.desk = desk
        self.base = base
        self.chosen = chosen
        self.keep = keep
        self.field = field_of(desk)
        self.caster = self.field.by_id[base["who"] if "who" in base else base["actors"][0]]
        arcana = arcana_of(self.caster.profile)
        self.known = arcana.find(chosen["power"])
        self.power = arcana.way(self.known.name, chosen.get("options", []), chosen.get("amount", 1))

    def choose(self, name: str, value: object) -> None:
        self.keep({**self.chosen, name: value})

    def pick_form(self, form: str) -> None:
        self.keep({"power": self.chosen["power"], "options": [form]})

    def flip_option(self, name: str) -> None:
        power = self.power
        others = [each for each in power.taken if each == name or not power.clash(each, name)]
        self.choose("options", [*filter(None, [power.form]), *flipped(others, name)])

    def can_attack(self) -> bool:
        return True

    def candidates(self) -> list[Fighter]:
        """Those for whom it is likelier meant come first."""
        field, caster, power = self.field, self.caster, self.power
        if power.range == "self":
            return []
        if (power.wall and field.space.mapped) or power.success.get("ally") in ("body", "copy"):
            return []
        if "ally" in power.success:
            return [caster, *[f for f in field.fighters if is_corpse(f)]]
        gone = ("left", "wrecked") if "revive" in power.success else ("left", "wrecked", "dead")
        shown = [f for f in field.fighters if f.fate not in gone]
        shown = [f for f in shown if f.profile.acts or power.damage or not power.success]
        if "heal" not in power.success and "revive" not in power.success:
            shown = [f for f in shown if not f.out]
        if power.hostile and "dispel" not in power.success and not power.template:
            return [f for f in shown if f.side != caster.side] or [
                f for f in shown if f is not caster
            ]
        if (
            not (power.hostile or power.template or self.desk.gm)
            or "heal" in power.success
            or power.wall
        ):
            shown = [f for f in shown if f.side == caster.side]
        if power.cone or power.success.get("link"):
            shown = [f for f in shown if f is not caster]
        return sorted(shown, key=lambda f: (f.side == caster.side) == power.hostile)

    def several(self) -> bool:
        power = self.power
        return bool(
            power.template or power.wall or "more" in power.data or self.chosen.get("dice", 1) > 1
        )

    def targets(self) -> list[Fighter]:
        shown = {fighter.id: fighter for fighter in self.candidates()}
        picked = [shown[id] for id in self.chosen.get("targets", []) if id in shown]
        if picked:
            return picked if self.several() else picked[:1]
        caster, power, space = self.caster, self.power, self.field.space
        if "heal" in power.success or "revive" in power.success:
            return sorted(shown.values(), key=lambda f: (not f.out, -f.wounds))[:1]
        if power.success.get("link"):
            return [f for f in shown.values() if f is not caster][:1]
        if not power.hostile:
            return [caster]

        def likelihood(foe: Fighter) -> tuple[bool, bool, bool, float]:
            gap = space.distance(caster, foe)
            beyond = gap > reach_of(caster, power) or not space.sees(caster, foe)
            return foe.side == caster.side, beyond, foe.id != caster.foe, gap

        return sorted(shown.values(), key=likelihood)[:1]

    def pick_target(self, id: str) -> None:
        """The first tap replaces the target that was guessed. After that, taps add and remove."""
        adds = self.several() and not self.templates()
        kept = {
            name: value for name, value in self.chosen.items() if name not in ("point", "spared")
        }
        self.keep({**kept, "targets": flipped(self.chosen.get("targets", []) if adds else [], id)})

    def templates(self) -> list[Template]:
        power, targets = self.power, self.targets()
        size = power.template or LANDING * bool({"teleport", "carry", "wall"} & set(power.success))
        if not (self.field.space.mapped and size and targets) or self.field.over:
            return []
        usual = just_ahead(self.field, self.caster) if power.wall else spot(targets[0])
        point = self.chosen.get("point", usual)
        patch = movable(self.field, self.caster, power) if power.shifts else None
        if patch and not self.chosen.keys() & {"point", "targets"}:
            point = (patch["patch"][0], patch["patch"][1])
        gap = apart(spot(self.caster), point)
        if power.cone and gap > size:  # a cone is only pointed that way
            point = between(spot(self.caster), point, (size - 0.01) / gap)
        return [
            Template(point[0], point[1], size, self.caster if power.cone else None, power.width)
        ]

    def aim_at(self, x: float, y: float) -> None:
        self.choose("point", (x, y))

    def under(self) -> list[Fighter]:
        """Enemies first, since the odds are for the first."""
        laid = self.templates() if self.power.template else []
        found = [f for template in laid for f in caught(self.field, template) or []]
        spared = self.chosen.get("spared", []) if self.power.data.get("selective") else []
        found = [f for f in found if f.id not in spared]
        return sorted(found, key=lambda fighter: fighter.side == self.caster.side)

    def tap(self, id: str) -> None:
        """A Selective template on the board spares those who are tapped."""
        inside = id in [*self.chosen.get("spared", []), *[each.id for each in self.under()]]
        if self.power.data.get("selective") and inside:
            self.choose("spared", flipped(self.chosen.get("spared", []), id))
        else:
            self.pick_target(id)

    def picked(self) -> list[Fighter]:
        return self.under() if self.power.template and self.templates() else self.targets()

    def choices(self) -> list[str]:
        """What it may be cast for, the likeliest first."""
        kind, rules = self.power.data.get("choice"), self.field.rules
        profile = (self.targets() or [self.caster])[0].profile
        if kind == "weapon":
            return [weapon.name for weapon in [*profile.weapons, profile.unarmed]]
        if kind == "edge":
            return gift_edges(rules, self.caster.profile.rank if self.caster.player else 4)
        skills = [profile.trait(name).name for name in ["fighting", "shooting", *profile.skills]]
        return [*dict.fromkeys([*skills, *map(str.title, ATTRIBUTES)])] if kind == "trait" else []

    def choice(self) -> str:
        choices, said = self.choices(), str(self.chosen.get("choice", ""))
        return said if said in choices or not choices else choices[0]

    def order(self) -> Json:
        chosen, power = self.chosen, self.power
        order = {**self.base, "power": self.known.label, "targets": [f.id for f in self.picked()]}
        said = {name: chosen.get(name) for name in ("options", "short", "trapping", "amount")}
        said.update(choice=self.choice(), dice=chosen.get("dice") if power.missiles > 1 else 0)
        order.update({name: value for name, value in said.items() if value})
        for template in (
            self.templates() if power.template or power.wall or "point" in chosen else []
        ):
            order.update(x=template.x, y=template.y)
        facts = [] if self.field.space.mapped else ["cover", "distance"]
        return {**order, **{name: chosen[name] for name in facts if name in chosen}}

    def price(self) -> int:
        order = read_order(self.field, Fields(self.order()), "roll", [self.caster])
        unaimed = self.power.template and not (order.targets or self.power.shifts)
        return self.power.cost if unaimed else price_of(self.field, self.caster, order, self.power)

    def outlook(self) -> Outlook:
        """Worked out on a copy of the fight, which it uses up. Out of a turn nothing changes."""
        field, in_turn = self.field, "who" not in self.base
        try:
            if in_turn:
                field = spare_field(self.desk)
                order = Turn(field).read(self.order())
            else:
                order = read_order(field, Fields(self.order()), "roll", [self.caster])
                order.distance, order.cover = -1.0, -1
                check_cast(field, self.caster, order)
                if objection := cast_objection(field, self.caster, order):
                    raise Forbidden(objection)
        except BadInput as error:
            return Outlook(capitalised(error.cause), barred=True)
        if self.power.shifts:
            return Outlook(
                "No roll, and no action", "Once a turn, within the power's range (ruling)."
            )
        viewer = self.desk.viewer if isinstance(self.desk, SeatDesk) else None
        if viewer and not all(viewer.knows(each.id, each.side) for each in order.targets):
            trait = self.caster.profile.trait(arcana_of(self.caster.profile).skill(self.power.name))
            return Outlook(
                f"{trait.name} {trait.rating}", "Odds show once the GM reveals this foe."
            )
        if in_turn and self.power.damage and order.targets:
            try:
                forecast = Forecast(field, order, CHART_WOUNDS)
            except BadInput:
                return Outlook("Too many dice for exact odds")
            shown = _outlook(forecast.castings[0])
            if forecast.down >= 0.005:
                shown.need += f" · {forecast.down:.0%} to drop {forecast.target.name}"
            shown.chart = chart_of(forecast)
            return shown
        table = Table(Tactic(), True)
        if in_turn:
            open_action(table, field, order.actors[0], order)
        casting = prepare(table, field, order.actors[0], order)
        shown = _outlook(casting)
        if not self.power.damage:
            with suppress(Refused):
                shown.chart = dict(zip(HOLDS, hold_chances(table, field, casting), strict=True))
        return shown


def _outlook(casting: Casting) -> Outlook:
    own = casting.marks[0].tally if casting.marks else Tally(True)
    (_, need, raised), trait = casting.least(), casting.trait
    numbers = f"need {max(need, 1)}, raise at {max(raised, 1)}"
    if casting.opposed:
        against = casting.power.opposed.title().replace("Arcane", "arcane skill")
        numbers = f"need {max(need, 1)}, and to beat their {against} roll"
    terms = [*(casting.terms or []), *(own.terms or [])]
    return Outlook(
        f"{trait.name} {trait.rating}: {numbers}",
        ", ".join(dict.fromkeys(term_text(term.save()) for term in terms)),
    )
