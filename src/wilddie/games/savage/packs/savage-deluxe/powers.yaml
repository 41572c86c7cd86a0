# None of this was checked against the book, and the list is not the whole of Deluxe's.
casting:
  maintaining: -1
  renews_for: 1
  disruption: damage
  critical_backlash: false
  shorting: false
  recharge: 1
  upkeep_stops_recharge: false
  gadget_modifier: 0
  gadgets_a_night: 1
  rule: SC-POWER-2
  upkeep_rule: SC-POWER-2
  backgrounds:
    Magic: {skill: Spellcasting, points: 10, powers: 3, backlash: true}
    Miracles: {skill: Faith, points: 10, powers: 2}
    Psionics: {skill: Psionics, points: 10, powers: 3, backlash: true}
    Super Powers: {points: 20, powers: 1, aliases: [Superpowers]}
    Weird Science: {skill: Weird Science, points: 10, powers: 1}

powers:
  Armor:
    text: +2 (+4) Armor.
    mark: unconfirmed
    aliases: [Armour, Protection]
    rule: SC-POWER-3
    cost: 2
    range: touch
    duration: 3
    success: {behaviours: [{name: extra-armor, value: 2}]}
    raise: {behaviours: [{name: extra-armor, value: 4}]}
  Barrier:
    text: A section of wall 1" wide, with Toughness 10. The GM places anyone who crosses over it.
    mark: unconfirmed
    rank: seasoned
    duration: 3
    toughness: 10
    forms:
      1 section: {cost: 1, success: {wall: 1}}
      3 sections: {cost: 3, upkeep: 3, success: {wall: 3}}
      5 sections: {cost: 5, upkeep: 5, success: {wall: 5}}
  Beast Friend:
    text: Natural animals obey simple orders. A creature above Size 0 costs more.
    mark: unconfirmed
    cost: 3
    range_times: 50
    duration: 100
  Blast:
    text: 2d6 to all in a Medium Burst.
    mark: unconfirmed
    rule: SC-POWER-3
    rank: seasoned
    cost: 2
    bands: [24, 48, 96]
    area: medium
    success: {damage: 2d6}
    options:
      Large Burst: {cost: 2, area: large}
      3d6: {cost: 2, extra_dice: 1}
  Bolt:
    text: Up to three missiles of 2d6, or one of 3d6.
    mark: unconfirmed
    rule: SC-POWER-3
    cost: 1
    bands: [12, 24, 48]
    missiles: 3
    aimed: true
    success: {damage: 2d6}
    options: {3d6: {cost: 1, missiles: 1, extra_dice: 1}}
  Boost/Lower Trait:
    text: One trait goes up or down a step (two).
    mark: unconfirmed
    aliases: [Boost Trait, Lower Trait, Boost/Lower]
    free_for: Adept
    cost: 2
    duration: 3
    choice: trait
    forms:
      Boost:
        called: Boost
        success: {modifiers: [{to: chosen, steps: 1}]}
        raise: {modifiers: [{to: chosen, steps: 2}]}
      Lower:
        called: Lower
        opposed: spirit
        success: {modifiers: [{to: chosen, steps: -1}]}
        raise: {modifiers: [{to: chosen, steps: -2}]}
  Burrow:
    text: Moves through earth, and may come up by surprise.
    mark: unconfirmed
    cost: 3
    range: self
    duration: 3
    upkeep: 2
  Burst:
    text: 2d10 to all in the Cone who lose an Agility roll against the caster's.
    mark: unconfirmed
    cost: 2
    area: cone
    opposed: agility
    success: {damage: 2d10}
    raise: {damage: 2d10}
  Confusion:
    text: The victim rolls Smarts at -2 (-4) or is Shaken.
    mark: unconfirmed
    cost: 1
    range_times: 2
    more: 1
    save: smarts
    strong: -2
    save_on_raise: -2
    success: {states: [shaken]}
  Darksight:
    text: Halves (ignores) the penalties of darkness.
    mark: unconfirmed
    cost: 1
    range: touch
    duration: 600
    more: 1
    success: {behaviours: [blind-fighting]}
    raise: {behaviours: [darkvision]}
  Deflection:
    text: Attacks on the bearer are at -2 (-4).
    mark: unconfirmed
    rule: SC-POWER-3
    cost: 2
    range: touch
    duration: 3
    success: {modifiers: [{to: attacked, add: -2}]}
    raise: {modifiers: [{to: attacked, add: -4}]}
  Detect/Conceal Arcana:
    text: Sees the supernatural, or hides one thing from such sight.
    mark: unconfirmed
    aliases: [Detect Arcana, Conceal Arcana, Detect/Conceal]
    cost: 2
    forms:
      Detect: {called: Detect Arcana, duration: 3}
      Conceal: {called: Conceal Arcana, duration: 600}
  Disguise:
    text: Looks like someone else.
    mark: unconfirmed
    rank: seasoned
    cost: 3
    range: touch
    duration: 100
  Dispel:
    text: Ends a power, against its caster's skill.
    mark: unconfirmed
    rank: seasoned
    cost: 3
    opposed: arcane
    foreign: -2
    success: {dispel: one}
  Elemental Manipulation:
    text: Small feats with air, earth, fire or water.
    mark: unconfirmed
    cost: 1
    range_times: 2
    duration: 3
  Entangle:
    text: The victim is at -2 to Pace and to Agility and its skills until it breaks free (held fast).
    mark: unconfirmed
    cost: 2
    opposed: agility
    shake_off: agility
    success: {modifiers: [{to: [pace, agility-skills], add: -2}]}
    raise: {states: [bound]}
    by_hand: Trying to break free takes the victim's action.
    options: {Medium Burst: {cost: 2, area: medium}}
  Environmental Protection:
    text: Breathes, speaks and moves in one deadly environment.
    mark: unconfirmed
    cost: 2
    range: touch
    duration: 600
  Fear:
    text: All in a Large Burst make a Fear roll (at -2).
    mark: unconfirmed
    cost: 2
    range_times: 2
    area: large
    hostile: true
    success: {fear: 0}
    raise: {fear: -2}
  Fly:
    text: Flies at its own Pace.
    mark: unconfirmed
    aliases: [Flight]
    rank: veteran
    cost: 3
    range: touch
    duration: 3
    success: {moves: flight}
    options: {Twice the Pace: {cost: 3, success: {moves: flight, pace_times: 2}}}
  Greater Healing:
    text: Removes 1 wound (2) of any age.
    mark: unconfirmed
    rank: veteran
    cost: 10
    range: touch
    success: {heal: 1, old_wounds: true}
    raise: {heal: 2, old_wounds: true}
  Healing:
    text: Removes 1 wound (2) less than an hour old.
    mark: unconfirmed
    aliases: [Heal]
    rule: SC-POWER-3
    free_for: Adept
    cost: 3
    range: touch
    success: {heal: 1}
    raise: {heal: 2}
  Invisibility:
    text: -4 (-6) to notice or attack the bearer.
    mark: unconfirmed
    rank: seasoned
    cost: 5
    range: self
    duration: 3
    success: {modifiers: [{to: [attacked, observed], add: -4}]}
    raise: {modifiers: [{to: [attacked, observed], add: -6}]}
  Light/Obscure:
    text: Lights a Large Burst, or makes it dark.
    mark: unconfirmed
    aliases: [Light, Obscure, Darkness, Light/Darkness]
    cost: 2
    forms:
      Light: {called: Light, duration: 300, area: large, success: {patch: lit}}
      Obscure: {called: Obscure, duration: 3, area: large, success: {patch: pitch}}
  Mind Reading:
    text: One true answer (and the victim does not notice).
    mark: unconfirmed
    cost: 3
    opposed: smarts
  Puppet:
    text: The victim obeys, and may resist again if told to harm self or friends.
    mark: unconfirmed
    rank: veteran
    cost: 3
    duration: 3
    opposed: spirit
  Quickness:
    text: The bearer takes two turns on each card. Use Act now for the second.
    mark: unconfirmed
    rank: seasoned
    cost: 4
    range: touch
    duration: 3
    upkeep: 2
  Slumber:
    text: All in a Medium Burst roll Spirit (at -2) or sleep.
    mark: unconfirmed
    rank: seasoned
    cost: 2
    range_times: 2
    area: medium
    duration: 10
    save: spirit
    save_on_raise: -2
    success: {states: [asleep]}
    by_hand: Loud noise wakes a sleeper.
  Smite:
    text: One weapon does +2 (+4) damage.
    mark: unconfirmed
    rule: SC-POWER-3
    free_for: Adept
    cost: 2
    range: touch
    duration: 3
    choice: weapon
    success: {modifiers: [{to: damage, add: 2, with: [chosen]}]}
    raise: {modifiers: [{to: damage, add: 4, with: [chosen]}]}
  Speak Language:
    text: Speaks, reads and writes another language.
    mark: unconfirmed
    cost: 1
    range: touch
    duration: 100
  Speed:
    text: Doubles Pace (with no penalty for running).
    mark: unconfirmed
    aliases: [Sloth/Speed]
    free_for: Adept
    cost: 1
    range: touch
    duration: 3
    success: {pace_times: 2}
    raise: {pace_times: 2, behaviours: [{name: steady-runner, value: 2}]}
  Stun:
    text: All in a Medium Burst roll Vigor (at -2) or are Shaken.
    mark: unconfirmed
    cost: 2
    bands: [12, 24, 48]
    area: medium
    save: vigor
    save_on_raise: -2
    success: {states: [shaken]}
  Telekinesis:
    text: Lifts and moves one thing, or a creature that loses a Spirit roll against the caster's.
    mark: unconfirmed
    rank: seasoned
    cost: 5
    duration: 3
    forms: {A thing: {}, A creature: {opposed: spirit}}
  Teleport:
    text: Jumps 10" (15"), with no free attacks.
    mark: unconfirmed
    rank: seasoned
    cost: 3
    range: self
    success: {teleport: 10}
    raise: {teleport: 15}
  Wall Walker:
    text: Walks on walls at half Pace (full).
    mark: unconfirmed
    cost: 2
    range: touch
    duration: 3
    more: 1
    success: {moves: wall-walker, pace_times: 0.5}
    raise: {moves: wall-walker}
  Zombie:
    text: A corpse rises and obeys. Cast on oneself, it raises one from nothing.
    mark: unconfirmed
    rank: veteran
    cost: 3
    duration: 600
    success: {ally: corpse}
    body:
      name: Zombie
      mark: stand-in
      traits: {agility: d6, smarts: d4, spirit: d4, strength: d6, vigor: d6, fighting: d6}
  Adept's Fists:
    text: Unarmed blows have AP 2 this turn.
    mark: unconfirmed
    edge: Adept
    free_for: Adept
    cost: 1
    range: self
    duration: 1
    success: {behaviours: [{name: unarmed-ap, value: 2}]}
  Repulse:
    text: A supernatural foe rolls Spirit or is Shaken.
    mark: unconfirmed
    edge: Holy/Unholy Warrior
    cost: 1
    range: spirit
    more: 0
    save: spirit
    success: {states: [shaken]}
    by_hand: A natural 1 destroys an Extra, or wounds a Wild Card.
