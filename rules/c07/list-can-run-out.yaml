title: The list can run out with prizes at stake
severity: warning
article: C.07 4.2
for: tiebreak
when: >-
  tiebreak.last and tiebreak.ranks and event.prizes and event.prizes.split != "equal"
  and not event.remaining_ties and not event.playoff and "lots-settle-ties" not in event.topics
  and "TPN" not in tiebreak.earlier and "TPN/R" not in tiebreak.earlier and tiebreak.base != "TPN"
message: players can still be level after {{ tiebreak.name }}, and nothing says who then gets the prize
details: C.07 would have lots drawn
softened:
  - {when: event.has_results, to: note, because: the event has been played}
  - when: event.is_document
    to: note
    because: the text may provide for it in a way that was not understood
help: End the list with the pairing number (TPN), or say that those still level share the place.
wording: Players who are still level share the place, and its prizes are divided equally.
why: Only the pairing number always decides. Money should not hang on a draw that nobody announced.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [BH]
        prizes: {places: [100, 50]}
      severity: warning
      line: 2
      count: 1
  good:
    - "{system: swiss, tiebreaks: [BH, TPN], prizes: {places: [100, 50]}}"
    - "{system: swiss, tiebreaks: [BH], remaining_ties: shared, prizes: {places: [100, 50]}}"
    - "{system: swiss, tiebreaks: [BH], prizes: {places: [100, 50], split: equal}}"
