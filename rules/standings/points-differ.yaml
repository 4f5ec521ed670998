title: A published score is not the sum of the results
severity: error
for: score
one_per: score.name if score.impossible else score.in_table
message: >-
  the {{ score.what }} of {{ score.name }} are given as {{ score.published | figure }},
  {% if not score.impossible %}but the games add up to {{ score.computed | figure }}
  {% elif score.impossible.why == "fraction" %}which wins and draws cannot add up to
  {% else %}but the rounds allow at most {{ score.impossible.limit | figure }}{% endif %}
details: |
  {{ "round by round: " ~ score.sum if not score.impossible }}
  {{ "so " ~ score.knock_on | count("tie-break value differs", "tie-break values differ") ~ " too" if score.knock_on }}
  {{ "if the games are right, " if score.consequences }}{{ score.consequences | join("\n") }}
summary:
  message: >-
    {{ matches | length }} scores in the {{ "table" if score.in_table else "results file" }} are not
    what the games add up to
  item: >-
    {{ score.name }} is given {{ score.published | figure }}{{ " " ~ score.what if event.teams }}; the games give
    {{ score.computed | figure }}
  details: |
    {{ "so " ~ score.knock_on | count("tie-break value differs", "tie-break values differ") ~ " too" if score.knock_on }}
    {{ "if the games are right, " if score.consequences }}{{ score.consequences | join("\n") }}
  most: 6
help: >-
  Check the results and the value of byes. Other scoring is declared with `scoring` and `byes` in the
  regulations, or record 162 of the TRF; a penalty, with record 299.
advice: >-
  In the pairing program, check the results and the value of byes, then export again. If the
  scoring was not the usual one, or a penalty was given, say so.
why: The score comes before every tie-break, and enters the tie-breaks of all the opponents.
examples:
  bad:
    - results: |
        1: 2w1 3b= points=2.0
        2: 1b0 4w1 points=1.0
        3: 4w1 1w= points=1.5
        4: 3b0 2b0 points=0.0
      severity: error
      line: 1
      count: 1
    - results: |
        1: 2w1
        2: 1b0
      standings: |
        Rank,Name,Points
        1,Player 1,1
        2,Player 2,0.5
      severity: error
      line: 3
      count: 1
  good:
    - results: |
        1: 2w1 3b= points=1.5
        2: 1b0 4w1 points=1.0
        3: 4w1 1w= points=1.5
        4: 3b0 2b0 points=0.0
    - regulations: "{system: swiss, scoring: {win: 3, draw: 1, loss: 0}}"
      results: |
        1: 2w1 3b= points=4.0
        2: 1b0 4w1 points=3.0
        3: 4w1 1w= points=4.0
        4: 3b0 2b0 points=0.0
