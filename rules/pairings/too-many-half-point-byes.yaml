title: A player has more half-point byes than are allowed, or has one too late
severity:
  warning: >-
    (half_byes.allowed is not none and half_byes.taken > half_byes.allowed)
    or half_byes.latest > (event.byes.half_point.last_round or half_byes.latest)
  note: true
softened:
  when: half_byes.unclear
  to: note
  because: the file may write the pairing-allocated bye in the same way
article: C.05 6.7(4)
for: half_byes
when: >-
  half_byes.taken > (1 if half_byes.allowed is none else half_byes.allowed)
  or half_byes.latest > (event.byes.half_point.last_round or half_byes.latest)
message: >-
  {{ half_byes.name }} has {{ half_byes.taken | count("half-point bye") }}, in
  round{{ "s" if half_byes.taken > 1 }} {{ half_byes.rounds | series }}
  {{ " (not yet played)" if half_byes.new_round }}
details: &limits |
  {{ "one is the limit unless the regulations set another" if half_byes.allowed is none else "the regulations allow " ~ (half_byes.allowed or "none") }}
  {{ "the last round for one is round " ~ event.byes.half_point.last_round if event.byes.half_point.last_round }}
summary:
  message: "{{ matches | length }} participants have half-point byes beyond the limit"
  details: *limits
help: Check the byes against the requests, or state the limits under `byes.half_point`.
advice: Check the byes against the requests, or state their limits in the regulations.
why: >-
  A half-point bye is a point shared without a game, so the same limits must hold for everybody.
  The rounds before a participant is first paired are not counted, as they may be a late entry's.
examples:
  bad:
    - regulations: "{system: swiss, byes: {half_point: {max: 1}}}"
      results: &two |
        1: 2w1 H   H
        2: 1b0 3w1 4b=
        3: 4w1 2b0 Z
        4: 3b0 Z   2w=
      severity: warning
      line: 1
      count: 1
    - regulations: "{system: swiss, byes: {half_point: {max: 2, last_round: 2}}}"
      results: *two
      severity: warning
      line: 1
      count: 1
  good:
    - regulations: "{system: swiss, byes: {half_point: {max: 2}}}"
      results: *two
    - regulations: "{system: swiss, byes: {half_point: {max: 1}}}"
      results: |
        1: H   H   2w1
        2: 3w1 4b1 1b0
        3: 2b0 Z   4w=
        4: Z   2w0 3b=
