title: The standings of a round robin count the games of somebody who left early
severity: {warning: event.withdrawals == "cancel-under-half", note: true}
article: C.05 6.6
for: leaver
when: event.withdrawals != "results-stand"
message: >-
  the standings count the results of {{ leaver.name }}, who played {{ leaver.played }} of
  {{ leaver.scheduled | count("game") }}
details: &basis >-
  {{ "the regulations cancel the results of whoever leaves with under half played"
  if event.withdrawals else "nothing says whether this article applies, so the results stand" }}
summary:
  message: the standings count the results of {{ matches | length }} participants who left early
  details: *basis
help: >-
  {{ "Rank the others without those games, and keep the games in the file for rating."
  if event.withdrawals else "Say in the regulations which holds, with `withdrawals`." }}
advice: >-
  {{ "Rank the others without those games, and keep the games in the file for rating." if
  event.withdrawals else "Say in the regulations whether the games of a player who withdraws
  count." }}
why: >-
  Those who met the leaver had to play for their points, and the rest were given them. FIDE's
  general regulations take all of these games out of the standings, unless the event decides otherwise.
examples:
  bad:
    - regulations: "{system: round-robin, withdrawals: cancel-under-half}"
      results: &leaver |
        1: 4w0 2w1 3b= rank=2
        2: 3w= 1b0 4w+ rank=3
        3: 2b= 4b+ 1w= rank=1
        4: 1b1 3w- 2b- rank=4
      severity: warning
      line: 4
      count: 1
  good:
    - regulations: "{system: round-robin, withdrawals: results-stand}"
      results: *leaver
