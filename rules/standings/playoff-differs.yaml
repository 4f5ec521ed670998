title: The recorded result of a play-off does not fit the standings
severity: warning
article: C.07 3.1
for: finisher
when: finisher.misfit
message: >-
  {% if finisher.other %}{{ finisher.name }} finished ahead of {{ finisher.other }} in the play-off, but the table has them the other way round
  {% else %}{{ finisher.name }} is named in the play-off, but is not level on points with anybody at a place that it decides{% endif %}
details: '{{ "the play-off does not move this participant" if not finisher.other }}'
help: Check `playoff.finish`, which lists the best first, and `playoff.places`.
advice: Check the standings against how the play-off ended, and the places that it was for.
why: A play-off settles a tie. It cannot put anybody above a rival with more points.
examples:
  bad:
    - regulations: |
        system: swiss
        playoff: {places: [1], finish: [2, 1]}
      results: |
        1: 4w1 2b1
        2: 3w1 1w0
        3: 2b0 4b=
        4: 1b0 3w=
      severity: warning
      line: 2
      count: 2
    - regulations: |
        system: swiss
        playoff: {places: [1], finish: [Bruno, Ada]}
      standings: &level |
        Rank,Name,Points
        1,Ada Example,2
        2,Bruno Example,2
        3,Carla Example,1.5
        4,Dmitri Example,0.5
      severity: warning
      line: 2
      count: 1
  good:
    - regulations: "{system: swiss, playoff: {places: [1], finish: [Ada, Bruno]}}"
      standings: *level
