title: The pairing-allocated bye goes to somebody who is barred from it
severity: error
softened:
  - when: not event.system_declared
    to: warning
    because: only the pairings show that this is a Swiss
  - when: not event.rated
    to: warning
    because: the event is not rated, so this is only advice
  - when: later_bye.written_as_full
    to: warning
    because: >-
      the file has no pairing-allocated bye and at most one full-point bye a round, so those are
      read as pairing-allocated
  - when: >-
      later_bye.unclear
      or (later_bye.earlier_unclear and (event.pairing_edition == "pre-2026" or later_bye.undated))
    to: warning
    because: the file does not say which kind of bye this is
  - when: later_bye.earlier == "full-point bye" and later_bye.undated
    to: warning
    because: this was lawful before February 2026, and the event has no date
  - when: later_bye.method == "custom"
    to: note
    because: the event names a pairing method of its own, which may allow this
  - when: later_bye.no_legal_pairing
    to: note
    because: no pairing of this round keeps every rule, so the chief arbiter decides (C.04.3 1.9.3)
article: {2026-02: C.04.1 4, pre-2026: C.04.1 d}
for: later_bye
when: later_bye.earlier != "full-point bye" or event.pairing_edition != "pre-2026"
message: >-
  {{ later_bye.name }} has the pairing-allocated bye in round {{ later_bye.round }}
  {{- " (not yet played)" if later_bye.new_round }}, after a
  {{ later_bye.earlier }} in round {{ later_bye.earlier_round }}
related:
  later_bye.earlier_span: "the {{ later_bye.earlier }}"
summary: "{{ matches | length }} pairing-allocated byes go to participants who are barred from one"
help: >-
  Check the codes: `U` is the bye that the pairing gives, and `F`, `H` and `Z` are the others.
advice: >-
  In the pairing program, check the kind of each bye. Only the player whom the pairing left over
  has the pairing-allocated bye.
why: >-
  Whoever has had this bye or a forfeit win may not be given it. Since February 2026 a full-point
  bye bars it too. Half-point and zero-point byes never do.
examples:
  bad:
    - system: swiss
      results: |
        1: 2w+ U
        2: 1b- 3w1
        3: U   2b0
      severity: error
      line: 1
      count: 1
    - system: swiss
      date: 2026-02-01
      results: &after-full |
        1: F   U
        2: U   3w1
        3: Z   2b0
      severity: error
      line: 1
      count: 1
  good:
    - system: swiss
      date: 2026-01-31
      results: *after-full
    - system: swiss
      results: |
        1: 2w1 U
        2: 1b0 3w-
        3: U   2b+
    # A half-point bye bars nobody.
    - system: swiss
      results: |
        1: H   U
        2: 3w1 4b1
        3: 2b0 Z
        4: U   2w0
