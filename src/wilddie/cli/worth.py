"""The `worth` command."""

import textwrap
from typing import Annotated

import typer

from wilddie.cli.opening import EncounterName, chosen_pack
from wilddie.cli.simulating import (
    Cluster,
    Tactics,
    Workers,
    columns,
    encounter_named,
    progress,
)
from wilddie.core.data import Json
from wilddie.dice.source import new_seed
from wilddie.sim.pairs import change_text
from wilddie.sim.runner import runner_for
from wilddie.sim.worth import METHOD, REASONS, Ranking, names_text, rounds_of, span_of
from wilddie.widgets.terminal import JsonFlag, RulesOption, SeedOption, emit

PLOT_WIDTH = 30


def worth(
    encounter: EncounterName,
    hero: Annotated[str, typer.Argument(metavar="HERO", help="Someone on the players' side.")],
    fights: Annotated[int, typer.Option("-n", "--fights", help="For each of the best.")] = 1000,
    seed: SeedOption = None,
    workers: Workers = None,
    cluster: Cluster = None,
    rules: RulesOption = None,
    tactics: Tactics = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank every legal next Advance of a hero by what it adds in an encounter."""
    seed = new_seed() if seed is None else seed
    read = encounter_named(encounter, chosen_pack(rules), tactics or [])[1]
    ranking = Ranking(read, hero, fights, seed)
    with runner_for(workers, cluster) as runner, progress(100) as show:
        for standing in ranking.run(runner):
            show("Fighting", 100 * standing.played // ranking.total)
    assert standing.found is not None
    emit(as_json, standing.found, _worded(standing.found))


def _worded(found: Json) -> str:
    span, rows = span_of(found), []
    for title, ranked in rounds_of(found):
        rows.append([title, "wins", "lead", ""])
        for row in ranked:
            changes = [change_text(row[key], True) for key in ("wins", "lead")]
            rows.append([f"- {row['name']}", *changes, _plot(row["lead"], *span)])
    counted = f"{found['fights']:,} fights in all, seed {found['seed']}"
    parts = [f"{found['hero']} in {found['encounter']}: {counted}\n{found['verdict']}"]
    parts += [columns(rows), METHOD] if rows else []
    for reason, names in found["unranked"].items():
        if names:
            parts.append(f"{REASONS[reason]}.\n{textwrap.fill(names_text(names), 96)}")
    return "\n\n".join(parts)


def _plot(lead: Json, low: float, high: float) -> str:
    """An o on a line as long as the margin, and a bar at no change."""

    def place(at: float) -> int:
        return round((at - low) / (high - low) * PLOT_WIDTH)

    reach = range(
        place(lead["change"] - lead["margin"]), place(lead["change"] + lead["margin"]) + 1
    )
    marks = {**dict.fromkeys(reach, "-"), place(0): "|", place(lead["change"]): "o"}
    return "".join(marks.get(at, " ") for at in range(PLOT_WIDTH + 1))
