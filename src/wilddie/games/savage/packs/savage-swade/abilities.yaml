abilities:
  Construct:
    text: +2 to recover from Shaken; ignores 1 point of wound penalty, poison and disease. Never bleeds; mended by Repair.
    rule: SA-MON-1
    behaviours: [unliving, machine, {name: ignore-wounds, value: 1}]
  Undead:
    text: +2 Toughness and to recover from Shaken; ignores 1 point of wound penalty, Called Shot damage, poison and disease.
    rule: SA-MON-1
    behaviours: [no-vitals, unliving, {name: ignore-wounds, value: 1, mark: unconfirmed}]
  Elemental:
    text: Fearless; ignores 1 point of wound penalty, Called Shot damage, poison and disease.
    rule: SA-MON-1
    behaviours: [no-vitals, unliving, fearless, {name: ignore-wounds, value: 1, mark: unconfirmed}]
  Resilient:
    text: An Extra that can carry 1 wound.
    rule: SA-MON-2
    behaviours: [{name: resilient, value: 1, mark: unconfirmed}]
  Very Resilient:
    text: An Extra that can carry 2 wounds.
    rule: SA-MON-2
    behaviours: [{name: resilient, value: 2, mark: unconfirmed}]
  Unstoppable:
    text: Takes 1 wound a hit at most, except from a Joker or its weakness.
    rule: SA-MON-3
    behaviours: [{name: unstoppable, value: 1, mark: unconfirmed}]
  Size: {rule: SA-SIZE-1}
  Toughness:
    text: This much more or less Toughness.
    rule: SA-ANC
    behaviours: [{name: natural-toughness, value: 1}]
  Reduced Pace:
    text: -1 Pace, and the running die goes down a step.
    rule: SA-ANC
    modifiers: [{to: pace, add: -1}]
    behaviours: [{name: running-steps, value: -1}]
  Extra Benny:
    text: One more benny.
    rule: SA-ANC
    modifiers: [{to: bennies, add: 1}]
  Environmental Weakness:
    text: -4 to resist the named hardship, and +4 damage from it.
    rule: SA-ANC
    modifiers: [{to: vigor, add: -4, when: [own-weakness]}]
    behaviours: [{name: weakness, value: 4}]
  Raging:
    text: Strength is a step higher, +2 Toughness, 1 point of wound penalty is ignored, and every blow is Wild.
    rule: SA-EDGE-berserk
    modifiers: [{to: strength, steps: 1}, {to: toughness, add: 2}]
    behaviours:
      - {name: ignore-wounds, value: 1}
      - {name: raging, value: 5}
      - always-wild
      - lashes-out
  Emboldened:
    text: Vigor is a step higher, 1 point of wound penalty is ignored, and Agility and Smarts are at -1.
    rule: SA-EDGE-liquid-courage
    modifiers: [{to: vigor, steps: 1}, {to: [agility-skills, smarts-skills], add: -1}]
    behaviours: [{name: ignore-wounds, value: 1}, emboldened]
  Studied:
    text: Has the named skill at this die for now.
    passing: true
    rule: SA-EDGE-jack-of-all-trades
    behaviours: [{name: studied, value: 4}]
