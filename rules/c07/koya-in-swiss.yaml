title: Koya is used in a Swiss
severity: warning
article: C.07 9.2
since: 2023-09-01
for: tiebreak
when: tiebreak.family == "koya" and tiebreak.swiss and not tiebreak.definition
message: C.07 defines the Koya system for round robins only
details: nothing says how it treats unplayed rounds in a Swiss, and programs differ or refuse it
help: Use Buchholz or Sonneborn-Berger, or define it as a tie-break of your own (4.1).
why: Koya compares results against the same strong opponents, whom players in a Swiss do not share.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [KS]
      severity: warning
      line: 2
      count: 1
  good: ["{system: round-robin, tiebreaks: [KS]}"]
