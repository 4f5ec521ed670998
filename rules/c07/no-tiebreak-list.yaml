title: No tie-break list was found
severity: warning
article: C.07 4.1
for: event
when: >-
  "no-fixed-list" not in event.topics
  and (event.language and not event.text_has_list if event.is_document or event.places.document
  else event.remaining_ties == "lots" and not event.has_list)
at: event.places.document
message: >-
  {{ "the document leaves the tie-breaks to another, which was not checked" if "list-elsewhere" in event.topics
  else "no tie-break list was found in the document" if event.is_document or event.places.document
  else "there is no tie-break list, so lots would settle every tie" }}
details: >-
  {% if (event.is_document or event.places.document) and "list-elsewhere" not in event.topics %}either it has none, or it is worded in a way that was not
  understood{% endif %}
softened:
  - when: event.remaining_ties == "shared" and not event.has_list
    to: note
    because: tied places are shared, which needs no list
  - when: event.is_document and event.understood_nothing and not event.has_results and not event.has_standings
    to: note
    because: nothing else in it was understood either
  - when: '"list-elsewhere" in event.topics'
    to: note
    because: that is lawful if players can find it before the start
  - when: '"tiebreaks" in event.unsettled'
    to: note
    because: the list of another section may be meant for this one too
help: >-
  List the tie-breaks in order, under their FIDE names.
why: The organiser chooses an ordered list beforehand. A document without one is never clean.
examples:
  bad:
    - regulations: |
        system: swiss
        remaining_ties: lots
      severity: warning
      line: 1
      count: 1
  good: ["{system: swiss, tiebreaks: [BH]}", "{system: swiss, remaining_ties: shared}"]
