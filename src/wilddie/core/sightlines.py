"""What is known of the lines between places on one map.

Figures stand in the same few places, turn after turn and fight after fight. Each line takes one
byte, since fetching an object for each would cost a simulation more than finding it does.
"""

import itertools
from typing import Final

from mypy_extensions import i64, mypyc_attr

MOST_PLACES: Final = 1024  # a power of two
UNKNOWN: Final = 255


@mypyc_attr(acyclic=True)
class Place:
    def __init__(self, x: float, y: float, number: int) -> None:
        self.x = x
        self.y = y
        self.number = number
        self.next: Place | None = None  # in its slot
        self.lines = bytearray([UNKNOWN]) * MOST_PLACES  # by the number of the place looked at


class Places:
    def __init__(self) -> None:
        self._slots: list[Place | None] = [None] * MOST_PLACES
        self._numbers = itertools.count()

    def at(self, x: float, y: float) -> Place | None:
        """None if it is new and there is no more room."""
        slot: i64 = int(x * 7919.3 + y * 104729.7) & (MOST_PLACES - 1)
        place = self._slots[slot]
        last: Place | None = None
        while place is not None:
            if place.x == x and place.y == y:
                return place
            place, last = place.next, place
        number = next(self._numbers)
        if number >= MOST_PLACES:
            return None
        place = Place(x, y, number)
        if last is None:
            self._slots[slot] = place
        else:
            last.next = place
        return place
