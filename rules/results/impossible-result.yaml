title: The two results of a game cannot go together
severity: error
article: FIDE check list for programs, VCL.13 and VCL.14
for: contradiction
when: contradiction.kind == "result"
message: >-
  {% if contradiction.round %}in round {{ contradiction.round }},{% endif %} {{ contradiction.first.name }} has a
  {{ contradiction.first.result }} and {{ contradiction.second.name }} a
  {{ contradiction.second.result }} in the same game
related:
  contradiction.second.span: the other side
help: Check the game against the result sheet, and export the file again.
why: >-
  A game shares out one win at most, and is either played or forfeited on both sides. Less is
  possible: ½-0 and 0-0 are penalties, and both players can forfeit.
examples:
  bad:
    - results: |
        1: 2w1
        2: 1b1
      severity: error
      line: 1
      count: 1
    - results: |
        1: 2w1
        2: 1b-
      severity: error
      line: 1
      count: 1
  good:
    - results: |
        1: 2w= 2b0 2w-
        2: 1b0 1w0 1b-
    - results: |
        1: 2w+
        2: 1b-
