title: Sonneborn-Berger for teams does not say which of the four is meant
severity: warning
article: C.07 13.2
for: tiebreak
when: >-
  tiebreak.fault.kind == "ambiguous" or (tiebreak.teams and tiebreak.base == "SB"
  and ":" not in tiebreak.code and event.edition != "pre-2023")
message: "`{{ tiebreak.text }}` leaves open whether match points or game points are multiplied"
details: programs differ, taking EMMSB or EMGSB
softened: {when: not tiebreak.fault, to: note, because: it is computed on the primary score (13)}
help: Name one of EMMSB, EMGSB, EGMSB or EGGSB.
why: Extended Sonneborn-Berger is a family of four, which can give four different orders.
examples:
  bad:
    - regulations: |
        system: team-swiss
        tiebreaks: [ESB]
      severity: warning
      line: 2
      count: 1
  good: ["{system: team-swiss, tiebreaks: [EMGSB]}", "{system: swiss, tiebreaks: [SB]}"]
