title: The regulations do not say what happens to those who are tied
severity: {error: event.edition == "2024-04", warning: true}
article: C.07 2.1
since: 2023-09-01
for: event
when: >-
  event.has_regulations and not event.is_document and not event.places.document and not event.has_list
  and not event.remaining_ties and not event.playoff and "no-fixed-list" not in event.topics
message: the regulations neither share tied places nor say how to rank them
details: the chief arbiter must then draw up a list, and publish it before the start (4.1.1)
softened:
  - {when: event.has_text, to: warning, because: the text may say it in a way that was not understood}
  - {when: event.has_results, to: note, because: ranks are checked against the points alone}
help: "Add `tiebreaks`, or `remaining_ties: shared`."
advice: List the tie-breaks in the regulations, or say that those on equal points share the place.
wording: >-
  Ties are broken by {{ "direct encounter, number of wins, Sonneborn-Berger and the Koya system"
  if event.round_robin else "direct encounter, Buchholz Cut 1, Buchholz and Sonneborn-Berger" }}, in
  that order. Those who are still level share the place.
why: Players must know before the event how a tie will end. From April to July 2024 every rated event had to say so.
examples:
  bad:
    - regulations: |
        system: swiss
      severity: warning
      line: 1
      count: 1
    - regulations: |
        system: swiss
      date: 2024-04-01
      severity: error
      line: 1
      count: 1
    - regulations: |
        system: swiss
      date: 2024-03-31
      severity: warning
      line: 1
      count: 1
  good:
    - "{system: swiss, tiebreaks: [BH]}"
    - "{system: swiss, remaining_ties: shared}"
    - {regulations: "{system: swiss}", date: 2023-08-31}
