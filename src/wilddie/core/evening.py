"""A game's half of a whole evening: seats, nights, amending, making characters and paper.

A game subclasses `Evening`, overrides what it has, and gives its `Game` an `evening` attribute.
"""

import re
from dataclasses import dataclass, field
from typing import Any

from mypy_extensions import mypyc_attr

from wilddie.core.company import Company, Member, NightRules
from wilddie.core.data import Json
from wilddie.core.game import game_named
from wilddie.core.pack import Pack
from wilddie.core.play import Play
from wilddie.core.questions import Tactic
from wilddie.core.scene import Scene
from wilddie.core.viewer import Viewer
from wilddie.dice.source import Source


@dataclass
class Block:
    """One part of a printed sheet. Its parts are printed in this order, if they are not empty."""

    heading: str
    figures: dict[str, str] = field(default_factory=dict)  # label and value, in boxes
    table: list[list[str]] = field(default_factory=list)  # the first row is the head
    lines: list[str] = field(default_factory=list)
    tracks: dict[str, int] = field(default_factory=dict)  # label and how many boxes to tick
    wide: bool = False


@dataclass
class Article:
    """One entry of the rules reference."""

    topic: str
    title: str
    text: str
    rule: str = ""
    mark: str = ""
    table: list[list[str]] = field(default_factory=list)  # the first row is the head


@mypyc_attr(allow_interpreted_subclasses=True)
class Evening(NightRules):
    """As it is, players answer their own questions and do nothing unasked."""

    def played_by(self, scene: Scene, names: list[str], players: str) -> list[str]:
        """The ids of the figures of a seat that has the characters with these names."""
        return [
            figure.id
            for figure in scene.figures()
            if figure.side == players
            and (figure.name in names or re.sub(r" [0-9]+$", "", figure.name) in names)
        ]

    def asks(self, viewer: Viewer, scene: Scene, question: Json) -> bool:
        """Whether the question is this seat's to see and to answer."""
        return viewer.owns(question["who"])

    def shows(self, viewer: Viewer, scene: Scene, question: Json) -> Json:
        """The fields that the seat may see of its question, besides those that all games share."""
        return {}

    def open_roll(self, purpose: str) -> bool:
        """Whether what such a roll needs tells nothing about a foe."""
        return False

    def allows(self, viewer: Viewer, scene: Scene, verb: str, given: Any) -> bool:
        """Whether the seat may `answer`, `act` or `regrade` so. `given` can be anything at all."""
        return verb == "answer"

    def try_in_sight(self, viewer: Viewer, play: Play, verb: str, given: Json) -> bool:
        """Try an `answer` or `act` on a copy without the hidden figures. False if it cannot tell.

        A refusal raised here is the seat's. After True, what the rules still forbid is waived.
        """
        return False

    def sheet_of(self, scene: Scene, id: str) -> Json | None:
        """That figure's, if it is there, so that the GM can replace its stand-ins."""
        return None

    def kept(self, fight: Scene, id: str, member: Member) -> Json:
        """What this figure takes out of a fight. It is laid over `member.kept`."""
        return {}

    def bring(self, fight: Scene, id: str, member: Member) -> None:
        """Give a figure what it has kept, in a fight that has not had its first step.

        One who comes later does so by an `add` act, with what it has kept under `CARRIED`.
        """

    def amendments(self, scene: Scene, order: Any) -> dict[str, Any]:
        """Other ways in which a past action may have been meant: a label and an order each."""
        return {}

    def amend(self, now: Scene, before: Scene, after: Scene) -> list[tuple[str, Json]]:
        """The acts, each with its words, that do to `now` what turns `before` into `after`.

        `amending.remark` stands for a difference that no act can carry forward.
        """
        return []

    def blank_character(self, pack: Pack) -> Json | None:
        """The sheet that the builder starts from. With none, it starts from an example."""
        return None

    def random_character(self, pack: Pack, source: Source) -> Json | None:
        """A legal one. With none, the builder picks an example."""
        return None

    def check_change(self, old: Json | None, new: Json, kept: Json, pack: Pack) -> None:
        """Raise `Refused` if a player may not save this legal sheet, as for unearned advances."""

    def printed(self, sheet: Json, pack: Pack) -> list[Block]:
        lines = game_named(pack.game).write(sheet, pack, "statblock").splitlines()
        return [Block("", lines=[line for line in lines if line.strip()], wide=True)]

    def reference(self, pack: Pack) -> list[Article]:
        """By default the pack's own entries, as they stand."""
        articles = []
        for key, part in pack.data.items():
            topic = key.replace("_", " ").capitalize()
            entries = part if isinstance(part, dict) else {topic: part}
            articles += [Article(topic, name, _plain(entry)) for name, entry in entries.items()]
        return [article for article in articles if article.text]


class Nights:
    """Loads the ledger of a game whose play is fights."""

    def __init__(self, game: str) -> None:
        self.game = game

    def load(self, state: Json, pack: Pack) -> Scene:
        return Company(state, pack, evening_of(self.game))

    def tactic(self) -> Tactic:
        return Tactic()


def evening_of(game: str) -> Evening:
    evening: Evening = getattr(game_named(game), "evening", None) or Evening()
    return evening


def _plain(data: Any) -> str:
    if isinstance(data, dict):
        parts = [(str(key).replace("_", " "), _plain(value)) for key, value in data.items()]
        return "; ".join([f"{key}: {value}" for key, value in parts if value])
    if isinstance(data, list):
        return ", ".join([_plain(item) for item in data])
    return "" if data is None else "yes" if data is True else "no" if data is False else str(data)
