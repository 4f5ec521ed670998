title: Extended Direct Encounter does not say whether the boards follow
severity: warning
article: C.07 13.3.2
since: 2023-09-01
for: tiebreak
when: >-
  tiebreak.base == "EDE" and tiebreak.teams and tiebreak.origin != "option"
  and not tiebreak.later | select("in", ["BC", "TBR", "BBE", "EDEBT", "EDEBB", "EDET", "EDEB"]) | list
one_per: event
message: nothing says whether the board tie-breaks follow when EDE leaves two teams level
details: c07lint takes it that they do not
softened: {when: event.has_results, to: note, because: the event has been played}
help: >-
  {% if event.edition in ["2023-09", "2024-04", "2024-08"] %}List BC, TBR or BBE after it,
  {% else %}Write EDEBT, EDEBB, EDET or EDEB,{% endif %} or state that none of them applies.
why: For two teams level on both scores, the regulations must say whether article 12 applies, and how.
examples:
  bad:
    - regulations: |
        system: team-swiss
        tiebreaks: [EDE]
      severity: warning
      line: 2
      count: 1
  good: ["{system: team-swiss, tiebreaks: [EDEBT]}", "{system: team-swiss, tiebreaks: [EDE, BC]}"]
