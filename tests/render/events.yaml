# Between them, these use every code, modifier and provision.
open:
  name: Riverside Open
  start: 2026-06-01
  end: 2026-06-07
  rated: true
  norms: false
  system: swiss
  rounds: 9
  pairing: dutch
  acceleration: baku
  byes: {pairing_allocated: 1, half_point: {max: 1, last_round: 6}, full_point: false}
  tiebreaks: [DE, BH/C1, BH, SB/C1, {name: Youth, definition: The younger player ranks higher.}, WIN, ARO/C1]
  unrated: 1400
  remaining_ties: shared
  prizes: {currency: EUR, places: [500, 400, 150.5], split: hort}
every-individual-code:
  system: swiss
  rounds: 7
  pairing: dutch
  acceleration: none
  scoring: {win: 3, draw: 1, loss: 0}
  byes: {half_point: false}
  tiebreaks: [BH/M1, BH/C2/P, BH/M2, FB/C1, AOB, AOB/F, SB, SB/C2, DE/P, WON, BPG, BWG, PS, PS/C1, REP, STD, ARO/M1, TPR, PTP, APRO, APPO, RTNG/R, TPN]
  unrated: 1400
  unplayed_rounds: {adjusted_score: as-scored, dummy: own-score, cut: lowest}
  prizes: {places: [100], split: equal}
round-robin:
  system: round-robin
  participants: 6
  cycles: 2
  rounds: 10
  pairing: berger
  withdrawals: cancel-under-half
  tiebreaks: [DE, SB, KS, KS/L+1, KS/L-2, WIN]
  remaining_ties: play-off
  # Free text is not translated, so the time control is worded for every language.
  playoff: {places: [1, 2], before_tiebreaks: false, format: 2 x 3+2, pairing_numbers: 1-2, colours: 1-2 / 2-1, time_control: 3 min (3 мин) + 2, schedule: "18:00"}
  prizes: {currency: EUR, places: [300, 200], split: none}
team-swiss:
  system: team-swiss
  rounds: 7
  pairing: dutch
  scoring: {boards: 4, match_points: [2, 1, 0], primary: MP}
  byes: {pairing_allocated: {match_points: 1, game_points: 2}}
  tiebreaks: [MPvGP, EDEBT, EMMSB, EMGSB/C1, EGMSB, EGGSB, "BH:GP", "BH:MP/C1", SSSC/F/K4, OLYMPIAD_SB, OLYMPIAD_BH, BC, TBR, BBE]
  unplayed_rounds: {adjusted_score: all-draws, dummy: virtual-opponent}
  remaining_ties: shared
team-round-robin:
  system: team-round-robin
  participants: 8
  rounds: 7
  cycles: 1
  withdrawals: results-stand
  scoring: {boards: 6, primary: GP}
  tiebreaks: [MPTS, EDE, EDEBB, EDET, EDEB, EGGSB]
  remaining_ties: lots
us-chess:
  system: swiss
  rated: false
  rounds: 5
  pairing: dutch
  tiebreaks: [USCF, USCF_MEDIAN, USCF_KASHDAN]
  unplayed_rounds: {dummy: zero}
  remaining_ties: shared
last-year:
  start: 2025-05-01
  system: swiss
  rounds: 5
  pairing: dutch
  tiebreaks: [BH/C1, SB, WIN]
  unplayed_rounds: {dummy: none}
  remaining_ties: shared
every-prize:
  start: 2026-06-01
  system: swiss
  rounds: 9
  pairing: dutch
  tiebreaks: [BH/C1, SB, TPN]
  prizes:
    currency: EUR
    places: [1000, 700, Clock]
    trophies: [Cup]
    split: hort
    shared_to: 10
    minimum: 40
    categories:
      - {name: U1800, places: [100, 50], rating_below: 1800, unrated: false}
      - {name: B, places: [50], rating_from: 1800, rating_below: 2000, unrated: true}
      - {name: Top, trophies: [Medal, Pin], rating_from: 2000, sex: m}
      - {name: New, places: [20], unrated: true}
      - {name: Senior women, places: [60], sex: f, born_until: 1976}
      - {name: U18, places: [30], born_from: 2008}
      - {name: U14, places: [30], born_from: 2012, born_until: 2013}
      - {name: U8, places: [Book], born_from: 2018, born_until: 2018}
      - {name: Local, places: [50], federation: [AAA, BBB], club: Riverside}
      - {name: Guests, places: [50], players: [4, "Example, Ada"]}
pooled-prizes:
  system: swiss
  rounds: 5
  pairing: dutch
  tiebreaks: [BH, TPN]
  prizes: {places: [300], split: uscf, one_per_player: false, categories: [{name: U1600, places: [50], rating_below: 1600}]}
whole-order:
  system: swiss
  rounds: 5
  pairing: dutch
  tiebreaks: [WIN, PTS, TPN]
