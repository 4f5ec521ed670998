title: A team Swiss does not say which score ranks
severity: note
article: C.04.6 1.2
since: 2024-08-01
for: event
when: event.has_regulations and event.swiss and event.teams and not event.primary
at: event.places.system
message: the regulations name neither match points nor game points as the primary score
details: match points then rank the teams
help: "State it with `scoring: {primary: MP}`."
advice: Say in the regulations whether match points or game points rank the teams.
wording: Teams are ranked by match points.
why: The regulations name the primary score, and C.04.6 falls back on match points.
examples:
  bad:
    - regulations: |
        system: team-swiss
      severity: note
      line: 1
      count: 1
  good: ["{system: team-swiss, scoring: {primary: MP}}", "{system: team-swiss, tiebreaks: [GPTS, MPTS]}"]
