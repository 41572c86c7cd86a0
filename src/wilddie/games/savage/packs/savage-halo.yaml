# The Halo house rules: what they change in Deluxe. They go on in the folder of this name.
format: 1
extends: savage-deluxe
title: Savage Worlds, Halo house rules
cites: SH
replace: [charts.incapacitation, tasks, injuries]

settings:
  running_skill: athletics
  fear_trait: guts
  bleeding_death: 1
  blade_throwing_skill: fighting
  suppression_wounds: false
  critical_failure_kills: false
  injuries: false
  bleeding_can_stop: false
  waking_takes_a_roll: false
  shaken:
    failure: {move: half}
    success: {act: false, move: half}

terms:
  calming: null
  multi_action: {rule: SH-ACT-1, mark: ruling}
  light_cover: {rule: SH-COV-5, mark: ruling}
  minor_cover: {label: minor cover, rule: SH-COV-1}
  substantial_cover: {label: substantial cover, rule: SH-COV-2}
  prone_cover: {rule: SH-COV-3}
  prone: {rule: SH-COV-4}

citations:
  heal: {id: SH-SKILL-healing}
  stabilise: {id: SH-INCAP-5, mark: ruling}
  aftermath: {id: SH-WOUND-1}
  climb: {mark: null}
  sneak: {mark: null}
  persuade: {mark: null}
  investigate: {mark: null}
  forage: {mark: null}
  track: {mark: null}
  treat: {mark: null}
  repair: {mark: null}
  set-charge: {mark: null}
  spot-trap: {mark: null}
  defuse: {mark: null}
  size-charge: {mark: null}

situations:
  climb:
    Climbing gear: {add: 2, group: gear, rule: SH-TABLE-climb}
    Advanced climbing gear: {add: 4, group: gear, rule: SH-TABLE-climb}
    Few or thin holds: {add: -2, rule: SH-TABLE-climb}
    Wet surface: {add: -2, rule: SH-TABLE-climb}
  sneak:
    Crawling: {add: 2, group: pace, rule: SH-TABLE-stealth}
    Running: {add: -2, group: pace, rule: SH-TABLE-stealth}
    Dim light: {add: 1, group: light, rule: SH-TABLE-stealth}
    Darkness: {add: 2, group: light, rule: SH-TABLE-stealth}
    Pitch black: {add: 4, group: light, rule: SH-TABLE-stealth}
    Light cover: {add: 1, group: cover, rule: SH-TABLE-stealth}
    Medium cover: {add: 2, group: cover, rule: SH-TABLE-stealth}
    Heavy cover: {add: 4, group: cover, rule: SH-TABLE-stealth}
  track:
    More than five followed: {add: 2, rule: SH-TABLE-track}
    Fresh snow: {add: 4, rule: SH-TABLE-track}
    Mud: {add: 2, rule: SH-TABLE-track}
    Dust: {add: 1, rule: SH-TABLE-track}
    Rain: {add: -4, rule: SH-TABLE-track}
    Poor light: {add: -2, rule: SH-TABLE-track}
    Trail over a day old: {add: -2, rule: SH-TABLE-track}
    Trail was hidden: {add: -2, rule: SH-TABLE-track}
  common-knowledge:
    Fits the background: {add: 2, group: subject, rule: SH-SKILL-common}
    Foreign subject: {add: -2, group: subject, rule: SH-SKILL-common}
  knowledge:
    Narrow and apt focus: {add: 2, rule: SH-SKILL-knowledge}

charts:
  incapacitation: {3: bleeding, 4: unconscious, 8: up}
  injury: null
  torso_injury: null
  head_injury: null

skills:
  Athletics: {attribute: strength}
  Demolitions: {attribute: smarts}
  Guts: {attribute: spirit, free: fixed}
  Perform: {attribute: spirit, charisma: true, aliases: [Performance]}
  Throwing: {free: advances}
  Climbing: {replaced_by: Athletics}
  Swimming: {replaced_by: Athletics}
  Tracking: {replaced_by: Survival}
  Faith: null
  Psionics: null
  Spellcasting: null
  Weird Science: null

ban:
  [Anemic, Lame, Obese, One Arm, One Leg, Small, Bad Eyes, Blind, Hard of Hearing, Elderly, Young,
   All Thumbs, Delusional, Doubting Thomas, Greedy, Habit, Illiterate, Pacifist, Phobia, Poverty, Vow,
   Wanted,
   Acrobat, Arcane Background, Arcane Resistance, Berserk, Champion, Charismatic, Connections,
   Filthy Rich, Holy/Unholy Warrior, Holy Warrior, Unholy Warrior, Investigator, Mentalist, Noble, Rich,
   Scholar, Wizard, Woodsman,
   New Power, Power Points, Rapid Recharge, Improved Rapid Recharge, Soul Drain,
   Beast Bond, Beast Master, Danger Sense, Healer, Liquid Courage, Scavenger,
   Adept, Gadgeteer, Power Surge, Improved Arcane Resistance]

# Known by name only. On a GM's creature they are shown, and the GM applies them.
other_edges:
  [Acrobat, Arcane Background, Arcane Resistance, Berserk, Champion, Charismatic, Connections,
   Filthy Rich, Holy/Unholy Warrior, Holy Warrior, Unholy Warrior, Investigator, Mentalist, Noble, Rich,
   Scholar, Wizard, Woodsman, New Power, Power Points, Rapid Recharge, Improved Rapid Recharge,
   Soul Drain, Beast Bond, Beast Master, Danger Sense, Healer, Liquid Courage, Scavenger, Adept,
   Gadgeteer, Power Surge, Improved Arcane Resistance]

# What the house rules do not list. A player who takes one gets a notice.
base_game:
  skills: [Boating, Gambling, Lockpicking, Perform, Riding, Streetwise]
  edges:
    [Brawler, Bruiser, Combat Reflexes, Counterattack, Improved Counterattack, Elan, Extraction,
     Improved Extraction, Florentine, Frenzy, Improved Frenzy, Improvisational Fighter,
     Killer Instinct, Level Headed, Improved Level Headed, Marksman, Martial Artist,
     Improved Martial Artist, Nerves of Steel, Improved Nerves of Steel, No Mercy, Rock and Roll!,
     Sweep, Improved Sweep, Trademark Weapon, Improved Trademark Weapon, Dead Shot, Mighty Blow,
     Brave, Command Presence, Fervor, Leader of Men, Linguist, Assassin, Thief, Tough as Nails,
     Improved Tough as Nails, Weapon Master, Master of Arms, Professional, Expert, Master,
     Followers, Sidekick]
  hindrances:
    [Injury, Enemy, Mean, Ugly, Vengeful, Yellow, All Thumbs, Anemic, Bad Eyes, Blind, Delusional,
     Doubting Thomas, Elderly, Greedy, Habit, Hard of Hearing, Illiterate, Lame, Marked by Fear,
     Obese, One Arm, One Leg, Pacifist, Phobia, Poverty, Small, Vow, Wanted, Young]
