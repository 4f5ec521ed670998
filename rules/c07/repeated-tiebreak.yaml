title: A tie-break is listed again to no effect
severity: warning
article: C.07 4.3
for: tiebreak
when: >-
  tiebreak.code in tiebreak.earlier and not tiebreak.fault and not tiebreak.vague
  and (not tiebreak.repeatable or tiebreak.earlier | last == tiebreak.code)
message: "{{ tiebreak.name }} is already on the list, and cannot decide anything the second time"
details: only direct encounter can, once another tie-break has made the group smaller
softened: {when: tiebreak.origin == "prose", to: note, because: the two may differ in a way that was not understood}
help: Remove it, or add the cut that was meant.
fix: {remove: true, safe: true, when: tiebreak.origin == "regulations"}
why: Those who reach it are level on it already.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [BH, SB, Buchholz]
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: swiss
        tiebreaks: [DE, DE]
      severity: warning
      line: 2
      count: 1
  good: ["{system: swiss, tiebreaks: [DE, BH/C1, BH, DE]}"]
