title: The regulations replace a rule that does not apply to the event
severity: warning
article: C.07 16.6
since: 2023-09-01
for: event
when: >-
  not event.swiss and event.system and event.system != "other"
  and (event.unplayed_rounds.adjusted_score or event.unplayed_rounds.dummy or event.unplayed_rounds.cut)
at: event.places.unplayed_rounds
message: these rules for unplayed rounds have an effect only in a Swiss
details: a round robin follows article 15.2, which 16.6 does not reach; c07lint computes it so
help: Remove `unplayed_rounds`, or define a tie-break of your own (4.1).
advice: Remove the provision on unplayed rounds, or define a tie-break of your own (4.1).
why: Article 16.6 lets regulations replace 16.3 to 16.5, and those apply to a Swiss alone.
examples:
  bad:
    - regulations: |
        system: round-robin
        unplayed_rounds: {dummy: zero}
      severity: warning
      line: 2
      count: 1
  good: ["{system: swiss, unplayed_rounds: {dummy: zero}}"]
