# That an ancestry's Hindrances pay no points is unconfirmed.
ancestries:
  Human: {text: One free Novice Edge., rule: SA-ANC-human}
  Android:
    aliases: [Androids]
    rule: SA-ANC-android
    text: A Construct. Outsider, Pacifist and Vow, all Major.
    abilities: [Construct]
    hindrances: [Outsider (Major), Pacifist (Major), Vow (Major)]
  Aquarian:
    aliases: [Aquarians]
    rule: SA-ANC-aquarian
    text: +1 Toughness, sees in low light and swims at full Pace. Needs an hour in water each day.
    abilities: [{name: Toughness, value: 1}, Low Light Vision, Aquatic, Dependency]
  Avion:
    aliases: [Avions]
    rule: SA-ANC-avion
    text: Flies at Pace 12, and Notice starts at d6. -1 Toughness, slow on foot, and Can't Swim.
    starts: {notice: d6}
    abilities: [{name: Flight, value: 12}, {name: Toughness, value: -1}, Reduced Pace]
    hindrances: [Can't Swim]
  Dwarf:
    aliases: [Dwarves, Dwarfs, Dwarven]
    rule: SA-ANC-dwarf
    text: Vigor starts at d6. Sees in low light, but is slow on foot.
    starts: {vigor: d6}
    abilities: [Low Light Vision, Reduced Pace]
  Elf:
    aliases: [Elves, Elven]
    rule: SA-ANC-elf
    text: Agility starts at d6. Sees in low light, but is All Thumbs.
    starts: {agility: d6}
    abilities: [Low Light Vision]
    hindrances: [All Thumbs]
  Half-Elf:
    aliases: [Half-Elves]
    rule: SA-ANC-half-elf
    text: Sees in low light, but is an Outsider (Minor).
    options:
      Edge: {text: One free Novice Edge., free_edges: 1}
      Agility: {text: Agility starts at d6., starts: {agility: d6}}
    abilities: [Low Light Vision]
    hindrances: [Outsider (Minor)]
  Half-Folk:
    aliases: [Halffolk]
    rule: SA-ANC-half-folk
    text: Spirit starts at d6, and one more benny. Size -1, and slow on foot.
    starts: {spirit: d6}
    abilities: [Extra Benny, {name: Size, value: -1}, Reduced Pace]
  Rakashan:
    aliases: [Rakashans]
    rule: SA-ANC-rakashan
    text: Agility starts at d6. Claws and bite do Str+d4. Sees in low light. Bloodthirsty, Can't Swim, and has an enemy ancestry.
    choice: which ancestry is its enemy
    starts: {agility: d6}
    abilities: [Low Light Vision, Ancestral Enemy]
    hindrances: [Bloodthirsty, Can't Swim]
    weapons:
      - {name: Claws, damage: Str+d4, tags: [natural, edged]}
      - {name: Bite, damage: Str+d4, tags: [natural, edged]}
  Saurian:
    aliases: [Saurians]
    rule: SA-ANC-saurian
    text: Scales worth 2 Armor, a bite of Str+d4, and Alertness. An Outsider (Minor), and suffers in the cold.
    edges: [Alertness]
    abilities: [{name: Armor, value: 2}, {name: Environmental Weakness, source: cold}]
    hindrances: [Outsider (Minor)]
    weapons: [{name: Bite, damage: Str+d4, tags: [natural, edged]}]

abilities:
  Ancestral Enemy:
    text: -2 Persuasion with the enemy ancestry. Tick it for the roll.
    rule: SA-ANC-rakashan
    modifiers: [{to: persuasion, add: -2, when: [ancestral-enemy]}]
  Dependency:
    text: Gains a level of Fatigue for each day without an hour in water.
    rule: SA-ANC-aquarian
    behaviours: [dependency]
