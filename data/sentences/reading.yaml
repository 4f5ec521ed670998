# What the page says of a document: what was read in it, and what is made from it.
label.date: First day
label.end: Last day
label.system: System
label.tiebreaks: Tie-breaks
label.unrated: Unrated count as
label.rounds: Rounds
label.participants: Players or teams
label.cycles: Times each pair meets
label.rated: Rated by FIDE
label.norms: Title norms
label.pairing: Pairing system
label.acceleration: Accelerated pairings
label.scoring.win: Points for a win
label.scoring.draw: Points for a draw
label.scoring.loss: Points for a loss
label.scoring.primary: Teams are ranked by
label.byes.pairing_allocated: Points for the pairing-allocated bye
label.byes.half_point: Half-point byes
label.byes.half_point.max: Most half-point byes for a player
label.byes.half_point.last_round: Last round for a half-point bye
label.byes.full_point: Full-point byes
label.remaining_ties: Ties that remain
label.playoff: Play-off
label.playoff.places: Places with a play-off
label.playoff.before_tiebreaks: Play-off before the tie-breaks
label.playoff.format: Format of the play-off
label.playoff.colours: Colours in the play-off
label.playoff.time_control: Time control of the play-off
label.prizes.split: Sharing of prizes

choice.yes: 'yes'
choice.no: 'no'
choice.acceleration.none: 'no'
choice.acceleration.baku: by the Baku method
choice.acceleration.unnamed: yes, with no method named
choice.scoring.primary.MP: match points
choice.scoring.primary.GP: game points
choice.remaining_ties.shared: the place is shared
choice.remaining_ties.play-off: a play-off
choice.remaining_ties.lots: drawing of lots
choice.prizes.split.none: not shared
choice.prizes.split.equal: shared equally
choice.prizes.split.hort: by the Hort system
choice.prizes.split.uscf: by the US Chess method
not-stated: not stated

state.absent: Not found in the text.
state.unsure: Read without certainty. Compare it with the words.
state.unclear: The text speaks of this, but was not understood in full.
state.unread: The text was not understood, as its language is not known.
typed: Typed by you.
typed-value: '"{field}", {value}'
typed-over: 'Typed by you. The text has:'
from-results: The value comes from the other files.
not-used: read as {value}, which is not used
no-rating: a rule for unrated players, in which no rating was read
fallback: '{system}, on a condition'
list-for: 'For the {system}:'
a-list: 'One of several lists:'
empty-list: no tie-break after the score
entry.known: '{name} ({code})'
entry.vague: probably {name} ({code})
entry.own: a tie-break of the event's own, or one that was not understood
entry.fault: not understood

topic.lots-settle-ties: Lots settle ties
topic.virtual-opponent: A virtual opponent for unplayed rounds
topic.dummy-own-score: An unplayed round counts with the player's own score
topic.cites-article: It cites an article of FIDE's rules
topic.cites-edition: It cites an edition of FIDE's rules
topic.sb-cut-drops-opponent: How Sonneborn-Berger is cut
topic.forfeits-count-as-games: Forfeits count as games
topic.old-name: An old name of a tie-break
topic.no-fixed-list: The tie-breaks, or their order, are not fixed here
topic.list-elsewhere: The tie-breaks are in another document
topic.rematch-allowed: Two players may meet again
topic.bye-value-varies: The value of the bye varies

bad.count: '"{field}" must be a whole number, from 1.'
bad.points: '"{field}" must be a number, such as 1 or 0.5.'
bad.places: '"{field}" must be places, such as 1 or 1-3.'
bad.choice: Choose "{field}" from its list.
ends-before: The last day is before the first. Correct one of them.
half-a-scoring: Give the points for both a win and a draw.
impossible-scoring: A win must score, and be worth at least a draw, and a draw at least a loss.
term-alone: '"{term}" needs a yes under "{owner}". Choose that, or erase it.'

no-document: A regulations file is drafted only from a document or pasted text.
no-regulations: This event has no regulations.
no-system: The wording needs the system. Choose it in the field "System".
unknown-tiebreak: 'The wording needs every tie-break. {cause}. Correct the field "Tie-breaks".'
unwritable: 'These values cannot be worded together: {cause}.'
other-system: the text also names a {system}
category: the prize category "{name}", as it is not clear who may win it
prize-line: 'on prizes, not read or only in part: "{line}"'
no-list: tie-breaks, as no list was found in the text
compare: '"{field}" was read without certainty.'
no-value: '{field}, as the text gives no one clear value'
other-sections: every section but "{name}", which the results belong to
undefined: The tie-break "{name}" is named, but not defined. Add its definition.
typed-prizes: The prizes are those typed under "Prize list".
unplaced-prizes: the prizes typed under "Prize list", as it is not clear which section they are for
unplaced-in-file: >-
  The prizes typed under "Prize list" are not in this file, as it is not clear which section they
  are for. Download their own file there.
compare-prizes: The prizes were read from the text. Compare every amount and category.
made-up-section: this heading is not in the text, which has several lists and does not say whose each is.
stray: This does not apply to the event's system
own.text: Your own wording
own.document: Your own document
own.extra: Your further entries

language.en: English
language.de: Deutsch
language.es: Español
language.fr: Français
language.it: Italiano
language.pt: Português
language.ru: Русский
