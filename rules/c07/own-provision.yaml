title: The event has its own rule for unplayed rounds
severity: note
article: C.07 16.6
since: 2023-09-01
for: event
# The two old dummies have rules of their own.
when: >-
  event.swiss and event.unplayed_rounds.dummy not in ["own-score", "virtual-opponent"]
  and (event.unplayed_rounds.dummy in ["zero", "none"] or event.unplayed_rounds.cut == "lowest"
  or event.unplayed_rounds.adjusted_score in ["as-scored", "all-draws"])
at: event.places.unplayed_rounds
message: this event replaces C.07's treatment of unplayed rounds with its own
details: that is lawful if it is published beforehand, and c07lint computes by it
help: Check that the pairing program can be set to it.
why: Most programs offer only FIDE's rule, and will use that whatever the regulations say.
examples:
  bad:
    - regulations: |
        system: swiss
        unplayed_rounds: {dummy: none}
      severity: note
      line: 2
      count: 1
  good: ["{system: swiss, unplayed_rounds: {dummy: capped, cut: absences-first}}"]
