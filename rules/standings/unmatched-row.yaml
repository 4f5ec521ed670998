title: A row of the table matches nobody in the results
severity: {error: stranger.most, warning: true}
for: stranger
message: "`{{ stranger.name }}` is in the table but not in the results"
details: "{% if stranger.suggestion == stranger.name %}several rows or players have this name{% elif stranger.suggestion %}the results have `{{ stranger.suggestion }}`, who has no row{% endif %}"
summary:
  message: "{{ matches | length }} of the table's {{ stranger.rows }} rows match nobody in the results"
  item: "`{{ stranger.name }}`{% if stranger.suggestion == stranger.name %}, a name that occurs twice{% elif stranger.suggestion %}, perhaps `{{ stranger.suggestion }}`{% endif %}"
  most: 5
help: >-
  {% if stranger.most %}Check that both files are of the same event and section.
  {% else %}Spell the name as in the results, or add a column of starting numbers or FIDE IDs.{% endif %}
why: >-
  Rows are matched by FIDE ID, starting number or name. A name that is only similar may be another
  person's, so such a row is not checked.
examples:
  bad:
    - results: &games |
        1: 2w1 name=Ada_Example
        2: 1b0 name=Bruno_Example
      standings: |
        Rank,Name,Points
        1,Ada Example,1
        2,Bruna Example,0
      severity: warning
      line: 3
      count: 1
    - results: *games
      standings: |
        Rank,Name,Points
        1,Carla Sample,1
        2,Dmitri Sample,0
      severity: error
      line: 2
      count: 1
  good:
    - results: *games
      standings: |
        Rank,Name,Points
        1,"EXAMPLE, Ada",1
        2,"Example, Brúno",0
