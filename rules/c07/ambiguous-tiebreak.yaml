title: A name does not fix the calculation
severity: warning
article: C.07 4.1
for: tiebreak
when: tiebreak.vague and not tiebreak.definition
message: "`{{ tiebreak.text }}` does not say exactly what is computed"
details: "{% if tiebreak.family != 'other' %}it is taken as {{ tiebreak.name }} ({{ tiebreak.code }}){% endif %}"
help: Use the name or code of C.07, with the number of values to cut, as in "Buchholz Cut 1 (BH-C1)".
why: Programs and arbiters read such names in different ways, and so rank differently.
examples:
  bad:
    - regulations: |
        system: swiss
        text: "Tie-breaks: truncated Buchholz, Sonneborn-Berger."
      severity: warning
      line: 2
      count: 1
  good:
    - |
      system: swiss
      text: "Tie-breaks: Buchholz Cut 1, Sonneborn-Berger."
