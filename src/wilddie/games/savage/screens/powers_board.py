"""Patches of light, darkness, silence or illusion, as the board draws them."""

from wilddie.games.savage.rules.field import Field
from wilddie.widgets.board_pieces import Ring

LOOKS = {0: "lit", 2: "dark", 3: "pitch"}


def patch_rings(field: Field) -> list[Ring]:
    patches = [spell for spell in field.spells if "patch" in spell and field.space.mapped]
    return [
        Ring(x, y, size / 2, spell["power"], LOOKS.get(spell.get("light", -1), "hazy"))
        for spell in patches
        for x, y, size in [spell["patch"]]
    ]
