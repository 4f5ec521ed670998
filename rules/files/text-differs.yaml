title: The keys of the regulations and their own text disagree
severity: warning
for: mismatch
message: "`{{ mismatch.key }}` is {{ mismatch.stated }}, but the text says {{ mismatch.written }}"
details: the check goes by the key
related:
  mismatch.key_span: the key
help: Players read the text, so correct whichever is wrong.
why: A check of the keys is worth nothing if the published wording says something else.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [BH/C1, SB]
        text: Ties are broken by Sonneborn-Berger, then Buchholz.
      severity: warning
      line: 3
      count: 1
    - regulations: |
        system: swiss
        text: The event is a single round robin.
      severity: warning
      line: 2
      count: 1
  good:
    - |
      system: swiss
      tiebreaks: [BH/C1, SB]
      text: Ties are broken by Buchholz Cut 1, then Sonneborn-Berger.
