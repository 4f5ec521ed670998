title: Pairing numbers do not follow the ratings
severity: note
article: {2026-02: C.04.2 2.2, pre-2026: C.04.2 B.2}
for: seeding
# Where many are out of order, the numbers come from another rating list.
when: (seeding.breaks <= 2 or seeding.breaks * 5 <= seeding.compared) and not seeding.by_rank
message: >-
  {{ seeding.breaks | count("player is", "players are") }} numbered after somebody with a lower
  rating
details: |
  {% for one in seeding.inversions[:5] %}{{ one.name }}, rated {{ one.rating }}, follows {{ one.after }}, rated {{ one.after_rating }}
  {% endfor %}{{ "and " ~ (seeding.breaks - 5) ~ " more" if seeding.breaks > 5 }}
help: This is in order if the numbers rest on other ratings, or a rating was corrected after round 4.
why: Pairing numbers go by strength, and every pairing depends on them.
examples:
  bad:
    - system: swiss
      results: |
        1: 2w1 rating=1900
        2: 1b0 rating=2100
      severity: note
      line: 2
      count: 1
  good:
    - system: swiss
      results: |
        1: 2w1 3b0 rating=1900
        2: 1b0 U   rating=1800
        3: Z   1w1 rating=2100
