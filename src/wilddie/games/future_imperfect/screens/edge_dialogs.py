"""What can be done with one edge on the ledger."""

from functools import partial

from nicegui import ui

from wilddie.core.data import Json
from wilddie.core.wording import capitalised, counted, signed
from wilddie.games.future_imperfect.rules.book import COLOURS, MOST_DORMANCY
from wilddie.games.future_imperfect.rules.crew import Crew, Hero
from wilddie.games.future_imperfect.rules.edges import CRITERIA, Flaw, split
from wilddie.games.future_imperfect.rules.flaw_limits import LENGTH, may_lift, overused
from wilddie.games.future_imperfect.rules.flaws import penalty_of
from wilddie.games.future_imperfect.rules.rewards import DRAWS
from wilddie.games.future_imperfect.rules.roster import conditions_of
from wilddie.games.future_imperfect.screens.parts import Stepper, act_and_close, crew_of, live_hero
from wilddie.games.future_imperfect.summary import penalties_text, perk_text
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import box, heading, percent, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup

_SPANS = {"check": "One check", "encounter": "The encounter", "scene": "The scene"}


def edge_dialog(desk: Desk, who: str, name: str) -> None:
    """A perk's, or for a player a flaw's too."""

    def draw(hero: Hero) -> None:
        if flaw := hero.flaws.get(name):
            text(flaw.trigger, tag="p")
            text(capitalised(penalties_text(crew_of(desk).book, flaw)), tag="p")
            text(flaw.data.get("description", ""), "wd-muted", "p")
            text("To earn a chip, ask the Master to invoke it before you roll.", "wd-muted", "p")
        if name not in hero.perks:
            return
        perk = hero.perks[name]
        text(perk_text(perk), tag="p")
        text(perk.data.get("description", ""), "wd-muted", "p")
        if not perk.finesse:
            text("A perk is activated on its check, once the roll is seen.", "wd-muted", "p")
        if not desk.gm:
            return
        _by_hand(desk, hero, name)
        for condition, cost in conditions_of(crew_of(desk).book, perk).items():
            key, detail = split(condition)
            label = f"Buy off “{detail or CRITERIA[key].title}” for {cost} of the activation pool"
            move = {"do": "buy-off", "who": who, "perk": name, "condition": condition}
            Tap(label, partial(desk.act, move))

    with popup(name):
        live_hero(desk, who, draw)


def flaw_dialog(desk: Desk, who: str, name: str) -> None:
    crew = crew_of(desk)
    flaw, track = crew.heroes[who].flaws[name], crew.heroes[who].tracks[name]
    about = {"who": who, "flaw": name}

    def draw_ways(terms: Json) -> None:
        def put(key: str, value: object) -> None:
            ways.show_one({**terms, key: value})

        with box("fi-spans"):
            for span, label in _SPANS.items():
                move = {"do": "invoke", **about, "span": span, **terms}
                with Tap(label, partial(act_and_close, desk, body, move)).classes("fi-span") as tap:
                    text(_penalty(crew, flaw, span, terms), tag="b")
                    text(_reward(crew, span), tag="small")
                barred = (
                    terms.get("double") if span == "check" else terms.get("aspect") or track.running
                )
                tap.enable(not barred)
        with box("wd-row"):
            for label, key, on in (
                ("The player's idea: no veto", "by", "player"),
                ("On the effect", "aspect", "effect"),
                ("Double with dormancy", "double", True),
            ):
                flip = partial(put, key, None if terms.get(key) else on)
                Tap(label, flip, look="tick").press(bool(terms.get(key)))
            Stepper("harshness", terms.get("harsher", 0), partial(put, "harsher"), -20, 20)

    def lift_it(body: ui.element) -> None:
        close_popup(body)  # first, as the answer may come later, from "Allow anyway"
        desk.act({"do": "lift", **about})

    with popup(f"{crew.heroes[who].name}: {name}") as body:
        text(flaw.trigger, tag="p")
        if flaw.special:
            text("Award a chip by hand when it truly gets in the way.", "wd-muted", "p")
        else:
            if track.running:
                caused = f"has caused {counted(track.failures, 'failure')}"
                with box("wd-row wd-spread"):
                    text(f"It is running for the {track.running}, and {caused}.", tag="strong")
                    lift = partial(lift_it, body)
                    look = "primary" if may_lift(crew.book, track) else ""
                    Tap("Lift it", lift, look=look).enable(not track.lifted)
            heading("Invoke it, before the roll")
            ways = Rows(draw_ways).classes("fi-roomy")
            ways.show_one({})
            doubles = (
                f"{LENGTH['encounter']} doubles an encounter's, and {LENGTH['scene']} a scene's"
            )
            text(f"Dormancy worsens one check when that makes it fail; {doubles}.", "wd-muted", "p")
            if warning := overused(track):
                text(f"{warning}.", "wd-problem wd-warn", "p")
        live_hero(desk, who, lambda hero: _by_hand(desk, hero, name))


def _penalty(crew: Crew, flaw: Flaw, span: str, terms: Json) -> str:
    drawn = span == "check" and crew.book.option("flaw_rewards") == "drawn"
    harsher, double = terms.get("harsher", 0), span != "check" and bool(terms.get("double"))
    figures = [penalty_of(crew.book, flaw, span, harsher, double, chip) for chip in COLOURS]
    return " / ".join(signed(figure) for figure in figures[: 3 if drawn else 1])


def _reward(crew: Crew, span: str) -> str:
    if crew.book.option("flaw_rewards") == "fixed":
        return f"Pays {COLOURS[DRAWS[span] - 1]}"
    pays = "the chip drawn, on a failure" if span == "check" else f"the best of {DRAWS[span]} chips"
    odds = [f"{colour} {percent(p)}" for colour, p in crew.pot.best_of(DRAWS[span]).items()]
    return f"Pays {pays}" + (f": {', '.join(odds)}" if odds else "")


def _by_hand(desk: Desk, hero: Hero, name: str) -> None:
    if name not in hero.tracks:
        return
    track = hero.tracks[name]
    about = {"who": hero.id, "edge": name}
    heading("By hand")
    with box("wd-row"):
        mark = {"do": "mark", **about, "used": not track.used}
        Tap("Mark as used", partial(desk.act, mark), look="tick").press(track.used)
        if name in hero.flaws or hero.perks[name].gains_dormancy():
            text("Dormancy", "wd-muted")
            points = {n: str(n) for n in range(MOST_DORMANCY + 1)}
            Segments(
                "Dormancy",
                points,
                track.dormancy,
                lambda n: desk.act({"do": "set", **about, "dormancy": n}),
            )
