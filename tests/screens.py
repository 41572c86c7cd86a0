"""A screen's own code with no browser, to count taps cheaply. PYTEST_DONT_REWRITE"""

from contextlib import closing
from unittest.mock import patch
from uuid import uuid4

import pytest
from nicegui import Client, app, ui
from nicegui.page import page
from starlette.requests import Request

from wilddie.campaign.campaign import Campaign
from wilddie.widgets.desk import Desk
from wilddie.widgets.screens import screens_for
from wilddie.widgets.seat_desk import SeatDesk
from wilddie.widgets.taps import Tap

_NO_QUERY = {"type": "http", "path": "/", "query_string": b"", "headers": []}


def blank_page():
    return Client(page(""), request=Request(_NO_QUERY))


def give_seat(campaign, game, *names):
    """A name that the roster lacks is added to it."""
    shelf = campaign.shelf(game)
    known = {member["sheet"]["name"]: member["id"] for member in shelf.roster()}
    ids = [known.get(name) or shelf.add({"name": name}, False) for name in names]
    with patch("secrets.token_hex", lambda _: uuid4().hex):  # no two seats may share a key
        return campaign.seats.add("A player", tuple(ids))


class Screen:
    """The GM's page, or with `names` a phone's. A refused tap fails the test."""

    def __init__(self, campaign, id, *names):
        history = campaign.scene(id)
        shelf, screens = campaign.shelf(history.game), screens_for(history.game)
        if names:
            give_seat(campaign, history.game, *names)
        self.client = blank_page()
        with self.client:
            self.desk = (
                SeatDesk(history, shelf, lambda: [*names]) if names else Desk(history, shelf)
            )
            (screens.seat if names else screens.scene)(self.desk)

    def _shown(self, kind):
        return [
            each
            for each in self.client.layout.descendants()
            if isinstance(each, kind) and all(e.visible for e in each.ancestors(include_self=True))
        ]

    @property
    def labels(self):
        return [tap.props["aria-label"] for tap in self._shown(Tap)]

    def taps(self, *labels):
        """Tap each in turn, and say how many that was. A list is typed into the box for dice.

        A dict gives how a box's label begins, and what to type in it. Of several alike the first
        is tapped, or with a pair such as `("Attack", -1)` another.
        """
        for label in labels:
            if isinstance(label, list):
                (box,) = [b for b in self._shown(ui.input) if "dice" in b.props["label"].lower()]
                box.value, label = " / ".join(label), "Enter"
            elif isinstance(label, dict):
                ((name, typed),) = label.items()
                box = [b for b in self._shown(ui.input) if b.props["label"].startswith(name)][-1]
                with self.client:
                    box.value, label = typed, ("Enter", -1)
            label, nth = label if isinstance(label, tuple) else (label, 0)
            tap = [tap for tap in self._shown(Tap) if tap.props["aria-label"] == label][nth]
            with self.client:
                tap._action()
            assert "notice" not in self.client.storage
        return len(labels)


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    def fail(error):
        raise error

    monkeypatch.setattr(app, "handle_exception", fail)
    monkeypatch.setattr(Client, "run_javascript", lambda *_, **__: None)
    monkeypatch.setattr(Desk, "afterwards", lambda *_: None)  # there is no loop to wait in
    monkeypatch.setattr("secrets.token_hex", lambda _: "fixed")
    before = set(Client.instances)
    with closing(Campaign(tmp_path / "test.wilddie")) as opened:
        yield opened
        for id in set(Client.instances) - before:
            Client.instances[id].delete()
