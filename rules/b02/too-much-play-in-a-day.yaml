title: A day has more than 12 hours of standard play
severity: error
article: B.02 3.1
for: round
when: >-
  event.clock.speed == "standard" and event.clock.minutes and round.same_day[:1] == [round.number]
  and round.same_day | length * 2 * event.clock.minutes > 720 and event.earliest_start
at: date_span
message: >-
  rounds {{ round.same_day | series }} on {{ round.date }} come to
  {{ round.same_day | length * 2 * event.clock.minutes }} minutes of play, and the limit is 720
summary: "{{ matches | length }} days have more than 12 hours of play"
softened:
  when: >-
    event.unreadable_dates or event.playing_days != event.playing_days | sort
    or event.playing_days | min < (event.first_day or "")
    or event.playing_days | max > (event.last_day or "9")
    or event.playing_days | unique | list | length == 1 and event.first_day != event.last_day
  to: warning
  because: the dates of the rounds do not fit the event's own, so they may be wrong
help: >-
  Check the dates of the rounds and the time control in the pairing program. If they are right, ask
  the rating officer whether the event can be rated.
why: A day may have 12 hours of play, counting games of 60 moves.
examples:
  bad:
    - results: |
        042 2026/06/01
        052 2026/06/01
        222 5400+30
        132 26/06/01 26/06/01 26/06/01 26/06/01
        1: 2w= 2b= 2w= 2b=
        2: 1b= 1w= 1b= 1w=
      severity: error
      line: 4
      count: 1
    - results: |
        042 2026/06/01
        052 2026/06/02
        222 5400+30
        132 26/06/01 26/06/01 26/06/01 26/06/01
        1: 2w= 2b= 2w= 2b=
        2: 1b= 1w= 1b= 1w=
      severity: warning
      line: 4
      count: 1
  good:
    - results: |
        042 2026/06/01
        052 2026/06/01
        222 5400+30
        132 26/06/01 26/06/01 26/06/01
        1: 2w= 2b= 2w=
        2: 1b= 1w= 1b=
    - results: |
        042 2026/06/01
        052 2026/06/01
        222 3600+30
        132 26/06/01 26/06/01 26/06/01 26/06/01
        1: 2w= 2b= 2w= 2b=
        2: 1b= 1w= 1b= 1w=
