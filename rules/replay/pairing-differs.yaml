title: The Dutch system pairs a round otherwise
severity: note
article: {2026-02: "C.04.2 1.4, 1.5", pre-2026: "C.04.2 A.4, A.5"}
for: replayed
when: not replayed.higher_bye
message: >-
  round {{ replayed.round }}{{ " (not yet played)" if replayed.new_round }} differs
  from the Dutch system's pairing on {{ replayed.differing }} of
  {{ replayed.total | count("board") }}{% if replayed.colours_only %}, in colour alone{% endif %}
details:
  - |
    {{ replayed.heading }}
    {% for board in replayed.boards[:8] %}{{ board }}
    {% endfor %}
    {% if replayed.boards[8:] %}and {{ replayed.boards[8:] | length }} more{% endif %}
  - &undated >-
    {% if not replayed.dated %}no file gives the first day; if it was before 1 February 2026, other
    rules applied, so give it with `--date`{% endif %}
  - &reasons |
    a pairing may lawfully differ if:
    - late entries or corrected ratings changed the pairing numbers afterwards (C.04.2 2.3 to 2.5)
    - a result or a colour was corrected after the round was paired (C.04.2 4.3)
    - the published pairing was changed, as for two players left without a game (C.04.2 4.4)
    - the file leaves out an acceleration or forbidden pairs, or another system was used
summary:
  message: >-
    rounds {{ matches | map(attribute="round") | series }} differ from the Dutch system's pairing
  item: >-
    round {{ replayed.round }}: {{ replayed.differing }} of {{ replayed.total | count("board") }}
    {%- if replayed.colours_only %}, in colour alone{% endif %}
  details:
    - |
      {% for one in matches[:5] %}
      in round {{ one.round }}:
      {{ one.heading }}
      {% for board in one.boards[:4] %}{{ board }}
      {% endfor %}
      {% if one.boards[4:] %}and {{ one.boards[4:] | length }} more{% endif %}
      {% endfor %}
    - *undated
    - *reasons
help: Compare the file with the pairings as they were published, and with the arbiter's report.
why: >-
  Pairings must be reproducible, and correct ones may not be altered in anybody's favour. With
  `--replay`, each round is paired again from the rounds before it. A final results file need not
  show the numbers or results from which a round was paired, so a difference proves no mistake.
examples:
  bad:
    - date: 2026-06-01
      results: |
        142 3
        1: 4w1 name=Ada_Example
        2: 3b1 name=Ben_Sample
        3: 2w0 name=Cy_Specimen
        4: 1b0 name=Di_Instance
      system: swiss
      severity: note
      line: 2
      count: 1
  good:
    - date: 2026-06-01
      results: |
        142 3
        1: 3w1
        2: 4b1
        3: 1b0
        4: 2w0
      system: swiss
