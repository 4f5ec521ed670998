title: Two rows have the same pairing number
severity: error
article: TRF, record 001
for: repeat
message: >-
  number {{ repeat.number }} is given
  {% if repeat.name == repeat.first_name %}twice, to {{ repeat.name }}
  {% else %}to both {{ repeat.first_name }} and {{ repeat.name }}{% endif %}
related:
  repeat.first_span: first given here
help: Remove the surplus row or, if two sections share the file, export each on its own.
why: Games name their opponents by number, so it is not known which of the two played them.
examples:
  bad:
    - results: |
        1: 2w1
        2: 1b0
        2: 1b0
      severity: error
      line: 3
      count: 1
  good:
    - results: |
        1: 2w1
        2: 1b0
    - results: |
        1: 2w1 name=Ada_Example
        2: 1b0 name=Ada_Example
