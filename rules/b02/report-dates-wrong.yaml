title: The dates of the event and of its rounds do not fit together
severity: warning
article: TRF, records 042, 052 and 132
for: round
when: >-
  round.games and (round.written_date in event.unreadable_dates or round.date and (
    round.date < (round.previous_date or "")
    or (event.first_day or "") <= (event.last_day or "9")
    and not (event.first_day or "") <= round.date <= (event.last_day or "9")))
event_when: event.first_day and event.last_day and event.last_day < event.first_day
at: round.date_span if round else event.record_places.last_day
message: >-
  {% if not round %}the last day, {{ event.last_day }}, is before the first, {{ event.first_day }}
  {% elif not round.date %}round {{ round.number }} is dated "{{ round.written_date }}",
  which as year, month and day is no date of this event
  {% else %}round {{ round.number }} is dated {{ round.date }},
  {% if round.date < (event.first_day or "") %}before the first day, {{ event.first_day }}
  {% elif round.date < (round.previous_date or "") %}before an earlier round, on {{ round.previous_date }}
  {% else %}after the last day, {{ event.last_day }}{% endif %}{% endif %}
summary:
  message: "{{ matches | length }} dates in the report do not fit the others"
  most: 5
help: >-
  Correct the first day, the last day and the dates of the rounds in the pairing program. If a round
  was postponed, its date can stay: tell the rating officer.
why: The dates decide which rating list applies, and how much was played in a day.
examples:
  bad:
    - results: |
        042 2026/06/01
        052 2026/05/31
        1: 2w1
        2: 1b0
      severity: warning
      line: 2
      count: 1
    - results: |
        042 2026/06/01
        052 2026/06/02
        132 26/06/02 26/06/01
        1: 2w= 2b=
        2: 1b= 1w=
      severity: warning
      line: 3
      count: 1
    - results: |
        042 2026/06/01
        052 2026/06/02
        132 26/06/01 26/06/03
        1: 2w= 2b=
        2: 1b= 1w=
      severity: warning
      line: 3
      count: 1
    - results: |
        042 2026/06/01
        052 2026/06/02
        132 26/06/01 26/31/31
        1: 2w= 2b=
        2: 1b= 1w=
      severity: warning
      line: 3
      count: 1
  good:
    - results: |
        042 2026/06/01
        052 2026/06/02
        132 26/06/01 26/06/02
        1: 2w= 2b=
        2: 1b= 1w=
    - results: |
        042 2026/06/01
        052 2026/06/02
        132 26/06/01 26/07/02
        1: 2w1
        2: 1b0
