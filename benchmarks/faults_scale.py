"""Ten times the usual campaign must cost no more than ten times as much.

    python -m benchmarks.faults_scale

The usual one is about a year's play. Times are CPU times; a page's is read from /proc, on Linux.
"""

import random
import sqlite3
import statistics
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.faults_play import heroes
from tests.browser import Server
from tests.future_imperfect import chaos
from wilddie.campaign.campaign import Campaign
from wilddie.campaign.examples import example_encounters
from wilddie.campaign.nights import tell
from wilddie.core.game import games
from wilddie.errors import BadInput

FIGHTS, STEPS, FOES, ENCOUNTERS, NIGHTS, LEDGER_STEPS = 40, 60, 60, 15, 25, 300
FIGHT, LEDGER = 1, 2  # and 3 is the game night
PAGES = ["/", "/savage/roster", "/savage/encounter", "/scenes/1", "/scenes/2", "/scenes/3"]
REPEATS = 5


def build(path, times):
    rng = random.Random(1)
    with closing(Campaign(path)) as campaign:
        shelf = campaign.shelf("savage")
        encounter = shelf.example(example_encounters("savage")[0])
        fight = campaign.scene(campaign.start_fight(encounter))
        while fight.revision < STEPS and not fight.play.over:
            fight.move(fight.revision, lambda play: play.auto(fight.tactic()))
        fight.undo(fight.revision)
        crew = [sheets[0] for _, sheets in heroes(games()["future_imperfect"])]
        ledger = campaign.scene(campaign.start_ledger("future_imperfect", "Crew", crew))
        while ledger.revision < LEDGER_STEPS * times:
            move = chaos.answer(rng, ledger.play) if ledger.play.question["opens"] else {}
            with suppress(BadInput):
                if not move:
                    ledger.move(ledger.revision, lambda play: play.auto(ledger.tactic()))
                elif move["do"] not in ("add", "remove", "rebuild"):
                    ledger.move(ledger.revision, lambda play, move=move: play.answer(move))
        cast = shelf.example_characters()
        foes = [member["sheet"] for member in cast if not member["player"]]
        shelf.add_all([(member["sheet"], True) for member in cast if member["player"]])
        shelf.add_all(
            [({**rng.choice(foes), "name": f"Foe {n}"}, False) for n in range(FOES * times)]
        )
        for _ in range(ENCOUNTERS * times):
            shelf.save_encounter(encounter)
        for _ in range(NIGHTS * times):
            for act in ("start-night", "end-night"):
                tell(campaign.nights("savage"), {"do": act})
    copy_the_fight(path, FIGHTS * times - 1)


def copy_the_fight(path, copies):
    """Fights share nothing, so a copy of one's rows costs what another would."""
    with closing(sqlite3.connect(path)) as database, database:
        for id in range(10, 10 + copies):
            for table, key in (("scenes", "id"), ("steps", "scene")):
                for row in database.execute(f"SELECT * FROM {table} WHERE {key} = 1").fetchall():
                    marks = ", ".join("?" * len(row))
                    database.execute(f"INSERT INTO {table} VALUES ({marks})", (id, *row[1:]))


def milliseconds(work, clock=time.process_time):
    taken = []
    for _ in range(REPEATS):
        began = clock()
        work()
        taken.append(clock() - began)
    return 1000 * statistics.median(taken)


def costs(folder, times):
    path = folder / "test.wilddie"
    build(path, times)
    found = {"file, kB": path.stat().st_size / 1000}
    found["open and back up, ms"] = milliseconds(lambda: Campaign(path).close())
    with closing(Campaign(path)) as campaign:
        for name, id in (("fight", FIGHT), ("ledger", LEDGER)):

            def step(history=campaign.scene(id)):  # noqa: B008
                history.move(history.revision, lambda play: play.with_real_dice("", False))
                campaign.in_play().log(-40)

            found[f"a {name}'s step, ms"] = milliseconds(step)
    server = Server(folder)
    used = Path(f"/proc/{server.process.pid}/schedstat")
    try:
        server.api.get(f"{server.url}/?key={server.key}")
        for page in PAGES:
            found[f"page {page}, ms"] = milliseconds(
                lambda page=page: server.api.get(server.url + page).raise_for_status(),
                lambda: int(used.read_bytes().split()[0]) / 10**9,
            )
    finally:
        server.stop()
    return found


def main():
    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        usual, tenfold = costs(Path(small), 1), costs(Path(large), 10)
    for name, cost in usual.items():
        print(f"{name:28} {cost:9,.1f} {tenfold[name]:9,.1f} {tenfold[name] / cost:5.1f} times")
    return any(tenfold[name] > 10 * cost for name, cost in usual.items())


if __name__ == "__main__":
    sys.exit(main())
