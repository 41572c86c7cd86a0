"""Random small fights, and ledgers, must never crash or stick.

    python -m benchmarks.faults_play GAME [COUNT] [FIRST_SEED]

Each draws its cast from the game's examples, takes random moves at the table, and is then played
to its end by the tactics. A seed always plays the same way, so give a fault's with a count of 1.
"""

import random
import signal
import sys
import time
import traceback
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import cache

from tests.conformance.crowd import finish_the_action, play_at_random
from tests.conformance.shipped import characters, is_encounter, is_hero, names, play_to_the_end
from wilddie.core.encounterfile import load_encounter
from wilddie.core.examples import examples
from wilddie.core.game import game_named
from wilddie.core.packfile import builtin_packs, load_pack
from wilddie.core.table import AutoTable
from wilddie.core.wording import sentence
from wilddie.dice.source import RandomDice
from wilddie.errors import BadInput

MOVES = (4, 12)
STUCK_AFTER = 20  # CPU seconds


@cache
def encounters_by_pack(game):
    found = {}
    for name in names(game, is_encounter):
        encounter = load_encounter(examples(game.name)[name])
        found.setdefault(encounter.pack.name, []).append(encounter)
    for pack in map(load_pack, builtin_packs()):
        if pack.game == game.name and pack.name not in found:
            found[pack.name] = [replace(each, pack=pack) for each in found[game.default_pack]]
    return list(found.values())


@cache
def heroes(game):
    return [characters(name) for name in names(game, is_hero)]


def small_encounter(game, rng):
    """One or two entries from each side of an example."""
    whole = rng.choice(rng.choice(encounters_by_pack(game)))
    sides = {
        side: [
            replace(troop, count=min(troop.count, rng.randint(1, 2)), options=_loose(troop))
            for troop in rng.sample(troops, min(len(troops), rng.choice([1, 1, 2])))
        ]
        for side, troops in whole.sides.items()
    }
    if game.name == "savage":
        sides = {side: [gifted(t, whole.pack, rng) for t in sides[side]] for side in sides}
    return replace(whole, sides=sides, options=deepcopy(whole.options))


def gifted(troop, pack, rng):
    """The examples have few of the Edges and powers, so half of the figures are given some."""
    if "vehicle" in troop.sheet or rng.random() < 0.5:
        return troop
    sheet = deepcopy(troop.sheet)
    sheet["edges"] = sorted({*sheet.get("edges", []), *rng.sample(list(pack.data["edges"]), 3)})
    if pack.data.get("powers") and rng.random() < 0.5:
        sheet["edges"].append("Arcane Background (Magic)")
        sheet["skills"] = {**sheet.get("skills", {}), "spellcasting": "d10"}
        sheet.update(powers=rng.sample(list(pack.data["powers"]), 3), power_points=20)
    return replace(troop, sheet=sheet)


def begun(game, rng):
    """A draw is refused if it leaves out a crew or someone whom the mission names: draw again."""
    while True:
        encounter = small_encounter(game, rng)
        with suppress(BadInput):
            return game.fights.begin(encounter), encounter.pack


def _loose(troop):
    return {key: value for key, value in troop.options.items() if key != "aboard"}


def worded(play):
    """Each answer replays its step and compares, so a separate check for drift is left out."""
    assert all(sentence(entry) for entry in play.entries)
    return play


def one(game, seed):
    rng = random.Random(seed)
    if game.fights:
        scenes, (scene, pack) = game.fights, begun(game, rng)
    else:
        chosen = rng.sample(heroes(game), rng.randint(1, 2))
        scenes, pack = game.ledgers, chosen[0][0]
        scene = scenes.begin([sheets[0] for _, sheets in chosen], pack)
    play, made = play_at_random(game, scenes, scene, pack, str(seed), rng.randint(*MOVES), worded)
    play = finish_the_action(play, scenes)
    if game.fights:
        fight = scenes.load(play.data["mark"]["state"], pack)
        play_to_the_end(fight, AutoTable(RandomDice(seed), scenes.tactic()))
    return made + Counter([pack.name])


def stuck(*_):
    raise TimeoutError(f"it has taken {STUCK_AFTER} CPU seconds")


def main(name, count="10000", first="0"):
    game, total, faults = game_named(name), Counter(), Counter()
    signal.signal(signal.SIGVTALRM, stuck)
    for done, seed in enumerate(range(int(first), int(first) + int(count)), 1):
        signal.setitimer(signal.ITIMER_VIRTUAL, STUCK_AFTER)
        try:
            total += one(game, seed)
        except Exception as fault:
            place = traceback.extract_tb(fault.__traceback__)[-1]
            faults[place.filename, place.lineno] += 1
            first_here = faults[place.filename, place.lineno] == 1
            print(
                f"seed {seed}:", traceback.format_exc() if first_here else repr(fault), flush=True
            )
        if done % 500 == 0 or done == int(count):
            cost = f"{time.process_time():.0f} CPU s"
            print(f"{done} played, {faults.total()} faults, {cost}: {dict(total)}", flush=True)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
