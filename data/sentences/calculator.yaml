# What the calculator says of the rounds that are typed.
empty: >-
  Give each round as the opponent's final score, a colon and the result, as in
  `2.5:1 3:= 2:1 3.5:0`.
too-many: That is more than {most} rounds, which is the most.
ambiguous: >-
  From round {round} there are two ways to read this: as `{first}`, or as `{second}`. Put a semicolon between the
  rounds.
not-understood: "Round {round}, `{text}`, is not understood: {fault}."
fault.no-score: it needs the opponent's final score as well, as in `3.5:{text}`
fault.no-result: a colon and the result must follow the opponent's score, as in `{score}:1` or `{score}:draw`
fault.bye: a bye has no opponent, so write `{result}` alone
fault.score: the opponent's score comes before the colon, as in `3.5:1`, `3,5:1` or `3½:1`
fault.result: >-
  `{result}` is not a result. Write 1, = or 0, or win, draw or loss; for a forfeit, + or -, or
  `won by forfeit` or `lost by forfeit`
fault.other: >-
  write the opponent's final score, a colon and the result, as in `3.5:1` or `3.5:win`. A round
  without an opponent is `bye`, `half-point bye`, `full-point bye` or `absent`

# What cannot be. The sums are given all the same.
check: "Check {where}: {remark}."
remark.fraction: a score goes in half points
remark.high: >-
  nobody scores more than {rounds} in {rounds:count round}, so a score may be mistyped or a round
  missing
remark.low-win: an opponent who won this game has at least 1 point
remark.low-draw: an opponent who drew this game has at least 0.5
remark.high-game: >-
  an opponent who dropped points in this game cannot have so many from {rounds:count round}, so a
  score may be mistyped or a round missing
remark.second-bye: >-
  nobody gets the pairing-allocated bye after an earlier one or a win by forfeit (C.04.1); a bye on
  request is a half-point bye or an absence
remark.round-robin-bye: a round robin has no byes that score, and a free round is given as `absent`
