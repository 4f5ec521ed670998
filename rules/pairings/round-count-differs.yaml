title: More rounds are paired than were announced
severity: error
softened:
  - when: not event.system_declared
    to: warning
    because: only the pairings show that this is a Swiss
  - when: not event.rated
    to: warning
    because: the event is not rated, so this is only advice
article: {2026-02: C.04.1 1, pre-2026: C.04.1 a}
for: overrun
when: event.swiss
message: >-
  {{ overrun.paired }} rounds are paired, against {{ overrun.announced }} in
  {{ overrun.announced_in }}{{ "; the last is not yet played" if overrun.new_round }}
related:
  overrun.announced_span: announced here
help: Correct the number of rounds if it is wrong, and keep play-off games in a file of their own.
why: The number of rounds is fixed before the start, so that nobody can choose when to stop.
examples:
  bad:
    - regulations: "{system: swiss, rounds: 1}"
      results: &two |
        1: 2w1 3b1
        2: 1b0 4w1
        3: 4w1 1w0
        4: 3b0 2b0
      severity: error
      line: 1
      count: 1
  good:
    - regulations: "{system: swiss, rounds: 3}"
      results: *two
    - regulations: "{system: swiss, rounds: 1}"
      results: |
        1: 2w1 3b1
        2: 1b0
        3: 4w1 1w0
        4: 3b0
    # As many as announced.
    - regulations: "{system: swiss, rounds: 2}"
      results: *two
