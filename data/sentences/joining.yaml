# Why a file of a folder was checked alone.
ambiguous: >-
  {path} was checked alone, as it fits {others:series} equally well; name it with its own
  results to check them together
other-scores: >-
  {path} was checked alone: it lists the players of {others:series}, but with other scores or
  dates; name it with its results to check them together
no-games: '{path} was checked alone: no file of games in its folder has its players'
no-event: '{path} was checked alone: no results in its folder have its name and dates'
rivals: >-
  these regulations were checked alone, as {others:series} may as well be those of {file}
