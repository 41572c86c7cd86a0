terms:
  untrained: {label: untrained, add: -2, rule: SH-ROLL-7}
  wounds: {label: wounds, add: -1, rule: SH-WOUND-2}
  fatigue: {label: Fatigue, add: -1, rule: SC-FATIGUE-1, mark: unconfirmed}
  joker: {label: Joker, add: 2, rule: SH-INIT-3}
  multi_action: {label: more than one action, add: -2, rule: SC-ACT-1}
  off_hand: {label: off hand, add: -2, rule: SH-ACT-2}
  encumbrance: {label: load, add: -1, rule: SC-ENC-1}
  guts_rank: {label: rank, add: 1, rule: SH-SKILL-guts}
  medium_range: {label: medium range, add: -2, rule: SH-RANGE-1}
  long_range: {label: long range, add: -4, rule: SH-RANGE-1}
  light_cover: {label: light cover, add: -1, rule: SC-MOD-1}
  minor_cover: {label: medium cover, add: -2, rule: SC-MOD-1}
  substantial_cover: {label: heavy cover, add: -4, rule: SC-MOD-1}
  near_total_cover: {label: nearly total cover, add: -6, rule: SC-MOD-1, mark: unconfirmed}
  prone_cover: {label: prone target, add: -2, rule: SC-MOD-3}
  prone: {label: prone, add: -2, rule: SC-MOD-3}
  crouching: {label: crouching target, add: -1, rule: SC-MOVE-1, mark: unconfirmed}
  dim: {label: dim light, add: -1, rule: SC-MOD-2}
  dark: {label: darkness, add: -2, rule: SC-MOD-2}
  pitch: {label: pitch darkness, add: -4, rule: SC-MOD-2}
  called_limb: {label: Called Shot at a limb, add: -2, rule: SC-MOD-4}
  called_head: {label: Called Shot at the head, add: -4, rule: SC-MOD-4}
  called_small: {label: Called Shot at a small target, add: -4, rule: SC-MOD-4}
  called_tiny: {label: Called Shot at a tiny target, add: -6, rule: SC-MOD-4}
  head_damage: {label: head or vitals, add: 4, rule: SC-MOD-4}
  drop: {label: the Drop, add: 4, rule: SC-MOD-5}
  unstable: {label: Unstable Platform, add: -2, rule: SC-MOD-6, mark: unconfirmed}
  gang_up: {label: Gang Up, add: 1, rule: SC-MELEE-1}
  wild_attack: {label: Wild Attack, add: 2, rule: SC-MELEE-2}
  wild_parry: {label: made a Wild Attack, add: -2, rule: SC-MELEE-2}
  defend: {label: Defend, add: 2, rule: SC-MELEE-3}
  full_defense: {label: Full Defense, add: 2, rule: SC-MELEE-4}
  min_strength: {label: below Minimum Strength, add: -1, rule: SC-MELEE-6, mark: unconfirmed}
  unarmed_defender: {label: Unarmed Defender, add: 2, rule: SC-MELEE-7, mark: unconfirmed}
  touch: {label: touch attack, add: 2, rule: SC-MELEE-7}
  disarm: {label: Disarm, add: -2, rule: SC-MELEE-8}
  grappled: {label: grappled, add: -4, rule: SC-MELEE-9}
  improvised: {label: improvised weapon, add: -1, rule: SC-MELEE-11}
  improvised_parry: {label: improvised weapon, add: -1, rule: SC-MELEE-11}
  nonlethal_edge: {label: nonlethal with an edge, add: -1, rule: SC-MELEE-12, mark: unconfirmed}
  rapid_attack: {label: Rapid Attack, add: -4, rule: SC-MELEE-13, mark: unconfirmed}
  rapid_parry: {label: made a Rapid Attack, add: -2, rule: SC-MELEE-13, mark: unconfirmed}
  aim: {label: Aim, add: 2, rule: SC-RANGE-1}
  double_tap: {label: Double Tap, add: 1, rule: SC-RANGE-3}
  three_round_burst: {label: Three Round Burst, add: 2, rule: SC-RANGE-3}
  autofire: {label: autofire, add: -2, rule: SH-WPN-6}
  shotgun: {label: shotgun, add: 2, rule: SH-WPN-4}
  snapfire: {label: Snapfire after moving, add: -2, rule: SH-WPN-5}
  evade: {label: diving clear, add: -2, rule: SC-AREA-3}
  tricked: {label: tricked, add: -2, rule: SC-TEST-1}
  test_of_will: {label: won a Test of Will, add: 2, rule: SC-TEST-2}
  small: {label: Small target, add: -2, rule: SC-SIZE-1}
  large: {label: Large target, add: 2, rule: SC-SIZE-1}
  huge: {label: Huge target, add: 4, rule: SC-SIZE-1}
  handling: {label: damaged vehicle, add: -1, rule: SC-VEH-1}
  adrenaline: {label: adrenaline, add: 2, rule: SC-FEAR}
  calming: {label: raging, add: -2, rule: SC-EDGE}
  heart_attack: {label: heart attack, add: -2, rule: SC-FEAR}
  heart_rescue: {label: heart attack, add: -4, rule: SC-FEAR, mark: unconfirmed}
  patient_wounds: {label: patient's wounds, add: -1, rule: SH-SKILL-healing}
  no_supplies: {label: no supplies, add: -2, rule: SC-HEAL-1}
  no_tools: {label: no tools, add: -2, rule: SH-SKILL-repair}
  strange_climate: {label: unfamiliar climate, add: -2, rule: SH-SKILL-survival}
  shared_fuse: {label: shared fuse, add: -1, rule: SH-DEMO-1}
  trap_care: {label: time spent on the trap, add: 1, rule: SH-DEMO-2}
  others_charge: {label: someone else's charge, add: -2, rule: SH-DEMO-4, mark: reconstructed}
  help: {label: help, add: 1, rule: SC-GROUP-2, mark: unconfirmed}

# What the log cites for each procedure. Those taken from the Halo house rules are rulings here.
citations:
  climb: {id: SH-SKILL-athletics, mark: ruling}
  jump: {id: SC-MOVE-1, mark: unconfirmed}
  sneak: {id: SH-STEALTH-1, mark: ruling}
  persuade: {id: SH-SKILL-persuasion, mark: ruling}
  investigate: {id: SH-SKILL-investigation, mark: ruling}
  forage: {id: SH-SKILL-survival, mark: ruling}
  track: {id: SH-SKILL-survival, mark: ruling}
  heal: {id: SC-HEAL-1}
  stabilise: {id: SC-INCAP-2, mark: unconfirmed}
  wake: {id: SH-INCAP-5, mark: ruling}
  treat: {id: SH-SKILL-healing, mark: ruling}
  repair: {id: SH-SKILL-repair, mark: ruling}
  set-charge: {id: SH-DEMO-1, mark: ruling}
  spot-trap: {id: SH-DEMO-2, mark: ruling}
  defuse: {id: SH-DEMO-4, mark: ruling}
  size-charge: {id: SH-DEMO-5, mark: ruling}
  hazard: {id: SC-FATIGUE-1}
  poison: {id: SC-FATIGUE-1, mark: ruling}
  group: {id: SC-GROUP-1, mark: unconfirmed}
  aftermath: {id: SC-EXTRA-1}
  injury: {id: SC-INJURY, mark: unconfirmed} # how long it lasts
  fright: {id: SC-FEAR}
  bench-thump: {id: SH-EDGE-bench-thump}
  hatred: {id: SH-HIND-hatred}
  refuse: {id: SH-HIND-sucker}

# Modifiers that the GM picks for a roll. Of those in one group, only one applies.
situations:
  natural-healing:
    Rough travel: {add: -2, rule: SC-HEAL-2, mark: unconfirmed}
    Harsh climate: {add: -2, rule: SC-HEAL-2, mark: unconfirmed}
    No care: {add: -2, group: care, rule: SC-HEAL-2, mark: unconfirmed}
    Modern care: {add: 1, group: care, rule: SC-HEAL-2, mark: unconfirmed}
    Future care: {add: 2, group: care, rule: SC-HEAL-2, mark: unconfirmed}
  obstacle: # Armor added when a shot strikes through cover
    Glass: {add: 1, rule: SC-MOD-7, mark: unconfirmed}
    Sheet metal: {add: 2, rule: SC-MOD-7, mark: unconfirmed}
    Oak door: {add: 3, rule: SC-MOD-7, mark: unconfirmed}
    Cinder block: {add: 4, rule: SC-MOD-7, mark: unconfirmed}
    Brick: {add: 6, rule: SC-MOD-7, mark: unconfirmed}
    Stone: {add: 8, rule: SC-MOD-7, mark: unconfirmed}
    Tree: {add: 10, rule: SC-MOD-7, mark: unconfirmed}

# Each row holds from its figure up to the next row's. The first also holds below its figure.
charts:
  incapacitation: {1: dead, 2: bleeding, 4: unconscious}
  fright:
    {1: adrenaline, 5: shaken, 9: panic, 13: minor-phobia, 17: major-phobia, 19: marked, 21: heart-attack}
  critical_hit:
    {2: nothing, 3: engine, 4: locomotion, 5: controls, 6: nothing, 9: crew, 11: weapon, 12: wrecked}
  out_of_control: {2: roll-over, 3: spin, 5: skid, 10: slip, 12: flip}
  injury: {2: groin, 3: arm, 5: torso, 10: leg, 11: head}
  torso_injury: {1: agility, 3: vigor, 5: strength}
  head_injury: {1: scar, 3: eye, 5: smarts}

# The Hindrance that an injury gives: the first of its list that the victim lacks.
injuries:
  arm: [One Arm]
  leg: [Lame, One Leg]
  scar: [Ugly]
  eye: [One Eye, Blind]
