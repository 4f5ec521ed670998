title: A Swiss has more rounds than its field can fill
severity: error
article: {2026-02: "C.04.1 2, 4", pre-2026: "C.04.1 b, d"}
for: event
when: >-
  event.swiss and event.places.rounds and event.participants and event.pairing_method != "double-swiss"
  and event.rounds > event.participants - 1 + event.participants % 2
at: event.places.rounds
message: >-
  {{ event.participants }} participants cannot play {{ event.rounds }} rounds of a Swiss; the most is
  {{ event.participants - 1 + event.participants % 2 }}
softened:
  - when: event.pairing_method == "custom"
    to: warning
    because: a method of the event's own may provide otherwise, if it is authorised (C.04.2)
  - when: event.byes.half_point or (not event.has_results and "participants" in event.understood)
    to: warning
    because: it can be done if more enter, or if enough sit rounds out
  - when: event.has_results and event.rounds_paired == event.rounds
    to: note
    because: every round was paired all the same; any rematch is reported on its own
help: Play fewer rounds, or a round robin of two cycles.
why: Nobody may meet an opponent twice, or get the pairing-allocated bye twice.
examples:
  bad:
    - regulations: |
        system: swiss
        participants: 8
        rounds: 9
      severity: error
      line: 3
      count: 1
    - regulations: |
        system: swiss
        participants: 8
        rounds: 8
        byes: {half_point: {max: 2}}
      severity: warning
      line: 3
      count: 1
  good:
    - "{system: swiss, participants: 9, rounds: 9}"
    - "{system: swiss, rounds: 99}"
    - "{system: swiss, participants: 8, rounds: 7}"
