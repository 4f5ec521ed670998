# What a working says of the published standings.
heading: Published and recomputed
from-columns: the tie-breaks are taken from the columns of the published table
not-compared: the published table could not be compared with these results

place.differs: "The published place of {name} is {published:ordinal}, but the results give {computed}."
place.lawful: >-
  The published place of {name} is {published:ordinal}, and the results give {computed}; another
  lawful reading of the rules gives the published one.
place.open: "The published place of {name} is {published:ordinal}, which the computed {computed} allows."
place.unchecked: >-
  The published place of {name} is {published:ordinal}, and here it is {computed}; the published one
  could not be checked.
place.allowed: >-
  The published place of {name} is {published:ordinal}, and here it is {computed}; that is not
  counted as a fault, as a table may leave some out, number ties otherwise or follow a play-off.

figures: "For {name}, what is published differs on {figures:series}."
value.differs: "Published for {name}: {published}, where the results give {computed}."
value.lawful: >-
  Published for {name}: {published}, where the results give {computed}. Another lawful reading of
  the rules gives the published figure.
outside: "Published column: {name}"
outside-note: It is not in the list of tie-breaks, so it decides no place.
known: "The value of {name} is known all the same, since no unrated player's rating changes it."
