creation:
  skill_points: 12
  funds_for_a_point: 2
  major_hindrances: 2
  minor_hindrances: 4
  hindrance_points: 4
  free_dice: {language: d8} # the native one; unconfirmed
  experience: false
  new_skill_is_cheap: true
  buy_off_hindrances: true
  grants:
    Elderly: {lowers: []}
    Young: {skill_points: -2, includes: [Small]}
    Young (Minor): {attribute_points: -1, skill_points: -2}
    Noble: null
    Scholar: {taken_for: [Academics, Battle, Occult, Science, Language]} # the last is a ruling
    Linguist: {languages: d6}
  cites:
    skills: SA-CHAR-1
    skill_list: SA-CHAR-3
    focus: SA-CHAR-3
    free_edge: SA-ANC-human
    hindrances: SA-CHAR-2
    funds: SA-CHAR-2
    powers: SA-POWER-1
    load: SA-ENC-1
    experience: SA-ADV-1
    advance: SA-ADV-2
