# Changes of place and of prize.
place: "{first:ordinal}"
shared-place: "{first:ordinal} to {last:ordinal}"
placed: "{name} is {place}"
misplaced: "{name} is {place}, not {published:ordinal}"
swap: "places {first} and {second} swap: {one}, {other}"
more-places: and {number:count more place changes/more places change}
keeps-place: "{name} keeps the place"
with-prize: "{change} (prize {due}, not {paid})"
with-prize-in-currency: "{change} (prize {currency} {due}, not {paid})"
no-prize-changes: no prize changes

# Why the order, or a column, should be another.
ahead-on-points: "{higher} is ahead of {lower} on points, {own:figure} against {other:figure}"
ahead-on-value: "{higher} is ahead of {lower} on {tiebreak}, {own:figure} against {other:figure}"
ahead-on-tiebreak: "{higher} is ahead of {lower} on {tiebreak}"
ahead-on-playoff: "{higher} is ahead of {lower} by the play-off"
holds-another: "{header} holds {found}, not {expected}"

# Labels of related places.
in-table: in the table
in-results: in the results
same-in-results: the results file has the same figure
rightly: rightly {place:ordinal}
by-our-reading: "{place:ordinal} by c07lint's own reading"
