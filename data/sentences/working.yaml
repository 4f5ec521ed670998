# A working on one line.
nothing: nothing to add
with-cuts: "{sum}, with {cuts} cut"
and: " and "

# The steps on the way to a value. The step's figure follows each.
buchholz: Buchholz
fore-buchholz: Fore Buchholz
divisor: divided by
secondary-score: plus the secondary score
koya-limit: score that an opponent needs
average-rating: average rating, rounded
percentage: percentage scored over the board, rounded
rating-difference: rating difference for that percentage
points-played: points scored over the board
expected: expected at a rating of {rating}
no-points: with no points, the distance below the lowest opponent
unplayed-as-drawn: round {round} opponent's score, with {games:count unplayed game} counted as drawn
taken-off: taken off round {round} for the {result}
even-score: both ends are dropped, as the player's own score is exactly
plus-score: only the low end is dropped, as the player's own score is above
minus-score: only the high end is dropped, as the player's own score is below
opponent-unpaired: round {round} opponent's match points, with the opponent's {rounds:count unpaired round} as drawn
opponent-left: round {round} opponent played no more, so the team's own match points before that round
opponent-left-unpaired: >-
  round {round} opponent played no more, so the team's own match points before that round, with
  the opponent's {rounds:count unpaired round} as drawn

# What the members of a tied group are compared on.
mutual-points: points against each other
mutual-MP: match points against each other
mutual-GP: game points against each other
board-count: board count (lowest first)
board-count-in-match: board count (lowest first) in their match
on-board: points on board {board}
on-board-in-match: points on board {board} in their match
down-to-board: points down to board {board}
down-to-board-in-match: points down to board {board} in their match
