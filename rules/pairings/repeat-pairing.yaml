title: Two who have played each other are paired again in a Swiss
severity: {error: rematch.state != "forfeited", warning: true}
softened:
  - when: not event.system_declared
    to: warning
    because: only the pairings show that this is a Swiss
  - when: not event.rated
    to: warning
    because: the event is not rated, so this is only advice
  - when: rematch.earlier_pending
    to: warning
    because: an earlier game has no result, and counts only if it is played
  - when: rematch.method == "custom"
    to: warning
    because: the event names a pairing method of its own, which may allow this
  - when: rematch.no_legal_pairing
    to: note
    because: no pairing of this round keeps every rule, so the chief arbiter decides (C.04.3 1.9.3)
article: {2026-02: C.04.1 2, pre-2026: C.04.1 b}
for: rematch
when: rematch.state != "pending" or rematch.new_round
message: >-
  {{ rematch.name }} and {{ rematch.opponent }} are paired in round {{ rematch.round }}
  {%- if rematch.board %} on board {{ rematch.board }}{% endif %}{{ " (not yet played)" if rematch.unplayed }},
  having {{ "been paired" if rematch.earlier_pending else "played" }} in round {{ rematch.first_round }}
details: '{{ "the second pairing was forfeited" if rematch.state == "forfeited" }}'
related:
  rematch.first_span: their first game
summary:
  message: >-
    {{ matches | length }} pairings repeat a game that was already played
    {%- if rematch.new_round %}, in round {{ rematch.round }}
    {%- if rematch.board %} on
    {% set boards = matches | map(attribute="board") | unique | sort %}
    {{- "boards" if boards[1:] else "board" }} {{ boards | series }}{% endif %}{% endif %}
    {{- " (not yet played)" if matches | selectattr("unplayed") | list | length == matches | length }}
help: >-
  {{ "Pair the round again." if rematch.unplayed }}
  Check whether the first game was a forfeit that was entered as played.
why: Nobody plays the same opponent twice in a Swiss. After a forfeit, the two may be paired again.
examples:
  bad:
    - system: swiss
      results: |
        1: 2w1 3b1 2b1
        2: 1b0 4w1 1w0
        3: 4w1 1w0 4b=
        4: 3b0 2b0 3w=
      severity: error
      line: 1
      count: 1
  good:
    - system: swiss
      results: |
        1: 2w+ 3b1 2b1
        2: 1b- 4w1 1w0
        3: 4w- 1w0 4b=
        4: 3b- 2b0 3w=
    - system: swiss
      results: |
        1: 2w1 2b1 3w= 3b=
        2: 1b0 1w0 4b1 4w1
        3: 4w1 4b= 1b= 1w=
        4: 3b0 3w= 2w0 2b0
    # Paired again after a forfeit, and not yet played.
    - system: swiss
      results: |
        1: 2w+ 3b1 2b
        2: 1b- 4w1 1w
        3: 4w- 1w0 4b
        4: 3b- 2b0 3w
