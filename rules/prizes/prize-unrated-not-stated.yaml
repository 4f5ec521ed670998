title: A rating prize does not say whether unrated players can win it
severity: warning
for: prize_category
when: >-
  event.prizes.declared and prize_category.rating_below and not prize_category.rating_from
  and prize_category.unrated is none and event.prizes.split != "uscf" and not event.teams
  and event.unrated_players != 0
message: the category {{ prize_category.name }} does not say whether unrated players can win it
summary:
  message: "{{ matches | length }} rating categories do not say whether unrated players can win them"
  item: "{{ prize_category.name }}"
softened:
  - {when: event.has_results or event.has_standings, to: note, because: the event has been played}
  - when: event.prizes.categories | selectattr("unrated") | list
    to: note
    because: another category admits them
  - {when: event.has_text, to: note, because: the text may say it}
help: "Add `unrated: false` to keep them out, or `unrated: true` to let them in."
advice: Say in the regulations whether unrated players may win this prize.
wording: Unrated players cannot win a rating prize.
why: >-
  An unrated player is under every limit or under none, as one reads it, and may be strong. US Chess
  keeps them out unless the event says otherwise, so `split: uscf` needs no more.
examples:
  bad:
    - regulations: |
        system: swiss
        prizes:
          categories:
            - {name: U1800, places: [50], rating_below: 1800}
            - {name: U1600, places: [50], rating_below: 1600}
      severity: warning
      line: 4
      count: 1
  good:
    - "{system: swiss, prizes: {categories: [{name: U1800, places: [50], rating_below: 1800, unrated: false}]}}"
    - "{system: swiss, prizes: {categories: [{name: B, places: [50], rating_from: 1600, rating_below: 1800}]}}"
    - "{system: swiss, prizes: {split: uscf, categories: [{name: U1800, places: [50], rating_below: 1800}]}}"
    - regulations: "{system: swiss, prizes: {categories: [{name: U1800, places: [50], rating_below: 1800}]}}"
      results: |
        1: 2w1 rating=2100
        2: 1b0 rating=1600
