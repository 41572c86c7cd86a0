"""Those who have asked to be told of a change."""

from collections.abc import Callable


class Watchers:
    def __init__(self) -> None:
        self._calls: list[Callable[[], None]] = []

    def add(self, changed: Callable[[], None]) -> Callable[[], None]:
        """Returns the way to stop."""
        self._calls.append(changed)
        return lambda: self._calls.remove(changed)

    def tell(self) -> None:
        for changed in list(self._calls):
            if changed in self._calls:  # an earlier one may have stopped it
                changed()
