title: The edition in force does not have a tie-break
severity: warning
article: C.07 5
for: tiebreak
when: tiebreak.since and event.edition != tiebreak.since and tiebreak.since not in event.earlier_editions
message: "{{ tiebreak.base }} came with the {{ tiebreak.since }} edition, and this event is under {{ event.edition }}"
softened:
  when: tiebreak.origin in ["prose", "option"]
  to: note
  because: described in words, it is lawful as a tie-break of the organiser's own (4.1)
help: Define it as a tie-break of your own (4.1), or check the event's date.
why: An event can rely only on the definitions that were in force on its first day.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [TPN]
      date: 2026-02-28
      severity: warning
      line: 2
      count: 1
  good: [{regulations: "{system: swiss, tiebreaks: [TPN]}", date: 2026-03-01}]
