"""Powers, with scripted dice. A mage's roll is its skill die and then its Wild Die."""

import icepool
import pytest

from tests.savage.rules import staging
from tests.savage.rules.casters import Circle, mage
from tests.savage.rules.staging import FIGHTS, boss, foe, hero, some
from wilddie.core.files import Document
from wilddie.core.packfile import pack_from
from wilddie.errors import BadInput, Forbidden, Refused
from wilddie.games.savage.rules.defences import parry
from wilddie.games.savage.rules.powers.book import automated
from wilddie.games.savage.rules.turns import Turn
from wilddie.games.savage.tactics import SavageTactic

HIT, RAISE, MISS = "4 1", "6 2 1", "2 1"
BOARD = {"size": [30, 30]}


@pytest.fixture(autouse=True)
def adventure_edition(swade):
    pass


def caster(power, foes=None, **given):
    return Circle([mage(power, **{"power_points": 40, **given}), hero("Pal")], foes)


def test_a_bolt_costs_its_points_and_a_failure_only_one():
    s = Circle(mage("Bolt"))
    log = s.cast("Bolt", f"{RAISE} 1 1 1 1", "foe", options=["Damage"])
    assert (log.sides[1], s.points()) == ([6, 6, 6, 6], 7)
    s.cast("Bolt", MISS, "foe", options=["Damage", "AP 6"])
    assert s.points() == 6


def test_pit_13_a_foes_dodge_and_cover_do_not_lower_a_blast():
    s = Circle(mage("Blast"), foe(edges=["Dodge"]))
    log = s.cast("Blast", f"{HIT} 5 5", "foe", cover=2)
    assert (log.totals, s.foe.shaken, s.points()) == ([4, 6], True, 7)


def test_dodge_makes_a_bolt_miss_at_full_cost_but_cover_makes_it_fail():
    s = Circle(mage("Bolt"), foe(edges=["Dodge"]))
    log = s.cast("Bolt", "5 1", "foe", options=["Damage"])
    assert (log.results, s.points()) == (["it works, but misses"], 7)
    log = s.cast("Bolt", "5 1", "foe", options=["Damage"], cover=2)
    assert (log.results, s.points()) == (["it fails"], 6)


@pytest.mark.parametrize(("dice", "fields"), [("1 1", {}), ("4 1", {"short": 1})])
def test_backlash_tires_and_ends_every_power(dice, fields):
    s = Circle(mage("Protection", "Deflection"))
    s.cast("Protection", HIT)
    s.cast("Deflection", dice, **fields)
    assert (s.hero.fatigue, s.running(), s.points()) == (1, [], 8)


def test_shorting_casts_with_too_few_points():
    s = Circle(mage("Deflection", power_points=1))
    with pytest.raises(Forbidden, match="takes 2 Power Points"):
        s.cast("Deflection", "")
    s.cast("Deflection", "5 1", short=1)
    assert (s.running(), s.points()) == (["Deflection"], 0)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"power": "Bolt", "distance": 13}, 'reaches only 12"'),
        ({"power": "Blast"}, "does not know Blast"),
        ({"power": "Blot"}, "Did you mean Bolt"),
        ({"power": "Bolt", "options": ["AP 2", "AP 4"]}, "cannot be combined"),
        ({"power": "Bolt", "options": ["Selective"]}, "has no option"),
        ({"power": "Bolt", "at": ""}, "needs a target"),
        ({"power": "Boost Trait", "choice": "figting"}, "say which trait"),
        ({"power": "Healing"}, "has no wounds"),
    ],
)
def test_what_cannot_be_cast(fields, words):
    with pytest.raises(Refused, match=words):
        Circle(mage("Bolt")).do("cast", **{"at": "foe", **fields})


def test_a_power_lasts_five_rounds_and_is_renewed_for_a_point_a_target():
    s = caster("Protection")
    s.cast("Protection", HIT, "hero pal")
    for _ in range(3):
        s.wait()
    s.wait(answers=["renew"])
    assert (s.points(), s.hurt(1, who="pal").needs) == (36, [7])
    for _ in range(4):
        s.wait()
    s.wait(answers=["end"])
    assert (s.running(), s.hurt(1, who="pal").needs) == ([], [5])


@pytest.mark.parametrize(("dice", "left"), [("4 1", ["Deflection"]), ("3 1", [])])
def test_a_shaken_caster_rolls_smarts_to_keep_its_powers(dice, left):
    s = caster("Deflection")
    s.cast("Deflection", HIT, "pal")
    s.hurt(5, dice)
    assert s.running() == left


def test_powers_end_with_their_caster_and_the_gm_can_end_one():
    s = caster("Protection")
    s.cast("Protection", HIT, "hero pal")
    s.act("end-power", at="hero", number=1)
    assert [spell["bearer"] for spell in s.fight.spells] == ["pal-1"]
    s.set(fate="unconscious")
    assert s.running() == []


def test_no_points_return_in_an_hour_that_a_power_lasts():
    s = caster("Darksight")
    s.cast("Darksight", HIT, "hero pal")
    assert [(s.hour(), s.points())[1] for _ in range(2)] == [38, 40]


def attacked(s):
    return s.shoot("1", "foe", "pal", distance=10).totals[0] - 1


def struck(s):
    return s.strike("1 ...", "foe", "pal").totals[0] - 1


def shoots(distance):
    return lambda s: s.shoot("2 1 ...", "pal", distance=distance).totals[0] - 2


def toughness(s):
    return s.hurt(1, who="pal").needs[0], s.hurt(1, who="pal", ap=9).needs[0]


def in_the_dark(s):
    s.act("light", level="pitch")
    return shoots(2)(s)


def burnt(s):
    return s.shoot("4 1 1", "foe", "pal", "Torch").totals[1]


def noticed(*circumstances):
    return lambda s: (
        s.roll("notice", "3", who="foe", at="pal", circumstances=[*circumstances]).totals[0] - 1
    )


def hurts(s):
    return s.shoot("4 1 1 1", "pal").totals[1] - 2


def pace(medium=""):
    def seen(s):
        s.pal.medium = medium or s.pal.medium
        return s.pal.pace()

    return seen


def numbed(s):
    return s.set("pal", wounds=1, fatigue=1).roll("spirit", "3 1", who="pal").totals[0] - 3


def body(s):
    profile = s.pal.profile
    return profile.size, str(profile.rating("strength")), toughness(s)[0]


def bolted(s):
    log = s.cast("Bolt", "6 3 1 1 ...", "pal", who="foe")
    return log.totals[0], log.needs[1]


def ghostly(s):
    return "none: Intangibility" in s.shoot("4", "foe", "pal"), bolted(s)[1]


def stung(s):
    s.fight.space.declare_distance(s.pal, s.foe, 1)
    return s.do("pass", "1 1", "pal").sides


GIFTS = [
    ("Arcane Protection", {}, bolted, (7, 7), (5, 9)),
    ("Boost Trait", {"choice": "fighting"}, lambda s: parry(s.fight, s.pal, False).bonus, 6, 7),
    (
        "Boost Trait",
        {"choice": "taunt"},
        lambda s: s.roll("taunt", "3 1", who="pal").sides,
        [[4, 6]],
        [[6, 6]],
    ),
    ("Burrow", {}, pace("burrow"), 3, 6),
    ("Damage Field", {}, stung, [[4, 4]], [[4, 4]]),
    ("Darksight", {}, in_the_dark, -2, 0),
    ("Deflection", {}, lambda s: (attacked(s), struck(s)), (-2, 0), (-2, -2)),
    ("Deflection", {"options": ["Melee"]}, lambda s: (attacked(s), struck(s)), (0, -2), (-2, -2)),
    ("Disguise", {}, noticed("disguise"), 0, -2),
    ("Environmental Protection", {"choice": "Fire"}, burnt, -2, -4),
    ("Farsight", {}, shoots(48), -4, -2),
    ("Fly", {}, pace(), 12, 24),
    ("Growth", {"amount": 2}, body, (2, "d10", 7), (2, "d10", 7)),
    ("Shrink", {"options": ["Shrink"], "amount": 2}, body, (-2, "d4", 3), (-2, "d4", 3)),
    ("Intangibility", {}, ghostly, (True, 5), (True, 9)),
    ("Invisibility", {}, lambda s: (attacked(s), noticed()(s)), (-4, -2), (-6, -4)),
    ("Protection", {}, toughness, (7, 5), (7, 7)),
    (
        "Protection",
        {"options": ["Shroud", "Hurry"]},
        lambda s: (attacked(s), s.pal.pace()),
        (-1, 8),
        (-1, 8),
    ),
    ("Relief", {"options": ["Numb"]}, numbed, -1, 0),
    ("Smite", {}, hurts, 2, 4),
    (
        "Speed",
        {},
        lambda s: (s.pal.pace(), s.shoot("2 1", "pal", flags=["ran"]).totals),
        (12, [0]),
        (12, [2]),
    ),
    ("Speed", {"options": ["Quickness"]}, lambda s: s.shoot("2 1", "pal", more=2).totals, [0], [0]),
    ("Wall Walker", {}, pace("wall-walker"), 3, 6),
    (
        "Warrior's Gift",
        {"choice": "Block", "anyway": True},
        lambda s: parry(s.fight, s.pal, False).bonus,
        6,
        7,
    ),
]


@pytest.mark.parametrize(("power", "fields", "see", "usual", "raised"), GIFTS)
def test_what_a_power_gives_a_friend(power, fields, see, usual, raised):
    torch = {**staging.GUN, "name": "Torch", "trapping": "fire"}
    for dice, wanted in ((HIT, usual), (RAISE, raised)):
        enemy = foe(weapons=[staging.GUN, staging.SWORD, torch])
        if see in (bolted, ghostly):
            enemy = mage("Bolt", name="Foe", bennies=0, weapons=[staging.GUN]) | {
                "wild_card": False
            }
        s = caster(power, enemy)
        s.cast(power, dice, "pal", **fields)
        s.fight = FIGHTS.load(s.fight.save(), staging.PACK)
        assert see(s) == wanted


def state(s):
    names = ("shaken", "distracted", "vulnerable", "stunned", "bound", "fatigue", "wounds", "fate")
    return {name: getattr(s.foe, name) for name in names if getattr(s.foe, name)}


BANES = [
    ("Banish", f"{HIT} 1", {}, state, {"shaken": True}),
    ("Banish", f"{RAISE} 1", {}, state, {"fate": "left"}),
    ("Banish", f"{HIT} 4", {}, state, {}),
    ("Blast", f"{HIT} 2 3", {"options": ["Fatigue"]}, state, {"shaken": True, "fatigue": 1}),
    (
        "Bolt",
        f"{HIT} 1 1",
        {"options": ["Lingering Damage"]},
        lambda s: s.turn("foe", "1 1").sides,
        [[4, 4]],
    ),
    ("Burst", f"{RAISE} 3 3 3", {}, state, {"fate": "down"}),
    ("Confusion", HIT, {"options": ["Vulnerable"]}, state, {"vulnerable": 1}),
    ("Confusion", RAISE, {}, state, {"distracted": 1, "vulnerable": 1}),
    ("Elemental Manipulation", f"{RAISE} 1 2 2", {}, state, {"shaken": True}),
    ("Empathy", f"{RAISE} 1", {}, lambda s: s.roll("taunt", "3 1", at="foe").totals, [3]),
    ("Entangle", HIT, {}, state, {"bound": 1}),
    ("Entangle", RAISE, {}, state, {"bound": 2}),
    ("Fear", f"{HIT} 5", {}, state, {}),
    ("Fear", f"{RAISE} 5 1", {}, state, {"shaken": True}),
    ("Havoc", f"{HIT} 6 1", {}, lambda s: (state(s), s.foe.x), ({"distracted": 1}, 5)),
    ("Havoc", f"{RAISE} 4 2 6", {}, lambda s: (state(s), s.foe.x), ({"distracted": 1}, 13)),
    ("Sloth", HIT, {"options": ["Sloth"]}, lambda s: s.foe.pace(), 3),
    ("Slumber", f"{HIT} 3", {}, state, {"fate": "unconscious"}),
    ("Stun", f"{HIT} 5", {}, state, {}),
    ("Stun", f"{RAISE} 5", {}, lambda s: s.foe.stunned, True),
    ("Telekinesis", f"{HIT} 1 4 1", {}, state, {"shaken": True}),
]


@pytest.mark.parametrize(("power", "dice", "fields", "see", "wanted"), BANES)
def test_what_a_power_does_to_a_foe(power, dice, fields, see, wanted):
    s = caster(power, some(foe(), 2))
    s.cast(power, dice, "foe", **fields)
    assert see(s) == wanted


def test_blindness_and_a_lowered_trait_are_thrown_off_a_step_at_a_time():
    s = caster("Blind")
    s.cast("Blind", RAISE, "foe")
    assert [s.shoot(f"3 {vigor}", "foe", "hero").totals[0] for vigor in (2, 4, 4)] == [-1, -1, 1]
    assert s.running() == []
    s = caster("Lower Trait", foe(shooting=10))
    s.cast("Lower Trait", RAISE, "foe", options=["Lower", "Strong"], choice="shooting")
    assert [s.shoot(f"3 {roll}", "foe", "hero").sides[0] for roll in ("5", "6 1", "2")] == [
        [6],
        [6],
        [8],
    ]


def test_castings_on_one_trait_do_not_add_and_reach_a_printed_parry():
    s = Circle(mage("Boost Trait", printed={"parry": 5}))
    for dice in (RAISE, HIT):
        s.cast("Boost Trait", dice, choice="Fighting")
    assert (str(s.hero.profile.fighting.rating), s.hero.profile.parry) == ("d10", 7)


def test_healing_relief_and_resurrection():
    s = Circle([mage("Healing", "Relief", "Resurrection", power_points=60), hero("Pal")])
    s.set("pal", wounds=3, fate="bleeding").cast("Healing", RAISE, "pal")
    assert (s.pal.wounds, s.pal.out, s.pal.shaken) == (1, False, True)
    s.set("pal", distracted=True).cast("Relief", HIT, "pal")
    assert (s.pal.shaken, s.pal.distracted) == (False, 1)
    s.pal.old_wounds = 1
    with pytest.raises(Forbidden, match="over an hour old"):
        s.cast("Healing", "", "pal")
    s.cast("Healing", HIT, "pal", options=["Older wounds"])
    assert (s.pal.wounds, s.points()) == (0, 43)
    s.set("pal", fate="dead").cast("Resurrection", "6 6 1 1", "pal", anyway=True)
    assert (s.pal.fate, s.pal.wounds, s.pal.fatigue) == ("", 3, 2)


def test_dispel_and_drain_are_harder_against_another_background():
    priest = mage("Protection", name="Foe", of="Miracles", bennies=0)
    s = Circle(mage("Dispel", "Drain Power Points"), priest)
    s.cast("Protection", HIT, who="foe")
    s.cast("Dispel", "6 1 1 5 1", "foe")
    assert s.running() == ["Protection"]
    s.cast("Dispel", "6 1 1 4 1", "foe")
    assert s.running() == []
    s.cast("Drain Power Points", "6 4 1 2 1 3", "foe")
    assert (s.points(), s.points("foe")) == (9, 6)


def test_on_the_board_a_template_catches_friends_unless_it_is_selective():
    def scene(*options):
        heroes = [some(mage("Blast", "Teleport"), at=(2, 2)), some(foe("Pal"), at=(9, 2))]
        s = Circle(heroes, [some(foe(), at=(10, 2)), some(foe("Far"), at=(14, 2))], map=BOARD)
        log = s.cast("Blast", f"{HIT} ...", "foe far", x=9.5, y=2, options=list(options))
        return s, [entry["target"]["name"] for entry in log.rolls[1:]]

    assert scene()[1] == ["Pal", "Foe"]
    s, caught = scene("Selective")
    s.cast("Teleport", HIT, x=2, y=13)
    assert (caught, s.hero.y) == (["Foe"], 13)


def test_a_power_with_no_figure_is_paid_for_timed_and_left_to_the_gm():
    s = Circle(mage("Beast Friend"))
    assert "with a raise: for the GM to apply" in s.cast("Beast Friend", RAISE, amount=7)
    assert (s.running(), s.points()) == (["Beast Friend"], 3)


def test_every_automated_power_is_played_here():
    rules, elsewhere = Circle(mage()).fight.rules, ["Blind", "Dispel", "Drain Power Points"]
    elsewhere += ["Healing", "Resurrection", "Teleport"]
    elsewhere += ["Barrier", "Light/Darkness", "Shape Change", "Sound/Silence", "Summon Ally"]
    elsewhere += ["Zombie", "Detect/Conceal Arcana", "Illusion", "Mind Link", "Puppet"]
    played = {rules.name_in("powers", case[0]) for case in [*GIFTS, *BANES]}
    assert {n for n, data in rules.data["powers"].items() if automated(data)} == {
        *played,
        *elsewhere,
    }
    assert len(rules.data["powers"]) == 54


@pytest.mark.parametrize(
    "written", ["bolt (Fire)", "Bolt: fire", "Fire (bolt)", "Fire Bolt", "Bolt – fire."]
)
def test_a_trapping_on_a_sheet_meets_a_weakness(written):
    s = Circle(mage(written), foe(abilities=[{"name": "Weakness", "source": "fire"}]))
    assert s.cast("Bolt", f"{HIT} 1 1", "foe").totals[1] == 6


def test_a_stat_block_with_no_background_casts_with_its_arcane_skill():
    s = Circle(hero(powers=["boost/lower trait", "scrying"], faith=8))
    assert (s.cast("Boost Trait", HIT, choice="vigor").sides, s.points()) == ([[8, 6]], 7)


def test_the_odds_of_a_bolt_are_icepools():
    def d6():
        return icepool.d6.explode(depth=12)

    s = Circle(mage("Bolt"), boss(edges=["Dodge"]))
    forecast = s.forecast(do="cast", power="Bolt")
    roll = icepool.highest(d6(), d6()) - 2
    hit, raised = float(roll.probability(">=", 4)), float(roll.probability(">=", 8))
    one = [float((n @ d6()).map(lambda total: 9 <= total < 13).probability(True)) for n in (2, 3)]
    assert forecast.miss == pytest.approx(1 - hit)
    assert forecast.wounds[1] == pytest.approx((hit - raised) * one[0] + raised * one[1])


def chosen(s):
    s.turn()
    order = Turn(s.fight).read(SavageTactic().answer(Turn(s.fight)).save())
    return order.power, [target.name for target in order.targets]


def test_the_tactic_heals_then_wards_then_attacks():
    def scene(round):
        return Circle([mage("Bolt", "Healing", "Protection", weapons=[]), hero("Pal")], round=round)

    assert chosen(scene(1)) == ("Protection", ["Hero", "Pal"])
    assert chosen(scene(2)) == ("Bolt", ["Foe"])
    assert chosen(scene(1).set("pal", wounds=2)) == ("Healing", ["Pal"])


def test_deluxe_bolts_have_a_die_each_and_range_bands(deluxe):
    s = Circle(mage("Bolt"), some(foe(), 2), distance=20)
    log = s.cast("Bolt", "6 1 3 2 5 1 1", "foe foe_2", count=3)
    assert (log.totals, s.points()) == ([5, 1, 3, 2], 7)
    with pytest.raises(Refused, match="1 target at most"):
        s.cast("Bolt", "", "foe", count=2, options=["3d6"])


def test_deluxe_pays_for_a_failure_and_a_natural_1_shakes_a_mage_but_no_priest(deluxe):
    for background, shaken in (("Magic", True), ("Miracles", False)):
        s = Circle(mage("Armor", of=background))
        s.cast("Armor", "1 3")
        assert (s.points(), s.hero.shaken) == (8, shaken)


def test_deluxe_upkeep_is_by_the_round_hampers_casting_and_is_broken_by_damage(deluxe):
    s = Circle(mage("Armor", "Smite"))
    s.cast("Armor", RAISE)
    s.wait()
    s.wait(answers=["renew"])
    s.fight.round += 1
    assert s.cast("Smite", HIT, answers=["renew"]).totals == [3]
    assert (s.points(), s.running()) == (4, ["Armor"])
    log = s.hurt(9, "6 2 1")
    assert (log.needs, s.running()) == ([9, 9], [])


DELUXE = [
    ("Armor", RAISE, "pal", toughness, (9, 5)),
    ("Boost Trait", HIT, "pal", lambda s: s.pal.profile.parry, 6),
    ("Darksight", HIT, "pal", in_the_dark, -2),
    ("Deflection", RAISE, "pal", attacked, -4),
    ("Fly", HIT, "pal", lambda s: s.pal.profile.chosen("other-pace", "flight").amount, 6),
    ("Invisibility", HIT, "hero", lambda s: s.shoot("5", "foe", "hero").totals, [1]),
    ("Smite", RAISE, "pal", hurts, 4),
    ("Speed", HIT, "pal", pace(), 12),
    ("Wall Walker", HIT, "pal", pace("wall-walker"), 3),
    ("Blast", f"{HIT} 5 2 3", "foe", state, {"shaken": True}),
    ("Blast", f"{HIT} 6 1", "foe", state, {}),
    ("Burst", f"{HIT} 3 4 5", "foe", state, {"fate": "down"}),
    ("Confusion", f"{HIT} 5", "foe", state, {"shaken": True}),
    ("Entangle", f"{HIT} 3", "foe", lambda s: s.foe.pace(), 4),
    ("Entangle", f"{RAISE} 3", "foe", state, {"bound": 2}),
    ("Fear", f"{HIT} 1 1", "foe", state, {"shaken": True}),
    ("Slumber", f"{HIT} 3", "foe", state, {"fate": "unconscious"}),
    ("Stun", f"{HIT} 3", "foe", state, {"shaken": True}),
]


@pytest.mark.parametrize(("power", "dice", "at", "see", "wanted"), DELUXE)
def test_what_a_deluxe_power_does(deluxe, power, dice, at, see, wanted):
    s = caster(power, some(foe(), 2))
    s.cast(power, dice, at, choice="fighting" * (power == "Boost Trait"))
    assert see(s) == wanted


def test_deluxe_healing_is_harder_for_each_wound(deluxe):
    s = caster("Healing").set("pal", wounds=2)
    assert (s.cast("Healing", "6 1 1", "pal").totals, s.pal.wounds) == ([5], 1)


def test_the_odds_of_three_deluxe_bolts(deluxe):
    forecast = Circle(mage("Bolt")).forecast(do="cast", power="Bolt", count=3)
    assert forecast.miss == pytest.approx(0.5**4)


def house(text):
    return pack_from(
        Document("house.yaml", f"extends: savage-swade\npowers: {{Frost: {{{text}}}}}")
    )


def test_a_gms_own_power_plays(monkeypatch):
    pack = house("cost: 2, save: vigor, success: {states: [prone], pace_times: 0.5}")
    monkeypatch.setattr(staging, "PACK", pack)
    s = Circle(mage("Frost"))
    s.cast("Frost", f"{HIT} 2", "foe")
    assert (s.foe.prone, s.foe.pace(), s.points()) == (True, 3, 8)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("save: vigour", "vigor"),
        ("success: {states: [frozen]}", "stunned"),
        ("success: {damge: 2d6}", "damage"),
        ("success: {modifiers: [{to: pase, add: -1}]}", "pace"),
        ("success: {edge: plain}", "choice: edge"),
    ],
)
def test_a_typo_in_a_gms_own_power_is_an_error(text, hint):
    with pytest.raises(BadInput, match=hint):
        house(text)
