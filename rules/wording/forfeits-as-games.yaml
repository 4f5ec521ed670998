title: A round robin counts forfeits as games, with no exceptions
severity: warning
article: C.07 15.2
since: 2026-03-01
for: statement
# A game against a dummy or a virtual opponent is the Swiss rule, whatever the system.
when: >-
  statement.topic == "forfeits-count-as-games" and not statement.excepted and not statement.swiss
  and "dummy-own-score" not in statement.topics and "virtual-opponent" not in statement.topics
one_per: event
message: '"forfeits count as games" lacks the two exceptions of March 2026'
details:
  - in a round robin they are still games for direct encounter, Sonneborn-Berger and Koya
  - but every forfeit is unplayed for the rating tie-breaks (10), and a forfeit loss for Type B (7)
help: Add the exceptions, or remove the sentence and leave forfeits to C.07.
wording: >-
  In a round robin, forfeits count as games, except that all forfeits remain unplayed for
  rating-based tie-breaks, and forfeit losses remain unplayed for tie-breaks based on the player's
  own results (C.07, Article 15.2).
fix: {replace: "{{ wording }}", part: sentence, in: prose}
why: >-
  Until February 2026 a forfeit in a round robin was an ordinary game for every tie-break. The
  sentence is now incomplete, not abolished. It changes a figure only if the list has a rating
  tie-break or one of Type B, but it is a trap for whoever next edits the list.
examples:
  bad:
    - regulations: |
        system: round-robin
        text: Forfeits are treated as played games in all tie-breaks.
      severity: warning
      line: 2
      count: 1
  good:
    - |
      system: round-robin
      text: >
        Forfeits are treated as played games, except that they remain unplayed for rating-based
        tie-breaks, and forfeit losses remain unplayed for Type B tie-breaks.
    - |
      system: swiss
      text: For the direct encounter, forfeits count as played games.
