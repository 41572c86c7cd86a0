"""A board with no GM tools, as a player's page has it, told whatever a browser might send."""

import json

import pytest
from nicegui import Client, ui
from nicegui.events import GenericEventArguments

from wilddie.core.board import Board
from wilddie.core.space import Space
from wilddie.widgets.board import BoardView
from wilddie.widgets.board_pieces import Token

TOKENS = [Token("ann", "Ann", "Us", 2, 2, movable=True), Token("bob", "Bob", "Them", 9, 2)]


@pytest.fixture
def client():
    with Client(ui.page("/board")) as made:
        yield made
    made.delete()


def tell(board, gesture):
    """Returns the notice that it led to, if any."""
    board._heard(GenericEventArguments(sender=board, client=board.client, args=gesture))
    notices = [e for e in board.client.elements.values() if "wd-notice" in e.classes]
    return notices[0].default_slot.children[0].text if notices else ""


@pytest.mark.parametrize(
    ("gesture", "why"),
    [
        ({"do": "wall", "from": [1, 1], "to": [5, 5]}, "Only the GM"),
        ({"do": "map"}, "Only the GM"),
        ({"do": "mark", "token": "bob", "mark": "Down"}, "Only the GM"),
        ({"do": "overrule", "token": "ann", "other": "bob"}, "Only the GM"),
        ({"do": "move", "token": "bob", "to": [3, 3]}, "Bob cannot be moved"),
        ({"do": "tap", "token": "lurker"}, "not on the board"),
        ({"do": "move", "token": "ann", "to": ["far", 3]}, "must be a number"),
        ("move", "named fields"),
    ],
)
def test_what_a_player_may_not_do_is_refused(client, gesture, why):
    heard = []
    board = BoardView(
        moved=lambda *move: heard.append(move), tapped=heard.append, marks={"Down": heard.append}
    )
    board.show(Board(), TOKENS)
    assert why in tell(board, gesture)
    tell(board, {"do": "move", "token": "ann", "to": [3, 4]})
    assert heard == [("ann", 3, 4)]


def test_only_the_tokens_given_are_sent(client):
    space, board = Board(), BoardView()
    space.declare_cover(TOKENS[0].figure(), TOKENS[1].figure(), 2)
    board.show(space, TOKENS[:1])
    assert "ann" in json.dumps(board.props) and "bob" not in json.dumps(board.props).lower()
    board.show(Space(), TOKENS)
    assert "ann" not in json.dumps(board.props).lower()
