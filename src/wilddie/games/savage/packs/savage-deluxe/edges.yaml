edges:
  Alertness:
    rule: SH-EDGE-alertness
    category: background
    text: +2 Notice.
    modifiers: [{to: notice, add: 2}]
  Ambidextrous:
    rule: SH-EDGE-ambidextrous
    category: background
    requires: {agility: d8}
    text: No off-hand penalty.
    behaviours: [ambidextrous]
  Attractive:
    rule: SC-EDGE-variants
    category: background
    requires: {vigor: d6}
    text: +2 Charisma.
    modifiers: [{to: charisma, add: 2, mark: unconfirmed}]
  Very Attractive:
    rule: SC-EDGE-variants
    category: background
    improves: Attractive
    text: +4 Charisma.
    modifiers: [{to: charisma, add: 4, mark: unconfirmed}]
  Brawny:
    rule: SH-EDGE-brawny
    category: background
    requires: {strength: d6, vigor: d6}
    text: +1 Toughness, and carries 8 lb for each side of the Strength die.
    modifiers: [{to: toughness, add: 1}]
    behaviours: [{name: load, value: 8}]
  Fast Healer:
    rule: SH-EDGE-fast-healer
    category: background
    requires: {vigor: d8}
    text: +2 on natural healing.
    modifiers: [{to: vigor, add: 2, when: [natural-healing]}]
  Luck:
    rule: SH-EDGE-luck
    category: background
    text: One more benny.
    modifiers: [{to: bennies, add: 1}]
  Great Luck:
    rule: SH-EDGE-great-luck
    category: background
    improves: Luck
    text: Two more bennies.
    modifiers: [{to: bennies, add: 2}]
  Quick:
    rule: SH-EDGE-quick
    category: background
    requires: {agility: d8}
    text: Redraws initiative cards of 5 or lower.
    behaviours: [{name: quick, value: 5}]
  Fleet-Footed:
    rule: SC-EDGE-variants
    category: background
    requires: {agility: d6}
    text: +2 Pace, and runs with a d10.
    modifiers: [{to: pace, add: 2}]
    behaviours: [{name: running-steps, value: 2, mark: unconfirmed}]
  Brave:
    category: background
    requires: {spirit: d6}
    text: +2 on fear rolls.
    modifiers: [{to: traits, add: 2, when: [fear], mark: unconfirmed}]
  Linguist:
    category: background
    requires: {smarts: d6}
    text: Knows as many languages as the Smarts die has sides.
    narrative: true
  Block:
    rule: SH-EDGE-block
    category: combat
    requires: {rank: seasoned, fighting: d8}
    text: +1 Parry.
    modifiers: [{to: parry, add: 1}]
  Improved Block:
    rule: SH-EDGE-improved-block
    category: combat
    improves: Block
    requires: {rank: veteran}
    text: +2 Parry.
    modifiers: [{to: parry, add: 2}]
  Dodge:
    rule: SH-EDGE-dodge
    category: combat
    requires: {rank: seasoned, agility: d8}
    text: Ranged attacks on the character are at -1; +1 to dive clear of blasts.
    modifiers:
      - {to: attacked, add: -1, when: [ranged], unless: [unaware]}
      - {to: agility, add: 1, when: [evading]}
  Improved Dodge:
    rule: SH-EDGE-improved-dodge
    category: combat
    improves: Dodge
    requires: {rank: veteran}
    text: Ranged attacks on the character are at -2; +2 to dive clear of blasts.
    modifiers:
      - {to: attacked, add: -2, when: [ranged], unless: [unaware]}
      - {to: agility, add: 2, when: [evading]}
  First Strike:
    rule: SH-EDGE-first-strike
    category: combat
    requires: {agility: d8}
    text: Once a round, a free attack on a foe who moves adjacent.
    behaviours: [{name: first-strike, value: 1}]
  Improved First Strike:
    rule: SH-EDGE-improved-first-strike
    category: combat
    improves: First Strike
    requires: {rank: heroic}
    text: A free attack on every foe who moves adjacent.
    behaviours: [{name: first-strike, value: 999}]
  Giant Killer:
    rule: SC-EDGE-variants
    category: combat
    requires: {rank: veteran}
    text: +1d6 damage against a creature at least 3 Sizes larger.
    behaviours: [{name: giant-killer, value: 3}]
  Hard to Kill:
    rule: SH-EDGE-hard-to-kill
    category: combat
    requires: {wild_card: true, spirit: d8}
    text: No wound penalties on Incapacitation and Bleeding Out rolls.
    behaviours: [hard-to-kill]
  Harder to Kill:
    rule: SH-EDGE-harder-to-kill
    category: combat
    requires: {rank: veteran, edges: [Hard to Kill]}
    text: On dying, an even roll of a d6 means only Incapacitated.
    behaviours: [harder-to-kill]
  Quick Draw:
    rule: SH-EDGE-quick-draw
    category: combat
    requires: {agility: d8}
    text: Drawing a weapon costs no action; +2 on Agility to draw.
    modifiers: [{to: agility, add: 2, when: [drawing]}]
    behaviours: [quick-draw]
  Steady Hands:
    rule: SC-EDGE-variants
    category: combat
    requires: {agility: d8}
    text: No Unstable Platform penalty, and running is only -1.
    behaviours: [steady-hands, {name: steady-runner, value: 1}]
  Two-Fisted:
    rule: SH-EDGE-two-fisted
    category: combat
    requires: {agility: d8}
    text: An attack with each hand, with no multi-action penalty between them.
    behaviours: [two-fisted]
  Brawler:
    category: combat
    requires: {strength: d8}
    text: +2 unarmed damage.
    modifiers: [{to: damage, add: 2, when: [unarmed]}]
  Bruiser:
    rule: SC-EDGE-brawler
    category: combat
    requires: {rank: seasoned, edges: [Brawler]}
    text: The unarmed raise die is a d8.
    behaviours: [{name: unarmed-raise-die, value: 8}]
  Combat Reflexes:
    category: combat
    requires: {rank: seasoned}
    text: +2 to recover from Shaken.
    modifiers: [{to: spirit, add: 2, when: [recovering]}]
  Counterattack:
    category: combat
    requires: {rank: seasoned, fighting: d8}
    text: Once a round, a free attack at -2 on a foe who misses in melee.
    behaviours: [{name: counterattack, value: -2}]
  Improved Counterattack:
    rule: SC-EDGE-counterattack
    category: combat
    improves: Counterattack
    requires: {rank: veteran}
    text: Once a round, a free attack on a foe who misses in melee.
    behaviours: [counterattack]
  Elan:
    category: combat
    requires: {spirit: d8}
    text: +2 on a trait roll bought with a benny, Soak included.
    modifiers: [{to: traits, add: 2, when: [benny]}]
  Extraction:
    category: combat
    requires: {agility: d8}
    text: When withdrawing, an Agility roll denies one foe its free attack.
    behaviours: [{name: extraction, value: 1}]
  Improved Extraction:
    rule: SC-EDGE-extraction
    category: combat
    improves: Extraction
    text: When withdrawing, an Agility roll denies one foe its free attack, or all on a raise.
    behaviours: [{name: extraction, value: 999}]
  Florentine:
    category: combat
    requires: {agility: d8, fighting: d8}
    text: With two weapons, +1 Fighting against one weapon and no shield, and Gang Up is 1 less.
    behaviours: [{name: florentine, value: 1}]
  Frenzy:
    category: combat
    requires: {rank: seasoned, fighting: d10}
    text: May roll two Fighting dice at -2.
    behaviours: [{name: frenzy, value: -2}]
  Improved Frenzy:
    rule: SC-EDGE-frenzy
    category: combat
    improves: Frenzy
    requires: {rank: veteran}
    text: May roll two Fighting dice.
    behaviours: [frenzy]
  Improvisational Fighter:
    category: combat
    requires: {rank: seasoned, smarts: d6}
    text: No penalty with improvised weapons.
    behaviours: [improvised-weapons]
  Killer Instinct:
    category: combat
    requires: {rank: heroic}
    text: Wins ties in opposed rolls, and rerolls a natural 1 in them once.
    behaviours: [killer-instinct]
  Level Headed:
    category: combat
    requires: {rank: seasoned, smarts: d8}
    text: Acts on the best of two cards.
    behaviours: [{name: extra-cards, value: 1}]
  Improved Level Headed:
    rule: SC-EDGE-level-headed
    category: combat
    improves: Level Headed
    requires: {rank: seasoned}
    text: Acts on the best of three cards.
    behaviours: [{name: extra-cards, value: 2}]
  Marksman:
    category: combat
    requires: {rank: seasoned}
    text: Gets the Aim bonus on a single shot in any turn without moving.
    behaviours: [marksman]
  Martial Artist:
    category: combat
    requires: {fighting: d6}
    text: Never an Unarmed Defender; unarmed damage is Strength+d4.
    behaviours: [{name: martial-arts, value: 4}]
  Improved Martial Artist:
    rule: SC-EDGE-martial-artist
    category: combat
    improves: Martial Artist
    requires: {rank: veteran, fighting: d10}
    text: Never an Unarmed Defender; unarmed damage is Strength+d6.
    behaviours: [{name: martial-arts, value: 6}]
  Nerves of Steel:
    category: combat
    requires: {wild_card: true, vigor: d8}
    text: Ignores 1 point of wound penalty.
    behaviours: [{name: ignore-wounds, value: 1}]
  Improved Nerves of Steel:
    rule: SC-EDGE-nerves-of-steel
    category: combat
    improves: Nerves of Steel
    text: Ignores 2 points of wound penalty.
    behaviours: [{name: ignore-wounds, value: 2}]
  No Mercy:
    category: combat
    requires: {rank: seasoned}
    text: A benny rerolls damage.
    behaviours: [reroll-damage]
  Rock and Roll!:
    category: combat
    aliases: [Rock & Roll, Rock n Roll]
    requires: {rank: seasoned, shooting: d8}
    text: No autofire penalty in a turn without moving.
    behaviours: [rock-and-roll]
  Sweep:
    category: combat
    requires: {strength: d8, fighting: d8}
    text: One Fighting roll at -2 against everyone adjacent.
    behaviours: [{name: sweep, value: -2}]
  Improved Sweep:
    rule: SC-EDGE-sweep
    category: combat
    improves: Sweep
    requires: {rank: veteran}
    text: One Fighting roll against everyone adjacent.
    behaviours: [sweep]
  Trademark Weapon:
    category: combat
    choice: weapon
    repeatable: true
    requires: {any: {fighting: d10, shooting: d10}}
    text: +1 to hit with one particular weapon.
    modifiers: [{to: attack, add: 1, with: [chosen], mark: unconfirmed}]
  Improved Trademark Weapon:
    rule: SC-EDGE-trademark-weapon
    category: combat
    choice: weapon
    repeatable: true
    improves: Trademark Weapon
    requires: {rank: veteran}
    text: +2 to hit with one particular weapon.
    modifiers: [{to: attack, add: 2, with: [chosen], mark: unconfirmed}]
  Dead Shot:
    category: combat
    requires: {wild_card: true, rank: seasoned, any: {shooting: d10, throwing: d10}}
    text: On a Joker, ranged damage is doubled.
    behaviours: [{name: dead-shot, mark: unconfirmed}]
  Mighty Blow:
    rule: SC-EDGE-dead-shot
    category: combat
    requires: {wild_card: true, rank: seasoned, fighting: d10}
    text: On a Joker, melee damage is doubled.
    behaviours: [{name: mighty-blow, mark: unconfirmed}]
  Command:
    rule: SH-EDGE-command
    category: leadership
    requires: {smarts: d6}
    text: Troops get +1 to recover from Shaken.
    modifiers: [{to: spirit, add: 1, when: [recovering], for: troops}]
  Hold the Line!:
    rule: SH-EDGE-hold-the-line
    category: leadership
    requires: {rank: seasoned, smarts: d8, edges: [Command]}
    text: Troops get +1 Toughness.
    modifiers: [{to: toughness, add: 1, for: troops}]
  Inspire:
    rule: SH-EDGE-inspire
    category: leadership
    improves: Command
    requires: {rank: seasoned}
    text: Troops get +2 to recover from Shaken.
    modifiers: [{to: spirit, add: 2, when: [recovering], for: troops}]
  Natural Leader:
    rule: SH-EDGE-natural-leader
    category: leadership
    requires: {spirit: d8, edges: [Command]}
    text: May give bennies to troops.
    behaviours: [natural-leader]
  Tactician:
    rule: SC-EDGE-variants
    category: leadership
    requires: {rank: seasoned, wild_card: true, smarts: d8, knowledge (battle): d6, edges: [Command]}
    text: A Knowledge (Battle) roll before the fight wins cards to hand to allies.
    behaviours: [{name: battle-cards, mark: unconfirmed}]
  Command Presence:
    rule: SC-EDGE-leadership
    category: leadership
    requires: {edges: [Command]}
    text: The command radius is 10".
    behaviours: [{name: command-radius, value: 10, mark: unconfirmed}]
  Fervor:
    rule: SC-EDGE-leadership
    category: leadership
    requires: {rank: veteran, spirit: d8, edges: [Command]}
    text: Troops get +1 melee damage.
    modifiers: [{to: damage, add: 1, when: [melee], for: troops, mark: unconfirmed}]
  Leader of Men:
    rule: SC-EDGE-leadership
    category: leadership
    requires: {rank: veteran, edges: [Command]}
    text: Troops' group rolls use a d10 Wild Die.
    behaviours: [{name: group-wild-die, value: 10, mark: unconfirmed}]
  Ace:
    rule: SH-EDGE-ace
    category: professional
    requires: {agility: d8}
    text: +2 Boating, Driving and Piloting; may Soak for a vehicle with that skill at -2.
    modifiers: [{to: [boating, driving, piloting], add: 2}]
    behaviours: [{name: vehicle-soak, value: -2}]
  Jack-of-All-Trades:
    rule: SH-EDGE-jack-of-all-trades
    category: professional
    requires: {smarts: d10}
    text: No untrained penalty on Smarts skills.
    behaviours: [jack-of-all-trades]
  McGyver:
    rule: SH-EDGE-mcgyver
    category: professional
    aliases: [MacGyver]
    requires: {smarts: d6, repair: d6, notice: d8}
    text: No penalty for missing equipment. Rigs simple devices as the GM allows.
    behaviours: [improviser]
  Mr. Fix It:
    rule: SC-EDGE-variants
    category: professional
    requires: {smarts: d10, repair: d8, weird science: d8} # Smarts d10 is unconfirmed
    text: +2 Repair, and a raise halves the time.
    modifiers: [{to: repair, add: 2}]
    behaviours: [fast-repair]
  Assassin:
    category: professional
    requires: {agility: d8, climbing: d6, fighting: d6, stealth: d8}
    text: +2 damage against a foe caught unaware.
    modifiers: [{to: damage, add: 2, when: [unaware], mark: unconfirmed}]
  Thief:
    category: professional
    requires: {agility: d8, climbing: d6, lockpicking: d6, stealth: d8}
    text: +2 to climb, pick locks, sneak in towns, and find or disarm traps.
    modifiers:
      - {to: climbing, add: 2, mark: unconfirmed}
      - {to: lockpicking, add: 2, mark: unconfirmed}
      - {to: stealth, add: 2, when: [in-town], mark: unconfirmed}
      - {to: [notice, repair], add: 2, when: [traps], mark: unconfirmed}
  Common Bond:
    rule: SH-EDGE-common-bond
    category: social
    requires: {wild_card: true, spirit: d8}
    text: May give bennies to other Wild Cards.
    behaviours: [common-bond]
  Strong Willed:
    rule: SH-EDGE-strong-willed
    category: social
    requires: {intimidation: d6, taunt: d6}
    text: +2 Intimidation and Taunt, and +2 to resist them.
    modifiers:
      - {to: [intimidation, taunt], add: 2}
      - {to: [spirit, smarts], add: 2, when: [test-of-will, resisting]}
  Tough as Nails:
    rule: SC-EDGE-legendary
    category: legendary
    requires: {rank: legendary}
    text: +1 Toughness.
    modifiers: [{to: toughness, add: 1, mark: unconfirmed}]
  Improved Tough as Nails:
    rule: SC-EDGE-legendary
    category: legendary
    improves: Tough as Nails
    requires: {rank: legendary}
    text: +2 Toughness.
    modifiers: [{to: toughness, add: 2, mark: unconfirmed}]
  Weapon Master:
    rule: SC-EDGE-legendary
    category: legendary
    requires: {rank: legendary, fighting: d12}
    text: +1 Parry.
    modifiers: [{to: parry, add: 1, mark: unconfirmed}]
  Master of Arms:
    rule: SC-EDGE-legendary
    category: legendary
    improves: Weapon Master
    requires: {rank: legendary}
    text: +2 Parry.
    modifiers: [{to: parry, add: 2, mark: unconfirmed}]
  Professional:
    rule: SC-EDGE-legendary
    category: legendary
    choice: trait
    repeatable: true
    requires: {rank: legendary, chosen: d12}
    text: The chosen trait becomes d12+1.
    behaviours: [{name: beyond-d12, value: 1, mark: unconfirmed}]
  Expert:
    rule: SC-EDGE-legendary
    category: legendary
    choice: trait
    repeatable: true
    improves: Professional
    requires: {rank: legendary}
    text: The chosen trait becomes d12+2.
    behaviours: [{name: beyond-d12, value: 2, mark: unconfirmed}]
  Master:
    rule: SC-EDGE-legendary
    category: legendary
    choice: trait
    repeatable: true
    requires: {wild_card: true, rank: legendary, edges: [Expert]}
    text: The chosen trait has a d10 Wild Die.
    behaviours: [{name: wild-die, value: 10, mark: unconfirmed}]
  Followers:
    rule: SC-EDGE-legendary
    category: legendary
    requires: {wild_card: true, rank: legendary}
    text: Five allied Extras join each fight, unless the encounter lists followers itself.
    behaviours: [{name: followers, value: 5, mark: unconfirmed}]
  Sidekick:
    rule: SC-EDGE-legendary
    category: legendary
    requires: {wild_card: true, rank: legendary}
    text: A Novice Wild Card joins each fight, unless the encounter lists followers itself.
    behaviours: [{name: sidekick, value: 1, mark: unconfirmed}]

  # The requirements and effects of the rest are unconfirmed.
  Berserk:
    rule: SC-EDGE
    category: background
    text: When hurt, rolls Smarts or flies into a rage.
    behaviours: [{name: berserk, mark: unconfirmed}]
  Noble:
    rule: SC-EDGE
    category: background
    text: +2 Charisma, and three times the starting funds.
    modifiers: [{to: charisma, add: 2, mark: unconfirmed}]
  Rich:
    rule: SC-EDGE
    category: background
    text: Three times the starting funds.
  Filthy Rich:
    rule: SC-EDGE
    category: background
    requires: {one_of: [Rich, Noble]}
    text: Five times the starting funds.
    replaces: [Rich]
  Acrobat:
    rule: SC-EDGE
    category: professional
    requires: {agility: d8, strength: d6}
    text: +2 Agility to tumble and for Tricks, and +1 Parry while unburdened.
    modifiers:
      - {to: agility, add: 2, when: [tumbling], mark: unconfirmed}
      - {to: agility, add: 2, when: [trick], unless: [resisting, tumbling], mark: unconfirmed}
      - {to: parry, add: 1, unless: [hampered], mark: unconfirmed}
  Investigator:
    rule: SC-EDGE
    category: professional
    requires: {smarts: d8, investigation: d8, streetwise: d8}
    text: +2 Investigation and Streetwise, and +2 Notice to sift evidence.
    modifiers:
      - {to: [investigation, streetwise], add: 2, mark: unconfirmed}
      - {to: notice, add: 2, when: [sifting], mark: unconfirmed}
  Scholar:
    rule: SC-EDGE
    category: professional
    text: +2 on a Knowledge skill of d8 or more. Write it once for each of two such skills.
    choice: non-combat skill
    repeatable: true
    modifiers: [{to: chosen, add: 2, from_die: d8, mark: unconfirmed}]
  Woodsman:
    rule: SC-EDGE
    category: professional
    requires: {spirit: d6, survival: d8, tracking: d8}
    text: +2 Stealth, Survival and Tracking in the wild.
    modifiers:
      - {to: [stealth, survival, tracking], add: 2, when: [in-the-wild], mark: unconfirmed}
  Charismatic:
    rule: SC-EDGE
    category: social
    requires: {spirit: d8}
    text: +2 Charisma.
    modifiers: [{to: charisma, add: 2, mark: unconfirmed}]
  Connections:
    rule: SC-EDGE
    category: social
    text: May call on a chosen group for help.
    choice: text
    repeatable: true
    narrative: true
  Beast Bond:
    rule: SC-EDGE-categories
    category: weird
    text: May give bennies to animals on the same side.
    behaviours: [{name: beast-bond, mark: unconfirmed}]
  Beast Master:
    rule: SC-EDGE-categories
    category: weird
    requires: {spirit: d8}
    text: Animals do not attack unprovoked, and one is a companion.
    narrative: true
  Danger Sense:
    rule: SC-EDGE-categories
    category: weird
    text: A Notice roll at -2 warns of a hidden danger. The GM calls for it.
    narrative: true
  Healer:
    rule: SC-EDGE-categories
    category: weird
    requires: {spirit: d8}
    text: +2 on Healing rolls, and on the Healing power.
    modifiers:
      - {to: healing, add: 2, mark: unconfirmed}
      - {to: traits, add: 2, when: [healing-power], mark: unconfirmed}
  Liquid Courage:
    rule: SC-EDGE-categories
    category: weird
    requires: {vigor: d8}
    text: Strong drink toughens the character for an hour, and then tires for four.
    behaviours: [{name: liquid-courage, mark: unconfirmed}]
  Scavenger:
    rule: SC-EDGE-categories
    category: weird
    requires: {edges: [Luck]}
    text: Once a game night, turns up a needed item.
    narrative: true
