# Opening files, and putting an event together from them.

# Files added to the page

# Why this system and this edition
system-chosen: chosen with --system
system-stated: the regulations say so
edition-chosen: chosen with --edition
no-date: no date is given, so today's rules apply
today: today's rules
starts-ambiguously: starts on {days:series or}; the date is ambiguous, and --date settles it
starts: starts on {days:series or}
unknown-language: 'the wording of the regulations: its language is not one that c07lint reads'

# Files. {file} is `this-file` or `named-file`
named-file: '`{path}`'
this-file: This file
not-ordinary: '{file} is not an ordinary file'
too-large: '{file} is larger than the limit of 50 MB'
missing: '{file} does not exist'
cannot-open: '{file} cannot be opened: {reason}'
unrelated: This is not a tournament's file
unrelated-help: c07lint reads regulations (YAML or a document), TRF files and tables.
no-document: This is not a text document
no-document-help: c07lint reads DOCX, ODT, PDF, HTML, Markdown and plain text.
no-results: This file holds no results
no-results-help: Give the event's TRF or table.
bad-path: '`{path}` is not a usable path'
outside: '`{path}` lies outside both the regulations'' folder and the current one'
outside-help: Move the file, or give it with --results or --standings.
cannot-open-folder: 'This folder cannot be opened: {reason}'
crashed: The check of this file crashed, or ran out of memory
several-events: --results, --standings, --pairings and --prize-list need one event, not {events}.
not-added: These regulations name `{path}`, which has not been added
not-added-help: Add it to the files above.
several-sections: --results and --standings need one event, not {sections} sections.
section-unmatched: The file of this section holds {events} events, and `{name}` singles out none
section-unmatched-help: 'Name the section as that file does: {names:series or 10}.'
not-used: '{path} was not used: {other} gives the same games'
no-games: This table holds no games
no-games-help: Give the event's crosstable or TRF.
no-standings: This file holds games, but no standings
no-standings-help: Use --results.
table-chosen: 'of the {tables:count table} in {file}, `{section}` is checked: its names fit the participants
  best'

# What was not checked
games-not-found: 'the results, and so the table: {reason}'
unread-regulations: 'the regulations: their file could not be read'
unread-results: 'the results: their file could not be read'
unread-standings: 'the standings: their file could not be read'
unread-document: 'the wording of the regulations: its file could not be read'
unread-games: 'the results: the games of the crosstable could not be read'

# Options
bad-system: '`{given}` is not a system. Choose {systems:series or}.'
negative-rating: The rating for unrated players cannot be negative.
bad-round: The first round is round 1.
bad-date: '`{given}` is not a date. Write it as 2026-06-01.'
two-dates: '`{given}` could be {days:series or}. Name the month, or write it as {day}.'
no-sections: This event has no sections.
choose-section: 'Choose a section with --section: {names:series or}.'
no-such-section: There is no section `{wanted}`. Choose {names:series or 40}.
ambiguous-section: '`{wanted}` fits several sections. Choose {names:series or}.'

# The notice of what was read from the regulations' prose
understood: 'understood from the text ({language}): {values}'
understood-nothing: 'understood from the text ({language}): nothing'
not-found: 'not found in the text: {keys:series}'
unsure: 'read without certainty, so compare with the text: {keys:series}'
unsettled: 'the text gives no one clear value for: {keys:series}'
with-fallback: '{system} (on a condition, {fallback})'
section-governs: of the document's sections, `{name}` fits this event, and only that is checked
as-typed: as typed
main-section: Main event
general-section: General clauses
key.tiebreaks: tie-breaks
'true': 'yes'
'false': 'no'
empty-list: none
list-for-system: 'tie-breaks for the {system}: {codes}'
list: 'tie-breaks: {codes}'
key.system: system
key.rounds: rounds
key.participants: participants
key.cycles: cycles
key.start: first day
key.end: last day
key.rated: rated
key.norms: norms
key.pairing: pairing
key.acceleration: acceleration
key.scoring.win: a win
key.scoring.draw: a draw
key.scoring.primary: primary score
key.byes.pairing_allocated: pairing-allocated bye
key.byes.half_point: half-point byes
key.byes.half_point.max: at most
key.byes.half_point.last_round: until round
key.byes.full_point: full-point byes
key.playoff: play-off
key.remaining_ties: remaining ties
key.unrated: rule for unrated players
key.prizes.split: sharing of prizes
