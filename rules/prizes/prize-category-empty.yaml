title: Nobody can enter a prize category
severity: warning
for: prize_category
# Nobody plays before the age of 3, or after that of 110.
when: >-
  event.prizes.declared and (
  prize_category.rating_below and (prize_category.rating_from or 1) >= prize_category.rating_below
  or (prize_category.born_from or 0) > (prize_category.born_until or 9999)
  or (prize_category.born_from or 0) > event.day[:4] | int - 3
  or (prize_category.born_until or 9999) < event.day[:4] | int - 110
  or event.teams and (prize_category.sex or prize_category.born_from or prize_category.born_until)
  or prize_category.candidates == 0)
message: >-
  {% set one = prize_category %}{% set year = event.day[:4] | int %}
  nobody can win the category {{ one.name }}:
  {% if one.rating_below and (one.rating_from or 1) >= one.rating_below %}no rating is at least {{ one.rating_from or 1 }} and under {{ one.rating_below }}
  {% elif (one.born_from or 0) > (one.born_until or 9999) %}nobody is born in {{ one.born_from }} or later and in {{ one.born_until }} or earlier
  {% elif (one.born_from or 0) > year - 3 %}those born in {{ one.born_from }} or later are too young to play in {{ year }}
  {% elif (one.born_until or 9999) < year - 110 %}those born in {{ one.born_until }} or earlier are too old to play in {{ year }}
  {% elif event.teams and (one.sex or one.born_from or one.born_until) %}the prizes go to teams, and a team has no sex or year of birth
  {% else %}nobody in the results meets its filters{% endif %}
softened:
  - {when: event.has_results, to: note, because: the event has been played}
help: >-
  {% if event.teams %}Check the filters. To admit certain teams, list them in `players`.
  {% else %}Check the filters. `born_from` and `rating_from` are the lower limits.{% endif %}
advice: Check the limits that say who may win this prize.
why: A prize that was announced stays unpaid, or the players for whom it was meant are shut out.
examples:
  bad:
    - regulations: |
        system: swiss
        prizes:
          categories:
            - {name: B, places: [50], rating_from: 1800, rating_below: 1600}
            - {name: U16, places: [50], born_from: 2012, born_until: 2010}
      severity: warning
      line: 4
      count: 2
    - regulations: |
        system: swiss
        start: 2026-06-01
        prizes:
          categories:
            - {name: Juniors, places: [50], born_from: 2026}
            - {name: Seniors, places: [50], born_until: 1906}
      severity: warning
      line: 5
      count: 2
    - regulations: |
        system: team-swiss
        prizes:
          categories:
            - {name: Women, places: [50], sex: f}
      severity: warning
      line: 4
      count: 1
    - regulations: |
        system: swiss
        prizes:
          categories:
            - {name: U1600, places: [50], rating_below: 1600}
      results: |
        1: 2w1 rating=2100
        2: 1b0 rating=1600
      severity: note
      line: 4
      count: 1
  good:
    - "{system: swiss, start: 2026-06-01, prizes: {categories: [{name: U8, places: [50], born_from: 2018, born_until: 2018}]}}"
    - "{system: team-swiss, prizes: {categories: [{name: Local, places: [50], players: [Riverside]}]}}"
    - regulations: "{system: swiss, prizes: {categories: [{name: U1600, places: [50], rating_below: 1600}, {name: Juniors, places: [50], born_from: 2008}]}}"
      results: |
        1: 2w1 rating=2100
        2: 1b0 rating=1599
