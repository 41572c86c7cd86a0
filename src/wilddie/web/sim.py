"""The simulator's page: who wins an encounter, or a live fight from where it stands."""

from functools import partial

from nicegui import ui

from wilddie.campaign.campaign import Campaign
from wilddie.campaign.history import FIGHT, History
from wilddie.campaign.shelf import Shelf
from wilddie.core.autoplay import fights_of
from wilddie.core.data import Json
from wilddie.core.encounter import Encounter, Troop
from wilddie.core.files import Document
from wilddie.core.pack import Pack
from wilddie.core.scene import MOST_FIGURES
from wilddie.errors import BadInput
from wilddie.sim.job import encounter_job, live_job, styled
from wilddie.sim.report import chance_text, report, share_text
from wilddie.sim.runner import check_run
from wilddie.sim.stage import Stage, stage_for
from wilddie.sim.totals import Totals
from wilddie.web.frame import frame, link, open_scene
from wilddie.web.sim_parts import STYLESHEET, run_settings
from wilddie.web.sim_results import Run, draw_results
from wilddie.web.sim_tuning import Tuner
from wilddie.web.sim_work import Progress, runner
from wilddie.widgets.controls import stepper
from wilddie.widgets.parts import box, empty, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, attempt, popup

_AS_SET = ""
_STYLES = "As set keeps each figure's own style. Plain only attacks, and spends nothing."


def sim_page(campaign: Campaign, shelf: Shelf, saved: str, example: str) -> None:
    if shelf.game.fights is None:
        raise BadInput(f"{shelf.game.title} has no fights to simulate")
    if saved:
        found = [each for id, each in shelf.encounters().items() if str(id) == saved]
    else:
        paths = shelf.example_encounters()
        found = [shelf.example(path) for path in paths if path.stem == example]
    if not found:
        raise BadInput("there is no such encounter", hint="It may have been deleted.")
    with frame("Who wins?", shelf.game):
        with box("wd-row"):
            text(found[0].name, "wd-title wd-grow", "h1")
            query = f"saved={saved}" if saved else f"example={example}"
            link("Change it", f"/{shelf.game.name}/encounter?{query}", "edit")
        _Planned(campaign, found[0])


def sim_popup(campaign: Campaign, encounter: Encounter) -> None:
    """For the builder, which keeps its unsaved work underneath."""
    _check(encounter)
    with popup(f"Who wins? {encounter.name}").classes("wd-sim-popup"):
        _Planned(campaign, encounter)


def onward_page(campaign: Campaign, history: History) -> None:
    if history.kind != FIGHT:
        raise BadInput("only a fight can be simulated")
    shelf = campaign.shelf(history.game)
    with frame("What happens from here?", shelf.game):
        with box("wd-row"):
            text(f"{history.name}: what happens from here?", "wd-title wd-name", "h1")
            link("Back to the fight", f"/scenes/{history.id}", "arrow_back")
        _Live(history, shelf)


def _check(encounter: Encounter) -> None:
    with Document(encounter.name, "").blamed():
        stage_for(encounter_job(encounter))


class _Simulator:
    """It runs as soon as it opens."""

    def __init__(self, name: str, pack: Pack, sides: list[str]) -> None:
        ui.add_css(STYLESHEET)
        self._name = name
        styles = {style: style.capitalize() for style in fights_of(pack).simulation().styles}
        self._styles: dict[str, Segments[str]] = {}
        with box("wd-sim"):
            with box("wd-stack wd-sim-results"):
                self._progress = Progress()
                with box("wd-stack") as self._results:
                    empty("No results yet", "The app plays both sides, by the table's own rules.")
            with box("wd-stack"):
                with box("wd-panel"):
                    self._draw_styles(sides[:2], styles)
                    if sides[2:]:
                        with box("wd-fold", "details"):
                            text("Tactics for the other sides", tag="summary")
                            self._draw_styles(sides[2:], styles)
                    text(_STYLES, "wd-muted", "p")
                    self._settings = run_settings("Simulate", self._run)
                self._draw_more()
        # Work stops when its page has no connection, so it must not begin before there is one.
        ui.timer(0, partial(attempt, self._run), once=True)

    def _draw_styles(self, sides: list[str], styles: dict[str, str]) -> None:
        for side in sides:
            label, options = f"Tactics for {side}", {_AS_SET: "As set", **styles}
            heading(label)
            self._styles[side] = Segments(label, options, _AS_SET, lambda _: None)

    def _draw_more(self) -> None:
        raise NotImplementedError

    def _job(self) -> str:
        raise NotImplementedError

    def _remark(self, job: str, stage: Stage, found: Json) -> str:
        return ""

    def _chosen(self) -> dict[str, str]:
        return {side: choice.value for side, choice in self._styles.items() if choice.value}

    def _run(self) -> None:
        fights, seed = self._settings()
        check_run(fights, seed)
        job = self._job()
        stage = stage_for(job)
        players = stage.sides[0]

        def describe(totals: Totals) -> tuple[str, float]:
            chance = chance_text(totals.counts["won", players] / totals.fights)
            words = f"{totals.fights:,} of {fights:,} fights. So far {players} win {chance}."
            return words, totals.fights / fights

        def show(totals: Totals) -> None:
            found = report(stage, totals, seed)
            stopped = f"Stopped short of {fights:,}. " if totals.fights < fights else ""
            with self._results.clear():
                draw_results(Run(self._name, job, found, stopped + self._remark(job, stage, found)))

        self._progress.start(runner().run(job, fights, seed), describe, show)
        self._progress.scroll_to()


class _Planned(_Simulator):
    def __init__(self, campaign: Campaign, encounter: Encounter) -> None:
        _check(encounter)
        self._campaign = campaign
        self._encounter = encounter
        super().__init__(encounter.name, encounter.pack, list(encounter.sides))

    def _styled(self) -> Encounter:
        return styled(self._encounter, self._chosen())

    def _job(self) -> str:
        return encounter_job(self._styled())

    def _draw_more(self) -> None:
        def settings() -> tuple[Encounter, int]:
            return self._styled(), self._settings()[1]

        def start() -> None:
            open_scene(self._campaign.start_fight(self._styled()))

        Tuner(self._campaign, self._encounter, settings)
        Tap("Play it as it is", start, icon="play_arrow")


class _Live(_Simulator):
    def __init__(self, history: History, shelf: Shelf) -> None:
        self._history = history
        self._shelf = shelf
        self._sides = list(dict.fromkeys(each.side for each in history.play.scene().figures()))
        self._arrivals: dict[tuple[str, int], int] = {}  # by side, and place in the cast
        self._plain_job = ""
        self._without: tuple[str, str] = ("", "")  # the last job with no arrivals, and its wins
        super().__init__(history.name, history.pack, self._sides)

    def _job(self) -> str:
        job = partial(live_job, self._history.play, self._history.pack, self._chosen())
        coming = [
            (side, Troop(self._cast[n], count)) for (side, n), count in self._arrivals.items()
        ]
        self._plain_job = job()
        return job(coming)

    def _remark(self, job: str, stage: Stage, found: Json) -> str:
        players = stage.sides[0]
        words = f"From round {max(stage.round, 1)} as it stood. The table's dice are untouched."
        if job == self._plain_job:
            self._without = job, share_text(found["wins"][players], found["fights"])
        elif self._without[0] == self._plain_job:
            return f"Without the reinforcements, {players} win {self._without[1]}. {words}"
        return words

    def _draw_more(self) -> None:
        members = [*self._shelf.roster(), *self._shelf.example_characters()]
        by_name = {member["sheet"]["name"]: member["sheet"] for member in reversed(members)}
        self._cast = sorted(by_name.values(), key=lambda sheet: sheet["name"].casefold())
        with box("wd-panel") as panel:
            heading("What if reinforcements arrive?")
            options = {side: side for side in self._sides}
            usual = self._sides[:2][-1]
            self._side = Segments("Side to reinforce", options, usual, lambda _: None)
            text("Choose their side, then tap their names.", "wd-muted", "p")
            with box("wd-row wd-scroll wd-sim-cast"):
                for n, sheet in enumerate(self._cast):
                    tap = Tap(sheet["name"], partial(self._add, n), repeats=True)
                    tap.props["aria-label"] = f"Add {sheet['name']}"
            self._rows = Rows(self._draw_arrival)
            Tap("Simulate with them", self._run, icon="insights")
        panel.move(target_index=0)

    def _draw_arrival(self, row: tuple[tuple[str, int], int]) -> None:
        key, count = row
        name = self._cast[key[1]]["name"]
        with box("wd-row wd-nowrap"):
            text(f"{name}, for {key[0]}", "wd-grow", "strong")
            stepper(name, count, partial(self._set, key), 0, MOST_FIGURES)

    def _add(self, n: int) -> None:
        key = (self._side.value or "", n)
        self._set(key, self._arrivals.get(key, 0) + 1)

    def _set(self, key: tuple[str, int], count: int) -> None:
        self._arrivals = {k: n for k, n in {**self._arrivals, key: count}.items() if n}
        self._rows.show({row[0]: row for row in self._arrivals.items()})
