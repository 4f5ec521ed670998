# What a reader of computed standings must be told.
dropped: "{code} is dropped: {reason}"
not-computed: "{code} is not computed, and ties that reach it stand: {reason}"
barred: "{code} is computed as asked, but since March 2026 C.07 8 bars it from round robins"
unconfirmed: "{code} follows {article}, not C.07; unconfirmed: {doubt}"
after-round: the standings are those after round {round} of {rounds}
provisional: "the standings are provisional: {games:count game has/games have} no result yet, and count for no points"
unknown-results: "the standings are provisional: {games:count game has/games have} an unknown result, which counts {points:figure} for each player"
points-not-first: the list is the whole ranking order, so points do not come first
no-system: nothing tells the system, so unplayed rounds are treated as in a Swiss; see --system
fixed-pairings: unplayed rounds are treated as with pairings fixed in advance (C.07 15.2)
leavers-cancelled: "{names:series and 5} left before half-way, and those results are cancelled (C.05 6.6)"
leavers-stand: "{names:series and 5} left before half-way, and those results stand (C.05 6.6 is not applied)"
