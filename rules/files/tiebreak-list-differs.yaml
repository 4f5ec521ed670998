title: The event's files disagree on the tie-break list
severity: warning
for: disagreement
when: disagreement.subject == "tiebreaks"
message: >-
  the tie-breaks are {{ disagreement.second.value }} in {{ disagreement.second.source }}, but
  {{ disagreement.first.value }} in {{ disagreement.first.source }}
details: the check goes by {{ disagreement.first.source }}
related:
  disagreement.first.span: "{{ disagreement.first.value }}"
article: C.07 4.1
help: Set the pairing program to the list that was announced, or correct the regulations.
why: >-
  The list is fixed before the event. A table may leave some of it out, or show more once it is
  through, but another tie-break or another order can change places.
examples:
  bad:
    - regulations: "{system: swiss, tiebreaks: [BH/C1, SB]}"
      results: &listed |
        202 SB,BH/C1
        1: 2w1
        2: 1b0
      severity: warning
      line: 1
      count: 1
  good:
    - regulations: "{system: swiss, tiebreaks: [Sonneborn-Berger, BH-C1]}"
      results: *listed
