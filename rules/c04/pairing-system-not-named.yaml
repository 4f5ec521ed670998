title: A Swiss does not name its pairing system
severity: note
article: C.05 5.4, 12.3
for: event
when: event.has_regulations and event.swiss and not event.pairing and not event.has_results
at: event.places.system
message: the regulations do not name the pairing system
help: >-
  Name it{% if not event.is_document %}, as in `pairing: {{ "team" if event.teams else "dutch" }}`{% endif %}.
  Naming the pairing program will do too.
advice: Name the pairing system in the regulations. Naming the pairing program will do too.
wording: Pairings are made by the FIDE {{ "Swiss system for teams (C.04.6)" if event.teams else "Dutch system (C.04.3)" }}.
why: A Swiss is paired by the system that was announced, and the invitation should name it.
examples:
  bad:
    - regulations: |
        system: swiss
      severity: note
      line: 1
      count: 1
  good: ["{system: swiss, pairing: dutch}", "{system: swiss, pairing: Swiss-Manager}"]
