"""Choosing Edges and Hindrances, with the reason why each closed one is closed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from wilddie.core.data import slug
from wilddie.errors import Refused
from wilddie.games.savage.creation.summary import hindrances_pay
from wilddie.games.savage.evening.build import Build
from wilddie.games.savage.evening.paper import feature_name
from wilddie.games.savage.screens.builder.bench import Bench, describe
from wilddie.widgets.parts import box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup, typing_box

OPEN = "Open to me"


@dataclass
class Option:
    name: str
    about: str
    closed: str
    sizes: list[str]  # the severities that a Hindrance may be taken at
    opens: bool  # by raising dice, or by taking other Edges


def edges_tab(bench: Bench) -> None:
    _held(bench, "edges")
    budget = bench.build.budget
    each = {0: "Each", 1: "Beyond the free one, each"}.get(
        budget.free_edges, f"Beyond the {budget.free_edges} free ones, each"
    )
    text(f"{each} Edge costs {budget.edges.price} Hindrance points.", "wd-muted", "p")
    catalogue(bench, "edges", lambda edge: bench.make(lambda build: build.adding("edges", edge)))


def hindrances_tab(bench: Bench) -> None:
    _held(bench, "hindrances")
    text(f"{hindrances_pay(bench.build.rules)} They cover what you overspend.", "wd-muted", "p")
    catalogue(bench, "hindrances", lambda name: bench.make(lambda b: b.adding("hindrances", name)))


def _held(bench: Bench, section: str) -> None:
    def draw(shown: tuple[str, str]) -> None:
        name, origin = shown
        data = bench.build.rules.feature(section, name).data or {}
        with box("wd-row wd-nowrap wd-line"):
            describe(name, data.get("text", ""), origin)
            if not origin:
                drop = bench.later(lambda build: build.dropping(section, name))
                Tap(f"Drop {name}", drop, icon="close", look="icon")

    def refresh() -> None:
        build = bench.build
        inborn = [feature_name(f) for f in build.profile.inborn if f.section == section]
        held = [(name, f"From the {build.now.ancestry.name} ancestry") for name in inborn]
        advanced = [advance.get("edge") for advance in build.listed("advances")]
        held += [(name, "From an Advance" * (name in advanced)) for name in build.listed(section)]
        rows.show({(row[0], held[:at].count(row)): row for at, row in enumerate(held)})

    rows = Rows(draw).classes("sw-held")
    bench.draft.on_change(refresh)


def catalogue(
    bench: Bench, section: str, take: Callable[[str], object], as_advance: bool = False
) -> None:
    """`take` is given the words for the sheet, with any severity and choice in brackets."""
    offered = bench.build.offered(section)
    kinds = [data.get("category", "").capitalize() for data in offered.values()]
    groups = [OPEN, *dict.fromkeys(filter(None, kinds))]

    def refresh() -> None:
        build, sought, shown = bench.build, slug(search.value or ""), {}
        for (name, data), kind in zip(offered.items(), kinds, strict=True):
            held = build.now.holds(name) and not data.get("repeatable")
            wanted = sought in slug(f"{name} {data.get('text', '')}")
            if wanted and not held and (sought or group.value in (OPEN, kind)):
                option = _option(build, section, name, as_advance)
                if sought or group.value != OPEN or not option.closed or not groups[1:]:
                    shown[name] = option
        rows.show(shown)

    def qualify(name: str) -> None:
        bench.make(lambda build: build.qualified_for(name))
        _choose(bench, section, take, as_advance, name, "")

    def draw(option: Option) -> None:
        name = option.name
        with box("wd-row wd-nowrap wd-line"):
            describe(name, option.about, warning=option.closed)
            if option.opens:
                Tap("Meet it", partial(qualify, name)).props["aria-label"] = f"Qualify for {name}"
            for size in [] if option.closed else option.sizes:
                tap = Tap(
                    size or "Take", partial(_choose, bench, section, take, as_advance, name, size)
                )
                tap.props["aria-label"] = f"Take {name} ({size})" if size else f"Take {name}"

    heading("To choose from")
    search = typing_box(f"Find {'an Edge' if section == 'edges' else 'a Hindrance'}")
    search.props("debounce=200").on_value_change(refresh)
    group = Segments("Show", {name: name for name in groups}, OPEN, lambda _: refresh())
    group.classes("sw-groups").set_visibility(bool(groups[1:]))
    rows = Rows(draw).classes("sw-shelf")
    bench.draft.on_change(refresh)


def _option(build: Build, section: str, name: str, as_advance: bool) -> Option:
    data = build.rules.data[section][name]
    texts = [f"{name} ({choice})" for choice in build.choices_for(section, name)] or [name]
    reasons = min((build.why_closed(section, each, as_advance) for each in texts), key=len)
    opens = bool(reasons) and section == "edges" and not as_advance
    opens = opens and not build.qualified_for(name).why_closed(section, texts[0])
    fixed = data.get("severity", "").capitalize()
    sizes = [""] if section == "edges" else [fixed] if fixed else ["Minor", "Major"]
    return Option(name, data.get("text", ""), " ".join(reasons), sizes, opens)


def _choose(
    bench: Bench,
    section: str,
    take: Callable[[str], object],
    as_advance: bool,
    name: str,
    size: str,
) -> None:
    """Ask what it is taken for, if it needs that."""
    data = bench.build.rules.data[section][name]

    def worded(choice: str) -> str:
        detail = ": ".join(filter(None, ["" if "severity" in data else size, choice.strip()]))
        return f"{name} ({detail})" if detail else name

    def finish(choice: str) -> None:
        if reasons := bench.build.why_closed(section, worded(choice), as_advance):
            raise Refused(reasons[0].removesuffix("."))
        take(worded(choice))
        close_popup(body)

    if "choice" not in data:
        take(worded(""))
        return
    with popup(f"{name}: for what?") as body:
        with box("wd-row"):
            for choice in bench.build.choices_for(section, name):
                closed = bench.build.why_closed(section, worded(choice), as_advance)
                Tap(choice, partial(finish, choice)).classes("sw-barred" * bool(closed))
        if data["choice"] in ("text", "weapon"):
            with box("wd-row wd-form"):
                typed = typing_box("In your own words")
                Tap("Take it", lambda: finish(typed.value or ""), look="primary submit")
