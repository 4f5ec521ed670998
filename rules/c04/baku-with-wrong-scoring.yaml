title: Baku acceleration is used with a scoring that it does not fit
severity: error
article: {2026-02: "C.04.7 1.1, 1.4.4", pre-2026: "C.04.7 (earlier C.04.5)"}
for: event
# Before 2026 a player's points had to be 1, ½ and 0. From then on, teams go by match points.
when: >-
  event.swiss and "baku" in (event.acceleration or "") | lower and (
  event.pairing_edition != "pre-2026" and (event.primary == "GP" or (event.match_scoring and (
  event.match_scoring.loss or event.match_scoring.win != 2 * event.match_scoring.draw))) if event.teams
  else event.scoring and (event.scoring.loss or event.scoring.win != 2 * event.scoring.draw
  or (event.pairing_edition == "pre-2026" and event.scoring.win != 1)))
at: event.places.acceleration
related:
  event.places.scoring: the scoring
message: >-
  Baku acceleration cannot be used
  {{ "when game points rank the teams" if event.teams and event.primary == "GP" else "with this scoring" }}
details: >-
  {{ "it needs a win worth two draws, and a loss worth nothing"
  if event.pairing_edition == "2026-02" else "until February 2026 it needed 1, ½ and 0" }}
help: Drop the acceleration, or change the scoring.
why: Baku's virtual points are a win and half a win, which must match the scores that players can have.
examples:
  bad:
    - regulations: |
        system: swiss
        acceleration: baku
        scoring: {win: 3, draw: 1, loss: 0}
      severity: error
      line: 2
      count: 1
    - regulations: |
        system: team-swiss
        acceleration: baku
        scoring: {primary: GP}
      severity: error
      line: 2
      count: 1
    - regulations: |
        system: swiss
        acceleration: baku
        scoring: {win: 2, draw: 1}
      date: 2025-06-01
      severity: error
      line: 2
      count: 1
  good:
    - "{system: swiss, acceleration: baku, scoring: {win: 2, draw: 1, loss: 0}}"
    - "{system: team-swiss, acceleration: baku, scoring: {win: 3, draw: 1, match_points: [2, 1, 0]}}"
    - {regulations: "{system: team-swiss, acceleration: baku, scoring: {primary: GP}}", date: 2026-01-31}
