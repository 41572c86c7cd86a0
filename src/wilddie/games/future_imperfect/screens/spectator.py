"""The ledger for a TV, and the line that tells a player where play stands."""

from wilddie.core.data import Json
from wilddie.core.wording import signed
from wilddie.games.future_imperfect.rules.boosts import open_check
from wilddie.games.future_imperfect.rules.outcome import Outcome
from wilddie.games.future_imperfect.screens.heroes import standing_card
from wilddie.games.future_imperfect.screens.open_check import result_panel
from wilddie.games.future_imperfect.screens.parts import crew_of
from wilddie.widgets.desk import Desk
from wilddie.widgets.log import log
from wilddie.widgets.parts import badge, box, text
from wilddie.widgets.rows import Rows


def status_bar(desk: Desk) -> None:
    def draw(row: tuple[str, list[str], str]) -> None:
        title, running, waiting = row
        with box("wd-panel fi-status").props("role=status"):
            text(title, "wd-title", "h2")
            for words in running:
                badge(words, "accent")
            if waiting:
                badge(waiting, "warn")

    def refresh() -> None:
        crew, question, asked = crew_of(desk), desk.question, desk.play.question
        title = f"Game night {crew.night}" if crew.playing else "Between game nights"
        attribute = crew.attribute and f"{crew.attribute} {signed(crew.attribute_penalty)}"
        running = [words for words in (crew.scene, crew.encounter, attribute) if words]
        waiting = ""
        if question and question["kind"] == "wait" and asked and not asked["opens"]:
            mine = asked["purpose"] == "chip" and not asked.get("secret")
            waiting = "Waiting for the Master's draw" if mine else question["prompt"]
        bar.show_one((title, running, waiting))

    bar = Rows(draw).classes("fi-notices")
    desk.on_change(refresh)


def spectator_screen(desk: Desk) -> None:
    def draw_card(row: tuple[Json, object]) -> None:
        crew = crew_of(desk)
        standing_card(crew.book, crew.heroes[row[0]["id"]])

    def draw_check(row: tuple[Json, object]) -> None:
        crew = crew_of(desk)
        hero = crew.heroes[row[0]["id"]]
        result_panel(Outcome(crew, hero, open_check(hero)))

    def refresh() -> None:
        state = desk.play.data["now"]
        table = [state["settings"], state["attribute_penalty"], desk.pack.digest]
        cards.show({hero["id"]: (hero, table) for hero in state["heroes"]})
        rolled = [hero for hero in state["heroes"] if hero["check"]]
        latest = max(rolled, key=lambda hero: hero["check"].get("number", 0), default=None)
        check.show_one(None if latest is None else (latest, table))

    status_bar(desk)
    with box("wd-columns wd-even"):
        cards = Rows(draw_card).classes("fi-watched")
        with box("wd-stack"):
            check = Rows(draw_check).classes("fi-rolled")
            log(desk).classes("wd-panel")
    desk.on_change(refresh)
