title: A tie-break for teams is used in an individual event
severity: error
article: C.07 12, 13
for: tiebreak
# A document that names a Swiss may not have said, in a way that was understood, that it is for teams.
when: >-
  tiebreak.for_teams and not tiebreak.teams and (tiebreak.swiss or tiebreak.round_robin)
  and tiebreak.origin != "prose"
message: "{{ tiebreak.name }} is for teams, and this is an individual event"
softened:
  - when: event.day < "2024-04-01"
    to: warning
    because: this article binds every rated event only from April 2024
  - when: not event.system_declared
    to: warning
    because: no file says that individuals play
help: "Remove it; or, if teams play, write `system: team-{{ tiebreak.system }}`."
advice: Remove it from the list; or, if teams play, say so in the regulations.
why: Match points and boards do not exist for individuals, so it cannot be computed.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [EDE]
      severity: error
      line: 2
      count: 1
    - regulations: |
        system: swiss
        tiebreaks: ['BH:GP']
      severity: error
      line: 2
      count: 1
  good:
    - "{system: team-swiss, tiebreaks: [EDE]}"
    - "{system: team-swiss, tiebreaks: ['BH:GP']}"
    - "{system: swiss, tiebreaks: [DE]}"
