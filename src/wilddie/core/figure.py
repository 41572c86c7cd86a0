"""Anyone who takes part in a scene."""

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True, acyclic=True)
class Figure:
    """A character, unit or vehicle. Its id stays the same for the whole scene."""

    def __init__(self, id: str, name: str, side: str) -> None:
        self.id = id
        self.name = name
        self.side = side
        self.x = 0.0
        self.y = 0.0
        self.out = False
