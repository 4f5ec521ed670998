# Whether the round just paired can be posted
ready: "Round {round} can be posted ({state})."
blocked: "Do not post round {round} as it stands ({state})."
review: "Round {round} needs the arbiter's decision before it is posted ({state})."
unchecked: "Round {round} is not cleared for posting, as it could not be checked in full ({state})."
unplayed: "{games:count game}, not yet played"
under-way: "{waiting} of {games:count game} not yet played"
contradictory: the two sides of a game in this round contradict each other

# What was checked, and assumed
swiss: the basic rules of a Swiss, and that nobody is left out
round-robin: the schedule of the round robin
replayed: the Dutch system's pairing
away: "taken as withdrawn, absent or on a requested bye: {names:series and 8}"
board-order: boards are numbered in FIDE's order, as the file gives no numbers

# What was not
no-replay: "whether the Dutch system gives these boards: --replay checks it"
own-system: whether the event's pairing system gives these boards
replay-skipped: "whether the Dutch system gives these boards: the replay was skipped"
unheard: "the rules that are switched off or silenced: {rules:series and 3}"
doubtful: the pairings of those whose games are contradictory or missing
unread: what stands in a file that was not read, or on a player's line that is missing
no-schedule: "the schedule: it needs the pairings of a whole cycle"
no-colours: "the colours of {names:series and 3}: the file does not give them all"
last-round: >-
  the colours of topscorers, which are lawful only in the last round: no file gives the number of
  rounds
