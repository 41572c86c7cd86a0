"""The procedures that a pack can switch on by name."""

from typing import Final

from wilddie.core.rolls import Term


class Behaviours:
    """What a character can do. Each holds the Edge that gives it and its figure, or None."""

    __slots__ = (  # the most read, for speed
        *("__dict__", "battle_fury", "bravado", "counterattack", "energy_shield", "extra_cards"),
        *("fast_regeneration", "hesitant", "killer_instinct", "quick", "raging", "reroll_damage"),
    )

    def __init__(self) -> None:
        self.accurate: Term | None = None  # points of cover and Called Shot ignored
        self.always_wild: Term | None = None
        self.ambidextrous: Term | None = None
        self.aptitude: Term | None = None
        self.arcane_background: Term | None = None
        self.attack_on_the_run: Term | None = None  # inches of run-up
        self.band_of_brothers: Term | None = None  # the most Toughness gained
        self.battle_cards: Term | None = None
        self.battle_fury: Term | None = None  # modifier on Spirit
        self.beast_bond: Term | None = None
        self.bench_thump: Term | None = None
        self.berserk: Term | None = None
        self.beyond_d12: Term | None = None  # steps
        self.blind_fighting: Term | None = None
        self.bolster: Term | None = None
        self.bravado: Term | None = None
        self.breaks_devices: Term | None = None
        self.brute: Term | None = None  # inches of Short range
        self.bulk: Term | None = None  # Size gained or lost
        self.calculating: Term | None = None  # points of penalty ignored
        self.careful_sweep: Term | None = None
        self.changes_trappings: Term | None = None
        self.channeling: Term | None = None  # raises that each take 1 off the cost
        self.chi: Term | None = None
        self.command_radius: Term | None = None  # inches
        self.common_bond: Term | None = None
        self.concentration: Term | None = None  # times the duration
        self.counterattack: Term | None = None  # modifier
        self.counterattacks: Term | None = None  # times a round
        self.counts_as_armed: Term | None = None
        self.danger_sense: Term | None = None
        self.darksight: Term | None = None  # points of darkness ignored
        self.darkvision: Term | None = None
        self.dead_shot: Term | None = None
        self.dependency: Term | None = None
        self.dodge: Term | None = None  # modifier, which counts as cover
        self.double_tap: Term | None = None
        self.emboldened: Term | None = None
        self.energy_shield: Term | None = None  # points absorbed
        self.ethereal: Term | None = None
        self.expert_disarm: Term | None = None  # sides of the die for how far the weapon flies
        self.extra_armor: Term | None = None
        self.extra_cards: Term | None = None
        self.extra_effort: Term | None = None
        self.extra_wounds: Term | None = None
        self.extraction: Term | None = None  # foes denied on a raise
        self.fast_regeneration: Term | None = None
        self.fast_repair: Term | None = None  # divides a time that a raise already halves
        self.fear: Term | None = None  # modifier
        self.fearless: Term | None = None
        self.feint: Term | None = None
        self.feint_and_run: Term | None = None
        self.first_dead_shot: Term | None = None
        self.first_mighty_blow: Term | None = None
        self.first_strike: Term | None = None  # times a round
        self.florentine: Term | None = None  # bonus
        self.followers: Term | None = None  # how many
        self.free_runner: Term | None = None
        self.frenzy: Term | None = None  # modifier
        self.frenzy_dice: Term | None = None
        self.fright_shift: Term | None = None  # on the Fright Table
        self.gadgeteer: Term | None = None  # the dearest power, or 0 for any
        self.gargantuan: Term | None = None
        self.giant_killer: Term | None = None  # Sizes larger
        self.gives_power: Term | None = None
        self.glasses: Term | None = None  # losing them: 1 Distracts, and 2 makes Vulnerable too
        self.glow: Term | None = None  # points of darkness that attackers ignore
        self.grazing_fire: Term | None = None  # the highest natural roll that is hit
        self.grim_servant: Term | None = None
        self.group_wild_die: Term | None = None  # sides
        self.growth: Term | None = None  # Size gained or lost
        self.half_aim: Term | None = None  # points ignored, or half that as a bonus
        self.hard_to_kill: Term | None = None
        self.harder_to_kill: Term | None = None
        self.hardy: Term | None = None
        self.hatred: Term | None = None  # modifier on Spirit
        self.healing_days: Term | None = None  # between natural healing rolls
        self.heavy_armor: Term | None = None
        self.hesitant: Term | None = None
        self.holy_warrior: Term | None = None  # the most added to a Soak
        self.hose_down: Term | None = None  # templates
        self.ignore_wounds: Term | None = None  # points
        self.ill_fitting: Term | None = None  # steps of Strength lost for armour
        self.immunity: Term | None = None
        self.improvised_weapons: Term | None = None
        self.improviser: Term | None = None
        self.inanimate: Term | None = None
        self.infravision: Term | None = None
        self.inspire: Term | None = None
        self.invulnerable: Term | None = None
        self.jack_of_all_trades: Term | None = None
        self.killer_instinct: Term | None = None
        self.lashes_out: Term | None = None  # 1 on a natural 1, 0 on a critical failure
        self.leads_wild_cards: Term | None = None
        self.liquid_courage: Term | None = None
        self.load: Term | None = None  # pounds for each side of the Strength die
        self.low_light_vision: Term | None = None
        self.machine: Term | None = None
        self.marksman: Term | None = None
        self.martial_arts: Term | None = None  # sides of the unarmed damage die
        self.medic: Term | None = None
        self.melee_raise_die: Term | None = None  # sides
        self.mighty_blow: Term | None = None
        self.more_points: Term | None = None
        self.more_powers: Term | None = None
        self.natural_armor: Term | None = None
        self.natural_leader: Term | None = None
        self.natural_toughness: Term | None = None
        self.never_holds: Term | None = None
        self.no_vitals: Term | None = None
        self.numb: Term | None = None  # points of wound and Fatigue penalty ignored
        self.open_bond: Term | None = None
        self.other_pace: Term | None = None  # inches
        self.paired_melee: Term | None = None
        self.paired_parry: Term | None = None
        self.paired_ranged: Term | None = None
        self.paralysis: Term | None = None  # modifier on Vigor
        self.poverty: Term | None = None
        self.power_surge: Term | None = None  # points
        self.provoke: Term | None = None
        self.quick: Term | None = None  # the highest card redrawn
        self.quick_draw: Term | None = None
        self.quickness: Term | None = None  # points of the multi-action penalty ignored
        self.rabble_rouser: Term | None = None
        self.raging: Term | None = None  # rounds to a level of Fatigue, or 0
        self.rapid_fire: Term | None = None  # attacks a turn
        self.recharge: Term | None = None  # Power Points an hour
        self.reputation: Term | None = None
        self.reroll_damage: Term | None = None
        self.reroll_vehicle_damage: Term | None = None
        self.resilient: Term | None = None  # wounds that an Extra carries
        self.resist_gang_up: Term | None = None  # points
        self.retort: Term | None = None
        self.rig_device: Term | None = None
        self.rock_and_roll: Term | None = None
        self.rolled_surge: Term | None = None  # d6s
        self.running_die_cap: Term | None = None  # sides
        self.running_floor: Term | None = None  # its own step down stops at d4
        self.running_steps: Term | None = None  # of the running die, up or down
        self.sidekick: Term | None = None  # how many
        self.size: Term | None = None
        self.slow_regeneration: Term | None = None
        self.soul_drain: Term | None = None  # points for a level of Fatigue
        self.spare_cards: Term | None = None  # each round
        self.speed_load: Term | None = None
        self.steady_hands: Term | None = None
        self.steady_runner: Term | None = None  # points of the running penalty ignored
        self.strong_back: Term | None = None  # steps of Strength
        self.studied: Term | None = None  # sides
        self.study: Term | None = None
        self.sucker: Term | None = None
        self.sucker_punch: Term | None = None
        self.sure_extraction: Term | None = None  # foes denied
        self.sure_handling: Term | None = None  # points of penalty ignored
        self.swarm: Term | None = None
        self.sweep: Term | None = None  # modifier
        self.swimming_cost: Term | None = None  # inches of Pace an inch
        self.tactician: Term | None = None
        self.two_fisted: Term | None = None
        self.unarmed_ap: Term | None = None
        self.unarmed_raise_die: Term | None = None  # sides
        self.unarmed_steps: Term | None = None  # of the unarmed damage die
        self.unliving: Term | None = None
        self.unmoved_by_gore: Term | None = None
        self.unstoppable: Term | None = None  # the most wounds from a hit
        self.vehicle_soak: Term | None = None  # modifier
        self.warded: Term | None = None  # damage of its kind ignored
        self.weakness: Term | None = None  # extra damage
        self.weapon_trap: Term | None = None
        self.wide_sweep: Term | None = None
        self.wild_die: Term | None = None  # sides
        self.work_the_room: Term | None = None  # dice and allies
        self.wounding_drain: Term | None = None


BEHAVIOURS: Final = [name.replace("_", "-") for name in dir(Behaviours()) if name[0] != "_"]

# Those whose figure is the sides of a die.
DIE_BEHAVIOURS: Final = (
    *("expert-disarm", "group-wild-die", "martial-arts"),
    *("running-die-cap", "unarmed-raise-die", "wild-die"),
    *("melee-raise-die", "studied"),
)

# Those whose figures add up. Of any other, the highest counts.
SUMMED: Final = (
    *("bulk", "extra-armor", "growth", "ignore-wounds"),
    *("running-steps", "strong-back", "unarmed-steps"),
)
