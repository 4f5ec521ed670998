title: A play-off is called for, but not settled
severity: warning
article: C.07 3.1
since: 2023-09-01
for: event
when: >-
  (event.playoff or event.remaining_ties == "play-off") and not (event.playoff.places
  and event.playoff.before_tiebreaks is not none and event.playoff.format and event.playoff.pairing_numbers
  and event.playoff.colours and event.playoff.time_control and event.playoff.schedule)
at: event.places.playoff or event.places.remaining_ties
message: >-
  {% set playoff = event.playoff %}
  {{ "the play-off may leave open" if event.has_text else "the play-off leaves open" }}
  {{ ["which places it is for (`places`)" if not playoff.places,
      "whether tie-breaks come first (`before_tiebreaks`)" if playoff.before_tiebreaks is none,
      "the `format`" if not playoff.format, "the `pairing_numbers`" if not playoff.pairing_numbers,
      "the `colours`" if not playoff.colours, "the `time_control`" if not playoff.time_control,
      "the `schedule`" if not playoff.schedule] | select("defined") | select | series }}
softened:
  - when: event.has_text
    to: note
    because: the text may settle these in a way that was not understood
  - when: event.has_results
    to: note
    because: the event has been played
  - when: event.playoff.places and event.playoff.format and event.playoff.time_control and event.playoff.colours
    to: note
    because: C.07 asks for each only as far as it is needed
help: Settle each of these in the regulations.
why: Whatever is left open is decided at the prize-giving, between players who want opposite things.
examples:
  bad:
    - regulations: |
        system: swiss
        remaining_ties: play-off
      severity: warning
      line: 2
      count: 1
    - regulations: |
        system: swiss
        playoff: {places: [1]}
      severity: warning
      line: 2
      count: 1
  good:
    - |
      system: swiss
      playoff:
        places: [1]
        before_tiebreaks: true
        format: two blitz games
        pairing_numbers: by the tie-breaks
        colours: by the pairing numbers
        time_control: 3 minutes and 2 seconds a move
        schedule: 15 minutes after the last round
