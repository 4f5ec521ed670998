# Why a tie-break has no values. Each can follow "because".
unknown: it is not a tie-break that c07lint can compute
for-teams: it is for teams, and this is an individual event
for-individuals: it is for individuals, and this is a team event
gaps: the file does not tell every round of {participants:count participant}
ratings: the crosstable gives no ratings
pairing-numbers: the crosstable gives no pairing numbers
colours: the crosstable gives no colours
game-points: the crosstable gives match points, but no game points
round-order: a grid does not give the order of the rounds
adjusted-scores: a grid does not say in which rounds the unplayed games fell
open-games: an unfinished grid does not tell a postponed game from one not yet due
unrated: "{participants:count participant is/participants are} unrated and no rating is set for them (C.07 10)"
boards: the results on each board are not given
divisor: its divisor rounds to 0; set one with /Kn
column: nothing tells what that column of the published table holds
