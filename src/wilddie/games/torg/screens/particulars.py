"""What each action asks besides its target, and the less usual parts of an attack."""

from functools import partial

from wilddie.core.data import Json
from wilddie.core.wording import capitalised
from wilddie.games.torg.rules.legal import DEFENCES
from wilddie.games.torg.rules.order import SHARING
from wilddie.games.torg.rules.state import LETTERS, Task
from wilddie.games.torg.screens.draft import Draft
from wilddie.games.torg.screens.fields import number_box, picker, skill_names, whole
from wilddie.games.torg.screens.words import skill_values
from wilddie.games.torg.wording import signed
from wilddie.widgets.controls import labelled, stepper, switches
from wilddie.widgets.parts import text
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Segments, Tap, close_popup, popup, typing_box

LONGEST_NOTE = 200


def particulars(draft: Draft) -> None:
    fight, who, part = draft.fight, draft.who, draft.part
    do, choose = part["do"], draft.choose
    if do == "skill":
        with labelled("Skill"):
            skills = {**skill_names(fight.book), **skill_values(who)}
            picker("Skill", skills, part["skill"], partial(choose, "skill")).classes("wd-grow")
        with labelled("DN"):
            stepper("Difficulty", part["dn"], partial(choose, "dn"))
            named = {dn: f"{name} {dn}" for name, dn in fight.book.difficulties.items()}
            picker("Difficulty", named, part["dn"], partial(choose, "dn"))
    elif do == "defend":
        with labelled("With"):
            known = [fight.book.skills[key] for key in DEFENCES]
            values = {skill.key: f"{capitalised(skill.name)} {who.value(skill)}" for skill in known}
            Segments("Defence", values, part.get("skill", DEFENCES[0]), partial(choose, "skill"))
    elif do == "move" and draft.targets():
        _move(draft)
    elif do == "simple":
        with labelled("What"):
            said = typing_box("Such as reloading", value=part.get("text", "")).classes("wd-grow")
            said.on_value_change(lambda: part.update(text=(said.value or "")[:LONGEST_NOTE]))
    elif do == "task" and fight.task is not None and fight.task.open():
        _task(draft, fight.task)
    if do in (*SHARING, "task") and draft.desk.gm:
        with labelled("Add"):
            stepper("Modifier", part.get("add", 0), partial(choose, "add"), -20, 20)


def _move(draft: Draft) -> None:
    most = draft.fight.book.move
    apart = draft.fight.space.distance(draft.who, draft.targets()[0])
    steps = {-most: "Away", -5.0: "Back", 5.0: "Closer", most: "Close in"}
    with labelled("How far"):
        labels = {metres: f"{words} {abs(metres):g} m" for metres, words in steps.items()}
        Segments(
            "Move", labels, draft.part.get("distance", most), partial(draft.choose, "distance")
        )
        text(f"Now {apart:.0f} m apart.", "wd-muted")


def _task(draft: Draft, task: Task) -> None:
    part = draft.part
    left = LETTERS[task.done : len(task.steps)]
    with labelled("Steps"):
        counts = {count: " ".join(left[:count]) for count in range(1, len(left) + 1)}
        Segments("Steps", counts, part.get("steps", 1), partial(draft.choose, "steps"))
        if task.last_round:
            desperate = part.get("last_ditch", False)
            tap = Tap("Last-ditch effort", partial(draft.choose, "last_ditch", not desperate))
            tap.press(desperate).classes("wd-tick")
    with labelled("Skill"):
        skills = {"": "The step's own", **skill_names(draft.fight.book), **skill_values(draft.who)}
        picker("Skill", skills, part.get("skill", ""), partial(draft.choose, "skill"))


def options_text(draft: Draft) -> str:
    part = draft.part
    said = {
        "add": f"{signed(part.get('add', 0))} to hit",
        "add_damage": f"{signed(part.get('add_damage', 0))} damage",
        "distance": f"{part.get('distance', 0):g} m",
        "chart": "by the chart",
    }
    words = [phrase for key, phrase in said.items() if part.get(key)]
    if "called" in part.get("modifiers", []):
        words.append(f"at the {part['part'][:12]}" if part.get("part") else "Which part?")
    return ", ".join(words)


def attack_options(draft: Draft) -> None:
    part = draft.part

    def choose(name: str, value: object) -> None:
        draft.choose(name, value)
        refresh()

    def flip(name: str) -> None:
        if name == "everyone":
            draft.flip_everyone()
            refresh()
        else:
            choose(name, not part.get(name))

    def refresh() -> None:
        panel.show_one({**part, "everyone": draft.everyone} if draft.desk.gm else None)

    def draw(shown: Json) -> None:
        for label, name in (("To hit", "add"), ("Damage", "add_damage")):
            with labelled(label):
                stepper(label, shown.get(name, 0), partial(choose, name), -20, 20)
        flags = {
            "bare": "The called shot's part has no armour",
            "chart": "Settle it by the multi-action chart",
            "everyone": "Show friends and the fallen as targets",
        }
        with labelled("Also"):
            switches(flags, [name for name in flags if shown.get(name)], flip)

    def done() -> None:
        part.pop("distance", None)
        if (metres.value or "").strip():
            part["distance"] = abs(whole(metres))
        choose("part", (called.value or "").strip()[:LONGEST_NOTE])
        close_popup(body)

    with popup("Attack options").classes("wd-form") as body:
        panel = Rows(draw)
        refresh()
        with labelled("Exactly"):
            metres = number_box("Metres away", part.get("distance", ""))
            called = typing_box("A called shot's part, such as hand", value=part.get("part", ""))
            called.classes("wd-grow")
        Tap("Done", done, key="Enter", look="primary submit")
