title: A player has the same colour in three games running
severity: error
softened:
  - when: not event.system_declared
    to: warning
    because: only the pairings show that this is a Swiss
  - when: not event.rated
    to: warning
    because: the event is not rated, so this is only advice
  - when: uneven_colours.earlier_pending
    to: warning
    because: an earlier game has no result, and counts only if it is played
  - when: uneven_colours.method == "custom"
    to: note
    because: the event names a pairing method of its own, which may allow this
  - when: uneven_colours.no_legal_pairing
    to: note
    because: no pairing of this round keeps every rule, so the chief arbiter decides (C.04.3 1.9.3)
article: {2026-02: C.04.1 7, pre-2026: C.04.1 g}
for: uneven_colours
when: >-
  uneven_colours.run > 2
  and not (uneven_colours.teams or uneven_colours.two_game_rounds)
  and uneven_colours.method != "double-swiss"
  and not (uneven_colours.last_round and uneven_colours.method == "lim")
  and not (uneven_colours.last_round and uneven_colours.method not in ["dubov", "burstein"]
    and uneven_colours.topscorer)
message: >-
  in round {{ uneven_colours.round }}, {{ uneven_colours.name }} has {{ uneven_colours.colour }} for the
  {{ uneven_colours.run | ordinal }} game running
  {%- if uneven_colours.board %}, on board {{ uneven_colours.board }}{% endif %}
  {{ " (not yet played)" if uneven_colours.unplayed }}
details: |
  {{ "with this game" if uneven_colours.unplayed else "games played" }}: {{ uneven_colours.history }} (rounds {{ uneven_colours.history_rounds | join(", ") }})
  the opponent in round {{ uneven_colours.round }} is {{ uneven_colours.opponent }}
summary:
  message: >-
    a player has one colour three games running in {{ matches | length }} cases
    {%- if uneven_colours.new_round %} in round {{ uneven_colours.round }}
    {%- if uneven_colours.board %}, on
    {% set boards = matches | map(attribute="board") | unique | sort %}
    {{- "boards" if boards[1:] else "board" }} {{ boards | series }}{% endif %}{% endif %}
    {{- " (not yet played)" if uneven_colours.unplayed and not matches | rejectattr("unplayed") | list }}
  item: >-
    round {{ uneven_colours.round }}{% if uneven_colours.board %} on board {{ uneven_colours.board }}{% endif %},
    {{ uneven_colours.name }} against
    {{ uneven_colours.opponent }}:
    {{ uneven_colours.history }} (rounds {{ uneven_colours.history_rounds | join(", ") }})
help: >-
  {{ "Pair the round again, or turn this board round if that suits both." if uneven_colours.unplayed }}
  Check the colours against the result sheets: a game played or entered the wrong way round looks
  the same.
why: >-
  Only played games count, so a bye or a forfeit neither adds to a run nor ends it. The Dutch system
  lifts the limit in the last round for a topscorer and for the opponent of one.
examples:
  bad:
    - regulations: "{system: swiss, rounds: 5}"
      results: &three |
        1: 2w1 3w1 4w1
        2: 1b0 4w1 3b=
        3: 4w1 1b0 2w=
        4: 3b0 2b0 1b0
      severity: error
      line: 1
      count: 1
    - regulations: "{system: swiss, rounds: 3, pairing: dubov}"
      results: *three
      severity: error
      line: 1
      count: 1
  good:
    - regulations: "{system: swiss, rounds: 3}"
      results: *three
    - regulations: "{system: round-robin}"
      results: *three
    - regulations: "{system: swiss, rounds: 5}"
      results: |
        1: 2b+ 3b1 4b= 2w1
        2: 1w- 4w1 3b= 1b0
        3: 4b= 1w0 2w= H
        4: 3w= 2b0 1w= H
    # The first White was a forfeit, so the game just paired is only the second.
    - regulations: "{system: swiss, rounds: 5}"
      results: |
        1: 2w+ 3w1 4w
        2: 1b- 4w1 3b
        3: 4w1 1b0 2w
        4: 3b- 2b0 1b
