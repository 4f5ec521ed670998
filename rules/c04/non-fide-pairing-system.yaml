title: A Swiss is paired by a system that FIDE has not published
severity: warning
article: {2026-02: "C.04.2 1.1, 1.2", pre-2026: "C.04.2 A.1, A.2"}
for: event
# A pairing program stands for the Dutch system.
when: >-
  event.swiss and event.pairing
  and not event.pairing_words | select("in", ["qc", "qualification"]) | list
  and (event.pairing_words | select("in", ["keizer", "monrad", "amalfi", "uscf", "us", "danish",
  "random", "manual", "custom", "konrad"]) | list
  or not event.pairing_words | select("in", ["dutch", "dubov", "burstein", "lim", "fide", "swiss",
  "team", "teams", "olympiad", "c", "javafo", "bbp", "bbppairings", "gacrux", "vega", "swissmanager",
  "swisschess", "swisssys", "swissmaster", "wintd", "papi", "sharly", "sevilla", "swar", "tornelo",
  "chessmanager", "chessarbiter", "utu", "orion"]) | list)
at: event.places.pairing
message: "`{{ event.pairing }}` is not one of FIDE's pairing systems"
details: a rated Swiss may use another only if it is described in writing and authorised beforehand
softened: {when: not event.rated, to: note, because: "the event is not rated, so this is only advice"}
help: >-
  Use `dutch`; or describe the system in the regulations, and cite the approval of FIDE's
  Qualification Commission (QC) here.
advice: >-
  Pair by the Dutch system; or describe the system in the regulations, and cite the approval of
  FIDE's Qualification Commission (QC).
why: A rated Swiss should use a published FIDE system, so that anyone can reproduce its pairings.
examples:
  bad:
    - regulations: |
        system: swiss
        pairing: Keizer
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: swiss
        pairing: US Chess Swiss
      severity: warning
      line: 2
      count: 1
  good:
    - "{system: swiss, pairing: FIDE Dutch}"
    - "{system: swiss, pairing: Monrad as approved by the QC}"
    - "{system: round-robin, pairing: Berger tables}"
