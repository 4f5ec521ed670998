title: A day has more than 15 rounds of rapid or 30 of blitz
severity: error
article: B.02 rapid and blitz 3.1
since: 2024-03-01
for: round
when: >-
  event.clock.minutes and event.clock.speed in ["rapid", "blitz"] and round.same_day[:1] == [round.number]
  and round.same_day | length > (15 if event.clock.speed == "rapid" else 30)
at: date_span
message: >-
  {{ round.date }} has {{ round.same_day | length }} rounds of {{ event.clock.speed }},
  and the limit is {{ 15 if event.clock.speed == "rapid" else 30 }}
summary: "{{ matches | length }} days have too many rounds of {{ event.clock.speed }}"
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
why: FIDE limits the rounds of a day in rated rapid and blitz.
examples:
  bad:
    - results: |
        042 2026/06/01
        052 2026/06/01
        222 900
        132 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01
        1: 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b=
        2: 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w=
      severity: error
      line: 4
      count: 1
  good:
    - results: |
        042 2026/06/01
        052 2026/06/01
        222 900
        132 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01
        1: 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w=
        2: 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b=
    - results: |
        042 2026/06/01
        052 2026/06/01
        222 600
        132 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01 26/06/01
        1: 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b= 2w= 2b=
        2: 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w= 1b= 1w=
