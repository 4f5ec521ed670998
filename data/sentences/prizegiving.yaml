# What `c07lint prizes` says around the awards.
not-regulations: This file states no prizes
not-regulations-help: >-
  They stand in a regulations file. Run `c07lint prizes regulations.yaml --{option} {path:argument}`.
none: These regulations name no prizes
none-help: "Add them, as in `prizes: {{currency: EUR, places: [500, 300, 200], split: equal}}`."
none-in-document-help: >-
  Amounts are taken only from a regulations file. Draft one with `c07lint init --from {path:argument}`.
no-standings: These regulations name neither results nor standings
no-standings-help: >-
  Add `results: FILE` or `standings: FILE`, or give one with --results or --standings.
no-ranks: This table ranks nobody
no-ranks-help: Give the final standings, with a column of ranks.
no-points: This table has no points, so it does not show who shares a prize
no-points-help: Add a column `Points`, or give the results with --results.

computed: "By the standings computed after {rounds:count round}, under C.07 {edition}"
published: By the order published in {file}, which is not checked against any games

scattered: The ranks in {file} do not follow its own scores.
inverted: "The order in {file} goes against its own figures: {pairs:series and 3}."
above: "{above} stands above {below}"
impossible: "{file} gives {names:series and 5} a figure that no games could give."
blank-points: "{file} gives no points for {names:series and 5}."

unfinished: The event is not finished. These are the prizes if it ended now.
unread: "A file was not used. {place}: {cause}."
games-unread: "The games in {file} were not used. {cause}."
no-list: No tie-break list is given, so those on equal points count as level. Add `tiebreaks`.
no-split: >-
  The regulations do not say whether those on equal points share, which matters to
  {names:series and 8}. Here they do not. State `split` under `prizes`.
order-differs: >-
  The order in {file} is not the computed one, which this list follows: {moves:series and 4}.
  `c07lint check` shows why.
move: "{name} is {computed:ordinal} (not {published:ordinal})"
not-compared: The order in {file} does not fit these results. `c07lint check` shows why.
against-playoff: >-
  The order in {file}, which this list follows, is not the play-off's: {names:series}.
listed-last: "{file} puts {names:series and 5} below lower scores, and this list follows it."
by-rows: "{file} has no ranks, so the order of its rows is taken for the standings."
skipped: >-
  {file} has nobody in {place:ordinal} place, so those below move up here. If rows are missing, the
  list may be wrong.
unranked: "No rank in {file}, and so no prize: {names:series and 5}."
earlier-table: The order in {file} is that after round {round}, and was not compared.
rounding: Rounded as shown, the amounts add up to {shown}, not {paid}.
