title: The two sides of a game disagree
severity: error
article: TRF, record 001
for: contradiction
# With several rows missing, `players-missing` reports their games as one finding.
when: >-
  contradiction.kind != "result"
  and not (contradiction.kind == "stranger" and contradiction.players_missing > 1)
message: >-
  {% set first = contradiction.first %}{% set second = contradiction.second %}
  {% if contradiction.round %}in round {{ contradiction.round }},{% endif %}
  {% if contradiction.kind == "self" %}{{ first.name }} is paired with their own number
  {% elif contradiction.kind == "stranger" %}{{ first.name }} is paired with number
  {{ first.opponent }}, which nobody has
  {% elif contradiction.kind == "bye" %}{{ first.name }} has a {{ first.result }} and also an
  opponent, {{ second.name }}
  {% elif contradiction.kind == "colour" %}{{ first.name }} and {{ second.name }} both have
  {{ first.colour }}
  {% elif contradiction.kind == "pending" %}only one side of the game between {{ first.name }} and
  {{ second.name }} has a result
  {% else %}{{ first.name }} is paired with {{ second.name }}, who is paired with
  {{ second.opponent_name or ("number " ~ second.opponent if second.opponent else "nobody") }}
  {% endif %}
related:
  contradiction.second and contradiction.second.span: the other side
  contradiction.third and contradiction.third.span: "{{ contradiction.third.name }} names {{ contradiction.first.name }}"
help: >-
  {% if contradiction.third %}Check whether this cell should name {{ contradiction.third.name }}.
  {% else %}Check the round against the result sheets, and export the file again.{% endif %}
why: >-
  A results file tells each game twice, once on each player's row. Where the two differ, nobody can
  say what the scores are, so no verdict is given on the values and ranks that rest on them.
examples:
  bad:
    - results: |
        1: 2w1
        2: 1w0
      severity: error
      line: 1
      count: 1
    - results: |
        1: 3w1
        2: 1b0
        3: 4w=
        4: 3b=
      severity: error
      line: 1
      count: 1
    - results: |
        1: 1w1
        2: 9b0
      severity: error
      line: 1
      count: 2
    - results: |
        1: 2wH
        2: 1b=
      severity: error
      line: 1
      count: 1
  good:
    - results: |
        1: 2w1 2-+
        2: 1b0 1--
    - results: |
        1: 2w1
        2: 1b0
