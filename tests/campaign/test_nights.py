import pytest
from markdown_it import MarkdownIt

from tests.campaign.conftest import move
from wilddie.campaign.database import NotSaved
from wilddie.campaign.nights import company_in
from wilddie.campaign.recap import recap
from wilddie.core.encounter import Encounter, Troop
from wilddie.core.entries import Entry
from wilddie.core.play import HIDDEN
from wilddie.errors import Refused

MARKUP = "1. <b>*Cy*</b> ![x](y) `z`\n# &amp; |"


@pytest.fixture
def nights(campaign):
    campaign.shelf("toy").add_all([({"name": "Ann"}, True), ({"name": "Cy"}, True)])
    return campaign.nights("toy")


def kept(nights):
    return {member.name: member.kept for member in company_in(nights).members}


def begin(campaign, name="Duel", **options):
    sides = {"Heroes": [Troop({"name": "Ann"})], "Foes": [Troop({"name": "Bob"})]}
    encounter = Encounter(name, campaign.shelf("toy").pack, sides)
    return campaign.scene(campaign.start_fight(encounter, **options))


def test_wounds_carry_from_fight_to_fight_and_to_next_week(campaign, nights, reopen):
    move(nights, "answer", {"do": "start-night", "absent": ["character-2"]})
    first = begin(campaign)
    assert (first.play.scene().luck["ann"], campaign.in_play()) == (3, first)
    move(first, "act", {"who": "ann", "hits": 2, "luck": 1})
    with pytest.raises(Refused, match="still in a fight"):
        move(nights, "act", {"do": "rest", "who": "character-1"})
    second = begin(campaign).play.scene()
    assert (second.hits["ann"], second.luck["ann"]) == (2, 1)
    campaign.come_back("toy")
    assert campaign.in_play() is nights
    move(nights, "answer", {"do": "end-night", "xp": 2})
    assert kept(reopen().nights("toy")) == {"Ann": {"hits": 2, "luck": 1, "xp": 2}, "Cy": {}}


def test_a_fight_begins_together_with_its_link_to_the_night_or_not_at_all(campaign, nights):
    move(nights, "answer", {"do": "start-night"})
    scenes, revision, heard = campaign.scenes(), nights.revision, []
    campaign.watch(lambda: heard.append(campaign.in_play().name))
    campaign._database.write(
        "CREATE TEMP TRIGGER full BEFORE INSERT ON steps WHEN new.number > 0"
        " BEGIN SELECT abs(-9223372036854775808); END"
    )
    with pytest.raises(NotSaved):
        begin(campaign)
    assert (campaign.scenes(), nights.revision, heard) == (scenes, revision, [])
    campaign._database.write("DROP TRIGGER full")
    assert (begin(campaign).id, set(heard)) == (company_in(nights).fight, {"Duel"})


def test_with_no_night_running_a_fight_is_a_one_off(campaign, nights):
    assert begin(campaign).play.scene().luck["ann"] == 2
    assert company_in(nights).fight == 0


def test_a_latecomer_is_dealt_in_once_and_undo_takes_the_night_back(nights):
    move(nights, "answer", {"do": "start-night", "absent": ["character-2"]})
    for present in (True, False, True):
        move(nights, "act", {"do": "attend", "who": "character-2", "present": present})
    assert kept(nights)["Cy"] == {"luck": 3}
    for _ in range(4):
        nights.undo(nights.revision)
    assert (kept(nights), company_in(nights).night) == ({"Ann": {}, "Cy": {}}, 0)


def test_the_company_follows_the_roster_without_drawing_the_phones(campaign, nights):
    move(nights, "answer", {"do": "start-night"})
    campaign.scene(1).move(0, lambda play: play.answer({"cover": 0}))
    shelf = campaign.shelf("toy")
    shelf.set_deleted(1, True)
    assert list(kept(nights)) == ["Cy"]
    shelf.set_deleted(1, False)
    shelf.change(1, {"name": "Annie"}, True)
    assert kept(nights)["Annie"] == {"luck": 3}
    assert campaign.in_play().id == 1


def test_a_deleted_fight_does_not_hold_the_company(campaign, nights):
    move(nights, "answer", {"do": "start-night"})
    campaign.set_deleted(begin(campaign).id, True)
    campaign.come_back("toy")
    assert (company_in(nights).fight, kept(nights)["Ann"]) == (0, {"luck": 3})


def test_foes_can_start_hidden(campaign):
    fight = begin(campaign, hidden=True)
    assert (fight.play.veil("ann"), fight.play.veil("bob")) == ("", HIDDEN)


def test_a_recap_leaves_out_the_rounds_in_which_nobody_was_hurt(campaign, nights, monkeypatch):
    told = [("Round 1", "heading"), ("Round 2", "heading"), ("Bob falls", "harm")]
    told += [("Round 3", "heading"), ("Ann wins", "heading")]
    move(nights, "answer", {"do": "start-night"})
    fight = begin(campaign)
    entries = [{**Entry(None, what).tone(tone).data, "number": 0} for what, tone in told]
    monkeypatch.setattr(fight, "log", lambda: entries)
    lines = [line for line in recap(campaign, nights, 1).splitlines() if line]
    assert lines[-4:] == ["### Round 2", "- Bob falls", "### Ann wins", "### Afterwards"]


def test_a_recap_says_when_harm_was_shrugged_off_or_amended(campaign, nights, monkeypatch):
    move(nights, "answer", {"do": "start-night"})
    fight = begin(campaign)
    ann, bob = fight.play.figures()
    told = [Entry(bob, "damage", "1 wound").at(ann).tone("harm"), Entry(ann, "block", "no harm")]
    told += [Entry(ann, "swing", "a miss").at(bob), Entry(ann, "notice", "a success")]
    entries = [{**entry.data, "number": 0} for entry in told]
    monkeypatch.setattr(fight, "log", lambda: [*entries, {**entries[0], "amended": True}])
    assert [line for line in recap(campaign, nights, 1).splitlines() if line][-4:-1] == [
        "- Bob: damage → Ann, 1 wound",
        "- Ann: block, no harm",
        "- Bob: damage → Ann, 1 wound (amended later)",
    ]


def test_the_night_does_not_tell_players_a_fights_name(campaign, nights):
    move(nights, "answer", {"do": "start-night"})
    fight = begin(campaign, "The traitor strikes", hidden=True)
    assert nights.seen_log(nights.sitting(["Ann"]))[-1]["what"] == "A fight"
    assert "traitor" not in recap(campaign, nights, 1)
    move(fight, "with_veil", ["bob"], "")
    assert "## A fight: The traitor strikes" in recap(campaign, nights, 1)


def test_a_recap_holds_one_night_and_users_text_stays_text(campaign, nights):
    campaign.shelf("toy").change(2, {"name": MARKUP}, True)
    move(nights, "answer", {"do": "start-night"})
    begin(campaign, "The bridge")
    campaign.come_back("toy")
    move(nights, "answer", {"do": "end-night"})
    move(nights, "answer", {"do": "start-night"})
    text = recap(campaign, nights, 1)
    assert "## A fight: The bridge" in text
    assert "- Ann: attended, 0 hits, 3 luck, 1 xp" in text
    assert "night 2" not in text
    inline = [token.children for token in MarkdownIt().parse(text) if token.type == "inline"]
    assert {token.type for line in inline for token in line} == {"text"}
    assert inline[-1][0].content.startswith(" ".join(MARKUP.split()))
    with pytest.raises(Refused, match="no game night 3"):
        recap(campaign, nights, 3)
