# Every tie-break that c07lint can compute. Definitions are paraphrases.
#
# modifiers: C cut, M median, L limit, R reverse, F Fore Buchholz, P forfeits as games,
#            K divisor, score :MP or :GP
# names:     other spellings that a list may use, beside the code and the name
# rulebook_names: what may stand before any of `names`
# unconfirmed:    what the sources leave in doubt; it is printed with the values

tiebreaks:
  DE:
    name: Direct Encounter
    family: direct-encounter
    article: C.07 6
    types: A
    modifiers: [P, score]
    orders_group: true
    definition: The results of the games among those who are tied.
    names: [head to head, direct match, mutual result, individual result]
  WIN:
    name: Number of Wins
    family: own-record
    article: C.07 7.1
    types: B
    modifiers: [score]
    definition: The rounds that brought as many points as a win, whether played or not.
    names: [wins, most wins, greater number of wins, number of victories]
  WON:
    name: Number of Games Won
    family: own-record
    article: C.07 7.2
    types: B
    modifiers: [score]
    definition: The games won over the board.
    names: [games won]
  BPG:
    name: Number of Games Played with Black
    family: own-record
    article: C.07 7.3
    types: B
    definition: The games played over the board with the black pieces.
    names: [games played with black, games with black, number of games with black, most blacks, most black]
  BWG:
    name: Number of Games Won with Black
    family: own-record
    article: C.07 7.4
    types: B
    definition: The games won over the board with the black pieces.
    names: [games won with black, wins with black, number of wins with black]
  PS:
    name: Progressive Scores
    family: own-record
    article: C.07 7.5
    types: B
    modifiers: [C, score]
    definition: The running score after each round, added up.
    names: [progressive score, sum of progressive scores, sum of progressive score, progressive]
  REP:
    name: Rounds one Elected to Play
    family: own-record
    article: C.07 7.6
    types: B
    definition: The number of rounds, less half-point byes, zero-point byes and forfeit losses.
    names: [rounds elected to play]
    old_names: [GE, games one elected to play, games elected to play]
  STD:
    name: Standard Points
    family: own-record
    article: C.07 7.7
    types: B
    modifiers: [score]
    since: 2026-03
    definition: The score counted as 1, ½ and 0, whatever the event's own scoring.
  TPN:
    name: Tournament Pairing Number
    family: own-record
    article: C.07 7.8
    types: B
    modifiers: [R]
    since: 2026-03
    lowest_first: true
    definition: The pairing number; the lower ranks higher.
    names: [pairing number, starting number, starting rank]
  BH:
    name: Buchholz
    family: buchholz
    article: C.07 8.1
    types: C
    modifiers: [C, M, P, score]
    definition: The sum of the opponents' scores.
    names: [full buchholz, total buchholz, buchholz total]
  AOB:
    name: Average of Opponents' Buchholz
    family: buchholz
    article: C.07 8.2
    types: CC
    modifiers: [F, score]
    definition: The average Buchholz of the opponents met over the board.
    names: [average opponents buchholz, average buchholz of opponents]
  FB:
    name: Fore Buchholz
    family: buchholz
    article: C.07 8.3
    types: D
    modifiers: [C, M, P, score]
    definition: Buchholz as it would be had every game of the last round been drawn.
  SB:
    name: Sonneborn-Berger
    family: sonneborn-berger
    article: C.07 9.1
    types: BC
    modifiers: [C, M, P, score]
    definition: The sum of each opponent's score times the points scored against that opponent.
    names: [berger]
  KS:
    name: Koya System
    family: koya
    article: C.07 9.2
    types: BC
    modifiers: [L, score]
    definition: The points scored against those who reached at least half the greatest possible score.
    names: [koya]
  ARO:
    name: Average Rating of Opponents
    family: rating
    article: C.07 10.1
    types: D
    modifiers: [C, M]
    definition: The average rating of the opponents met over the board, rounded.
    names: [average rating, average opponent rating, average opponents rating]
  TPR:
    name: Tournament Performance Rating
    family: rating
    article: C.07 10.2
    types: DB
    definition: The opponents' average rating, raised or lowered by FIDE's table for the percentage scored.
    names: [performance, performance rating, rating performance]
  PTP:
    name: Perfect Tournament Performance
    family: rating
    article: C.07 10.3
    types: DB
    definition: The lowest rating at which the score made over the board would have been expected.
  APRO:
    name: Average Performance Rating of Opponents
    family: rating
    article: C.07 10.4
    types: DC
    definition: The average performance rating of the opponents met over the board, rounded.
    names: [average tournament performance rating of opponents]
  APPO:
    name: Average Perfect Performance of Opponents
    family: rating
    article: C.07 10.5
    types: DC
    definition: The average perfect performance of the opponents met over the board, rounded.
    names: [average perfect tournament performance of opponents]
  RTNG:
    name: Rating
    family: rating
    article: C.07 10.6
    types: B
    modifiers: [R]
    since: 2026-03
    definition: One's own rating; the higher ranks higher.

  BC:
    name: Board Count
    family: boards
    article: C.07 12.1
    types: B
    only: teams
    lowest_first: true
    definition: Each board's number times the points scored on it, added up; the lower sum ranks higher.
  TBR:
    name: Top Board Results
    family: boards
    article: C.07 12.2
    types: B
    only: teams
    orders_group: true
    definition: The points scored on board 1; if those are level, on board 2; and so on.
  BBE:
    name: Bottom Board Elimination
    family: boards
    article: C.07 12.3
    types: B
    only: teams
    orders_group: true
    definition: The game points without the last board; if those are level, without the last two; and so on.
  MPvGP:
    name: Match Points or Game Points
    family: score
    article: C.07 13.1
    types: B
    only: teams
    definition: Game points where match points rank the teams, and match points where game points do.
    names: [secondary score, match points vs game points, match points versus game points]
  EMMSB:
    <<: &extended-sb
      family: sonneborn-berger
      types: BC
      modifiers: [C, M, P]
      only: teams
    name: Extended Sonneborn-Berger MP × MP
    article: C.07 13.2.1
    definition: The sum of each opponent's match points times the match points scored against them.
  EMGSB:
    <<: *extended-sb
    name: Extended Sonneborn-Berger MP × GP
    article: C.07 13.2.2
    definition: The sum of each opponent's match points times the game points scored against them.
  EGMSB:
    <<: *extended-sb
    name: Extended Sonneborn-Berger GP × MP
    article: C.07 13.2.3
    definition: The sum of each opponent's game points times the match points scored against them.
  EGGSB:
    <<: *extended-sb
    name: Extended Sonneborn-Berger GP × GP
    article: C.07 13.2.4
    definition: The sum of each opponent's game points times the game points scored against them.
  EDE:
    <<: &extended-de
      family: direct-encounter
      article: C.07 13.3.2
      types: A
      modifiers: [P]
      only: teams
      orders_group: true
    name: Extended Direct Encounter
    article: C.07 13.3
    definition: The matches among the tied teams, on the primary score and then on the secondary.
  EDEBT:
    <<: *extended-de
    name: Extended Direct Encounter with BC and TBR
    since: 2026-03
    definition: Extended Direct Encounter; then, between two teams, Board Count and Top Board Results.
  EDEBB:
    <<: *extended-de
    name: Extended Direct Encounter with BC and BBE
    since: 2026-03
    definition: Extended Direct Encounter; then, between two teams, Board Count and Bottom Board Elimination.
  EDET:
    <<: *extended-de
    name: Extended Direct Encounter with TBR
    since: 2026-03
    definition: Extended Direct Encounter; then, between two teams, Top Board Results.
  EDEB:
    <<: *extended-de
    name: Extended Direct Encounter with BBE
    since: 2026-03
    definition: Extended Direct Encounter; then, between two teams, Bottom Board Elimination.
  SSSC:
    name: Scores and Schedule Strength Combination
    family: schedule-strength
    article: C.07 13.4
    types: BC
    modifiers: [F, P, K]
    only: teams
    definition: The secondary score, plus Buchholz on the primary score divided by a fixed number.

  PTS:
    name: Points
    family: score
    definition: The score itself.
    names: [score, total points, total score]
  MPTS:
    name: Match Points
    family: score
    only: teams
    definition: The points for matches won and drawn.
    names: [MP, matchpoints]
  GPTS:
    name: Game Points
    family: score
    only: teams
    definition: The sum of the players' points.
    names: [GP, gamepoints, board points]

  USCF_MM:
    <<: &us-chess
      family: uscf
      only: individuals
      rulebook_names: [USCF, US Chess]
    name: US Chess Modified Median
    article: US Chess 34E1
    definition: >-
      The opponents' scores, their unplayed games counted as draws, without the lowest for a player
      above 50%, the highest for one below, and both for one on 50%; two for one from nine rounds.
    names: [modified median, mod median, mod med]
  USCF_SOLKOFF:
    <<: *us-chess
    name: US Chess Solkoff
    article: US Chess 34E2
    definition: The sum of the opponents' scores, their unplayed games counted as draws.
    names: [solkoff]
  USCF_CUM:
    <<: *us-chess
    name: US Chess Cumulative
    article: US Chess 34E3
    definition: The running score after each round, added up, less the points from unplayed games.
    unconfirmed: that ½ is taken off for a half-point bye
    names: [cumulative]
  USCF_MEDIAN:
    <<: *us-chess
    name: US Chess Median
    article: US Chess 34E4
    definition: >-
      The opponents' scores, their unplayed games counted as draws, without the highest and the
      lowest; two of each from nine rounds.
    names: [harkness, harkness median, median harkness]
  USCF_KASHDAN:
    <<: *us-chess
    name: US Chess Kashdan
    article: US Chess 34E7
    definition: 4 for each win, 2 for each draw and 1 for each loss over the board, added up.
    names: [kashdan]
  USCF_OPP_CUM:
    <<: *us-chess
    name: US Chess Cumulative of Opposition
    article: US Chess 34E9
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
    article: Olympiad Appendix 2.I
    only: teams
    definition: >-
      The sum of each opponent's match points times the game points scored against them, without
      the bye or, failing one, the opponent with the fewest match points.
    unconfirmed: that a defaulter who plays no more counts for the winner's own earlier match points
    names: [olympiad TB1]
  OLYMPIAD_BH:
    name: Olympiad Sum of Opponents' Match Points
    family: olympiad
    article: Olympiad Appendix 2.I
    only: teams
    definition: The sum of the opponents' match points, without the bye or, failing one, the lowest.
    unconfirmed: that byes and defaults count as they do in the Olympiad's first tie-break
    names: [olympiad buchholz, olympiad TB3]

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
