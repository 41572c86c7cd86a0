"""Random orders and overrides."""

from tests.super_spy.stage import CAST
from wilddie.games.super_spy.rules.fight import COUNTERS, FLAGS
from wilddie.games.super_spy.rules.forecast import choices
from wilddie.games.super_spy.rules.reactions import HABITS
from wilddie.games.super_spy.rules.unit import CONDITIONS


def _place(rng, fight, unit, reach):
    near = (unit.x + rng.uniform(-reach, reach), unit.y + rng.uniform(-reach, reach))
    return list(fight.space.terrain.clamped(near))


def _order(rng, fight, unit):
    given = {}
    if rng.random() < 0.5 and fight.space.mapped:
        given = {"to": _place(rng, fight, unit, 8)}
    elif rng.random() < 0.5 and not fight.space.mapped:
        given = {"pace": rng.choice(["tactical", "rapid"])}
    extras = {
        "distance": rng.choice([0, 1, 5, 11, 30]),
        "cover": rng.randint(0, 4),
        "own_cover": rng.randint(0, 4),
        "exposed": rng.random() < 0.5,
        "smoke": True,
        "fire_first": True,
        "hold_fire": True,
        "anyway": True,
        "shield": "",
        "corrected": [{"who": rng.choice(fight.units).id, "target": unit.id, "cover": 2}],
    }
    given |= {key: value for key, value in extras.items() if rng.random() < 0.25}
    found = choices(fight, unit, given)
    legal = [choice["answer"] for choice in found if not choice["why_not"]]
    kind = rng.choice([order["do"] for order in legal] or [""])
    order = rng.choice([o for o in legal if o["do"] == kind] or [rng.choice(found)["answer"]])
    if unit.profile.gadgets and rng.random() < 0.2:
        order["gadget"] = rng.choice(unit.profile.gadgets).name
    if rng.random() < 0.05:
        return {"do": "task", "who": unit.id, "skill": "driving"}
    return order


def answer(rng, play):
    fight = play.scene()
    if rng.random() < 0.05:
        return {"do": "end"}
    return _order(rng, fight, rng.choice(fight.waiting() or fight.units))


def act(rng, play):
    fight = play.scene()
    unit, other = rng.choice(fight.units), rng.choice(fight.units)
    who, side = {"who": unit.id}, {"side": rng.choice(fight.sides)}
    corners = [_place(rng, fight, unit, 5) for _ in range(3)]
    kind = rng.choice(list(CAST))
    acts = [
        {"do": "set", **who, rng.choice(FLAGS): rng.random() < 0.5},
        {"do": "set", **who, rng.choice(COUNTERS): rng.randint(0, 4)},
        {"do": "set", **who, "members": [rng.choice(CONDITIONS) for _ in unit.members]},
        {"do": "set", **who, "out": rng.random() < 0.3, "morale": 6},
        {"do": rng.choice(["remove", "evacuate", "morale", "skip"]), **who},
        {"do": "skill", **who, "skill": "driving"},
        {"do": "hits", **who, "attacker": other.id, "hits": rng.randint(1, 3)},
        {"do": "add", **side, "sheet": {"name": kind, **CAST[kind]}},
        {"do": "order", "order": _order(rng, fight, unit)},
        {"do": rng.choice(["initiative", "score"]), **side, "points": 3},
        {"do": "solo", "side": rng.choice([None, *fight.sides])},
        {"do": rng.choice(["skip", "map-on", "map-off"])},
        {"do": rng.choice(["map-wall", "map-area"]), "points": corners, "cover": 2},
        {"do": "map-erase", "shape": rng.randint(1, 12)},
        {"do": "map-place", **who, "x": corners[0][0], "y": corners[0][1]},
        {"do": "map-overrule", **who, "target": other.id, "sees": True, "distance": 1},
        {"do": "habit", "units": [unit.id, other.id], "answer": rng.choice([None, *HABITS])},
        {"do": "turns", "turns": rng.randint(4, 12)},
    ]
    for goal in fight.objectives[:1]:
        acts.append({"do": "objective", "objective": goal.id, "done": rng.random() < 0.5})
    return {"do": "end", **side} if rng.random() < 0.01 else rng.choice(acts)
