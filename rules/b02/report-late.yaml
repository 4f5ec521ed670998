title: A report is sent too late for its rating list
# Lists are dated the first of a month, and close three days before.
severity:
  error: event.submitted > (event.last_day or event.end) | month_start(3) | add_days(-3)
  warning: true
article: B.02 9.1; rapid and blitz 8.1
since: 2024-03-01
for: event
# An event that ends five days or fewer before the end of a month may wait for the next list.
when: >-
  event.has_trf and event.submitted and (event.last_day or event.end or "") >= event.earliest_start
  and event.submitted > (event.last_day or event.end) | add_days(6) | month_start(1) | add_days(-3)
at: event.record_places.last_day
message: >-
  {% set end = event.last_day or event.end %}
  the report of {{ event.submitted }} is too late
  {% if event.submitted > end | month_start(3) | add_days(-3) %}for the event to be rated
  {% else %}for the list of {{ end | add_days(6) | month_start(1) }}{% endif %}
details: >-
  {% set end = event.last_day or event.end %}the event ended on {{ end }}, so the report was due by
  {{ end | add_days(6) | month_start(1) | add_days(-3) }}; the last list that can take it closes on
  {{ end | month_start(3) | add_days(-3) }}
help: >-
  Check the last day in the pairing program. If it is right, and no earlier report was sent, contact
  the rating officer at once.
why: >-
  A report is due for the list of the month in which the event ends, or for the next if it ends five
  days or fewer before the month does. An event that misses the third list after its end is not rated.
examples:
  bad:
    - results: |
        042 2026/03/08
        052 2026/03/10
        1: 2w1
        2: 1b0
      submitted: 2026-03-30
      severity: warning
      line: 2
      count: 1
    - results: |
        042 2026/03/08
        052 2026/03/10
        1: 2w1
        2: 1b0
      submitted: 2026-05-29
      severity: warning
      line: 2
      count: 1
    - results: |
        042 2026/03/08
        052 2026/03/10
        1: 2w1
        2: 1b0
      submitted: 2026-05-30
      severity: error
      line: 2
      count: 1
    - results: |
        042 2026/03/08
        052 2026/03/25
        1: 2w1
        2: 1b0
      submitted: 2026-03-30
      severity: warning
      line: 2
      count: 1
  good:
    - results: |
        042 2026/03/08
        052 2026/03/10
        1: 2w1
        2: 1b0
      submitted: 2026-03-29
    - results: |
        042 2026/03/08
        052 2026/03/26
        1: 2w1
        2: 1b0
      submitted: 2026-04-28
    - results: |
        042 2026/03/08
        052 2026/03/10
        1: 2w1
        2: 1b0
