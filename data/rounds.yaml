# How a round may be typed into the calculator. Case does not matter, and a hyphen between two
# words is a blank.

# Results, by their names in `Result`. A figure follows a colon.
figures:
  win: ["1", "1.0"]
  draw: ["½", "1/2", "0.5", ".5"]
  loss: ["0", "0.0"]
# A sign follows the opponent's score, with or without a colon.
signs:
  win: [w]
  draw: ["=", d]
  loss: [l]
  forfeit win: ["+"]
  forfeit loss: ["-", "−", "–"]
# Words may also come before the score, with one of the `links` between.
words:
  win: [win, won, beat]
  draw: [draw, drew, drawn]
  loss: [loss, lost, lose]
  forfeit win: [forfeit win, win by forfeit, won by forfeit, win on forfeit, won on forfeit,
    default win, win by default, won by default, walkover win, won by walkover]
  forfeit loss: [forfeit loss, loss by forfeit, lost by forfeit, loss on forfeit, lost on forfeit,
    default loss, loss by default, lost by default, walkover loss, lost by walkover]
links: [against, over, to, with, v, vs, vs.]

# Rounds without an opponent.
byes:
  pairing-allocated bye: [u, bye, pab, pairing bye, pairing allocated bye, allocated bye]
  full-point bye: [f, fpb, full bye, full point bye, one point bye, 1 point bye]
  half-point bye: [h, half, hpb, half bye, half point bye, ½ bye, ½ point bye, 1/2 bye,
    1/2 point bye, 0.5 bye, 0.5 point bye]
  zero-point bye: [z, zpb, absent, zero bye, zero point bye, 0 point bye, not paired, unpaired,
    withdrawn, withdrew]
