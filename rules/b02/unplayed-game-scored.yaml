title: A round without an opponent is scored as a played game
severity: warning
article: B.02 5.1; rapid and blitz 4.1
since: 2024-03-01
for: player
# A file of the 2006 format has no letters for byes, and writes them with `+` and `-` too.
when: >-
  player.rounds | rejectattr("opponent") | selectattr("code", "in", ["1", "=", "0"]) | list
  and (event.bye_codes | select("in", "UFHZ") | list or not event.bye_codes | select("in", "+-") | list)
at: (player.rounds | rejectattr("opponent") | selectattr("code", "in", ["1", "=", "0"]) | first).span
message: >-
  {% set rounds = player.rounds | rejectattr("opponent") | selectattr("code", "in", ["1", "=", "0"])
  | map(attribute="round") | list %}
  {{ player.label }} has the result of a game, but no opponent,
  in round{{ "s" if rounds | length > 1 }} {{ rounds | series }}
summary: "{{ matches | length }} players have the result of a game in a round without an opponent"
help: >-
  Enter these rounds in the pairing program as byes or absences. If a game was played, enter its
  opponent.
why: Only games that were played are rated, and `1`, `=` and `0` say that a game was.
examples:
  bad:
    - results: |
        042 2026/06/01
        1: 2w1
        2: 1b0
        3: 1
      severity: warning
      line: 4
      count: 1
  good:
    - results: |
        042 2026/06/01
        1: 2w1
        2: 1b0
        3: U
    - results: |
        042 2026/06/01
        1: 2w1
        2: 1b0
        3: =
        4: +
