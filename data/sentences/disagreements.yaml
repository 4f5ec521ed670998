# Who says it.
option: --tiebreaks
regulations: the regulations
prose: the regulations' text
results: the results file
table: the table

# What it says.
system: a {system}
system-with-reason: a {system} ({reason})
rounds: "{rounds:count round}"
scoring: "{scoring.win:figure}-{scoring.draw:figure}-{scoring.loss:figure}"
primary: "{score} first"
bye: a pairing-allocated bye worth {points:figure}
no-tiebreak: no tie-break
