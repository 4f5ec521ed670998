title: A round has more than one pairing-allocated bye
severity: warning
softened:
  - when: (round_byes.names | length) - round_byes.newcomers < 2
    to: note
    because: a late entry may have been given the points for a round that it missed
  - when: round_byes.method == "custom"
    to: note
    because: the event names a pairing method of its own, which may allow this
article: {2026-02: C.04.1 3, pre-2026: C.04.1 c}
for: round_byes
when: not round_byes.sections
message: >-
  round {{ round_byes.round }}{{ " (not yet played)" if round_byes.new_round }} has
  {{ round_byes.names | length }} pairing-allocated byes:
  {{ round_byes.names | series }}
summary: "{{ matches | length }} rounds have more than one pairing-allocated bye"
help: Write a bye that was asked for or awarded as `H`, `Z` or `F`, and keep `U` for the odd one out.
advice: >-
  Enter a bye that was asked for or awarded as a half-point, zero-point or full-point bye. Keep
  the pairing-allocated bye for the odd one out.
why: Only one participant can be left over. Two who are left over can play each other.
examples:
  bad:
    - system: swiss
      results: |
        1: 2w1
        2: 1b0
        3: U
        4: U
      severity: note
      line: 4
      count: 1
  good:
    - system: swiss
      results: |
        1: 2w1 3b1
        2: 1b0 U
        3: U   1w0
        4: 5w1 6b1
        5: 4b0 U
        6: U   4w0
