title: The pairings were not replayed
severity: note
for: replay_skip
message: >-
  {% set kind = replay_skip.kind %}{% set detail = replay_skip.detail %}
  the replay {% if replay_skip.round %}of round {{ replay_skip.round }}{% endif %} was skipped:
  {% if kind == "no-results" %}there are no results to replay
  {% elif kind == "system" %}the Dutch system is for an individual Swiss, not this {{ detail }}
  {% elif kind == "pairing" %}the engine knows only the Dutch system of 2026, and {{ detail }}
  {% elif kind == "old-rules" %}the event starts before 1 February 2026, and the engine knows only
  the rules in force since then
  {% elif kind == "no-games" %}no round has been paired
  {% elif kind == "no-rounds" %}the table does not say in which round each game was played
  {% elif kind == "no-numbers" %}the table gives no pairing numbers
  {% elif kind == "no-colours" %}the colours of played games are missing
  {% elif kind == "contradiction" %}the results contradict themselves
  {% elif kind == "acceleration" %}the regulations announce the acceleration `{{ detail }}`, and the
  results list no virtual points
  {% elif kind == "scoring" %}the engine cannot be told the points given in {{ detail }}
  {% elif kind == "no-engine" %}the pairing engine is not installed
  {% elif kind == "no-legal-pairing" %}the engine finds no pairing that the rules allow, which leaves
  the decision to the chief arbiter (C.04.3 1.9.3)
  {% else %}the engine failed ({{ detail | truncate(200) }}){% endif %}
summary:
  message: the replay of rounds {{ matches | map(attribute="round") | series }} was skipped
help: >-
  {% set kind = replay_skip.kind %}
  {% if kind == "no-engine" %}Run `pip install "c07lint[pairings]"`.
  {% elif kind in ["no-results", "no-rounds", "no-numbers", "no-colours"] %}Give the event's TRF,
  as the pairing program exports it.
  {% elif kind == "contradiction" %}Correct the results, and replay them again.
  {% elif kind == "acceleration" %}Export the TRF with its virtual points, in record 250 or XXA.
  {% endif %}
advice: >-
  {% set kind = replay_skip.kind %}
  {% if kind in ["no-results", "no-rounds", "no-numbers", "no-colours"] %}Add the event's TRF, as
  the pairing program exports it.
  {% elif kind == "contradiction" %}Correct the results, and export them again.
  {% elif kind == "acceleration" %}Export the TRF with its virtual points. {% endif %}
why: >-
  `--replay` can judge only an individual Swiss that was paired by the Dutch system under the rules
  of February 2026. This note keeps a replay that did not run from passing for one that agreed.
examples:
  bad:
    - date: 2025-06-01
      system: swiss
      results: &round |
        142 3
        1: 3w1
        2: 4b1
        3: 1b0
        4: 2w0
      severity: note
      line: 0
      count: 1
  good:
    - date: 2026-06-01
      system: swiss
      results: *round
