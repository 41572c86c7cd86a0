"""What a game puts on the board, as plain data. Places are in inches from the top left."""

from collections.abc import Sequence
from dataclasses import dataclass

from wilddie.core.figure import Figure
from wilddie.core.geometry import Point


@dataclass
class Token:
    """Sides are told apart by shape and colour, in the order in which they first appear."""

    id: str
    name: str
    side: str
    x: float
    y: float
    number: int = 0  # on its miniature; with none it shows its initials and its name
    out: bool = False
    conditions: Sequence[str] = ()
    now: bool = False  # it is this one's turn
    picked: bool = False  # a target
    movable: bool = False
    reach: float | None = None  # the inches that it may still move, if it is moving by the rules
    gone: float = 0.0  # the inches of this move that are behind it
    width: float = 1.0
    hidden: bool = False  # only a reminder for the GM: never give a player's board such a token

    def figure(self) -> Figure:
        """A stand-in to ask a Space about, so that nobody who is not shown is ever measured."""
        figure = Figure(self.id, self.name, self.side)
        figure.x, figure.y = self.x, self.y
        return figure


@dataclass
class Marker:
    """Something that is not a figure, such as a side's exit. `icon` is a Material icon."""

    name: str
    side: str
    x: float
    y: float
    icon: str


@dataclass
class Trace:
    """A route, or a line of fire. `look` is route, fire or blocked."""

    points: Sequence[Point]
    label: str = ""
    look: str = "route"


@dataclass
class Ring:
    """A plain distance, such as a command radius."""

    x: float
    y: float
    radius: float
    label: str = ""
    look: str = ""  # lit, dark, pitch or hazy fills it


@dataclass
class Blast:
    """A burst `size` wide around a point, or a cone `size` long from `origin` towards it."""

    x: float
    y: float
    size: float
    origin: Point | None = None
    under: Sequence[str] = ()  # the ids of the tokens to mark
    label: str = ""
    width: float = 0.0  # of a cone that does not spread
