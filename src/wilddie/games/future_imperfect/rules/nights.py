"""Game nights, scenes and encounters.

- `{"do": "start-night", "absent": [ids]}`, and `{"do": "attend", "who", "present"}` later.
- `{"do": "end-night", "ends": "scene" | "encounter" | "nothing"}` says what is over as well. It
  is asked for if it is left out while a flaw is running.
- `{"do": "start-scene", "name", "attribute", "penalty"}` and `{"do": "start-encounter", "name"}`
  end the one before. `{"do": "end-scene"}` and `{"do": "end-encounter"}`.
"""

from typing import Final

from wilddie.core.company import night_begins
from wilddie.core.data import Fields
from wilddie.core.entries import Entry
from wilddie.core.questions import Choice
from wilddie.core.table import Table
from wilddie.core.wording import counted
from wilddie.errors import BadInput, Refused
from wilddie.games.future_imperfect.rules.book import COLOURS, MOST_DORMANCY, RULING
from wilddie.games.future_imperfect.rules.crew import MASTER, Crew, Hero, Move
from wilddie.games.future_imperfect.rules.finishing import must_be_finishable, settle
from wilddie.games.future_imperfect.rules.rewards import reward

ENDINGS: Final = {
    "nothing": "It all carries on next time",
    "encounter": "The encounter is over; the scene carries on",
    "scene": "The scene is over",
}


def gaining_dormancy(crew: Crew, hero: Hero) -> list[str]:
    """FI-SESS-3: the edges that would gain a point if the game night ended now."""
    if not hero.present and crew.book.option("dormancy_needs_attendance") == "yes":
        return []
    return [
        name
        for name, track in hero.tracks.items()
        if not track.used
        and track.dormancy < MOST_DORMANCY
        and (name in hero.flaws or hero.perks[name].gains_dormancy())
    ]


def running_flaws(crew: Crew) -> list[tuple[Hero, str]]:
    heroes = crew.heroes.values()
    return [(hero, name) for hero in heroes for name in hero.flaws if hero.tracks[name].running]


def start_night(crew: Crew, fields: Fields) -> Move:
    if crew.playing:
        raise Refused(f"game night {crew.night} is still running", hint="End it first.")
    absent = [crew.hero(Fields({"who": who})) for who in fields.texts("absent")]

    def play(table: Table) -> None:
        crew.night += 1
        crew.playing = True
        away = f"without {', '.join([hero.name for hero in absent])}" if absent else ""
        _heading(table, night_begins(crew.night), away, "FI-SESS-1")
        for hero in crew.heroes.values():
            hero.present = hero not in absent
            hero.points = hero.most_points
            for track in hero.tracks.values():
                track.used = track.running != ""
                track.spent = False
            welcome(table, crew, hero)

    return play


def welcome(table: Table, crew: Crew, hero: Hero) -> None:
    """Deal a Hero's chips once a night: at its start, or on coming late."""
    if not crew.playing or not hero.present or hero.last_night == crew.night:
        return
    hero.last_night = crew.night
    dealt = []
    count = crew.book.number("chips_dealt")
    for number in range(1, count + 1):
        dealt += crew.pot.draw(table, hero.id, 1, f"{hero.name}'s chip {number} of {count}")
        crew.give(table, hero, dealt[-1])
    if dealt:
        table.tell(Entry(hero, "Is dealt", ", ".join(dealt), "FI-SESS-2"))


def attend(crew: Crew, fields: Fields) -> Move:
    crew.must_be_playing()
    hero = crew.hero(fields)
    present = fields.flag("present")

    def play(table: Table) -> None:
        hero.present = present
        table.note(hero, "Is present" if present else "Is absent", "FI-DORM-3")
        welcome(table, crew, hero)

    return play


def end_night(crew: Crew, fields: Fields) -> Move:
    _must_be_able_to_end(crew)
    told = fields.one_of("ends", ENDINGS, "scene")

    def play(table: Table) -> None:
        _settle_all(table, crew)
        ends = told
        running = [f"{hero.name}'s {name}" for hero, name in running_flaws(crew)]
        if running and not fields.has("ends"):
            prompt = f"Still running: {', '.join(running)}. What is over?"
            ends = table.ask(Choice(MASTER, "ending", prompt, ENDINGS))
        if ends == "scene":
            _end_scene(table, crew)
        elif ends == "encounter":
            _end_encounter(table, crew)
        for hero in crew.heroes.values():
            _rest(table, crew, hero)
        crew.playing = False
        _heading(table, f"Game night {crew.night} ends", "", "FI-SESS-3")

    return play


def _rest(table: Table, crew: Crew, hero: Hero) -> None:
    gains = []
    for name in gaining_dormancy(crew, hero):
        hero.tracks[name].dormancy += 1
        gains.append(f"{name} {hero.tracks[name].dormancy}")
    if gains:
        table.tell(Entry(hero, "Dormancy rises", ", ".join(gains), "FI-DORM-1"))
    if crew.book.option("chips_kept") == "no" and any(hero.chips.values()):
        for colour in COLOURS:
            while hero.chips[colour]:
                crew.collect(hero, colour)
        table.note(hero, "Puts every chip back in the pot", "FI-SESS-2")
    held = [counted(count, f"{colour} chip") for colour, count in hero.chips.items() if count]
    if held:
        table.tell(Entry(hero, "Ends the night", f"holding {', '.join(held)}", "FI-SESS-2"))


def start_scene(crew: Crew, fields: Fields) -> Move:
    _must_be_able_to_end(crew)
    name = fields.text("name").strip() or "Scene"
    attribute = fields.text("attribute").strip()
    penalty = fields.whole("penalty", 0, -20, 0)
    if penalty and not attribute:
        raise BadInput("name the scene attribute that brings the penalty, such as cold")

    def play(table: Table) -> None:
        _settle_all(table, crew)
        _end_scene(table, crew)
        crew.scene, crew.attribute, crew.attribute_penalty = name, attribute, penalty
        _heading(table, f"{name} begins", f"{attribute} {penalty}" if attribute else "")

    return play


def start_encounter(crew: Crew, fields: Fields) -> Move:
    _must_be_able_to_end(crew)
    name = fields.text("name").strip() or "Encounter"

    def play(table: Table) -> None:
        _settle_all(table, crew)
        _end_encounter(table, crew)
        crew.scene, crew.encounter = crew.scene or "Scene", name
        _heading(table, f"{name} begins")

    return play


def end_scene(crew: Crew, fields: Fields) -> Move:
    _must_be_able_to_end(crew)
    if not crew.scene:
        raise Refused("no scene is running")

    def play(table: Table) -> None:
        _settle_all(table, crew)
        _end_scene(table, crew)

    return play


def end_encounter(crew: Crew, fields: Fields) -> Move:
    _must_be_able_to_end(crew)
    if not crew.encounter:
        raise Refused("no encounter is running")

    def play(table: Table) -> None:
        _settle_all(table, crew)
        _end_encounter(table, crew)

    return play


def _must_be_able_to_end(crew: Crew) -> None:
    crew.must_be_playing()
    for hero in crew.heroes.values():
        must_be_finishable(crew, hero)


def _settle_all(table: Table, crew: Crew) -> None:
    for hero in crew.heroes.values():
        settle(table, crew, hero)
        for one in hero.invoked:
            table.note(hero, f"{one.flaw} lapses, as no check was made", "FI-INV-3", RULING)
        crew.release(hero.invoked)


def _end_encounter(table: Table, crew: Crew) -> None:
    if not crew.encounter:
        return
    _heading(table, f"{crew.encounter} ends")
    _pay_running(table, crew, "encounter")
    for hero in crew.heroes.values():
        for name, track in hero.tracks.items():
            track.in_encounter = 0
            if track.lifted and crew.book.option("scene_relief") == "encounter":
                track.lifted, track.failures = False, 0
                table.note(hero, f"The penalty of {name} returns", "FI-OPT-11")
    crew.encounter = ""


def _end_scene(table: Table, crew: Crew) -> None:
    _end_encounter(table, crew)
    if not crew.scene:
        return
    _heading(table, f"{crew.scene} ends")
    _pay_running(table, crew, "scene")
    for hero in crew.heroes.values():
        for track in hero.tracks.values():
            track.in_scene = 0
    crew.scene, crew.attribute, crew.attribute_penalty = "", "", 0


def _pay_running(table: Table, crew: Crew, span: str) -> None:
    for hero, name in running_flaws(crew):
        track = hero.tracks[name]
        if track.running == span:
            reward(table, crew, hero, name, span, track.doubled_by)
            track.running, track.lifted = "", False
            track.penalty = track.doubled_by = track.failures = track.since = 0


def _heading(table: Table, what: str, result: str = "", rule: str = "FI-SESS-4") -> None:
    table.tell(Entry(None, what, result, rule).tone("heading"))
