title: The regulations cite an article that C.07 does not have
severity: warning
article: C.07
for: statement
# 14.6 has a rule of its own.
when: >-
  statement.topic == "cites-article" and statement.in_edition == false
  and statement.article != "14.6"
one_per: statement.article
message: C.07 ({{ event.edition }}) has no article {{ statement.article }}
details: "{{ 'it came with a later edition' if statement.in_later_edition }}"
softened: {when: '"cites-edition" in event.topics', to: note, because: the number may be that of the edition which the text names}
help: Check the number, or cite C.07 without one.
why: A citation that leads nowhere leaves the provision to be argued over.
examples:
  bad:
    - regulations: |
        system: swiss
        text: Unplayed games are treated as in Article 17.2 of the FIDE Tie-Break Regulations.
      severity: warning
      line: 2
      count: 1
  good:
    - |
      system: swiss
      text: Unplayed games are treated as in Article 16.4.1 of the FIDE Tie-Break Regulations.
