# The requirements and effects of these are unconfirmed.
edges:
  Arcane Background:
    rule: SC-POWER-1
    category: background
    text: Magic, Miracles, Psionics, Super Powers or Weird Science, with its skill, Power Points and powers.
    choice: text
    behaviours: [{name: arcane-background, mark: unconfirmed}]
  Arcane Resistance:
    rule: SC-EDGE
    category: background
    requires: {spirit: d8}
    text: +2 Toughness against powers, and +2 to resist them.
    modifiers: [{to: [traits, toughness], add: 2, when: [against-power], mark: unconfirmed}]
  Improved Arcane Resistance:
    rule: SC-EDGE
    category: background
    improves: Arcane Resistance
    text: +4 Toughness against powers, and +4 to resist them.
    modifiers: [{to: [traits, toughness], add: 4, when: [against-power], mark: unconfirmed}]
  Power Surge:
    rule: SC-EDGE-categories
    category: combat
    requires: {wild_card: true, rank: seasoned, any: {faith: d10, psionics: d10, spellcasting: d10, weird science: d10}, edges: [Arcane Background]}
    text: A Joker restores 2d6 Power Points.
    behaviours: [{name: rolled-surge, value: 2, mark: unconfirmed}]
  New Power:
    rule: SC-EDGE-categories
    category: power
    requires: {edges: [Arcane Background]}
    text: One more power.
    repeatable: true
    behaviours: [{name: more-powers, value: 1, mark: unconfirmed}]
  Power Points:
    rule: SC-EDGE-categories
    category: power
    requires: {edges: [Arcane Background]}
    text: 5 more Power Points, once a rank.
    repeatable: true
    behaviours: [{name: more-points, value: 5, mark: unconfirmed}]
  Rapid Recharge:
    rule: SC-EDGE-categories
    category: power
    requires: {rank: seasoned, spirit: d6, edges: [Arcane Background]}
    text: A Power Point returns every 30 minutes.
    behaviours: [{name: recharge, value: 2, mark: unconfirmed}]
  Improved Rapid Recharge:
    rule: SC-EDGE-categories
    category: power
    improves: Rapid Recharge
    requires: {rank: veteran}
    text: A Power Point returns every 15 minutes.
    behaviours: [{name: recharge, value: 4, mark: unconfirmed}]
  Soul Drain:
    rule: SC-EDGE-categories
    category: power
    requires: {rank: seasoned, knowledge (arcana): d10, edges: [Arcane Background]}
    text: A Spirit roll draws Power Points from the caster's life, at the risk of a wound.
    behaviours: [{name: wounding-drain, mark: unconfirmed}]
  Adept:
    rule: SC-EDGE-categories
    category: professional
    requires: {faith: d8, fighting: d8, background: Miracles, edges: [Arcane Background, Martial Artist]}
    text: Unarmed blows may have AP 2, and some powers are free actions on the caster.
    behaviours: [{name: gives-power, mark: unconfirmed}]
  Champion:
    rule: SC-EDGE
    category: professional
    requires: {spirit: d8, strength: d6, vigor: d8, faith: d6, fighting: d8, background: Miracles, edges: [Arcane Background]}
    text: +2 damage and Toughness against supernatural evil.
    modifiers:
      - {to: damage, add: 2, when: [supernatural-foe], mark: unconfirmed}
      - {to: toughness, add: 2, when: [supernatural-foe], mark: unconfirmed}
  Gadgeteer:
    rule: SC-EDGE-categories
    category: professional
    requires: {smarts: d8, repair: d8, weird science: d8, background: Weird Science, edges: [Arcane Background]}
    text: Once a game night, improvises a device with any power.
    behaviours: [{name: gadgeteer, mark: unconfirmed}]
  Holy/Unholy Warrior:
    category: professional
    requires: {spirit: d8, faith: d6, background: Miracles, edges: [Arcane Background]}
    text: 1 Power Point repels supernatural foes who fail a Spirit roll.
    rule: SC-EDGE
    aliases: [Holy Warrior, Unholy Warrior]
    behaviours: [{name: gives-power, mark: unconfirmed}]
  Mentalist:
    rule: SC-EDGE
    category: professional
    requires: {smarts: d8, psionics: d6, background: Psionics, edges: [Arcane Background]}
    text: +2 Psionics in opposed rolls.
    modifiers: [{to: psionics, add: 2, when: [opposed-power], mark: unconfirmed}]
  Wizard:
    rule: SC-EDGE
    category: professional
    requires: {smarts: d8, knowledge (arcana): d8, spellcasting: d6, background: Magic, edges: [Arcane Background]}
    text: Each raise when casting takes 1 off the cost.
    behaviours: [{name: channeling, value: 9, mark: unconfirmed}]
