title: The time control is not of the class that the report names
severity: error
article: B.02 1.1; rapid and blitz 1.1
since: 2024-03-01
for: event
when: >-
  event.has_trf and event.clock.minutes and event.rated_games
  and (event.clock.minutes <= 3 or event.clock.named_speed and event.clock.named_speed != event.clock.speed)
at: event.clock.place
message: >-
  {{ event.clock.minutes }} minutes for 60 moves are
  {% if event.clock.speed %}{{ event.clock.speed }} chess, but the report says {{ event.clock.named_speed }}
  {% else %}too few for any rating{% endif %}
details: blitz has over 3 minutes and up to 10, rapid over 10 and under 60, and standard 60 or more
help: >-
  Correct the time control, or the kind of rating, in the pairing program's tournament details.
why: Each class of game has a rating list of its own.
examples:
  bad:
    - results: |
        042 2026/06/01
        122 Standard 45+10
        1: 2w1
        2: 1b0
      severity: error
      line: 2
      count: 1
    - results: |
        042 2026/06/01
        122 Rapid 5+5
        1: 2w1
        2: 1b0
      severity: error
      line: 2
      count: 1
    - results: |
        042 2026/06/01
        222 180
        1: 2w1
        2: 1b0
      severity: error
      line: 2
      count: 1
  good:
    - results: |
        042 2026/06/01
        122 Standard 45+15
        1: 2w1
        2: 1b0
    - results: |
        042 2026/06/01
        222 180+2
        1: 2w1
        2: 1b0
    - results: |
        042 2026/06/01
        222 180
        1: 2wD
        2: 1bD
