"""The page that compares two rule packs, or two builds of a hero."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from nicegui import ui

from wilddie.campaign.examples import (
    encounter_title,
    example_encounters,
)
from wilddie.campaign.shelf import OWN, Shelf
from wilddie.core.data import slug
from wilddie.core.encounter import Encounter
from wilddie.core.encounterfile import load_encounter
from wilddie.core.files import Document, read_document
from wilddie.core.outcomes import Advancing
from wilddie.core.pack import Pack
from wilddie.core.packfile import builtin_packs, load_pack
from wilddie.errors import BadInput
from wilddie.sim.comparing import Comparison, Standing, Version, heroes_of, with_build
from wilddie.sim.packs import version_under
from wilddie.web.compare_results import draw_comparison
from wilddie.web.frame import frame, link
from wilddie.web.sim_parts import STYLESHEET, run_settings
from wilddie.web.sim_work import Progress, runner
from wilddie.widgets.parts import box, empty, heading, text
from wilddie.widgets.taps import Segments, Tap

_PACKS, _BUILDS = "packs", "builds"


@dataclass(frozen=True)
class Offered:
    name: str
    read: Callable[[Pack | None], Encounter]  # under that pack, or else the one that suits it


def compare_page(shelf: Shelf, before: str, after: str) -> None:
    if shelf.game.fights is None:
        raise BadInput(f"{shelf.game.title} has no fights to compare")
    with frame("Compare", shelf.game):
        with box("wd-row"):
            text("What does it change?", "wd-title wd-grow", "h1")
            if isinstance(shelf.game.fights.simulation(), Advancing):
                link("What is an Edge worth?", f"/{shelf.game.name}/worth", "insights")
        _Comparer(shelf, before, after)


def encounters_on(shelf: Shelf) -> list[Offered]:
    """The campaign's own, newest first, and then the examples, those for the rules in use first."""

    def saved(encounter: Encounter, pack: Pack | None) -> Encounter:
        return replace(encounter, pack=pack or encounter.pack)

    def example(path: Path, pack: Pack | None) -> Encounter:
        return load_encounter(path, pack or (shelf.pack if path in suited else None))

    suited = shelf.example_encounters()
    paths = dict.fromkeys([*suited, *example_encounters(shelf.game.name)])
    own = reversed(shelf.encounters().values())
    return [Offered(each.name, partial(saved, each)) for each in own] + [
        Offered(encounter_title(path), partial(example, path)) for path in paths
    ]


class _Comparer:
    def __init__(self, shelf: Shelf, before: str, after: str) -> None:
        ui.add_css(STYLESHEET)
        self._shelf = shelf
        self._offered = encounters_on(shelf)
        members = shelf.roster() or shelf.example_characters()
        self._sheets = [m["sheet"] for m in sorted(members, key=lambda each: not each["player"])]
        self._hero = ""
        self._build: int | None = None
        with box("wd-sim wd-sim-asking"):
            with box("wd-panel"):
                self._draw_choices(before, after)
            with box("wd-stack wd-sim-results"):
                self._progress = Progress()
                with box("wd-stack") as self._results:
                    advice = "The app plays each encounter both ways with the same dice."
                    empty("No comparison yet", advice)

    def _draw_choices(self, before: str, after: str) -> None:
        kinds = {_PACKS: "Two packs", _BUILDS: "Two builds"}
        self._kind = Segments("What to compare", kinds, _PACKS, lambda _: self._refresh())
        game = self._shelf.game.name
        names = {name: name.removeprefix(f"{game}-") for name in self._shelf.pack_names()}
        usual = self._usual_packs()
        with box("wd-stack") as self._packs:
            self._chosen = []
            for label, asked, name in zip(("From", "To"), (before, after), usual, strict=True):
                heading(label)
                value = asked if asked in names else name
                self._chosen.append(Segments(label, names, value, lambda _: None))
        self._ticked = {0} if self._offered else set()
        self._builds = box("wd-stack")
        self._settings = run_settings("Run the comparison", self._run)
        heading("Encounters")
        with box("wd-stack"):
            self._ticks = [
                Tap(each.name, partial(self._tick, n)).classes("wd-tick").press(n in self._ticked)
                for n, each in enumerate(self._offered)
            ]

    def _usual_packs(self) -> tuple[str, str]:
        """The campaign's pack against the one that it extends, or else against any other."""
        names = self._shelf.pack_names()
        ours = OWN if OWN in names else self._shelf.pack_name
        if ours == OWN:
            document = Document(f"{OWN}.yaml", self._shelf.own_pack())
        else:
            document = read_document(builtin_packs()[ours])
        if (extended := slug(str(document.get("extends")))) in names:
            return extended, ours
        return ours, next((name for name in names if name != ours), ours)

    def _chosen_packs(self) -> list[Pack]:
        own = self._shelf.own_pack()
        names = [choice.value or "" for choice in self._chosen]
        return [self._shelf.checked(own) if name == OWN else load_pack(name) for name in names]

    def _tick(self, n: int) -> None:
        self._ticked ^= {n}
        self._ticks[n].press(n in self._ticked)
        self._refresh()

    def _encounters(self) -> list[Encounter]:
        return [self._offered[n].read(None) for n in sorted(self._ticked)]

    def _refresh(self) -> None:
        self._packs.set_visibility(self._kind.value == _PACKS)
        self._builds.clear()
        if self._kind.value == _BUILDS:
            with self._builds:
                self._draw_builds()

    def _draw_builds(self) -> None:
        casts = [heroes_of(encounter) for encounter in self._encounters()]
        names = [name for name in (casts or [{}])[0] if all(name in cast for cast in casts)]
        self._hero = self._hero if self._hero in names else next(iter(names), "")
        if not names:
            text("Tick encounters that have a hero in common.", "wd-muted", "p")
            return
        heading("In place of")
        Segments("In place of", {n: n for n in names}, self._hero, partial(setattr, self, "_hero"))
        heading("Play this build")
        with box("wd-scroll wd-sim-cast"):
            options = {n: sheet["name"] for n, sheet in enumerate(self._sheets)}
            Segments("Play this build", options, self._build, partial(setattr, self, "_build"))
        text("To try a build of your own, put it on the roster first.", "wd-muted", "p")

    def _versions(self) -> list[Version]:
        if self._kind.value == _PACKS:
            readers = [self._offered[n].read for n in sorted(self._ticked)]
            one, other = self._chosen_packs()
            return [version_under(readers, one, other), version_under(readers, other, one)]
        if not self._hero or self._build is None:
            raise BadInput("choose a hero, and the build to play in that hero's place")
        hero, sheet = self._hero, self._sheets[self._build]
        encounters = self._encounters()
        return [
            Version(f"{hero} as written", encounters),
            Version(sheet["name"], [with_build(each, hero, sheet) for each in encounters]),
        ]

    def _run(self) -> None:
        before, after = self._versions()
        comparison = Comparison(before, after, *self._settings())

        def describe(standing: Standing) -> tuple[str, float]:
            # No figures yet: stopping when they look good would make false alarms.
            total = comparison.total
            return f"{standing.played:,} of {total:,} fights", standing.played / total

        def show(standing: Standing) -> None:
            if standing.found is not None:
                with self._results.clear():
                    draw_comparison(standing.found, comparison.fights)

        self._progress.start(comparison.run(runner()), describe, show)
        self._progress.scroll_to()
