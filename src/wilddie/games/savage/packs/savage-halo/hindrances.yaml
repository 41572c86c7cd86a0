hindrances:
  Bad Dreams:
    severity: major
    text: One benny fewer, and disturbs anyone sleeping nearby.
    modifiers: [{to: bennies, add: -1}]
  Battle Fury:
    text: A natural 1 in combat starts a fury against one foe, until a Spirit roll ends it.
    behaviours:
      - {name: battle-fury, value: -2, severity: minor, mark: reconstructed}
      - {name: battle-fury, value: -4, severity: major}
  Blank Stare:
    severity: minor
    text: -2 Charisma.
    modifiers: [{to: charisma, add: -2, mark: reconstructed}]
  Brash: {severity: minor, text: Can never go on Hold., behaviours: [never-holds]}
  Bravado:
    severity: minor
    text: Boasts through the first round; acting instead costs a benny.
    behaviours: [bravado]
  Center of Attention: {severity: minor, narrative: true, text: Must be noticed.}
  Colorblind: {severity: minor, narrative: true, text: Sees no colour.}
  Grim Servant of Death:
    rule: SH-HIND-grim-servant
    severity: major
    requires: {wild_card: true}
    text: +1 damage, but a natural 1 on an attack hits the nearest ally.
    modifiers: [{to: damage, add: 1}]
    behaviours: [grim-servant]
  Hard to Miss:
    severity: minor
    text: Others get +2 to remember the character and +4 to see through a disguise.
    modifiers:
      - {to: observed, add: 2, when: [remembering], mark: reconstructed}
      - {to: observed, add: 4, when: [disguise]}
  Hatred:
    choice: text
    text: Must attack the hated thing unless a Spirit roll succeeds.
    behaviours:
      - {name: hatred, value: -2, severity: minor, mark: reconstructed}
      - {name: hatred, value: -4, severity: major}
  Heavy Sleeper:
    severity: minor
    text: -4 to wake up and to stay awake.
    modifiers:
      - {to: notice, add: -4, when: [waking]}
      - {to: vigor, add: -4, when: [staying-awake]}
  Honest to a Fault:
    rule: SH-HIND-honest
    severity: minor
    text: -2 to lie or bluff.
    modifiers:
      - {to: [intimidation, persuasion, gambling], add: -2, when: [lying], mark: reconstructed}
  Sucker:
    severity: minor
    choice: text
    text: Refusing the chosen kind of person takes a Spirit roll, less their Charisma.
    behaviours: [sucker]
  Trouble Magnet: {narrative: true, text: The GM adds a complication once a game night.}

  # Deluxe Hindrances that work differently
  Clueless:
    text: -1 (Minor) or -2 (Major) on Common Knowledge.
    modifiers:
      - {to: smarts, add: -1, when: [common-knowledge], severity: minor}
      - {to: smarts, add: -2, when: [common-knowledge], severity: major}
    severity: null
  Blind:
    modifiers:
      - {to: attack, add: -6}
      - {to: traits, add: -6, when: [needs-sight], unless: [melee, ranged]}
      - {to: [persuasion, streetwise, perform, intimidation, taunt], add: -2}
