title: A published tie-break value is not the one that C.07 gives
severity: {error: discrepancy.wrong > 0, warning: true}
article: "{{ discrepancy.articles | join(', ') }}"
for: discrepancy
when: discrepancy.kind == "values" and not discrepancy.lawful
message: >-
  {% set names = discrepancy.tiebreaks | series %}
  {% if discrepancy.impossible %}no games could give {{ discrepancy.wrong | count("published tie-break value") }}
  {% elif discrepancy.wrong == 0 %}the published {{ names }} values rest on a rating for unrated players
  that nothing provides for
  {% else %}{{ discrepancy.wrong }} of {{ discrepancy.compared }} published {{ names }} values
  {{ "does" if discrepancy.wrong == 1 else "do" }} not follow C.07 ({{ event.edition }}){% endif %}
details: |
  {% set reading = discrepancy.reading %}
  {% if discrepancy.impossible %}
  {% for one in discrepancy.impossible %}
  {{ one.column }} of {{ one.name }} is {{ one.value | figure }}, {{ {"fraction": "which is no multiple of", "above-rounds": "but the rounds allow at most", "above-uncut": "which is more than the uncut", "above-points": "but the score is only"}[one.why] }} {{ one.limit | figure }}
  {% endfor %}
  {% elif reading %}
  {{ "all" if reading.equal == reading.compared else reading.equal ~ " of" }} {{ reading.compared }}{{ ", with those that C.07 leaves without a value," if reading.compared > discrepancy.compared }} match {{ "the " ~ reading.edition ~ " edition" if reading.edition else "another calculation" }}: {{ (reading.instead + (["the program " ~ reading.habits | series] if reading.habits else [])) | join("; ") }}
  {% elif discrepancy.wrong <= discrepancy.tiebreaks | length and discrepancy.compared > 2 * discrepancy.wrong %}
  a lone wrong value{{ " in each column" if discrepancy.wrong > 1 }}: the other {{ discrepancy.compared - discrepancy.wrong }} are right
  {% else %}
  no edition, and no known departure from one, gives these values
  {% endif %}
  {% for value in discrepancy.values %}
  {{ "left over: " if reading }}{{ value.tiebreak }} of {{ value.name }} is published as {{ value.published | figure }}; {{ "that calculation gives" if reading else "the games give" }} {{ value.computed | figure }} ({{ value.working }})
  {% endfor %}
  {% if discrepancy.unexplained > (discrepancy.values + discrepancy.impossible) | length %}
  and {{ discrepancy.unexplained - discrepancy.values | length }} more
  {% endif %}
  {{ discrepancy.consequences | join("\n") or ("no place changes as a result" if discrepancy.ranks_checked else "") }}
help: >-
  {% set reading = discrepancy.reading %}
  {% if discrepancy.impossible %}Compare the row with the program's own table.
  {% elif reading and reading.instead %}Set the program to the list that the regulations name.
  {% elif reading and reading.provisions %}Update the program or, to keep its way in the next event,
  provide for it under 16.6 with `unplayed_rounds: {{ reading.provisions }}`.
  {% elif reading %}Update the program or its settings; regulations cannot provide for this under 16.6.
  {% else %}Check that the program had the same games, and the same kind of each bye.{% endif %}
  {% if discrepancy.command %}For the working, run `{{ discrepancy.command }}`.{% endif %}
advice: >-
  {% set reading = discrepancy.reading %}
  {% if discrepancy.impossible %}Compare the row with the pairing program's own table.
  {% elif reading and reading.instead %}Set the pairing program to the tie-breaks that the
  regulations name, and print the standings again.
  {% elif reading %}Update the pairing program or its tie-break settings, and print the standings
  again.
  {% else %}Check that the pairing program had the same games, and the same kind of each bye.{%
  endif %}
why: >-
  Places and prizes rest on these values. Each column is computed again from the games; where it
  differs, every edition and every known departure is tried to name the cause.
examples:
  bad:
    - <<: &bye-under-the-old-rules
        date: 2026-06-01
        tiebreaks: SB
        results: |
          192 FIDE_DUTCH
          1: 3w1 U   2w=
          2: 4b1 5w1 1b=
          3: 1b0 4w1 U
          4: 2w0 3b0 5b=
          5: U   2b0 4w=
        standings: |
          Rank,Name,Points,TB1
          1,Player 1,2.5,5.75
          2,Player 2,2.5,3.25
      severity: error
      line: 2
      count: 1
  good:
    - <<: *bye-under-the-old-rules
      date: 2025-06-01
