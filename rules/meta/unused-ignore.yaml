title: An ignore comment silences nothing
severity: note
for: ignore
when: ignore.tried and not ignore.used
message: "`{{ ignore.name }}` finds nothing here to ignore"
help: Remove it from the comment, or move the comment to the line that it is meant for.
why: A comment that outlives its finding will hide the next real one on that line.
examples:
  bad:
    - regulations: |
        system: swiss
        remaining_ties: shared  # c07lint: ignore[drawing-of-lots]
      severity: note
      line: 2
      count: 1
  good:
    - |
      system: swiss
      # c07lint: ignore[drawing-of-lots]
      remaining_ties: lots
