title: An active player has neither an opponent nor a bye in the round just paired
severity: warning
softened:
  - when: unpaired.newcomer
    to: note
    because: whoever has not been paired yet may be entering late
  - when: unpaired.blank_for_absence
    to: note
    because: this file may show a withdrawal or an absence in the same way
  - when: unpaired.mostly_played
    to: note
    because: most of the round's games are over
article: {2026-02: "C.04.1 3, C.04.2 3.2, 3.3", pre-2026: "C.04.1 c, C.04.2 D.3, D.4"}
for: unpaired
message: >-
  {{ unpaired.name }} has neither an opponent nor a bye in round {{ unpaired.round }}, which is not
  yet played{{ " in full" if unpaired.begun }}
summary:
  message: >-
    {{ matches | map(attribute="name") | series }} have neither an opponent nor a bye in round
    {{ unpaired.round }}, which is not yet played{{ " in full" if unpaired.begun }}
  item: "{{ unpaired.name }}"
help: >-
  Pair the round again with everybody who is present. For whoever has withdrawn or is absent, enter
  a zero-point bye (`0000 - Z`).
advice: >-
  Pair the round again with everybody who is present. For whoever has withdrawn or is absent,
  enter a zero-point bye.
why: >-
  Everybody is paired but those who have withdrawn or are known to be absent, and the odd one out
  gets a bye. Whoever lost the last round by forfeit, or was absent from it, is taken to have left.
examples:
  bad:
    - system: swiss
      results: |
        142 3
        1: 3w1 2b
        2: 4b1 1w
        3: 1b0
        4: 2w0
      severity: warning
      line: 4
      count: 1
  good:
    - system: swiss
      results: |
        142 3
        1: 3w1 2b
        2: 4b+ 1w
        3: 1b0 Z
        4: 2w-
        5: Z
    - system: swiss
      results: |
        142 3
        1: 3w1 2b1
        2: 4b1 1w0
        3: 1b0
        4: 2w0
