title: The regulations let the value of the pairing-allocated bye vary
severity: error
article: "{{ 'C.04.6 1.4' if event.teams else 'C.04.1 3' }}"
since: 2026-02-01
for: statement
when: statement.topic == "bye-value-varies" and not statement.round_robin
one_per: event
message: the pairing-allocated bye is not worth the same in every round
softened:
  - when: event.pairing_method == "custom"
    to: warning
    because: a method of the event's own may provide otherwise, if it is authorised (C.04.2)
help: Give it one value. A whole point, a half and nothing are all lawful.
wording: The pairing-allocated bye is worth the points for a win.
why: Since February 2026 every pairing-allocated bye of an event must have the same value.
examples:
  bad:
    - regulations: |
        system: swiss
        text: The pairing-allocated bye scores one point, but half a point in the last two rounds.
      severity: error
      line: 2
      count: 1
  good:
    - |
      system: swiss
      text: The pairing-allocated bye scores one point. A requested bye scores half a point until round 4.
    - regulations: |
        system: swiss
        text: The pairing-allocated bye scores one point, but half a point in the last two rounds.
      date: 2026-01-31
