hindrances:
  All Thumbs:
    severity: minor
    text: -2 when using a device, which breaks on a critical failure.
    modifiers: [{to: traits, add: -2, when: [device]}]
    behaviours: [breaks-devices]
  Anemic:
    severity: minor
    text: -2 Vigor against Fatigue.
    modifiers: [{to: vigor, add: -2, when: [fatigue]}]
  Bad Eyes:
    text: Without glasses, -1 (Minor) or -2 (Major) on rolls that need sight. A wound may knock them off.
    modifiers:
      - {to: attack, add: -1, when: [glasses-off], severity: minor}
      - {to: attack, add: -2, when: [glasses-off], severity: major}
      - {to: traits, add: -1, when: [needs-sight, glasses-off], unless: [melee, ranged], severity: minor}
      - {to: traits, add: -2, when: [needs-sight, glasses-off], unless: [melee, ranged], severity: major}
    behaviours:
      - {name: glasses, value: 1, severity: minor}
      - {name: glasses, value: 2, severity: major}
  Bad Luck:
    severity: major
    requires: {without: [Luck, Great Luck]}
    text: One benny fewer.
    modifiers: [{to: bennies, add: -1}]
  Blind:
    severity: major
    text: -6 on tasks that need sight, and one free Edge.
    modifiers:
      - {to: attack, add: -6}
      - {to: traits, add: -6, when: [needs-sight], unless: [melee, ranged]}
  Can't Swim:
    severity: minor
    text: -2 Athletics to swim, and water costs 3" of Pace an inch.
    rule: SA-HIND-cant-swim
    modifiers: [{to: athletics, add: -2, when: [swimming]}]
    behaviours: [{name: swimming-cost, value: 3}]
  Clueless:
    severity: major
    text: -1 Common Knowledge and Notice.
    modifiers: [{to: [common knowledge, notice], add: -1}]
  Clumsy:
    severity: major
    text: -2 Athletics and Stealth.
    modifiers: [{to: [athletics, stealth], add: -2}]
  Elderly:
    severity: major
    text: -1 Pace, running, Agility, Strength and Vigor; 5 more points for Smarts skills.
    modifiers:
      - {to: [pace, running, agility, strength, vigor], add: -1}
      - {to: damage, add: -1, with: [strength]}
  Hard of Hearing:
    text: Notice by ear is at -4 (Minor) or fails (Major). A hearing aid gives 2 back.
    modifiers:
      - {to: notice, add: -4, when: [by-ear], severity: minor}
      - {to: notice, add: 2, when: [by-ear, hearing-aid], severity: minor}
      - {to: notice, add: -99, when: [by-ear], severity: major}
  Hesitant:
    severity: minor
    requires: {without: [Quick, Level Headed]}
    text: Acts on the worse of two cards, unless one is a Joker.
    behaviours: [hesitant]
  Mean:
    severity: minor
    text: -1 Persuasion.
    modifiers: [{to: persuasion, add: -1}]
  Mild Mannered:
    severity: minor
    text: -2 Intimidation.
    modifiers: [{to: intimidation, add: -2}]
  Obese:
    severity: minor
    requires: {without: [Brawny]}
    text: +1 Size, -1 Pace and a smaller running die. Strength counts a step lower for armour.
    modifiers: [{to: pace, add: -1}]
    behaviours:
      - {name: bulk, value: 1}
      - {name: running-steps, value: -1}
      - running-floor
      - {name: ill-fitting, value: 1}
  One Arm:
    severity: major
    text: -4 on tasks that need two hands.
    modifiers: [{to: traits, add: -4, when: [two-handed]}]
  One Eye:
    severity: major
    text: -2 on rolls that need sight beyond 5".
    modifiers:
      - {to: attack, add: -2, when: [beyond-5]}
      - {to: traits, add: -2, when: [needs-sight, beyond-5], unless: [melee, ranged]}
  Outsider:
    text: -2 Persuasion except among their own people. The Major form has few rights as well.
    modifiers: [{to: persuasion, add: -2, unless: [own-people]}]
  Phobia:
    text: -1 (Minor) or -2 (Major) on trait rolls near the thing feared.
    modifiers:
      - {to: traits, add: -1, when: [near-phobia], severity: minor}
      - {to: traits, add: -2, when: [near-phobia], severity: major}
  Poverty:
    severity: minor
    text: Half the starting funds. The GM halves savings each week.
    behaviours: [poverty]
  Slow:
    requires: {without: [Fleet-Footed]}
    text: -1 (Minor) or -2 (Major) Pace and a smaller running die. Major is -2 on and against Athletics too.
    modifiers:
      - {to: pace, add: -1, severity: minor}
      - {to: [pace, athletics], add: -2, severity: major}
      - {to: [agility, strength], add: -2, when: [against-athletics], severity: major}
    behaviours: [{name: running-steps, value: -1}]
  Small:
    severity: minor
    text: -1 Size, and so -1 Toughness.
    behaviours: [{name: bulk, value: -1}]
  Suspicious:
    text: Trusts nobody. In the Major form, Support for the character is at -2.
    modifiers: [{to: supported, add: -2, severity: major}]
  Thin Skinned:
    text: -2 (Minor) or -4 (Major) to resist Taunt.
    modifiers:
      - {to: smarts, add: -2, when: [against-taunt], severity: minor}
      - {to: smarts, add: -4, when: [against-taunt], severity: major}
  Timid:
    severity: major
    text: -2 on fear rolls and to resist Intimidation.
    aliases: [Yellow]
    modifiers:
      - {to: traits, add: -2, when: [fear]}
      - {to: spirit, add: -2, when: [against-intimidation]}
  Tongue-Tied:
    severity: major
    text: -1 on spoken Intimidation, Performance, Persuasion and Taunt.
    modifiers: [{to: [intimidation, performance, persuasion, taunt], add: -1, unless: [wordless]}]
  Ugly:
    text: -1 (Minor) or -2 (Major) Persuasion.
    modifiers:
      - {to: persuasion, add: -1, severity: minor}
      - {to: persuasion, add: -2, severity: major}
  Young:
    text: Fewer points to build with, and 1 (Minor) or 2 (Major) more bennies. The Major form is Small too.
    modifiers: [{to: bennies, add: 1, severity: minor}, {to: bennies, add: 2, severity: major}]
    behaviours:
      - {name: bulk, value: -1, severity: major}

  Big Mouth: {severity: minor, narrative: true, text: Lets secrets slip., rule: SA-HIND-narrative}
  Cautious: {severity: minor, narrative: true, text: Plans too much., rule: SA-HIND-narrative}
  Death Wish: {severity: minor, narrative: true, text: Risks everything for one goal., rule: SA-HIND-narrative}
  Doubting Thomas: {severity: minor, narrative: true, text: Denies the supernatural., rule: SA-HIND-narrative}
  Illiterate: {severity: minor, narrative: true, text: Cannot read., rule: SA-HIND-narrative}
  Loyal: {severity: minor, narrative: true, text: Stands by friends., rule: SA-HIND-narrative}
  Quirk: {severity: minor, narrative: true, text: A foible that sometimes causes trouble., rule: SA-HIND-narrative}
  Stubborn: {severity: minor, narrative: true, text: Never admits to being wrong., rule: SA-HIND-narrative}
  Arrogant: {severity: major, narrative: true, text: Must outdo the strongest foe., rule: SA-HIND-narrative}
  Bloodthirsty: {severity: major, narrative: true, text: Takes no prisoners., rule: SA-HIND-narrative}
  Code of Honor: {severity: major, narrative: true, text: Keeps every promise., rule: SA-HIND-narrative}
  Curious: {severity: major, narrative: true, text: Has to know., rule: SA-HIND-narrative}
  Heroic: {severity: major, narrative: true, text: Helps anyone in need., rule: SA-HIND-narrative}
  Impulsive: {severity: major, narrative: true, text: Acts without thought., rule: SA-HIND-narrative}
  Mute: {severity: major, narrative: true, text: Cannot speak., rule: SA-HIND-narrative}
  Overconfident: {severity: major, narrative: true, text: Takes on too much., rule: SA-HIND-narrative}
  Delusional: {narrative: true, text: Believes something untrue., rule: SA-HIND-narrative}
  Driven: {narrative: true, text: Ruled by an ambition., rule: SA-HIND-narrative}
  Enemy: {narrative: true, text: Someone means the character harm., rule: SA-HIND-narrative}
  Greedy: {narrative: true, text: Wants more than a fair share., rule: SA-HIND-narrative}
  Habit: {narrative: true, text: The Major form calls for a Hardship roll on each day of going without.}
  Jealous: {narrative: true, text: Resents what others have., rule: SA-HIND-narrative}
  Obligation: {narrative: true, text: Owes about 20 (Minor) or 40 (Major) hours a week., rule: SA-HIND-narrative}
  Pacifist: {narrative: true, text: Fights only if forced (Minor) or only in defence (Major)., rule: SA-HIND-narrative}
  Ruthless: {narrative: true, text: Stops at little to reach a goal., rule: SA-HIND-narrative}
  Secret: {narrative: true, text: Has something to hide., rule: SA-HIND-narrative}
  Shamed: {narrative: true, text: Haunted by a past failure., rule: SA-HIND-narrative}
  Vengeful: {narrative: true, text: Repays every wrong., rule: SA-HIND-narrative}
  Vow: {narrative: true, text: Bound by an oath., rule: SA-HIND-narrative}
  Wanted: {narrative: true, text: Sought by the law., rule: SA-HIND-narrative}

  # Only play gives these.
  Injury:
    severity: minor
    text: From the Injury Table. The attribute is a step lower.
    choice: trait
    rule: SC-INJURY
    modifiers: [{to: chosen, steps: -1}]
  Marked by Fear:
    severity: minor
    text: Bears a lasting mark of terror, such as white hair.
    rule: SA-FEAR-1
    narrative: true
