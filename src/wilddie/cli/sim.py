"""The `sim` and `tune` commands."""

from pathlib import Path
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
from wilddie.cli.writing import check_writable, replace_file, rules_from
from wilddie.core.data import Json
from wilddie.core.encounter import Encounter
from wilddie.core.files import FORMAT, Document, to_yaml
from wilddie.core.packfile import builtin_packs, load_pack
from wilddie.core.wording import sentence
from wilddie.dice.source import new_seed
from wilddie.errors import BadInput
from wilddie.sim import tuning
from wilddie.sim.export import to_csv
from wilddie.sim.job import encounter_job
from wilddie.sim.report import (
    chance_text,
    endings,
    footnotes,
    report,
    round_bands,
    share_text,
    spent_text,
)
from wilddie.sim.runner import check_run, runner_for
from wilddie.sim.stage import stage_for
from wilddie.sim.totals import FATES
from wilddie.widgets.terminal import JsonFlag, RulesOption, SeedOption, bar_chart, emit

ROUND_BARS = 12


def sim(
    encounter: EncounterName,
    fights: Annotated[int, typer.Option("-n", "--fights", help="How many to play.")] = 1000,
    seed: SeedOption = None,
    workers: Workers = None,
    cluster: Cluster = None,
    rules: RulesOption = None,
    tactics: Tactics = None,
    csv: Annotated[Path | None, typer.Option("--csv", help="Write the figures here too.")] = None,
    replay: Annotated[
        int | None, typer.Option("--replay", metavar="N", help="Show fight N of that --seed.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play an encounter many times, and say who wins and who survives."""
    if replay is not None and (seed is None or csv is not None):
        raise BadInput("--replay needs the --seed of its run, and writes no --csv")
    seed = new_seed() if seed is None else seed
    check_run(fights, seed)
    document, read = encounter_named(encounter, chosen_pack(rules), tactics or [])
    job = encounter_job(read)
    if replay is not None:
        fight = stage_for(job).replay(seed, replay)
        log = [sentence(entry) for entry in fight.pop("entries")]
        emit(as_json, {**fight, "log": log}, "\n".join(log))
        return
    if csv is not None:
        check_writable(csv, document)
    with runner_for(workers, cluster) as runner, progress(fights) as show:
        for totals in runner.run(job, fights, seed):
            show("Fighting", totals.fights)
    found = report(stage_for(job), totals, seed)
    if csv is not None:
        replace_file(csv, to_csv(found), document)
    emit(as_json, found, _worded(read, found))


def tune(
    encounter: EncounterName,
    foe: Annotated[str, typer.Argument(metavar="FOE", help="The one whose number may change.")],
    chance: Annotated[
        str, typer.Option("--chance", help="The players' wanted chance of victory, in percent.")
    ] = "75",
    out: Annotated[Path | None, typer.Option("-o", "--out", help="Save the encounter.")] = None,
    fights: Annotated[int, typer.Option("-n", "--fights", help="For each number tried.")] = 400,
    seed: SeedOption = None,
    workers: Workers = None,
    cluster: Cluster = None,
    rules: RulesOption = None,
    tactics: Tactics = None,
    as_json: JsonFlag = False,
) -> None:
    """Find how many of a foe give the players a wanted chance of victory."""
    wanted = tuning.read_chance(chance)
    seed = new_seed() if seed is None else seed
    document, read = encounter_named(encounter, chosen_pack(rules), tactics or [])
    if out is not None:
        check_writable(out, document)
        pack_name = _pack_name(out, read, rules, document)
    with runner_for(workers, cluster) as runner, progress(fights) as show:
        for found in tuning.tune(runner, read, foe, wanted, fights, seed):
            show(f"Trying {found.trying}", found.played)
    lines = [f"The players' chance against each number of {found.foe}:"]
    lines += [bar_chart({str(count): share for count, share in found.tried.items()}), found.verdict]
    if out is not None:
        replace_file(out, encounter_yaml(tuning.tuned(read, found), pack_name), document)
        lines.append(f"Saved as {out}.")
    figures = {
        **{"foe": found.foe, "count": found.best, "chance": found.tried[found.best]},
        **{"tried": found.tried, "fights": fights, "seed": seed, "verdict": found.verdict},
        "out": out and str(out),
    }
    emit(as_json, figures, "\n".join(lines))


def _worded(encounter: Encounter, found: Json) -> str:
    fights = found["fights"]
    shares = endings(found).items()
    figures = [["", *FATES, "spends"]] + [
        [figure["name"], *(chance_text(figure[fate]) for fate in FATES), spent_text(figure)]
        for figure in (*found["heroes"], *found["foes"])
    ]
    examples = ", ".join(f"{number} ({label})" for label, number in found["examples"].items())
    parts = [
        f"{encounter.name}: {fights:,} fights under {encounter.pack.name}\n{found['verdict']}",
        columns([[label, share_text(share, fights), ""] for label, share in shares]),
        f"{columns(figures)}\n{found['meanings']}" if figures[1:] else "",
        "\n".join(footnotes(found)),
        f"Ends in round ({found['mean_rounds']:.1f} on average):\n"
        + bar_chart(round_bands(found, ROUND_BARS)),
        f"To see one fight, add --seed {found['seed']} --replay N. Try {examples}.",
    ]
    return "\n\n".join(part for part in parts if part)


def _pack_name(out: Path, encounter: Encounter, rules: str | None, document: Document) -> str:
    """What `rules:` must say in the new file."""
    if named := rules or document.get("rules"):
        return rules_from(out, named, Path() if rules else document.folder)
    name = encounter.pack.name
    if name not in builtin_packs() or load_pack(name) != encounter.pack:
        raise BadInput("it does not name its own rules", file=document.name, hint="Give --rules.")
    return name


def encounter_yaml(encounter: Encounter, rules: str) -> str:
    """With the sheets inside it, so that it plays from any folder."""
    sides: Json = {side: [] for side in encounter.sides}
    for side, troops in encounter.sides.items():
        for troop in troops:
            given = {"at": troop.at and list(troop.at), "tactics": troop.tactics}
            keys = {key: value for key, value in given.items() if value}
            sheet = {key: value for key, value in troop.sheet.items() if key != "rules"}
            sides[side].append({"count": troop.count, **keys, **troop.options, "sheet": sheet})
    data: Json = {"format": FORMAT, "name": encounter.name, "rules": rules}
    data["distance"] = encounter.distance
    if encounter.tactics:
        data["tactics"] = encounter.tactics
    return to_yaml({**data, **encounter.options, "sides": sides})
