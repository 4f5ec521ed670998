title: Two who were to be kept apart are paired
severity: warning
softened:
  when: not forbidden.has_rounds
  to: note
  because: the restriction names no rounds, and may have been added later
article: C.05 5.2
for: forbidden
when: forbidden.state != "pending"
message: >-
  {{ forbidden.name }} and {{ forbidden.opponent }} are paired in round {{ forbidden.round }},
  though the file keeps them apart
related:
  forbidden.record_span: the restriction
summary: "{{ matches | length }} pairings bring together two whom the file keeps apart"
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
