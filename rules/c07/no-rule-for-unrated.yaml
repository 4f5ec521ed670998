title: A rating tie-break has no rule for unrated players
severity: warning
article: C.07 10
since: 2023-09-01
for: tiebreak
when: >-
  tiebreak.family == "rating" and event.unrated is none and "unrated" not in event.understood
  and event.unrated_players != 0 and (event.has_regulations or event.unrated_players)
one_per: event
message: >-
  {{ tiebreak.name }} must be dropped
  {{ "because " ~ event.unrated_players | count("participant is", "participants are") ~ " unrated, unless a rule for them was announced"
  if event.unrated_players else "if anyone is unrated, since no rule for them is given" }}
softened:
  - {when: not event.has_regulations, to: note, because: the regulations were not given}
  - {when: tiebreak.round_robin and not event.has_results, to: note, because: a closed field may well be all rated}
help: "Say what an unrated player counts as, such as `unrated: 1400`."
advice: >-
  Say in the regulations what rating an unrated player counts as, such as 1400, and set the same
  in the pairing program.
wording: In tie-breaks that use ratings, an unrated player counts as 1400.
why: >-
  One unrated entrant takes every rating tie-break off the list, unless the regulations or the
  chief arbiter provide for it before the start.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [ARO]
      severity: warning
      line: 2
      count: 1
  good: ["{system: swiss, tiebreaks: [ARO], unrated: 1400}"]
