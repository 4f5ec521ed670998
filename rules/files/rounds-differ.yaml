title: The event's files disagree on the number of rounds
severity: warning
for: disagreement
when: disagreement.subject == "rounds"
message: >-
  the event has {{ disagreement.second.value }} in {{ disagreement.second.source }}, but
  {{ disagreement.first.value }} in {{ disagreement.first.source }}
details: the check goes by {{ disagreement.first.source }}
related:
  disagreement.first.span: "{{ disagreement.first.value }}"
help: Correct whichever is wrong, or export the results again after the last round.
why: >-
  The number of rounds is announced beforehand. It sets the dummy's cap, Fore Buchholz and the
  exceptions of the last round.
examples:
  bad:
    - regulations: "{system: swiss, rounds: 7}"
      results: &five |
        142 5
        1: 2w1
        2: 1b0
      severity: warning
      line: 1
      count: 1
    - regulations: "{system: round-robin, rounds: 1}"
      results: |
        1: 2w1 2b1
        2: 1b0 1w0
      severity: warning
      line: 1
      count: 1
  good:
    - regulations: "{system: swiss, rounds: 5}"
      results: *five
    - regulations: "{system: round-robin, cycles: 2, rounds: 1}"  # two games a round
      results: |
        1: 2w1 2b1
        2: 1b0 1w0
