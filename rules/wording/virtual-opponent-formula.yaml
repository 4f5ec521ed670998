title: Unplayed rounds are scored by the virtual opponent of before September 2023
severity: warning
article: C.07 16.4
since: 2024-04-01  # until then, only FIDE's own events had to use the dummy
for: statement
# Prose that describes what the key declares is the same provision.
when: >-
  statement.topic == "virtual-opponent"
  and (statement.declared or event.unplayed_rounds.dummy != "virtual-opponent")
one_per: event
message: the virtual opponent's formula left C.07 in September 2023
details: |
  {% if statement.round_robin %}
  a round robin has neither a virtual opponent nor a dummy (15.2)
  {% else %}
  an unplayed round now counts against a dummy whose score comes from the player's final score
  {% if not (statement.declared or statement.deliberate) %}
  the old formula can stand as your own provision (16.6), but your program might not follow it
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
  {% elif statement.round_robin %}Replace the formula with a reference to C.07.
  {% else %}Replace the formula or, to keep it, declare
  `unplayed_rounds: {dummy: virtual-opponent}`.{% endif %}
advice: >-
  {% if statement.round_robin %}Replace the formula with a reference to C.07.
  {% elif statement.declared or statement.deliberate %}Check that the pairing program computes it
  so, or remove the provision.
  {% else %}Replace the formula in the regulations, or say there that you keep it under article
  16.6.{% endif %}
wording: >-
  Unplayed rounds are treated as in Article {{ 15 if statement.round_robin else 16 }} of the FIDE
  Play-Off and Tie-Break Regulations (C.07).
fix:
  replace: "{{ wording }}"
  part: sentence
  in: prose
  when: statement.round_robin or not statement.deliberate
why: >-
  The virtual opponent started the round on the player's score, took the opposite result and drew
  every later round. The dummy replaced it in September 2023, and in all rated events from April
  2024. A Swiss may still lay down the old formula in advance, under article 16.6. If it is only
  left over from last year's text, the regulations and the program give different standings.
examples:
  bad:
    - regulations: |
        system: swiss
        text: >
          An unplayed game counts against a virtual opponent who starts the round with the same
          points as the player and draws all the remaining rounds.
      severity: warning
      line: 3
      count: 1
    - regulations: |
        system: swiss
        unplayed_rounds: {dummy: virtual-opponent}
      severity: note
      line: 2
      count: 1
  good:
    - "{system: swiss, text: Unplayed rounds are treated as in Article 16 of C.07.}"
    - regulations: "{system: swiss, unplayed_rounds: {dummy: virtual-opponent}}"
      date: 2024-03-31
