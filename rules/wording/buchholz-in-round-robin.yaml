title: A round robin lists Buchholz or a tie-break built on it
severity: error
article: C.07 8
since: 2026-03-01
for: tiebreak
when: tiebreak.family == "buchholz" and tiebreak.round_robin
one_per: tiebreak.code
message: "{{ tiebreak.name }} must not be used in a round robin"
details: everyone meets the same opponents, so their scores cannot tell who had the harder event
softened:
  when: event.round_robin and not event.system_declared
  to: warning
  because: only the pairings show a round robin; if it was a Swiss, give `--system swiss`
help: Use Sonneborn-Berger, Koya, direct encounter or number of wins.
wording: >-
  {% if tiebreak.teams %}Ties are broken by the other team score, then by extended direct
  encounter.{% else %}Ties are broken by direct encounter, number of wins, Sonneborn-Berger and
  the Koya system, in that order.{% endif %}
fix:
  - remove: true
  - replace: "{{ 'EMGSB' if tiebreak.teams else 'SB' }}"  # in place of a list's only entry
    part: entry
    when: tiebreak.position == 1 and tiebreak.last
why: >-
  Everyone meets the same opponents, so players on equal points get equal sums. Since March 2026
  article 8 (Buchholz, Fore Buchholz and the average of opponents' Buchholz, with any cut or
  median) is barred from round robins. No other tie-break is.
examples:
  bad:
    - regulations: |
        system: round-robin
        tiebreaks: [BH/C1, SB]
      severity: error
      line: 2
      count: 1
    - regulations: |
        system: team-round-robin
        tiebreaks: [AOB]
      severity: error
      line: 2
      count: 1
    - regulations: |
        system: round-robin
        text: Ties are broken by direct encounter, Buchholz and Sonneborn-Berger.
      severity: error
      line: 2
      count: 1
  good:
    - "{system: swiss, tiebreaks: [BH/C1, SB]}"
    - "{system: round-robin, tiebreaks: [DE, SB, KS]}"
    - regulations: "{system: round-robin, tiebreaks: [BH]}"
      date: 2026-02-28
    - "{system: team-round-robin, tiebreaks: [SSSC, ARO]}"  # only article 8 is barred
