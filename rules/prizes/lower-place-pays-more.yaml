title: A lower place pays more than a higher one
severity: {warning: event.prizes.categories, note: true}
for: prize
when: event.prizes.declared and prize.amount and prize.amount_above and prize.amount > prize.amount_above
message: >-
  {{ prize.place | ordinal }} place{% if prize.category %} in {{ prize.category }}{% endif %}
  pays {{ prize.amount | figure }}, more than the {{ prize.amount_above | figure }} for
  {{ prize.place_above | ordinal }}
softened:
  - {when: event.has_results or event.has_standings, to: note, because: the event has been played}
help: Check the amounts, which run from first place down.
why: >-
  It is usually a slip, and rewards a player for losing. It is a warning where there are categories,
  since the amounts then also decide who takes which prize.
examples:
  bad:
    - regulations: |
        system: swiss
        prizes: {places: [1000, 70, 500, 300]}
      severity: note
      line: 2
      count: 1
    - regulations: |
        system: swiss
        prizes:
          categories:
            - {name: Women, places: [50, Book, 80], sex: f}
      severity: warning
      line: 4
      count: 1
  good:
    - "{system: swiss, prizes: {places: [Clock, 100, 100, Book, 50]}}"
    - "{system: swiss, prizes: {places: [100, 50], categories: [{name: Women, places: [80], sex: f}]}}"
