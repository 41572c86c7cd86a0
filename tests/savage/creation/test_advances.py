import pytest

FOCUSES = [f"knowledge (topic {n})" for n in range(20)]


def career(*last, after=0, **changes):
    """`after` Advances that each buy a new skill, and then the given ones."""
    advances = [*({"skills": [focus]} for focus in FOCUSES[:after]), *last]
    skills = dict.fromkeys(FOCUSES[:after], 4) | changes.pop("skills", {})
    return {"advances": advances, "skills": skills, **changes}


@pytest.mark.parametrize(
    ("bought", "skills", "rules"),
    [
        (["repair"], {"repair": 4}, []),
        (["Shooting"], {"shooting": 12}, []),
        (["fighting", "notice"], {"fighting": 8, "notice": 8}, ["SC-ADV-3"]),
        (["fighting", "repair"], {"fighting": 8, "repair": 4}, ["SC-ADV-3"]),
        (["fighting", "fighting"], {"fighting": 10}, ["SC-ADV-3"]),
        (["fighting", "driving"], {"fighting": 8, "driving": 6, "athletics": None}, []),
        (["repair"], {}, ["SC-ADV-3"]),
        (["reapir"], {}, ["SC-ADV-3"]),
        (["guts"], {}, ["SH-CHAR-7"]),
        (["throwing"], {"throwing": 10}, []),
        (["throwing"], {"throwing": 12}, ["SH-CHAR-7"]),
        (["throwing"], {}, ["SC-ADV-3"]),
    ],
)
def test_an_advance_spent_on_skills(bought, skills, rules, cited):
    assert cited(**career({"skills": bought}, skills=skills)) == rules


def test_half_an_advance_gets_a_warning(cited):
    assert cited("warning", **career({"skills": "fighting"}, skills={"fighting": 8})) == [
        "SH-CHAR-10"
    ]


def test_traits_stop_at_d12(cited):
    twice = [{"skills": ["shooting"]}] * 2
    assert cited(**career(*twice, skills={"shooting": "12+1"})) == ["SC-ADV-4"]


def test_a_legendary_edge_goes_beyond_d12(cited):
    edge = "Professional (Shooting)"
    advances = [{"skills": ["shooting"]}, {"edge": edge}]
    sheet = career(*advances, after=14, skills={"shooting": "12+1"}, edges=["Sniper", edge])
    assert cited(**sheet) == []


@pytest.mark.parametrize(("after", "rules"), [(2, ["SH-EDGE-dodge"]), (3, [])])
def test_the_fourth_advance_is_the_first_at_seasoned(after, rules, cited):
    assert cited(**career({"edge": "Dodge"}, after=after, edges=["Sniper", "Dodge"])) == rules


def test_an_edge_is_judged_by_the_traits_of_its_moment(cited):
    edge, step = {"edge": "Robust"}, {"attribute": "Vigor"}
    now = {"attributes": {"vigor": 8}, "edges": ["Sniper", "Robust"]}
    assert cited(**career(step, edge, **now)) == []
    assert cited(**career(edge, step, **now)) == ["SH-EDGE-robust"]
    assert cited("notice", **career(step, edge, **now)) == ["SH-CHAR-8"]


def test_creation_is_costed_with_the_attributes_of_that_time(cited):
    now = {"attributes": {"strength": 6}, "skills": {"survival": 4, "athletics": 6}}
    assert cited(**career({"attribute": "strength"}, **now)) == ["SH-CHAR-3"]


def test_the_free_edge_is_judged_at_creation(cited):
    assert cited(**career({"skills": ["shooting"]})) == ["SH-CHAR-4"]


def test_throwing_rises_from_the_agility_of_its_moment(cited):
    throwing, agility = {"skills": ["throwing"]}, {"attribute": "agility"}
    now = {"attributes": {"agility": 10}, "skills": {"throwing": 12}}
    assert cited(**career(agility, throwing, **now)) == []
    assert cited(**career(throwing, agility, **now)) == ["SH-CHAR-7"]


@pytest.mark.parametrize(
    ("first", "second", "legal"),
    [(1, 3, False), (3, 4, True), (4, 7, False), (15, 16, True), (16, 17, False), (16, 18, True)],
)
def test_how_often_an_attribute_may_rise(first, second, legal, cited):
    sheet = career(after=second - 2, attributes={"vigor": 10})
    for number in (first, second):
        sheet["advances"].insert(number - 1, {"attribute": "vigor"})
    assert cited(**sheet) == ([] if legal else ["SC-ADV-3"])


@pytest.mark.parametrize(
    ("taken", "xp", "level"),
    [
        (1, 4, "error"),
        (1, 9, ""),
        (1, 10, "warning"),
        (16, 89, ""),
        (17, 89, "error"),
        (17, 90, ""),
    ],
)
def test_experience_earns_advances(taken, xp, level, problems):
    found = problems(**career(after=taken, xp=xp))
    assert [(p.level, p.rule) for p in found] == [(level, "SC-ADV-1")] * bool(level)


@pytest.mark.parametrize(
    ("bought", "held", "rules"),
    [
        (["Quick"], [], ["SC-ADV-3"]),
        (["Noble"], ["Noble"], ["SH-BAN-2"]),
        (["Dodge", "Improved Dodge"], ["Improved Dodge"], []),
        (["Improved Dodge", "Dodge"], ["Dodge", "Improved Dodge"], ["SH-EDGE-improved-dodge"]),
        (["Quick", "Quick"], ["Quick"], ["SH-EDGE-quick"]),
        (["Ace", "Front Line Infantry"], ["Ace", "Front Line Infantry"], ["SH-CHAR-5"]),
        (["Accurate Attack"], ["Accurate Attack (Shooting)"], []),
        (["Accurate Attack"], ["Accurate Attack (Fighting)"], ["SH-EDGE-accurate-attack"]),
    ],
)
def test_advances_spent_on_edges(bought, held, rules, cited):
    advances = [{"edge": edge} for edge in bought]
    assert cited(**career(*advances, after=11, edges=["Sniper", *held])) == rules


def test_an_improved_edge_follows_the_same_choice(cited):
    def found(weapon):
        edges = ["Trademark Weapon (Vera)", f"Improved Trademark Weapon ({weapon})"]
        return cited(**career(*({"edge": e} for e in edges), after=7, edges=["Sniper", *edges]))

    assert found("Vera") == []
    assert found("knife") == ["SC-EDGE-trademark-weapon"]


def test_luck_cannot_be_bought_over_bad_luck(cited):
    sheet = career({"edge": "Luck"}, edges=["Sniper", "Luck"], hindrances=["Bad Luck"])
    assert cited(**sheet) == ["SH-HIND-bad-luck"]


@pytest.mark.parametrize(
    "advance",
    [{}, {"attribute": "luck"}, {"attribute": "strength"}, {"edge": "Sniper", "attribute": "x"}],
)
def test_an_advance_that_makes_no_sense_is_an_error(advance, cited):
    assert "SC-ADV-3" in cited(**career(advance))
