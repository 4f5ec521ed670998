title: A results file has fewer players than it declares
severity: {error: shortfall.games or not event.rounds_paired, note: true}
article: TRF, record 062
for: shortfall
# The games against a single missing row are each reported with their line.
when: shortfall.declared - shortfall.listed > 1 or not shortfall.games
message: the file declares {{ shortfall.declared | count("player") }}, but lists {{ shortfall.listed }}
details: >-
  {% if shortfall.games %}{{ shortfall.games | count("game is", "games are") }} against a number that
  has no row{% endif %}
help: If the file was cut short on its way, export or send it again.
why: Without every row, the scores of the opponents are not known.
examples:
  bad:
    - results: |
        062 4
        1: 3w1
        2: 4b1
      severity: error
      line: 1
      count: 1
  good:
    - results: |
        062 4
        1: 3w1
        2: 4b1
        3: 1b0
        4: 2w0
    - results: |  # one who never played still has a row
        062 3
        1: 2w1
        2: 1b0
        3: Z
