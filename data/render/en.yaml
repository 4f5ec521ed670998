# The words of `c07lint render`. Notation: docs/render.md.
plural: 0 if n == 1 else 1
decimal: "."
and: and
or: or
date: "{day} {month} {year}"
first_day: "1"
months: [January, February, March, April, May, June, July, August, September, October, November, December]
title: "{name}: Regulations"
untitled: Tournament Regulations
entry: "{name}: {text}"
points: ["{n} point", "{n} points"]
match_points: ["{n} match point", "{n} match points"]
game_points: ["{n} game point", "{n} game points"]
headings: {system: System, byes: Byes, tiebreaks: Tie-breaks, unrated: Unrated players, unplayed: Unplayed rounds, playoff: Play-off, remaining: Remaining ties, prizes: Prizes}
event:
  between: The tournament is held from {start} to {end}.
  "on": The tournament is held on {start}.
  starts: The tournament starts on {start}.
  ends: The tournament ends on {end}.
  rated: The tournament is FIDE rated.
  unrated: The tournament is not FIDE rated.
  norms: Title norms can be earned.
  no_norms: Title norms cannot be earned.
particulars:
  venue: Venue
  federation: Federation
  chief_arbiter: Chief arbiter
  time_control: Time control
system:
  swiss: The tournament is played under the Swiss system.
  round-robin: The tournament is played as a round robin.
  team-swiss: This team tournament is played under the Swiss system.
  team-round-robin: This team tournament is played as a round robin.
  one_cycle: Each pair meets once.
  cycles: Each pair meets {n} times.
  rounds: ["There is {n} round.", "There are {n} rounds."]
  players: ["{n} player takes part.", "{n} players take part."]
  teams: ["{n} team takes part.", "{n} teams take part."]
  boards: ["Matches are played on {n} board.", "Matches are played on {n} boards."]
pairing:
  dutch: Pairings follow the FIDE Dutch system.
  dubov: Pairings follow the Dubov system.
  burstein: Pairings follow the Burstein system.
  lim: Pairings follow the Lim system.
  team: Pairings follow the FIDE pairing rules for teams.
  berger: Pairings follow the Berger tables.
  other: "Pairings: {text}"
acceleration:
  none: Pairings are not accelerated.
  baku: Pairings are accelerated by the Baku method.
  unnamed: Pairings are accelerated.
  other: "Accelerated pairings: {text}"
scoring:
  games: A win scores {win}, a draw {draw} and a loss {loss}.
  matches: A won match scores {win}, a drawn match {draw} and a lost match {loss}.
  MP: The primary score is match points.
  GP: The primary score is game points.
byes:
  allocated: The pairing-allocated bye is worth {points}.
  half: Half-point byes may be requested.
  half_max: ["Each participant may request at most {n} half-point bye.", "Each participant may request at most {n} half-point byes."]
  half_until: Half-point byes are available up to and including round {n}.
  half_not_last: No half-point bye may be taken in the last round.
  half_not_in_last: No half-point bye may be taken in the last {n} rounds.
  no_half: Half-point byes are not allowed.
  full: Full-point byes may be granted.
  no_full: No full-point byes are granted on request.
ties:
  list: "Ties are broken by the following tie-breaks, in this order:"
  order: "Participants are ranked by the following criteria, in this order:"
  single: "Ties are broken by the following tie-break:"
  shared: Participants who are still tied share the place.
  play-off: Any remaining tie is decided by a play-off.
  lots: Any remaining tie is decided by drawing of lots.
  unrated: In tie-breaks that use ratings, unrated players count as rated {n}.
unplayed:
  reference: Unplayed rounds are treated according to the FIDE Tie-Break Regulations (C.07) in force on the first day of the tournament.
  reference_with_own: Unplayed rounds are treated according to the FIDE Tie-Break Regulations (C.07) in force on the first day of the tournament, apart from the organiser's provisions below.
  own: As the organiser's own provision under article 16.6 of C.07, {rule}.
  round_robin: Forfeits count as played games, except that all forfeits remain unplayed in rating-based tie-breaks, and forfeit losses in Type B tie-breaks (article 15.2).
  results-stand: The results of a participant who withdraws stand.
  cancel-under-half: The results of a participant who withdraws having played less than half of the games are cancelled in the standings.
adjusted_score:
  standard: an opponent's requested byes count as draws when that opponent is absent from all later rounds, and other unplayed rounds count as scored
  as-scored: an opponent's unplayed rounds count as scored, with no adjustment
  all-draws: every unplayed round of an opponent counts as a draw
dummy:
  capped: a participant's unplayed round counts as a game against a dummy opponent with the participant's own score, capped at the scheduled opponent's adjusted score for a forfeit, and at a draw's points times the number of rounds for a bye (article 16.4)
  own-score: a participant's unplayed round counts as a game against a dummy opponent with the participant's own score, without a cap
  virtual-opponent: a participant's unplayed round counts as a game against a virtual opponent who starts that round on equal points, takes the opposite result and draws all remaining rounds
  zero: a participant's unplayed round counts as a game against an opponent with zero points
  none: a participant's unplayed rounds add nothing to that participant's values
cut:
  absences-first: where a value is cut, the smallest contribution of a requested bye or forfeit loss goes first, unless it is below the value that would otherwise be cut
  lowest: where a value is cut, requested byes and forfeit losses have no priority
playoff:
  held: A play-off is provided for.
  place: A tie for place {places} is decided by a play-off.
  places: Ties for places {places} are decided by a play-off.
  before: The play-off takes precedence over the tie-breaks.
  after: The tie-breaks are applied before the play-off.
  format: Play-off format
  pairing_numbers: Play-off pairing numbers
  colours: Play-off colours
  time_control: Play-off time control
  schedule: Play-off schedule
prizes:
  place: Place {n}
  none: Prizes are not shared, and are awarded by final place.
  equal: Prizes are shared equally among participants on equal points.
  hort: Prizes are shared by the Hort system. Participants on equal points each receive half the prize for their own place and an equal share of the other halves.
  uscf: Cash prizes follow US Chess rule 32B. Participants on equal points pool the cash prizes that they could win, and share them equally.
  shared_to: Only those placed up to and including place {n} take part in the sharing.
  minimum: A participant outside the prize places takes part only if that share comes to at least {amount}.
  categories_whole: Category prizes go whole to the best placed in each category.
  things: Prizes in kind go whole to one winner, by the final standings.
  one: Each participant receives at most one prize, the larger.
  first_listed: Between prizes of the same value, the one listed first is awarded.
  several: A participant may win a prize in more than one list.
  trophy: a trophy ({name})
  trophies: Trophies follow the final standings, and come on top of any prize.
  category: Prizes in the category “{name}”
filters:
  all: open to all
  f: female players
  m: male players
  rating_below: rated under {below}
  rating_from: rated {least} or more
  rating_between: rated from {least} to {most}
  unrated: unrated players only
  also_unrated: unrated players included
  not_unrated: unrated players excluded
  born_from: born in {first} or later
  born_until: born in {last} or earlier
  born_between: born from {first} to {last} inclusive
  born_in: born in {first}
  federation: of the federation {names}
  club: of the club {names}
  players: only {names}
  number: no. {n}
modifiers:
  cut_name: "{name} Cut {n}"
  median_name: "{name} Median {n}"
  cut_lowest: The lowest value is left out.
  cut_round: The value of the earliest round is left out.
  cut_product: The contribution of the lowest-scoring opponent is left out (the smallest contribution, if several have that score).
  cut_highest: The highest value is left out too.
  cut_again: This cut is made {n} times.
  MP: It is calculated on match points.
  GP: It is calculated on game points.
  raised: The threshold is raised by {by}.
  lowered: The threshold is lowered by {by}.
  ascending: The lower value ranks higher.
  descending: The higher value ranks higher.
  fore: All games of the last round are taken as drawn.
  forfeits: For this value alone, a forfeit is entered against the scheduled opponent.
  divisor: The divisor is {n}.
tiebreaks:
  DE: Direct Encounter | the results of the games among the participants concerned
  WIN: Number of Wins | the rounds that brought as many points as a win, whether played or not
  WON: Number of Games Won | the games won over the board
  BPG: Number of Games Played with Black | the games played over the board with the black pieces
  BWG: Number of Games Won with Black | the games won over the board with the black pieces
  PS: Progressive Scores | the running score after each round, added up
  REP: Rounds one Elected to Play | the number of rounds, less half-point byes, zero-point byes and forfeit losses
  STD: Standard Points | the results counted as 1, ½ and 0, whatever the event's own scoring
  TPN: Tournament Pairing Number | the participant's final number in the starting list
  BH: Buchholz | the sum of the opponents' scores
  AOB: Average of Opponents' Buchholz | the average Buchholz of the opponents met over the board
  FB: Fore Buchholz | the sum of the opponents' scores, with all games of the last round taken as drawn
  SB: Sonneborn-Berger | the sum of each opponent's score times the points scored against that opponent
  KS: Koya System | the points scored against those who reached at least half the greatest possible score
  ARO: Average Rating of Opponents | the mean rating of the opponents met over the board, rounded
  TPR: Tournament Performance Rating | the opponents' mean rating, raised or lowered by FIDE's table for the percentage scored
  PTP: Perfect Tournament Performance | the lowest rating at which the score made over the board is expected
  APRO: Average Performance Rating of Opponents | the mean performance of the opponents met over the board, rounded
  APPO: Average Perfect Performance of Opponents | the mean perfect performance of the opponents met over the board, rounded
  RTNG: Rating | the participant's own rating
  BC: Board Count | each board's number times the points scored on it, added up, with the lower sum ranking higher
  TBR: Top Board Results | the points scored on the highest board on which the teams differ
  BBE: Bottom Board Elimination | the points of all boards but the last, with further boards removed from the bottom until the teams differ
  MPvGP: Secondary Score | whichever of match points and game points is not the primary score
  EMMSB: Extended Sonneborn-Berger | the sum of each opponent's match points times the match points scored against them
  EMGSB: Extended Sonneborn-Berger | the sum of each opponent's match points times the game points scored against them
  EGMSB: Extended Sonneborn-Berger | the sum of each opponent's game points times the match points scored against them
  EGGSB: Extended Sonneborn-Berger | the sum of each opponent's game points times the game points scored against them
  EDE: Extended Direct Encounter | the matches among the teams concerned, on the primary score and, where needed, on the secondary
  EDEBT: Extended Direct Encounter | {EDE}, with articles 12.1 and 12.2 of C.07 to separate two teams
  EDEBB: Extended Direct Encounter | {EDE}, with articles 12.1 and 12.3 of C.07 to separate two teams
  EDET: Extended Direct Encounter | {EDE}, with article 12.2 of C.07 to separate two teams
  EDEB: Extended Direct Encounter | {EDE}, with article 12.3 of C.07 to separate two teams
  SSSC: Scores and Schedule Strength Combination | the secondary score, plus the opponents' total of primary scores over a fixed divisor (article 13.4)
  PTS: Points | the points scored in the tournament
  MPTS: Match Points | the points for matches won and drawn
  GPTS: Game Points | the sum of the points of the team's players
  USCF_MM: US Chess Modified Median | {USCF_SOLKOFF}, without the lowest for a player above 50%, the highest for one below, and both for one on 50% (two values for one from nine rounds)
  USCF_SOLKOFF: US Chess Solkoff | the sum of the opponents' scores, their unplayed games counted as draws
  USCF_CUM: US Chess Cumulative | {PS}, less the points from unplayed games
  USCF_MEDIAN: US Chess Median | {USCF_SOLKOFF}, without the highest and the lowest (two of each from nine rounds)
  USCF_KASHDAN: US Chess Kashdan | 4 for each win, 2 for each draw and 1 for each loss over the board, added up
  USCF_OPP_CUM: US Chess Cumulative of Opposition | the sum of the opponents' cumulative values
  OLYMPIAD_SB: Olympiad Sonneborn-Berger | {EMGSB}, without the bye or, failing one, the smallest contribution among the opponents with the fewest match points
  OLYMPIAD_BH: Olympiad Sum of Opponents' Match Points | the opponents' match points added up, without the bye or, failing one, the lowest
