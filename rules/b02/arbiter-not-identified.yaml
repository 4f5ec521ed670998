title: An arbiter is named without a FIDE ID
severity: warning
article: B.06.1 6.1, 6.2
since: 2013-01-01
for: event
when: event.arbiters | rejectattr("fide_number") | list
at: (event.arbiters | rejectattr("fide_number") | first).span
message: >-
  no FIDE ID is given for
  {% set lacking = event.arbiters | rejectattr("fide_number") | list %}
  the arbiter{{ "s" if lacking | length > 1 }} "{{ lacking | map(attribute="text") | join('", "') }}"
help: >-
  Add each arbiter's FIDE ID after the name in the pairing program's tournament details, unless the
  event's registration already names them.
why: The arbiters of a rated event must be licensed, and the ID shows who is meant.
examples:
  bad:
    - results: |
        042 2026/06/01
        102 IA Ada Example (900009)
        112 Ben Example
        1: 2w1
        2: 1b0
      severity: warning
      line: 3
      count: 1
  good:
    - results: |
        042 2026/06/01
        102 IA Ada Example (900009)
        112 900008 Example, Ben
        1: 2w1
        2: 1b0
    - results: |
        042 2026/06/01
        1: 2w1
        2: 1b0
