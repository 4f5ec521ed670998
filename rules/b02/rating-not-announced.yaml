title: The regulations do not say that the event is rated
severity: warning
article: B.02 9.2; rapid and blitz 8.2
since: 2024-03-01
for: event
when: >-
  event.has_regulations and not (event.rated and event.places.rated)
  and (not event.rated or not event.has_text
    or event.language and not event.understood_nothing and "rated" not in event.unsettled)
at: event.places.rated
message: >-
  the regulations {{ "do not say that the event is" if event.rated else "say that the event is not" }}
  rated by FIDE
help: >-
  Nothing in the pairing program mends this. Send the announcement that told the players that the
  event would be rated, and say so in the next regulations.
why: Players must be told beforehand that an event will be rated.
examples:
  bad:
    - {regulations: "{system: swiss, start: 2026-06-01}", severity: warning, line: 1, count: 1}
    - {regulations: "{system: swiss, start: 2026-06-01, rated: false}", severity: warning, line: 1, count: 1}
  good:
    - "{system: swiss, start: 2026-06-01, rated: true}"
    - "{system: swiss, start: 2023-06-01}"
