"""A routine blow, which reuses its rolls, goes exactly as one that the rules set up afresh."""

import pytest

from tests.savage.rules.staging import FIGHTS, PACK, SWORD, boss, encounter, foe, hero, some
from wilddie.core.packfile import load_pack
from wilddie.core.table import AutoTable
from wilddie.dice.source import RandomDice
from wilddie.games.savage.fights import Lineup
from wilddie.games.savage.pack_check import rules_for
from wilddie.games.savage.rules import routine
from wilddie.games.savage.rules.attacks import attack
from wilddie.games.savage.rules.fighter import BLANK
from wilddie.games.savage.rules.orders import ordinary_attack

PACKS = [PACK, load_pack("savage-deluxe"), load_pack("savage-swade")]
ARMED = {"weapons": [SWORD, {"name": "Axe", "damage": "Str+d8", "mark": "stand-in"}], "fighting": 8}
CHANGED = {bool: True, int: 1, float: 1.0}
NAMED = {
    **{"stance": "defend", "circumstances": ["needs-sight"], "full_defense": 9, "x": 3.0},
    **{"done": ["run"], "used": ["paired"], "dropped": [0], "wounds": 2, "shield": 4},
    "provoked": "thug-1",
    "supports": {"fighting": 1},
}


def changed(name, other):
    if name in ("aim", "foe", "compelled", "held_by"):
        return other.id
    return [other.id] if name == "cowed" else NAMED.get(name, CHANGED.get(type(BLANK[name])))


def brawl(pack, **has):
    foes = [boss(**ARMED, **has), some(foe("Thug", **ARMED), 2)]
    staged = encounter([hero(**ARMED, **has), hero("Pal", **ARMED)], foes, 0, "plain")
    staged.pack = pack
    return Lineup(staged)


def struck(lineup, seed, change, afresh):
    fight = lineup.fight()
    fighter, target = fight.by_id["hero-1"], fight.by_id["foe-1"]
    change(fight, fighter, target)
    table = AutoTable(RandomDice(seed), FIGHTS.tactic())
    order = ordinary_attack(fighter, target, fighter.profile.weapons[0])
    totals, roll = [], table.roll

    class Watching(AutoTable):
        def roll(self, thrown):
            roll(thrown)
            totals.append((thrown.who, thrown.values, thrown.bonus, thrown.need))

    watching = Watching(table.source, table.tactic)
    if afresh or not routine.routine_blow(watching, fight, order):
        attack(watching, fight, order)
    return totals, [each.save() for each in fight.fighters], fight.attacks, fight.space.save()


def same_after(lineup, change):
    for seed in (1, 4):
        struck(lineup, seed, lambda *_: None, False)
        assert struck(lineup, seed, change, False) == struck(lineup, seed, change, True)


@pytest.mark.parametrize("role", ["attacker", "target"])
def test_no_state_of_either_figure_is_overlooked(role):
    lineups = [brawl(PACKS[1], edges=["Acrobat"]), brawl(PACKS[2], edges=["Combat Acrobat"])]
    for name in BLANK:

        def change(fight, fighter, target, name=name):
            one, other = (fighter, target) if role == "attacker" else (target, fighter)
            value = changed(name, other)
            if value is not None and (name, role) != ("out", "attacker"):
                fate = {"fate": "unconscious"} if name == "out" else {}
                one.load({**one.save(), **fate, name: value})

        for lineup in lineups:
            same_after(lineup, change)


@pytest.mark.parametrize(
    "change",
    [
        lambda fight, fighter, target: setattr(fight, "light", 2),
        lambda fight, fighter, target: fight.space.declare_cover(fighter, target, 2),
        lambda fight, fighter, target: fight.space.declare_distance(fighter, target, 4.0),
        lambda fight, fighter, target: setattr(fight.by_id["pal-1"], "x", 9.0),
    ],
)
def test_nor_is_the_ground(change):
    same_after(brawl(PACK), change)


def played(lineup, seed, explaining):
    fight = lineup.fight()
    for fighter in fight.fighters:
        fighter.tactics = "plain" if seed % 2 else ""
        fighter.compelled = "" if seed % 2 else fight.nearest_enemy(fighter).id
    fight.play_out(AutoTable(RandomDice(seed), FIGHTS.tactic(), explaining))
    return fight.save()


@pytest.mark.parametrize("pack", PACKS, ids=lambda pack: pack.name)
@pytest.mark.parametrize("section", ["edges", "hindrances", "abilities"])
def test_with_any_edge_a_fight_goes_as_the_one_that_is_explained(pack, section):
    """A table that explains never strikes by routine. A compelled figure does, with bennies."""
    for name, entry in rules_for(pack).data[section].items():
        if not entry.get("narrative"):
            lineup = brawl(pack, **{section: [name]})
            for seed in range(2):
                assert played(lineup, seed, False) == played(lineup, seed, True), name
