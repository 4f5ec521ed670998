title: A full-point bye is given
severity: note
article: C.04.6 2.1.2
since: 2026-02-01
for: full_bye
when: not full_bye.allocated
message: >-
  {{ full_bye.name }} has a full-point bye in round {{ full_bye.round }}
  {{ " (not yet played)" if full_bye.new_round }}
summary: the results have {{ matches | length }} full-point byes
help: If the pairing left the participant over, write the bye as `U`.
advice: If the pairing left the participant over, enter it as the pairing-allocated bye.
why: FIDE discourages a win's points for a round that was not paired, but does not forbid them.
examples:
  bad:
    - system: swiss
      results: &full |
        1: 2w1
        2: 1b0
        3: U
        4: F
      severity: note
      line: 4
      count: 1
  good:
    - system: swiss
      date: 2026-01-31
      results: *full
    - system: swiss
      results: |
        1: 2w1
        2: 1b0
        3: F
