title: A pair in a round robin does not meet once in each cycle
severity: warning
article: C.05 5.1
for: uneven_pair
message: >-
  {{ uneven_pair.name }} and {{ uneven_pair.opponent }} are
  {% if uneven_pair.rounds %}paired in round{{ "s" if uneven_pair.rounds | length > 1 }}
  {{ uneven_pair.rounds | series }}{% else %}never paired{% endif %}
  {{ "(the schedule is not yet played in full)" if uneven_pair.new_round }}
details: &due every pair is due to have {{ uneven_pair.cycles | count("meeting") }}
summary:
  message: "{{ matches | length }} pairs do not meet once in each cycle"
  details: *due
help: Enter a game that was not played as a forfeit, and check `system` and `cycles`.
advice: >-
  Enter a game that was not played as a forfeit, and check the program's system and number of
  cycles.
why: Scores in a round robin can be compared only because everybody has the same opponents.
examples:
  bad:
    - system: round-robin
      results: |
        1: 4w1 2w1 4b1
        2: 3w= 1b0 3b1
        3: 2b= 4b1 2w0
        4: 1b0 3w0 1w0
      severity: warning
      line: 1
      count: 1
  good:
    - system: round-robin
      results: |
        1: 4w1 2w1 3b=
        2: 3w= 1b0 Z
        3: 2b= Z   1w=
        4: 1b0 Z   Z
