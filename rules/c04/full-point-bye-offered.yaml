title: Players can ask for a full-point bye
severity: warning
article: C.04.6 2.1.2
for: event
when: event.swiss and event.byes.full_point
at: event.places["byes.full_point"]
message: a requested bye is worth a full point, which FIDE deprecates
help: Offer a half-point bye instead. The pairing-allocated bye is another matter.
why: It is not forbidden, but it gives a win to a player who chose not to play.
examples:
  bad:
    - regulations: |
        system: swiss
        byes: {full_point: true}
      severity: warning
      line: 2
      count: 1
  good: ["{system: swiss, byes: {pairing_allocated: 1}}"]
