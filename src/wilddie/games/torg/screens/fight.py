"""The GM's fight screen: the card and the cast, the turn in hand, and the results."""

from functools import partial

from wilddie.core.data import Json
from wilddie.games.torg.screens import drama
from wilddie.games.torg.screens.battle_map import BattleMap
from wilddie.games.torg.screens.cast import cast_list
from wilddie.games.torg.screens.chart import second_thoughts
from wilddie.games.torg.screens.night import aftermath
from wilddie.games.torg.screens.questions import own_question
from wilddie.games.torg.screens.setup import DECKS, SCENES, cosm_picker, task_form
from wilddie.games.torg.screens.turn import TurnPanel
from wilddie.games.torg.screens.unopposed import unopposed_roll
from wilddie.games.torg.screens.words import fight_of
from wilddie.widgets.board_tools import map_switch
from wilddie.widgets.controls import labelled
from wilddie.widgets.desk import Desk
from wilddie.widgets.latecomers import latecomers
from wilddie.widgets.log import log
from wilddie.widgets.night import way_back
from wilddie.widgets.parts import box, heading, text
from wilddie.widgets.prompt import prompt
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup


def fight_screen(desk: Desk) -> None:
    with box("tg-fight"):
        with box("wd-panel tg-left"):
            with box("wd-row wd-nowrap tg-top"):
                title = text("", "wd-title wd-grow", "h2")
                offer = Rows(partial(_draw_offer, desk))
                Tap("Scene", partial(_scene_popup, desk), icon="tune", look="icon")
                Tap("Add", partial(_add_popup, desk), icon="person_add", look="icon")
                map_switch(desk, lambda: fight_of(desk).space.mapped)
            card = Rows(drama.draw_card)
            task = Rows(drama.draw_task)
            storms = Rows(drama.draw_storm)
            cast_list(desk, lambda id: turn.draft.pick_actor(id))
        with box("wd-stack tg-middle"):
            ending = Rows(partial(_draw_ending, desk))
            prompt(desk, partial(own_question, desk)).classes("wd-scroll")
            unopposed_roll(desk)
            turn = TurnPanel(desk)
        with box("wd-panel tg-right"):
            BattleMap(turn)
            heading("Results")
            log(desk, offer_key="k")
            second_thoughts(desk)

    def refresh() -> None:
        fight = fight_of(desk)
        title.text = f"Round {fight.round}" if fight.round else "The scene opens"
        offers = [each for entry in desk.play.entries for each in entry.get("offers", [])]
        keys = [each["key"] for each in offers if each["purpose"] == "lines"]
        offer.show_one(keys[-1] if keys else None)
        card.show_one(drama.card_face(fight))
        task.show_one(drama.task_face(fight))
        storms.show({s.duellists[0]: drama.storm_face(fight, s) for s in fight.storms})
        won = f"Victory for {fight.winner}" if fight.winner else "The scene ends undecided"
        ending.show_one(won if desk.play.over else None)

    desk.on_change(refresh)


def _draw_offer(desk: Desk, key: str) -> None:
    tap = Tap("Real lines", partial(desk.take, key), icon="edit", look="quiet")
    tap.props["title"] = "This card's lines are a stand-in. Copy in the real ones from your deck."


def _draw_ending(desk: Desk, title: str) -> None:
    with box("wd-prompt tg-ending"):
        text(title, "wd-title", "h2")
        text("Tap a name for first aid or a roll. Undo takes the last blow back.", "wd-muted")
        aftermath(desk)
        way_back(desk)


def _add_popup(desk: Desk) -> None:
    fight = fight_of(desk)
    with popup("A latecomer") as body:
        present = [who.sheet for who in fight.fighters]
        latecomers(desk, fight.sides, present, partial(close_popup, body), 30)


def _scene_popup(desk: Desk) -> None:
    fight = fight_of(desk)

    def change(**settings: object) -> bool:
        return desk.act({"do": "scene", **settings})

    def finish(act: Json) -> None:
        if desk.act(act):
            close_popup(body)

    def new_task() -> None:
        close_popup(body)
        task_form(fight.book, None, lambda task: desk.act({"do": "task", "task": task}))

    with popup("The scene") as body:
        with labelled("Kind"):
            kind = "dramatic" if fight.dramatic else "standard"
            Segments("Scene", SCENES, kind, lambda kind: change(dramatic=kind == "dramatic"))
            cosm_picker(fight.book, fight.cosm, lambda cosm: change(cosm=cosm))
        with labelled("Cards"):
            now = (
                "real" if fight.real_deck else "app",
                "tracked" if fight.tracked else "untracked",
            )
            Segments(
                "Cards",
                DECKS,
                now,
                lambda deck: change(real_deck=deck[0] == "real", tracked=deck[1] == "tracked"),
            )
        with labelled("Task"):
            Tap("Begin a timed task", new_task, icon="timer")
            if fight.task is not None:
                Tap(f"Drop: {fight.task.name}", partial(finish, {"do": "task"}))
        if not desk.play.over:
            with labelled("End it"):
                for side in fight.sides:
                    Tap(f"Victory for {side}", partial(finish, {"do": "end", "winner": side}))
                Tap("Undecided", partial(finish, {"do": "end"}))
