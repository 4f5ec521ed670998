title: Two players have the same FIDE ID
severity: error
article: FIDE's player registration rules 1.3
since: 2015-07-01
for: player
when: event.has_trf and player.same_id
at: player.places.fide_id
message: "{{ player.label }} shares the FIDE ID {{ player.fide_id }}"
summary: "{{ matches | length }} players share a FIDE ID with another"
help: >-
  Look each of them up in FIDE's list, and correct the ID in the pairing program's list of players.
  If one person was entered twice, keep a single entry with all the games.
why: The games of both players would be rated for one of them.
examples:
  bad:
    - results: |
        042 2026/06/01
        1: 2w1 id=900001
        2: 1b0 id=0900001
      severity: error
      line: 2
      count: 1
  good:
    - results: |
        042 2026/06/01
        1: 2w1 id=900001
        2: 1b0 id=900002
    - results: |
        042 2026/06/01
        1: 2w1 id=0
        2: 1b0 id=0
