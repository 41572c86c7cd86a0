"""SC-CHASE and SA-CHASE."""

import pytest

from tests.savage.rules.staging import CARDS, SWORD, foe, hero, truck
from tests.savage.setpieces.sets import DELUXE, HALO, SWADE, Set
from wilddie.errors import BadInput

ROUND, PASS, AHEAD = {"do": "round"}, {"do": "pass"}, {"do": "ahead"}
SHOOT = {"do": "attack", "target": "foe-1", "weapon": "Gun", "mode": "single"}


def chase(heroes=None, foes=None, pack=DELUXE, **options):
    return Set(pack, "chase", heroes or hero(), foes or foe(), **options)


@pytest.mark.parametrize(("pack", "rounds", "length"), [(HALO, None, 5), (DELUXE, 10, 10)])
def test_sc_chase_the_quarry_escapes_at_the_end(pack, rounds, length):
    s = chase(pack=pack, rounds=rounds)
    for _ in range(length):
        assert s.ending is None
        s.play(ROUND, PASS, PASS, dice="2 1 2")
    assert (s.ending, s.piece.winner) == ("Time is up: Foes got away", "Foes")


@pytest.mark.parametrize(("pace", "bonus"), [(6, 0), (7, 2), (11, 2), (12, 4)])
def test_sc_chase_speed_and_bad_ground(pace, bonus):
    s = chase(hero(printed={"pace": pace}), bad_ground=True)
    log = s.play(ROUND, dice="1 1 2")
    assert log.totals == [1 + bonus - 2, 2 - 2]
    assert "Agility" in log


def test_sc_chase_riders_and_drivers_roll_their_own_skill():
    crew = [truck(), hero("Ann"), hero(driving=8, edges=["Ace"])]
    s = chase(crew, foe(riding=10), mounted=True)
    log = s.play(ROUND, dice="1 1 2")
    assert (log.sides, log.totals) == ([[8, 6], [10]], [1 + 2 + 4, 2])


def test_sc_chase_a_card_for_the_success_and_each_raise_and_no_card_edges():
    s = chase(hero(edges=["Quick", "Level Headed"]), foe(edges=["Quick", "Level Headed"]))
    s.play(ROUND, dice="6 6 1 1 4", cards="3♦, Q♥, 5♠, 2♦")
    assert (s.hero.card // 4 + 2, s.foe.card // 4 + 2) == (12, 2)


def test_sc_chase_a_lower_card_may_be_kept_to_avoid_a_club():
    s = chase()
    assert "keeps: 9♦" in s.play(ROUND, "9♦", dice="6 2 1 2", cards="A♣, 9♦")


@pytest.mark.parametrize(
    ("card", "penalty", "melee"),
    [("3♦", -4, 0), ("10♦", -4, 0), ("J♦", -2, 0), ("Q♦", -2, 0), ("K♦", 0, 1), ("A♦", 0, 1)],
)
def test_sc_chase_the_card_sets_the_range(card, penalty, melee):
    s = chase(hero(weapons=[hero()["weapons"][0], SWORD]))
    s.play(ROUND, dice="4 1 2", cards=card)
    assert (("Attack Foe", "melee") in s.menu) == bool(melee)
    assert s.play(SHOOT, dice="3 1").totals == [3 + penalty]


@pytest.mark.parametrize(("dice", "cards"), [("4 1 2", "2♦"), ("2 1 2", ""), ("4 1 4", "K♦, K♠")])
def test_sc_chase_no_attack_on_a_two_with_no_card_or_at_a_higher_card(dice, cards):
    s = chase()
    s.play(ROUND, *[PASS] * ("K♠" in cards), dice=dice, cards=cards)
    assert (s.question.who, s.menu) == ("hero-1", [("Keep going", "")])
    with pytest.raises(BadInput):
        s.play(SHOOT)


def test_sc_chase_felling_the_quarry_ends_it():
    s = chase()
    s.play(ROUND, SHOOT, dice="4 1 2 4 1 5 4", cards="K♦")
    assert (s.ending, s.piece.winner) == ("The chase is over: Foes caught", "Heroes")


@pytest.mark.parametrize(
    ("card", "total", "fatigue", "out"),
    [("2♣", -1, 0, True), ("3♣", 1, 1, False), ("10♣", 1, 1, False), ("J♣", 3, 1, False)],
)
def test_sc_chase_complications(card, total, fatigue, out):
    s = chase()
    assert s.play(ROUND, dice="4 1 2 3 1", cards=card).totals[-1] == total
    assert (s.hero.fatigue, s.hero.out, s.piece.winner) == (fatigue, out, "Foes" if out else None)


def test_sc_chase_a_complication_can_be_passed_and_a_high_club_costs_the_attack():
    s = chase()
    s.play(ROUND, dice="4 1 2 4 1", cards="Q♣")
    assert (s.hero.fatigue, s.menu[0]) == (0, ("Attack Foe", "Medium range"))
    s.play(PASS, PASS, ROUND, dice="4 1 2", cards="K♣")
    assert s.menu == [("Keep going", "")]


def test_sc_chase_a_vehicle_collides_and_its_crew_shares_a_card():
    s = chase([truck(top_speed=20), hero(driving=6), foe("Ann")])
    # Half its Top Speed is 10", so 2d6 each for the truck, the driver and the passenger.
    log = s.play(ROUND, dice="2 1 2 3 1 1 1 1 1 3 3", cards="J♣")
    assert (log.sides[-1], s.ann.shaken, s.ann.card) == ([6, 6], True, s.hero.card)
    assert s.play(SHOOT, dice="5 1 2").totals[0] == 5 - 2 - 2  # Medium range, Unstable Platform


def test_a_passenger_takes_the_wheel_and_a_wreck_ends_the_chase():
    s = chase(hero(), [truck(), foe(driving=6), foe("Ann")])
    assert "Ann: takes the controls" in s.act("set", who="foe-1", fate="down").play()
    s.act("set", who="truck-1", fate="wrecked").play()
    assert s.piece.winner == "Heroes"


def track(heroes=None, foes=None, cards="K♦, 5♦", **options):
    s = chase(heroes or hero(athletics=8), foes or foe(athletics=8), SWADE, **options)
    s.play(cards=cards)
    return s


@pytest.mark.parametrize(
    ("move", "dice", "total", "place"),
    [
        ("ahead", "3 1", 3, 0),
        ("ahead", "4 1", 4, 1),
        ("ahead", "8 7 1", 15, 2),
        ("sprint", "6 1", 8, 2),
    ],
)
def test_sa_chase_changing_position(move, dice, total, place):
    s = track(lead=4)
    log = s.play({"do": move}, dice=dice)
    assert (log.totals, s.piece.place(s.hero)) == ([total], place)
    assert "Athletics" in log
    # The free manoeuvre leaves the action, and comes only once a turn.
    assert s.question.who == ("hero-1" if move == "ahead" else "foe-1")
    assert move != "ahead" or {label for label, _ in s.menu} == {"Attack Foe", "End the turn"}


def test_sa_chase_a_pursuer_stops_at_the_quarry_and_may_then_strike():
    s = track(lead=1)
    assert ("Attack Foe", "melee") not in s.menu
    s.play(AHEAD, dice="8 1 1")
    assert s.piece.place(s.hero) == 1
    assert ("Attack Foe", "melee") in s.menu


@pytest.mark.parametrize(("lead", "penalty"), [(2, 0), (3, -2), (5, -4)])
def test_sa_chase_range_is_five_inches_a_card(lead, penalty):
    assert track(lead=lead).play(SHOOT, dice="3 1").totals == [3 + penalty]


@pytest.mark.parametrize(("skill", "inches"), [("driving", 25), ("piloting", 50)])
def test_sa_chase_increments(skill, inches):
    s = track([truck(skill=skill), hero()], lead=2)
    assert s.piece.field.space.distance(s.hero, s.foe) == 2 * inches


@pytest.mark.parametrize(("lead", "penalty"), [(3, None), (4, -4), (5, -2), (6, 0), (7, 0)])
def test_sa_chase_fleeing(lead, penalty):
    s = track(quarry="Heroes", lead=lead)
    if penalty is None:
        with pytest.raises(BadInput):
            s.play({"do": "flee"})
        return
    assert s.play({"do": "flee"}, dice="8 1 1").totals == [9 + penalty]
    assert s.ending == "The chase is over: Heroes got away"


def test_sa_chase_a_club_forces_a_roll():
    for dice, place in (("3 1", 1), ("4 1", 2)):
        s = track(cards="K♣, 5♦", quarry="Heroes")
        assert s.menu == [("Face it", "")]
        assert "a complication (stand-in)" in s.play({"do": "complication"}, dice=dice)
        assert (s.piece.place(s.hero), s.menu[0]) == (place, ("Press on", "a free roll"))


def test_sa_chase_a_benny_buys_a_way_out_of_a_club():
    s = track(cards="K♣, 5♦")
    s.piece.field.deck.stack([CARDS["A♦"]])
    s.act("redraw", who="hero-1").play()
    assert (s.hero.bennies, s.menu[0], s.piece.card_buyers()) == (
        2,
        ("Press on", "a free roll"),
        [s.hero],
    )
    s.play(AHEAD, dice="2 1")
    assert s.piece.card_buyers() == []
    with pytest.raises(BadInput, match="before anyone acts"):
        s.act("redraw", who="hero-1")


def test_sa_edge_free_runner():
    s = track(hero(athletics=8, edges=["Free Runner"]))
    assert s.play(AHEAD, dice="2 1").totals == [4]


def test_sa_chase_the_shaken_may_still_manoeuvre():
    s = chase(hero(athletics=8), foe(), SWADE).act("set", who="hero-1", shaken=True)
    s.play(cards="K♦, 5♦", dice="2 1")
    assert [label for label, _ in s.menu] == ["Press on", "End the turn"]
