title: Two who were to be kept apart are paired
severity: warning
softened:
  when: not forbidden.has_rounds
  to: note
  because: the restriction names no rounds, and may have been added later
article: C.05 5.2
for: forbidden
when: forbidden.state != "pending" or forbidden.new_round
message: >-
  {{ forbidden.name }} and {{ forbidden.opponent }} are paired in round {{ forbidden.round }}
  {%- if forbidden.board %} on board {{ forbidden.board }}{% endif %}{{ " (not yet played)" if forbidden.unplayed }},
  though the file keeps them apart
related:
  forbidden.record_span: the restriction
summary:
  message: >-
    {{ matches | length }} pairings bring together two whom the file keeps apart
    {%- if forbidden.new_round %}, in round {{ forbidden.round }}
    {%- if forbidden.board %} on
    {% set boards = matches | map(attribute="board") | unique | sort %}
    {{- "boards" if boards[1:] else "board" }} {{ boards | series }}{% endif %}{% endif %}
    {{- " (not yet played)" if matches | selectattr("unplayed") | list | length == matches | length }}
help: Check the rounds for which the restriction was announced, and give them in record 260.
why: Restrictions on pairings are announced by the first round, and players rely on them.
examples:
  bad:
    - system: swiss
      results: |
        260   1   2    1    2
        1: 2w1
        2: 1b0
      severity: warning
      line: 2
      count: 1
  good:
    - system: swiss
      results: |
        260   2   3    1    2
        1: 2w1
        2: 1b0
