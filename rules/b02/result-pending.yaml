title: A game has no result
severity: error
article: TRF, record 001
since: 2015-08-10
for: game
when: event.has_trf and game.pending and game.round < (event.open_from_round or game.round + 1)
at: game.span if game.white_result == "no result yet" else game.black_span
message: "round {{ game.round }}: {{ game.white.label }} against {{ game.black.label }} has no result"
summary: "{{ matches | length }} games have no result"
help: >-
  Enter the result in the pairing program, as a forfeit if the game was not played, and export the
  report again.
why: >-
  A game without a result cannot be rated. Rounds that may still be in progress are left alone,
  unless the report is submitted after the last day.
examples:
  bad:
    - results: |
        042 2026/06/01
        1: 2w? 2b1
        2: 1b? 1w0
      severity: error
      line: 2
      count: 1
    - results: |
        042 2026/06/01
        052 2026/06/02
        1: 2w1 2b?
        2: 1b0 1w?
      submitted: 2026-06-03
      severity: error
      line: 4
      count: 1
  good:
    - results: |
        042 2026/06/01
        1: 2w1 2b1
        2: 1b0 1w0
    - results: |
        042 2026/06/01
        052 2026/06/02
        1: 2w1 2b?
        2: 1b0 1w?
    - results: |
        042 2026/06/01
        052 2026/06/30
        1: 2w? 2b1
        2: 1b? 1w0
      submitted: 2026-06-03
