title: A player may take more than one half-point bye
severity: note
article: C.05 6.7(4)
for: event
when: event.swiss and event.byes.half_point and (event.byes.half_point.max or 2) > 1
at: event.places["byes.half_point.max"] or event.places["byes.half_point"]
message: >-
  {% if event.byes.half_point.max %}a player may take {{ event.byes.half_point.max }} half-point byes,
  where FIDE's default is one{% else %}no limit {{ "was found" if event.has_text else "is stated" }} for half-point byes, so FIDE's default of one
  applies{% endif %}
help: >-
  {{ "This is lawful, since it is stated." if event.byes.half_point.max else "State the limit with `max`." }}
advice: >-
  {{ "This is lawful, since it is stated." if event.byes.half_point.max else "Say in the
  regulations how many a player may take." }}
why: C.05 allows each player one half-point bye, unless the event's own rules say otherwise.
examples:
  bad:
    - regulations: |
        system: swiss
        byes: {half_point: {max: 3}}
      severity: note
      line: 2
      count: 1
    - regulations: |
        system: swiss
        byes: {half_point: true}
      severity: note
      line: 2
      count: 1
  good: ["{system: swiss, byes: {half_point: {max: 1}}}", "{system: swiss, byes: {half_point: false}}"]
