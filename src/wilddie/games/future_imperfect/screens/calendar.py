"""The bar above the ledger: game nights, scenes, encounters, the pot and the table's settings."""

from functools import partial

from wilddie.core.data import Json
from wilddie.core.wording import capitalised, counted, signed
from wilddie.games.future_imperfect.rules.book import COLOURS, NUMBERS, OPTIONS
from wilddie.games.future_imperfect.rules.loadout import Loadout
from wilddie.games.future_imperfect.rules.nights import ENDINGS, gaining_dormancy, running_flaws
from wilddie.games.future_imperfect.screens.parts import (
    Stepper,
    act_and_close,
    chips,
    crew_of,
    dormancy_boxes,
    live,
    number_box,
    number_in,
    problem_lines,
)
from wilddie.widgets.desk import Desk
from wilddie.widgets.parts import badge, box, heading, text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, popup, typing_box


def calendar_bar(desk: Desk) -> None:
    def draw(_: Json) -> None:
        crew = crew_of(desk)
        if not crew.playing:
            title = f"After game night {crew.night}" if crew.night else "A new campaign"
            text(title, "wd-title", "h2")
            label = f"Start game night {crew.night + 1}"
            Tap(label, partial(start_night, desk), icon="play_arrow", look="primary")
            return
        text(f"Game night {crew.night}", "wd-title", "h2")
        if crew.scene:
            with Tap("End scene", partial(desk.act, {"do": "end-scene"}), icon="stop"):
                if crew.scene != "Scene":
                    badge(crew.scene, "accent")
                if crew.attribute:
                    badge(f"{crew.attribute} {signed(crew.attribute_penalty)}", "warn")
        else:
            Tap("Start scene", partial(_start_scene, desk), icon="movie")
        if crew.encounter:
            Tap("End encounter", partial(desk.act, {"do": "end-encounter"}), icon="stop")
        else:
            Tap("Start encounter", partial(desk.act, {"do": "start-encounter"}), icon="bolt")
        Tap("End game night", partial(_end_night, desk), icon="bedtime")

    def draw_pot(pot: Json) -> None:
        with Tap("Pot", partial(_pot, desk), look="quiet"):
            if pot["counted"]:
                chips(pot["chips"])
            else:
                badge("not counted")

    def refresh() -> None:
        state = desk.play.data["now"]
        calendar.show_one({key: state[key] for key in state if key not in ("heroes", "pot")})
        pot.show_one(state["pot"])
        newcomers.show_one(sum(member["player"] for member in outside_the_crew(desk)))

    def draw_newcomers(count: int) -> None:
        look = "quiet" if count else "icon quiet"
        with Tap("Add a Hero", partial(add_hero, desk), icon="person_add", look=look):
            if count:
                badge(f"{count} waiting", "accent")

    with box("wd-panel fi-bar"):
        calendar = Rows(draw).classes("fi-inline")
        with box("wd-row fi-tools"):
            pot = Rows(draw_pot)
            newcomers = Rows(draw_newcomers)
            Tap("Table settings", partial(_settings, desk), icon="tune", look="icon quiet")
    desk.on_change(refresh)


def start_night(desk: Desk) -> None:
    crew = crew_of(desk)
    absent: set[str] = set()
    taps: dict[str, Tap] = {}

    def flip(who: str) -> None:
        absent.symmetric_difference_update({who})
        taps[who].press(who not in absent)

    def start() -> None:
        act_and_close(desk, body, {"do": "start-night", "absent": sorted(absent)})

    def chip_rules() -> None:
        _option(desk, "chips_kept")
        _number(desk, "chips_dealt")

    with popup(f"Game night {crew.night + 1}") as body:
        heading("Who is here")
        with box("wd-row"):
            for who, hero in crew.heroes.items():
                taps[who] = Tap(hero.name, partial(flip, who), look="tick").press(True)
        if crew.book.option("chips_kept") == "undecided":
            heading("The game does not say what happens to chips")
            live(desk, chip_rules)
        text("Activation pools are refilled, and every edge is unused again.", "wd-muted", "p")
        Tap("Start", start, key="Enter", look="primary")


def _end_night(desk: Desk) -> None:
    move = {"do": "end-night", "ends": "scene"}

    def preview() -> None:
        crew = crew_of(desk)
        for hero in crew.heroes.values():
            with box("wd-row wd-line"):
                flip = {"do": "attend", "who": hero.id, "present": not hero.present}
                Tap(f"{hero.name} was here", partial(desk.act, flip), look="tick").press(
                    hero.present
                )
                gains = gaining_dormancy(crew, hero)
                for name in gains:
                    with box("fi-gain"):
                        now = hero.tracks[name].dormancy
                        text(f"{name} {now} → {now + 1}")
                        dormancy_boxes(now + 1)
                if not gains:
                    text("gains none", "wd-muted")

    crew = crew_of(desk)
    with popup(f"End game night {crew.night}") as body:
        heading("Dormancy to be gained")
        live(desk, preview)
        if crew.scene:
            running = [f"{hero.name}'s {name}" for hero, name in running_flaws(crew)]
            heading("What else is over")
            if running:
                text(f"Still running, and paid when it is over: {', '.join(running)}.", tag="p")
            endings = {k: v for k, v in ENDINGS.items() if k != "encounter" or crew.encounter}
            Segments("What is over", endings, "scene", lambda ends: move.update(ends=ends))
        Tap("End it", partial(act_and_close, desk, body, move), key="Enter", look="primary")


def _start_scene(desk: Desk) -> None:
    def start() -> None:
        facts = {"name": name.value, "attribute": attribute.value}
        move = {"do": "start-scene", **facts, "penalty": -abs(number_in(penalty) or 0)}
        act_and_close(desk, body, move)

    with popup("A new scene") as body, box("wd-row wd-form"):
        name = typing_box("Name, if it has one").props("data-focus")
        attribute = typing_box("Attribute, such as cold")
        penalty = number_box("Its penalty")
        Tap("Start", start, look="primary submit")


def _pot(desk: Desk) -> None:
    pot = crew_of(desk).pot

    def save() -> None:
        counts = {colour: number_in(field) for colour, field in fields.items()}
        act_and_close(desk, body, {"do": "pot", **counts})

    with popup("The pot") as body:
        words = (
            "The game does not say what goes in it. Until it is counted, each draw is asked for."
        )
        text(f"{words} Leave out the chips that Heroes hold.", "wd-muted", "p")
        with box("wd-row wd-form"):
            fields = {
                colour: number_box(colour.capitalize(), pot.chips[colour] if pot.counted else None)
                for colour in COLOURS
            }
            Tap("Count it", save, look="primary submit")
        if owed := [counted(n, f"{colour} chip") for colour, n in pot.owed.items() if n]:
            text(f"Given when the pot had none, and still owed to it: {', '.join(owed)}.", tag="p")
        ways = {False: "The app draws", True: "We draw real chips"}
        Segments("Who draws", ways, pot.real, lambda real: desk.act({"do": "pot", "real": real}))


def _settings(desk: Desk) -> None:
    with popup("Table settings"):
        words = (
            "Where the chapter disagrees with itself or is silent. The first of each is a ruling."
        )
        text(words, "wd-muted", "p")
        for key in OPTIONS:
            _option(desk, key)
        heading("Figures that the game does not give: 0 is not set")
        for key in NUMBERS:
            live(desk, partial(_number, desk, key))


def _option(desk: Desk, key: str) -> None:
    option = OPTIONS[key]
    with box("fi-option"):
        with text(f"{option.title} ", tag="strong"):
            text(option.rule, "wd-rule")
        values = {value: capitalised(words) for value, words in option.values.items()}
        chosen = crew_of(desk).book.option(key)
        Segments(option.title, values, chosen, lambda v: desk.act({"do": "settings", key: v}))


def _number(desk: Desk, key: str) -> None:
    with box("wd-row wd-nowrap"):
        value = crew_of(desk).book.number(key)
        Stepper(key.replace("_", " "), value, lambda n: desk.act({"do": "settings", key: n}), 0, 20)
        text(NUMBERS[key], "wd-grow")


def outside_the_crew(desk: Desk) -> list[Json]:
    here = {hero.name for hero in crew_of(desk).heroes.values()}
    return [member for member in desk.roster() if member["sheet"]["name"] not in here]


def add_hero(desk: Desk) -> None:
    sheets = [member["sheet"] for member in outside_the_crew(desk)]
    with popup("Add a Hero") as body:
        if not sheets:
            text("Nobody else is in the roster. Make a Hero under Loadouts.", "wd-muted", "p")
        for sheet in sheets:
            add = partial(act_and_close, desk, body, {"do": "add", "sheet": sheet})
            Tap(sheet["name"], add, icon="person_add")
            problems = Loadout(crew_of(desk).book, sheet).problems()
            problem_lines([problem for problem in problems if problem.level != "notice"])
