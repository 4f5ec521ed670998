# An edition of C.07 is a date and a set of switches. The engine reads switches, never dates.

editions:
  - name: pre-2023
    start: 0001-01-01
    switches: {adjusted_score: all-draws, dummy: virtual-opponent, cut: lowest, direct_encounter: all-met}
  - name: 2023-09
    start: 2023-09-01
    binds_all_from: 2024-04-01  # until then, only events under FIDE's own commissions
    switches: &uncapped {adjusted_score: standard, dummy: own-score, cut: absences-first, direct_encounter: standard}
  - name: 2024-04
    start: 2024-04-01
    switches: *uncapped
  - name: 2024-08
    start: 2024-08-01
    switches: *uncapped
  - name: 2026-03
    start: 2026-03-01
    switches: {adjusted_score: standard, dummy: capped, cut: absences-first, direct_encounter: standard}

# C.04 has its own dates.
pairing_editions:
  - {name: pre-2026, start: 0001-01-01}
  - {name: 2026-02, start: 2026-02-01}

# Each value is worded to follow "the program ..." or "this event ...".
# The first three are the keys of `unplayed_rounds`, which regulations may set under 16.6.
switches:
  adjusted_score:
    article: "16.3"
    values:
      standard: counts an opponent's byes at the end of the event as draws
      as-scored: takes opponents' scores as they stand, unadjusted
      all-draws: counts every unplayed round of an opponent as a draw
  dummy:
    article: "16.4"
    values:
      capped: caps the dummy opponent
      own-score: does not cap the dummy opponent
      virtual-opponent: uses the virtual opponent
      zero: counts an unplayed round as an opponent on 0 points
      none: leaves unplayed rounds out
  cut:
    article: "16.5"
    values:
      absences-first: cuts a voluntary absence first
      lowest: cuts the lowest value, even where there is a voluntary absence to cut
  direct_encounter:
    article: "6.3"
    values:
      standard: applies direct encounter even where not all have met
      all-met: applies direct encounter only where all have met
      either-end: settles places from the bottom too where not all have met
      any-system: applies direct encounter in a round robin before all have met
  forfeits:
    article: "16.2"
    values:
      unplayed: counts a forfeit as an unplayed round
      games: counts a forfeit as a played game
  dummy_result:
    article: "16.4"
    values:
      awarded: scores an unplayed round with the points that it brought
      draw: scores every unplayed round as a draw in Sonneborn-Berger
  round_robin_forfeits:
    article: "15.2"
    values:
      games: counts a round-robin forfeit as a game
      own-score: values a round-robin forfeit at the player's own score, as with the dummy of a Swiss
      left-out: leaves round-robin forfeits out
  sb_cut:
    article: "14.1.1"
    values:
      lowest-opponent: cuts the lowest-scoring opponent from Sonneborn-Berger
      lowest-product: cuts the lowest product from Sonneborn-Berger, not the lowest-scoring opponent
  rating_cut:
    article: "14.1.1"
    values:
      always: cuts the lowest-rated opponent
      unplayed-first: cuts no rating from a player who has an unplayed round
  article_16:
    article: "15.2"
    values:
      swiss: applies article 16 to a Swiss alone
      always: treats unplayed rounds as in a Swiss
  unrated:
    article: "10"
    words: counts unrated players as {}
  withdrawals:
    article: C.05 6.6
    values:
      results-stand: keeps the results of a player who leaves a round robin
      cancel-under-half: cancels the results of a player who leaves a round robin before half-way
  unrated_opponents:
    article: "10"
    values:
      counted: counts an unrated opponent at the rating set for them
      left-out: leaves unrated opponents out
  cap_rounds:
    article: 16.4.2
    values:
      so-far: caps the dummy by the rounds played so far
      announced: caps the dummy by all the rounds announced
  pending:
    article: "15.1"
    values:
      played: counts a game with no result as played, for no points
      forfeited: counts a game with no result as forfeited by both
  fore_round:
    article: "8.3"
    values:
      final: takes only the event's final round as drawn
      latest: takes the latest round as drawn
  fore_forfeits:
    article: "8.3"
    values:
      drawn: takes a last-round forfeit as drawn
      kept: keeps a last-round forfeit in Fore Buchholz
  koya_maximum:
    article: "9.2"
    values:
      games: takes Koya's greatest score from the games
      rounds: counts the free round in Koya's greatest score
  unplayed_encounter:
    article: 6.1.1
    values:
      missing: takes a forfeit for a missing game in direct encounter
      met: takes a forfeit for a meeting that gave no points
  boards_when:
    article: 12.1, 13.3.2
    values:
      level: goes by the boards only between teams with equal totals
      always: goes by the boards even between teams with different totals
  divisor_rounds:
    article: 13.4.2
    values:
      event: takes SSSC's divisor from the matches of the whole event
      so-far: takes SSSC's divisor from the rounds so far, a free one included
  team_wins:
    article: "13"
    values:
      matches: counts a team's own record by matches
      boards: counts a team's own record board by board
  own_forfeits:
    article: "15.2"
    values:
      unplayed: leaves round-robin forfeits out of a player's own games
      wins: counts a round-robin forfeit win as a played game
      games: counts a round-robin forfeit, won or lost, as a played game
  rated_forfeits:
    article: "15.2"
    values:
      unplayed: leaves round-robin forfeits out of rating tie-breaks
      games: counts a round-robin forfeit as a played game in rating tie-breaks
  standard_points:
    article: "7.7"
    values:
      played: holds only a played game against the opponent's points
      scheduled: holds a forfeit against the opponent's points too, so a double forfeit brings ½
      draw: holds every result against a draw, not against the opponent's points
  rounding:
    article: 8.2, 13.4
    values:
      exact: compares AOB and SSSC exactly
      decimals: rounds AOB and SSSC to two decimals, and AOB to three from nine rounds
  empty_mean:
    article: "8.2"
    values:
      last: ranks a mean of no games last
      zero: takes a mean of no games as 0
  perfect_score:
    article: "10.3"
    values:
      games: takes the points scored over the board for the perfect performance
      tournament: takes the whole score, unplayed rounds too, for the perfect performance
  performance_scale:
    article: 10.2, 10.3
    values:
      standard: takes results as 1, ½ and 0 in a performance
      points: takes a performance from the event's own points over the most possible
  absence_cut:
    article: 14, 16.5
    values:
      opponents-scores: cuts a voluntary absence first only from the opponents' scores
      everywhere: cuts a voluntary absence first from progressive scores and ratings too
  after_secondary:
    article: 13.3.3
    values:
      stay: tries the secondary score again on the teams that it leaves level
      restart: starts again from the primary score for the teams that the secondary leaves level
  chain_boards:
    article: 12, 13.3.2
    values:
      match: ends Extended Direct Encounter on the boards of the two teams' own match
      event: ends Extended Direct Encounter on the boards of the whole event
  unplayed_boards:
    article: "12"
    values:
      result: gives an unplayed match its result on every board
      left-out: leaves unplayed matches, but for a pairing-allocated bye, out of the board results
  team_sb:
    article: "13.2"
    values:
      primary: takes a team's Sonneborn-Berger on the primary score alone
      game-points: multiplies by the game points scored in a team's Sonneborn-Berger
