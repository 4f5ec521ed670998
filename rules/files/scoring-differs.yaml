title: The event's files disagree on the scoring
severity: warning
for: disagreement
when: disagreement.subject == "scoring"
message: >-
  the scoring has {{ disagreement.second.value }} in {{ disagreement.second.source }}, but
  {{ disagreement.first.value }} in {{ disagreement.first.source }}
details: the check goes by {{ disagreement.first.source }}
related:
  disagreement.first.span: "{{ disagreement.first.value }}"
help: Set the pairing program to the scoring of the regulations, or correct them.
why: Every score and nearly every tie-break rests on what a win, a draw and a bye are worth.
examples:
  bad:
    - regulations: "{system: swiss, scoring: {win: 3, draw: 1, loss: 0}}"
      results: &usual |
        1: 2w1 points=1.0
        2: 1b0 points=0.0
        3: U points=1.0
      severity: warning
      line: 1
      count: 1
    - regulations: "{system: swiss, byes: {pairing_allocated: 0.5}}"
      results: *usual
      severity: warning
      line: 3
      count: 1
  good:
    - regulations: "{system: swiss, scoring: {win: 1, draw: 0.5, loss: 0}}"
      results: *usual
