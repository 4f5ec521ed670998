# What the page says around its form for prizes.
no-results: >-
  A prize list needs results or a table of standings. Add one under "Check an event".
empty: Type the prizes, and the list appears here.
mend: "There is no list yet: {fields:count field needs/fields need} mending."
mend-first: A field under "Prize list" needs mending first, as those prizes go into this too.
no-list-because: There is no list. {cause}

# Beside a field.
one-place: "{first:ordinal}: {prize}"
several-places: "{first:ordinal} to {last:ordinal}: {prize} each"
gap: An entry is missing between two commas or semicolons. For a place with no prize, write 0.
no-amount: '"{text}" is not an amount. Write it as 1500 or 12.50.'
two-amounts: '"{text}" could be {readings:series or}. Write it whole, or to the cent.'
one-or-two: >-
  "{text}" could be one prize or more. Write "{whole:series}" for one, or else "{parts}".
run-together: 'Put a semicolon between prizes, as in "{parts}".'
which-way: >-
  Is "{text}" {times} prizes of {each}? Then put the currency beside the amount. Otherwise write
  "{each} x {times}".
how-many: Give from 1 to {most} prizes.
amount-or-thing: >-
  "{text}" is not a plain amount. Write amounts as "500; 300". Put a thing with figures in quotes,
  such as "2 books", and what comes on top of money under "Trophies".
quoted-amount: '"{text}" looks like money. Write it as a plain amount, with no quotes.'
other-currency: '"{text}" is not in {currency}. Give every prize in one currency.'
bad-currency: Give a currency with no figures, such as EUR.
bad-place: Give a place as a whole number, such as 3.
bad-rating: Give a rating as a whole number, such as 1800.
bad-year: Give a year with four digits, such as 2008.
no-name: Give the category a name.
same-name: Another category has this name.
no-prize: Give the category a prize or a trophy.
no-filter: Say above who may win it, since its name limits nobody, or tick this box.
both: Untick this box, or erase the limits above.
no-rating-fits: No rating is within both limits.
no-year-fits: No year is within both limits.
semicolons: Put a semicolon between two players.
twice: "{name} is named twice."
too-early: The event is not finished, so there can be no play-off yet.
not-level: >-
  By the results, {names:series} cannot be in a play-off for {places:series or} place. Check the
  names, and the places played for.
against-points: A play-off cannot put a player above one with more points.

# Where the form's values come from.
in-section: "{file}, {section}"
typed-for: what you typed for {event}
left-out: "{name} ({prizes}): it is not clear who may win it, so add this category yourself."

# On the list.
typed: The prizes were typed on the page, not read from the files.
changed: The prizes of {source} were changed by what was typed on the page.
by-columns: "No tie-break list is given, so the published table's own columns are used: {codes}."
finish: "The play-off ended in this order: {names}."
as-stated: The prizes are those of {source}.
corrected: "Typed on the page, not read from the files: {values}."
drafted: The prizes were read from the text of {source}. Compare them with it.
drafted-in-part: >-
  The prizes were read from the text of {source}, but not all of its lines were. Compare them with it.
file-unread: One of this event's files could not be used, and the list may be wrong without it.

# In place of the sentences of the same names.
prizegiving.no-list: >-
  No tie-break list is given, so those on equal points count as level. Type it in the field
  "Tie-breaks", under "Check an event".
prizegiving.no-split: >-
  It is not stated whether those on equal points share, which matters to {names:series and 8}. Here
  they do not. Choose under "Players on equal points".
prizegiving.order-differs: >-
  The order in {file} is not the computed one, which this list follows: {moves:series and 4}.
prizegiving.not-compared: The order in {file} does not fit these results.
prizegiving.no-points-help: Add a table with points, or the results.

# The regulations file.
file-heading: "For the prize list, run: c07lint prizes {file}"
file-system: The files do not say which system was played. Correct `system` below.
file-edition: "No key states the edition that was chosen, so add: --edition {edition}"
saved: Keep {file} in one folder with {files:series}. Choose them together to have this list again.
save-pasted: Save the text that you pasted as pasted.txt.
other-edition: The file cannot hold the edition that you chose, and its first day gives {edition}.
other-list: "Take care: with those files alone, it gives another list than this one."
unusable: "Take care: it gives no list as it stands. {cause}"
