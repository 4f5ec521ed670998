title: The report has no coded time control
severity: {warning: not event.clock.minutes, note: true}
article: TRF, record 222
since: 2025-09-01
for: event
when: event.has_trf and not event.clock.code_readable
at: event.record_places.time_control_code if event.time_control_code else event.record_places.time_control
message: >-
  {% if event.time_control_code %}the coded time control "{{ event.time_control_code }}" cannot be read
  {% elif event.clock.minutes %}the time control is given in words, but not in code (222)
  {% elif event.written.time_control %}the time control "{{ event.written.time_control }}" does not
  show clearly how much time the players had
  {% else %}the report gives no time control{% endif %}
help: >-
  Enter the time control in the pairing program, with its minutes and increment. Export the report
  in the 2026 format if the program offers it.
why: The time control decides which rating list the games count for, and whether they count at all.
examples:
  bad:
    - results: |
        042 2026/06/01
        1: 2w1
        2: 1b0
      severity: warning
      line: 0
      count: 1
    - results: |
        042 2026/06/01
        122 90 min + 30 sec
        1: 2w1
        2: 1b0
      severity: note
      line: 2
      count: 1
    - results: |
        042 2026/06/01
        222 slow
        1: 2w1
        2: 1b0
      severity: warning
      line: 2
      count: 1
  good:
    - results: |
        042 2026/06/01
        222 5400+30
        1: 2w1
        2: 1b0
    - results: |
        042 2025/08/31
        1: 2w1
        2: 1b0
