# Savage Worlds Adventure Edition: how it differs from Deluxe. It goes on in the folder of this name.
format: 1
extends: savage-deluxe
title: Savage Worlds Adventure Edition
cites: SA
replace:
  [skills, edges, hindrances, powers, casting, allies, situations.obstacle, charts.fright,
   charts.head_injury]

settings:
  interrupt_trait: athletics
  prone_cover_beyond: 2.99 # from 3"
  throwing_skill: athletics
  blade_throwing_skill: athletics
  most_actions: 3
  repeat_actions: true
  free_running: true
  free_draws: 2
  slow_crawling: true
  long_jumps: true
  load_per_step: 20
  layered_armor: true
  benny_rerolls_damage: true
  benny_draws_card: true
  jokers_give_bennies: true
  critical_failures_stand: true
  easier_critical_failures: true
  leaders_help_wild_cards: false
  scale: true
  gargantuan_size: 12
  allies_cancel_gang_up: true
  free_attacks_at_reach: true
  wild_attack_exposes: true
  desperate_attack: true
  full_defense: false
  rapid_attack: false
  push: true
  tests: true
  support: true
  entangling_grapples: true
  wounding_disarms: true
  drop_knocks_out: true
  aim_ignores: 4
  extreme_range: true
  free_double_tap: false
  rounds_by_rof: [1, 5, 10, 20, 40, 50]
  bracing_cancels_recoil: true
  engaged_fire_exposes: true
  one_handed_fire_in_melee: true
  shotgun_loads: true
  shells_load_singly: true
  running_reload_roll: true
  suppression_distracts: true
  suppression_wounds: false
  always_evade: false
  cover_cuts_blasts: true
  blasts_meet_torso: true # ruling
  streams: true
  fired_deviation: 2d6
  bleeding_on_own_turn: true
  waking_takes_a_roll: false
  healing_can_wound: true
  fatigue_per_hour: 1
  fright_on_critical_failure: true
  heart_attack_stuns: true

tasks:
  {common-knowledge: common knowledge, climb: athletics, jump: athletics, track: survival,
   investigate: notice}

skills:
  Academics: {attribute: smarts}
  Athletics: {attribute: agility, core: true}
  Battle: {attribute: smarts}
  Boating: {attribute: agility}
  Common Knowledge: {attribute: smarts, core: true}
  Driving: {attribute: agility, aliases: [Drive]}
  Electronics: {attribute: smarts}
  Faith: {attribute: spirit}
  Fighting: {attribute: agility, combat: true}
  Focus: {attribute: spirit}
  Gambling: {attribute: smarts}
  Hacking: {attribute: smarts}
  Healing: {attribute: smarts}
  Intimidation: {attribute: spirit, aliases: [Intimidate]}
  Language: {attribute: smarts, focus: true}
  Notice: {attribute: smarts, core: true}
  Occult: {attribute: smarts}
  Performance: {attribute: spirit, aliases: [Perform]}
  Persuasion: {attribute: spirit, core: true, aliases: [Persuade]}
  Piloting: {attribute: agility, aliases: [Pilot]}
  Psionics: {attribute: smarts}
  Repair: {attribute: smarts}
  Research: {attribute: smarts}
  Riding: {attribute: agility}
  Science: {attribute: smarts}
  Shooting: {attribute: agility, combat: true}
  Spellcasting: {attribute: smarts}
  Stealth: {attribute: agility, core: true}
  Survival: {attribute: smarts}
  Taunt: {attribute: smarts}
  Thievery: {attribute: agility}
  Weird Science: {attribute: smarts}
  Climbing: {attribute: strength, replaced_by: Athletics}
  Investigation: {attribute: smarts, replaced_by: Research}
  Lockpicking: {attribute: agility, replaced_by: Thievery}
  Swimming: {attribute: agility, replaced_by: Athletics}
  Throwing: {attribute: agility, replaced_by: Athletics}
  Tracking: {attribute: smarts, replaced_by: Survival}
