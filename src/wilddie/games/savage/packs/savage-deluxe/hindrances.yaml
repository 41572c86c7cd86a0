hindrances:
  All Thumbs:
    rule: SC-HIND-banned
    severity: minor
    text: -2 Repair. The GM breaks a device on a natural 1.
    modifiers: [{to: repair, add: -2}]
  Anemic:
    rule: SC-HIND-banned
    severity: minor
    text: -2 against Fatigue.
    modifiers: [{to: vigor, add: -2, when: [fatigue]}]
  Arrogant: {severity: major, narrative: true, text: Must prove superior; goes for the enemy leader., rule: SH-HIND-arrogant}
  Bad Eyes:
    rule: SC-HIND-banned
    text: -2 to attack or spot beyond 5". Glasses cancel the Minor form, but a wound may knock them off.
    modifiers:
      - {to: [attack, notice], add: -2, when: [beyond-5], severity: major}
      - {to: [attack, notice], add: -2, when: [beyond-5, glasses-off], severity: minor}
    behaviours: [{name: glasses, severity: minor}]
  Bad Luck:
    rule: SH-HIND-bad-luck
    severity: major
    requires: {without: [Luck, Great Luck]}
    text: One benny fewer.
    modifiers: [{to: bennies, add: -1}]
  Big Mouth: {severity: minor, narrative: true, text: Cannot keep a secret., rule: SH-HIND-big-mouth}
  Blind:
    rule: SC-HIND-banned
    severity: major
    text: -6 on tasks that need sight, and -2 on social rolls.
    modifiers:
      - {to: attack, add: -6}
      - {to: traits, add: -6, when: [needs-sight], unless: [melee, ranged]}
      - {to: [persuasion, streetwise, intimidation, taunt], add: -2}
  Bloodthirsty:
    rule: SH-HIND-bloodthirsty
    severity: major
    text: Takes no prisoners; -4 Charisma with those who know it.
    modifiers: [{to: charisma, add: -4, when: [reputation-known]}]
  Cautious: {severity: minor, narrative: true, text: Plans too much and decides slowly., rule: SH-HIND-cautious}
  Clueless:
    rule: SH-HIND-clueless
    severity: major
    text: -2 on Common Knowledge.
    modifiers: [{to: smarts, add: -2, when: [common-knowledge]}]
  Code of Honor: {severity: major, narrative: true, text: Keeps every promise and fights fairly., rule: SH-HIND-code-of-honor}
  Curious: {severity: major, narrative: true, text: Has to know what is behind every door., rule: SH-HIND-curious}
  Death Wish: {narrative: true, text: Risks anything for one last goal., rule: SH-HIND-death-wish}
  Delusional: {narrative: true, text: Believes something untrue., rule: SC-HIND-banned}
  Doubting Thomas: {severity: minor, narrative: true, text: Denies the uncanny., rule: SC-HIND-banned}
  Elderly:
    rule: SC-HIND-banned
    severity: major
    text: -1 Pace. The sheet's dice already show the lost Strength and Vigor.
    modifiers: [{to: pace, add: -1}]
  Enemy: {narrative: true, text: Someone means the character harm., rule: SC-HIND-other}
  Greedy: {narrative: true, text: Wants more than a fair share., rule: SC-HIND-banned}
  Habit:
    rule: SC-HIND-banned
    text: -1 Charisma. The Major form calls for Fatigue rolls when deprived.
    modifiers: [{to: charisma, add: -1}]
  Hard of Hearing:
    rule: SC-HIND-banned
    text: Notice by ear is at -2 (Minor) or fails (Major).
    modifiers:
      - {to: notice, add: -2, when: [by-ear], severity: minor}
      - {to: notice, add: -99, when: [by-ear], severity: major}
  Heroic: {severity: major, narrative: true, text: Helps anyone in need., rule: SH-HIND-heroic}
  Illiterate: {severity: minor, narrative: true, text: Cannot read., rule: SC-HIND-banned}
  Lame:
    rule: SC-HIND-banned
    severity: major
    text: -2 Pace, and runs with a d4.
    modifiers: [{to: pace, add: -2}]
    behaviours: [{name: running-die-cap, value: 4}]
  Loyal: {severity: minor, narrative: true, text: Leaves no comrade behind., rule: SH-HIND-loyal}
  Marked by Fear:
    rule: SC-FEAR
    severity: minor
    text: -1 Charisma, from the Fright Table.
    modifiers: [{to: charisma, add: -1}]
  Mean:
    rule: SC-HIND-other
    severity: minor
    text: -2 Charisma.
    modifiers: [{to: charisma, add: -2, mark: unconfirmed}]
  Obese:
    rule: SC-HIND-banned
    severity: minor
    text: +1 Toughness, -1 Pace, and runs with a d4.
    modifiers: [{to: toughness, add: 1}, {to: pace, add: -1}]
    behaviours: [{name: running-die-cap, value: 4}]
  One Arm:
    rule: SC-HIND-banned
    severity: major
    text: -4 on tasks that need two hands.
    modifiers: [{to: traits, add: -4, when: [two-handed]}]
  One Eye:
    rule: SH-HIND-one-eye
    severity: major
    text: -1 Charisma, and -2 on rolls that need depth perception.
    modifiers:
      - {to: charisma, add: -1}
      - {to: attack, add: -2, when: [ranged]}
      - {to: traits, add: -2, when: [depth-perception], unless: [ranged]}
  One Leg:
    rule: SC-HIND-banned
    severity: major
    replaces: [Lame]
    text: -2 Pace, runs with a d4, and -2 on Swimming and rolls that need mobility.
    modifiers:
      - {to: pace, add: -2}
      - {to: traits, add: -2, when: [needs-mobility]}
      - {to: swimming, add: -2, unless: [needs-mobility]}
    behaviours: [{name: running-die-cap, value: 4}]
  Outsider:
    rule: SH-HIND-outsider
    severity: minor
    text: -2 Charisma except among their own people.
    modifiers: [{to: charisma, add: -2, unless: [own-people]}]
  Overconfident: {severity: major, narrative: true, text: Takes on too much and will not retreat., rule: SH-HIND-overconfident}
  Pacifist: {narrative: true, text: Avoids violence., rule: SC-HIND-banned}
  Phobia:
    rule: SC-HIND-banned
    text: -2 (Minor) or -4 (Major) on trait rolls near the thing feared.
    modifiers:
      - {to: traits, add: -2, when: [near-phobia], severity: minor}
      - {to: traits, add: -4, when: [near-phobia], severity: major}
  Poverty:
    rule: SC-HIND-banned
    severity: minor
    text: Half the starting funds.
    behaviours: [poverty]
  Quirk: {severity: minor, narrative: true, text: A foible that sometimes causes trouble., rule: SH-HIND-quirk}
  Small:
    rule: SC-HIND-banned
    severity: major
    text: -1 Toughness.
    modifiers: [{to: toughness, add: -1, mark: unconfirmed}]
  Stubborn: {severity: minor, narrative: true, text: Never admits to being wrong., rule: SH-HIND-stubborn}
  Ugly:
    rule: SC-HIND-other
    severity: minor
    text: -2 Charisma.
    modifiers: [{to: charisma, add: -2, mark: unconfirmed}]
  Vengeful: {narrative: true, text: Repays every wrong., rule: SC-HIND-other}
  Vow: {narrative: true, text: Bound by an oath., rule: SC-HIND-banned}
  Wanted: {narrative: true, text: Sought by the law., rule: SC-HIND-banned}
  Yellow:
    rule: SC-HIND-other
    severity: major
    text: -2 on fear rolls.
    modifiers: [{to: traits, add: -2, when: [fear], mark: unconfirmed}]
  Young:
    rule: SC-HIND-banned
    severity: major
    text: One more benny, and fewer points to build with.
    modifiers: [{to: bennies, add: 1, mark: unconfirmed}]
  Injury:
    severity: minor
    text: From the Injury Table. The attribute is a step lower.
    choice: trait
    rule: SC-INJURY
    modifiers: [{to: chosen, steps: -1}]
