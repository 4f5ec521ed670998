title: A Swiss does not say how many rounds it has
severity: error
article: {2026-02: C.04.1 1, pre-2026: C.04.1 a}
for: event
# Rounds that were not found in a document may well be there, so they are only listed as not checked.
when: >-
  event.has_regulations and event.swiss and event.places.rounds is none
  and not event.is_document and not event.places.document and "rounds" not in event.unsettled
message: >-
  {{ "no number of rounds was found in the regulations" if event.has_text
  else "the regulations do not state the number of rounds" }}
softened:
  - {when: event.has_results, to: note, because: "the results have {{ event.rounds_paired | count('round') }}"}
  - {when: event.has_text, to: warning, because: "the text may say it in a way that was not understood"}
help: State it with `rounds`.
advice: State the number of rounds in the regulations.
wording: The tournament is a Swiss of {{ event.rounds or 9 }} rounds.
why: A Swiss must announce its number of rounds beforehand; it may not depend on the entries.
examples:
  bad:
    - regulations: |
        system: swiss
      severity: error
      line: 1
      count: 1
  good:
    - "{system: swiss, rounds: 9}"
    - "{system: round-robin}"
    - "{system: swiss, text: The tournament is a Swiss of nine rounds.}"
