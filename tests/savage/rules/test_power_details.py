"""The raises, modifiers and later rolls of the Adventure Edition's powers, with scripted dice."""

import icepool
import pytest

from tests.savage.rules import staging
from tests.savage.rules.casters import Circle, mage
from tests.savage.rules.staging import FIGHTS, boss, foe, hero, some
from wilddie.core.questions import Tactic
from wilddie.core.table import Table
from wilddie.errors import Forbidden, Refused
from wilddie.games.savage.evening.powers import spells_seen
from wilddie.games.savage.rules.powers.aiming import prepare
from wilddie.games.savage.rules.powers.odds import hold_chances
from wilddie.games.savage.rules.turns import Turn
from wilddie.games.savage.screens.powers_board import patch_rings
from wilddie.games.savage.tactics import SavageTactic
from wilddie.widgets.board_pieces import Ring

HIT, RAISE = "4 1", "6 2 1"


@pytest.fixture(autouse=True)
def adventure_edition(swade):
    pass


def circle(*powers, foes=None, **options):
    """Hero, who casts; Pal; and two foes, so that the fight outlasts one."""
    heroes = [mage(*powers, power_points=40), hero("Pal")]
    return Circle(heroes, foes or [foe(), foe("Far")], **options)


def board(*powers, foe_at=(10, 5), walls=()):
    heroes = [some(mage(*powers, power_points=40), at=(5, 5))]
    foes = [some(foe(), at=foe_at), some(foe("Far"), at=(25, 25))]
    s = Circle(heroes, foes, map={"size": [30, 30]})
    for points in walls:
        s.act("map-wall", points=points)
    return s


def reloaded(s):
    s.fight = FIGHTS.load(s.fight.save(), staging.PACK)
    return s


def resist(s, dice, who="foe"):
    return reloaded(s).act("resist-power", dice, who, caster="hero-1", number=1)


@pytest.mark.parametrize(("options", "toughness"), [([], 10), (["Toughness 12"], 12)])
def test_a_barrier_is_an_object_whose_breaking_ends_it(options, toughness):
    s = board("Barrier")
    s.cast("Barrier", HIT, x=7, y=5, options=options)
    log = reloaded(s).shoot(f"4 6 {toughness - 7}", "foe", "barrier")
    assert (log.needs[1], s.running()) == (toughness, ["Barrier"])
    s.shoot(f"4 6 {toughness - 6}", "foe", "barrier")
    assert (s.running(), s.fight.space.terrain.shapes, s.barrier.fate) == ([], [], "left")


def test_a_barrier_is_struck_at_parry_2_anywhere_along_it_and_hurts_on_contact():
    s = board("Barrier", foe_at=(7.5, 9))
    s.cast("Barrier", HIT, x=7, y=5, options=["Double size", "2d4 on contact"])
    log = s.strike("2 1 1 3 2", "foe", "barrier")
    assert (log.needs, log.sides[2], s.foe.shaken, s.points()) == ([2, 10, 5], [4, 4], True, 36)


def test_with_no_map_a_barrier_shields_those_who_are_ticked():
    s = circle("Barrier")
    s.cast("Barrier", HIT, "pal")
    with pytest.raises(Forbidden, match="cannot see Pal"):
        reloaded(s).shoot("", "foe", "pal")
    assert (s.shoot("3", "foe", "hero").totals, s.points()) == ([3], 38)
    s.shoot("4 5 5", "foe", "barrier")
    assert (s.shoot("3", "foe", "pal").totals, s.fight.space.sights) == ([3], {})


def test_a_burrower_goes_under_a_wall():
    s = board("Burrow", walls=[[[6, 0], [6, 30]]])
    s.cast("Burrow", HIT)
    s.do("move", x=8, y=5, medium="burrow")
    assert (s.hero.x, s.hero.moved) == (8, 3)


@pytest.mark.parametrize(
    ("stealth", "totals"), [("3 1", [3]), ("5 1 4", [5, 2]), ("6 3 1 4", [7, 6])]
)
def test_a_burrower_comes_up_by_surprise(stealth, totals):
    s = Circle(mage("Burrow", stealth=6), foe(notice=6))
    s.cast("Burrow", HIT)
    s.turn()
    s.act("emerge", stealth, at="foe")
    with pytest.raises(Refused, match="once in its own turn"):
        s.act("emerge", at="foe")
    knockout = " 5" * (totals[0] == 7)
    assert reloaded(s).shoot("3 1" + (" 1 1" + knockout) * len(totals[1:])).totals[:2] == totals
    assert (s.foe.vulnerable, s.running()) == (0, ["Burrow"])


def test_a_surprised_foe_is_vulnerable_to_nobody_else():
    s = circle("Burrow")
    s.cast("Burrow", HIT)
    s.turn()
    s.act("emerge", "3 5 1", at="foe")
    assert s.foe.is_vulnerable()
    s.do("hold")
    assert s.shoot("3 1", "pal").totals == [3]


def unseen(*castings):
    """A foe casts these on itself."""
    wizard = mage("Invisibility", "Conceal Arcana", "Darkness", name="Foe", power_points=30)
    s = circle("Detect Arcana", "Bolt", foes=[wizard])
    for power, dice, *form in castings:
        s.cast(power, dice, "foe", "foe", options=form)
    return s


@pytest.mark.parametrize(("dice", "left"), [("", -6), (HIT, -2), (RAISE, 0)])
def test_detect_arcana_ignores_invisibility(dice, left):
    s = unseen(("Invisibility", RAISE))
    if dice:
        assert "Invisibility on Foe" in s.cast("Detect Arcana", dice)
    rolls = [
        reloaded(s).shoot("3 1"),
        s.cast("Bolt", "3 1", "foe"),
        s.roll("smarts", "3 1", at="foe"),
        s.do("test", "3 1", at="foe", trait="fighting"),
    ]
    assert [log.totals[0] - 3 for log in rolls] == [left] * 4


def test_detect_arcana_ignores_conjured_darkness_but_not_the_night():
    s = unseen(("Darkness", RAISE, "Darkness"))
    s.act("light", level="dark")
    s.cast("Detect Arcana", HIT)
    assert s.shoot("3 1").totals == [-1]


@pytest.mark.parametrize(
    ("conceal", "detect", "total"), [(HIT, "5 1", -1), (HIT, "6 1 1", 3), (RAISE, "6 1 1", -1)]
)
def test_conceal_arcana_comes_off_the_roll_to_detect(conceal, detect, total):
    s = unseen(("Invisibility", HIT), ("Conceal Arcana", conceal, "Conceal"))
    s.cast("Detect Arcana", detect)
    assert s.shoot("3 1").totals == [total]


def test_a_guard_is_at_minus_four_to_notice_an_invisible_sneak():
    s = Circle(mage("Invisibility"), foe(notice=6))
    s.cast("Invisibility", HIT)
    assert s.task("sneak", "3 5 5", at="foe", flags=["active"]).totals == [5, 1]


@pytest.mark.parametrize(
    ("dice", "running", "distracted"),
    [("4 1", ["Protection"], 0), ("5 1", [], 0), ("6 2 1", [], 1)],
)
def test_dispel_counters_a_power_from_hold(dice, running, distracted):
    s = circle("Dispel", foes=[mage("Protection", name="Foe")])
    s.do("hold")
    s.cast("Protection", f"{HIT} {dice}", who="foe", answers=["counter"])
    assert (s.running(), s.foe.distracted) == (running, distracted)
    assert (s.hero.holding, s.points(), s.points("foe")) == (False, 39, 9)


@pytest.mark.parametrize(("dice", "sides"), [(HIT, 6), (RAISE, 8)])
def test_the_elements_push_with_their_own_strength(dice, sides):
    s = board("Elemental Manipulation")
    log = s.cast("Elemental Manipulation", f"{dice} 5 1 4 3", "foe", options=["Push"])
    assert (log.sides[1], s.foe.x, s.foe.prone) == ([sides, 6], 11, True)


def test_farsight_halves_extreme_range_too():
    s = circle("Farsight")
    s.cast("Farsight", RAISE)
    assert s.shoot("3 1", distance=60, anyway=True).totals == [-1]


def test_fear_with_a_raise_adds_two_on_the_fright_table():
    s = circle("Fear", foes=[boss()])
    s.cast("Fear", f"{RAISE} 2 1 8", "foe")
    assert (s.foe.shaken, s.foe.vulnerable) == (True, 0)


@pytest.mark.parametrize(
    ("power", "dice", "medium", "runs"),
    [
        ("Fly", RAISE, "flight", False),
        ("Fly", HIT, "on-foot", True),
        ("Wall Walker", HIT, "wall-walker", False),
        ("Wall Walker", RAISE, "wall-walker", True),
    ],
)
def test_who_may_run(power, dice, medium, runs):
    s = board(power)
    s.cast(power, dice)
    s.do("move", x=5, y=6, medium=medium)
    if runs:
        assert s.do("run", "3").totals == [3]
    else:
        with pytest.raises(Forbidden, match="cannot run"):
            s.do("run")


def test_growth_costs_two_a_size_and_a_foe_may_resist_it():
    s = circle("Growth")
    s.cast("Growth", HIT, amount=7)
    assert (s.hero.profile.size, str(s.hero.profile.rating("strength")), s.points()) == (
        7,
        "d12+4",
        26,
    )
    with pytest.raises(Forbidden, match="takes the modifier Unwilling"):
        s.cast("Shrink", "", "foe", options=["Shrink"])
    with pytest.raises(Forbidden, match="below Size -2"):
        s.cast("Shrink", "", "pal", options=["Shrink"], amount=3)
    with pytest.raises(Refused, match="20 at most"):
        s.cast("Growth", "", amount=21)


def test_havoc_hurts_whoever_strikes_something():
    s = board("Havoc", walls=[[[13, 0], [13, 10]]])
    assert s.cast("Havoc", f"{HIT} 1 2 3 3 2", x=10, y=5).sides[-1] == [4, 4]
    assert (s.foe.x, s.foe.shaken) == (12.5, True)
    s = circle("Havoc")
    s.cast("Havoc", f"{HIT} 1 2 3 3 2", "foe", offers=["collision"])
    assert s.foe.shaken


def test_healing_lifts_one_permanent_injury_or_a_venom():
    hurt = hero("Pal", hindrances=["One Arm (permanent)", "Injury (Vigor, permanent)"])
    s = Circle([mage("Healing", power_points=60), hurt])
    with pytest.raises(Refused, match="no permanent injury"):
        s.cast("Healing", "", options=["A permanent injury"])
    s.cast("Healing", HIT, "pal", options=["A permanent injury"], answers=["One Arm (permanent)"])
    assert (s.pal.profile.sheet["hindrances"], s.points()) == (["Injury (Vigor, permanent)"], 37)
    s.pal.paralysed = 5
    s.cast("Healing", HIT, "pal", options=["Poison or disease"])
    assert (s.pal.paralysed, s.points()) == (0, 33)


@pytest.mark.parametrize(
    ("dice", "options", "total"), [(HIT, [], 5), (RAISE, [], 3), (RAISE, ["Strong"], 1)]
)
def test_a_doubter_rolls_smarts_against_an_illusion(dice, options, total):
    s = board("Illusion")
    s.cast("Illusion", dice, x=7, y=5, options=options)
    log = resist(s, "5")
    assert (log.totals, "sees through it" in log, s.running()) == ([total], total > 3, ["Illusion"])
    assert spells_seen(s.fight.spells, {"foe-1": True, "hero-1": False}) == []
    with pytest.raises(Refused, match="no roll"):
        resist(s, "", "foe" if total > 3 else "hero")


def test_the_intangible_pass_through_walls_and_touch_nothing():
    s = board("Intangibility", foe_at=(9, 5), walls=[[[6, 0], [6, 30]]])
    s.cast("Intangibility", HIT)
    s.do("move", x=8, y=5)
    assert s.hero.moved == 3
    with pytest.raises(Forbidden, match="cannot affect matter"):
        s.strike()
    with pytest.raises(Forbidden, match="nothing can take hold"):
        s.do("grapple", "", "foe", "hero")


def test_a_movable_patch_is_moved_for_nothing_once_a_turn():
    s = board("Darkness")
    move = {"options": ["Darkness", "Move it"], "x": 10, "y": 5}
    s.cast("Darkness", HIT, x=5, y=10, options=["Darkness"])
    with pytest.raises(Refused, match="cast Movable"):
        s.cast("Darkness", "", **move)
    s.cast("Darkness", HIT, x=5, y=10, options=["Darkness", "Movable"])
    reloaded(s).cast("Darkness", "", **move)
    with pytest.raises(Forbidden, match="this turn"):
        s.cast("Darkness", "", **move)
    assert (s.shoot("5 1").totals, s.points()) == ([1], 35)


def test_with_no_map_silence_is_moved_to_those_who_are_ticked_and_a_raise_deafens():
    s = circle("Silence")
    s.cast("Silence", RAISE, "far", options=["Silence", "Movable"])
    s.cast("Silence", "", "foe", options=["Silence", "Move it"])
    by_ear = {"circumstances": ["by-ear"]}
    assert "hears nothing" in s.roll("notice", "", who="foe", **by_ear)
    assert "is unseen" in s.task("sneak", "", at="foe", flags=["active"], **by_ear)
    assert s.roll("notice", "3", who="far", **by_ear).totals == [3]


@pytest.mark.parametrize(("dice", "shaken"), [(HIT, False), (RAISE, True)])
def test_a_sound_is_a_test_against_smarts(dice, shaken):
    s = circle("Sound")
    s.cast("Sound", f"{dice} 3", "foe", options=["Test to expose"])
    assert (s.foe.vulnerable, s.foe.shaken) == (1, shaken)


def test_a_wound_to_one_linked_mind_may_shake_the_others():
    s = Circle([mage("Mind Link"), hero("Pal"), hero("Kit")])
    with pytest.raises(Refused, match="another mind"):
        s.cast("Mind Link", "")
    s.cast("Mind Link", HIT, "pal kit")
    assert (reloaded(s).hurt(5, who="pal").totals, s.points()) == ([5], 8)
    s.hurt(9, "4 1 3 1", who="pal", answers=["take"])
    assert (s.hero.shaken, s.kit.shaken) == (False, True)
    assert s.shoot("3 1").totals == [3]


@pytest.mark.parametrize(
    ("spirit", "result", "running"),
    [("3", "obeys", ["Puppet"]), ("4", "refuses", ["Puppet"]), ("6 2", "breaks free", [])],
)
def test_a_puppet_may_refuse_to_do_harm(spirit, result, running):
    s = circle("Puppet")
    s.cast("Puppet", f"{RAISE} 1", "foe")
    assert (resist(s, spirit).results, s.running()) == ([result], running)


@pytest.mark.parametrize(("dice", "fate"), [(HIT, ""), (RAISE, "unconscious")])
def test_a_sleeper_who_is_shaken_rolls_again(dice, fate):
    s = circle("Slumber")
    s.cast("Slumber", f"{dice} 1", "foe")
    resist(s, "5")
    assert s.foe.fate == fate


def test_speed_and_sloth_change_running_and_flight_too():
    s = circle("Speed", foes=[foe(abilities=[{"name": "Flight", "value": 9}])])
    s.cast("Speed", HIT)
    assert s.do("run", "3").totals == [6]
    s.do("pass")
    s.cast("Sloth", HIT, "foe", options=["Sloth"])
    s.foe.medium = "flight"
    assert (s.foe.pace(), s.do("run", "3", "foe").totals) == (5, [2])


def test_after_a_raise_sloth_makes_moving_an_action_until_one_success():
    s = board("Sloth")
    s.cast("Sloth", RAISE, "foe", options=["Sloth"])
    s.do("move", who="foe", x=11, y=5)
    assert s.shoot("3 1", "foe", "hero").totals == [1, 1]
    s.shoot("3", "foe", "hero", flags=["stay"])
    with pytest.raises(Forbidden, match="moving takes an action"):
        s.do("move", who="foe", x=12, y=5)
    s.do("pass", "4", "foe")
    assert s.running() == []


def test_an_ally_may_have_claws_and_wings():
    s = circle("Summon Ally", distance=1)
    s.cast("Summon Ally", HIT, options=["Claws", "Flight"])
    log = reloaded(s).strike("4 1 1 1", "attendant", weapon="Natural attack")
    flight = s.attendant.profile.chosen("other-pace", "flight")
    assert (log.sides[1], flight.amount, s.points()) == ([4, 6], 6, 36)


def test_telekinesis_moves_a_foe_smarts_inches_and_is_resisted_each_turn():
    s = board("Telekinesis")
    move = {"options": ["Move someone"], "y": 5}
    with pytest.raises(Forbidden, match='6" at most'):
        s.cast("Telekinesis", "", "foe", x=17, **move)
    s.cast("Telekinesis", f"{HIT} 3", "foe", x=16, **move)
    s.cast("Telekinesis", f"{HIT} 4", "foe", x=20, **move)
    assert (s.foe.x, s.points()) == (16, 35)


def test_the_board_knows_when_a_teleport_is_to_an_unseen_spot():
    s = board("Teleport", walls=[[[6, 0], [6, 30]]])
    assert (s.cast("Teleport", "5 1", x=8, y=5).totals, s.hero.x) == ([3], 5)


@pytest.mark.parametrize(("size", "price"), [(-1, 2), (0, 3), (4, 7)])
def test_a_zombie_costs_its_size_and_a_raise_lifts_one_trait(size, price):
    s = circle("Zombie", foes=[foe(size=size), foe("Far")]).set("foe", fate="dead")
    s.cast("Zombie", RAISE, "foe", choice="strength")
    risen = reloaded(s).fight.by_id["risen-foe-1"].profile
    assert (40 - s.points(), risen.rating("strength").sides) == (price, 8)


def test_each_zombie_is_armed_for_a_point():
    s = circle("Zombie", foes=[some(foe(), 3)]).set("foe", fate="dead").set("foe_2", fate="dead")
    s.cast("Zombie", HIT, "foe foe_2", options=["Armed"])
    assert (s.points(), len(s.fight.by_id["risen-foe-2"].profile.weapons)) == (34, 2)


def test_glow_adds_to_darksight():
    s = circle("Darksight", "Confusion")
    s.cast("Darksight", HIT)
    s.cast("Confusion", HIT, "foe", options=["Glow"])
    s.act("light", level="pitch")
    assert s.shoot("3 1").totals == [2]


def test_the_board_shows_a_foes_darkness_to_the_players_but_not_its_silence():
    s = board("Darkness", "Silence")
    s.cast("Darkness", RAISE, x=5, y=10, options=["Darkness"])
    s.cast("Silence", HIT, x=7, y=5, options=["Silence"])
    rings = [Ring(5, 10, 3, "Darkness", "pitch"), Ring(7, 5, 3, "Silence", "hazy")]
    assert patch_rings(s.fight) == rings
    s.fight.spells = spells_seen(s.fight.spells, {"foe-1": True, "hero-1": False})
    assert patch_rings(s.fight) == rings[:1]


def test_the_tactic_gives_no_order_that_a_power_forbids():
    s = board("Intangibility")
    s.cast("Intangibility", HIT)
    s.turn()
    assert SavageTactic().answer(Turn(s.fight)).do != "attack"


def test_modifiers_for_any_power():
    plated = foe(armor=[{"name": "Plate", "armor": 6}], stealth=6)
    s = circle("Bolt", foes=[plated, foe("Far", abilities=[{"name": "Heavy Armor"}])])
    bolts = [s.cast("Bolt", f"{HIT} 1 1", "foe", options=[f"AP {ap}"]) for ap in (2, 4, 6)]
    assert ([log.needs[1] for log in bolts], s.points()) == ([9, 7, 5], 31)
    assert "none: Heavy Armor" in s.cast("Bolt", HIT, "far")
    assert s.cast("Bolt", f"{HIT} 1 1", "far", options=["Heavy Weapon"]).totals == [4, 2]
    for option, inches in (("Double range", 24), ("Triple range", 36)):
        with pytest.raises(Forbidden, match=f'only {inches}"'):
            s.cast("Bolt", "", "foe", options=[option], distance=40)
    s.cast("Bolt", f"{HIT} 1 1", "foe", options=["Glow", "Shroud", "Hinder"])
    assert (s.roll("stealth", "4", who="foe").totals, s.foe.pace()) == ([3], 4)
    s.do("pass", who="foe")
    assert (s.running(), s.foe.pace()) == ([], 6)


@pytest.mark.parametrize("power", ["Blind", "Entangle", "Fear", "Sloth", "Slumber", "Stun"])
@pytest.mark.parametrize(
    ("area", "price", "caught"), [("Medium Blast", 4, 1), ("Large Blast", 5, 2)]
)
def test_a_power_for_one_may_be_given_an_area(power, area, price, caught):
    s = board(power)
    s.far.x, s.far.y = 13, 5
    log = s.cast(power, f"{HIT} ...", x=10, y=5, options=[area] + ["Sloth"] * (power == "Sloth"))
    assert (40 - s.points(), ("Foe:" in log) + ("Far:" in log)) == (price, caught)


def test_havoc_is_harder_to_resist_in_flight_and_when_strong():
    """-2 each for the raise, flying, Strong and being Distracted by it."""
    s = circle("Havoc", foes=[foe(abilities=[{"name": "Flight", "value": 9}])])
    s.foe.medium = "flight"
    assert s.cast("Havoc", f"{RAISE} 6 6 1", "foe", options=["Strong"]).totals == [8, 5]


def test_dispel_may_end_all_of_a_targets_powers():
    s = circle("Dispel", foes=[mage("Protection", "Deflection", name="Foe")])
    for power in ("Protection", "Deflection"):
        s.cast(power, HIT, who="foe")
    s.cast("Dispel", f"{RAISE} 2 1", "foe", options=["All its powers"])
    assert (s.running(), s.foe.distracted, s.points()) == ([], 1, 36)


def test_the_lesser_modifiers_and_raises():
    s = circle("Damage Field", "Relief", "Wall Walker", "Mind Wipe", "Teleport", distance=1)
    s.set("pal", stunned=True).cast("Relief", HIT, "pal", options=["Stunned too"])
    assert not s.pal.stunned
    s.cast("Wall Walker", HIT)
    assert s.task("climb", "3 1").totals == [7]
    with pytest.raises(Forbidden, match="too long for a fight"):
        s.cast("Mind Wipe", "", "foe")
    assert "for the GM" in s.cast("Mind Wipe", f"{HIT} 3", "foe", options=["As one action"])
    assert "jumps" not in s.cast("Teleport", f"{HIT} 4", "foe", options=["A touched foe"])
    assert 'up to 24"' in s.cast("Teleport", RAISE)
    assert s.cast("Damage Field", f"{HIT} 1 1 1 1", options=["Damage"]).sides[1:] == [[6, 6]] * 2


def test_resurrection_with_a_raise_leaves_no_wounds():
    s = circle("Resurrection").set("pal", wounds=3, fate="dead")
    s.cast("Resurrection", "6 6 4 1", "pal", anyway=True)
    assert (s.pal.fate, s.pal.wounds, s.pal.fatigue) == ("", 0, 2)


def acing(sides):
    return icepool.d(sides).explode(depth=9)


def duel(cast, answer):
    """0 fails, 1 is resisted, 2 works and 3 works with a raise."""
    return 0 if cast < 4 else 1 if answer >= cast else 2 if cast - answer < 4 else 3


def save(cast, answer):
    return 0 if cast < 4 else 1 if answer - 2 * (cast >= 8) >= 4 else 2 if cast < 8 else 3


@pytest.mark.parametrize(("power", "result"), [("Puppet", duel), ("Stun", save)])
def test_the_odds_of_a_resisted_power_are_icepools(power, result):
    s = circle(power, foes=[foe(spirit=8, vigor=8)])
    s.turn()
    table, order = (
        Table(Tactic(), False),
        Turn(s.fight).read(s.order("cast", at="foe", power=power)),
    )
    expected = icepool.map(result, icepool.highest(acing(6), acing(6)), acing(8))
    shares = hold_chances(table, s.fight, prepare(table, s.fight, s.hero, order))
    assert shares == pytest.approx([float(expected.probability(n)) for n in range(4)], abs=1e-6)


def test_the_odds_of_a_telekinetic_bash_are_icepools():
    forecast = circle("Telekinesis").forecast(do="cast", power="Telekinesis")
    won = icepool.map(duel, icepool.highest(acing(6), acing(6)), acing(6))
    downs = [(acing(sides) + acing(6)).probability(">=", 9) for sides in (10, 12)]
    assert forecast.miss == pytest.approx(float(won.probability("<", 2)), abs=1e-6)
    down = won.probability(2) * downs[0] + won.probability(3) * downs[1]
    assert forecast.down == pytest.approx(float(down), abs=1e-6)


@pytest.mark.parametrize(
    ("fighting", "dice", "result", "left"),
    [
        (10, "5 1", "it works, but misses", 7),
        (10, "6 4 1 1 1 1", "a hit", 7),
        (10, "6 5 1 1 1 1 1", "a hit with a raise", 7),
        (None, "3 1", "it fails", 9),
        (None, "4 1 1 1 1", "a hit", 7),
        (None, "6 1 1 1 1 1 1", "a hit with a raise", 7),
    ],
)
def test_in_melee_a_bolt_works_at_4_and_hits_at_parry(fighting, dice, result, left):
    s = Circle(mage("Bolt"), foe(fighting=fighting), distance=0)
    log = s.cast("Bolt", dice, "foe", options=["Damage"])
    assert (log.needs[0], log.results[0], s.points()) == (7 if fighting else 2, result, left)
    assert not s.hero.vulnerable


def test_the_odds_of_a_bolt_in_melee_are_against_parry():
    s = Circle(mage("Bolt"), foe(fighting=10), distance=0)
    assert s.forecast(do="cast", power="Bolt").miss == pytest.approx((5 / 6) ** 2)


@pytest.mark.parametrize(("power", "exposed"), [("Bolt", True), ("Stun", False)])
def test_a_bolt_out_of_a_melee_leaves_its_caster_vulnerable(power, exposed):
    s = circle(power)
    s.fight.space.declare_distance(s.hero, s.foe, 1)
    s.cast(power, "2 1", "far", distance=5)
    assert s.hero.is_vulnerable() == exposed


def test_a_called_shot_with_a_power_is_refused_and_not_ignored():
    with pytest.raises(Refused, match="no Called Shot"):
        circle("Bolt").cast("Bolt", "", "foe", called="head")


def test_lingering_damage_keeps_its_armor_piercing():
    s = circle("Bolt", foes=[foe(armor=[{"name": "Mail", "armor": 3}])])
    s.cast("Bolt", f"{HIT} 1 1", "foe", options=["Lingering Damage", "AP 2"])
    assert s.turn("foe", "1 1").needs == [5 + 3 - 2]


def test_shrinking_stops_at_toughness_2():
    s = Circle([mage("Shrink"), hero("Pal", size=1, printed={"toughness": 4})])
    s.cast("Shrink", HIT, "pal", options=["Shrink"], amount=3)
    assert s.hurt(1, who="pal").needs == [2]
