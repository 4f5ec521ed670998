title: The first time control comes before move 30
severity: error
article: B.02 1.2
since: 2022-01-01
for: event
when: event.has_trf and event.clock.speed == "standard" and (event.clock.first_moves or 30) < 30
at: event.clock.place
message: the first time control is at move {{ event.clock.first_moves }}, and must be at move 30 or later
help: >-
  Check the time control in the pairing program. If it is right, the games cannot be rated as
  standard games.
why: Where a standard game's first period is for a number of moves, that number is at least 30.
examples:
  bad:
    - results: |
        042 2026/06/01
        222 29/5400+30:1800+30
        1: 2w1
        2: 1b0
      severity: error
      line: 2
      count: 1
  good:
    - results: |
        042 2026/06/01
        222 30/5400+30:1800+30
        1: 2w1
        2: 1b0
    - results: |
        042 2026/06/01
        222 5400+30
        1: 2w1
        2: 1b0
