edges:
  Front Line Infantry:
    category: starting profession
    requires: {agility: d8, shooting: d8, fighting: d6}
    text: +2 to attack with the assault rifle, the shotgun and melee weapons.
    modifiers:
      - {to: shooting, add: 2, with: [assault rifle, shotgun], when: [ranged], mark: reconstructed}
      - {to: fighting, add: 2, when: [melee], unless: [unarmed], mark: reconstructed}
  Sniper:
    category: starting profession
    requires: {agility: d8, shooting: d10}
    text: +2 Shooting with the battle rifle and sniper rifle; +2 Stealth with the sniper rifle in hand.
    modifiers:
      - {to: shooting, add: 2, with: [battle rifle, sniper rifle], mark: reconstructed}
      - {to: stealth, add: 2, with: [sniper rifle], mark: reconstructed}
  Medic:
    category: starting profession
    requires: {smarts: d8, healing: d10}
    text: With a field medic kit, Healing takes one action.
    behaviours: [{name: medic, mark: ruling}]
  Heavy Arms Expert:
    category: starting profession
    requires: {agility: d8, shooting: d10, edges: [Steady Hands]}
    text: +2 to attack a vehicle with a heavy weapon; a benny rerolls damage on vehicles.
    modifiers:
      - to: attack
        add: 2
        when: [at-vehicle]
        with: [heavy weapon, rocket launcher, heavy machine gun]
        mark: reconstructed
    behaviours: [reroll-vehicle-damage]
  Bench Thump:
    category: background
    requires: {wild_card: true, spirit: d6, repair: d6}
    text: A Spirit roll gets a worn-out device going for a while.
    behaviours: [bench-thump]
  Fortune's Favor:
    category: background
    requires: {spirit: d8}
    text: +1 on a trait reroll bought with a benny.
    modifiers: [{to: traits, add: 1, when: [reroll]}]
  Nondescript:
    category: background
    text: Others are at -4 to remember the character.
    modifiers: [{to: observed, add: -4, when: [remembering]}]
  Robust:
    category: background
    requires: {vigor: d8}
    text: +2 Vigor against disease, poison and the environment.
    modifiers:
      - {to: vigor, add: 2, when: [poison-or-disease], mark: reconstructed}
      - {to: vigor, add: 2, when: [environment], unless: [poison-or-disease], mark: reconstructed}
  Uncommon Aptitude:
    category: background
    choice: non-combat skill
    requires: {chosen_attribute: d6}
    text: A benny that turns a failure of the chosen skill into a success comes back.
    behaviours: [aptitude]
  Accurate Attack:
    category: combat
    choice: combat skill
    repeatable: true
    requires: {rank: heroic, chosen: d10}
    text: Ignores 2 points of Called Shot and cover penalties with the chosen skill.
    behaviours: [{name: accurate, value: 2, mark: reconstructed}]
  Attack on the Run:
    category: combat
    requires: {rank: veteran, agility: d8, fighting: d8}
    text: Moves 2", strikes and runs on in a straight line, drawing no free attacks.
    behaviours: [{name: attack-on-the-run, value: 2, mark: reconstructed}]
  Backstab:
    category: combat
    requires: {agility: d6}
    text: +2 to hit and +1d6 damage in melee against an unaware foe.
    modifiers:
      - {to: attack, add: 2, when: [melee, unaware], mark: reconstructed}
      - {to: damage, die: d6, when: [melee, unaware]}
  Blind Fighting:
    category: combat
    requires: {notice: d6, fighting: d6}
    text: Halves lighting penalties, while the character can hear.
    behaviours: [blind-fighting]
  Blood and Guts:
    category: combat
    requires: {rank: veteran}
    text: Unmoved by gore; +1 melee damage.
    modifiers: [{to: damage, add: 1, when: [melee]}]
    behaviours: [unmoved-by-gore]
  Bring 'em On:
    category: combat
    requires: {rank: seasoned, fighting: d8}
    text: Gang Up against the character is 3 lower.
    behaviours: [{name: resist-gang-up, value: 3}]
  Dig In!:
    category: combat
    requires: {smarts: d6}
    text: In cover, attacks on the character are at -1; prone or in cover, +1 Toughness against blasts.
    modifiers:
      - {to: attacked, add: -1, when: [in-cover]}
      - {to: toughness, add: 1, when: [area, in-cover]}
  Improved Dig In!:
    category: combat
    improves: Dig In!
    requires: {rank: seasoned}
    text: In cover, attacks on the character are at -2; prone or in cover, +2 Toughness against blasts.
    modifiers:
      - {to: attacked, add: -2, when: [in-cover]}
      - {to: toughness, add: 2, when: [area, in-cover]}
  Dirty Fighter:
    category: combat
    requires: {rank: seasoned}
    text: +2 to perform Tricks.
    modifiers: [{to: traits, add: 2, when: [trick], unless: [resisting]}]
  Really Dirty Fighter:
    category: combat
    improves: Dirty Fighter
    requires: {rank: seasoned}
    text: +4 to perform Tricks.
    modifiers: [{to: traits, add: 4, when: [trick], unless: [resisting]}]
  Expert Disarm:
    category: combat
    requires: {rank: seasoned, fighting: d8}
    text: Disarms with an opposed Fighting roll; a raise Shakes the foe and sends the weapon flying.
    behaviours: [{name: expert-disarm, value: 2, mark: reconstructed}]
  Eye for Terrain:
    category: combat
    text: +2 Notice against ambushes; +2 Stealth to lay one, for troops too.
    modifiers:
      - {to: [notice, stealth], add: 2, when: [ambush], mark: reconstructed}
      - {to: stealth, add: 2, when: [ambush], for: troops, mark: reconstructed}
  Far Shot:
    category: combat
    requires: {any: {shooting: d8, fighting: d8, throwing: d8}}
    text: Range penalties are 1 less in a turn without moving, with a skill of d8 or more.
    modifiers:
      - {to: attack, add: 1, when: [medium-range], unless: [moved], from_die: d8}
      - {to: attack, add: 1, when: [long-range], unless: [moved], from_die: d8}
  Feint and Run:
    category: combat
    requires: {rank: seasoned, fighting: d8}
    text: Withdrawing while using Defend denies one foe its free attack.
    behaviours: [feint-and-run]
  Fighting Specialization:
    category: combat
    choice: weapon
    requires: {fighting: d6}
    text: +1 Fighting and Parry with one type of melee weapon, or unarmed.
    modifiers: [{to: [fighting, parry], add: 1, with: [chosen]}]
  Fighting Spirit:
    category: combat
    requires: {spirit: d8}
    text: +2 on a trait roll bought with a benny, Soak included.
    modifiers: [{to: traits, add: 2, when: [benny], mark: reconstructed}]
  Sucker Punch:
    category: combat
    requires: {rank: seasoned, agility: d6, fighting: d8, edges: [First Strike]}
    text: Winning a Test of Will against an adjacent foe gives a free attack.
    behaviours: [sucker-punch]
  Grappler:
    category: combat
    requires: {fighting: d8}
    text: +1 to start a grapple and to keep the hold.
    modifiers: [{to: [fighting, strength, agility], add: 1, when: [grappling]}]
  Grappling Expert:
    category: combat
    requires: {rank: seasoned, edges: [Grappler]}
    text: Crushing a held foe does Strength+d6.
    modifiers: [{to: damage, die: d6, when: [grappling]}]
  Grazing Fire:
    category: combat
    requires: {rank: seasoned, shooting: d8, edges: [Rock and Roll!]}
    text: A machine gun's suppressive fire hits on a natural 1 or 2.
    behaviours: [{name: grazing-fire, value: 2, mark: reconstructed}]
  Hose 'Em Down:
    category: combat
    requires: {shooting: d8}
    text: A braced machine gun suppresses two templates, for twice the ammunition.
    behaviours: [{name: hose-down, value: 2}]
  Improved Hose 'Em Down:
    category: combat
    improves: Hose 'Em Down
    requires: {rank: seasoned}
    text: A braced machine gun suppresses three templates, for three times the ammunition.
    behaviours: [{name: hose-down, value: 3}]
  Speed Load:
    category: combat
    requires: {rank: seasoned, agility: d8, shooting: d6}
    text: Reloading puts no penalty on Shooting; long reloads take a round less.
    behaviours: [speed-load]
  Weapon Trap:
    category: combat
    requires: {rank: seasoned, fighting: d8}
    text: A Disarm may trap the foe's weapon arm instead.
    behaviours: [weapon-trap]
  Art of War:
    category: leadership
    requires: {smarts: d8, knowledge (battle): d8}
    text: +2 on Knowledge (Battle) in mass battles.
    modifiers: [{to: knowledge (battle), add: 2, when: [mass-battle], mark: reconstructed}]
  Commando:
    category: professional
    requires:
      {agility: d6, smarts: d6, spirit: d6, strength: d8, vigor: d8, fighting: d6, shooting: d6, stealth: d8}
    text: +2 against Fatigue from the environment, +2 Survival, +1 Stealth.
    modifiers:
      - {to: vigor, add: 2, when: [fatigue, environment], mark: reconstructed}
      - {to: survival, add: 2, mark: reconstructed}
      - {to: stealth, add: 1}
  Demo Man:
    category: professional
    requires: {demolitions: d6}
    text: +2 to set, disarm or improvise explosives and booby traps.
    modifiers: [{to: demolitions, add: 2, when: [explosives], mark: reconstructed}]
  Band of Brothers:
    category: social
    requires: {wild_card: true, rank: veteran, edges: [Common Bond]}
    text: +1 Toughness for each ally with this Edge within 6", up to +4.
    behaviours: [{name: band-of-brothers, value: 4}]
  Intimidating Reputation:
    category: social
    requires: {rank: veteran}
    text: Adds Charisma, good or bad, to Intimidation.
    behaviours: [reputation]

  # Deluxe Edges that work differently
  Attractive:
    rule: SH-EDGE-attractive
    text: +2 Charisma while the face can be seen.
    modifiers: [{to: charisma, add: 2, unless: [face-hidden]}]
  Very Attractive:
    rule: SH-EDGE-very-attractive
    text: +4 Charisma while the face can be seen.
    modifiers: [{to: charisma, add: 4, unless: [face-hidden]}]
  Fleet-Footed:
    rule: SH-EDGE-fleet-footed
    category: combat
    text: +2 Pace, and +2 on running rolls.
    modifiers:
      - {to: pace, add: 2}
      - {to: running, add: 2, mark: reconstructed}
    behaviours: null
  Giant Killer:
    rule: SH-EDGE-giant-killer
    text: +1d6 damage against a creature at least 2 Sizes larger.
    behaviours: [{name: giant-killer, value: 2}]
  Steady Hands: {text: No Unstable Platform penalty., behaviours: [steady-hands], rule: SH-EDGE-steady-hands}
  Tactician:
    rule: SH-EDGE-tactician
    requires: {rank: null, wild_card: null, edges: null, smarts: d6}
    text: Winning a Knowledge (Battle) roll gives nearby Wild Cards an extra card in round one.
    behaviours: [tactician]
  Mr. Fix It:
    rule: SH-EDGE-mr-fix-it
    requires: {smarts: d8, weird science: null}
    text: +2 Repair. A raise halves the time, or quarters it where a raise would halve it anyway.
    behaviours: [{name: fast-repair, value: 4}]
  Elan: {replaces: [Fighting Spirit]}
  Assassin: {requires: {climbing: null, athletics: d6}}
  Thief:
    requires: {climbing: null, athletics: d6}
    modifiers:
      - {to: [athletics, climbing], add: 2, when: [climbing], mark: unconfirmed}
      - {to: lockpicking, add: 2, mark: unconfirmed}
      - {to: stealth, add: 2, when: [in-town], mark: unconfirmed}
      - {to: [notice, repair, demolitions], add: 2, when: [traps], mark: unconfirmed}

  # Banned, and left to the GM on a creature: see other_edges
  Acrobat: null
  Arcane Background: null
  Arcane Resistance: null
  Improved Arcane Resistance: null
  Berserk: null
  Champion: null
  Charismatic: null
  Connections: null
  Rich: null
  Filthy Rich: null
  Noble: null
  Holy/Unholy Warrior: null
  Investigator: null
  Mentalist: null
  Scholar: null
  Wizard: null
  Woodsman: null
  New Power: null
  Power Points: null
  Rapid Recharge: null
  Improved Rapid Recharge: null
  Soul Drain: null
  Beast Bond: null
  Beast Master: null
  Danger Sense: null
  Healer: null
  Liquid Courage: null
  Scavenger: null
  Adept: null
  Gadgeteer: null
  Power Surge: null
