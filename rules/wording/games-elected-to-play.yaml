title: Rounds one Elected to Play (REP) goes by its old name, GE
severity: warning
article: C.07 7.6
since: 2026-03-01  # sources differ on whether the 2024-08 edition had the new name
for: statement
when: statement.topic == "old-name" and statement.code == "REP"
one_per: event
message: Games one Elected to Play (GE) is now called Rounds one Elected to Play (REP)
details: only the name has changed, so no ranking does
help: Write `REP`.
wording: Rounds one Elected to Play (REP)
fix:
  - {replace: REP, in: key, safe: true}
  - {replace: REP, part: entry, when: statement.text | upper == "GE", safe: true}
  - {replace: "{{ wording }}", part: entry, safe: true}
  - replace: Rounds one Elected to Play
    find: '(?i)\bgames (?:one )?elected to play\b'
    safe: true
  - {replace: REP, find: '\bGE\b', safe: true}
why: >-
  C.07 no longer lists GE, so a player who looks it up, or a program that is given the code, may
  not find it. REP is the same count: the rounds, less requested byes and forfeit losses.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [BH/C1, GE]
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: swiss
        tiebreaks: [BH/C1, Games one Elected to Play]
      severity: warning
      line: 2
      count: 1
  good:
    - "{system: swiss, tiebreaks: [BH/C1, REP]}"
    - regulations: "{system: swiss, tiebreaks: [GE]}"
      date: 2026-02-28
