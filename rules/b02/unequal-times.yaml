title: White and Black have different times
severity: error
article: B.02 rapid and blitz 1.2
since: 2024-03-01
for: event
when: event.has_trf and event.clock.unequal and event.clock.speed != "standard" and event.rated_games
at: event.clock.place
message: the two sides have different times, so the games cannot be rated
help: >-
  Check the time control in the pairing program. Mark games with unequal times, such as an
  Armageddon, as not rated.
why: A rapid or blitz game is rated only if both players have the same time.
examples:
  bad:
    - results: |
        042 2026/06/01
        222 W300-B240
        1: 2w1
        2: 1b0
      severity: error
      line: 2
      count: 1
  good:
    - results: |
        042 2026/06/01
        222 W300-B300
        1: 2w1
        2: 1b0
    - results: |
        042 2026/06/01
        222 W300-B240
        1: 2wD
        2: 1bD
