title: The acceleration is not FIDE's
severity: warning
article: {2026-02: "C.04.2 1.1, 1.2", pre-2026: "C.04.2 A.1, A.2"}
for: event
when: >-
  event.swiss and event.acceleration and event.acceleration | lower | trim not in ["none", "no"]
  and not ["baku", "c.04.7", "qc", "qualification"] | select("in", event.acceleration | lower) | list
at: event.places.acceleration
message: >-
  the pairings are accelerated, but
  {{ "no method is named" if event.acceleration == "unnamed" else "not by the Baku method" }}
details: any other method must be described in writing and authorised beforehand
softened: {when: not event.rated, to: note, because: "the event is not rated, so this is only advice"}
help: Use `baku`; or describe the method, and cite the approval of FIDE's Qualification Commission (QC).
advice: >-
  Use the Baku acceleration; or describe the method in the regulations, and cite the approval of
  FIDE's Qualification Commission (QC).
wording: Pairings are accelerated by the Baku method (FIDE C.04.7).
why: Acceleration must follow a published method, and Baku is the only one.
examples:
  bad:
    - regulations: |
        system: swiss
        acceleration: two groups for three rounds
      severity: warning
      line: 2
      count: 1
  good: ["{system: swiss, acceleration: baku}", "{system: swiss, acceleration: none}"]
