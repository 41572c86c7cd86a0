creation:
  attribute_points: 5
  skill_points: 15
  funds: 500
  funds_for_a_point: 1 # times the starting funds
  major_hindrances: 1 # that pay out
  minor_hindrances: 2
  ancestry: Human
  free_edge_from: ""
  professional_edges: 99
  experience: true
  new_skill_is_cheap: false
  buy_off_hindrances: false
  powers_from: [Arcane Background]
  once_a_rank: [Power Points]
  grants:
    Blind: {free_edges: 1}
    Elderly: {smarts_skill_points: 5, lowers: [strength, vigor]}
    Young: {attribute_points: -2, skill_points: -5} # unconfirmed
    Rich: {funds_times: 3} # unconfirmed for Deluxe, as are the next two
    Filthy Rich: {funds_times: 5}
    Noble: {funds_times: 3}
    Scholar: {taken_for: [Knowledge]}
  cites:
    character: SC-CHAR-1
    attributes: SC-CHAR-1
    skills: SC-CHAR-1
    skill_list: SC-CHAR-3
    focus: SC-CHAR-3
    free_edge: SC-CHAR-1
    hindrances: SC-CHAR-2
    funds: SC-CHAR-2
    powers: SC-POWER-1
    load: SC-ENC-1
    experience: SC-ADV-1
    advance: SC-ADV-3
    attribute_advance: SC-ADV-3
    ceiling: SC-ADV-4
    background: SC-ADV-4

ancestries:
  Human: {aliases: [Humans], text: One free Edge., free_edges: 1, rule: SC-CHAR-1}
