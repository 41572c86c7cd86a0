"""Where die faces come from."""

import random
import secrets
from typing import Final

from mypy_extensions import mypyc_attr

from wilddie.errors import BadInput

BLOCK: Final = 512


def new_seed() -> int:
    """Short enough to type again."""
    return secrets.randbelow(10**6)


@mypyc_attr(allow_interpreted_subclasses=True)
class Source:
    """Gives one face at a time."""

    def face(self, sides: int) -> int:
        raise NotImplementedError

    def finish(self) -> None:
        """Say that no more will be rolled."""


class RandomDice(Source):
    """Fair dice. A seed gives the same faces in the pure and the compiled build."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = random.Random(seed)
        self._block = b""
        self._left = 0

    def face(self, sides: int) -> int:
        if sides > 256:
            return self._random.randint(1, sides)
        # Bytes in blocks cost a third of randint; rejection keeps them unbiased.
        while True:
            if not self._left:
                self._block = self._random.randbytes(BLOCK)
                self._left = BLOCK
            self._left = at = self._left - 1
            byte = self._block[at]
            face = byte % sides
            if byte - face <= 256 - sides:
                return face + 1


class GivenDice(Source):
    """Faces given beforehand, in the order rolled."""

    def __init__(self, faces: list[int]) -> None:
        self.faces = faces
        self.used = 0

    def face(self, sides: int) -> int:
        if self.used == len(self.faces):
            raise BadInput(
                f"the dice ran out after {self.used}: a d{sides} is rolled next",
                hint="Give every face in order, with a die's aces straight after it.",
            )
        face = self.faces[self.used]
        self.used += 1
        if not 1 <= face <= sides:
            raise BadInput(f"a d{sides} cannot show {face}", place=f"die {self.used}")
        return face

    def finish(self) -> None:
        """Refuse faces that nothing used: they mean the list was misread."""
        if self.used < len(self.faces):
            raise BadInput(
                f"{len(self.faces)} dice were given but only {self.used} were rolled",
                hint="Leave out the rest.",
            )
