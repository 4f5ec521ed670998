title: A round robin does not follow the Berger tables
severity: note
article: C.05 5.1
for: berger
when: berger.fits != "rounds and colours" and not berger.custom
message: >-
  the {{ "colours" if berger.fits == "rounds" else "pairings" }} of rounds 1 to {{ berger.rounds }}
  fit no Berger table
details: every numbering of the participants and every order of the rounds was allowed for
help: Check the colours and rounds against the schedule. Another schedule is lawful if announced.
why: FIDE recommends the Berger tables, which share out the colours as evenly as is possible.
examples:
  bad:
    - system: round-robin
      results: |
        1: 4w1 2w1 3w=
        2: 3w= 1b0 4w1
        3: 2b= 4w1 1b=
        4: 1b0 3b0 2b0
      severity: note
      line: 1
      count: 1
  good:
    - system: round-robin
      results: |
        1: 4w1 2w1 3b=
        2: 3w= 1b0 4w1
        3: 2b= 4b1 1w=
        4: 1b0 3w0 2b0
