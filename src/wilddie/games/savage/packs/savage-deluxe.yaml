# Savage Worlds Deluxe, with the revised rule for Shaken. It goes on in the folder of this name.
# Marks: ruling (we decided), reconstructed (illegible, most likely reading),
# unconfirmed (believed to be the game's rule), stand-in (invented: replace it freely).
format: 1
game: savage
title: Savage Worlds Deluxe

settings:
  player_bennies: 3
  wild_card_bennies: 2
  pool_bennies_per_player: 1
  pace: 6
  wounds: 3 # that a Wild Card or a vehicle can carry
  fatigue: 2 # levels that can be carried
  load_per_strength: 5 # pounds for each side of the die
  command_radius: 5
  gang_up_cap: 4
  prone_cover_beyond: 3
  sight_in_dark: 10
  bleeding_death: 3 # a total of this or less
  fear_trait: spirit
  interrupt_trait: agility
  running_die: d6
  throwing_skill: throwing
  blade_throwing_skill: throwing
  most_actions: 9
  repeat_actions: false
  free_running: false
  free_draws: 0
  slow_crawling: false
  long_jumps: false
  load_per_step: 0
  layered_armor: false
  benny_rerolls_damage: false
  benny_draws_card: false
  jokers_give_bennies: false
  critical_failures_stand: false
  easier_critical_failures: false
  leaders_help_wild_cards: true
  scale: false
  gargantuan_size: 11
  allies_cancel_gang_up: false
  free_attacks_at_reach: false
  wild_attack_exposes: false
  desperate_attack: false
  full_defense: true
  rapid_attack: true
  push: false
  tests: false
  support: false
  entangling_grapples: false
  wounding_disarms: false
  drop_knocks_out: false
  aim_ignores: 0
  extreme_range: false
  free_double_tap: true
  rounds_by_rof: []
  bracing_cancels_recoil: false
  engaged_fire_exposes: false
  one_handed_fire_in_melee: false
  shotgun_loads: false
  shells_load_singly: false
  running_reload_roll: false
  suppression_distracts: false
  suppression_wounds: true
  always_evade: true
  cover_cuts_blasts: false
  blasts_meet_torso: false
  streams: false
  fired_deviation: 1d10
  wound_cap: 0
  wound_penalty_cap: 3
  critical_failure_kills: true
  injuries: true
  bleeding_can_stop: true
  bleeding_on_own_turn: false
  waking_takes_a_roll: true
  healing_can_wound: false
  fatigue_per_hour: 0
  fright_on_critical_failure: false
  heart_attack_stuns: false
  shaken:
    failure: {recover: false, act: false, move: full}
    success: {recover: true, act: true, move: full}
    raise: {recover: true, act: true, move: full}

# The trait for a task, where it is not the usual one.
tasks:
  {climb: climbing, jump: strength, track: tracking, set-charge: repair, defuse: repair,
   size-charge: repair}

ban: [Injury, Marked by Fear] # only play gives these

skills:
  Boating: {attribute: agility}
  Climbing: {attribute: strength, aliases: [Climb]}
  Driving: {attribute: agility, aliases: [Drive]}
  Faith: {attribute: spirit}
  Fighting: {attribute: agility, combat: true}
  Gambling: {attribute: smarts}
  Healing: {attribute: smarts}
  Intimidation: {attribute: spirit, aliases: [Intimidate]}
  Investigation: {attribute: smarts}
  Knowledge: {attribute: smarts, focus: true}
  Lockpicking: {attribute: agility}
  Notice: {attribute: smarts}
  Persuasion: {attribute: spirit, charisma: true, aliases: [Persuade]}
  Piloting: {attribute: agility, aliases: [Pilot]}
  Psionics: {attribute: smarts}
  Repair: {attribute: smarts}
  Riding: {attribute: agility}
  Shooting: {attribute: agility, combat: true}
  Spellcasting: {attribute: smarts}
  Stealth: {attribute: agility}
  Streetwise: {attribute: smarts, charisma: true}
  Survival: {attribute: smarts}
  Swimming: {attribute: agility, aliases: [Swim]}
  Taunt: {attribute: smarts}
  Throwing: {attribute: agility, combat: true}
  Tracking: {attribute: smarts, aliases: [Track]}
  Weird Science: {attribute: smarts}
