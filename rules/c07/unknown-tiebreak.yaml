title: An entry of the list names no tie-break
severity: error
article: C.07 4.1
for: tiebreak
when: tiebreak.fault.kind == "unknown"
one_per: tiebreak.text
message: "{{ tiebreak.fault.cause }}"
details: each entry must be one of C.07's (article 5), or be defined in the regulations
softened:
  when: tiebreak.origin == "prose"
  to: note
  because: it was read from prose, which may define it elsewhere
help: >-
  {% if tiebreak.origin == "regulations" and not tiebreak.fault.suggestion %}Use a code of C.07
  such as DE, BH/C1 or SB, or define your own: `{name: ..., definition: ...}`.{% else
  %}{{ tiebreak.fault.help }}{% endif %}
fix:
  replace: "{{ tiebreak.fault.suggestion }}"
  when: tiebreak.origin == "regulations"
why: >-
  The organiser chooses tie-breaks from article 5, or defines others in the regulations. An entry
  that is neither cannot be computed, by the arbiter or by a player who wants to check the table.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [DE, Bucholz]
      severity: error
      line: 2
      count: 1
    - regulations: |
        system: swiss
        tiebreaks: [DE, Youth]
      severity: error
      line: 2
      count: 1
  good:
    - "{system: swiss, tiebreaks: [DE, Buchholz Cut 1, bh-m1]}"
    - |
      system: swiss
      tiebreaks:
        - {name: Youth, definition: The younger player ranks higher.}
