# A published prize list that cannot be read.
none: No prizes were found in this file
strangers: Too many names in this prize list match no single participant
strangers-help: Check that the list and the results are of the same event and section.
none-help: A prize list is a table with the winners' names, as the results spell them, and their amounts.
ambiguous: "`{text}` can be read in two ways"
ambiguous-help: Write it with no thousands separator, and with at most two decimals.
cut: "`{text}` could be one amount or two cells"
cut-help: Put the amount in quotation marks, or write it without a comma.

# What was not checked.
unread: "the prize list: its file could not be read"
no-prizes: "the prize list: no regulations state the `prizes`"
no-standings: "the prize list: there are no sound results or standings to work the prizes out from"
not-final: "the prize list: the last round is not finished"
misread: "the prize list: too little of it fits, so it may have been misread"
uncertain: "the prizes of {names:series and 6}: {why}"
unclear: "the prizes of {names:series and 6}: a name or an amount in the list was not understood"
left-out: "who gets {things:series}: the prize list does not say"
absent-places: "the place prizes: the list has none of them"
absent-categories: "the category prizes: the list has none of them"
absent-money: "the prize money: the list has no amounts"

# What gives the list: a fair reading...
unstated-equal: those level on points share equally, and `split` is not stated
unstated-hort: those level on points share by Hort, and `split` is not stated
unstated-uscf: those level on points pool as in US Chess, and `split` is not stated
to-last-prize: only those up to the last prize share, and `shared_to` is not stated
lapses: a prize that its winner gives up for a larger one lapses, and does not pass down
unshared: a category prize is compared with a player's own place prize, not with the share
uncapped: a share may exceed the largest prize that its winner could take alone
nested: those who leave a pool bring in the prizes of the classes below theirs
halves: of two equal class prizes, half of each is pooled
published-order: the prizes follow the published standings, not the recomputed ones

# ...or a mistake.
split-none: nothing is shared, against `split`
split-equal: those level on points share equally, against `split`
split-hort: those level on points share by Hort, against `split`
split-uscf: those level on points pool as in US Chess, against `split`
several: a player may win several prizes, against `one_per_player`
only-one: a player wins only one prize, against `one_per_player`
no-limit: everybody on the score shares, against `shared_to`
no-minimum: small shares are paid, against `minimum`
