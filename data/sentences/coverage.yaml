# What a report lists as checked.
keys: the regulations' keys
wording: the regulations' wording
listed: the results file's tie-break list
games: both sides of {done:count game}
paired_rounds: the pairings of {done:count round}
scores: "{done:count score}"
values: "{done:count tie-break value}"
order-whole: the order
order-points: the order by points
own_order: the order of {done} rows by their own figures
prizes: "{done:count prize}"

# How the published table was read.
by-game-points: game points rank the teams, since the table goes by them
list-from-columns: no tie-break list is given, so the table's own columns are used
matched-by: rows are matched by {ways:series}
columns-by-header: "columns by their headers: {columns}"
columns-by-legend: "columns by the legend: {columns}"
columns-by-list: "columns by the order of the list: {columns}"
columns-by-values: "columns by their values: {columns}"
no-header: (no header)

# Not checked, for lack of a file or a list.
no-regulations: "the regulations: none were given"
no-results: "the results and the standings: no results file was given"
no-table: "tie-break values: a results file holds none, and no table was given"
no-list: "the order of those on equal points: no tie-break list was given"
no-games: "the scores and tie-break values: no games go with the table; --results gives them"

# Not checked, as the standings cannot be compared with the games.
ranks-blank: "the standings: there is no published order to compare, as the results give no ranks"
ranks-by-group: >-
  the standings: there is no published order to compare, as the rank column may count within each
  group
ranks-by-number: >-
  the standings: there is no published order to compare, as the rank column only repeats the
  pairing numbers
ranks-by-rating: >-
  the standings: there is no published order to compare, as the rank column only repeats the order
  of the ratings
ranks-unrelated: >-
  the standings: there is no published order to compare, as the rank column has nothing to do with
  the points
round-under-way: >-
  the standings: there is no published order to compare, as the rank column counts byes or games of
  a round that is not over
other-event: "the published table: most of its rows match nobody in the results"
later-round: "the published table: the results end before round {round}"

# Not checked, as it was not understood.
scores-misread: "the published table: most scores differ from the games, so it was not understood"
points-misread: "the results file's points: most differ from the games, so they were not understood"
ranks-misread: "the order: too many ranks go against the points, so they were not understood"
column-misread: >-
  the column {header}: no reading of {tiebreak} gives most of its values, so it was not understood;
  --tiebreaks says what it holds
ties-misread: >-
  the order of those on equal points: the table's columns do not account for most of it, so it was
  not understood; --tiebreaks gives the list
order-misread: "the order: the ranks do not go by the scores, so they were not understood"

# Not checked, in part.
absent: "{number:count participant} not in the table: {names:series and 3}"
the-points: the points
the-ranks: the ranks
the-column: the column {header}
the-column-without-header: the column with no header
column-unknown: "{column}: nothing tells what it holds"
column-not-computed: "{column}: {reason}"
column-empty: "{column}: the table has no figures there"
column-blank: "{column}: blank for {names:series and 3}"
tiebreak-not-computed: "{code}, and the ties that reach it: {reason}"
missing-rounds: >-
  the ranks, and every value that rests on the untold rounds of {number:count participant}
contradictory-games: >-
  the ranks, and every value that rests on the contradictory games of {number:count participant}
listed-last: >-
  the places of {names:series and 3}: listed last with more points, as those who withdraw may be
open-ties: >-
  the order of {number:count pair} on equal points: the table's columns do not account for it

# Not checked, as the regulations' text does not give it.
uncertain: "whatever rests on {subjects:series}, which the text does not make certain"
no-system: "the ban on Buchholz in a round robin: the system is not known; --system gives it"
no-rounds: "the number of rounds, which a Swiss must announce: none was found in the text"
time-control: >-
  the ratings that the time control allows: the minutes of `{text}` could not be read; write them
  as in `90 min/40 moves + 30 min + 30 sec/move`
list-elsewhere: "the tie-break list: the text refers to another document for it"
playoff: >-
  the order of {names:series and 3}, which rests on the play-off;
  `playoff.finish` records how it ended
