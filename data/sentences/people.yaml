# The page's list of those to compare a participant with.
rival: "{place}: {name}, {points}"
same-score: On the same score
other-scores: On other scores
