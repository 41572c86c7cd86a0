"""Drink, study, a rigged charge, nausea and a Dependency, across fights and hours."""

import pytest

from tests.savage.evening.test_nights import DOC, EVENING, Night
from tests.savage.rules import staging
from tests.savage.rules.casters import mage
from tests.savage.rules.staging import Stage, foe, hero
from wilddie.core.packfile import load_pack
from wilddie.errors import Forbidden, Refused

SWADE = load_pack("savage-swade")


class Camp(Night):
    def __init__(self, ann):
        self.sheets = [ann, hero(DOC["name"])]
        super().__init__(self.sheets, SWADE)

    def fight(self):
        stage = Stage(self.sheets, foe(vigor=12), distance=5)
        for member in self.company.members:
            EVENING.bring(stage.fight, f"{member.id}-1", member)
        return stage

    def win(self, stage):
        stage.set("foe", fate="dead").step()
        self.come_back(stage)

    def hours(self, count):
        """Her Fatigue after each."""
        return [self.do("hour") and self.ann.kept["fatigue"] for _ in range(count)]


@pytest.fixture(autouse=True)
def swade(monkeypatch):
    monkeypatch.setattr(staging, "PACK", SWADE)


def test_a_drink_lasts_an_hour_through_a_fight_and_then_tires_for_four():
    night = Camp(hero("Ann", edges=["Liquid Courage"]))
    night.do("drink", who="ann")
    with pytest.raises(Refused, match="sober"):
        night.do("drink", who="ann")
    stage = night.fight()
    assert stage.hurt(1, who="ann").needs == [6]
    night.win(stage)
    assert night.do("roll", "3 1", who="ann", trait="smarts").totals == [2]
    assert night.hours(5) == [1, 1, 1, 1, 0]
    assert night.fight().hurt(1, who="ann").needs == [5]


def test_other_fatigue_clears_by_the_hour_beside_a_hangover():
    night = Camp(hero("Ann", edges=["Liquid Courage"]))
    night.do("drink", who="ann")
    night.do("hour")
    night.do("roll", "2 2", who="ann", task="hazard")
    assert night.hours(4) == [1, 1, 1, 0]


def test_a_studied_skill_is_kept_and_a_retry_waits_an_hour():
    night = Camp(hero("Ann", smarts=10, edges=["Jack-of-All-Trades"]))
    study = {"who": "ann", "task": "study", "aids": "Science"}
    night.do("roll", "4 1", **study)
    with pytest.raises(Forbidden, match="an hour"):
        night.do("roll", **study)
    night.do("hour")
    night.do("roll", "8 1", **study)
    night.win(night.fight())
    log = night.do("roll", "3 1", who="ann", trait="science")
    assert (log.sides, log.totals) == ([[6, 6]], [3])


def test_a_charge_rigged_beforehand_serves_for_one_fight():
    night = Camp(hero("Ann", repair=10, athletics=6, edges=["McGyver"]))
    night.do("roll", "8 1", who="ann", task="rig")
    night.do("hour")
    assert night.fight().shoot("3 5 ...", "ann", weapon="Rigged charge").sides[1] == [6, 6]
    night.win(night.fight())
    assert "Rigged charge" not in [weapon.name for weapon in night.fight().ann.profile.weapons]


def test_going_without_water_tires_an_aquarian_daily():
    night = Camp(hero("Ann", ancestry="Aquarian"))
    night.do("days", days=2, answers=[["ann"]])
    assert (night.hours(1), night.doc.kept["fatigue"]) == ([2], 0)
    night.do("days", days=1, answers=[[]])
    assert night.ann.kept["fatigue"] == 0


def test_a_doubled_hour_s_power_is_kept_between_acts():
    night = Camp(mage("Darksight", name="Ann", edges=["Concentration"]))
    night.do("cast", "4 1", who="ann", power="Darksight", targets=["ann"])
    assert [night.do("hour") and len(night.ann.kept["spells"]) for _ in range(2)] == [1, 0]
