# yaml-language-server: $schema=../../schemas/regulations.schema.json
# An open with shared place prizes and four categories. Its players are fictional.
name: Harbour Open
start: 2026-10-05
end: 2026-10-11
system: swiss
rounds: 7
pairing: dutch
tiebreaks: [Buchholz Cut 1, Buchholz, Sonneborn-Berger]
remaining_ties: shared
prizes:
  currency: EUR
  places: [1000, 700, 500, 300, 200]
  split: hort
  trophies: [Cup]
  categories:
    - {name: U1800, places: [120, 60], rating_below: 1800, unrated: false}
    - {name: Women, places: [150, 80], sex: f}
    - {name: Juniors, places: [100, Book], born_from: 2008}
    - {name: Seniors, places: [100], born_until: 1966}
text: |
  Unplayed rounds are treated as in Article 16 of the FIDE Play-Off and Tie-Break Regulations.
results: open.trf
