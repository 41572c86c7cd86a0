abilities:
  Construct:
    text: +2 to recover from Shaken; no wound penalties, Called Shot damage, poison or disease.
    modifiers: [{to: spirit, add: 2, when: [recovering]}]
    behaviours: [no-vitals, unliving, {name: ignore-wounds, value: 99}]
  Undead:
    text: As a Construct, with +2 Toughness.
    replaces: [Construct]
    modifiers: [{to: spirit, add: 2, when: [recovering]}, {to: toughness, add: 2}]
    behaviours: [no-vitals, unliving, {name: ignore-wounds, value: 99}]
  Elemental:
    rule: SC-MON-other
    text: Fearless; no wound penalties, Called Shot damage, poison or disease.
    behaviours: [no-vitals, unliving, fearless, {name: ignore-wounds, value: 99, mark: unconfirmed}]
  Armor:
    aliases: [Armour]
    text: Natural Armor on every part of the body. It adds to what is worn.
    behaviours: [{name: natural-armor, value: 2}]
  Size:
    rule: SC-SIZE-1
    text: This Size, where the sheet gives none.
    behaviours: [{name: size, value: 1}]
  Hardy: {text: A second Shaken result causes no wound., behaviours: [hardy]}
  Fearless: {text: Immune to fear and Intimidation., behaviours: [fearless]}
  Fear: {text: Those who see it make a fear roll., behaviours: [fear]}
  Fast Regeneration:
    rule: SC-MON-regeneration
    aliases: [Regeneration (Fast)]
    text: A natural healing roll every round, even when down; +2 to recover from Shaken.
    modifiers: [{to: spirit, add: 2, when: [recovering], mark: unconfirmed}]
    behaviours: [fast-regeneration]
  Slow Regeneration:
    rule: SC-MON-regeneration
    aliases: [Regeneration (Slow)]
    text: A natural healing roll every day.
    behaviours: [{name: slow-regeneration, mark: unconfirmed}]
  Low Light Vision: {text: Ignores dim light and darkness., behaviours: [low-light-vision], rule: SC-MON-vision}
  Infravision: {text: Halves lighting penalties against the living., behaviours: [infravision], rule: SC-MON-vision}
  Darkvision: {text: Ignores all lighting penalties., behaviours: [{name: darkvision, mark: ruling}], rule: SC-MON}
  Swarm:
    text: +2 Parry; cutting and piercing do nothing; its attack always hits the least armoured place.
    modifiers: [{to: parry, add: 2}]
    behaviours: [swarm]
  Ethereal: {text: Harmed only by magic., behaviours: [{name: ethereal, mark: unconfirmed}], rule: SC-MON-other}
  Invulnerable:
    rule: SC-MON-other
    aliases: [Invulnerability]
    text: Can be Shaken, but wounded only by its weakness.
    behaviours: [{name: invulnerable, mark: unconfirmed}]
  Weakness:
    rule: SC-MON-other
    text: Takes extra damage from the named source (+4 where the sheet gives no figure).
    behaviours: [{name: weakness, value: 4, mark: ruling}]
  Immunity: {text: Unharmed by the named source., behaviours: [{name: immunity, mark: ruling}], rule: SC-MON}
  Paralysis:
    rule: SC-MON-other
    text: A target that it Shakes or wounds rolls Vigor or is helpless for 2d6 rounds.
    behaviours: [{name: paralysis, mark: unconfirmed}]
  Flight: {aliases: [Flying], text: Has a Pace in the air., behaviours: [other-pace], rule: SC-MON-other}
  Aquatic: {text: Has a Pace in water., behaviours: [other-pace], rule: SC-MON-other}
  Burrow: {aliases: [Burrowing], text: Has a Pace underground., behaviours: [other-pace], rule: SC-MON-other}
  Wall Walker: {text: Has a Pace on walls., behaviours: [other-pace], rule: SC-MON-other}
  Gargantuan:
    rule: SC-SIZE-1
    text: Has Heavy Armor, attacks as a Heavy Weapon, and adds its Size to a stomp.
    behaviours: [gargantuan, heavy-armor]
  Heavy Armor:
    rule: SC-SIZE-1
    text: Harmed only by Heavy Weapons.
    behaviours: [{name: heavy-armor, mark: unconfirmed}]
  Object: {text: Never acts. Damage to it neither aces nor gains a raise die., behaviours: [inanimate], rule: SC-OBJ-1}

  # States that an Edge brings on for a while
  Raging:
    text: +2 Fighting, Strength, melee damage and Toughness; -2 Parry; no wound penalties.
    passing: true
    rule: SC-EDGE
    modifiers:
      - {to: [fighting, strength, toughness], add: 2, mark: unconfirmed}
      - {to: damage, add: 2, when: [melee], mark: unconfirmed}
      - {to: parry, add: -2, mark: unconfirmed}
    behaviours:
      - {name: ignore-wounds, value: 99, mark: unconfirmed}
      - {name: raging, mark: unconfirmed}
      - {name: lashes-out, value: 1, mark: unconfirmed}
  Emboldened:
    text: Vigor is a step higher, 1 point of wound penalty is ignored, and Agility and Smarts are at -2.
    passing: true
    rule: SC-EDGE-categories
    modifiers:
      - {to: vigor, steps: 1, mark: unconfirmed}
      - {to: [agility-skills, smarts-skills], add: -2, mark: unconfirmed}
    behaviours:
      - {name: ignore-wounds, value: 1, mark: unconfirmed}
      - {name: emboldened, mark: unconfirmed}
