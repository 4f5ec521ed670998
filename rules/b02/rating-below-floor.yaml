title: A rating is too low to be FIDE's
severity: warning
article: B.02 7.1.2, 7.2.1
since: 2024-03-01
for: player
when: player.fide_rating and player.fide_rating < 1400
at: player.places.rating
message: "{{ player.label }} is rated {{ player.fide_rating }}, below FIDE's floor of 1400"
summary:
  message: "{{ matches | length }} players are rated below FIDE's floor of 1400"
  item: "{{ player.label }}: {{ player.fide_rating }}"
help: >-
  Update the ratings from FIDE's list in the pairing program, and leave the FIDE rating empty for an
  unrated player. A national or estimated rating belongs in another field.
why: FIDE publishes no rating under 1400, so such a figure is national, estimated or out of date.
examples:
  bad:
    - results: |
        042 2026/06/01
        1: 2w1 rating=1400
        2: 1b0 rating=1399
      severity: warning
      line: 3
      count: 1
  good:
    - results: |
        042 2026/06/01
        1: 2w1 rating=1400
        2: 1b0 rating=0
    - results: |
        042 2024/02/29
        1: 2w1 rating=1200
        2: 1b0
