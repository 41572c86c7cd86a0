"""Showing a character with everything that is wrong with it or was not understood."""

from collections.abc import Callable

from wilddie.campaign.shelf import Shelf
from wilddie.core.data import Json
from wilddie.core.files import Document
from wilddie.core.problems import Problem
from wilddie.errors import BadInput
from wilddie.widgets.parts import box, problem_line, text
from wilddie.widgets.screens import screens_for
from wilddie.widgets.taps import Segments


def sheet_view(shelf: Shelf, member: Json, change: Callable[[Json, bool], None]) -> None:
    """`change` is given the sheet and whether it is a player's, when either is changed."""
    sheet, player = member["sheet"], member["player"]

    def change_sheet(changed: Json) -> None:
        with Document(sheet["name"], "").blamed():
            shelf.game.show(changed, shelf.pack)
        change(changed, player)

    options = {False: "The GM's", True: "A player's"}
    with box("wd-row"):
        Segments("Whose character", options, player, lambda whose: change(sheet, whose))
    try:
        with Document(sheet["name"], "").blamed():
            for problem in _problems(shelf, sheet, player):
                words = f"{problem.level.capitalize()}: {problem.message}"
                line = problem_line(problem.level, words)
                line.props["title"] = problem.rule
            screens_for(shelf.game.name).sheet(sheet, shelf.pack, change_sheet)
    except BadInput as error:
        text(f"The rules in use cannot read this. {error}", "wd-problem wd-bad", "p")


def _problems(shelf: Shelf, sheet: Json, player: bool) -> list[Problem]:
    problems = shelf.game.check(sheet, shelf.pack, player)
    unread = [str(part) for part in shelf.game.show(sheet, shelf.pack).get("unread", [])]
    return problems + [
        Problem("warning", "", f"not understood: {part}")
        for part in unread
        if not any(part in problem.message for problem in problems)
    ]
