# What may be read from prose without certainty.
tiebreaks: the tie-break list
system: the system
rounds: the number of rounds
start: the first day
end: the last day
name: the event's name
participants: the number of participants
cycles: the number of cycles
rated: whether the event is rated
norms: whether norms can be earned
pairing: the pairing system
acceleration: the acceleration
scoring: the scoring
byes: the rule on byes
withdrawals: the rule on withdrawals
playoff: the play-off
remaining_ties: the rule for remaining ties
unrated: the rule for unrated players
unplayed_rounds: the rule for unplayed rounds
prizes: the rule on prizes

rests-on: this rests on {subjects:series}, which the text does not make certain
