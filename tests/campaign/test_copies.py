import errno
import sqlite3
from contextlib import closing

import pytest

from tests.campaign.conftest import move
from wilddie.campaign import copies, database
from wilddie.campaign.campaign import Campaign
from wilddie.campaign.database import NotSaved
from wilddie.errors import BadInput


def fill_the_disk(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(copies.os, "fsync", refuse)


@pytest.fixture
def old_file(tmp_path):
    path = tmp_path / "old.wilddie"
    with closing(sqlite3.connect(path)) as connection:
        seat = "INSERT INTO seats VALUES (1, 'GM', 'old key', 1);"
        connection.executescript(f"{database._UPGRADES[0]} {seat} PRAGMA user_version = 1;")
        connection.execute("PRAGMA journal_mode = WAL")
    return path


def test_every_start_makes_a_backup_that_opens(campaign, fight, reopen):
    again = reopen()
    move(again.scene(1), "answer", {"cover": 0})
    (backup,) = copies.backups_of(campaign.path)
    again.restore(backup.read_bytes(), "night")
    assert (again.path.name, again.scene(1).revision) == ("night 2.wilddie", 1)
    again.switch(campaign.path)
    assert again.scene(1).revision == 2


def test_backups_are_pruned_to_the_latest_and_one_a_day(tmp_path, monkeypatch):
    path = tmp_path / "a.wilddie"
    stamps = [f"2030-01-{day:02}-{hour}0000" for day in range(1, 15) for hour in (10, 20)]
    for n, stamp in enumerate([*stamps, *[stamps[-1]] * 12]):
        monkeypatch.setattr(copies.time, "strftime", lambda _, stamp=stamp: stamp)
        copies.back_up(path, str(n).encode(), upgrading=n == 0)
    kept = [int(file.read_text()) for file in copies.backups_of(path)]
    assert kept == [39, 38, 37, 36, 35, 25, 23, 21, 19, 17, 15, 13, 11, 9, 0]


def test_an_older_file_is_backed_up_and_then_upgraded(old_file):
    with closing(Campaign(old_file)) as campaign:
        assert campaign.seats.gm.key == "old key"
        campaign.seats.add("Dana", (3,))
    (backup,) = copies.backups_of(old_file)
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)


def test_with_no_room_for_a_backup_play_goes_on_but_no_upgrade(old_file, reopen, monkeypatch):
    fill_the_disk(monkeypatch)
    assert reopen().backup_failure == "No space left on device"
    before = old_file.read_bytes()
    with pytest.raises(BadInput, match="no backup could be made"):
        Campaign(old_file)
    assert (old_file.read_bytes(), copies.backups_of(old_file)) == (before, [])


def test_a_full_disk_refuses_a_seat_and_keeps_what_was_acknowledged(campaign, reopen):
    pages = campaign._database.row("PRAGMA page_count")[0]
    campaign._database.row(f"PRAGMA max_page_count = {pages}")
    acknowledged = []
    with pytest.raises(NotSaved):
        while True:
            acknowledged.append(campaign.seats.add("x" * 100))
    assert campaign.seats.players() == reopen().seats.players() == acknowledged


@pytest.mark.parametrize("spoil", [lambda _: b"", lambda _: b"name: Ann", lambda b: b[:9000]])
def test_a_bad_export_is_refused_and_leaves_nothing(campaign, spoil):
    with pytest.raises(BadInput, match=r"empty|damaged"):
        campaign.restore(spoil(campaign.export()), "../copy")
    assert copies.campaigns_beside(campaign.path) == [campaign.path]
    assert campaign.scene(1).revision == 0


def test_a_new_campaigns_name_cannot_leave_the_folder(tmp_path):
    assert copies.new_path(tmp_path / "a", "../x/Thursday") == tmp_path / "x Thursday.wilddie"
    for name in ("", "..", "NUL"):
        with pytest.raises(BadInput, match="needs a name"):
            copies.new_path(tmp_path / "a", name)


def test_characters_and_revocation_outlive_a_restart(campaign, reopen):
    id = campaign.shelf("toy").add({"name": "Ann"}, True)
    dana, eli = campaign.seats.add("Dana"), campaign.seats.add("Eli")
    campaign.seats.give(dana.id, (id,))
    campaign.seats.revoke(eli.id)
    again = reopen()
    assert (again.names_of(dana.id, "toy"), again.seats.with_key(eli.key)) == (["Ann"], None)


def test_a_damaged_campaign_names_the_backup_to_go_back_to(tmp_path):
    path = tmp_path / "thursday.wilddie"
    for _ in range(2):
        Campaign(path).close()
    (backup,) = (tmp_path / "thursday.wilddie.backups").iterdir()
    path.write_bytes(b"not a campaign any more")
    with pytest.raises(BadInput, match="damaged") as refusal:
        Campaign(path)
    assert f"put a copy of {backup} under its name" in str(refusal.value)
