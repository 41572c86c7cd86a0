"""Random orders and acts, most of them legal, of every kind that a Savage Worlds fight takes."""

from wilddie.games.savage.rules.facts import CIRCUMSTANCES
from wilddie.games.savage.rules.fighter import FATES
from wilddie.games.savage.rules.legality import modes_for
from wilddie.games.savage.rules.orders import ACTIONS, CALLED_SHOTS, FLAGS, ON_FOOT
from wilddie.games.savage.rules.overrides import ACTS
from wilddie.games.savage.rules.powers.arcana import arcana_of
from wilddie.games.savage.rules.rulebook import ATTRIBUTES, LIGHTS
from wilddie.games.savage.rules.tasks import TASKS

TELLING_FLAGS = {
    "attack": ["off-hand", "stream", "drop", "unaware", "run-by", "wild", "stay"],
    "disarm": ["trap"],
    "task": ["group", "active", "gore", "upward"],
    "withdraw": ["defend"],
}


def answer(rng, play):
    if play.question["kind"] == "choice":
        return rng.choice(play.question["options"])["key"]
    return order_for(rng, play.scene())


def act(rng, play):
    return act_for(rng, play.scene())


def order_for(rng, fight):
    fighter = rng.choice(fight.acting)
    do = rng.choice(ACTIONS) if rng.random() < 0.6 else "attack"
    enemies = [other for other in fight.standing if other.side != fighter.side]
    pool = enemies if enemies and rng.random() < 0.8 else fight.fighters
    weapons = fight.weapons_of(fighter)
    weapon = rng.choice(weapons)
    actors = fight.acting if rng.random() < 0.3 else [fighter]
    order = {
        "do": do,
        "actors": [actor.id for actor in actors],
        "targets": _ids(rng, pool, rng.choice([1, 1, 1, 1, 2, 3])),
        "weapon": weapon.name,
        "amount": rng.choice([0, 0, 1, 2, 6, 20]),
    }
    if do == "support":
        order["targets"] = _ids(rng, [f for f in fight.fighters if f.side == fighter.side], 1)
    if fighter.profile.casts and rng.random() < 0.5:
        do = order["do"] = "cast"
    if do == "cast":
        order.update(_casting(rng, fight, fighter))
    if do == "attack":
        order["mode"] = rng.choice(modes_for(fighter, weapon))
    if do in ("task", "test", "support", "inspire"):
        order.update(_task(rng, fight))
    if fight.space.mapped and rng.random() < (0.7 if do == "move" else 0.1):
        order.update(x=abs(fighter.x + rng.uniform(-4, 4)), y=abs(fighter.y + rng.uniform(-4, 4)))
    extras = {
        "anyway": (0.3, True),
        "flags": (0.4, _flags(rng, do)),
        "distance": (0.2, rng.choice([0, 1, 4, 12, 30, 100])),
        "cover": (0.2, rng.randint(0, 4)),
        "called": (0.1, rng.choice(CALLED_SHOTS)),
        "obstacle": (0.1, "Brick"),
        "second": (0.15 if do in ("attack", "draw") else 0.02, rng.choice(weapons).name),
        "more": (0.15, 1),
        "medium": (0.1, rng.choice([ON_FOOT, *fighter.profile.choices.get("other-pace", {})])),
        "circumstances": (0.1, rng.sample(list(CIRCUMSTANCES), 2)),
        "dice": (0.1, rng.randint(1, 3)),
        "gang_up": (0.05, rng.randint(0, 6)),
        "modifier": (0.2, rng.randint(-4, 8)),
        "damage_modifier": (0.2, rng.randint(-4, 16)),
        "bystanders": (0.05, _ids(rng, fight.fighters, 2)),
    }
    return {**order, **_some(rng, extras)}


def act_for(rng, fight):
    fighter, other = rng.choice(fight.fighters), rng.choice(fight.fighters)
    often = ["set", "set", "roll", "roll", "act-now", "damage", "map-on", "map-off", "map-place"]
    do = rng.choice([*ACTS, *often])
    if do == "end" and rng.random() < 0.8:
        do = "act-now"
    holders = [each for each in fight.standing if each.holding]
    if do == "act-now" and holders:
        fighter = rng.choice(holders)
    spell = rng.choice(fight.spells) if fight.spells else {"number": 1, "caster": other.id}
    if do == "end-power":
        fighter = fight.by_id[spell["caster"]]
    elif do == "emerge" and fight.acting:
        fighter = fight.acting[0]
    alike = [each.id for each in fight.fighters if each.group == fighter.group]
    roll = {**_task(rng, fight), "flags": _flags(rng, "task"), "amount": rng.choice([0, 6])}
    roll.update(_some(rng, {"targets": (0.7, [other.id]), "actors": (0.3, alike)}))
    fields = {
        "set": _setting(rng, fight, fighter, other),
        "light": {"level": rng.choice(LIGHTS)},
        "pool": {"bennies": rng.randint(0, 4)},
        "give": {"to": other.id},
        "act-now": {"contest": rng.random() < 0.7},
        "roll": roll,
        "damage": rng.choice([{"damage": "3d8", "ap": 2}, {"inches": rng.randint(1, 30)}]),
        "cast": _casting(rng, fight, fighter) if do == "cast" else {},
        "end-power": {"number": spell["number"]},
        "resist-power": {"number": spell["number"], "caster": spell["caster"]},
        "emerge": {"targets": [other.id]},
        "soul-drain": {"points": rng.randint(1, 5)},
        "power-points": {"points": rng.randint(0, 10)},
        "detonate": {"charge": 1},
        "add": {"sheet": other.profile.sheet, "side": fighter.side, "distance": rng.randint(0, 9)},
        "end": {"winner": rng.choice(["", *fight.sides])},
        "map-place": {"x": rng.uniform(1, 20), "y": rng.uniform(1, 20)},
    }
    return {"do": do, "who": fighter.id, "anyway": rng.random() < 0.3, **fields.get(do, {})}


def _setting(rng, fight, fighter, other):
    settings = {
        "wounds": rng.randint(0, fighter.profile.most_wounds),
        "fatigue": rng.randint(0, 2),
        "bennies": rng.randint(0, 3),
        "shield": rng.randint(0, 8),
        "support": rng.randint(-2, 4),
        "speed": rng.randint(0, 30),
        **{name: rng.random() < 0.6 for name in ("shaken", "prone", "holding", "free")},
        **{name: rng.random() < 0.6 for name in ("distracted", "vulnerable", "stunned")},
        "grip": rng.choice(["free", "entangled", "bound"]),
        "fate": rng.choice(["", "", "", *FATES]),
        "circumstances": rng.sample(list(CIRCUMSTANCES), 2),
        "card": rng.choice([0, 20, 52, 53]),
        "aboard": rng.choice(["", other.id]),
        "weapon": rng.choice(fight.weapons_of(fighter)).name,
    }
    return {"ammo": rng.randint(0, 3), **dict([rng.choice(list(settings.items()))])}


def _flags(rng, do):
    """Half the time, those that mean most to this kind of order."""
    telling = TELLING_FLAGS.get(do) if rng.random() < 0.5 else None
    return [rng.choice(telling)] if telling else rng.sample(list(FLAGS), 2)


def _task(rng, fight):
    task = {
        "task": rng.choice(list(TASKS)),
        "trait": rng.choice([*ATTRIBUTES, *fight.rules.data["skills"]]),
    }
    extras = {
        "helpers": (0.1, _ids(rng, fight.fighters, 2)),
        "charge": (0.1, 1),
        "aids": (0.5, rng.choice(list(fight.rules.data["skills"]))),
        "circumstances": (0.2, rng.sample(list(CIRCUMSTANCES), 2)),
    }
    return {**task, **_some(rng, extras)}


def _casting(rng, fight, fighter):
    powers = fight.rules.data["powers"]
    known = [known.name for known in arcana_of(fighter.profile).powers]
    name = rng.choice(known if known and rng.random() < 0.9 else list(powers))
    options = [*powers[name].get("options", {}), *fight.rules.data["casting"].get("options", {})]
    picked = [
        rng.choice(names)
        for names in (list(powers[name].get("forms", {})), options)
        if names and rng.random() < 0.5
    ]
    choices = {"trait": ["fighting", "vigor", "strength"], "edge": ["Dodge"], "text": ["fire"]}
    return {
        "power": name,
        "options": picked,
        "choice": rng.choice(choices.get(powers[name].get("choice"), [""])),
        "targets": _ids(rng, fight.fighters, rng.choice([1, 1, 1, 2])),
        "short": int(rng.random() < 0.05),
    }


def _ids(rng, fighters, count):
    return [fighter.id for fighter in rng.choices(fighters, k=count)]


def _some(rng, extras):
    return {name: value for name, (chance, value) in extras.items() if rng.random() < chance}
