title: A name in the prize list matches nobody
severity: warning
for: unknown_winner
message: "`{{ unknown_winner.name }}` is in the prize list but not in the standings"
details: "{% if unknown_winner.suggestion == unknown_winner.name %}several players have this name{% elif unknown_winner.suggestion %}the standings have `{{ unknown_winner.suggestion }}`{% endif %}"
help: Spell the name as in the results. For namesakes, add a column of starting numbers or ratings.
why: A name that is only similar may be another person's, so that prize is not checked.
examples:
  bad:
    - <<: &event
        regulations: "{system: swiss, prizes: {places: [100, 50], split: none}}"
        standings: |
          Rank,Name,Points
          1,Ada Example,2.5
          2,Bruno Example,2
      prize_list: |
        Name,Prize
        Ada Example,100
        Bruna Example,50
      severity: warning
      line: 3
      count: 1
  good:
    - <<: *event
      prize_list: |
        Name;Prize
        EXAMPLE, Ada;100
        Example, Brúno;50
