abilities:
  Raging: null
  Emboldened: null
  Energy Shield:
    rule: SC-MON
    text: Absorbs this much damage, and refills at the start of a turn if nothing has hit it since the last.
    behaviours: [{name: energy-shield, value: 6, mark: stand-in}]

weapons:
  Plasma pistol:
    {range: [10, 20, 40], damage: 2d6, ap: 2, shots: 50, trapping: plasma, tags: [pistol, semi], mark: stand-in}
  Plasma rifle:
    {range: [12, 24, 48], damage: 2d8, ap: 2, rof: 3, shots: 90, trapping: plasma, mark: stand-in}
  Needler: {range: [10, 20, 40], damage: 2d6+1, ap: 1, rof: 3, shots: 27, tags: [edged], mark: stand-in}
  Energy carbine:
    {range: [24, 48, 96], damage: 2d8, ap: 2, shots: 18, tags: [semi, two-hands], mark: stand-in}
  Beam rifle:
    {range: [50, 100, 200], damage: 2d10, ap: 4, shots: 10, tags: [snapfire, two-hands], mark: stand-in}
  Fuel rod gun:
    range: [15, 30, 60]
    damage: 3d8
    ap: 4
    shots: 5
    template: small
    kind: heavy weapon
    tags: [heavy, snapfire]
    mark: stand-in
  Plasma cannon:
    range: [24, 48, 96]
    damage: 2d10
    ap: 3
    rof: 3
    kind: heavy machine gun
    trapping: plasma
    tags: [heavy, mounted]
    mark: stand-in
  Plasma grenade:
    {range: [5, 10, 20], damage: 3d6+2, ap: 2, template: small, trapping: plasma, tags: [grenade], mark: stand-in}
  Energy sword: {damage: Str+d8+2, ap: 6, trapping: plasma, tags: [edged], mark: stand-in}
  Gravity hammer: {damage: Str+d12, ap: 2, reach: 1, parry: -1, tags: [heavy, two-hands], mark: stand-in}

armor:
  Marine battle dress: {armor: 4, covers: [torso, arms, legs, head], weight: 12, mark: stand-in}
  Light harness: {armor: 2, covers: [torso], mark: stand-in}
  Combat harness: {armor: 3, covers: [torso, arms, legs, head], mark: stand-in}
  Arm shield: {shield: true, parry: 1, against_missiles: 4, mark: stand-in}

gear:
  Field medic kit: {uses: 5, weight: 3, mark: stand-in, aliases: [Medic kit, Medkit]}

allies:
  follower: {weapons: [Assault rifle, Knife], armor: [Marine battle dress]}
  sidekick:
    skills: {climbing: null, athletics: d4}
    weapons: [Assault rifle, Knife]
    armor: [Marine battle dress]
