"""The standing modifiers of the game. Their figures come from the pack's `terms`."""

from typing import Final

from wilddie.core.rolls import Term

UNSET: Final = Term("")
GM_MODIFIER: Final = Term("GM's modifier")


class Terms:
    def __init__(self) -> None:
        self.adrenaline = UNSET
        self.aim = UNSET
        self.autofire = UNSET
        self.both_barrels = UNSET
        self.brute_force = UNSET
        self.called_head = UNSET
        self.called_limb = UNSET
        self.called_small = UNSET
        self.called_tiny = UNSET
        self.calming = UNSET
        self.crouching = UNSET
        self.dark = UNSET
        self.defend = UNSET
        self.desperate = UNSET
        self.dim = UNSET
        self.disarm = UNSET
        self.distracted = UNSET
        self.double_tap = UNSET
        self.drop = UNSET
        self.encumbrance = UNSET
        self.evade = UNSET
        self.extreme_range = UNSET
        self.fatigue = UNSET
        self.full_defense = UNSET
        self.gang_up = UNSET
        self.grappled = UNSET
        self.guts_rank = UNSET
        self.handling = UNSET
        self.hard_push = UNSET
        self.head_damage = UNSET
        self.heart_attack = UNSET
        self.heart_rescue = UNSET
        self.heavy_armor = UNSET
        self.help = UNSET
        self.huge = UNSET
        self.improvised = UNSET
        self.improvised_parry = UNSET
        self.joker = UNSET
        self.knockout = UNSET
        self.large = UNSET
        self.light_cover = UNSET
        self.long_range = UNSET
        self.medium_range = UNSET
        self.min_strength = UNSET
        self.minor_cover = UNSET
        self.multi_action = UNSET
        self.near_total_cover = UNSET
        self.no_supplies = UNSET
        self.no_tools = UNSET
        self.nonlethal_edge = UNSET
        self.off_hand = UNSET
        self.others_charge = UNSET
        self.patient_wounds = UNSET
        self.pitch = UNSET
        self.prone = UNSET
        self.prone_cover = UNSET
        self.provoked = UNSET
        self.rapid_attack = UNSET
        self.rapid_parry = UNSET
        self.run_up = UNSET
        self.running = UNSET
        self.running_reload = UNSET
        self.scale = UNSET
        self.shared_fuse = UNSET
        self.shotgun = UNSET
        self.small = UNSET
        self.snapfire = UNSET
        self.strange_climate = UNSET
        self.substantial_cover = UNSET
        self.test_of_will = UNSET
        self.three_round_burst = UNSET
        self.touch = UNSET
        self.trap_care = UNSET
        self.tricked = UNSET
        self.two_weapons = UNSET
        self.unarmed_defender = UNSET
        self.unstable = UNSET
        self.untrained = UNSET
        self.vulnerable = UNSET
        self.wild_attack = UNSET
        self.wild_parry = UNSET
        self.wounds = UNSET


TERMS: Final = [name for name in dir(Terms()) if name[0] != "_"]
