title: A standard event of over 30 days must be reported each month
severity: note
article: B.02 4.1
since: 2022-01-01
for: event
# A monthly report has the games of only some rounds, and they lie within a month.
when: >-
  event.first_day and event.last_day and event.first_day | days_to(event.last_day) >= 30
  and event.clock.speed not in ["rapid", "blitz"]
  and not (event.rounds_with_games | length < event.rounds and event.playing_days
    and event.playing_days | min | days_to(event.playing_days | max) < 31)
at: event.record_places.last_day
message: >-
  the event lasts {{ event.first_day | days_to(event.last_day) + 1 }} days, so its
  {{ "games are" if event.clock.speed else "games, if they are standard ones, are" }} reported each month
help: Export a report at the end of each month, with only the games of that month.
why: The results of a long event count for the rating list of the month in which they were played.
examples:
  bad:
    - results: |
        042 2026/06/01
        052 2026/07/01
        1: 2w1
        2: 1b0
      severity: note
      line: 2
      count: 1
  good:
    - results: |
        042 2026/06/01
        052 2026/06/30
        1: 2w1
        2: 1b0
    - results: |
        042 2026/06/01
        052 2026/07/01
        122 15+10
        1: 2w1
        2: 1b0
    - results: |
        042 2026/06/01
        052 2026/09/01
        142 5
        132 26/06/01
        1: 2w1
        2: 1b0
