title: The published order is not the one that the points and tie-breaks give
severity: error
article: C.07 4.2
for: discrepancy
when: discrepancy.kind == "ranks" and not discrepancy.lawful
message: >-
  {% if discrepancy.inversions %}the order goes against the table's own
  {{ "scores" if discrepancy.on_points else "tie-break values" }}
  {% elif discrepancy.filed %}the results file gives {{ discrepancy.wrong | count("rank") }} that the table and the games contradict
  {% else %}{{ discrepancy.wrong }} of {{ discrepancy.compared }} published ranks
  {{ "does" if discrepancy.wrong == 1 else "do" }} not follow from the
  {{ ((["points"] if discrepancy.points_first else []) + discrepancy.tiebreaks) | series }}{% endif %}
details: |
  {% set reading = discrepancy.reading %}
  {% for one in discrepancy.inversions[:6] %}
  {{ one.above }} is placed above {{ one.below }}, with {{ one.figures[0] | figure }} against {{ one.figures[1] | figure }} {{ "in " ~ one.column if one.column else "points" }}
  {% endfor %}
  {% for one in discrepancy.filed[:6] %}
  {{ one.name }} has rank {{ one.filed }} in the results file, and {{ one.published }} in the table
  {% endfor %}
  {% if (discrepancy.inversions or discrepancy.filed)[6:] %}
  and {{ (discrepancy.inversions or discrepancy.filed)[6:] | length }} more
  {% endif %}
  {{ discrepancy.consequences | join("\n") }}
  {{ discrepancy.because or "" }}
  {% if reading and reading.instead %}
  all {{ reading.compared }} ranks match another list or order of tie-breaks: {{ reading.instead[0] }}
  {% elif reading %}
  all {{ reading.compared }} ranks match {{ "the " ~ reading.edition ~ " edition" if reading.edition else "another calculation" }}: the program {{ reading.habits | series }}
  {% elif discrepancy.tiebreaks %}
  no edition, known departure or other order of these tie-breaks gives the published order
  {% endif %}
softened:
  - when: not discrepancy.on_points and not discrepancy.list_is_stated
    to: warning
    because: no list is stated, so something that is not printed may rank; --tiebreaks settles it
  - when: >-
      not discrepancy.on_points and not discrepancy.list_is_stated
      and discrepancy.inversions and discrepancy.inversions[-1].rank == 1
    to: note
    because: first place is often played off
  - when: discrepancy.filed and not discrepancy.on_points
    to: warning
help: >-
  {% if discrepancy.filed %}Export the results again from the final standings, since this file goes to the federation.
  {% elif event.playoff %}If the play-off decided these places, record how it ended in `playoff.finish`.
  {% else %}If a play-off decided these places, declare it with `playoff`.{% endif %}
  {% if discrepancy.command %}For the working, run `{{ discrepancy.command }}`.{% endif %}
advice: >-
  {% if discrepancy.filed %}Export the results again from the final standings.
  {% else %}Check the pairing program's order of tie-breaks, and print the standings again. If a
  play-off decided these places, say how it ended.{% endif %}
why: >-
  Participants rank by points and then by each tie-break in turn. Those who are level on all of
  them may be published in any order. A change of place that follows from a wrong value is reported
  with that value instead. A table without games is held against its own columns, and the ranks
  of a results file against the table.
examples:
  bad:
    - <<: &lower-buchholz-first
        tiebreaks: BH
        results: |
          1: 4w1 2b1 3w0 rank=2
          2: 5b1 1w0 4b= rank=4
          3: 6w= 5b1 1b1 rank=1
          4: 1b0 6w1 2w= rank=3
          5: 2w0 3w0 6b1 rank=5
          6: 3b= 4b0 5w0 rank=6
      severity: error
      line: 2
      count: 1
    - standings: |
        Rank,Name,Points
        1,Ada Example,3
        2,Bruno Example,1.5
        3,Carla Example,2
        4,Dmitri Example,0
      severity: error
      line: 3
      count: 1
    # No list is stated, but the points alone show the order to be wrong.
    - results: |
        1: 4w1 2b1
        2: 3w1 1w0
        3: 2b0 4b=
        4: 1b0 3w=
      standings: |
        Rank,Name,Points
        1,Player 2,1
        2,Player 1,2
        3,Player 3,0.5
        4,Player 4,0.5
      severity: error
      line: 3
      count: 1
  good:
    - <<: *lower-buchholz-first
      tiebreaks: WIN
    - <<: *lower-buchholz-first
      regulations: "{system: swiss, playoff: {places: [3], before_tiebreaks: true}}"
