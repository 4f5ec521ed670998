title: A match goes on after it was won
severity: warning
article: B.02 6.2; rapid and blitz 5.2
since: 2024-03-01
for: game
when: >-
  event.has_trf and event.participants == 2 and not event.teams
  and "match" in [event.type, event.declared_name] | join(" ") | lower
  and (event.declared_rounds or event.places.rounds) and game.rated
  and game.lead | abs > event.rounds - game.round + 1
message: "game {{ game.round }} of {{ event.rounds }} was played after the match was won"
summary: "{{ matches | length }} games were played after the match was won"
help: >-
  Mark these games as not rated in the pairing program, unless this rule was waived before the match.
why: In a match of a fixed number of games, those played after one player has won are not rated.
examples:
  bad:
    - results: |
        042 2026/06/01
        092 Match
        142 4
        1: 2w1 2b1 2w= 2b0
        2: 1b0 1w0 1b= 1w1
      severity: warning
      line: 5
      count: 1
  good:
    - results: |
        042 2026/06/01
        092 Match
        142 4
        1: 2w1 2b= 2w= 2b0
        2: 1b0 1w= 1b= 1w1
    - results: |
        042 2026/06/01
        092 Match
        142 4
        1: 2w1 2b1 2w1 2bD
        2: 1b0 1w0 1b0 1wD
    - results: |
        042 2026/06/01
        092 Match
        1: 2w1 2b1 2w1 2b0
        2: 1b0 1w0 1b0 1w1
