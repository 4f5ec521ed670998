title: A player has no FIDE ID
severity: {error: player.paired, warning: true}
article: FIDE's player registration rules 1.19
since: 2015-07-01
for: player
when: event.has_trf and not player.fide_number
at: player.places.fide_id
message: >-
  {{ player.label }} has no FIDE ID{{ ': "' ~ player.fide_id ~ '" is no number' if player.fide_id }}
  {{- ", but was never paired" if not player.paired }}
summary:
  message: >-
    {% if event.identified_players %}{{ matches | length }} players have no FIDE ID
    {% else %}no player has a FIDE ID, so this is no rating report{% endif %}
  most: 5
  gravest: true
help: >-
  Enter each FIDE ID in the pairing program's list of players, and export the report again.
  The rating officer gives a new player an ID. A player who was never paired can be deleted.
why: One player without an ID stops the whole event from being rated.
examples:
  bad:
    - results: |
        042 2026/06/01
        1: 2w1 id=900001
        2: 1b0 id=0
      severity: error
      line: 3
      count: 1
    - results: |
        042 2026/06/01
        1: 2w1 id=900001
        2: 1b0 id=900002
        3: Z
      severity: warning
      line: 4
      count: 1
    - results: |
        042 2026/06/01
        1: Z
        2: 3w1 id=900002
        3: 2b0 id=new
      severity: error
      line: 4
      count: 1
  good:
    - results: |
        042 2026/06/01
        1: 2w1 id=900001
        2: 1b0 id=900002
    - results: |
        042 2015/06/30
        1: 2w1
        2: 1b0
    - results: |
        1: 2w1
        2: 1b0
