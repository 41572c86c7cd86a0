"""A stand-in is replaced where the GM meets it, through the screens' own code with no browser."""

import pytest
from nicegui import ui
from nicegui.events import GenericEventArguments

from tests.savage.rules.casters import mage
from tests.savage.rules.staging import hero, some
from tests.savage.setpieces.sets import DELUXE, SWADE, encounter
from tests.screens import Screen
from wilddie.core.encounter import Encounter
from wilddie.errors import BadInput
from wilddie.widgets.stand_ins import advice_on, behind, figure_stand_ins, replace_behind
from wilddie.widgets.taps import Tap
from wilddie.workshop.stand_ins import marked_words

pytest_plugins = ["tests.screens"]

GRUNT = """Unggoy
Attributes: Agility d6, Smarts d4, Spirit d4, Strength d6, Vigor d12
Skills: Fighting d10, Shooting d6
Pace: 5, Parry: 7, Toughness: 8
"""


def start(campaign, game, name):
    shelf = campaign.shelf(game)
    path = next(path for path in shelf.example_encounters() if path.stem == name)
    return campaign.scene(campaign.start_fight(shelf.example(path)))


def play_until(history, done):
    def played(play):
        entries = []
        while not (play.over or done(play)):
            play = play.auto(history.tactic())
            entries += play.settled
        play.settled = entries
        return play

    history.move(history.revision, played)


def after_initiative(campaign):
    history = start(campaign, "super_spy", "the-defector")
    play_until(history, lambda play: play.scene().round > 1)
    return history


def turn_of(campaign, who):
    history = start(campaign, "savage", "ambush")
    gm = Screen(campaign, history.id)
    with gm.client:
        gm.desk.act({"do": "act-now", "who": who, "anyway": True})
    return gm


def fill(screen, label, typed):
    """A box of the form that is open."""
    box = [it for it in screen._shown(ui.element) if it.props.get("aria-label") == label][-1]
    (listener,) = box._event_listeners.values()
    listener.handler(GenericEventArguments(sender=box, client=screen.client, args=typed))


def shown(screen):
    elements = screen._shown(ui.element)
    return "\n".join(getattr(it, "text", "") or it.props.get("innerHTML", "") for it in elements)


def from_the_log(screen, label):
    entry = next(entry for entry in screen.desk.log() if label in behind(screen.desk, entry))
    assert f'data-replace="{entry["number"]}"' in shown(screen)
    with screen.client:
        replace_behind(screen.desk, entry["number"])


def test_a_weapon_is_replaced_from_the_turn_and_undo_takes_that_back(campaign):
    gm = turn_of(campaign, "jackal-1")
    gm.taps("Replace")
    fill(gm, "Damage", "3d6")
    gm.taps("Save")
    assert "10/20/40, 3d6, AP 2" in shown(gm) and "Replace" not in gm.labels
    kept = campaign.shelf("savage").pack.data["weapons"]["Plasma pistol"]
    assert (kept["damage"], kept["shots"], kept["tags"]) == ("3d6", 50, ["pistol", "semi"])
    gm.desk.undo()
    assert "10/20/40, 2d6, AP 2" in shown(gm) and "Replace" in gm.labels


def test_replacing_a_weapon_in_mid_attack_restarts_it_with_the_new_dice(campaign):
    gm = turn_of(campaign, "jackal-1")
    with gm.client:
        gm.desk.set_real_dice("Covenant", True)
    gm.taps(["1 hit"])
    assert len(gm.desk.question["rolls"][0]["dice"]) == 2
    with gm.client:
        figure_stand_ins(gm.desk, "jackal-1")
    gm.taps("Replace Plasma pistol")
    fill(gm, "Damage", "3d6")
    gm.taps("Save")
    assert gm.desk.drifted
    with gm.client:
        gm.desk.restart_action()
    gm.taps(["1 hit"])
    assert len(gm.desk.question["rolls"][0]["dice"]) == 3


@pytest.mark.parametrize(("label", "typed"), [("Damage", "lots"), ("Range 2", ""), ("AP", "two")])
def test_a_bad_figure_is_refused_in_the_form_and_nothing_is_kept(campaign, label, typed):
    gm = turn_of(campaign, "jackal-1")
    gm.taps("Replace")
    fill(gm, label, typed)
    gm.taps("Save")
    (mistake,) = [it.text for it in gm._shown(ui.element) if it.props.get("role") == "alert"]
    assert ".yaml" not in mistake
    assert campaign.shelf("savage").pack.name == "savage-halo"


def test_armour_is_replaced_from_its_wearer(campaign):
    gm = turn_of(campaign, "jackal-1")
    gm.taps("Vance: rolls and details", "Replace Marine battle dress")
    fill(gm, "Armor", "6")
    gm.taps("Save")
    assert "Parry 4 · Tough 11 (6)" in shown(gm)
    assert "Replace Marine battle dress" not in gm.labels


def test_a_pasted_sheet_plays_in_the_example_from_then_on(campaign):
    gm = turn_of(campaign, "jackal-1")
    gm.taps("Grunt: rolls and details", "Replace Grunt's sheet")
    box = gm._shown(ui.textarea)[-1]
    assert "stand-in" not in box.value
    box.value = GRUNT
    with gm.client:
        next(tap for tap in gm._shown(Tap) if tap.text == "Save")._action()
    (member,) = campaign.shelf("savage").roster()
    assert (member["sheet"]["name"], member["player"]) == ("Grunt", False)
    again = Screen(campaign, start(campaign, "savage", "ambush").id)
    assert "Parry 7 · Tough 8" in shown(again)
    again.taps("Grunt: rolls and details")
    assert "Replace Grunt's sheet" not in again.labels


def test_a_shield_is_the_packs_unless_the_sheet_gives_its_strength(campaign):
    shelf = campaign.shelf("savage")
    plain = hero("Plain", abilities=["Energy Shield"])
    own = {**hero("Own", abilities=[{"name": "Energy Shield", "value": 3}]), "mark": "stand-in"}
    sides = {"Heroes": [some(own)], "Foes": [some(plain)]}
    gm = Screen(campaign, campaign.start_fight(Encounter("Shields", shelf.pack, sides)))
    with gm.client:
        for who in ("own-1", "plain-1"):
            gm.desk.act({"do": "damage", "who": who, "damage": "1"})
    ways = [list(behind(gm.desk, entry)) for entry in gm.desk.log() if marked_words(entry)]
    assert ways == [["Own's sheet"], ["Energy Shield"]]
    from_the_log(gm, "Energy Shield")
    fill(gm, "Its figure", "9")
    gm.taps("Save")
    assert gm.desk.scene.by_id["plain-1"].can.energy_shield.amount == 9


def test_a_creature_is_replaced_before_it_is_summoned(campaign):
    shelf = campaign.shelf("savage")
    shelf.use_pack(SWADE)
    sides = {"Heroes": [some(mage("Summon Ally"))], "Foes": [some(hero("Foe"))]}
    gm = Screen(campaign, campaign.start_fight(Encounter("Circle", shelf.pack, sides)))
    with gm.client:
        gm.desk.act({"do": "act-now", "who": "hero-1", "anyway": True})
        gm.desk.set_real_dice("Heroes", True)
    gm.taps(next(label for label in gm.labels if label.startswith("Summon Ally")))
    gm.taps("Replace Attendant")
    fill(gm, "Size", "2")
    gm.taps("Save")
    assert "Replace Attendant" not in gm.labels
    with gm.client:
        gm.desk.answer({"do": "cast", "power": "Summon Ally"})
        gm.desk.answer("5 5")
    sheet = gm.desk.scene.by_id["attendant-1"].profile.sheet
    assert (sheet["size"], sheet.get("mark", "")) == (2, "")
    assert shelf.pack.data["powers"]["Summon Ally"]["forms"]["Sentinel"]["body"]["mark"]


def test_a_beasts_own_claws_are_not_taken_for_the_powers(campaign):
    shelf = campaign.shelf("savage")
    shelf.use_pack(SWADE)
    beast = hero("Bear", weapons=[{"name": "Claws", "damage": "Str+d6"}])
    sides = {"Heroes": [some(hero())], "Foes": [some(beast)]}
    gm = Screen(campaign, campaign.start_fight(Encounter("Den", shelf.pack, sides)))
    gm.taps("Bear: rolls and details")
    assert not [label for label in gm.labels if label.startswith("Replace")]


def test_a_set_pieces_table_is_replaced_from_its_board(campaign):
    campaign.shelf("savage").use_pack(DELUXE)
    id = campaign.start_set_piece(encounter(DELUXE, "battle", hero(), hero("Foe")))
    gm = Screen(campaign, id)
    gm.taps("Replace heroics")
    fill(gm, "Heroics 1: Damage", "5d6")
    gm.taps("Save")
    rows = gm.desk.scene.rules.heroics
    assert [(row.damage, row.mark) for row in rows[:2]] == [("5d6", ""), ("3d6", "")]
    assert "Replace heroics" not in gm.labels


def test_a_setting_is_replaced_from_the_result_that_used_it(campaign):
    gm = Screen(campaign, after_initiative(campaign).id)
    from_the_log(gm, "initiative die")
    gm.taps(("d12", -1), "Save")
    assert gm.desk.scene.book.initiative_die == 12


def test_torgs_armour_is_replaced_from_its_wearer(campaign):
    gm = Screen(campaign, start(campaign, "torg", "cathedral-bomb").id)
    who = next(who for who in gm.desk.scene.fighters if who.armor and who.armor.mark)
    opener = next(label for label in gm.labels if label.startswith(f"{who.sheet['name']}:"))
    gm.taps(opener, f"Replace {who.armor.name}")
    fill(gm, "Adds to Toughness", "7")
    gm.taps("Save")
    armour = gm.desk.scene.named(who.id).armor
    assert (armour.add, armour.mark) == (7, "")


@pytest.mark.parametrize(
    ("game", "name"),
    [("savage", "roadblock"), ("torg", "storm-in-the-ferns"), ("super_spy", "the-defector")],
)
def test_each_stand_in_in_a_result_can_be_replaced_or_says_why_not(campaign, game, name):
    history = start(campaign, game, name)
    play_until(history, lambda play: play.scene().round > 1)
    desk = Screen(campaign, history.id).desk
    marked = [entry for entry in desk.log(1000) if marked_words(entry)]
    assert marked
    assert [it for it in marked if not (behind(desk, it) or advice_on(desk, it))] == []


def test_a_phone_is_offered_nothing_to_replace(campaign):
    history = after_initiative(campaign)
    name = history.play.figures()[0].name
    phone, gm = Screen(campaign, history.id, name), Screen(campaign, history.id)
    assert "stand-in" in shown(phone) and "data-replace" in shown(gm)
    assert "data-replace" not in shown(phone)


def test_an_entry_that_is_not_there_is_refused(campaign):
    gm = turn_of(campaign, "jackal-1")
    for number in (-1, 10**6):
        with pytest.raises(BadInput):
            replace_behind(gm.desk, number)


def test_a_sample_hero_is_rebuilt_from_its_check(campaign):
    crew = [member["sheet"] for member in campaign.shelf("future_imperfect").example_characters()]
    id = campaign.start_ledger("future_imperfect", "Crew", crew)
    gm, phone = Screen(campaign, id), Screen(campaign, id, "Harold")
    gm.desk.act({"do": "start-night"})
    gm.taps("Harold", "Replace", "Name, race and traits")
    next(box for box in gm._shown(ui.input) if box.props["label"] == "Strength").value = "4d12"
    gm.taps("Save", "Approve the rebuild")
    assert gm.desk.scene.crew.heroes["harold"].sheet["traits"]["strength"]["die"] == "d12"
    assert "Replace" not in gm.labels + phone.labels
