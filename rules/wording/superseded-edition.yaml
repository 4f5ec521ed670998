title: The text applies an edition of C.07 that has been replaced
severity: warning
article: C.07 1
for: statement
when: statement.topic == "cites-edition" and statement.edition in event.earlier_editions
one_per: statement.edition
message: the {{ statement.edition }} edition of C.07 has been replaced by that of {{ event.edition }}
details:
  - a reader cannot tell whether the edition named or the one in force is to rank the players
softened:
  - when: event.day < "2024-04-01"
    to: note
    because: until April 2024 the new edition bound only the events of FIDE's own commissions
  - when: not event.language
    to: note
    because: only the citation was understood, not the sentence around it
help: Name no edition, so that the sentence stays true.
wording: >-
  Ties are broken under the FIDE Play-Off and Tie-Break Regulations (C.07) in force on the first
  day of the event.
fix: {replace: "{{ wording }}", part: sentence, in: prose, when: event.language}
why: >-
  The edition in force binds every rated event. Those of September 2023 and March 2026 changed how
  unplayed rounds count, so the edition that the regulations name and the one that the program
  follows can give different standings.
examples:
  bad:
    - regulations: |
        system: swiss
        text: Ties are broken under the FIDE Tie-Break Regulations effective from 1 August 2024.
      severity: warning
      line: 2
      count: 1
  good:
    - |
      system: swiss
      text: Ties are broken under the FIDE Tie-Break Regulations in force on the first day.
    - regulations: |
        system: swiss
        text: Ties are broken under the FIDE Tie-Break Regulations effective from 1 August 2024.
      date: 2026-02-28
