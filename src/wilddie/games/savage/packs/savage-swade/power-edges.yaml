edges:
  Arcane Background:
    category: background
    text: Gifted, Magic, Miracles, Psionics or Weird Science, with its skill, Power Points and powers.
    choice: text
    behaviours: [arcane-background]
  Arcane Resistance:
    category: background
    requires: {spirit: d8}
    text: Hostile powers are at -2, and magical damage is 2 less.
    modifiers:
      - {to: attacked, add: -2, when: [against-power]}
      - {to: toughness, add: 2, when: [against-power]}
      - {to: toughness, add: 2, when: [magic-weapon], unless: [against-power], mark: ruling}
  Improved Arcane Resistance:
    rule: SA-EDGE-arcane-resistance
    category: background
    improves: Arcane Resistance
    text: Hostile powers are at -4, and magical damage is 4 less.
    modifiers:
      - {to: attacked, add: -4, when: [against-power]}
      - {to: toughness, add: 4, when: [against-power]}
      - {to: toughness, add: 4, when: [magic-weapon], unless: [against-power], mark: ruling}
  Artificer:
    category: power
    requires: {rank: seasoned, edges: [Arcane Background]}
    text: Builds devices that let others use the character's powers.
    narrative: true
  Channeling:
    category: power
    requires: {rank: seasoned, edges: [Arcane Background]}
    text: A raise when casting takes 1 off the cost.
    behaviours: [{name: channeling, value: 1}]
  Concentration:
    category: power
    requires: {rank: seasoned, edges: [Arcane Background]}
    text: Powers last twice as long.
    behaviours: [{name: concentration, value: 2}]
  Extra Effort:
    category: power
    requires: {rank: seasoned, focus: d6, background: Gifted, edges: [Arcane Background]}
    text: After a Focus roll, 1 Power Point buys +1 and 3 buy +2.
    behaviours: [extra-effort]
  Gadgeteer:
    category: power
    requires: {rank: seasoned, weird science: d6, background: Weird Science, edges: [Arcane Background]}
    text: A roll at -2 improvises one use of a power costing up to 3.
    behaviours: [{name: gadgeteer, value: 3}]
  Holy/Unholy Warrior:
    category: power
    requires: {rank: seasoned, faith: d6, background: Miracles, edges: [Arcane Background]}
    text: Each Power Point spent adds +1 to a Soak, up to +4.
    rule: SA-EDGE-holy-warrior
    aliases: [Holy Warrior, Unholy Warrior]
    behaviours: [{name: holy-warrior, value: 4}]
  Mentalist:
    category: power
    requires: {rank: seasoned, psionics: d6, background: Psionics, edges: [Arcane Background]}
    text: +2 Psionics in opposed rolls.
    modifiers: [{to: psionics, add: 2, when: [opposed-power]}]
  New Powers:
    category: power
    requires: {edges: [Arcane Background]}
    text: Two more powers.
    repeatable: true
    behaviours: [{name: more-powers, value: 2}]
  Power Points:
    category: power
    requires: {edges: [Arcane Background]}
    text: 5 more Power Points, once a rank.
    repeatable: true
    behaviours: [{name: more-points, value: 5}]
  Power Surge:
    category: power
    requires: {wild_card: true, any: {focus: d8, faith: d8, psionics: d8, spellcasting: d8, weird science: d8}, edges: [Arcane Background]}
    text: A Joker restores 10 Power Points.
    behaviours: [{name: power-surge, value: 10}]
  Rapid Recharge:
    category: power
    requires: {rank: seasoned, spirit: d6, edges: [Arcane Background]}
    text: 10 Power Points return each hour.
    behaviours: [{name: recharge, value: 10}]
  Improved Rapid Recharge:
    rule: SA-EDGE-rapid-recharge
    category: power
    improves: Rapid Recharge
    requires: {rank: veteran}
    text: 20 Power Points return each hour.
    behaviours: [{name: recharge, value: 20}]
  Soul Drain:
    category: power
    requires: {rank: seasoned, any: {focus: d10, faith: d10, psionics: d10, spellcasting: d10, weird science: d10}, edges: [Arcane Background]}
    text: Takes a level of Fatigue for 5 Power Points.
    behaviours: [{name: soul-drain, value: 5}]
  Wizard:
    category: power
    requires: {rank: seasoned, spellcasting: d6, background: Magic, edges: [Arcane Background]}
    text: 1 more Power Point changes a power's trapping.
    behaviours: [changes-trappings]
