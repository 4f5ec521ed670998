title: A norm event allows a half-point bye in its last round
severity: warning
article: FIDE Qualification Commission, 2018
for: event
when: >-
  event.swiss and event.norms and event.byes.half_point and not event.byes.half_point.not_in_last
  and (event.byes.half_point.last_round is none or (event.rounds and event.byes.half_point.last_round >= event.rounds))
at: event.places["byes.half_point.last_round"] or event.places["byes.half_point"]
message: nothing bars a half-point bye in the last round, which may cost the event its norms
details: in 2018 FIDE said that it would rate such an event but accept no norm; that may no longer stand
help: Set `last_round` to {{ event.rounds - 1 if event.rounds else "the last round but one" }} or less.
advice: Say in the regulations that no half-point bye is given in the last round.
wording: No half-point bye may be taken in the last round.
why: The statement is known only second-hand, but a player's title may hang on it.
examples:
  bad:
    - regulations: |
        system: swiss
        norms: true
        rounds: 9
        byes: {half_point: {max: 1, last_round: 9}}
      severity: warning
      line: 4
      count: 1
  good:
    - "{system: swiss, norms: true, byes: {half_point: {last_round: -1}}}"
    - "{system: swiss, norms: true, rounds: 9, byes: {half_point: {max: 1, last_round: 8}}}"
    - "{system: swiss, rounds: 9, byes: {half_point: {max: 1, last_round: 9}}}"
