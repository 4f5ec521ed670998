title: An entry of the list names no tie-break
severity: error
article: C.07 4.1
for: tiebreak
when: tiebreak.fault.kind == "unknown"
one_per: tiebreak.text
message: "{{ tiebreak.fault.cause }}"
details: each entry must be one of C.07's (article 5), or be defined in the regulations
softened:
  - when: event.day < "2024-04-01"
    to: warning
    because: this article binds every rated event only from April 2024
  - when: not tiebreak.fault.suggestion and (tiebreak.origin == "results" or event.has_text)
    to: warning
    because: the text of the regulations may define it
  - when: tiebreak.origin == "prose"
    to: note
    because: it was read from prose, which may define it elsewhere
help: >-
  {% if tiebreak.origin == "regulations" and tiebreak.text | lower in ["lot", "lots", "drawing of lots"]
  %}Lots come after the list: take this entry out, and write `remaining_ties: lots`.{%
  elif tiebreak.origin == "regulations" and not tiebreak.fault.suggestion %}Use a code of C.07
  such as DE, BH/C1 or SB, or define your own: `{name: ..., definition: ...}`.{% else
  %}{{ tiebreak.fault.help }}{% endif %}
advice: >-
  {% if tiebreak.fault.suggestion %}{{ tiebreak.fault.help }}
  {% else %}Use a tie-break of C.07, such as direct encounter or Buchholz Cut 1, or define your
  own in the regulations.{% endif %}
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
    - regulations: |
        system: swiss
        tiebreaks: [DE, Youth]
        text: Youth means that the younger player ranks higher.
      severity: warning
      line: 2
      count: 1
  good:
    - "{system: swiss, tiebreaks: [DE, Buchholz Cut 1, bh-m1]}"
    - |
      system: swiss
      tiebreaks:
        - {name: Youth, definition: The younger player ranks higher.}
    - "{system: swiss, tiebreaks: [DE, Buchholz]}"
