# What the page says.
typed: "typed on the page, not read from the files: {values}"
typed.date: the first day, {value}
typed.edition: the edition, {value}
typed.system: the system, {value}
typed.tiebreaks: the tie-breaks, {value}
typed.unrated: the rating of unrated players, {value}
see-working: For the working, choose the name in the standings below.
bad-rating: The rating for unrated players must be a whole number.
check-again: Check the files again first.
events: "{events:count event} checked."
sections: "{events:count section} checked."
problems: There is a problem with {files:count file}.
nothing: Nothing here is a tournament's regulations, results or standings.
