import pytest

from tests.campaign.toy.game import Duel
from wilddie.campaign.campaign import Missing
from wilddie.campaign.database import NotSaved
from wilddie.campaign.history import Stale
from wilddie.errors import BadInput, Refused


def answer(fight, *answers):
    for given in answers:
        fight.move(fight.revision, lambda play, given=given: play.answer(given))


def say(fight, words):
    fight.move(fight.revision, lambda play: play.act({"say": words}))


def totals(fight, since=0):
    return [entry["totals"][0] for entry in fight.log(since)]


def test_a_fight_carries_on_in_the_middle_of_a_question(fight, reopen):
    answer(fight, {}, "2", {}, "5")
    again = reopen().scene(1)
    assert (again.revision, again.play.question["purpose"], totals(again)) == (5, "block", [2, 5])
    answer(again, "no")
    assert again.play.scene().hits == {"ann": 1, "bob": 0}


def test_undo_and_redo_raise_the_revision_and_run_no_rules(fight, monkeypatch):
    answer(fight, {}, "2")
    before = (fight.play.question, fight.log())
    answer(fight, {})
    after = (fight.play.question, fight.log())
    monkeypatch.setattr(Duel, "__init__", None)
    fight.undo(4)
    assert (fight.play.question, fight.log()) == before
    fight.redo(5)
    assert (fight.play.question, fight.log(), fight.revision) == (*after, 6)


def test_a_step_after_undo_replaces_what_was_undone(fight, reopen):
    answer(fight, {}, "1", {}, "2", {})
    for _ in range(4):
        fight.undo(fight.revision)
    answer(fight, "3", {})
    again = reopen().scene(1)
    assert totals(again) == [3]
    with pytest.raises(Refused, match="nothing to redo"):
        again.redo(again.revision)


def test_the_log_is_read_from_any_entry_or_from_its_end(fight):
    answer(fight, {}, "1", {}, "2", {}, "3", {}, "1")
    assert [totals(fight, n) for n in (0, 2, 9, -1, -3, -9)] == [
        *([1, 2, 3, 1], [3, 1], []),
        *([1], [2, 3, 1], [1, 2, 3, 1]),
    ]
    assert [entry["number"] for entry in fight.log(-2)] == [2, 3]


def test_a_stale_or_bad_move_changes_nothing_and_tells_nobody(fight):
    told = []
    fight.watch(lambda: told.append(fight.revision))
    for move in (fight.undo, fight.redo, lambda at: fight.move(at, lambda play: play.answer({}))):
        with pytest.raises(Stale):
            move(0)
    with pytest.raises(BadInput, match="cover"):
        answer(fight, {"cover": 99})
    answer(fight, {})
    assert told == [2]


def test_a_full_disk_refuses_the_step_and_keeps_all_before_it(campaign, fight, reopen):
    campaign._database.rows("PRAGMA max_page_count = 1")
    said = []
    with pytest.raises(NotSaved, match="full"):
        for number in range(100):
            say(fight, str(number))
            said.append(str(number))
    assert fight.revision == 1 + len(said)
    assert [entry["what"] for entry in reopen().scene(1).log()] == said


def test_the_database_works_no_harder_for_a_step_late_in_a_long_fight(campaign, fight):
    connection = campaign._database._connection
    connection.execute("PRAGMA synchronous = OFF")

    def instructions_after(steps):
        for _ in range(steps):
            say(fight, "on")
        counted = []
        connection.set_progress_handler(lambda: counted.append(1), 1)
        for _ in range(20):
            say(fight, "on")
            fight.log(-40)
        connection.set_progress_handler(None, 1)
        return len(counted)

    instructions_after(100)  # some versions of SQLite count a few more in the first sample
    assert instructions_after(0) == instructions_after(600) > 0


def test_a_fight_keeps_its_pack_until_it_adopts_another_and_undo_takes_that_back(campaign, reopen):
    campaign.shelf("toy").save_own_pack("extends: toy\nneed: 6\n")
    again = reopen()
    fight = again.scene(1)
    assert fight.play.scene().need == 4
    fight.adopt(0, again.shelf("toy").pack)
    assert (fight.play.scene().need, again.scenes()[0].rules) == (6, "house-rules")
    fight.undo(1)
    assert (fight.play.scene().need, again.scenes()[0].rules) == (4, "toy")


def test_a_deleted_fight_can_be_brought_back_and_the_demo_is_added_once(campaign, fight):
    campaign.set_deleted(1, True)
    campaign.add_demo()
    assert campaign.scenes() == []
    with pytest.raises(Missing):
        campaign.scene(1)
    campaign.set_deleted(1, False)
    assert campaign.scene("1") is fight
