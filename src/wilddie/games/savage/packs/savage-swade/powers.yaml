casting:
  failure_cost: 1
  maintaining: 0
  renews_for: 0
  disruption: smarts
  critical_backlash: true
  shorting: true
  recharge: 5
  upkeep_stops_recharge: true
  benny_points: 5
  gadget_modifier: -2
  gadgets_a_night: 0
  legendary_points: 2
  rule: SA-POWER-2
  upkeep_rule: SA-POWER-3
  backgrounds:
    Magic: {skill: Spellcasting, points: 10, powers: 3}
    Miracles: {skill: Faith, points: 10, powers: 3}
    Psionics: {skill: Psionics, points: 10, powers: 3}
    Gifted: {skill: Focus, points: 15, powers: 1}
    Weird Science: {skill: Weird Science, points: 15, powers: 2}
  options:
    AP 2: {cost: 1, needs: damage, ap: 2}
    AP 4: {cost: 2, needs: damage, ap: 4}
    AP 6: {cost: 3, needs: damage, ap: 6}
    Heavy Weapon: {cost: 2, needs: damage, heavy: true}
    Lingering Damage: {cost: 2, needs: damage, lingering: true}
    Selective: {cost: 1, needs: area, selective: true}
    Double range: {cost: 1, needs: range, reach: 2}
    Triple range: {cost: 2, needs: range, reach: 3}
    Fatigue: {cost: 2, rider: {states: [fatigued]}}
    Glow: {cost: 1, rider: {modifiers: [{to: stealth, add: -2}], behaviours: [{name: glow, value: 1}]}}
    Shroud: {cost: 1, rider: {modifiers: [{to: attacked, add: -1}, {to: stealth, add: 1}]}}
    Hinder: {cost: 1, rider: {modifiers: [{to: pace, add: -2, mark: unconfirmed}]}}
    Hurry: {cost: 1, rider: {modifiers: [{to: pace, add: 2, mark: unconfirmed}]}}

powers:
  Arcane Protection:
    text: Hostile powers are at -2 (-4), and do that much less damage.
    cost: 1
    duration: 5
    more: 1
    success:
      modifiers:
        - {to: attacked, add: -2, when: [against-power]}
        - {to: toughness, add: 2, when: [against-power]}
    raise:
      modifiers:
        - {to: attacked, add: -4, when: [against-power]}
        - {to: toughness, add: 4, when: [against-power]}
  Banish:
    text: Shakes a being from another plane, with a wound for each raise. Going down sends it home.
    rank: veteran
    cost: 3
    opposed: spirit
    success: {banish: true}
  Barrier:
    text: A wall 5" long and 1" high, with Toughness 10. The GM places anyone who crosses over it.
    rank: seasoned
    cost: 2
    duration: 5
    success: {wall: 5}
    toughness: 10
    options:
      2d4 on contact: {cost: 1, contact: 2d4}
      Toughness 12: {cost: 1, toughness: 12}
      Double size: {cost: 1, success: {wall: 10}}
  Beast Friend:
    text: Natural animals obey simple orders (even against their fears). Pay for their total Size, at least 1 each.
    cost: 1
    levels: 30
    duration: 100
  Blast:
    text: 2d6 (3d6) to all in a Medium Blast.
    rank: seasoned
    cost: 3
    range_times: 2
    area: medium
    success: {damage: 2d6}
    options:
      Small Blast: {area: small}
      Large Blast: {cost: 1, area: large}
      Damage: {cost: 2, extra_dice: 1}
  Blind:
    text: -2 (-4) on whatever needs sight, until Vigor rolls clear it.
    cost: 2
    hostile: true
    shake_off: vigor
    success:
      modifiers:
        - {to: attack, add: -2, unless: [needs-sight]}
        - {to: notice, add: -2, unless: [needs-sight, by-ear]}
        - {to: traits, add: -2, when: [needs-sight]}
    raise:
      modifiers:
        - {to: attack, add: -4, unless: [needs-sight]}
        - {to: notice, add: -4, unless: [needs-sight, by-ear]}
        - {to: traits, add: -4, when: [needs-sight]}
    options:
      Medium Blast: {cost: 2, area: medium}
      Large Blast: {cost: 3, area: large}
      Strong: {cost: 1, strong: -2}
  Bolt:
    text: 2d6 (3d6) to one target. Cover and light count, and range does not.
    cost: 1
    range_times: 2
    aimed: true
    success: {damage: 2d6}
    options: {Damage: {cost: 2, extra_dice: 1}}
  Boost/Lower Trait:
    text: One trait goes up a step (two), or down until Spirit rolls restore it.
    aliases: [Boost Trait, Lower Trait, Boost/Lower]
    cost: 3
    more: 1
    choice: trait
    forms:
      Boost:
        called: Boost
        duration: 5
        success: {modifiers: [{to: chosen, steps: 1}]}
        raise: {modifiers: [{to: chosen, steps: 2}]}
      Lower:
        called: Lower
        hostile: true
        shake_off: spirit
        success: {modifiers: [{to: chosen, steps: -1}]}
        raise: {modifiers: [{to: chosen, steps: -2}]}
    options: {Strong: {cost: 1, form: Lower, strong: -2}}
  Burrow:
    text: Moves through earth at half Pace (full), and may come up by surprise.
    cost: 2
    duration: 5
    more: 1
    success: {moves: burrow, pace_times: 0.5, ambush: true}
    raise: {moves: burrow, ambush: true}
    options: {Through stone: {cost: 1}}
  Burst:
    text: 2d6 (3d6) to all in the Cone.
    cost: 2
    area: cone
    success: {damage: 2d6}
    options: {Stream: {area: stream}, Damage: {cost: 2, extra_dice: 1}}
  Confusion:
    text: All in a Medium Blast are Distracted or Vulnerable (both).
    cost: 1
    area: medium
    hostile: true
    forms:
      Distracted: {success: {states: [distracted]}, raise: {states: [distracted, vulnerable]}}
      Vulnerable: {success: {states: [vulnerable]}, raise: {states: [distracted, vulnerable]}}
    options: {Small Blast: {area: small}, Large Blast: {cost: 1, area: large}}
  Damage Field:
    text: As the bearer's turn ends, everyone adjacent takes 2d4.
    rank: seasoned
    cost: 4
    duration: 5
    success: {aura: 2d4}
    options: {Damage: {cost: 2, success: {aura: 2d6}}}
  Darksight:
    text: Ignores 4 (6) points of darkness.
    cost: 1
    duration: 600
    more: 1
    success: {behaviours: [{name: darksight, value: 4}]}
    raise: {behaviours: [{name: darksight, value: 6}]}
  Deflection:
    text: -2 to ranged or to melee attacks on the bearer (both).
    cost: 2
    duration: 5
    more: 1
    forms:
      Ranged:
        success: {modifiers: [{to: attacked, add: -2, when: [ranged]}]}
        raise: {modifiers: [{to: attacked, add: -2}]}
      Melee:
        success: {modifiers: [{to: attacked, add: -2, when: [melee]}]}
        raise: {modifiers: [{to: attacked, add: -2}]}
  Detect/Conceal Arcana:
    text: Sees the supernatural, or hides one being or thing from such sight.
    aliases: [Detect Arcana, Conceal Arcana, Detect/Conceal]
    cost: 2
    more: 1
    forms:
      Detect:
        called: Detect Arcana
        text: Sees the supernatural, and ignores 4 points (all) of magical concealment.
        duration: 5
        success: {detects: 4}
        raise: {detects: 99}
      Conceal:
        called: Conceal Arcana
        text: Detect Arcana is at -2 (-4) to see the bearer.
        duration: 600
        success: {masks: -2}
        raise: {masks: -4}
  Disguise:
    text: Looks like someone of the same Size. Notice at -2 (-4) sees through it.
    rank: seasoned
    cost: 2
    duration: 100
    more: 1
    success: {conceals: true, modifiers: [{to: observed, add: -2, when: [disguise]}]}
    raise: {conceals: true, modifiers: [{to: observed, add: -4, when: [disguise]}]}
  Dispel:
    text: Ends a power, or counters one from Hold, against its caster's skill (and its bearer is Distracted).
    rank: seasoned
    cost: 1
    opposed: arcane
    foreign: -2
    counters: true
    success: {dispel: one}
    raise: {dispel: one, states: [distracted]}
    options:
      All its powers: {cost: 3, success: {dispel: all}, raise: {dispel: all, states: [distracted]}}
  Divination:
    text: After a minute's preparation, questions a spirit (a more helpful one).
    rank: seasoned
    cost: 5
    range: self
    duration: 50
    slow: true
  Drain Power Points:
    text: The victim loses 1d6 Power Points (and the caster gains them).
    rank: veteran
    cost: 2
    opposed: spirit
    foreign: -2
    success: {drain: 1d6}
    raise: {drain: 1d6, siphons: true}
  Elemental Manipulation:
    text: Small feats with air, earth, fire or water at Strength d6 (d8), or attacks for 2d4 (3d4).
    cost: 1
    duration: 5
    repeats: true
    forms:
      Attack: {aimed: true, success: {damage: 2d4}, raise: {damage: 3d4}}
      Push: {hostile: true, success: {push: d6}, raise: {push: d8}}
      Another feat: {}
  Empathy:
    text: +1 (+2) on the caster's social rolls against the target.
    cost: 1
    duration: 5
    more: 1
    opposed: spirit
    success: {rapport: {intimidation: 1, performance: 1, persuasion: 1, taunt: 1}}
    raise: {rapport: {intimidation: 2, performance: 2, persuasion: 2, taunt: 2}}
  Entangle:
    text: The target is Entangled (Bound).
    cost: 2
    hostile: true
    success: {states: [entangled]}
    raise: {states: [bound]}
    options:
      Medium Blast: {cost: 2, area: medium}
      Large Blast: {cost: 3, area: large}
  Environmental Protection:
    text: Lives and moves in one deadly environment, whose damage is 4 (6) less.
    cost: 2
    duration: 600
    more: 1
    choice: text
    success: {behaviours: [{name: warded, value: 4}]}
    raise: {behaviours: [{name: warded, value: 6}]}
  Farsight:
    text: Sees fine detail at a mile (and range penalties are halved).
    rank: seasoned
    cost: 2
    duration: 5
    more: 1
    raise:
      modifiers:
        - {to: attack, add: 1, when: [medium-range]}
        - {to: attack, add: 2, when: [long-range], unless: [extreme-range]}
        - {to: attack, add: 4, when: [extreme-range]}
  Fear:
    text: A Fear roll against terror (at -2, and +2 on the Fright Table).
    cost: 2
    hostile: true
    success: {fear: 0}
    raise: {fear: -2}
    options:
      Medium Blast: {cost: 2, area: medium}
      Large Blast: {cost: 3, area: large}
  Fly:
    text: Flies at Pace 12 (24), without running.
    aliases: [Flight]
    rank: veteran
    cost: 3
    duration: 5
    more: 2
    success: {moves: flight, inches: 12, no_running: true}
    raise: {moves: flight, inches: 24, no_running: true}
  Growth/Shrink:
    text: Each point of Size moves Strength a step and Toughness by 1.
    aliases: [Growth, Shrink]
    rank: seasoned
    duration: 5
    forms:
      Grow:
        called: Growth
        cost: 2
        levels: 20
        success:
          modifiers: [{to: strength, steps: 1}, {to: toughness, add: 1}]
          behaviours: [{name: growth, value: 1}]
      Shrink:
        called: Shrink
        cost: 2
        levels: 20
        success:
          modifiers: [{to: strength, steps: -1}, {to: toughness, add: -1}]
          behaviours: [{name: growth, value: -1}]
    options: {Unwilling: {opposed: spirit, for_foes: true}}
  Havoc:
    text: All under it are Distracted, and roll Strength (at -2) or are thrown 2d6", taking 2d4 if they strike something.
    cost: 2
    area: medium
    first: {states: [distracted]}
    save: strength
    save_on_raise: -2
    save_in_flight: -2
    success: {throw: 2d6, collision: 2d4}
    options:
      Cone: {area: cone}
      Stream: {area: stream}
      Large Blast: {cost: 1, area: large}
      Strong: {cost: 1, strong: -2}
  Healing:
    text: Removes 1 wound (2) less than an hour old.
    aliases: [Heal]
    cost: 3
    range: touch
    success: {heal: 1}
    raise: {heal: 2}
    options:
      Older wounds: {cost: 10, success: {heal: 1, old_wounds: true}, raise: {heal: 2, old_wounds: true}}
      A permanent injury: {cost: 20, success: {cure: injury}}
      Poison or disease: {cost: 1, success: {cure: poison}}
  Illusion:
    text: A silent image up to a Medium Blast. A doubter rolls Smarts (at -2) to see through it.
    cost: 3
    duration: 5
    area: medium
    success:
      patch: plain
      second_roll: {label: Doubt, trait: smarts, by: others, results: [finds nothing amiss, sees through it]}
    raise:
      patch: plain
      second_roll: {label: Doubt, trait: smarts, modifier: -2, by: others, results: [finds nothing amiss, sees through it]}
    options: {Sound: {cost: 1}, Strong: {cost: 2, strong: -2}}
  Intangibility:
    text: Passes through matter, and cannot affect it. Only the supernatural harms the bearer (for 4 less).
    rank: veteran
    cost: 5
    duration: 5
    success: {intangible: true, behaviours: [ethereal]}
    raise: {intangible: true, behaviours: [ethereal], modifiers: [{to: toughness, add: 4}]}
    options: {Unwilling: {opposed: spirit, for_foes: true}}
  Invisibility:
    text: -4 (-6) to notice the bearer or act against them by sight.
    rank: seasoned
    cost: 5
    duration: 5
    more: 3
    success:
      conceals: true
      modifiers:
        - {to: observed, add: -4, unless: [by-ear]}
        - {to: attacked, add: -4, unless: [against-power]}
        - {to: attacked, add: -4, when: [against-power]}
    raise:
      conceals: true
      modifiers:
        - {to: observed, add: -6, unless: [by-ear]}
        - {to: attacked, add: -6, unless: [against-power]}
        - {to: attacked, add: -6, when: [against-power]}
  Light/Darkness:
    text: Lights a Large Blast, or makes it dark (pitch dark).
    aliases: [Light, Darkness, Light/Obscure, Obscure]
    cost: 2
    forms:
      Light: {called: Light, area: large, duration: 100, success: {patch: lit}}
      Darkness: {called: Darkness, area: large, duration: 100, success: {patch: dark}, raise: {patch: pitch}}
    options: {Movable: {cost: 1, movable: true}, Move it: {shifts: true}}
  Mind Link:
    text: Willing minds talk across a mile (five). When one is wounded, the others roll Smarts or are Shaken.
    cost: 1
    duration: 300
    more: 1
    success: {link: true}
  Mind Reading:
    text: One true answer (and the victim does not notice).
    cost: 2
    opposed: smarts
  Mind Wipe:
    text: Erases half an hour of memory (several hours).
    rank: veteran
    cost: 3
    opposed: smarts
    slow: true
    options: {Rewrite: {cost: 1}, As one action: {cost: 2, slow: false}}
  Object Reading:
    text: A vague (clear) vision of an object's past.
    rank: seasoned
    cost: 2
    range: touch
  Protection:
    text: +2 Armor, on top of any other (+2 Toughness instead).
    aliases: [Armor, Armour]
    cost: 1
    duration: 5
    more: 1
    success: {behaviours: [{name: extra-armor, value: 2}]}
    raise: {modifiers: [{to: toughness, add: 2}]}
  Puppet:
    text: The victim obeys, short of harming self or friends (even then, with a Spirit roll to refuse).
    rank: veteran
    cost: 3
    duration: 5
    more: 2
    opposed: spirit
    raise:
      second_roll: {label: Refuse a harmful order, trait: spirit, results: [obeys, refuses, breaks free]}
    by_hand: Playing the victim's turns as the caster orders.
  Relief:
    text: Clears one (two) of Shaken, Distracted and Vulnerable, or numbs 1 (2) of wounds and Fatigue.
    aliases: [Succor]
    cost: 1
    more: 1
    forms:
      Recover:
        success: {relieve: 1, relieves: [shaken, distracted, vulnerable]}
        raise: {relieve: 2, relieves: [shaken, distracted, vulnerable]}
      Numb:
        duration: 600
        success: {behaviours: [{name: ignore-wounds, value: 1}, {name: numb, value: 1}]}
        raise: {behaviours: [{name: ignore-wounds, value: 2}, {name: numb, value: 2}]}
    options:
      Stunned too:
        cost: 1
        form: Recover
        success: {relieve: 1, relieves: [stunned, shaken, distracted, vulnerable]}
        raise: {relieve: 2, relieves: [stunned, shaken, distracted, vulnerable]}
  Resurrection:
    text: Four hours' work revives someone dead up to a year, Exhausted and with 3 wounds (none).
    rank: heroic
    cost: 30
    range: touch
    modifier: -8
    slow: true
    success: {revive: 3}
    raise: {revive: 0}
    options: {Up to ten years: {cost: 5}}
  Shape Change:
    text: Takes a creature's body, skills and abilities (with Strength and Vigor up a step).
    range: self
    duration: 5
    success: {shape: true}
    raise: {shape: true, modifiers: [{to: [strength, vigor], steps: 1}]}
    forms:
      Size -4 to -1:
        cost: 3
        body:
          name: Hawk
          mark: stand-in
          traits: {agility: d8, strength: d4, vigor: d6, athletics: d8, fighting: d6, stealth: d8}
          size: -3
          pace: 3
          attack: Str+d4
          flight: 24
      Size 0:
        cost: 5
        rank: seasoned
        body:
          name: Great wolf
          mark: stand-in
          traits: {agility: d8, strength: d8, vigor: d8, athletics: d8, fighting: d8, stealth: d8}
          size: 0
          pace: 10
          attack: Str+d6
      Size 1 or 2:
        cost: 8
        rank: veteran
        body:
          name: Bear
          mark: stand-in
          traits: {agility: d6, strength: d12, vigor: d12, athletics: d6, fighting: d8, stealth: d6}
          size: 2
          pace: 8
          attack: Str+d6
      Size 3 or 4:
        cost: 11
        rank: heroic
        body:
          name: Rhinoceros
          mark: stand-in
          traits: {agility: d6, strength: d12+2, vigor: d12, athletics: d6, fighting: d8, stealth: d4}
          size: 4
          pace: 8
          attack: Str+d6
          armor: 2
      Size 5 to 10:
        cost: 15
        rank: legendary
        body:
          name: Elephant
          mark: stand-in
          traits: {agility: d6, strength: d12+5, vigor: d12, athletics: d6, fighting: d8, stealth: d4}
          size: 7
          pace: 8
          attack: Str+d8
          armor: 2
  Sloth/Speed:
    text: Doubles movement (with no penalty for running), or halves it (and makes it an action) until a Spirit roll succeeds.
    aliases: [Speed, Sloth, Slow, Speed/Sloth]
    rank: seasoned
    cost: 2
    forms:
      Speed:
        called: Speed
        duration: 5
        more: 1
        success: {pace_times: 2, all_movement: true}
        raise: {pace_times: 2, all_movement: true, behaviours: [{name: steady-runner, value: 2}]}
      Sloth:
        called: Sloth
        hostile: true
        shake_off: spirit
        success: {pace_times: 0.5, all_movement: true}
        raise: {pace_times: 0.5, all_movement: true, laboured: true}
    options:
      Quickness: {cost: 2, form: Speed, rider: {behaviours: [{name: quickness, value: 2}]}}
      Medium Blast: {cost: 2, form: Sloth, area: medium}
      Large Blast: {cost: 3, form: Sloth, area: large}
      Strong: {cost: 1, form: Sloth, strong: -2}
  Slumber:
    text: The victim rolls Spirit (at -2) or sleeps. Loud noise or shaking allows another roll.
    rank: seasoned
    cost: 2
    duration: 600
    save: spirit
    save_on_raise: -2
    success:
      states: [asleep]
      second_roll: {label: Wake, trait: spirit, results: [sleeps on, wakes]}
    raise:
      states: [asleep]
      second_roll: {label: Wake, trait: spirit, modifier: -2, results: [sleeps on, wakes]}
    options:
      Medium Blast: {cost: 2, area: medium}
      Large Blast: {cost: 3, area: large}
  Smite:
    text: One weapon does +2 (+4) damage.
    cost: 2
    duration: 5
    more: 1
    choice: weapon
    success: {modifiers: [{to: damage, add: 2, with: [chosen]}]}
    raise: {modifiers: [{to: damage, add: 4, with: [chosen]}]}
  Sound/Silence:
    text: Imitates any noise, or hushes a Large Blast.
    aliases: [Sound, Silence]
    cost: 1
    forms:
      Sound: {range_times: 5, text: Any noise. It can be a Test against Smarts.}
      Silence:
        called: Silence
        text: Notice by ear is at -4 (fails) in a Large Blast.
        duration: 5
        area: large
        success: {patch: plain, modifiers: [{to: notice, add: -4, when: [by-ear]}]}
        raise: {patch: plain, deafens: true, modifiers: [{to: notice, add: -4, when: [by-ear]}]}
    options:
      Test to distract:
        form: Sound
        opposed: smarts
        success: {states: [distracted]}
        raise: {states: [distracted, shaken]}
      Test to expose:
        form: Sound
        opposed: smarts
        success: {states: [vulnerable]}
        raise: {states: [vulnerable, shaken]}
      Movable: {cost: 1, form: Silence, movable: true}
      Move it: {form: Silence, shifts: true}
  Speak Language:
    text: Speaks, reads and writes another language (with its slang).
    cost: 1
    duration: 100
    more: 1
  Stun:
    text: The victim rolls Vigor (at -2) or is Stunned.
    cost: 2
    save: vigor
    save_on_raise: -2
    success: {states: [stunned]}
    options:
      Medium Blast: {cost: 2, area: medium}
      Large Blast: {cost: 3, area: large}
  Summon Ally:
    text: An Extra (Resilient) that acts on the caster's card.
    duration: 5
    success: {ally: body}
    raise: {ally: body, behaviours: [{name: resilient, value: 1}]}
    forms:
      Attendant:
        cost: 1
        body:
          name: Attendant
          mark: stand-in
          traits: {agility: d4, smarts: d4, spirit: d4, strength: d4, vigor: d4, fighting: d4}
          attack: Str+d4
      Bodyguard:
        cost: 3
        rank: seasoned
        body:
          name: Bodyguard
          mark: stand-in
          traits: {agility: d6, smarts: d4, spirit: d6, strength: d6, vigor: d6, fighting: d6}
          attack: Str+d6
          armor: 2
      Sentinel:
        cost: 5
        rank: veteran
        body:
          name: Sentinel
          mark: stand-in
          traits: {agility: d8, smarts: d4, spirit: d8, strength: d12, vigor: d10, fighting: d10}
          attack: Str+d8
          armor: 4
      Mirror self:
        cost: 7
        rank: heroic
        success: {ally: copy}
        raise: {ally: copy, behaviours: [{name: resilient, value: 1}]}
    options:
      Claws: {cost: 1, rider: {behaviours: [{name: unarmed-steps, value: 1, mark: stand-in}, counts-as-armed]}}
      Flight: {cost: 2, rider: {moves: flight}}
  Telekinesis:
    text: Moves things Smarts inches at Strength d10 (d12), or bashes for that +d6.
    rank: seasoned
    cost: 5
    range_times: 2
    duration: 5
    repeats: true
    forms:
      Bash: {opposed: spirit, success: {damage: d10+d6}, raise: {damage: d12+d6}}
      Move someone: {opposed: spirit, success: {carry: true}}
      Move a thing: {}
  Teleport:
    text: Jumps 12" (24"), with no free attacks.
    rank: seasoned
    cost: 2
    more: 1
    success: {teleport: 12}
    raise: {teleport: 24}
    unseen: -2
    options:
      To an unseen spot: {modifier: -2}
      A touched foe: {cost: 2, range: touch, opposed: spirit, for_foes: true}
  Wall Walker:
    text: Walks on walls at half Pace (full, and may run), and climbs at +4.
    cost: 2
    duration: 5
    more: 1
    success:
      moves: wall-walker
      pace_times: 0.5
      no_running: true
      modifiers: [{to: athletics, add: 4, when: [climbing]}]
    raise: {moves: wall-walker, modifiers: [{to: athletics, add: 4, when: [climbing]}]}
  Warrior's Gift:
    text: Grants one Combat Edge of the caster's rank or lower (its improved version).
    rank: seasoned
    cost: 4
    duration: 5
    more: 1
    choice: edge
    success: {edge: plain}
    raise: {edge: improved}
  Zombie:
    text: A corpse rises and obeys, with Smarts and Spirit d4 (and one trait a step higher). Cast on oneself, it raises one from nothing.
    rank: veteran
    duration: 600
    more: 1
    cost: 3
    by_size: true
    choice: trait
    success: {ally: corpse}
    raise: {ally: corpse, modifiers: [{to: chosen, steps: 1}]}
    body:
      name: Zombie
      mark: stand-in
      traits: {agility: d6, smarts: d4, spirit: d4, strength: d6, vigor: d6, fighting: d6}
    options: {Armed: {cost: 1, each: true, armed: true}}
