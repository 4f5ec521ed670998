title: Two prize categories overlap in a way that is seldom meant
severity: warning
for: prize_category_pair
when: >-
  event.prizes.declared and prize_category_pair.first.filters and prize_category_pair.second.filters
  and (prize_category_pair.first.places and prize_category_pair.second.places
  or prize_category_pair.first.trophies and prize_category_pair.second.trophies)
  and (not prize_category_pair.differing and prize_category_pair.rating == "same" and prize_category_pair.born == "same"
  or prize_category_pair.differing == ["rating"] and prize_category_pair.rating == "crossing"
  or prize_category_pair.differing == ["born"] and prize_category_pair.born == "crossing")
one_per: prize_category_pair.second.name ~ prize_category_pair.differing | join
message: >-
  {% set pair = prize_category_pair %}{% set both = [pair.first, pair.second] %}
  the categories {{ pair.first.name }} and {{ pair.second.name }}
  {% if pair.rating == "crossing" %}both admit ratings from
  {{ both | map(attribute="rating_from") | select | max }} to
  {{ both | map(attribute="rating_below") | select | min - 1 }}
  {% elif pair.born == "crossing" %}both admit those born in
  {{ [both | map(attribute="born_from") | select | max,
      both | map(attribute="born_until") | select | min] | unique | join(" to ") }}
  {% else %}are for the same players{% endif %}
related:
  first_span: "{{ prize_category_pair.first.name }}"
softened:
  - {when: event.has_results or event.has_standings, to: note, because: the event has been played}
help: >-
  {% if prize_category_pair.rating == "crossing" %}Give one band's `rating_below` as the next one's `rating_from`.
  {% elif prize_category_pair.born == "crossing" %}`born_from` and `born_until` both include their year, so begin one group a year after the other ends.
  {% else %}Correct the filters of one, or list all the prizes in one category.{% endif %}
advice: >-
  {% if prize_category_pair.rating == "crossing" %}Begin one rating band where the other ends.
  {% elif prize_category_pair.born == "crossing" %}Begin one age group a year after the other
  ends.
  {% else %}Correct who may win one of them, or list all the prizes in one category.{% endif %}
why: >-
  The same filters twice, or bands that cross, are usually a slip in copying, and move a prize to
  another player. "Under" prizes that lie within each other are usual and are not reported, nor are
  categories of different kinds, such as women and juniors.
examples:
  bad:
    - regulations: |
        system: swiss
        prizes:
          categories:
            - {name: U1800, places: [50], rating_below: 1800}
            - {name: U1600, places: [50], rating_below: 1800}
      severity: warning
      line: 5
      count: 1
    - regulations: |
        system: swiss
        prizes:
          categories:
            - {name: A, places: [50], rating_from: 1800, rating_below: 2000}
            - {name: B, places: [50], rating_from: 1600, rating_below: 1900}
      severity: warning
      line: 5
      count: 1
    - regulations: |
        system: swiss
        prizes:
          categories:
            - {name: U16, places: [50], born_from: 2010, born_until: 2012}
            - {name: U14, places: [50], born_from: 2012}
      severity: warning
      line: 5
      count: 1
  good:
    - |
      system: swiss
      prizes:
        categories:
          - {name: A, places: [50], rating_from: 1800, rating_below: 2000}
          - {name: B, places: [50], rating_from: 1600, rating_below: 1800}
          - {name: U1800, places: [50], rating_below: 1800}
          - {name: U1600, places: [50], rating_below: 1600}
          - {name: Unrated, places: [50], unrated: true}
          - {name: Women, places: [50], sex: f}
          - {name: Women's cup, trophies: [Cup], sex: f}
          - {name: Women under 1900, places: [50], sex: f, rating_below: 1900}
          - {name: U18, places: [50], born_from: 2008}
          - {name: U14, places: [50], born_from: 2012}
          - {name: Seniors, places: [50], born_until: 1976}
