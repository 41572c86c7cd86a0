"""A player's pages, drawn with no browser."""

from nicegui import ui

from tests.screens import blank_page, campaign, give_seat  # noqa: F401 (a fixture)
from wilddie.web.character import CharacterPage
from wilddie.web.seat import Visit, seat_page


def links(campaign, seat, tv):  # noqa: F811
    with blank_page() as client:
        seat_page(Visit(campaign, seat, False), tv)
    return [each.props["href"] for each in client.layout.descendants() if each.tag == "a"]


def test_before_play_a_phone_has_its_characters_and_the_rules_and_a_tv_has_neither(campaign):  # noqa: F811
    seat = give_seat(campaign, "torg", "Ann")
    wanted = {"/seat/character?game=torg&id=1", "/seat/reference?game=torg"}
    assert wanted <= set(links(campaign, seat, False))
    assert links(campaign, seat, True) == ["/seat"]


def test_a_preview_says_that_it_is_one(campaign):  # noqa: F811
    seat = give_seat(campaign, "torg", "Ann")
    campaign.nights("torg")
    for previewed, title in ((True, "Preview: Ann"), (False, "Ann")):
        with blank_page() as client:
            seat_page(Visit(campaign, seat, previewed), False)
        assert client.title == f"{title} · wilddie"


def test_typing_a_name_with_a_full_disk_says_so_and_keeps_the_name(campaign):  # noqa: F811
    with blank_page() as client:
        page = CharacterPage(campaign, campaign.shelf("torg"), "", None)
        campaign._database.rows("PRAGMA query_only = ON")
        next(e for e in client.layout.descendants() if isinstance(e, ui.input)).value = "Zed"
    assert "could not be saved" in next(client.storage["notice"].descendants()).text
    assert page._draft.sheet["name"] == "Zed"
