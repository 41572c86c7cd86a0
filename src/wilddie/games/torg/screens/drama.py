"""What lies on the table beside the fight: the turned card, the task and any storms."""

from functools import partial

from wilddie.core.data import Json
from wilddie.core.wording import capitalised, counted
from wilddie.games.torg.rules.rounds import BAD_FOR_A_SIDE
from wilddie.games.torg.rules.state import LETTERS, State, Storm
from wilddie.games.torg.rules.task import steps_shown, trouble
from wilddie.games.torg.wording import RESULTS
from wilddie.widgets.parts import badge, box, mark_badge, text

HANDICAPS = (*BAD_FOR_A_SIDE, "break")


def card_face(fight: State) -> Json:
    """The GM's half of the card in play. Its number is 0 before the first is turned."""
    lines = fight.lines
    if lines is None:
        return {"card": 0}
    halves = [(fight.sides[at], fight.results_for(at == 0)) for at in (0, 1)]
    line = lines.dramatic if fight.dramatic else lines.standard
    return {
        "card": fight.card,
        "scene": "Dramatic" if fight.dramatic else "Standard",
        "halves": halves if line.heroes_first else halves[::-1],
        "approved": lines.approved,
        "box": lines.data["box"],
        "mark": lines.mark,
    }


def draw_card(face: Json) -> None:
    with box("tg-drama").props('role=group aria-label="Drama card"') as card:
        if not face["card"]:
            card.classes("tg-back")
            text("No card has been turned yet")
            return
        with box("tg-drama-top"):
            text(f"{face['scene']} conflict")
            mark_badge(face["mark"])
            text(str(face["card"]), tag="b")
        with box("tg-conflict"):
            for order, (side, results) in zip(("First", "Then"), face["halves"], strict=True):
                with box():
                    text(order, "wd-heading")
                    text(side, tag="strong")
                    for result in results:
                        name = text(result.title(), "tg-result")
                        name.classes("tg-boon" if result not in HANDICAPS else "")
                        name.props["title"] = RESULTS[result]
                        text(RESULTS[result], "tg-small tg-meaning")
        with box("tg-drama-foot"):
            text("Approved", "wd-heading")
            text(", ".join(map(capitalised, face["approved"])) or "Nothing", tag="strong")
            if face["box"]:
                text(face["box"], "tg-box").props["title"] = "Dramatic skill resolution"


def task_face(fight: State, gm: bool = True) -> Json | None:
    task = fight.task
    if task is None:
        return None
    threat = trouble(fight, task) if task.open() else ""
    shown = range(task.done, task.done + steps_shown(fight, task))
    left = task.last_round - fight.round
    notes = {
        "Finished": task.done == len(task.steps),
        "Failed": task.failed,
        counted(left, "more round") if left else "Last round": task.last_round and task.open(),
        capitalised(threat.replace("-", " ")): threat,
        f"Not with {', '.join(task.barred).replace('-', ' ')}": task.barred,
    }
    return {
        "name": task.name,
        "notes": [words for words, holds in notes.items() if holds],
        "steps": [
            {
                "name": step.get("name") or "",
                "skill": step["skill"],
                "dn": step["dn"] + task.complications * (at >= task.done) if gm else "",
                "state": "done" if at < task.done else "open" if at in shown else "shut",
            }
            for at, step in enumerate(task.steps)
        ],
    }


def draw_task(task: Json) -> None:
    signs = {"done": "✓", "open": "▶", "shut": ""}
    with box("tg-aside").props("role=group aria-label=Task"):
        with box("wd-row tg-badges"):
            text(task["name"], tag="strong")
            for note in task["notes"]:
                badge(note, "warn")
        with box("tg-steps"):
            for letter, step in zip(LETTERS, task["steps"], strict=False):
                with box().props(f"data-state={step['state']}") as cell:
                    cell.props["title"] = step["name"]
                    text(f"{letter} {signs[step['state']]}", tag="b")
                    text(f"{step['skill']} {step['dn']}")


def storm_face(fight: State, storm: Storm, gm: bool = True) -> Json:
    return {
        "kind": "Maelstrom" if storm.maelstrom else "Reality storm",
        "who": " against ".join(fight.named(id).name for id in storm.duellists),
        "size": f"radius {storm.radius:,} m" + f", strength {storm.strength}" * gm,
    }


def draw_storm(storm: Json) -> None:
    with box("tg-aside tg-storm").props("role=group aria-label=Storm data-icon=cyclone"), box():
        line = partial(text, tag="div")
        line(storm["who"], "tg-strong")
        line(f"{storm['kind']}: {storm['size']}", "tg-small")
