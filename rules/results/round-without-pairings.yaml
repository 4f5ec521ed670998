title: A few rows carry a round in which nobody is paired
severity: {warning: surplus.announced is not none, note: true}
for: surplus
# Byes are entered in advance for rounds that are still to come.
when: surplus.round > (surplus.announced or 0) and (surplus.announced or not surplus.points)
message: >-
  the row of {{ surplus.name }} has a cell for round {{ surplus.round }}, in which nobody is paired
details: the event is taken to have {{ surplus.paired | count("round") }}
summary:
  message: "{{ matches | length }} rows have a cell for a round in which nobody is paired"
  item: "{{ surplus.name }}, round {{ surplus.round }}"
  details: the event is taken to have {{ surplus.paired | count("round") }}
help: Remove the surplus cells; a program that counts them gives everybody else an absence.
why: >-
  A program that takes the longest row for the number of rounds adds an unplayed round to everyone,
  which changes adjusted scores and dummies (C.07 16.3.2, 16.4).
examples:
  bad:
    - results: |
        1: 2w1
        2: 1b0 -
      severity: note
      line: 2
      count: 1
  good:
    - results: |
        142 3
        1: 2w1
        2: 1b0 H
