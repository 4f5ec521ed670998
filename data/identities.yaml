# What a baseline knows a match by, for each source of facts (docs/baseline.md).
# Users' baselines hold these values: add to `values` freely, but never change a `who`.
#
#   who:     the fields that say whom or what it concerns, in any order
#   values:  the fields that say what is wrong; `a|b` is both, in either order
#   read:    true adds the fields that the rule's `when` reads
#   each:    lists whose items are accepted one by one, each with its own `who` and `values`
#   narrow:  lists that a finding shows, cut down to those who are new

# Never part of an identity: these change while the fault stays the same.
passing: [span, related, places, number, label, day, submitted, system_reason, edition_reason,
  topics, understood, unsettled, earlier_editions, has_results, has_standings, has_regulations,
  has_trf, has_text, new_round, record_places, federation_codes, open_from_round]

# Read in their place: a third player with that ID changes nothing for the first two.
instead: {same_id: fide_id}

sources:
  event: {read: true}
  player: {who: [name], read: true}
  game: {who: [white.name, black.name], values: [round], read: true}
  round: {values: [number], read: true}

  tiebreak: {who: [text], values: [code, origin]}
  statement: {who: [topic], values: [text, article, edition, how, code]}
  mismatch: {who: [key], values: [stated, written]}
  stray_key: {who: [key], values: [written]}
  doubt: {who: [key], values: [taken]}
  gap: {who: [reason]}
  resent: {}
  ignore: {who: [name]}
  disagreement: {who: [subject], values: [first.value, second.value]}

  prize: {who: [category], values: [place, amount, thing, amount_above]}
  prize_category: {who: [name], read: true}
  prize_category_pair: {who: [first.name, second.name], values: [differing, rating, born]}
  finisher: {who: [name], values: [misfit, other]}
  unknown_winner: {who: [name]}
  payout:
    values: [kind]
    each: {players: {who: [name], values: [amounts, things]}}
    narrow: [players]

  discrepancy:
    values: [kind]
    each:
      figures: {who: [name], values: [column, published, computed]}
      impossible: {who: [name], values: [column, value]}
      inversions: {who: [above, below], values: [column, figures]}
      filed: {who: [name], values: [filed, published]}
    narrow: [values, impossible, filed]
  score: {who: [name], values: [what, published, computed, in_table]}
  misnamed: {who: [name], values: [expected]}
  omission: {who: [name]}
  stranger: {who: [name]}

  contradiction:
    who: [first.name, second.name]
    values: [kind, round, first.result|second.result, first.colour|second.colour]
  repeat: {who: [name, first_name]}
  shortfall: {values: [declared, listed]}
  surplus: {who: [name], values: [round]}

  berger: {values: [fits]}
  bye_values: {each: {byes: {who: [name], values: [round, points]}}}
  colours: {who: [name], values: [round, colour, lead, run]}
  uneven_colours: {who: [name], values: [round, colour, lead, run]}
  forbidden: {who: [name, opponent], values: [round]}
  full_bye: {who: [name], values: [round]}
  half_byes: {who: [name], values: [rounds]}
  later_bye: {who: [name], values: [round, earlier_round]}
  leaver: {who: [name], values: [played]}
  overrun: {values: [announced, paired]}
  rematch: {who: [name, opponent], values: [round, first_round]}
  round_byes: {values: [round], each: {names: {}}}
  seeding: {each: {inversions: {who: [name], values: [rating]}}}
  uneven_pair: {who: [name, opponent], values: [rounds, cycles]}
  unpaired: {who: [name], values: [round]}
  virtual_points: {values: [last_round]}
  replay_skip: {who: [kind], values: [round]}
  replayed: {values: [round], each: {paired: {}}}
