"""The `roll` and `odds` commands."""

from typing import TYPE_CHECKING, Annotated

import typer

from wilddie.widgets.terminal import (
    DiceOption,
    JsonFlag,
    SeedOption,
    bar_chart,
    emit,
    given_dice,
)

if TYPE_CHECKING:
    from wilddie.dice.odds import Odds
    from wilddie.dice.tree import Expression

CHART_ROWS = 30
# Totals rarer than this at either end share one row.
CHART_TAIL = 0.001

# A list, since a shell splits an unquoted `1d20 + 5` at its spaces.
Words = Annotated[list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+1, 4d6k3 or s8.")]


def roll(
    words: Words, seed: SeedOption = None, dice: DiceOption = None, as_json: JsonFlag = False
) -> None:
    """Roll dice and show every one."""
    from wilddie.dice import notation, rolling

    expression = notation.parse(" ".join(words))
    source = given_dice(dice, seed)
    rolled = rolling.roll(expression, source)
    source.finish()
    figures = {
        "total": rolled.total,
        "results": [{"total": each.total, "grade": each.grade} for each in rolled.results],
        "dice": [
            {
                "sides": die.sides,
                "rerolled": die.rerolled,
                "faces": die.faces,
                "wild": die.wild,
                "kept": die.kept,
            }
            for die in rolled.dice
        ],
        "explanation": rolled.explanation,
        "readings": expression.readings,
        "comment": expression.comment,
    }
    emit(as_json, figures, "\n".join([*_heading(expression), *rolled.explanation]))


def odds(words: Words, as_json: JsonFlag = False) -> None:
    """Work out the exact odds of a roll and chart them."""
    from wilddie.dice.notation import parse
    from wilddie.dice.odds import odds as work_out

    expression = parse(" ".join(words))
    found = work_out(expression)
    figures = {
        "min": expression.lowest,
        "max": expression.highest,
        # Later digits are rounding noise. Adding 0.0 turns -0.0 into 0.0.
        "mean": _rounded(round(found.mean, 10)) + 0.0,
        "at_least": {str(total): _rounded(chance) for total, chance in found.at_least.items()},
        "cut_off": _rounded(found.cut),
        "results": expression.results(),
        "readings": expression.readings,
    }
    lines = [*_heading(expression), *_summary(expression, found), "", _chart(found)]
    if found.cut:
        lines.append(f"Left out: the rarest totals, with a chance of at most {found.cut:.1e}.")
    emit(as_json, figures, "\n".join(lines))


def _rounded(number: float) -> float:
    return float(f"{number:.12g}") if abs(number) < 1e6 else number


def _heading(expression: "Expression") -> list[str]:
    comment = [expression.comment] if expression.comment else []
    return comment + [f"{reading}." for reading in expression.readings]


def _summary(expression: "Expression", found: "Odds") -> list[str]:
    lowest = "no minimum" if expression.lowest is None else f"minimum {expression.lowest}"
    highest = "no maximum" if expression.highest is None else f"maximum {expression.highest}"
    lines = [f"Mean {round(found.mean, 2) + 0.0:.2f}, {lowest}, {highest}."]
    if expression.results() > 1:
        lines.append(f"These are the odds of the {expression.results()} results added together.")
    elif target := expression.target:
        raised = target.number + target.step
        lines.append(
            f"Reaches {target.number}: {_share(found, target.number):.2%}. "
            f"Reaches {raised}, a raise: {_share(found, raised):.2%}."
        )
        if (lead := expression.lead) and lead.wild:
            ones = 1 / (lead.die.sides * lead.wild.sides)
            lines.append(f"A critical failure, whatever the total: {ones:.2%}.")
    return lines


def _share(found: "Odds", least: int) -> float:
    return sum(chance for total, chance in found.chances.items() if total >= least)


def _chart(found: "Odds") -> str:
    rows = _rows(found)
    width = max(len(label) for label in ["total", *rows])
    bars = {
        f"{label:>{width}} {found.at_least[totals[0]]:8.2%}": sum(found.chances[t] for t in totals)
        for label, totals in rows.items()
    }
    return f"{'total':>{width}} at least  chance\n{bar_chart(bars)}"


def _rows(found: "Odds") -> dict[str, list[int]]:
    """Each row's label and the totals that it stands for."""
    totals = list(found.chances)
    if len(totals) <= CHART_ROWS:
        return {str(total): [total] for total in totals}
    low = next(t for t in totals if found.at_least[t] - found.chances[t] < 1 - CHART_TAIL)
    high = next(t for t in reversed(totals) if found.at_least[t] > CHART_TAIL)
    step = (high - low) // CHART_ROWS + 1
    high += step - 1 - (high - low) % step
    rows: dict[str, list[int]] = {}
    for total in totals:
        start = total - (total - low) % step
        if total < low:
            label = f"under {low}"
        elif total > high:
            label = f"over {high}"
        else:
            label = f"{start} to {start + step - 1}" if step > 1 else str(total)
        rows.setdefault(label, []).append(total)
    return rows
