# A pairing list beside the results. Each refusal has its `-help`.
alone: This is a pairing list, which cannot be judged without the rounds before it
alone-help: 'Give it with one event''s TRF or crosstable, as in `c07lint check open.trf --pairings {name:argument}`.'
none: No pairings were found in this file
none-help: Give each board a line with White and then Black, by name or by starting number.
several: '{names:series} are each a pairing list for a round that {file} does not have'
several-help: Choose one with --pairings.
teams: '{file} is a team event, and pairing lists are read only for individual ones'
teams-help: Export the TRF again once the round is paired, and check that.
no-rounds: '{file} does not tell its rounds, so this list cannot be added as the next'
no-rounds-help: Give the event's TRF, or a crosstable by rounds.
other-players: Most boards of this list are not between players of {file}
other-players-help: Give the list of this section alone, with White and then Black on each line.
already-filed: This list is for round {round}, which {file} already has
already-filed-help: Check that file alone, or give results that end before round {round}.
too-far: This list is for round {round}, but the next round of {file} is {next}
too-far-help: Give results that have every earlier round.
count: This list announces {declared:count pair}, but has {rows}
count-help: It may have been cut short. Save it again.
unknown-name: No player in {file} is called `{name}`
unknown-name-help: Correct the name, or add a late entrant to the results.
similar: Did you mean `{name}`?
unknown-number: No player in {file} has the starting number {number}
unknown-number-help: Correct the number, or add a late entrant to the results.
no-numbers: '{file} has no starting numbers, so {number} could be anybody'
no-numbers-help: Give the list by name, or the event's TRF.
ambiguous: '`{name}` could be {names:series or 6}'
ambiguous-help: Add the given name, the rating or the starting number.
no-opponent: '`{name}` has no opponent on this line'
no-opponent-help: Add the opponent after a dash, or `bye` or `not paired`.
unread-line: This line is not a board
unread-line-help: Write the starting numbers alone, as in `4 - 9` or `7 bye`.
too-many: This line names more than two players
too-many-help: Give each board a line of its own.
twice: '{name} is in this list twice'
twice-help: The other place is {other}. A player has one board or one bye.

# Notices
read: round {round} is taken from the pairing list {file}, as paired and not yet played
filed: '{path} was not used: {file} already has its round'
had-bye: '{name} is paired in round {round}, although {file} enters a bye for it'
byes: the list has {byes} byes and does not say which of them the pairing allocated
unread: 'the new round: its pairing list could not be used'
