title: The table leaves out a participant who belongs among those that it lists
severity: warning
for: omission
# A list of one class leaves out many, and a list of those who finished leaves out who withdrew.
when: omission.finished and 5 * omission.left_out <= omission.listed + 4
message: "{{ omission.name }} is {{ omission.place | ordinal }} by the games, but is not in the table"
details: those below are judged only by their order, so each may stand a place too high
summary:
  message: "{{ matches | length }} participants who played to the end are not in the table"
  item: "{{ omission.name }}, {{ omission.place | ordinal }} by the games"
help: Add the row, unless the participant was disqualified or played out of competition.
why: Everybody below a missing row moves up, and so may the prizes.
examples:
  bad:
    - results: &games |
        1: 4w1 2b1
        2: 3w1 1w0
        3: 2b0 4b=
        4: 1b0 3w=
      standings: |
        Rank,Name,Points
        1,Player 2,1
        2,Player 3,0.5
        3,Player 4,0.5
      severity: warning
      line: 2
      count: 1
  good:
    - results: *games
      standings: |
        Rank,Name,Points
        1,Player 1,2
        2,Player 2,1
