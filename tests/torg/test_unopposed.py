"""Which dice the GM may type in place of an answer."""

from tests.torg.stage import BARON, INES, Stage, attack
from wilddie.games.torg.screens.unopposed import dice_next


def test_only_the_roll_that_a_defence_or_a_counter_holds_up():
    stage = Stage([INES], [BARON], cards=["V; H"], defending=True)
    assert dice_next(stage.play) is None
    stage.do(attack("ines"))
    assert dice_next(stage.play)["who"] == "baron"
    assert dice_next(stage.play.with_real_dice("Villains", False)) is None
    stage.do("no", "2").take("possibility")
    found = dice_next(stage.play)
    assert (found["who"], found["instead"]) == ("baron", "let it be rolled")
