title: The dummy opponent takes the player's own score with no cap
severity: warning
article: C.07 16.4
since: 2026-03-01
for: statement
# Prose that describes what the key declares is the same provision.
when: >-
  statement.topic == "dummy-own-score" and not statement.capped
  and (statement.declared or event.unplayed_rounds.dummy != "own-score")
one_per: event
message: the dummy opponent takes the player's own score, without the caps of March 2026
details: |
  {% if statement.round_robin %}
  a round robin has no dummy at all (15.2)
  {% else %}
  for a forfeit, the cap is the scheduled opponent's adjusted score (16.4.1)
  for a bye, it is the points for a draw times the number of rounds (16.4.2)
  {% if not (statement.declared or statement.deliberate) %}
  the old rule can stand as your own provision (16.6), but your program might not follow it
  {% endif %}
  {% endif %}
softened:
  - when: statement.declared and not statement.round_robin
    to: note
    because: it is declared in advance, as 16.6 allows, so it governs this event
  - when: statement.deliberate and not statement.round_robin
    to: note
    because: the text cites 16.6, so this is taken to be your own provision
help: >-
  {% if statement.declared %}Check that the pairing program computes it, or remove `dummy`.
  {% elif statement.deliberate and not statement.round_robin %}Check that the pairing program
  computes it, and declare it under `unplayed_rounds` to have the standings checked by it.
  {% elif statement.round_robin %}Replace the sentence with a reference to C.07.
  {% else %}Add the caps or, to do without them, declare
  `unplayed_rounds: {dummy: own-score}`.{% endif %}
advice: >-
  {% if statement.round_robin %}Replace the sentence with a reference to C.07.
  {% elif statement.declared or statement.deliberate %}Check that the pairing program computes it
  so, or remove the provision.
  {% else %}Add the caps to the regulations, or say there that you do without them under article
  16.6.{% endif %}
wording: >-
  {% if statement.round_robin %}Unplayed rounds are treated as in Article 15 of the FIDE Play-Off
  and Tie-Break Regulations (C.07).{% else %}An unplayed round counts as a game against a dummy
  with the player's own final score, but no higher than the scheduled opponent's adjusted score
  (forfeits) or the points for a draw times the number of rounds (byes).{% endif %}
fix:
  replace: "{{ wording }}"
  part: sentence
  in: prose
  when: statement.round_robin or not statement.deliberate
why: >-
  From September 2023 to February 2026 the dummy had the player's own final score. That score is
  now capped, which lowers the Buchholz of those who scored above the cap, and can lower their
  Sonneborn-Berger. A Swiss may still lay down the old rule in advance, under article 16.6.
examples:
  bad:
    - regulations: |
        system: swiss
        text: Each unplayed round counts as a game against a dummy with the player's own final score.
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: swiss
        unplayed_rounds: {dummy: own-score}
      severity: note
      line: 2
      count: 1
  good:
    - "{system: swiss, unplayed_rounds: {dummy: capped}}"
    - regulations: "{system: swiss, unplayed_rounds: {dummy: own-score}}"
      date: 2026-02-28
