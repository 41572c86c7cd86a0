"""A run's results: the verdict, plots, and any one of its fights."""

from dataclasses import dataclass
from functools import partial

from nicegui import ui

from wilddie.core.data import Json, slug
from wilddie.core.wording import capitalised
from wilddie.errors import BadInput
from wilddie.sim.export import to_csv
from wilddie.sim.report import (
    chance_text,
    endings,
    footnotes,
    margin,
    round_bands,
    share_text,
    spent_text,
)
from wilddie.sim.totals import FATES
from wilddie.web.sim_parts import draw_verdict, whole_number
from wilddie.web.sim_work import Progress, replaying
from wilddie.widgets.log import entry_html
from wilddie.widgets.parts import badge, box, heading, text
from wilddie.widgets.taps import Tap, popup, typing_box

ROUND_BARS = 10
ENTRIES_AT_ONCE = 400


@dataclass(frozen=True)
class Run:
    name: str
    job: str
    found: Json
    remark: str


def share_bar(label: str, share: float, fights: int, tone: str) -> None:
    """The whisker is the margin of error."""
    spread = margin(share, fights)
    low, high = max(0.0, share - spread), min(1.0, share + spread)
    with box("wd-sim-share"):
        text(label)
        bar = box(f"wd-sim-bar wd-sim-{tone}").props("aria-hidden=true")
        bar.style(f"--share: {share:.2%}; --low: {low:.2%}; --high: {high:.2%}")
        text(share_text(share, fights), tag="strong")


def draw_results(run: Run) -> None:
    found = run.found
    draw_verdict(
        found["verdict"], f"{found['fights']:,} fights, seed {found['seed']}. {run.remark}"
    )
    with box("wd-sim-plots"):
        with box("wd-panel"):
            heading("Who wins")
            for n, (label, share) in enumerate(endings(found).items()):
                tone = "draw" if label == "Draws" else "foes" if n else "players"
                share_bar(label, share, found["fights"], tone)
            for line in footnotes(found):
                text(line, "wd-muted", "p")
        with box("wd-panel"):
            heading(f"Ends in round ({found['mean_rounds']:.1f} on average)")
            _histogram(round_bands(found, ROUND_BARS))
    if found["heroes"] or found["foes"]:
        with box("wd-panel"):
            _fates(found)
            text(found["meanings"], "wd-muted", "p")
    with box("wd-panel"):
        _replays(run)


def _histogram(bands: dict[str, float]) -> None:
    tallest = max(bands.values())
    with box("wd-sim-histogram"):
        for label, share in bands.items():
            with box():
                text(f"{share:.0%}", "wd-muted")
                box().style(f"--share: {share / tallest:.3f}")
                text(label)


def _fates(found: Json) -> None:
    with box("wd-sim-fates", "table"):
        with box(tag="tr"):
            for title in ("Who survives", *FATES):
                text(title, "wd-heading", "th").props("scope=col")
        for figure in (*found["heroes"], *found["foes"]):
            with box(tag="tr"):
                with box(tag="th").props("scope=row"):
                    text(figure["name"], tag="strong")
                    if figure in found["foes"]:
                        badge(figure["side"])
                    if figure["already_out"]:
                        badge("already out", "bad")
                    if spent := spent_text(figure):
                        text(f"Spends {spent}", "wd-muted", "small")
                for fate in FATES:
                    cell = text(chance_text(figure[fate]), tag="td")
                    cell.style(f"--share: {figure[fate]:.1%}")
                    cell.props["title"] = share_text(figure[fate], found["fights"])


def _replays(run: Run) -> None:
    def watch_typed() -> None:
        number = whole_number(typed.value, "the fight's number")
        if not 1 <= number <= run.found["fights"]:
            raise BadInput(f"this run has fights 1 to {run.found['fights']:,}")
        _watch(run, number)

    def download() -> None:
        name = f"{slug(run.name)[:60] or 'simulation'}.csv"
        ui.download.content(to_csv(run.found).encode(errors="replace"), name, "text/csv")

    heading("Watch one of these fights")
    with box("wd-row"):
        for label, number in run.found["examples"].items():
            Tap(capitalised(label), partial(_watch, run, number), icon="play_arrow")
    with box("wd-row"):
        typed = typing_box("Fight number", value="1").props("inputmode=numeric").classes("wd-short")
        Tap("Watch", watch_typed)
        box("wd-grow")
        Tap("Export CSV", download, icon="download")


def _watch(run: Run, number: int) -> None:
    def show(fight: Json) -> None:
        entries = fight["entries"]

        def more() -> None:
            with lines:
                # Every text in an entry's HTML is escaped.
                ui.html("".join(map(entry_html, entries[:ENTRIES_AT_ONCE])), sanitize=False)
            del entries[:ENTRIES_AT_ONCE]
            later.set_visibility(bool(entries))

        with body:
            ending = f"{fight['winner']} win" if fight["winner"] else "A draw"
            text(f"{ending} in round {fight['rounds']}. Tap a line for its reasons.", "wd-muted")
            lines = box().props("role=log aria-label=Replay")
            later = Tap("Show what follows", more)
        more()

    with popup(f"Fight {number}") as body:
        work = replaying(run.job, run.found["seed"], number)
        Progress().start(work, lambda _: ("", 1.0), show)
