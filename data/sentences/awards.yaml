# Why a prize goes to whom it does.
in-currency: "{amount} {currency}"
place: "{place:ordinal} place"
in-category: "{place:ordinal} in {category}"
point: "{n} point"
points: "{n} points"
part: "{amount} for {title}"

whole: The prize for {title}.
thing: "{thing}, for {title}, is not shared."
trophy: "{thing} for {title}, which follows the final order."
equal: "{among} on {points} share equally: {pot} / {among} = {result}."
hort: >-
  {among} on {points} share by Hort, half by place and half equally:
  {own} / 2 + {pot} / 2 / {among} = {result}.
level: "No tie-break parts {among} of them, so they divide their prizes: {pot} / {among} = {result}."
pool: "{among} on {points} pool their prizes (US Chess 32B3): {pot} / {among} = {result}."
capped: That is cut to {amount}, the largest prize that {name} could win alone.
excess: Another's share is capped, which adds {amount}.
passed-down-from-one: It passed down because {names:series and 3}, above, takes {what}.
passed-down: It passed down because {names:series and 3}, above, each take {what}.
larger: a larger prize
another: another prize

nobody-eligible: Nobody is eligible.
nobody-known: Nobody is known to be eligible.
too-few: Too few are eligible.
too-few-in-field: The field is too small.
all-have-one: Everybody who is eligible takes another prize.

detail.rating: rating
detail.sex: sex
detail.born: birth year
detail.federation: federation
detail.club: club
doubt.missing: >-
  The files give no {detail} for {names:series and 8}, who could take a prize in {category}.
doubt.unrated: >-
  The regulations do not say whether unrated players may win {category}, and
  {names:series and 8} could take a prize there.
doubt.tie: No tie-break parts {names:series and 8}, and a prize depends on their order.
doubt.play-off: >-
  A prize depends on the play-off between {names:series and 8}, whose result is not recorded.

# `explain`
heading: Prizes
wins: "{name} wins {what}."
wins-uncertain: "{name} wins {what}, though that is not yet certain."
wins-nothing: "{name} wins no prize."
may-win: "{name} wins no prize as things stand, but that is not yet certain."
so-far: "If the event ended now: {text}"
doubt-label: Uncertain
not-label: Not {name}
place-prizes: a place prize
out.rating: The rating of {rating} is outside its limits.
out.unrated: It is not open to unrated players.
out.rated: It is for unrated players.
out.sex-f: It is for women.
out.sex-m: It is for men.
out.born: The birth year {born} is outside its limits.
out.federation: It is not open to players of {federation}.
out.club: It is not open to players of {club}.
out.players: "{name} is not on its list."
lacks: The files give no {details:series or}.
unrated-unsaid: The regulations do not open it to unrated players.
one-only: Each takes one prize only, and {held} is worth at least as much as {passed}.
one-prize: Each takes one prize only.
spent: Its prizes have gone to others, or into their shares.
taken: Its prizes go to {names:series and 4}, higher in the standings.
last-paid: The last of them goes to {name}, who is {rank:ordinal} with {points}.
not-shared: That prize is not shared, so the tie-breaks decide.
past-shared-to: Only those down to {place:ordinal} place share.
under-minimum: A share would be under the minimum of {amount}.
