"""One entry of the damage table, and what is left of it once packets are bought off."""

import re
from typing import Final

from wilddie.core.data import Json
from wilddie.core.wording import counted
from wilddie.errors import BadInput

LETTERS: Final = ("K", "O", "K/O", "KO")
SHOCK_IN_A_PACKET: Final = 3


class Blow:
    """Never changed once made."""

    def __init__(self, wounds: int, letters: str, shock: int, knockdown: bool) -> None:
        self.wounds = wounds
        self.letters = letters
        self.shock = shock
        self.knockdown = knockdown

    def harmless(self) -> bool:
        return not (self.wounds or self.letters or self.shock or self.knockdown)

    def less(self, packet: str) -> "Blow":
        """TG-POSS-buy-off: without one packet of wound, letters, shock or knockdown."""
        return Blow(
            max(self.wounds - 1, 0) if packet == "wound" else self.wounds,
            "" if packet == "letters" else self.letters,
            max(self.shock - SHOCK_IN_A_PACKET, 0) if packet == "shock" else self.shock,
            self.knockdown and packet != "knockdown",
        )

    def text(self) -> str:
        parts = [
            counted(self.wounds, "wound") if self.wounds else "",
            "knockdown" if self.knockdown else "",
            self.letters,
            f"{self.shock} shock" if self.shock else "",
        ]
        return ", ".join([part for part in parts if part]) or "no damage"

    def save(self) -> Json:
        return {
            "wounds": self.wounds,
            "shock": self.shock,
            "knockdown": self.knockdown,
            "knockout": self.letters or None,
        }


NO_BLOW: Final = Blow(0, "", 0, False)


def read_blow(text: str) -> Blow:
    """Such as `1 wound, K/O, 7 shock`."""
    wounds, letters, shock, knockdown = 0, "", 0, False
    for part in [part.strip() for part in text.upper().split(",")]:
        counted = re.fullmatch(r"([0-9]{1,3}) *(WOUNDS?|SHOCK)", part)
        if counted is not None and counted[2] == "SHOCK":
            shock += int(counted[1])
        elif counted is not None:
            wounds += int(counted[1])
        elif part in LETTERS and not letters:
            letters = part
        elif part == "KNOCKDOWN":
            knockdown = True
        elif part != "NO DAMAGE":
            hint = "Write it like: 1 wound, knockdown, K/O, 7 shock."
            raise BadInput(f"{text[:60]!r} is not a damage result", hint=hint)
    return Blow(wounds, letters, shock, knockdown)
