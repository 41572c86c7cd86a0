edges:
  Alertness:
    category: background
    text: +2 Notice.
    modifiers: [{to: notice, add: 2}]
  Ambidextrous:
    category: background
    requires: {agility: d8}
    text: No off-hand penalty, and the Parry bonuses of two weapons add up.
    behaviours: [ambidextrous, paired-parry]
  Aristocrat:
    category: background
    text: +2 to seek favours among the elite, and on Common Knowledge about them.
    modifiers: [{to: [persuasion, common knowledge], add: 2, when: [elite]}]
  Attractive:
    category: background
    requires: {vigor: d6}
    text: +1 Persuasion and Performance with those drawn to the character.
    modifiers: [{to: [persuasion, performance], add: 1, when: [attracted]}]
  Very Attractive:
    rule: SA-EDGE-attractive
    category: background
    improves: Attractive
    text: +2 Persuasion and Performance with those drawn to the character.
    modifiers: [{to: [persuasion, performance], add: 2, when: [attracted]}]
  Berserk:
    category: background
    text: When hurt, rolls Smarts or flies into a rage.
    behaviours: [berserk]
  Brave:
    category: background
    requires: {spirit: d6}
    text: +2 on fear rolls, and 2 lower on the Fright Table.
    modifiers: [{to: traits, add: 2, when: [fear]}]
    behaviours: [{name: fright-shift, value: -2}]
  Brawny:
    category: background
    requires: {strength: d6, vigor: d6, without: [Obese]}
    text: +1 Size, and Strength counts a step higher for load and Minimum Strength.
    behaviours: [{name: bulk, value: 1}, {name: strong-back, value: 1}]
  Brute:
    category: background
    requires: {strength: d6, vigor: d6}
    text: Athletics is linked to Strength, which may resist Athletics Tests. Throws 1" farther at Short range.
    behaviours: [{name: brute, value: 1}]
  Charismatic:
    category: background
    requires: {spirit: d8}
    text: A free reroll on Persuasion.
    modifiers: [{to: persuasion, reroll: true}]
  Elan:
    category: background
    requires: {spirit: d8}
    text: +2 on a trait reroll bought with a benny.
    modifiers: [{to: traits, add: 2, when: [reroll]}]
  Fame:
    category: background
    text: +1 Persuasion with friendly people who recognise the character, and double fees.
    modifiers: [{to: persuasion, add: 1, when: [recognised]}]
  Famous:
    rule: SA-EDGE-fame
    category: background
    improves: Fame
    requires: {rank: seasoned}
    text: +2 Persuasion with friendly people who recognise the character, and five times the fees.
    modifiers: [{to: persuasion, add: 2, when: [recognised]}]
  Fast Healer:
    category: background
    requires: {vigor: d8}
    text: Natural healing every three days, at +2.
    modifiers: [{to: vigor, add: 2, when: [natural-healing]}]
    behaviours: [{name: healing-days, value: 3}]
  Fleet-Footed:
    category: background
    requires: {agility: d6, without: [Slow]}
    text: +2 Pace, and the running die goes up a step.
    modifiers: [{to: pace, add: 2}]
    behaviours: [{name: running-steps, value: 1}]
  Linguist:
    category: background
    requires: {smarts: d6}
    text: Has Languages at d6, as many as half the Smarts die.
  Luck:
    category: background
    requires: {without: [Bad Luck]}
    text: One more benny.
    modifiers: [{to: bennies, add: 1}]
  Great Luck:
    rule: SA-EDGE-luck
    category: background
    improves: Luck
    text: Two more bennies.
    modifiers: [{to: bennies, add: 2}]
  Quick:
    category: background
    requires: {agility: d8, without: [Hesitant]}
    text: Redraws initiative cards of 5 or lower.
    behaviours: [{name: quick, value: 5}]
  Rich:
    category: background
    text: Three times the starting funds.
  Filthy Rich:
    rule: SA-EDGE-rich
    category: background
    improves: Rich
    text: Five times the starting funds.
  Block:
    category: combat
    requires: {rank: seasoned, fighting: d8}
    text: +1 Parry, and Gang Up against the character is 1 lower.
    modifiers: [{to: parry, add: 1}]
    behaviours: [{name: resist-gang-up, value: 1}]
  Improved Block:
    rule: SA-EDGE-block
    category: combat
    improves: Block
    requires: {rank: veteran}
    text: +2 Parry, and Gang Up against the character is 2 lower.
    modifiers: [{to: parry, add: 2}]
    behaviours: [{name: resist-gang-up, value: 2}]
  Brawler:
    category: combat
    requires: {strength: d8, vigor: d8}
    text: +1 Toughness, and fists do Strength+d4 or a step more.
    modifiers: [{to: toughness, add: 1}]
    behaviours: [{name: unarmed-steps, value: 1}]
  Bruiser:
    rule: SA-EDGE-brawler
    category: combat
    improves: Brawler
    requires: {rank: seasoned}
    text: +2 Toughness, and fists do Strength+d6 or two steps more.
    modifiers: [{to: toughness, add: 2}]
    behaviours: [{name: unarmed-steps, value: 2}]
  Calculating:
    category: combat
    requires: {smarts: d8}
    text: On a card of 5 or lower, ignores 2 points of penalty on the first action that has any.
    behaviours: [{name: calculating, value: 2}]
  Combat Reflexes:
    category: combat
    requires: {rank: seasoned}
    text: +2 to recover from Shaken or Stunned.
    modifiers: [{to: [spirit, vigor], add: 2, when: [recovering]}]
  Counterattack:
    category: combat
    requires: {rank: seasoned, fighting: d8}
    text: Once a round, a free attack on a foe who misses in melee.
    behaviours: [counterattack]
  Improved Counterattack:
    rule: SA-EDGE-counterattack
    category: combat
    improves: Counterattack
    requires: {rank: veteran}
    text: Three times a round, a free attack on a foe who misses in melee.
    behaviours: [counterattack, {name: counterattacks, value: 3}]
  Dead Shot:
    category: combat
    requires: {wild_card: true, any: {athletics: d8, shooting: d8}}
    text: On a Joker, the first ranged hit does double damage.
    behaviours: [first-dead-shot]
  Dodge:
    category: combat
    requires: {rank: seasoned, agility: d8}
    text: Ranged attacks on the character are at -2, unless cover gives more.
    behaviours: [{name: dodge, value: -2}]
  Improved Dodge:
    rule: SA-EDGE-dodge
    category: combat
    improves: Dodge
    requires: {rank: seasoned}
    text: As Dodge, and +2 to evade blasts.
    modifiers: [{to: agility, add: 2, when: [evading]}]
    behaviours: [{name: dodge, value: -2}]
  Double Tap:
    category: combat
    requires: {rank: seasoned, shooting: d6}
    text: A second round buys +1 to hit and damage; a Three Round Burst may be doubled too.
    behaviours: [double-tap]
  Extraction:
    category: combat
    requires: {agility: d8}
    text: On withdrawing, one foe gets no free attack.
    behaviours: [{name: sure-extraction, value: 1}]
  Improved Extraction:
    rule: SA-EDGE-extraction
    category: combat
    improves: Extraction
    requires: {rank: seasoned}
    text: On withdrawing, three foes get no free attack.
    behaviours: [{name: sure-extraction, value: 3}]
  Feint:
    category: combat
    requires: {fighting: d8}
    text: A Fighting Test is resisted with Smarts, where that is worse than Agility.
    behaviours: [feint]
  First Strike:
    category: combat
    requires: {agility: d8}
    text: Once a round, a free attack on a foe who closes in.
    behaviours: [{name: first-strike, value: 1}]
  Improved First Strike:
    rule: SA-EDGE-first-strike
    category: combat
    improves: First Strike
    requires: {rank: heroic}
    text: Free attacks on up to three foes a round who close in.
    behaviours: [{name: first-strike, value: 3}]
  Free Runner:
    category: combat
    requires: {agility: d8, athletics: d6}
    text: Ignores difficult ground; +2 Athletics to climb and in chases.
    modifiers:
      - {to: athletics, add: 2, when: [climbing]}
      - {to: athletics, add: 2, when: [chase], unless: [climbing]}
    behaviours: [free-runner]
  Frenzy:
    category: combat
    requires: {rank: seasoned, fighting: d8}
    text: One attack a turn rolls two Fighting dice.
    behaviours: [frenzy]
  Improved Frenzy:
    rule: SA-EDGE-frenzy
    category: combat
    improves: Frenzy
    requires: {rank: veteran}
    text: One attack a turn rolls three Fighting dice.
    behaviours: [frenzy, {name: frenzy-dice, value: 3}]
  Giant Killer:
    category: combat
    requires: {rank: veteran}
    text: +1d6 damage against a creature at least 3 Sizes larger.
    behaviours: [{name: giant-killer, value: 3}]
  Hard to Kill:
    category: combat
    requires: {spirit: d8}
    text: No wound penalties against Bleeding Out. By a ruling, none on the Incapacitation roll either.
    behaviours: [{name: hard-to-kill, mark: ruling}]
  Harder to Kill:
    rule: SA-EDGE-hard-to-kill
    category: combat
    requires: {rank: veteran, edges: [Hard to Kill]}
    text: On dying, an even roll of a d6 means only Incapacitated.
    behaviours: [harder-to-kill]
  Improvisational Fighter:
    category: combat
    requires: {rank: seasoned, smarts: d6}
    text: No penalty with improvised weapons.
    behaviours: [improvised-weapons]
  Iron Jaw:
    category: combat
    requires: {vigor: d8}
    text: +2 on Soak and against being knocked out.
    modifiers: [{to: vigor, add: 2, when: [soaking]}, {to: vigor, add: 2, when: [knockout]}]
  Killer Instinct:
    category: combat
    requires: {rank: seasoned}
    text: A free reroll on Tests that the character starts.
    modifiers: [{to: traits, reroll: true, when: [test], unless: [resisting]}]
  Level Headed:
    category: combat
    requires: {rank: seasoned, smarts: d8, without: [Hesitant]}
    text: Acts on the best of two cards.
    behaviours: [{name: extra-cards, value: 1}]
  Improved Level Headed:
    rule: SA-EDGE-level-headed
    category: combat
    improves: Level Headed
    requires: {rank: seasoned}
    text: Acts on the best of three cards.
    behaviours: [{name: extra-cards, value: 2}]
  Marksman:
    category: combat
    requires: {rank: seasoned, any: {athletics: d8, shooting: d8}}
    text: Without moving, a first single shot gets +1 or ignores 2 points of what Aim would.
    behaviours: [{name: half-aim, value: 2}]
  Martial Artist:
    category: combat
    requires: {fighting: d6}
    text: Unarmed, has +1 Fighting, counts as armed and does Strength+d4 or a step more. Claws count as unarmed.
    modifiers:
      - {to: fighting, add: 1, when: [unarmed]}
      - {to: fighting, add: 1, with: [natural], when: [melee], unless: [unarmed], mark: ruling}
    behaviours: [{name: unarmed-steps, value: 1}, counts-as-armed]
  Martial Warrior:
    rule: SA-EDGE-martial-artist
    category: combat
    improves: Martial Artist
    requires: {rank: seasoned}
    text: Unarmed, has +2 Fighting, counts as armed and does Strength+d6 or two steps more. Claws count as unarmed.
    modifiers:
      - {to: fighting, add: 2, when: [unarmed]}
      - {to: fighting, add: 2, with: [natural], when: [melee], unless: [unarmed], mark: ruling}
    behaviours: [{name: unarmed-steps, value: 2}, counts-as-armed]
  Mighty Blow:
    category: combat
    requires: {wild_card: true, fighting: d8}
    text: On a Joker, the first melee hit does double damage.
    behaviours: [first-mighty-blow]
  Nerves of Steel:
    category: combat
    requires: {vigor: d8}
    text: Ignores 1 point of wound penalty.
    behaviours: [{name: ignore-wounds, value: 1}]
  Improved Nerves of Steel:
    rule: SA-EDGE-nerves-of-steel
    category: combat
    improves: Nerves of Steel
    text: Ignores 2 points of wound penalty.
    behaviours: [{name: ignore-wounds, value: 2}]
  No Mercy:
    category: combat
    requires: {rank: seasoned}
    text: +2 on damage rerolled with a benny.
    modifiers: [{to: damage, add: 2, when: [reroll]}]
  Rapid Fire:
    category: combat
    requires: {rank: seasoned, shooting: d6}
    text: +1 Rate of Fire on one attack a turn.
    behaviours: [{name: rapid-fire, value: 1}]
  Improved Rapid Fire:
    rule: SA-EDGE-rapid-fire
    category: combat
    improves: Rapid Fire
    requires: {rank: veteran}
    text: +1 Rate of Fire on two attacks a turn.
    behaviours: [{name: rapid-fire, value: 2}]
  Rock and Roll!:
    category: combat
    requires: {rank: seasoned, shooting: d8}
    text: No Recoil in a turn without moving.
    aliases: [Rock & Roll, Rock n Roll]
    behaviours: [rock-and-roll]
  Steady Hands:
    category: combat
    requires: {agility: d8}
    text: No Unstable Platform penalty, and running is only -1.
    behaviours: [steady-hands, {name: steady-runner, value: 1}]
  Sweep:
    category: combat
    requires: {strength: d8, fighting: d8}
    text: One Fighting roll against everyone in Reach, at -2 unless the weapon takes two hands.
    behaviours: [{name: sweep, value: -2}, wide-sweep]
  Improved Sweep:
    rule: SA-EDGE-sweep
    category: combat
    improves: Sweep
    requires: {rank: veteran}
    text: A Sweep that spares friends.
    behaviours: [{name: sweep, value: -2}, wide-sweep, careful-sweep]
  Trademark Weapon:
    category: combat
    requires: {chosen: d8, any: {fighting: d8, shooting: d8, athletics: d8}}
    text: +1 to hit and +1 Parry with one particular weapon.
    choice: weapon
    repeatable: true
    modifiers: [{to: [attack, parry], add: 1, with: [chosen]}]
  Improved Trademark Weapon:
    rule: SA-EDGE-trademark-weapon
    category: combat
    improves: Trademark Weapon
    requires: {rank: seasoned}
    text: +2 to hit and +2 Parry with one particular weapon.
    choice: weapon
    repeatable: true
    modifiers: [{to: [attack, parry], add: 2, with: [chosen]}]
  Two-Fisted:
    category: combat
    requires: {agility: d8}
    text: A melee attack with each hand counts as one action.
    behaviours: [paired-melee]
  Two-Gun Kid:
    category: combat
    requires: {agility: d8}
    text: A ranged attack with each hand counts as one action.
    behaviours: [paired-ranged]
  Command:
    category: leadership
    requires: {smarts: d6}
    text: Extras in range get +1 to recover from Shaken or Stunned.
    modifiers: [{to: [spirit, vigor], add: 1, when: [recovering], for: troops}]
  Command Presence:
    rule: SA-EDGE-command
    category: leadership
    requires: {rank: seasoned, edges: [Command]}
    text: The command range is 10".
    behaviours: [{name: command-radius, value: 10}]
  Fervor:
    category: leadership
    requires: {rank: veteran, spirit: d8, edges: [Command]}
    text: Extras in range get +1 melee damage.
    modifiers: [{to: damage, add: 1, when: [melee], for: troops}]
  Hold the Line!:
    category: leadership
    requires: {rank: seasoned, smarts: d8, edges: [Command]}
    text: Extras in range get +1 Toughness.
    modifiers: [{to: toughness, add: 1, for: troops}]
  Inspire:
    category: leadership
    requires: {rank: seasoned, edges: [Command]}
    text: One Battle roll Supports one trait for all Extras in range.
    behaviours: [inspire]
  Natural Leader:
    category: leadership
    requires: {rank: seasoned, spirit: d8, edges: [Command]}
    text: Leadership Edges help Wild Cards too.
    behaviours: [leads-wild-cards]
  Tactician:
    category: leadership
    requires: {rank: seasoned, smarts: d8, battle: d6, edges: [Command]}
    text: One more card each round, for allied Extras in range.
    behaviours: [{name: spare-cards, value: 1}]
  Master Tactician:
    rule: SA-EDGE-tactician
    category: leadership
    improves: Tactician
    requires: {rank: veteran}
    text: Two more cards each round, for allied Extras in range.
    behaviours: [{name: spare-cards, value: 2}]
  Ace:
    category: professional
    requires: {agility: d8}
    text: Ignores 2 points of penalty on Boating, Driving and Piloting, and may Soak for a vehicle.
    behaviours: [{name: sure-handling, value: 2}, vehicle-soak]
  Acrobat:
    category: professional
    requires: {agility: d8, athletics: d8}
    text: A free reroll on Athletics to balance, tumble or grapple.
    modifiers:
      - {to: athletics, reroll: true, when: [tumbling]}
      - {to: athletics, reroll: true, when: [grappling], unless: [tumbling]}
  Combat Acrobat:
    rule: SA-EDGE-acrobat
    category: professional
    requires: {rank: seasoned, edges: [Acrobat]}
    text: Attacks on the character are at -1, if aware, free to move and unburdened.
    modifiers: [{to: attacked, add: -1, unless: [unaware, hampered]}]
  Assassin:
    category: professional
    requires: {agility: d8, fighting: d6, stealth: d8}
    text: +2 damage with the Drop or against a Vulnerable foe.
    modifiers: [{to: damage, add: 2, when: [exposed]}]
  Investigator:
    category: professional
    requires: {smarts: d8, research: d8}
    text: +2 Research, and +2 Notice to sift papers or clutter.
    modifiers: [{to: research, add: 2}, {to: notice, add: 2, when: [sifting]}]
  Jack-of-All-Trades:
    category: professional
    requires: {smarts: d10}
    text: A Smarts roll after study gives one skill at d4, or d6 on a raise.
    behaviours: [study]
  McGyver:
    category: professional
    requires: {smarts: d6, notice: d8, repair: d6}
    text: A turn and a Repair roll rig a device, such as a charge to throw.
    aliases: [MacGyver]
    behaviours: [rig-device]
  Mr. Fix It:
    category: professional
    requires: {repair: d8}
    text: +2 Repair, and a raise halves the time.
    modifiers: [{to: repair, add: 2}]
    behaviours: [fast-repair]
  Scholar:
    category: professional
    requires: {research: d8}
    text: +2 on one field of learning, such as Battle or Science.
    choice: non-combat skill
    repeatable: true
    modifiers: [{to: chosen, add: 2}]
  Soldier:
    category: professional
    requires: {strength: d6, vigor: d6}
    text: Strength counts a step higher for load and Minimum Strength. A free reroll against hardship.
    modifiers: [{to: vigor, reroll: true, when: [environment]}]
    behaviours: [{name: strong-back, value: 1}]
  Thief:
    category: professional
    requires: {agility: d8, stealth: d6, thievery: d6}
    text: +1 Thievery, and +1 to sneak or climb in towns.
    modifiers:
      - {to: thievery, add: 1}
      - {to: stealth, add: 1, when: [in-town]}
      - {to: athletics, add: 1, when: [climbing, in-town]}
  Woodsman:
    category: professional
    requires: {spirit: d6, survival: d8}
    text: +2 Survival, and +2 Stealth in the wild.
    modifiers: [{to: survival, add: 2}, {to: stealth, add: 2, when: [in-the-wild]}]
  Bolster:
    category: social
    requires: {spirit: d8}
    text: Winning a Test clears Distracted or Vulnerable from one ally.
    behaviours: [bolster]
  Common Bond:
    category: social
    requires: {wild_card: true, spirit: d8}
    text: May give bennies to any ally.
    behaviours: [open-bond]
  Connections:
    category: social
    text: One favour a game night from a chosen group.
    choice: text
    repeatable: true
    narrative: true
  Humiliate:
    category: social
    requires: {taunt: d8}
    text: A free reroll on Taunt Tests.
    modifiers: [{to: taunt, reroll: true, when: [test]}]
  Menacing:
    category: social
    requires: {one_of: [Bloodthirsty, Mean, Ruthless, Ugly]}
    text: +2 Intimidation.
    modifiers: [{to: intimidation, add: 2}]
  Provoke:
    category: social
    requires: {taunt: d6}
    text: A raise on a Taunt Test puts the foe at -2 against everyone else.
    behaviours: [provoke]
  Rabble-Rouser:
    category: social
    requires: {rank: seasoned, spirit: d8}
    text: One Taunt or Intimidation Test covers all foes in a Medium Blast.
    behaviours: [rabble-rouser]
  Reliable:
    category: social
    requires: {spirit: d8}
    text: A free reroll on Support.
    modifiers: [{to: traits, reroll: true, when: [support]}]
  Retort:
    category: social
    requires: {taunt: d6}
    text: Resisting Taunt or Intimidation by a raise Distracts the foe.
    behaviours: [retort]
  Streetwise:
    category: social
    requires: {smarts: d6}
    text: +2 to seek favours in the underworld, and on Common Knowledge about it.
    modifiers: [{to: [intimidation, persuasion, common knowledge], add: 2, when: [underworld]}]
  Strong Willed:
    category: social
    requires: {spirit: d8}
    text: +2 on Smarts and Spirit against Tests.
    modifiers: [{to: [smarts, spirit], add: 2, when: [test, resisting]}]
  Iron Will:
    rule: SA-EDGE-strong-willed
    category: social
    improves: Strong Willed
    requires: {rank: seasoned, edges: [Brave]}
    text: +2 on Smarts and Spirit against Tests and powers.
    modifiers:
      - {to: [smarts, spirit], add: 2, when: [test, resisting]}
      - {to: [smarts, spirit], add: 2, when: [against-power], unless: [test, fear]}
  Work the Room:
    category: social
    requires: {spirit: d8}
    text: Support by Persuasion or Performance rolls two dice, for two allies.
    behaviours: [{name: work-the-room, value: 2}]
  Work the Crowd:
    rule: SA-EDGE-work-the-room
    category: social
    improves: Work the Room
    requires: {rank: seasoned}
    text: Support by Persuasion or Performance rolls three dice, for three allies.
    behaviours: [{name: work-the-room, value: 3}]
  Beast Bond:
    category: weird
    text: May give bennies to animals on the same side.
    behaviours: [beast-bond]
  Beast Master:
    category: weird
    requires: {spirit: d8}
    text: Animals do not attack unprovoked, and one is a pet.
    choice: text
    repeatable: true
    narrative: true
  Champion:
    category: weird
    requires: {spirit: d8, fighting: d6}
    text: +2 damage against supernatural beings of the other camp.
    modifiers: [{to: damage, add: 2, when: [supernatural-foe]}]
  Chi:
    category: weird
    requires: {rank: veteran, edges: [Martial Warrior]}
    text: Once a fight, rerolls a failed attack, has a foe reroll a hit, or adds d6 to unarmed damage.
    behaviours: [chi]
  Danger Sense:
    category: weird
    text: +2 Notice against surprise and hidden dangers; a raise starts an ambush on Hold.
    modifiers:
      - {to: notice, add: 2, when: [ambush]}
      - {to: notice, add: 2, when: [traps], unless: [ambush]}
    behaviours: [danger-sense]
  Healer:
    category: weird
    requires: {spirit: d8}
    text: +2 on Healing rolls, and on the Healing power.
    modifiers: [{to: healing, add: 2}, {to: traits, add: 2, when: [healing-power]}]
  Liquid Courage:
    category: weird
    requires: {vigor: d8}
    text: Strong drink toughens the character for an hour, and then tires for four.
    behaviours: [liquid-courage]
  Scavenger:
    category: weird
    requires: {edges: [Luck]}
    text: Once an encounter, turns up a needed item.
    narrative: true
  Followers:
    category: legendary
    requires: {wild_card: true, rank: legendary}
    text: Five allied Extras. List them in the encounter.
    repeatable: true
    narrative: true
  Professional:
    category: legendary
    requires: {rank: legendary, chosen: d12}
    text: The chosen trait, which is at its limit, rises a step.
    choice: trait
    repeatable: true
    behaviours: [{name: beyond-d12, value: 1}]
  Expert:
    rule: SA-EDGE-professional
    category: legendary
    improves: Professional
    requires: {rank: legendary}
    text: The chosen trait rises a second step.
    choice: trait
    repeatable: true
    behaviours: [{name: beyond-d12, value: 2}]
  Master:
    rule: SA-EDGE-professional
    category: legendary
    requires: {wild_card: true, rank: legendary, edges: [Expert]}
    text: The chosen trait has a d10 Wild Die.
    choice: trait
    repeatable: true
    behaviours: [{name: wild-die, value: 10}]
  Sidekick:
    category: legendary
    requires: {wild_card: true, rank: legendary}
    text: A Novice Wild Card ally with 2 bennies. List it in the encounter.
    narrative: true
  Tough as Nails:
    category: legendary
    requires: {rank: legendary, vigor: d8}
    text: Can carry one more wound.
    behaviours: [{name: extra-wounds, value: 1}]
  Tougher than Nails:
    rule: SA-EDGE-tough-as-nails
    category: legendary
    improves: Tough as Nails
    requires: {rank: legendary, vigor: d12}
    text: Can carry two more wounds.
    behaviours: [{name: extra-wounds, value: 2}]
  Weapon Master:
    category: legendary
    requires: {rank: legendary, fighting: d12}
    text: While armed, +1 Parry and a d8 raise die in melee.
    modifiers: [{to: parry, add: 1, with: [armed]}]
    behaviours: [{name: melee-raise-die, value: 8}]
  Master of Arms:
    rule: SA-EDGE-weapon-master
    category: legendary
    improves: Weapon Master
    requires: {rank: legendary}
    text: While armed, +2 Parry and a d10 raise die in melee.
    modifiers: [{to: parry, add: 2, with: [armed]}]
    behaviours: [{name: melee-raise-die, value: 10}]
