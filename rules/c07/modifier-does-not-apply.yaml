title: A modifier does not fit its tie-break
severity: {error: tiebreak.origin != "prose", warning: true}
article: C.07 14
for: tiebreak
when: tiebreak.fault.kind == "modifier"
message: "{{ tiebreak.fault.cause }}"
softened:
  - when: event.day < "2024-04-01"
    to: warning
    because: this article binds every rated event only from April 2024
help: "{{ tiebreak.fault.help }}"
fix: {replace: "{{ tiebreak.fault.suggestion }}", safe: false, when: tiebreak.origin == "regulations"}
why: A cut needs a sum to cut from, and a limit a threshold. Programs ignore what does not fit.
examples:
  bad:
    - regulations: |
        system: swiss
        tiebreaks: [WIN/C1]
      severity: error
      line: 2
      count: 1
    - regulations: |
        system: swiss
        tiebreaks: [WIN/C1]
      date: 2019-06-01
      severity: warning
      line: 2
      count: 1
  good:
    - "{system: swiss, tiebreaks: [STD/C1]}"  # a sum, where WIN is a count
    - "{system: swiss, tiebreaks: [BH/C1, PS/M1, AOB/C1, APRO/C1, KS/C1]}"
    - "{system: team-swiss, tiebreaks: ['REP:MP', 'BWG:GP', 'ARO:GP']}"
