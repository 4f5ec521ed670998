title: The standings follow another lawful reading of the rules
severity: note
article: "{{ discrepancy.articles | join(', ') if discrepancy.kind == 'values' else 'C.07 4.2' }}"
for: discrepancy
when: discrepancy.lawful
message: >-
  the published {{ discrepancy.tiebreaks | series ~ " values" if discrepancy.kind == "values" else "ranks" }}
  follow another lawful reading{% if discrepancy.wrong %}, which changes {{ discrepancy.wrong }} of
  {{ discrepancy.compared }}{% endif %}
details: |
  {% set reading = discrepancy.reading %}
  {% if reading.instead %}
  all {{ reading.compared }} match the list {{ reading.instead[0] }}
  {% elif reading.habits %}
  all {{ reading.compared }} match {{ "the " ~ reading.edition ~ " edition" if reading.edition else "another calculation" }}: the program {{ reading.habits | series }}
  {% endif %}
  {% for ground in reading.grounds %}
  {{ {"date": "the event's date, or the lack of one, allows that edition",
      "wording": "that is what the event's own regulations say",
      "open-point": "the text of C.07 leaves this point open",
      "rounding": "the table ranks by its values as they are rounded, which C.07 neither asks nor forbids",
      "system-guessed": "no file states the system, and this is right for a Swiss",
      "unrated-unprovided": "that is lawful if it was announced before the start; otherwise ratings must be dropped (10)",
      "no-list": "no list is given, and a table need not show every tie-break in its order"}[ground] }}
  {% endfor %}
  {% if discrepancy.consequences %}
  by c07lint's own reading, {{ discrepancy.consequences[0] }}
  {% endif %}
help: >-
  {% set reading = discrepancy.reading %}
  {% if "unrated-unprovided" in reading.grounds %}State the rating with `unrated` in the regulations.
  {% elif "no-list" in reading.grounds %}Give the list with --tiebreaks.
  {% elif "wording" in reading.grounds and reading.provisions %}Declare it with
  `unplayed_rounds: {{ reading.provisions }}`, or bring the wording up to date.
  {% else %}Nothing needs correcting.{% endif %}
advice: >-
  {% set reading = discrepancy.reading %}
  {% if "unrated-unprovided" in reading.grounds %}Say in the regulations what rating an unrated
  player counts as.
  {% elif "no-list" in reading.grounds %}Say which tie-breaks were used, and in what order.
  {% elif "wording" in reading.grounds and reading.provisions %}Bring the regulations' wording on
  unplayed rounds up to date, unless it is meant.
  {% else %}Nothing needs correcting.{% endif %}
why: >-
  A table is not wrong for following the event's own wording, an edition that its date allows, or a
  fair reading of a point that C.07 leaves open. Another program may still give other figures.
examples:
  bad:
    - <<: &virtual-opponent-while-it-was-allowed
        date: 2023-11-01
        tiebreaks: BH
        results: |
          192 FIDE_DUTCH
          1: 3w1 U   2w=
          2: 4b1 5w1 1b=
          3: 1b0 4w1 U
          4: 2w0 3b0 5b=
          5: U   2b0 4w=
        standings: |
          Rank,Name,Points,TB1
          1,Player 1,2.5,5.5
          2,Player 2,2.5,3.5
      severity: note
      line: 2
      count: 1
  good:
    - <<: *virtual-opponent-while-it-was-allowed
      date: 2022-11-01
