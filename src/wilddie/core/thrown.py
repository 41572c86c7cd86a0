"""Real dice out of step with the rules: thrown before they are asked for, or asked for again."""

from wilddie.core.data import Json
from wilddie.core.journal import copied, run_to_pause, working_copy
from wilddie.core.play import Play
from wilddie.core.replay import record_of
from wilddie.core.rolls import Roll
from wilddie.dice.source import RandomDice

Thrown = list[tuple[Roll, list[int]]]


def with_thrown(play: Play, thrown: Thrown) -> Play:
    """Give the action under way these faces, each for its first roll with that purpose.

    A roll that never comes leaves its dice unused, and one that has grown asks for the rest.
    """
    records = dict(play.data["records"])
    for roll, faces in thrown:
        name = f"{roll.who} {roll.purpose}"
        key = f"{name} #{play.data['base']['counts'].get(name, 0) + 1}"
        # A pool that has shrunk loses its last dice, and people type their best first.
        lots, left = RandomDice(f"{play.data['seed']} {key} order"), sorted(faces)
        mixed = [[left.pop(lots.face(len(left)) - 1)] for _ in faces]
        records[key] = record_of(roll, {}, {"faces": mixed})
    return _replayed(play, records)


def without_words(play: Play, who: str, purpose: str) -> Play:
    """Forget any result that was given in words for that roll, so that it is asked for again."""
    roll = f"{who} {purpose} #"
    records = play.data["records"].items()
    return _replayed(play, {k: r for k, r in records if not (k.startswith(roll) and "said" in r)})


def _replayed(play: Play, records: Json) -> Play:
    data = working_copy({**play.data, "records": records})
    run_to_pause(data, play.load, play.hides, data["base"])
    return Play(copied(data), play.load, play.settled)
