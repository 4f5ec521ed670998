title: Sonneborn-Berger Cut 1 is described only as leaving out the lowest opponent
severity: warning
article: C.07 14.1.1
since: 2024-08-01
for: statement
when: statement.topic == "sb-cut-drops-opponent" and not statement.complete
one_per: event
message: '"leave out the lowest-scoring opponent" does not fully define Sonneborn-Berger Cut 1'
details:
  - the cut takes that opponent's product and, where several share the score, the lowest of theirs
  - >-
    {% if not statement.round_robin %}in a Swiss, a requested bye or a forfeit loss may be cut
    instead (16.5){% endif %}
help: Complete the sentence, or name the tie-break and leave its definition to C.07.
wording: Sonneborn-Berger Cut 1, as defined in the FIDE Play-Off and Tie-Break Regulations (C.07).
fix: {replace: "{{ wording }}", part: sentence, in: prose}
why: >-
  Since August 2024 C.07 speaks of cutting a value, not an opponent. That changed no figure: the
  value cut is still the lowest-scoring opponent's, and not simply the lowest product. But the
  short sentence does not say which of several opponents on that score goes, and a win against
  one of them is worth more than a loss against another.
examples:
  bad:
    - regulations: |
        system: swiss
        text: In Sonneborn-Berger Cut 1 the opponent with the lowest score is excluded.
      severity: warning
      line: 2
      count: 1
  good:
    - |
      system: swiss
      text: In Buchholz Cut 1 the opponent with the lowest score is excluded.
    - "{system: swiss, tiebreaks: [SB/C1]}"
