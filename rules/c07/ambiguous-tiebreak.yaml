title: A name does not fix the calculation
severity: warning
article: C.07 4.1
for: tiebreak
when: (tiebreak.vague or tiebreak.fault.kind == "open-modifier") and not tiebreak.definition
message: >-
  {% if tiebreak.fault.kind == "open-modifier" %}{{ tiebreak.fault.cause }}
  {% else %}`{{ tiebreak.text }}` does not say exactly what is computed{% endif %}
details: >-
  {% if tiebreak.fault.kind == "open-modifier" %}C.07 allows the modifier, but gives it no single
  meaning here, so it is not computed
  {% elif tiebreak.family != "other" %}it is taken as {{ tiebreak.name }} ({{ tiebreak.code }}){% endif %}
help: >-
  {% if tiebreak.fault.kind == "open-modifier" %}{{ tiebreak.fault.help }}
  {% else %}Use the name or code of C.07, with the number of values to cut, as in "Buchholz Cut 1 (BH-C1)".{% endif %}
why: Programs and arbiters read such names in different ways, and so rank differently.
examples:
  bad:
    - regulations: |
        system: swiss
        text: "Tie-breaks: truncated Buchholz, Sonneborn-Berger."
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: team-round-robin
        tiebreaks: [KS/C1, "BWG:GP"]
      severity: warning
      line: 2
      count: 2
  good:
    - "{system: team-swiss, tiebreaks: [PS/M1, APRO/C1, 'BWG:MP']}"
    - "{system: round-robin, tiebreaks: [{name: KS/C1, definition: Koya without the worst result.}]}"
    - |
      system: swiss
      text: "Tie-breaks: Buchholz Cut 1, Sonneborn-Berger."
