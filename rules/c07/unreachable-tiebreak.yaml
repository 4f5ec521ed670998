title: A tie-break can never decide anything
severity: warning
article: C.07 4.2
for: tiebreak
when: >-
  not tiebreak.fault and ("TPN" in tiebreak.earlier or "TPN/R" in tiebreak.earlier
  or (tiebreak.base == "BPG" and tiebreak.round_robin and event.cycles and event.cycles is even))
one_per: '"TPN" in tiebreak.earlier or "TPN/R" in tiebreak.earlier'
message: >-
  {% if "TPN" in tiebreak.earlier or "TPN/R" in tiebreak.earlier %}{{ tiebreak.name }} is never
  reached, because the pairing number before it always decides{% else %}everybody has as many games
  with Black in a double round robin, but for forfeits{% endif %}
help: >-
  {{ "Move the pairing number to the end." if "TPN" in tiebreak.earlier or "TPN/R" in tiebreak.earlier
  else "Use games won with Black (BWG) instead." }}
why: An entry that cannot decide misleads players about what will.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [TPN, BH]
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: round-robin
        cycles: 2
        tiebreaks: [BPG]
      severity: warning
      line: 3
      count: 1
  good: ["{system: swiss, tiebreaks: [BH, TPN]}", "{system: round-robin, tiebreaks: [BPG]}"]
