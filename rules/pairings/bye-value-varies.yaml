title: The scores give pairing-allocated byes different values
severity: error
softened:
  - when: not event.system_declared
    to: warning
    because: only the pairings show that this is a Swiss
  - when: not event.rated
    to: warning
    because: the event is not rated, so this is only advice
  - when: bye_values.undated
    to: warning
    because: this was lawful before February 2026, and the event has no date
article: C.04.1 3
for: bye_values
when: bye_values.worth | length > 1 and event.pairing_edition != "pre-2026"
message: >-
  the scores add up only if the pairing-allocated bye is worth
  {{ bye_values.worth | map("figure") | series }} in the same event
details: |
  {% for bye in bye_values.byes %}round {{ bye.round }}, {{ bye.name }}: {{ bye.points | figure }}
  {% endfor %}
help: Give each of these byes the same value. If one was asked for, write it as `H` or `Z`.
advice: >-
  In the pairing program, give each of these byes the same value. If one was asked for, enter it
  as a half-point or zero-point bye.
why: The regulations may choose what this bye is worth, but it is worth the same to everybody.
examples:
  bad:
    - system: swiss
      date: 2026-06-01
      results: &varying |
        1: 2w1 3b1 U   points=3.0
        2: 1b0 U   3w1 points=1.5
        3: U   1w0 2b0 points=1.0
      severity: error
      line: 2
      count: 1
  good:
    - system: swiss
      date: 2025-06-01
      results: *varying
    - system: swiss
      results: |
        1: 2w1 3b1 U   points=2.5
        2: 1b0 U   3w1 points=1.5
        3: U   1w0 2b0 points=0.5
