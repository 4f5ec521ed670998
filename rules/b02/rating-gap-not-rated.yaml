title: A rapid or blitz game is not rated because of the gap in ratings
severity: note
article: B.02 rapid and blitz 7.3.1
since: 2024-12-01
for: game
when: >-
  event.clock.speed in ["rapid", "blitz"] and game.white.fide_rating and game.black.fide_rating
  and [game.white.fide_rating, game.black.fide_rating] | max > 2600
  and (game.white.fide_rating - game.black.fide_rating) | abs >= 600 and game.rated
message: >-
  round {{ game.round }}: {{ game.white.label }} against {{ game.black.label }} is not rated, as they
  are {{ (game.white.fide_rating - game.black.fide_rating) | abs }} points apart
summary: "{{ matches | length }} games are not rated, as the players are 600 points or more apart"
help: Nothing needs to change in the pairing program, if the ratings are right.
why: In rapid and blitz, a gap of 600 points or more is not rated if either player is above 2600.
examples:
  bad:
    - results: |
        042 2026/06/01
        222 180+2
        1: 2w= rating=2601
        2: 1b= rating=2001
      severity: note
      line: 3
      count: 1
  good:
    - results: |
        042 2026/06/01
        222 180+2
        1: 2w= rating=2600
        2: 1b= rating=1900
    - results: |
        042 2026/06/01
        222 180+2
        1: 2w= rating=2601
        2: 1b= rating=2002
    - results: |
        042 2026/06/01
        222 5400+30
        1: 2w= rating=2601
        2: 1b= rating=2001
