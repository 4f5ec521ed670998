title: A new player has no date of birth or sex
severity: warning
article: Qualification Commission's letter of 26 February 2024
since: 2024-02-01
for: player
when: >-
  event.has_trf and not player.fide_number and not player.fide_rating
  and not (player.born and player.sex) and event.identified_players
at: player.places.sex if player.born else player.places.born
message: >-
  {{ player.label }} is new to FIDE, and has no
  {{ ["date of birth" if not player.born, "sex" if not player.sex] | select | series("or") }}
summary: "{{ matches | length }} new players have no date of birth or no sex"
help: Enter the date of birth and the sex in the pairing program's list of players.
why: >-
  FIDE needs both to register a player. One who has neither a FIDE ID nor a FIDE rating is taken
  to be new.
examples:
  bad:
    - results: |
        042 2026/06/01
        1: 2w1 id=900001
        2: 1b0 sex=w
      severity: warning
      line: 3
      count: 1
  good:
    - results: |
        042 2026/06/01
        1: 2w1 id=900001
        2: 1b0 sex=f born=2010/03/04
    - results: |
        042 2026/06/01
        1: 2w1
        2: 1b0
