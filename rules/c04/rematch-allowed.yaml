title: The regulations let two participants of a Swiss play each other again
severity: error
article: {2026-02: C.04.1 2, pre-2026: C.04.1 b}
for: statement
when: statement.topic == "rematch-allowed" and statement.swiss and event.pairing_method != "double-swiss"
one_per: event
message: two participants of a Swiss may not play each other twice
details: only a pair whose game was forfeited may be paired again
softened:
  - when: event.pairing_method == "custom"
    to: warning
    because: a method of the event's own may provide otherwise, if it is authorised (C.04.2)
help: Remove the provision, or play fewer rounds.
why: It is the first rule of every FIDE Swiss system.
examples:
  bad:
    - regulations: |
        system: swiss
        text: If the field is small, players may meet twice.
      severity: error
      line: 2
      count: 1
    - regulations: |
        system: swiss
        pairing: keizer
        text: If the field is small, players may meet twice.
      severity: warning
      line: 3
      count: 1
  good:
    - |
      system: swiss
      text: Players may not meet twice. After a forfeit, the two may be paired again.
    - |
      system: swiss
      pairing: double-swiss
      text: If the field is small, players may meet twice.
