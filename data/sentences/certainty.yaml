# What may be read from prose without certainty.
tiebreaks: the tie-break list
system: the system
rounds: the number of rounds
start: the first day
key: "`{key}`"

rests-on: this rests on {subjects:series}, which the text does not make certain
