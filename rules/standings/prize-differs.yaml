title: A published prize is not the one that the regulations give
severity: {error: payout.kind == "wrong", note: true}
for: payout
when: payout.kind != "misread"
message: >-
  {% set first = payout.players[0] %}
  {% if payout.kind == "fair" %}the prize list follows another fair reading of the regulations
  {% elif payout.players[1:] %}the prize list is wrong for {{ payout.players | map(attribute="name") | list | series("and", 4) }}
  {% else %}the prize list gives {{ first.name }} {{ first.paid or "nothing" }}, but {{ first.due or "nothing" }} is due{% endif %}
details: |
  {% if payout.grounds %}
  the list is what results if {{ payout.grounds | join("; ") }}
  {% endif %}
  {% for one in payout.players %}
  {% if payout.kind == "fair" %}
  {{ one.name }} gets {{ one.paid or "nothing" }}, and by c07lint's own reading {{ one.due or "nothing" }}
  {% elif payout.players[1:] %}
  {{ one.name }} gets {{ one.paid or "nothing" }}, and should get {{ one.due or "nothing" }}{{ ": " ~ one.reason if one.reason }}
  {% elif one.reason %}
  {{ one.reason }}
  {% endif %}
  {% endfor %}
help: >-
  {% if payout.kind == "fair" %}These prizes can stand. Say it in the next regulations, so that nobody can protest.
  {% else %}Correct the list, or `prizes` if it is not what was announced. `c07lint explain` tells what a player wins, and why.{% endif %}
advice: >-
  {% if payout.kind == "fair" %}These prizes can stand. Say it in the next regulations, so that
  nobody can protest.
  {% else %}Correct the prize list, or say so if other prizes were announced.{% endif %}
why: >-
  Money that has been paid is hard to get back. Each amount may be out by one unit, for rounding. An
  award that rests on a missing detail, an unbroken tie or an unrecorded play-off is not judged.
examples:
  bad:
    - <<: &event
        regulations: "{system: swiss, prizes: {places: [100, 50], split: equal}}"
        standings: |
          Rank,Name,Points
          1,Ada Example,2.5
          2,Bruno Example,2.5
          3,Carla Example,1
      prize_list: &unshared |
        Name,Prize
        Ada Example,100
        Bruno Example,50
      severity: error
      line: 2
      count: 1
    - <<: *event
      regulations: "{system: swiss, prizes: {places: [100, 50]}}"
      prize_list: &shared |
        Name,Prize
        Ada Example,75
        Bruno Example,75
      severity: note
      line: 2
      count: 1
  good:
    - <<: *event
      prize_list: *shared
    - <<: *event
      regulations: "{system: swiss, prizes: {places: [100, 50], split: none}}"
      prize_list: *unshared
