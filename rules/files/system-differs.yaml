title: The event's files disagree on the system
severity: error
for: disagreement
when: disagreement.subject == "system"
message: >-
  the event is {{ disagreement.second.value }} in {{ disagreement.second.source }}, but
  {{ disagreement.first.value }} in {{ disagreement.first.source }}
details: the check goes by {{ disagreement.first.source }}
related:
  disagreement.first.span: "{{ disagreement.first.value }}"
help: Correct whichever is wrong, or check that both files are of the same section.
why: The system decides how unplayed rounds count (C.07 15.2 or 16) and which pairing rules apply.
examples:
  bad:
    - regulations: "{system: round-robin}"
      results: &swiss |
        192 FIDE_DUTCH
        1: 2w1
        2: 1b0
      severity: error
      line: 1
      count: 1
  good:
    - regulations: "{system: swiss}"
      results: *swiss
    - regulations: "{system: swiss}"  # a small Swiss in which all happen to meet
      results: |
        1: 4w1 2b1 3w1
        2: 3w1 1w0 4b1
        3: 2b0 4w1 1b0
        4: 1b0 3b0 2w0
