"""What the commands that play many fights share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from wilddie.cli.opening import opened_encounter
from wilddie.core.encounter import Encounter
from wilddie.core.files import Document
from wilddie.core.pack import Pack
from wilddie.sim.job import encounter_job, styled
from wilddie.sim.stage import stage_for
from wilddie.widgets.terminal import safe

Workers = Annotated[
    int | None, typer.Option("--workers", help="The most to use. By default, one for each core.")
]
Cluster = Annotated[
    str | None, typer.Option("--cluster", metavar="ADDRESS", help="A Dask scheduler's.")
]
Tactics = Annotated[
    list[str] | None,
    typer.Option("--tactics", metavar="[SIDE=]STYLE", help="How a side plays, or everyone."),
]


def encounter_named(name: str, pack: Pack | None, tactics: list[str]) -> tuple[Document, Encounter]:
    document, encounter = opened_encounter(name, pack)
    for choice in tactics:
        side, _, style = choice.rpartition("=")
        encounter = styled(encounter, dict.fromkeys([side] if side else encounter.sides, style))
    with document.blamed():
        stage_for(encounter_job(encounter))
    return document, encounter


@contextmanager
def progress(total: int) -> Iterator[Callable[[str, int], None]]:
    if not sys.stderr.isatty():
        yield lambda words, done: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Fighting", total=total)
        yield lambda words, done: bar.update(task, description=words, completed=done)


def columns(rows: list[list[str]]) -> str:
    """The first and last are words, and those between are figures."""
    rows = [[safe(" ".join(cell.split())) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            [row[0].ljust(widths[0]), *map(str.rjust, row[1:-1], widths[1:]), row[-1]]
        ).rstrip()
        for row in rows
    )
