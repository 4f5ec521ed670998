title: A key belongs to another kind of event
severity: warning
article: C.04.1, C.05 6
for: stray_key
# These three have rules of their own, or do no harm.
when: stray_key.key not in ["withdrawals", "unplayed_rounds", "byes.pairing_allocated"]
message: >-
  `{{ stray_key.written }}` is for
  {{ {"swiss": "a Swiss", "round-robin": "a round robin", "teams": "teams"}[stray_key.belongs_to] }},
  but this is {{ "an event of single players" if stray_key.belongs_to == "teams" else "a Swiss" if event.swiss else "a round robin" }}
details: >-
  {{ "in a round robin everybody plays everybody, in an order that is fixed beforehand" if event.round_robin and stray_key.belongs_to == "swiss" }}
help: Remove `{{ stray_key.key }}`, or correct `system`.
advice: Remove this provision from the regulations, or correct the system that they name.
why: >-
  Players would read a promise that the event cannot keep. A section that only inherits such a key
  from its festival drops it, and gets no finding.
examples:
  bad:
    - regulations: |
        system: round-robin
        pairing: dutch
        byes: {half_point: {max: 2}}
      severity: warning
      line: 2
      count: 2
    - regulations: |
        system: swiss
        cycles: 2
      severity: warning
      line: 2
      count: 1
  good:
    - "{system: round-robin, pairing: Berger tables in Swiss-Manager, byes: {half_point: false}}"
    - |
      pairing: dutch
      byes: {half_point: {max: 2}}
      sections:
        - {name: Open, system: swiss}
        - {name: Masters, system: round-robin}
