"""Where a Club brings trouble, a figure with several cards is asked which it keeps."""

import pytest

from tests.savage.rules.staging import CARDS, Script, given_dice, hero
from tests.savage.setpieces.sets import SWADE, Set
from wilddie.core.data import Fields
from wilddie.core.table import AutoTable


@pytest.mark.parametrize("kept", ["K♣", "Q♥"])
def test_level_headed_chooses_between_a_club_and_a_lower_card(kept):
    s = Set(SWADE, "task", hero(repair=8, edges=["Level Headed"]), trait="repair")
    s.play(str(CARDS[kept]), cards="K♣, Q♥")
    assert s.hero.card == CARDS[kept]


@pytest.mark.parametrize(("drawn", "answers"), [("5♥", [str(CARDS["5♥"])]), ("A♥", [])])
def test_a_bought_card_may_be_kept_in_place_of_a_club(drawn, answers):
    s = Set(SWADE, "task", hero(repair=8), trait="repair")
    s.play(cards="K♣")
    s.piece.field.deck.stack([CARDS[drawn]])
    script = Script(answers, (), False)
    s.piece.act(AutoTable(given_dice(""), script, True), Fields({"do": "redraw", "who": "hero-1"}))
    assert (s.hero.card, script.answers) == (CARDS[drawn], [])
