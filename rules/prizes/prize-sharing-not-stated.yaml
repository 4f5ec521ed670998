title: Cash prizes are offered, and nothing says how they are shared
severity:
  warning: event.prizes.categories or event.prizes.shared_to or event.prizes.minimum
  note: true
for: event
when: event.prizes.declared and event.prizes.fund and not event.prizes.split
at: event.places.prizes
message: "`prizes` does not say whether those level on points share the money"
details: without `split`, nothing is shared, and each prize goes by the tie-breaks
softened:
  - {when: event.has_results or event.has_standings, to: note, because: the event has been played}
  - {when: event.has_text, to: note, because: the text may say it}
help: "Add `split: equal`, `hort`, `uscf` or `none`."
advice: Say in the regulations whether prizes are shared equally, by the Hort system or not at all.
wording: Cash prizes are shared equally among participants on equal points.
why: >-
  FIDE's Arbiters' Manual gives three methods and no default, and asks that the method be announced
  beforehand. It is a warning where more hangs on it: who takes a category's prize instead, or a
  limit on sharing.
examples:
  bad:
    - regulations: |
        system: swiss
        prizes: {currency: EUR, places: [100, 50]}
      severity: note
      line: 2
      count: 1
    - regulations: |
        system: swiss
        prizes:
          places: [100, 50]
          categories: [{name: Women, places: [40], sex: f}]
      severity: warning
      line: 2
      count: 1
  good:
    - "{system: swiss, prizes: {places: [100, 50], split: none}}"
    - "{system: swiss, prizes: {places: [Clock, Book], trophies: [Cup]}}"
    - "{system: swiss, text: 'Prizes: 1st 100 EUR, 2nd 50 EUR.'}"
