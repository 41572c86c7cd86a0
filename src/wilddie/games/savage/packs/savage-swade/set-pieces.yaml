set_pieces:
  chase:
    rule: SA-CHASE
    style: track
    on_foot: athletics
    track: 9
    increments: {foot: 5, vehicles: 25, aircraft: 50}
    as_action: 2
    faster: 0
    twice_as_fast: 0
    bad_ground: {mark: ruling}
    flee: [{lead: 4, add: -4}, {lead: 5, add: -2}, {lead: 6}]
    # Replace this with the book's results.
    complications: [{card: 2, roll: 0, effect: drop-back, mark: stand-in}]

  task:
    rule: SA-TASK
    mark: ""
    lengths: [{tokens: 4, rounds: 3}, {tokens: 6, rounds: 4}, {tokens: 8, rounds: 5}]
    difficulty: 0
    critical_loses: 1
    everyone: true
    help:
      name: Support
      rule: SA-TEST-2
      most_each: 2
      strength_uncapped: false
      critical: {add: -2, mark: unconfirmed}

  battle:
    rule: SA-BATTLE
    trait: battle
    advantages: [{name: Position, most: 4}, {name: Plan, most: 4}]
    tie: 1
    win: {winner: 1, loser: 2}
    on_raise: {loser: 2}
    each_further_raise: 0
    any_skill: true
    heroics:
      - {wounds: 1, mark: unconfirmed}
      - {add: 1, fatigue: 1, mark: unconfirmed}
