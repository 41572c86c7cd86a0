import math

import pytest

from wilddie.core.board import Board, load_space
from wilddie.core.data import Fields
from wilddie.core.encounter import Encounter, Troop
from wilddie.core.figure import Figure
from wilddie.core.map_acts import map_act
from wilddie.core.mapfile import space_for
from wilddie.core.pack import Pack
from wilddie.core.sightlines import MOST_PLACES
from wilddie.core.space import Space, Template
from wilddie.errors import BadInput


def figure(name, x, y=0.0):
    made = Figure(name, name, "side")
    made.x, made.y = float(x), float(y)
    return made


def test_with_no_map_declared_facts_are_remembered_for_the_pair():
    space, a, b, c = Space(), figure("a", 0), figure("b", 12), figure("c", 12)
    space.declare_distance(a, b, 30.0)
    space.declare_cover(a, b, 2)
    space = load_space(space.save())
    assert (space.distance(b, a), space.distance(a, c)) == (30, 12)
    assert (space.cover(a, b), space.cover(b, a)) == (2, 0)
    assert space.under(Template(12.0, 0.0, 4.0), [b, c]) is None


def test_a_board_measures_and_forgets_a_ruling_once_a_figure_moves():
    board, a, b = Board(), figure("a", 0), figure("b", 3, 4)
    assert board.distance(a, b) == 5
    board.declare_distance(a, b, 1.0)
    assert board.adjacent(a, b)
    board.move(b, 6.0, 8.0)
    board.close_in(a, b, 5.0)
    assert (a.x, a.y, board.distance(a, b)) == (3, 4, 5)


def test_a_board_knows_who_is_under_a_template():
    origin, near, aside, far = figure("o", 0), figure("n", 5), figure("a", 5, 2), figure("f", 10)
    everyone = [origin, near, aside, far]
    assert Board().under(Template(5.0, 0.0, 4.0), everyone) == [near, aside]
    assert Board().under(Template(5.0, 0.0, 9.0, origin), everyone) == [near]


def mapped(at=None, **drawn):
    options = {"map": drawn} if drawn else {}
    sides = {"Reds": [Troop({"name": "Ann"}, at=at)]}
    return space_for(Encounter("test", Pack("none", "none", {}), sides, options=options))


def do(space, figures, name, **fields):
    return map_act(space, figures, Fields({"do": name, **fields}))


WALL = [[10, 0], [10, 10]]


def test_an_encounter_gets_a_board_for_a_map_or_any_place():
    assert not mapped().mapped
    assert mapped(at=(60.0, 4.0)).terrain.on_map((60.0, 4.0))
    assert mapped(size=[24, 12], picture="docks.png").terrain.picture == "docks.png"
    with pytest.raises(BadInput, match="Ann at 30, 4 would be off the map"):
        mapped(at=(30.0, 4.0), size=[24, 12])


def test_a_wall_stops_sight_contact_and_templates_but_its_corner_gives_cover():
    board, a, b = mapped(walls=[WALL]), figure("a", 9.5, 5), figure("b", 10.5, 5)
    assert not board.sees(a, b)
    assert not board.adjacent(a, b)
    assert board.under(Template(9.0, 5.0, 6.0), [a, b]) == [a]
    firer, peeking = figure("f", 0, 10), figure("p", 11, 9.8)
    assert board.sees(firer, peeking)
    assert board.sees(peeking, firer)
    assert (board.cover(firer, peeking), board.cover(firer, figure("o", 11, 12))) == (2, 0)


def test_cover_shelters_whoever_is_in_or_behind_it_but_not_the_firers_target():
    board = mapped(areas=[{"box": [10, 0, 1, 10], "cover": 3}])
    near, far = figure("near", 11.5, 5), figure("far", 0, 5)
    assert (board.cover(far, near), board.cover(near, far)) == (3, 0)
    assert board.cover(figure("flank", 20, 5), near) == 0
    assert board.cover(far, figure("inside", 10.5, 5)) == 3


def test_remembered_sightlines_stay_right_when_there_are_too_many_to_keep():
    board, a = mapped(walls=[[[10, 0], [10, 36]]]), figure("a", 5, 5)
    places = [(x / 4, y / 4) for x in range(1, 81) if abs(x - 40) > 2 for y in range(1, 31)]
    assert len(places) > MOST_PLACES
    for x, y in places * 2:
        assert board.sees(a, figure("b", x, y)) == (x < 10)


def test_a_remembered_route_is_not_changed_by_whoever_was_given_it():
    board, a = Board(), figure("a", 1, 1)
    for _ in range(2):
        board.route(a, 4.0, 5.0).append((9.0, 9.0))
    assert board.route(a, 4.0, 5.0) == [(1, 1), (4, 5)]


def test_moves_go_round_walls_and_pay_double_for_rough_ground():
    board, a = mapped(walls=[WALL]), figure("a", 7, 6)
    assert 10 < board.move_cost(a, 13.0, 6.0) < 11  # 5 and 5 by the very end of the wall
    marsh = mapped(areas=[{"box": [8, 0, 2, 36], "ground": "rough"}])
    assert marsh.move_cost(a, 13.0, 6.0) == pytest.approx(8)
    marsh.close_in(a, figure("b", 20, 6), 3.0)
    assert a.x == pytest.approx(9, abs=0.001)
    river = mapped(areas=[{"box": [12, 0, 2, 36], "ground": "impassable"}])
    assert river.move_cost(a, 13.0, 6.0) == river.move_cost(a, 20.0, 6.0) == math.inf


@pytest.mark.parametrize(
    ("box", "cost"),
    [
        ([10, 4, 6, 4], 12.45),  # 2.87 to half an inch off a corner, 6.71 along, and 2.87 back
        ([10, 1, 1, 10], 11.0),  # a narrow strip is cheaper to cross
    ],
)
def test_a_route_goes_round_rough_ground_when_that_costs_less(box, cost):
    board, a = mapped(areas=[{"box": box, "ground": "rough"}]), figure("a", 8, 6)
    assert board.move_cost(a, 18.0, 6.0) == pytest.approx(cost, abs=0.01)


def test_an_area_with_no_width_is_refused():
    with pytest.raises(BadInput, match="some width"):
        do(Board(), [], "map-area", points=[[1, 1], [3, 2], [5, 3]], cover=1)


def test_a_fight_that_never_had_a_board_starts_in_the_middle_of_one():
    figures = [figure("a", 0), figure("b", 12)]
    do(Space(), figures, "map-on")
    assert [(each.x, each.y) for each in figures] == [(12, 18), (24, 18)]


def test_tokens_come_onto_the_board_apart_unless_they_are_in_melee():
    crowd = [figure(f"c{n}", 0) for n in range(12)]
    duel = [figure("a", 20), figure("b", 20)]
    duel[1].side = "foes"
    board = do(Space(), crowd + duel, "map-on")
    assert min(board.distance(a, b) for a in crowd for b in crowd if a is not b) >= 2
    assert board.adjacent(*duel)


def test_closing_in_finds_the_door_and_never_passes_a_wall():
    room = [[14, 10], [10, 10], [10, 20], [20, 20], [20, 10], [15.5, 10]]
    board, a, b = mapped(walls=[room]), figure("a", 15, 25), figure("b", 15, 18)
    for _ in range(400):
        before = (a.x, a.y)
        board.close_in(a, b, 0.1)
        assert board.terrain.clear(before, (a.x, a.y))
    assert board.adjacent(a, b)
    board.move(a, 15.0, 19.0)
    board.close_in(a, b, -6.0)
    assert (a.x, a.y) == pytest.approx((15, 19.5))


def test_a_sealed_room_has_no_way_in_or_out_and_closing_in_stops_at_its_wall():
    posts = [[[x, y], [x, y + 1]] for x in range(2, 20, 2) for y in range(2, 20, 4)]
    board = mapped(walls=[*posts, [[25, 25], [30, 25], [30, 30], [25, 30], [25, 25]]])
    outside, inside = figure("o", 22, 27), figure("i", 27, 27)
    assert board.route(outside, 27.0, 27.0) is board.route(inside, 1.0, 1.0) is None
    board.close_in(outside, inside, 6.0)
    assert (outside.x, outside.y) == pytest.approx((24.5, 27))


def test_the_gm_overrules_any_fact_and_can_take_it_back():
    board, a, b = mapped(walls=[WALL]), figure("a", 5, 5), figure("b", 15, 5)
    facts = {"distance": 3, "cover": 1, "sees": True, "adjacent": True}
    board = load_space(do(board, [a, b], "map-overrule", who="a", target="b", **facts).save())

    def found():
        return [board.distance(a, b), board.cover(a, b), board.sees(a, b), board.adjacent(a, b)]

    assert found() == list(facts.values())
    do(board, [a, b], "map-overrule", who="a", target="b")
    assert found() == [10, 4, False, False]


def test_a_fight_switches_to_the_board_and_back_and_keeps_its_drawing():
    a, b, c = figure("a", 0), figure("b", 50), figure("c", 50)
    b.side = c.side = "foes"
    everyone = [a, b, c]
    board = do(Space(), everyone, "map-on")
    assert (board.distance(a, b), board.distance(b, c)) == (50, 2)
    assert all(board.terrain.on_map((f.x, f.y)) for f in everyone)
    do(board, everyone, "map-area", points=[[40, 0], [41, 0], [41, 36], [40, 36]], cover=2)
    off = load_space(do(board, everyone, "map-off").save())
    assert (off.mapped, off.distance(a, b), off.cover(a, b)) == (False, 50, 2)
    board = do(off, everyone, "map-on")
    assert board.cover(a, b) == 2
    assert do(board, everyone, "map-erase", shape=1).cover(a, b) == 0
    assert do(board, everyone, "attack") is None


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        ("map-wall", {"points": [[1, 1]]}, "list of 2"),
        ("map-wall", {"points": [[1, 1], [1, "x"]]}, "must be a number"),
        ("map-wall", {"points": [[1, 1], [1, 99]]}, "off the map"),
        ("map-wall", {"points": [[n % 2, n / 20] for n in range(400)]}, "at most 400"),
        ("map-place", {"who": "a", "x": 3}, "two numbers"),
        ("map-size", {"width": 12}, "a at 20, 5 would be off"),
        ("map-size", {"width": 1e9}, "from 1 to 1000"),
        ("map-erase", {"shape": 7}, "not on the map"),
        ("map-picture", {"picture": "../secret.png"}, "name alone"),
    ],
)
def test_a_bad_act_on_the_map_says_why_and_changes_nothing(name, fields, cause):
    board = mapped(walls=[WALL, WALL])
    before = board.save()
    with pytest.raises(BadInput, match=cause):
        do(board, [figure("a", 20, 5)], name, **fields)
    assert board.save() == before
