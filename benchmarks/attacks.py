"""Attacks per CPU second, as a ratio to the baseline's BufferDice row in the same run.

    python benchmarks/attacks.py [BASELINE_FOLDER]

It times whichever build of wilddie is installed. The baseline always runs on plain CPython.
"""

import importlib
import statistics
import sys
import time
from pathlib import Path

from wilddie.core import table
from wilddie.core.encounterfile import load_encounter
from wilddie.dice.source import RandomDice
from wilddie.games.savage.fights import Lineup, SavageFights
from wilddie.games.savage.game import GAME

HERE = Path(__file__).resolve().parent
ENCOUNTERS = GAME.folder / "examples" / "encounters"
ROUNDS = 51
SECONDS = 0.1
WORK = {
    "melee, plain": HERE / "melee.yaml",
    "ambush, default tactic": ENCOUNTERS / "ambush.yaml",
    "on a map, default tactic": ENCOUNTERS / "landing-zone.yaml",
}


def rate(play) -> float:
    attacks, start = 0, time.process_time()
    while time.process_time() - start < SECONDS:
        attacks += play()
    return attacks / (time.process_time() - start)


def ours(path: Path):
    lineup = Lineup(load_encounter(path))
    seated = table.AutoTable(RandomDice(1), SavageFights().tactic())

    def play() -> int:
        fight = lineup.fight()
        fight.play_out(seated)
        return fight.attacks

    return play


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else HERE.parents[1] / "shared" / "baseline"
    if not (folder / "fight.py").exists():
        sys.exit(f"There is no fight.py in {folder}. Name the baseline's folder.")
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(folder))
    baseline = importlib.import_module("fight")
    dice = baseline.BufferDice(1)
    print("pure" if table.__file__.endswith(".py") else "compiled")
    for name, path in WORK.items():
        play = ours(path)
        # Alternating the two keeps a busy machine from favouring either.
        pairs = [(rate(play), rate(lambda: baseline.simulate(dice, 20)[1])) for _ in range(ROUNDS)]
        mine, theirs = (statistics.median(rates) for rates in zip(*pairs, strict=True))
        ratio = statistics.median(a / b for a, b in pairs)
        print(f"{name:24} {mine:9,.0f} attacks/s, baseline {theirs:9,.0f}: {ratio:.3f}x")


if __name__ == "__main__":
    main()
