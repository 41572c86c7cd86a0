"""The plain data behind a `Play`, and running the rules over it.

Two checkpoints are kept. `mark` is the start of the unfinished step, and an answer runs on from
there. `base` is the start of the last declared action, and a reroll or a regrade runs again from
there. When the next action is declared, what came before it is settled and never runs again.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from wilddie.core.data import Json
from wilddie.core.replay import Interrupted, Pending, ReplayTable, Voided, Wait
from wilddie.core.scene import Scene

FORMAT: Final = 1
MOST_STEPS_UNASKED: Final = 10_000

Loader = Callable[[Json], Scene]


def new_journal(scene: Scene, seed: str) -> Json:
    start = checkpoint(scene, {}, 0, 0)
    return copied(
        {
            "format": FORMAT,
            "seed": seed,
            "real_dice": [],
            "standing": {},
            "base": start,
            "mark": start,
            "records": {},
            "acts": [],
            "entries": [],
            "order": "",
        }
    )


def checkpoint(scene: Scene, counts: dict[str, int], entries: int, acts: int) -> Json:
    """`keys` gathers those of the rolls and answers that the step from here uses."""
    state = scene.save()
    return {"state": state, "counts": dict(counts), "entries": entries, "acts": acts, "keys": []}


def copied(data: Json) -> Json:
    copy: Json = json.loads(json.dumps(data))
    return copy


def working_copy(data: Json) -> Json:
    """The states are most of it, and are shared: they are replaced, but never changed."""
    states = {name: data[name] for name in ("base", "mark", "now")}
    return {**copied({name: part for name, part in data.items() if name not in states}), **states}


def settle(data: Json) -> list[Json]:
    """Take out everything before the unfinished step, and return its entries, now final."""
    mark = data["mark"]
    done: list[Json] = data["entries"][: mark["entries"]]
    data["entries"] = data["entries"][mark["entries"] :]
    data["acts"] = data["acts"][mark["acts"] :]
    data["records"] = {k: data["records"][k] for k in mark["keys"] if k in data["records"]}
    data["base"] = data["mark"] = {**mark, "entries": 0, "acts": 0}
    data["order"] = ""
    for entry in done:
        entry.pop("offers", None)
    return done


def run_to_pause(
    data: Json, load: Loader, hides: Callable[[str], bool], start: Json, strict_key: str = ""
) -> Wait | None:
    """Play on from the checkpoint `start`, and write what happens into `data`."""
    while True:
        with suppress(Voided):
            return _run_once(data, load(start["state"]), hides, start, strict_key)


def _run_once(
    data: Json, scene: Scene, hides: Callable[[str], bool], start: Json, strict_key: str
) -> Wait | None:
    table = ReplayTable(scene, data, dict(start["counts"]), data["acts"][start["acts"] :], hides)
    table.strict_key = strict_key
    table.entries = data["entries"][: start["entries"]]
    table.acts_done = data["acts"][: start["acts"]]
    for _ in range(MOST_STEPS_UNASKED):
        data["mark"] = checkpoint(scene, table.counts, len(table.entries), len(table.acts_done))
        table.keys_used = data["mark"]["keys"]
        table.replies = {}
        try:
            if not scene.over:
                scene.step(table)
            elif table.acts_to_come:
                table.apply_next_act("", True)
            else:
                break
        except Interrupted:
            continue
        except Pending:
            break
    else:
        raise RuntimeError("the scene goes on for ever without asking anything")
    data["now"] = scene.save()
    data["counts"] = table.counts
    data["entries"] = table.entries
    data["acts"] = table.acts_done + table.acts_to_come
    data["question"] = table.waiting.shown if table.waiting else None
    return table.waiting
