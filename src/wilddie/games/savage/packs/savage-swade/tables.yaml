terms:
  multi_action: {rule: SA-ACT-1}
  running: {label: running, add: -2, rule: SA-ACT-1}
  encumbrance: {add: -2, rule: SA-ENC-1, mark: unconfirmed}
  unstable: {mark: null}
  unarmed_defender: {mark: null}
  heavy_armor: {label: armour too heavy, add: -1, rule: SA-ENC-2, mark: unconfirmed}
  extreme_range: {label: extreme range, add: -8, rule: SA-RANGE-2}
  light_cover: {add: -2, rule: SA-MOD-1}
  minor_cover: {add: -4, rule: SA-MOD-1}
  substantial_cover: {add: -6, rule: SA-MOD-1}
  near_total_cover: {add: -8, rule: SA-MOD-1, mark: null}
  prone_cover: {add: -4, rule: SA-MOD-2}
  dim: {add: -2, rule: SA-MOD-1}
  dark: {add: -4, rule: SA-MOD-1}
  pitch: {add: -6, rule: SA-MOD-1}
  called_small: {label: Called Shot at a hand or the like, rule: SA-MOD-3}
  called_tiny: {label: Called Shot at a gap or the like, rule: SA-MOD-3}
  knockout: {label: hit on the head, add: -2, rule: SA-MOD-4}
  gang_up: {rule: SA-MELEE-1}
  wild_attack: {rule: SA-MELEE-2}
  wild_parry: {add: 0, rule: SA-MELEE-2}
  defend: {add: 4, rule: SA-MELEE-3, mark: unconfirmed}
  desperate: {label: Desperate Attack, add: 2, rule: SA-MELEE-4}
  two_weapons: {label: two weapons, add: 1, rule: SA-MELEE-5}
  grappled: {add: 0, rule: SA-MELEE-6}
  brute_force: {label: by Strength, add: -2, rule: SA-COND-escape}
  disarm: {label: Called Shot at the weapon, add: -4, rule: SA-MELEE-7, mark: ruling}
  improvised: {add: -2, rule: SA-MELEE-7}
  run_up: {label: run-up, add: 2, rule: SA-MELEE-8}
  hard_push: {label: pushed hard, add: -2, rule: SA-MELEE-8}
  aim: {rule: SA-RANGE-1}
  autofire: {label: Recoil, rule: SA-RANGE-3}
  double_tap: {rule: SA-EDGE-double-tap}
  three_round_burst: {add: 1, rule: SA-RANGE-4}
  both_barrels: {label: both barrels, add: 4, rule: SA-RANGE-7}
  running_reload: {label: running, add: -2, rule: SA-RANGE-8}
  evade: {rule: SA-AREA-2}
  help: {label: Support, rule: SA-TEST-2, mark: null}
  provoked: {label: provoked, add: -2, rule: SA-EDGE-provoke}
  scale: {label: Scale, add: 1, rule: SA-SIZE-1}
  distracted: {label: Distracted, add: -2, rule: SA-COND-distracted}
  vulnerable: {label: Vulnerable target, add: 2, rule: SA-COND-vulnerable}
  patient_wounds: {add: 0, rule: SA-HEAL-1}
  no_supplies: {add: -1, rule: SA-HEAL-1}
  adrenaline: {rule: SA-FEAR-1}
  heart_rescue: {rule: SA-FEAR-1, mark: null}
  improvised_parry: null
  full_defense: null
  rapid_attack: null
  rapid_parry: null
  tricked: null
  test_of_will: null
  small: null
  large: null
  huge: null

citations:
  jump: {id: SA-MOVE-1, mark: null}
  heal: {id: SA-HEAL-1}
  stabilise: {id: SA-INCAP-2, mark: null}
  group: {mark: null}
  injury: {id: SA-INJURY, mark: null}
  fright: {id: SA-FEAR-1, mark: unconfirmed} # the bands above 13
  study: {id: SA-EDGE-jack-of-all-trades}
  rig: {id: SA-EDGE-mcgyver}

situations:
  obstacle:
    Heavy glass: {add: 2, rule: SA-MOD-5, mark: unconfirmed}
    Sheet metal: {add: 4, rule: SA-MOD-5, mark: unconfirmed}
    Oak door: {add: 6, rule: SA-MOD-5, mark: unconfirmed}
    Brick: {add: 8, rule: SA-MOD-5, mark: unconfirmed}
    Stone: {add: 10, rule: SA-MOD-5, mark: unconfirmed}
    Tree: {add: 10, rule: SA-MOD-5, mark: unconfirmed}
  speed: # of the target, relative to the attacker
    60 mph: {add: -1, rule: SA-MOD-5, mark: unconfirmed}
    120 mph: {add: -2, rule: SA-MOD-5, mark: unconfirmed}
    240 mph: {add: -4, rule: SA-MOD-5, mark: unconfirmed}
    Mach 1: {add: -6, rule: SA-MOD-5, mark: unconfirmed}
    Mach 2: {add: -8, rule: SA-MOD-5, mark: unconfirmed}

charts:
  incapacitation: {1: null}
  fright:
    {1: adrenaline, 4: distracted, 7: vulnerable, 10: shaken, 13: stunned, 14: hesitant, 16: panic,
     18: minor-phobia, 20: major-phobia, 22: heart-attack}
  injury: {11: null, 12: head}
  head_injury: {1: scar, 4: eye, 6: smarts}

injuries:
  leg: [Slow (Minor), Slow (Major)]
  scar: [Ugly (Major)]
