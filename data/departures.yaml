# Ways in which programs are known to depart from C.07. Diagnosis tries them, alone and together,
# on every column that the rules in force do not give. `data/editions.yaml` words each switch.
#
# sets:       the switches that the departure changes
# affects:    families or codes of tie-break; with `cut: true`, only those with a cut or median
# only:       swiss or round-robin
# unfinished: it can show only in standings before the end
# shows_with: what the games must have for it to matter; see `c07lint/facts/circumstances.py`
# fair:       an open point of the text: true, or the day until which it was one
# fair_when:  system-guessed, or unrated-unprovided
# worded_by:  a topic of the regulations' own prose that makes it lawful for that event

forfeits-as-games:
  sets: {forfeits: games}
  affects: [buchholz, sonneborn-berger, schedule-strength, rating, direct-encounter, WON, BPG, BWG]
  only: swiss
  worded_by: forfeits-count-as-games
byes-left-out:
  sets: {dummy: none}
  affects: &opponents-scores [buchholz, sonneborn-berger, schedule-strength]
  only: swiss
byes-as-zero:
  sets: {dummy: zero}
  affects: *opponents-scores
  only: swiss
scores-unadjusted:
  sets: {adjusted_score: as-scored}
  affects: *opponents-scores
  only: swiss
unplayed-as-draws:
  sets: {adjusted_score: all-draws}
  affects: *opponents-scores
  only: swiss
uncapped-dummy:
  sets: {dummy: own-score}
  affects: *opponents-scores
  only: swiss
  worded_by: dummy-own-score
virtual-opponent:
  sets: {dummy: virtual-opponent}
  affects: *opponents-scores
  only: swiss
  worded_by: virtual-opponent
lowest-value-cut:
  sets: {cut: lowest}
  affects: *opponents-scores
  cut: true
  only: swiss
lowest-opponent-cut:
  sets: {cut: lowest}
  affects: [sonneborn-berger]
  cut: true
  only: swiss
  worded_by: sb-cut-drops-opponent
lowest-product-cut:
  sets: {sb_cut: lowest-product}
  affects: [sonneborn-berger]
  cut: true
draw-against-dummy:
  sets: {dummy_result: draw}
  affects: [sonneborn-berger]
  only: swiss
  fair: 2023-09-01
swiss-dummy-in-round-robin:
  sets: {round_robin_forfeits: own-score}
  affects: *opponents-scores
  only: round-robin
round-robin-forfeits-left-out:
  sets: {round_robin_forfeits: left-out}
  affects: *opponents-scores
  only: round-robin
round-robin-as-swiss:
  sets: {article_16: always}
  affects: [buchholz, sonneborn-berger, schedule-strength, direct-encounter]
  only: round-robin
  fair_when: system-guessed
round-robin-forfeits-rated:
  sets: {rated_forfeits: games}
  affects: [rating]
  only: round-robin
  shows_with: forfeits
  fair: 2026-03-01
  worded_by: forfeits-count-as-games
no-rating-cut-after-absence:
  sets: {rating_cut: unplayed-first}
  affects: [ARO]
  cut: true
  fair: 2023-09-01
unrated-as-zero:
  sets: {unrated: 0}
  affects: [rating]
unrated-as-1400:
  sets: {unrated: 1400}
  affects: [rating]
  fair_when: unrated-unprovided
unrated-as-1000:
  sets: {unrated: 1000}
  affects: [rating]
  fair_when: unrated-unprovided
direct-encounter-only-if-all-met:
  sets: {direct_encounter: all-met}
  affects: [direct-encounter]
  only: swiss
unrated-left-out:
  sets: {unrated_opponents: left-out}
  affects: [rating]
  fair_when: unrated-unprovided
round-robin-forfeit-wins-as-games:
  sets: {own_forfeits: wins}
  affects: [WON, BPG, BWG]
  only: round-robin
  shows_with: forfeits
  fair: true
round-robin-forfeits-elected:
  sets: {own_forfeits: games}
  affects: [REP, BPG]
  only: round-robin
  shows_with: forfeits
  fair: 2026-03-01
  worded_by: forfeits-count-as-games
cap-on-announced-rounds:
  unfinished: true
  sets: {cap_rounds: announced}
  affects: *opponents-scores
  only: swiss
  fair: true
pending-as-forfeited:
  unfinished: true
  sets: {pending: forfeited}
  shows_with: open-games
  affects: [buchholz, sonneborn-berger, schedule-strength, rating, direct-encounter, BPG, REP]
  fair: true
latest-round-drawn:
  unfinished: true
  sets: {fore_round: latest}
  affects: [FB, AOB, SSSC]
  fair: true
last-round-forfeit-kept:
  sets: {fore_forfeits: kept}
  shows_with: forfeits
  affects: [FB, AOB, SSSC]
  fair: true
koya-with-free-round:
  sets: {koya_maximum: rounds}
  shows_with: unplayed-rounds
  affects: [koya]
  only: round-robin
  fair: true
direct-encounter-from-either-end:
  sets: {direct_encounter: either-end}
  affects: [direct-encounter]
  only: swiss
  fair: true
direct-encounter-before-all-met:
  unfinished: true
  sets: {direct_encounter: any-system}
  affects: [direct-encounter]
  only: round-robin
  fair: true
forfeit-as-empty-encounter:
  sets: {unplayed_encounter: met}
  shows_with: forfeits
  affects: [direct-encounter]
  only: swiss
  fair: true
boards-on-unequal-totals:
  sets: {boards_when: always}
  affects: [BC, EDEBT, EDEBB, EDET, EDEB]
  fair: true
divisor-from-rounds-so-far:
  sets: {divisor_rounds: so-far}
  affects: [SSSC]
  fair: true
wins-counted-by-board:
  sets: {team_wins: boards}
  affects: [WIN, WON, BPG, BWG, REP, STD]
  shows_with: teams
  fair: true
double-forfeit-as-level:
  sets: {standard_points: scheduled}
  affects: [STD]
  shows_with: lopsided-results
  fair: true
standard-points-against-a-draw:
  sets: {standard_points: draw}
  affects: [STD]
  shows_with: lopsided-results
  fair: true
rounded-before-comparing:
  sets: {rounding: decimals}
  affects: [AOB, SSSC]
  fair: true
empty-mean-as-zero:
  sets: {empty_mean: zero}
  affects: [AOB]
  shows_with: unplayed-rounds
  fair: true
perfect-performance-on-whole-score:
  sets: {perfect_score: tournament}
  affects: [PTP, APPO]
  shows_with: unplayed-rounds
  fair: true
performance-from-own-points:
  sets: {performance_scale: points}
  affects: [TPR, PTP, APRO, APPO]
  shows_with: other-scoring
  fair: true
absence-cut-everywhere:
  sets: {absence_cut: everywhere}
  affects: [PS, ARO]
  cut: true
  only: swiss
  shows_with: absences
  fair: true
restart-from-primary-score:
  sets: {after_secondary: restart}
  affects: [EDE, EDEBT, EDEBB, EDET, EDEB]
  fair: true
chain-on-whole-event:
  sets: {chain_boards: event}
  affects: [EDEBT, EDEBB, EDET, EDEB]
  fair: true
unplayed-matches-left-out:
  sets: {unplayed_boards: left-out}
  affects: [boards, EDEBT, EDEBB, EDET, EDEB]
  shows_with: unplayed-rounds
  fair: true
team-sb-on-game-points:
  sets: {team_sb: game-points}
  affects: [SB]
  shows_with: game-points
  fair: true
