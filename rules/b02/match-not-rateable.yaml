title: A match has an unrated player
severity: error
article: B.02 6.1; rapid and blitz 5.1
since: 2024-03-01
for: player
when: >-
  event.has_trf and event.participants == 2 and not event.teams
  and "match" in [event.type, event.declared_name] | join(" ") | lower
  and not player.fide_rating
at: player.places.rating
message: "{{ player.label }} is unrated, so this match cannot be rated"
summary: both players are unrated, so this match cannot be rated
softened:
  when: event.clock.speed in ["rapid", "blitz"]
  to: warning
  because: in rapid and blitz a standard rating serves, which the report does not show
help: >-
  If the player has a FIDE rating, enter it in the pairing program's list of players. If not,
  withdraw the report.
why: >-
  A match is rated only between rated players. An event counts as a match if it has two players,
  and its name or type says so.
examples:
  bad:
    - results: |
        042 2026/06/01
        092 Match
        1: 2w= 2b= rating=2000
        2: 1b= 1w=
      severity: error
      line: 4
      count: 1
    - results: |
        042 2026/06/01
        092 Match
        122 15+10
        1: 2w= 2b= rating=2000
        2: 1b= 1w=
      severity: warning
      line: 5
      count: 1
  good:
    - results: |
        042 2026/06/01
        092 Match
        1: 2w= 2b= rating=2000
        2: 1b= 1w= rating=1900
    - results: |
        042 2026/06/01
        1: 2w= 2b= rating=2000
        2: 1b= 1w=
