title: A Swiss cancels the results of a player who leaves
severity: note
article: C.05 6.6, 6.7(1)
for: event
when: event.swiss and event.withdrawals == "cancel-under-half"
at: event.places.withdrawals
message: cancelling a leaver's results is a rule for round robins; in a Swiss they stand
details: c07lint computes this event with the results standing
help: Remove `withdrawals`.
advice: Remove the provision on withdrawals from the regulations.
why: In a Swiss only a few have met the leaver, so cancelling those games would fall on them alone.
examples:
  bad:
    - regulations: |
        system: swiss
        withdrawals: cancel-under-half
      severity: note
      line: 2
      count: 1
  good: ["{system: round-robin, withdrawals: cancel-under-half}"]
