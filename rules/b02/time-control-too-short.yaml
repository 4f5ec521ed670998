title: The time control is too short for the players' ratings
severity: warning
article: B.02 1.1
since: 2022-01-01
for: game
when: >-
  event.has_trf and event.clock.minutes and 60 <= event.clock.minutes < 120
  and event.clock.named_speed in [none, "standard"] and game.rated
  and [game.white.fide_rating or 0, game.black.fide_rating or 0] | max >= (1800 if event.clock.minutes < 90 else 2400)
message: >-
  {{ event.clock.minutes }} minutes for 60 moves are too few to rate {{ game.white.label }} against
  {{ game.black.label }} in round {{ game.round }}
details: &needs a game needs 90 minutes if either player is rated 1800 or more, and 120 from 2400
summary:
  message: "{{ event.clock.minutes }} minutes for 60 moves are too few to rate {{ matches | length }} of the games"
  item: >-
    round {{ game.round }}: {{ game.white.label }}, {{ game.white.fide_rating or "unrated" }}, against
    {{ game.black.label }}, {{ game.black.fide_rating or "unrated" }}
  details: *needs
help: >-
  Check the time control and the ratings in the pairing program. If they are right, these games are
  not rated, unless FIDE's Qualification Commission approved the time control.
why: The stronger the players, the more time a standard game needs. The other games are still rated.
examples:
  bad:
    - results: |
        042 2026/06/01
        122 60+29
        1: 2w= rating=1800
        2: 1b=
      severity: warning
      line: 3
      count: 1
    - results: |
        042 2026/06/01
        222 3600+30
        1: 2w= 2b= rating=2400
        2: 1b= 1w=
      severity: warning
      line: 3
      count: 1
  good:
    - results: |
        042 2026/06/01
        122 45+15
        1: 2w= rating=1799
        2: 1b=
    - results: |
        042 2026/06/01
        122 60+30
        1: 2w= rating=2399
        2: 1b=
    - results: |
        042 2026/06/01
        122 15+10
        1: 2w= rating=2400
        2: 1b=
    - results: |
        042 2026/06/01
        122 45+15
        1: 2wD rating=2400
        2: 1bD
