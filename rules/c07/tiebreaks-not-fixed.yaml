title: The list is left to a program, to a later decision or to a draw
severity: {error: statement.how == "drawn" and not statement.before_start, warning: true}
article: C.07 4.1
since: 2023-09-01
for: statement
when: >-
  statement.topic == "no-fixed-list" and (statement.how == "later" or not statement.before_start)
  and (statement.how == "drawn" or not event.has_list or event.is_document)
one_per: statement.how
message: >-
  {{ {"program": "the tie-breaks are left to the program's settings",
      "later": "the tie-breaks are left to be decided",
      "drawn": "the order of the tie-breaks is drawn by lot, and not before the start"}[statement.how] }}
details: the list and its order must be published before the first round
softened:
  - when: event.day < "2024-04-01"
    to: warning
    because: this article binds every rated event only from April 2024
  - {when: statement.before_start, to: note, because: the text promises them in time}
help: Name the tie-breaks in order{{ ", or draw the order before the first round" if statement.how == "drawn" }}.
why: Players are entitled to know, while they play, what will decide a tie.
examples:
  bad:
    - regulations: |
        system: swiss
        text: Ties are broken by the default settings of the pairing program.
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: swiss
        text: >-
          The tie-breaks are Buchholz and Sonneborn-Berger. Their order will be drawn by lot after
          the last round.
      severity: error
      line: 3
      count: 1
    - regulations: |
        system: swiss
        text: The tie-breaks are Buchholz and Sonneborn-Berger. Their order will be drawn by lot after the last round.
      date: 2024-03-31
      severity: warning
      line: 2
      count: 1
  good:
    - |
      system: swiss
      text: Ties are broken by Buchholz, then Sonneborn-Berger.
    - |
      system: swiss
      text: The tie-breaks are Buchholz and Sonneborn-Berger. Their order will be drawn by lot before the first round.
    - regulations: |
        system: swiss
        text: The tie-breaks are Buchholz and Sonneborn-Berger. Their order will be drawn by lot after the last round.
      date: 2023-08-31
