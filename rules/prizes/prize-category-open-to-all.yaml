title: A prize category has no filter
severity: warning
for: prize_category
when: event.prizes.declared and not prize_category.filters
message: the category {{ prize_category.name }} has no filter, so everybody can win it
details: a category's name does not limit who is in it
help: >-
  Add a filter, such as `sex: f`, `rating_below: 1800` or `born_from: 2008`. For a prize that a jury
  gives, name the winner in `players`.
advice: Say in the regulations who may win it, such as women, juniors or those rated below 1800.
why: The best woman's prize would go to the best-placed player who is free to take it, of either sex.
examples:
  bad:
    - regulations: |
        system: swiss
        prizes:
          categories:
            - {name: Women, places: [50]}
      severity: warning
      line: 4
      count: 1
  good:
    - "{system: swiss, prizes: {categories: [{name: Women, places: [50], sex: f}]}}"
    - "{system: swiss, prizes: {categories: [{name: Rated, places: [50], unrated: false}]}}"
