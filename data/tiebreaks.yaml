# Every tie-break that c07lint can compute. Definitions are paraphrases.
# A new one takes an entry here and a function in c07lint/tiebreak/families/.
#
# An entry must have `name`, `family` and `definition`, and these three:
#
# function: the module in families/, and the function in it
# needs:    what it uses beside opponents and results; [] for nothing. Where a file lacks one,
#           the tie-break is reported as not computed. Any of: colours, ratings, pairing-numbers,
#           game-points, boards, round-order, adjusted-scores (C.07 16)
# rests_on: whose results can change a value: nobody, own, opponents or their-opponents
#
# Every other key is optional. `Kind` in c07lint/model/tiebreak.py describes them, but for:
#
# names, old_names: other spellings that a list may use, beside the code and the name
# rulebook_names:   what may stand before any of `names`
#
# The first entry of a family is its basic form, such as Buchholz.

tiebreaks:
  DE:
    name: Direct Encounter
    family: direct-encounter
    article: C.07 6
    types: A
    modifiers: [P, score]
    open_modifiers: [C, M]
    orders_group: true
    function: direct_encounter.direct_encounter
    needs: []
    rests_on: opponents
    definition: The results of the games among those who are tied.
    names: [head to head, direct match, mutual result, individual result]
  WIN:
    name: Number of Wins
    family: own-record
    article: C.07 7.1
    types: B
    modifiers: [score]
    function: own_record.wins
    needs: []
    rests_on: own
    lookalikes: [WON]
    despite: [open-games]
    step: 1
    at_most: points
    tally: true
    other_sports: true
    definition: The rounds that brought as many points as a win, whether played or not.
    names: [wins, most wins, greater number of wins, number of victories]
  WON:
    name: Number of Games Won
    family: own-record
    article: C.07 7.2
    types: B
    modifiers: [score]
    function: own_record.games_won
    needs: []
    rests_on: own
    lookalikes: [WIN]
    in_prose: WIN
    despite: [open-games]
    step: 1
    at_most: points
    tally: true
    other_sports: true
    definition: The games won over the board.
    names: [games won]
  BPG:
    name: Number of Games Played with Black
    family: own-record
    article: C.07 7.3
    types: B
    modifiers: [score]
    open_modifiers: [GP]
    function: own_record.games_with_black
    needs: [colours]
    rests_on: own
    lookalikes: [BWG]
    tally: true
    definition: The games played over the board with the black pieces.
    names: [games played with black, games with black, number of games with black, most blacks, most black]
  BWG:
    name: Number of Games Won with Black
    family: own-record
    article: C.07 7.4
    types: B
    modifiers: [score]
    open_modifiers: [GP]
    function: own_record.wins_with_black
    needs: [colours]
    rests_on: own
    lookalikes: [BPG]
    tally: true
    definition: The games won over the board with the black pieces.
    names: [games won with black, wins with black, number of wins with black]
  PS:
    name: Progressive Scores
    family: own-record
    article: C.07 7.5
    types: B
    modifiers: [C, M, score]
    function: own_record.progressive
    needs: [round-order]
    rests_on: own
    cuts_rounds: true
    explained_as: progressive
    step: 0.5
    other_sports: true
    definition: The running score after each round, added up.
    names: [progressive score, sum of progressive scores, sum of progressive score, progressive]
  REP:
    name: Rounds one Elected to Play
    family: own-record
    article: C.07 7.6
    types: B
    modifiers: [score]
    function: own_record.rounds_elected
    needs: []
    rests_on: own
    small: true
    definition: The number of rounds, less half-point byes, zero-point byes and forfeit losses.
    names: [rounds elected to play]
    old_names: [GE, games one elected to play, games elected to play]
  STD:
    name: Standard Points
    family: own-record
    article: C.07 7.7
    types: B
    modifiers: [score]
    open_modifiers: [C, M]
    since: 2026-03
    function: own_record.standard_points
    needs: []
    rests_on: own
    explained_as: standard-points
    despite: [open-games]
    definition: The score counted as 1, ½ and 0, whatever the event's own scoring.
  TPN:
    name: Tournament Pairing Number
    family: own-record
    article: C.07 7.8
    types: B
    modifiers: [R, score]
    since: 2026-03
    lowest_first: true
    function: own_record.pairing_number
    needs: [pairing-numbers]
    rests_on: nobody
    breaks_every_tie: true
    despite: [gaps, open-games]
    definition: The pairing number; the lower ranks higher.
    names: [pairing number, starting number, starting rank]
  BH:
    name: Buchholz
    family: buchholz
    article: C.07 8.1
    types: C
    modifiers: [C, M, P, score]
    function: buchholz.buchholz
    needs: [adjusted-scores]
    rests_on: opponents
    lookalikes: [FB]
    at_most: perfect-opponents
    explained_as: opponents-scores
    cuts_before_2023: {"14.1": "4.4", "14.2": "4.5", "14.3": "4.2", "14.4": "4.3"}
    step: 0.5
    definition: The sum of the opponents' scores.
    names: [full buchholz, total buchholz, buchholz total]
  AOB:
    name: Average of Opponents' Buchholz
    family: buchholz
    article: C.07 8.2
    types: CC
    modifiers: [F, score]
    open_modifiers: [C, M]
    function: buchholz.average_of_opponents
    needs: [adjusted-scores]
    rests_on: their-opponents
    fractional: true
    explained_as: opponents-figures
    from_each_opponent: Buchholz, which is the sum of their own opponents' scores
    definition: The average Buchholz of the opponents met over the board.
    names: [average opponents buchholz, average buchholz of opponents]
  FB:
    name: Fore Buchholz
    family: buchholz
    article: C.07 8.3
    types: D
    modifiers: [C, M, P, score]
    function: buchholz.fore_buchholz
    needs: [round-order]
    rests_on: opponents
    lookalikes: [BH]
    explained_as: last-round-drawn
    definition: Buchholz as it would be had every game of the last round been drawn.
  SB:
    name: Sonneborn-Berger
    family: sonneborn-berger
    article: C.07 9.1
    types: BC
    modifiers: [C, M, P, score]
    function: sonneborn_berger.sonneborn_berger
    needs: [adjusted-scores]
    rests_on: opponents
    step: 0.25
    explained_as: opponents-scores
    despite: [open-games-if-uncut]
    definition: The sum of each opponent's score times the points scored against that opponent.
    names: [berger]
  KS:
    name: Koya System
    family: koya
    article: C.07 9.2
    types: BC
    modifiers: [L, score]
    open_modifiers: [C, M]
    function: sonneborn_berger.koya
    needs: []
    rests_on: opponents
    explained_as: koya
    step: 0.5
    small: true
    definition: The points scored against those who reached at least half the greatest possible score.
    names: [koya]
  ARO:
    name: Average Rating of Opponents
    family: rating
    article: C.07 10.1
    types: D
    modifiers: [C, M, score]
    function: ratings.average_rating
    needs: [ratings]
    rests_on: own
    explained_as: opponents-figures
    definition: The average rating of the opponents met over the board, rounded.
    names: [average rating, average opponent rating, average opponents rating]
  TPR:
    name: Tournament Performance Rating
    family: rating
    article: C.07 10.2
    types: DB
    modifiers: [score]
    open_modifiers: [C, M, GP]
    function: ratings.performance
    needs: [ratings]
    rests_on: own
    explained_as: performance
    method: >-
      A table in FIDE's rating regulations (B.02 8.1.1) turns the percentage scored into a rating
      difference, which is added to the average.
    other_sports: true
    definition: The opponents' average rating, raised or lowered by FIDE's table for the percentage scored.
    names: [performance, performance rating, rating performance]
  PTP:
    name: Perfect Tournament Performance
    family: rating
    article: C.07 10.3
    types: DB
    modifiers: [score]
    open_modifiers: [C, M, GP]
    function: ratings.performance
    needs: [ratings]
    rests_on: own
    explained_as: opponents-figures
    method: >-
      A table in FIDE's rating regulations (B.02 8.1.2) gives the score expected against each
      opponent. The value is the lowest rating at which those add up to the points scored.
    definition: The lowest rating at which the score made over the board would have been expected.
  APRO:
    name: Average Performance Rating of Opponents
    family: rating
    article: C.07 10.4
    types: DC
    modifiers: [C, M, score]
    open_modifiers: [GP]
    function: ratings.average_performance
    needs: [ratings]
    rests_on: their-opponents
    explained_as: opponents-figures
    from_each_opponent: >-
      performance rating: their opponents' average rating, raised or lowered for the percentage
      that they scored
    definition: The average performance rating of the opponents met over the board, rounded.
    names: [average tournament performance rating of opponents]
  APPO:
    name: Average Perfect Performance of Opponents
    family: rating
    article: C.07 10.5
    types: DC
    modifiers: [C, M, score]
    open_modifiers: [GP]
    function: ratings.average_performance
    needs: [ratings]
    rests_on: their-opponents
    explained_as: opponents-figures
    from_each_opponent: "perfect performance: the lowest rating at which their score would have been expected"
    definition: The average perfect performance of the opponents met over the board, rounded.
    names: [average perfect tournament performance of opponents]
  RTNG:
    name: Rating
    family: rating
    article: C.07 10.6
    types: B
    modifiers: [R, score]
    since: 2026-03
    function: ratings.rating
    needs: [ratings]
    rests_on: nobody
    explained_as: own-rating
    despite: [gaps, open-games]
    definition: One's own rating; the higher ranks higher.

  BC:
    name: Board Count
    family: boards
    article: C.07 12.1
    types: B
    open_modifiers: [C, M]
    only: teams
    lowest_first: true
    function: boards.board_count
    needs: [boards]
    rests_on: own
    only_if_level_on: GP
    explained_as: board-count
    definition: Each board's number times the points scored on it, added up; the lower sum ranks higher.
  TBR:
    name: Top Board Results
    family: boards
    article: C.07 12.2
    types: B
    only: teams
    orders_group: true
    function: boards.order_by_boards
    needs: [boards]
    rests_on: own
    definition: The points scored on board 1; if those are level, on board 2; and so on.
  BBE:
    name: Bottom Board Elimination
    family: boards
    article: C.07 12.3
    types: B
    open_modifiers: [C, M]
    only: teams
    orders_group: true
    function: boards.order_by_boards
    needs: [boards]
    rests_on: own
    definition: The game points without the last board; if those are level, without the last two; and so on.
  MPvGP:
    name: Match Points or Game Points
    family: score
    article: C.07 13.1
    types: B
    open_modifiers: [C, M]
    only: teams
    function: own_record.score
    needs: [game-points]
    rests_on: own
    explained_as: secondary-score
    despite: [gaps, open-games]
    definition: Game points where match points rank the teams, and match points where game points do.
    names: [secondary score, match points vs game points, match points versus game points]
  EMMSB:
    <<: &extended-sb
      family: sonneborn-berger
      types: BC
      modifiers: [C, M, P]
      despite: [open-games-if-uncut]
      lookalikes: [EMMSB, EMGSB, EGMSB, EGGSB]
      explained_as: opponents-scores
      only: teams
    name: Extended Sonneborn-Berger MP × MP
    article: C.07 13.2.1
    function: sonneborn_berger.sonneborn_berger
    needs: [adjusted-scores]
    rests_on: opponents
    definition: The sum of each opponent's match points times the match points scored against them.
  EMGSB:
    <<: *extended-sb
    name: Extended Sonneborn-Berger MP × GP
    article: C.07 13.2.2
    function: sonneborn_berger.sonneborn_berger
    needs: [game-points, adjusted-scores]
    rests_on: opponents
    definition: The sum of each opponent's match points times the game points scored against them.
  EGMSB:
    <<: *extended-sb
    name: Extended Sonneborn-Berger GP × MP
    article: C.07 13.2.3
    function: sonneborn_berger.sonneborn_berger
    needs: [game-points, adjusted-scores]
    rests_on: opponents
    definition: The sum of each opponent's game points times the match points scored against them.
  EGGSB:
    <<: *extended-sb
    name: Extended Sonneborn-Berger GP × GP
    article: C.07 13.2.4
    function: sonneborn_berger.sonneborn_berger
    needs: [game-points, adjusted-scores]
    rests_on: opponents
    definition: The sum of each opponent's game points times the game points scored against them.
  EDE:
    <<: &extended-de
      family: direct-encounter
      article: C.07 13.3.2
      types: A
      modifiers: [P]
      open_modifiers: [C, M]
      only: teams
      orders_group: true
    name: Extended Direct Encounter
    article: C.07 13.3
    function: direct_encounter.extended_direct_encounter
    needs: [game-points]
    rests_on: opponents
    definition: The matches among the tied teams, on the primary score and then on the secondary.
  EDEBT:
    <<: *extended-de
    name: Extended Direct Encounter with BC and TBR
    since: 2026-03
    function: direct_encounter.extended_direct_encounter
    needs: [boards]
    rests_on: opponents
    in_older_editions: [EDE, BC, TBR]
    definition: Extended Direct Encounter; then, between two teams, Board Count and Top Board Results.
  EDEBB:
    <<: *extended-de
    name: Extended Direct Encounter with BC and BBE
    since: 2026-03
    function: direct_encounter.extended_direct_encounter
    needs: [boards]
    rests_on: opponents
    definition: Extended Direct Encounter; then, between two teams, Board Count and Bottom Board Elimination.
  EDET:
    <<: *extended-de
    name: Extended Direct Encounter with TBR
    since: 2026-03
    function: direct_encounter.extended_direct_encounter
    needs: [boards]
    rests_on: opponents
    definition: Extended Direct Encounter; then, between two teams, Top Board Results.
  EDEB:
    <<: *extended-de
    name: Extended Direct Encounter with BBE
    since: 2026-03
    function: direct_encounter.extended_direct_encounter
    needs: [boards]
    rests_on: opponents
    definition: Extended Direct Encounter; then, between two teams, Bottom Board Elimination.
  SSSC:
    name: Scores and Schedule Strength Combination
    family: schedule-strength
    article: C.07 13.4
    types: BC
    modifiers: [F, P, K]
    open_modifiers: [C, M]
    only: teams
    function: buchholz.schedule_strength
    needs: [game-points, adjusted-scores]
    rests_on: opponents
    fractional: true
    explained_as: schedule-strength
    definition: The secondary score, plus Buchholz on the primary score divided by a fixed number.

  PTS:
    name: Points
    family: score
    open_modifiers: [C, M]
    function: own_record.score
    needs: []
    rests_on: own
    despite: [gaps, open-games]
    other_sports: true
    definition: The score itself.
    names: [score, total points, total score]
  MPTS:
    name: Match Points
    family: score
    open_modifiers: [C, M]
    only: teams
    function: own_record.score
    needs: []
    rests_on: own
    despite: [gaps, open-games]
    other_sports: true
    definition: The points for matches won and drawn.
    names: [MP, matchpoints]
  GPTS:
    name: Game Points
    family: score
    open_modifiers: [C, M]
    only: teams
    function: own_record.score
    needs: [game-points]
    rests_on: own
    despite: [gaps, open-games]
    other_sports: true
    definition: The sum of the players' points.
    names: [GP, gamepoints, board points]

  USCF_MM:
    <<: &us-chess
      family: uscf
      open_modifiers: [C, M]
      only: individuals
      rulebook_names: [USCF, US Chess]
    name: US Chess Modified Median
    article: US Chess 34E1
    function: uscf.solkoff
    needs: []
    rests_on: opponents
    explained_as: modified-median
    definition: >-
      The opponents' scores, their unplayed games counted as draws, without the lowest for a player
      above 50%, the highest for one below, and both for one on 50%; two for one from nine rounds.
    names: [modified median, mod median, mod med]
  USCF_SOLKOFF:
    <<: *us-chess
    name: US Chess Solkoff
    article: US Chess 34E2
    function: uscf.solkoff
    needs: []
    rests_on: opponents
    explained_as: other-rulebook
    definition: The sum of the opponents' scores, their unplayed games counted as draws.
    names: [solkoff]
  USCF_CUM:
    <<: *us-chess
    name: US Chess Cumulative
    article: US Chess 34E3
    function: uscf.cumulative
    needs: [round-order]
    rests_on: own
    explained_as: cumulative
    definition: The running score after each round, added up, less the points from unplayed games.
    unconfirmed: that ½ is taken off for a half-point bye
    names: [cumulative]
  USCF_MEDIAN:
    <<: *us-chess
    name: US Chess Median
    article: US Chess 34E4
    function: uscf.solkoff
    needs: []
    rests_on: opponents
    explained_as: other-rulebook
    definition: >-
      The opponents' scores, their unplayed games counted as draws, without the highest and the
      lowest; two of each from nine rounds.
    names: [harkness, harkness median, median harkness]
  USCF_KASHDAN:
    <<: *us-chess
    name: US Chess Kashdan
    article: US Chess 34E7
    function: uscf.kashdan
    needs: []
    rests_on: own
    explained_as: other-rulebook
    definition: 4 for each win, 2 for each draw and 1 for each loss over the board, added up.
    names: [kashdan]
  USCF_OPP_CUM:
    <<: *us-chess
    name: US Chess Cumulative of Opposition
    article: US Chess 34E9
    function: uscf.opponents_cumulative
    needs: [round-order]
    rests_on: opponents
    explained_as: opponents-cumulative
    definition: The sum of the opponents' US Chess Cumulative values.
    unconfirmed: that a player's own unplayed round adds 0
    names:
      - cumulative of opposition
      - cumulative of the opposition
      - cumulative of opponents
      - cumulative scores of opposition
      - cumulative opposition
      - opponents cumulative
      - opponent cumulative
      - opposition cumulative
      - opp cumulative

  OLYMPIAD_SB:
    name: Olympiad Sonneborn-Berger
    family: olympiad
    open_modifiers: [C, M]
    article: Olympiad Appendix 2.I
    only: teams
    function: olympiad.sonneborn_berger
    needs: [game-points]
    rests_on: opponents
    explained_as: other-rulebook
    definition: >-
      The sum of each opponent's match points times the game points scored against them, without
      the bye or, failing one, the opponent with the fewest match points.
    unconfirmed: that a defaulter who plays no more counts for the winner's own earlier match points
    names: [olympiad TB1]
  OLYMPIAD_BH:
    name: Olympiad Sum of Opponents' Match Points
    family: olympiad
    open_modifiers: [C, M]
    article: Olympiad Appendix 2.I
    only: teams
    function: olympiad.buchholz
    needs: [game-points]
    rests_on: opponents
    explained_as: other-rulebook
    definition: The sum of the opponents' match points, without the bye or, failing one, the lowest.
    unconfirmed: that byes and defaults count as they do in the Olympiad's first tie-break
    names: [olympiad buchholz, olympiad TB3]

# What a column with no name is tried as, the commonest first. Teams try both lists.
unnamed_columns:
  teams: [MPvGP, EMGSB, EMMSB, EGGSB, EGMSB, EMGSB/C1, EMMSB/C1, "BH:GP", BC]
  all: [BH, BH/C1, BH/M1, BH/C2, BH/M2, SB, SB/C1, PS, ARO, ARO/C1, WIN, WON, BPG, BWG, KS, TPR,
        APRO, AOB, FB, REP]

# The team score that does not rank. People call it "game points" or "match points".
secondary_score: MPvGP

# What `c07lint calc` works out.
calculator: [BH, BH/C1, BH/C2, BH/M1, BH/M2, SB, SB/C1]

# What `c07lint init` suggests for each system.
suggested:
  swiss: [BH/C1, BH, SB, DE, WIN, TPN]
  round-robin: [DE, WIN, SB, KS, TPN]
  team-swiss: [EMGSB/C1, MPvGP, "BH:MP/C1", EDEBT, TPN]
  team-round-robin: [MPvGP, EDEBT, EMGSB, TPN]
  other: [DE, WIN, TPN]

# Names that stand for a whole list.
orders:
  - names: [USCF, US Chess, USCF default, US Chess default]
    list: [USCF_MM, USCF_SOLKOFF, USCF_CUM, USCF_OPP_CUM]
  - names: [OLYMPIAD, Chess Olympiad]
    list: [MPTS, OLYMPIAD_SB, GPTS, OLYMPIAD_BH]

# Names that carry a modifier.
names:
  median buchholz: BH/M1
  buchholz median: BH/M1
  AROC: ARO/C1

# Names that do not say which tie-break is meant.
ambiguous:
  - names: [ESB, extended sonneborn berger, extended sonneborn berger for teams]
    choices: [EMMSB, EMGSB, EGMSB, EGGSB]
