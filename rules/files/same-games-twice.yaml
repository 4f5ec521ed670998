title: Two files hold the same games
severity: note
for: resent
message: these are the same games as in {{ resent.other }}
help: Both files were checked. If they are one event, have only one of them rated.
why: >-
  A report that is sent again, perhaps under another name, would be rated twice. Two files count as
  the same if every player has the same opponents and results in both, whatever the event is called
  and however its players are numbered.
examples:
  bad:
    - results: |
        1: 2w1
        2: 1b0
      same_games_as: march/open.trf
      severity: note
      line: 0
      count: 1
  good:
    - results: |
        1: 2w1
        2: 1b0
