"""The `wilddie torg` commands."""

from typing import TYPE_CHECKING, Annotated

import typer

from wilddie.core.data import Json, slug, suggest
from wilddie.core.questions import Tactic
from wilddie.core.table import AutoTable
from wilddie.errors import BadInput
from wilddie.games.torg.rules import charts
from wilddie.games.torg.rules.throw import Throw, again_on
from wilddie.widgets.terminal import (
    DiceOption,
    JsonFlag,
    RulesOption,
    SeedOption,
    bar_chart,
    emit,
    given_dice,
)

if TYPE_CHECKING:
    from wilddie.core.pack import Pack

app = typer.Typer(help="Torg's rolls and charts.", no_args_is_help=True, rich_markup_mode=None)

SIGNED = {"ignore_unknown_options": True}  # a number may begin with a minus sign
SPELLINGS = {"meters": "metres", "kilometers": "kilometres", "m": "metres", "km": "kilometres"}
SPELLINGS |= {"kg": "kilograms", "foot": "feet"}

Skill = Annotated[int, typer.Argument(metavar="VALUE", min=-999, max=999, help="The skill value.")]
Ord = Annotated[bool, typer.Option("--ord", help="An Ord, not a P-rated character.")]
Unskilled = Annotated[bool, typer.Option("--unskilled", help="With no adds in the skill.")]
Possibility = Annotated[bool, typer.Option("--possibility", help="Spend one for an extra die.")]
Up = Annotated[bool, typer.Option("--up", help="With the extra die of an Up result.")]
Stymied = Annotated[bool, typer.Option("--stymied", help="The first extra roll is lost.")]
Dn = Annotated[str | None, typer.Option("--dn", help="A number, or a difficulty such as hard.")]


@app.command(context_settings=SIGNED)
def roll(
    value: Skill,
    is_ord: Ord = False,
    unskilled: Unskilled = False,
    possibility: Possibility = False,
    up: Up = False,
    stymied: Stymied = False,
    dn: Dn = None,
    dice: DiceOption = None,
    seed: SeedOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Roll for a skill value."""
    _check_spending(is_ord, possibility)
    source = given_dice(dice, seed)
    table = AutoTable(source, Tactic(), explaining=True)
    throw = Throw("roll", again_on(not is_ord, not unskilled), up, stymied)
    throw.begin(table, "action", 0)
    if possibility:
        throw.add_die(table, "possibility")
    source.finish()
    bonus = charts.bonus_for(throw.die_total)
    figures: Json = {"die_total": throw.die_total, "bonus": bonus, "total": value + bonus}
    shown = ", ".join(
        f"{one.dice[0].label} {'+'.join(map(str, faces))}".strip()
        for one in throw.rolls
        for faces in one.faces or []
    )
    text = f"Rolled {shown}: die total {throw.die_total}, bonus {bonus:+d}, total {value + bonus}"
    if dn is not None:
        need = _difficulty(dn)
        points = value + bonus - need
        figures |= {"dn": need, "points": points, "level": charts.level_for(points)}
        text += f" against {need}: {figures['level']}"
        text += f" success, by {points}" if points >= 0 else ""
    emit(as_json, figures, text)


@app.command(context_settings=SIGNED)
def odds(
    value: Skill,
    is_ord: Ord = False,
    unskilled: Unskilled = False,
    possibility: Possibility = False,
    up: Up = False,
    stymied: Stymied = False,
    dn: Dn = None,
    as_json: JsonFlag = False,
) -> None:
    """Give the exact odds of a roll."""
    from wilddie.games.torg.rules.odds import bonus_chances

    _check_spending(is_ord, possibility)
    throw = Throw("roll", again_on(not is_ord, not unskilled), up, stymied)
    bonuses = bonus_chances(throw.again, int(throw.up) + possibility, throw.stymied)
    at_least = {
        value + least: min(sum(p for bonus, p in bonuses.items() if bonus >= least), 1.0)
        for least in range(min(bonuses), max(bonuses) + 1)
    }
    mean = value + sum(bonus * chance for bonus, chance in bonuses.items())
    figures: Json = {"mean": mean, "at_least": at_least}
    if dn is None:
        chart = {f"{total}+": chance for total, chance in at_least.items() if chance >= 5e-4}
        emit(as_json, figures, f"Mean {mean:.2f}\n{bar_chart(chart)}")
        return
    need = _difficulty(dn)
    levels = dict.fromkeys(["failure", *reversed(charts.LEVELS)], 0.0)
    for bonus, chance in bonuses.items():
        levels[charts.level_for(value + bonus - need)] += chance
    figures |= {"dn": need, "success": 1 - levels["failure"], "levels": levels}
    emit(as_json, figures, f"{figures['success']:.2%} to reach {need}\n{bar_chart(levels)}")


@app.command(context_settings=SIGNED)
def damage(
    points: Annotated[
        int, typer.Argument(metavar="POINTS", min=-999, max=999, help="Damage less Toughness.")
    ],
    is_ord: Ord = False,
    rules: RulesOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Read the damage table."""
    from wilddie.games.torg.rules.book import book_of

    blow = book_of(_pack(rules)).blow(points, not is_ord)
    emit(as_json, blow.save(), blow.text())


@app.command()
def multi(
    attackers: Annotated[int, typer.Argument(metavar="ATTACKERS", min=1, max=10**9)],
    defenders: Annotated[int, typer.Argument(metavar="DEFENDERS", min=1, max=10**9)],
    as_json: JsonFlag = False,
) -> None:
    """Read the multi-action chart."""
    applied = charts.multi_modifier(attackers, defenders)
    text = f"{abs(applied)}: {applied:+d} to the attackers' action and damage values (ruling)"
    emit(as_json, {"modifier": abs(applied), "applied": applied}, text)


@app.command()
def value(
    measure: Annotated[float, typer.Argument(metavar="MEASURE")],
    unit: Annotated[str, typer.Argument(metavar="UNIT", help=", ".join(charts.UNITS))] = "metres",
    as_json: JsonFlag = False,
) -> None:
    """Find a measure's value on the value chart."""
    forms = [SPELLINGS.get(form, form) for form in (slug(unit), slug(unit) + "s")]
    known = next((form for form in forms if form in charts.UNITS), None)
    if known is None:
        hint = suggest(unit, charts.UNITS) or f"Use one of: {', '.join(charts.UNITS)}."
        raise BadInput(f"{unit[:40]!r} is not a unit on the chart", hint=hint)
    found = charts.value_of(measure, known)
    emit(as_json, {"value": found}, f"Value {found}")


@app.command(context_settings=SIGNED)
def measure(
    value: Annotated[int, typer.Argument(metavar="VALUE", min=-20, max=100)],
    as_json: JsonFlag = False,
) -> None:
    """Find a value's measure, in seconds, metres or kilograms."""
    found = charts.measure_of(value)
    emit(as_json, {"measure": found}, f"Up to {found:,.15g}")


def _check_spending(is_ord: bool, possibility: bool) -> None:
    if is_ord and possibility:
        raise BadInput("an Ord has no possibilities to spend")


def _pack(rules: str | None) -> "Pack":
    from wilddie.core.packfile import load_pack

    pack = load_pack(rules or "torg")
    if pack.game != "torg":
        raise BadInput(f"{pack.name} is not a Torg pack", hint="Use torg or torg-revised.")
    return pack


def _difficulty(given: str) -> int:
    from wilddie.games.torg.encounter import difficulty
    from wilddie.games.torg.rules.book import book_of

    return difficulty(book_of(_pack(None)), given)
