title: The pairing system has no approved program
severity: note
article: C.04.2 1.4
since: 2026-02-01
for: event
when: event.swiss and event.pairing_words | select("in", ["dubov", "burstein", "lim"]) | list
at: event.places.pairing
message: "`{{ event.pairing }}` is a FIDE system, but a deprecated one"
details: as of September 2026, FIDE's register had approved programs for the Dutch system only
help: Use `dutch`, unless a program for this system has been approved since.
advice: Pair by the Dutch system, unless a program for this system has been approved since.
why: A system without an approved program and a free checker is deprecated.
examples:
  bad:
    - regulations: |
        system: swiss
        pairing: dubov
      severity: note
      line: 2
      count: 1
  good:
    - "{system: swiss, pairing: dutch}"
    - {regulations: "{system: swiss, pairing: dubov}", date: 2026-01-31}
