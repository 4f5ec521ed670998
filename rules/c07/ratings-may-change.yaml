title: A rating tie-break is used in an event that spans two rating lists
severity: warning
article: C.07 10
since: 2026-03-01
for: tiebreak
# FIDE's list changes on the first of each month.
when: tiebreak.family == "rating" and event.start and event.end and event.start[:7] != event.end[:7]
one_per: event
message: ratings can change between {{ event.start }} and {{ event.end }}, so C.07 advises against {{ tiebreak.name }}
details: each player's first rating counts, unless the regulations say otherwise
softened:
  - {when: event.has_results, to: note, because: the event has been played}
  - {when: event.is_document, to: note, because: the text may say which list counts in a way that was not understood}
help: Use a tie-break without ratings, or say which rating list counts.
wording: Tie-breaks use the ratings of the first day of the event.
why: A new rating list appears every month, and programs differ on which rating they then take.
examples:
  bad:
    - regulations: |
        system: swiss
        start: 2026-06-27
        end: 2026-07-05
        tiebreaks: [ARO]
      severity: warning
      line: 4
      count: 1
  good: ["{system: swiss, start: 2026-06-01, end: 2026-06-30, tiebreaks: [ARO]}"]
