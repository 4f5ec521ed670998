title: The text cites article 14.6, a number that C.07 no longer has
severity: warning
article: C.07 14
since: 2026-03-01
for: statement
when: statement.topic == "cites-article" and statement.article == "14.6"
one_per: event
message: C.07 has had no article 14.6 since March 2026
details: the sentence, which makes modifiers subject to article 16, remains without a number
help: Cite article 14 for the modifiers, and article 16 for unplayed rounds.
wording: >-
  Cuts and medians are applied as in Articles 14 and 16 of the FIDE Play-Off and Tie-Break
  Regulations (C.07).
fix: {replace: "14", find: '14\.6', safe: true}
why: >-
  The rule is unchanged, but a player or an appeals committee who looks up the number finds
  nothing there.
examples:
  bad:
    - regulations: |
        system: swiss
        text: Cuts follow Article 14.6 of the FIDE Tie-Break Regulations.
      severity: warning
      line: 2
      count: 1
  good:
    - "{system: swiss, text: Cuts follow Article 16.5 of the FIDE Tie-Break Regulations.}"
    - regulations: "{system: swiss, text: Cuts follow Article 14.6 of C.07.}"
      date: 2026-02-28
