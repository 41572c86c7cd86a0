"""Spending Advances."""

from functools import partial

from wilddie.core.data import Json
from wilddie.core.wording import counted
from wilddie.errors import Refused
from wilddie.games.savage.creation.character import die
from wilddie.games.savage.evening.build import Build
from wilddie.games.savage.evening.nights import advances_due
from wilddie.games.savage.evening.paper import advance_text
from wilddie.games.savage.experience import counts_xp, rank_at, xp_for
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, RANKS
from wilddie.games.savage.screens.builder.bench import Bench
from wilddie.games.savage.screens.builder.features import catalogue
from wilddie.games.savage.screens.builder.traits import focused
from wilddie.widgets.controls import flipped
from wilddie.widgets.parts import box, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, typing_box


def advances_tab(bench: Bench) -> None:
    saved = (bench.draft.saved or {}).get("advances", []) if bench.played else []
    kinds = {"Skills": _skills, "An attribute": _attribute, "An Edge": _edge}
    if bench.build.rules.data["creation"]["buy_off_hindrances"]:
        kinds["Buy off"] = _hindrance

    def draw_taken(shown: tuple[str, bool]) -> None:
        with box("wd-row wd-nowrap wd-line"):
            text(shown[0], "wd-grow")
            if shown[1]:
                Tap("Take it back", bench.later(Build.without_last_advance), icon="undo")

    def draw_next(number: int) -> None:
        text(f"Advance {number}, as a {RANKS[rank_at(number)].title()}, buys", tag="strong")
        first = next(iter(kinds))
        Segments("It buys", {name: name for name in kinds}, first, lambda name: kind.show_one(name))
        kind: Rows[str] = Rows(lambda name: kinds[name](bench))
        kind.show_one(first)

    def refresh() -> None:
        taken = bench.build.listed("advances")
        due = advances_due(len(taken), bench.xp)
        more = f"{counted(due, 'Advance')} to spend." if due else ""
        if counts_xp(bench.build.rules):
            more = f"{bench.xp} XP. {more or f'The next comes at {xp_for(len(taken) + 1)}.'}"
        status.set_text(more or "No Advance to spend. The GM awards them on a game night.")
        lines = [f"{n}. {advance_text(advance)}" for n, advance in enumerate(taken, 1)]
        rows.show({n: (line, len(saved) < n == len(taken)) for n, line in enumerate(lines, 1)})
        coming.show_one(len(taken) + 1 if due else None)

    status = text("", "wd-title", "p")
    rows, coming = Rows(draw_taken), Rows(draw_next)
    bench.draft.on_change(refresh)


def _spend(bench: Bench, advance: Json) -> None:
    if not advances_due(len(bench.build.listed("advances")), bench.xp):
        raise Refused("there is no Advance to spend")
    if reasons := bench.build.against_advance(advance):
        raise Refused(reasons[0].removesuffix("."))
    bench.make(lambda build: build.advanced(advance, bench.xp))


def _step_label(build: Build, name: str) -> str:
    return f"{name.title()} → {die(build.now.step(name) + 1)}"


def _edge(bench: Bench) -> None:
    catalogue(bench, "edges", lambda edge: _spend(bench, {"edge": edge}), as_advance=True)


def _hindrance(bench: Bench) -> None:
    text("One Advance removes a Minor Hindrance, and two a Major.", "wd-muted", "p")
    with box("sw-traits"):
        for name in bench.build.listed("hindrances"):
            Tap(name, partial(_spend, bench, {"hindrance": name}))


def _attribute(bench: Bench) -> None:
    with box("sw-traits"):
        for name in ATTRIBUTES:
            tap = Tap(_step_label(bench.build, name), partial(_spend, bench, {"attribute": name}))
            tap.classes("sw-barred" * bool(bench.build.against_advance({"attribute": name})))


def _skills(bench: Bench) -> None:
    picked: list[str] = []
    taps: dict[str, Tap] = {}

    def flip(name: str) -> None:
        """A skill that cannot rise along with the one before takes its place."""
        both = flipped(picked, name)[-2:]
        picked[:] = [name] if both[1:] and bench.build.against_advance({"skills": both}) else both
        for each, tap in taps.items():
            tap.press(each in picked)
        spend.enable(bool(picked))

    text("One skill, or two that are below their attributes.", "wd-muted", "p")
    with box("sw-traits"):
        for name in sorted(bench.build.skills(), key=lambda name: not bench.build.now.step(name)):
            taps[name] = Tap(_step_label(bench.build, name), partial(flip, name)).press(False)
    spend = Tap("Spend the Advance", lambda: _spend(bench, {"skills": picked[:]}), look="primary")
    spend.enable(False)
    for name, skill in bench.build.rules.data["skills"].items():
        if skill.get("focus"):
            _new_focus(bench, name)


def _new_focus(bench: Bench, skill: str) -> None:
    with box("wd-row wd-form"):
        typed = typing_box(f"Or a new {skill}, of what?")
        learn = Tap("Learn it", lambda: _spend(bench, {"skills": [focused(skill, typed.value)]}))
        learn.classes("wd-submit")
