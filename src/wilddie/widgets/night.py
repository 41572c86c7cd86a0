"""The GM's screen between fights: attendance, and what each character keeps."""

from collections.abc import Callable
from functools import partial

from wilddie.core.company import Company, Member
from wilddie.core.data import Json
from wilddie.widgets.desk import Desk
from wilddie.widgets.log import log
from wilddie.widgets.parts import box, empty, text
from wilddie.widgets.prompt import prompt
from wilddie.widgets.rows import Rows
from wilddie.widgets.taps import Tap


def company_of(desk: Desk) -> Company:
    assert isinstance(desk.scene, Company)
    return desk.scene


def way_back(desk: Desk) -> None:
    """For the panel that ends a fight or a set piece."""
    if desk.back_to_night is not None:
        Tap("Back to the game night", desk.back_to_night, icon="nightlight", look="primary")


def night_screen(
    desk: Desk,
    member_tools: Callable[[str], object] | None = None,
    tools: Callable[[], object] | None = None,
    ending: Callable[[], Json] = dict,
    gone: Callable[[Member], bool] = lambda _: False,
) -> None:
    """A game adds controls to each member's row, given its id, and below the rows.

    `ending` gives the fields of its own that go with `end-night`. Those who are `gone`, such as
    the dead, start a night unticked.
    """
    ticked: dict[str, bool] = {}  # by hand, for the night that has yet to start

    def comes(member: Member) -> bool:
        return ticked.get(member.id, not gone(member))

    def attend(id: str, present: bool) -> None:
        if company_of(desk).playing:
            desk.act({"do": "attend", "who": id, "present": present})
        else:
            ticked[id] = present
            refresh()

    def turn_page(act: Json) -> None:
        """As an answer it settles what came before, so that no reroll reaches across it."""
        (desk.answer if desk.question and desk.question["opens"] else desk.act)(act)

    def start() -> None:
        away = [member.id for member in company_of(desk).members if not comes(member)]
        turn_page({"do": "start-night", "absent": away})

    def draw_top(state: tuple[int, bool, int]) -> None:
        night, playing, fight = state
        with box("wd-row wd-spread"):
            text(f"Game night {night}" if playing else "Who is here tonight?", "wd-title", "h2")
            if not playing:
                Tap(f"Start game night {night + 1}", start, icon="play_arrow", look="primary")
            elif not fight:
                Tap("End the night", lambda: turn_page({"do": "end-night", **ending()}))

    def draw_member(row: tuple[str, str, bool, str]) -> None:
        id, name, present, standing = row
        with box("wd-row wd-ruled"):
            Tap(name, partial(attend, id, not present), look="tick").press(present)
            text(standing, "wd-name wd-muted")
            if member_tools is not None:
                member_tools(id)

    def refresh() -> None:
        company = company_of(desk)
        top.show_one((company.night, company.playing, company.fight))
        members.show(
            {
                m.id: (
                    *(m.id, m.name, m.present if company.playing else comes(m)),
                    desk.evening.standing(m, desk.pack),
                )
                for m in company.members
            }
        )
        nobody.set_visibility(not company.members)

    with box("wd-columns wd-even"):
        with box("wd-panel wd-scroll"):
            top = Rows(draw_top)
            nobody = empty("No players' characters yet", "Mark them as a player's in the roster.")
            members = Rows(draw_member)
            if tools is not None:
                tools()
        with box("wd-stack"):
            prompt(desk)
            log(desk).classes("wd-panel")
    desk.on_change(refresh)
