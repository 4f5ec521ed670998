title: An ignore comment names no rule
severity: warning
for: ignore
when: not ignore.known
message: >-
  {% if ignore.name %}there is no rule named `{{ ignore.name }}` to ignore
  {% else %}this ignore comment names no rule{% endif %}
help: >-
  {% if ignore.suggestion %}Did you mean `{{ ignore.suggestion }}`?
  {% else %}Write `c07lint: ignore[rule-name]`, with a name that `c07lint rule` lists.{% endif %}
advice: Correct the comment, or remove it.
why: A comment with a misspelt name silences nothing, although its author believes that it does.
examples:
  bad:
    - regulations: |
        system: swiss
        remaining_ties: lots  # c07lint: ignore[drawing-lots]
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: swiss
        remaining_ties: lots  # c07lint: ignore
      severity: warning
      line: 2
      count: 1
  good:
    - |
      system: swiss
      remaining_ties: lots  # c07lint: ignore[drawing-of-lots]
