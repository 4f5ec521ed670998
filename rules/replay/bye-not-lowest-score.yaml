title: The pairing-allocated bye could have gone to a lower score
severity: note
article: C.04.3 [C5]
since: 2026-02-01
for: replayed
when: replayed.higher_bye
at: replayed.higher_bye.span
message: >-
  {% set bye = replayed.higher_bye %}in round {{ replayed.round }}
  {{- " (not yet played)" if replayed.new_round }}, {{ bye.name }} has the bye on a
  score of {{ bye.score | figure }}; the Dutch system gives it to {{ bye.engine_name }}, on
  {{ bye.engine_score | figure }}
details:
  - |
    {{ replayed.heading }}
    {% for board in replayed.boards[-8:] %}{{ board }}
    {% endfor %}
    {% if replayed.boards[8:] %}and {{ replayed.boards[8:] | length }} more above these{% endif %}
  - &reasons >-
    this may be lawful: a result may have been corrected later (C.04.2 4.3), the bye may have been
    asked for or given after the pairing (C.04.2 4.4), or the file may leave out an acceleration or
    forbidden pairs
summary:
  message: >-
    in rounds {{ matches | map(attribute="round") | series }}, the bye could have gone to a lower
    score
  details: *reasons
help: Check that the file has the right kind of bye, and the results as they stood at the time.
why: >-
  Since February 2026 the bye goes to as low a score as leaves the others pairable. Only a full
  pairing can tell which that is, so this rule needs `--replay`. Scores include virtual points. A
  round reported here is not reported again as `pairing-differs`.
examples:
  bad:
    - date: 2026-06-01
      system: swiss
      results: |
        142 3
        1: 3w1 U   name=Ada_Example
        2: 4b1 5w1 name=Ben_Sample
        3: 1b0 4w1 name=Cy_Specimen
        4: 2w0 3b0 name=Di_Instance
        5: U   2b0 name=Ed_Model
      severity: note
      line: 2
      count: 1
  good:
    - date: 2026-06-01
      system: swiss
      results: |
        142 3
        1: 3w1 5b1
        2: 4b1 3w1
        3: 1b0 2b0
        4: 2w0 U
        5: U   1w0
