checked: the fields of the rating report

# What the check of a rating report left out.
no-trf: "the rating report: no TRF is among the event's files"
no-list: >-
  whatever needs FIDE's rating list or the date of registration: the IDs and details of players,
  the licences of arbiters, and whether the event was registered in time
no-start: >-
  FIDE IDs, ratings, lateness and the other rating rules that apply from a date: the first day is
  not known; --date gives it
not-submitted: "whether the report is late: --submitted gives the day on which it is sent"
no-end: "whether the report is late: the last day is not known"
no-time-control: "the rating rules on time: no time control could be read"
no-round-dates: "the amount of play in a day: not every round has a clear date"
in-progress: "missing results from round {round} on: the event may still be in progress"
