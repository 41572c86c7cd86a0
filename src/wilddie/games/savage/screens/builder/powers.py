"""Choosing an Arcane Background and powers."""

from functools import partial

from wilddie.core.data import slug
from wilddie.core.wording import counted
from wilddie.games.savage.creation.powers import learnt, rank_of, why_not_learn
from wilddie.games.savage.evening.build import Build
from wilddie.games.savage.power_words import arcana_text, power_text
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.powers.book import Known
from wilddie.games.savage.screens.builder.bench import Bench, describe
from wilddie.widgets.parts import box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap, close_popup, popup, typing_box


def powers_tab(bench: Bench) -> None:
    def refresh() -> None:
        build, sought = bench.build, slug(search.value or "")
        profile, arcana = build.profile, arcana_of(build.profile)
        left = arcana.slots - len(learnt(profile))
        status = f"{arcana_text(profile)}. {counted(max(0, left), 'power')} left to choose."
        top.show_one((status, []) if arcana.background else ("", build.backgrounds()))
        held.show({name: name for name in build.listed("powers")})
        names = [known.name for known in arcana.powers]
        offered = {
            name: (name, why_not_learn(profile, name).partition(". ")[0])
            for name, data in build.rules.data["powers"].items()
            if name not in names
            and "edge" not in data
            and sought in slug(f"{name} {data.get('text', '')}")
            and (sought or (left > 0 and rank_of(build.rules, name) <= profile.rank))
        }
        shelf.set_visibility(bool(arcana.background))
        rows.show(offered if arcana.background else {})

    def draw_top(shown: tuple[str, list[str]]) -> None:
        later = "Take it with an Advance." if bench.played else "It takes an Edge."
        text(shown[0] or f"Powers need an Arcane Background. {later}", "wd-muted", "p")
        for name in [] if bench.played else shown[1]:
            data = bench.build.rules.data["casting"]["backgrounds"][name]
            figures = f"{counted(data['powers'], 'power')}, {data['points']} Power Points"
            with box("wd-row wd-nowrap wd-line"):
                describe(name, f"{data.get('skill', 'A skill for each power')}, {figures}")
                take = Tap("Take", bench.later(partial(Build.as_caster, background=name)))
                take.props["aria-label"] = f"Take {name}"

    def draw_held(written: str) -> None:
        name = Known(bench.build.rules, written).name
        with box("wd-row wd-nowrap wd-line"):
            describe(written, power_text(bench.build.rules, name) if name else "")
            if name:
                dress = partial(_trapping, bench, written, name)
                Tap(f"Trapping for {name}", dress, icon="edit", look="icon")
            drop = bench.later(lambda build: build.dropping("powers", written))
            Tap(f"Drop {written}", drop, icon="close", look="icon")

    def draw(option: tuple[str, str]) -> None:
        name, closed = option
        with box("wd-row wd-nowrap wd-line"):
            describe(name, power_text(bench.build.rules, name), warning=closed)
            if not closed:
                take = Tap("Take", bench.later(lambda build: build.learning(name)))
                take.props["aria-label"] = f"Take {name}"

    top, held = Rows(draw_top), Rows(draw_held).classes("sw-held")
    with box("wd-stack") as shelf:
        heading("To choose from")
        search = typing_box("Find a power")
        search.props("debounce=200").on_value_change(refresh)
        rows = Rows(draw).classes("sw-shelf")
    bench.draft.on_change(refresh)


def _trapping(bench: Bench, written: str, name: str) -> None:
    def finish() -> None:
        words = (typed.value or "").strip(" ()")
        new = f"{name} ({words})" if words else name
        powers = [new if each == written else each for each in bench.build.listed("powers")]
        bench.make(lambda build: build.having(powers=powers))
        close_popup(body)

    with popup(f"What does {name} look like?") as body, box("wd-row wd-form"):
        typed = typing_box("Such as fire or ice", value=Known(bench.build.rules, written).trapping)
        Tap("Keep it", finish, look="primary submit")
